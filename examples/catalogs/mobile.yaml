# A mobile game's shop: gems for real money, a chest for gems, and limits by country and age.
# docs/purchases.md walks through it.
gold_initial: 300
daily_gold: 100

currencies:
  - {id: gems, name: Gems, names: {it: Gemme}, initial: 20}

rarities:
  - {id: COMMON, conversion_gold: 10, max_copies: 3, sell_for: {gold: 10}}
  - {id: RARE, conversion_gold: 40, sell_for: {gold: 40}}
  - {id: SKIN, conversion_gold: 0}

cards:
  - {id: deckhand, name: Deckhand, rarity: COMMON}
  - {id: lookout, name: Lookout, rarity: COMMON}
  - {id: cook, name: "Ship's Cook", rarity: COMMON}
  - {id: rigger, name: Rigger, rarity: COMMON}
  - {id: navigator, name: Navigator, rarity: RARE}
  - {id: captain, name: Captain, rarity: RARE}
  - {id: red-sails, name: Red Sails, rarity: SKIN}

chests:
  - {id: base, name: Sea Chest, cost_gold: 100, cards_per_open: 2, weights: {COMMON: 90, RARE: 10}}
  - {id: jewel, name: Jewel Chest, cost: {gems: 50}, cards_per_open: 3, weights: {COMMON: 60, RARE: 40}}

offers:
  - id: gems-500
    name: Pouch of 500 gems
    products: {apple: com.example.game.gems500, google: gems_500, studio: gems-500}
    gives: {currencies: {gems: 500}}
  - id: starter
    name: Starter pack
    products: {apple: com.example.game.starter, google: starter, studio: starter}
    gives: {currencies: {gems: 200}, cards: {captain: 1}}
    limit: {count: 1, per: ever}
  - {id: exchange, name: Bag of gold, cost: {gems: 20}, gives: {currencies: {gold: 200}}}
  # A named card that cannot be sold, so the restrictions do not bound it.
  - {id: red-sails, name: Red Sails, cost: {gems: 150}, gives: {cards: {red-sails: 1}}}

# These figures are examples, and not legal advice.
restrictions:
  - {countries: [BE], paid_per_month: {gems: 0}}
  - {under_age: 18, paid_per_month: {gems: 300}}
