# The smallest useful catalog: two rarities, eight cards and one chest.
gold_initial: 500
daily_gold: 50

rarities: # commonest first
  - {id: plain, conversion_gold: 10}
  - {id: shiny, conversion_gold: 40}

cards:
  - {id: "001", name: Pebble, rarity: plain}
  - {id: "002", name: Button, rarity: plain}
  - {id: "003", name: Feather, rarity: plain}
  - {id: "004", name: Café Sugar Cube, rarity: plain}
  - {id: "005", name: "String, Knotted", rarity: plain}
  - {id: "006", name: Seashell, rarity: plain}
  - {id: "007", name: Glass Marble, rarity: shiny}
  - {id: "008", name: Foreign Coin, rarity: shiny}

chests:
  - id: pocket
    name: Coat pocket
    cost_gold: 50
    cards_per_open: 2
    weights: {plain: 9, shiny: 1}
