# One card a pull, and two plain guarantees. They raise the top rarity from its weight of
# 0.6% to 1.79% of the pulls: `simulator check` shows how. ../banner has a real game's rules.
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
