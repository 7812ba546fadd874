# A gacha banner: one card a pull, a 0.6% top rarity, and two guarantees.
gold_initial: 3200
daily_gold: 320

rarities:
  - {id: 3-star, conversion_gold: 5}
  - {id: 4-star, conversion_gold: 40}
  - {id: 5-star, conversion_gold: 400}

cards: cards.csv

chests:
  - id: summon
    name: Caravan summons
    cost_gold: 160
    cards_per_open: 1
    weights: {3-star: 93.4%, 4-star: 6%, 5-star: 0.6%}
    guarantees:
      - {rarity: 4-star, within: 10}
      - {rarity: 5-star, within: 90}
