# Two free packs a day, with odds for each slot, one rare pack in 2,000, and points to
# craft with. docs/drops.md explains the rules, and credits the figures.
gold_initial: 1200
daily_gold: 40

currencies:
  - {id: points, name: Points, names: {it: Punti}, cap: 2500}
  - {id: sand, name: Sand, names: {it: Sabbia}}

rarities:
  - {id: COMMON, max_copies: 2, conversion: {sand: 1}, craft_cost: {points: 30}}
  - {id: UNCOMMON, max_copies: 2, conversion: {sand: 2}, craft_cost: {points: 60}}
  - {id: RARE, max_copies: 2, conversion: {sand: 5}, craft_cost: {points: 150}}
  - {id: EPIC, max_copies: 2, conversion: {sand: 15}, craft_cost: {points: 450}}
  - {id: SILVER, max_copies: 2, conversion: {sand: 20}, craft_cost: {points: 500}}
  - {id: GOLDEN, max_copies: 2, conversion: {sand: 50}, craft_cost: {points: 1200}}
  - {id: LEGENDARY, max_copies: 2, conversion: {sand: 80}, craft_cost: {points: 1600}}
  - {id: MYTHIC, max_copies: 2, conversion: {sand: 200}, craft_cost: {points: 2500}}

cards: {file: cards.csv}

chests:
  - &pack
    id: pack
    name: Tide pool pack
    names: {it: Bustina della scogliera}
    limit: {count: 2, per: day}
    bonus: {points: 5}
    duplicates: allowed
    slots:
      - {count: 3, weights: {COMMON: 100%}}
      - weights: {UNCOMMON: 90%, RARE: 5%, EPIC: 1.666%, SILVER: 2.572%, GOLDEN: 0.5%, LEGENDARY: 0.222%, MYTHIC: 0.04%}
      - weights: {UNCOMMON: 60%, RARE: 20%, EPIC: 6.664%, SILVER: 10.288%, GOLDEN: 2%, LEGENDARY: 0.888%, MYTHIC: 0.16%}
    variants:
      - id: radiant
        chance: 0.05%
        slots:
          - {count: 5, weights: {SILVER: 40%, GOLDEN: 50%, LEGENDARY: 5%, MYTHIC: 5%}}
  # The same pack, for those who will not wait.
  - <<: *pack
    id: extra
    name: Extra pack
    names: {it: Bustina extra}
    cost_gold: 120
    limit: null

offers:
  - id: sand-for-gold
    name: Sifted sand
    names: {it: Sabbia setacciata}
    cost: {sand: 60}
    gives: {currencies: {gold: 120}}
  - id: weekly-purse
    name: Weekly purse
    names: {it: Borsello settimanale}
    gives: {currencies: {gold: 240}}
    limit: {count: 1, per: week}
