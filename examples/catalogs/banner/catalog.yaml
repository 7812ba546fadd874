# Two banners that share their counters: a rising chance, and a featured card that is
# sure after one loss. docs/drops.md explains the rules, and credits the figures.
gold_initial: 1000
daily_gold: 600

currencies:
  - {id: gems, name: Gems, names: {it: Gemme}, initial: 16000}
  - {id: dew, name: Dew, names: {it: Rugiada}}

rarities:
  - {id: THREE, max_copies: 5, conversion: {dew: 1}, craft_cost: {dew: 10}, sell_for: {dew: 1}}
  - {id: FOUR, max_copies: 7, conversion: {dew: 10}, craft_cost: {dew: 150}, sell_for: {dew: 10}}
  - {id: FIVE, max_copies: 7, conversion: {dew: 100}}

cards: {file: cards.csv}

chests:
  - &banner
    id: banner
    name: Northern lights
    names: {it: Luci del nord}
    cost: {gems: 160}
    duplicates: allowed
    sets: [standard]
    cards_per_open: 1
    weights: {THREE: 94.3%, FOUR: 5.1%, FIVE: 0.6%}
    counter_group: banners
    guarantees:
      - {rarity: FIVE, within: 90, ramp: [{from: 74, step: 6%}]}
      - {rarity: FOUR, within: 10, ramp: [{from: 9, step: 51%}], keep_rarer: true, reset_by_rarer: false}
    featured:
      - {rarity: FIVE, cards: [aurora-weaver], chance: 50%, sure_after: 1}
      - {rarity: FOUR, cards: [sleet-skater, hail-drummer], chance: 50%, sure_after: 1}
  - <<: *banner
    id: south
    name: Southern wind
    names: {it: Vento del sud}
    featured:
      - {rarity: FIVE, cards: [sirocco-prince], chance: 50%, sure_after: 1}
      - {rarity: FOUR, cards: [breeze-courier, rainbow-dyer], chance: 50%, sure_after: 1}

offers:
  - id: gem-pouch
    name: Pouch of gems
    names: {it: Sacchetto di gemme}
    cost: {gold: 600}
    gives: {currencies: {gems: 160}}
  - id: daily-gems
    name: Morning gems
    names: {it: Gemme del mattino}
    gives: {currencies: {gems: 60}}
    limit: {count: 1, per: day}
  - id: dew-exchange
    name: Dew exchange
    names: {it: Cambio della rugiada}
    cost: {dew: 25}
    gives: {currencies: {gems: 160}}
    limit: {count: 5, per: month}
