# Boosters of five cards that never hold a card too many, with dust to craft from.
# docs/drops.md explains the rules, and credits the figures.
gold_initial: 2000
daily_gold: 60

currencies:
  - {id: dust, name: Dust, names: {it: Polvere}, initial: 200}

rarities:
  - {id: COMMON, max_copies: 2, conversion: {dust: 5}, craft_cost: {dust: 40}, sell_for: {dust: 5}}
  - {id: RARE, max_copies: 2, conversion: {dust: 20}, craft_cost: {dust: 100}, sell_for: {dust: 20}}
  - {id: EPIC, max_copies: 2, conversion: {dust: 100}, craft_cost: {dust: 400}, sell_for: {dust: 100}}
  - {id: LEGENDARY, conversion: {dust: 400}, craft_cost: {dust: 1600}, sell_for: {dust: 400}}

cards: {file: cards.csv}

chests:
  - &booster
    id: workshop
    name: Workshop booster
    names: {it: Busta dell’officina}
    cost_gold: 100
    sets: [workshop]
    cards_per_open: 5
    # Found with simulator tune: an epic every 5 boosters, and a legendary every 20.
    weights: {COMMON: 75.188784%, RARE: 20%, EPIC: 4.007949%, LEGENDARY: 0.803267%}
    guarantees:
      - {rarity: RARE, within: 1, keep_rarer: true}
      - {rarity: LEGENDARY, within: 40, first_within: 10}
  - <<: *booster
    id: orchard
    name: Orchard booster
    names: {it: Busta del frutteto}
    sets: [orchard]

offers:
  - id: welcome
    name: Welcome bundle
    names: {it: Pacchetto di benvenuto}
    cost: {gold: 300}
    gives: {currencies: {dust: 400}}
    limit: {count: 1, per: ever}
  - id: weekly-purse
    name: Weekly purse
    names: {it: Borsello settimanale}
    gives: {currencies: {gold: 100}}
    limit: {count: 1, per: week}
