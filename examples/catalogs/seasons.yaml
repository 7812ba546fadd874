# A live game's catalog: a chest that is always on sale, and seasonal ones that
# hold one set each. Players see neither a chest nor its cards before it starts.
gold_initial: 800
daily_gold: 120

rarities:
  - {id: common, conversion_gold: 10}
  - {id: uncommon, conversion_gold: 25}
  - {id: epic, conversion_gold: 90}

chests:
  - id: market
    name: Market basket
    cost_gold: 120
    cards_per_open: 3
    weights: {common: 76%, uncommon: 20%, epic: 4%}
    sets: [pantry]
    guarantees:
      - {rarity: epic, within: 12}

  - &seasonal
    id: winter
    name: Winter hamper
    cost_gold: 150
    cards_per_open: 2
    weights: {common: 60%, uncommon: 30%, epic: 10%}
    guarantees:
      - {rarity: uncommon, within: 2}
    sets: [winter]
    available_from: 2026-12-01T00:00:00Z
    available_until: 2027-03-01T00:00:00Z

  # << copies the chest above; the keys below replace its own.
  - <<: *seasonal
    id: summer
    name: Summer picnic
    sets: [summer]
    available_from: 2027-06-01T00:00:00Z
    available_until: 2027-09-01T00:00:00Z

cards:
  - {id: bread, name: Yesterday's Bread, rarity: common, set: pantry}
  - {id: onion, name: Red Onion, rarity: common, set: pantry}
  - {id: lentils, name: Jar of Lentils, rarity: common, set: pantry}
  - {id: egg, name: Speckled Egg, rarity: common, set: pantry}
  - {id: salt, name: Coarse Salt, rarity: common, set: pantry}
  - {id: rice, name: Sack of Rice, rarity: common, set: pantry}
  - {id: honey, name: Chestnut Honey, rarity: uncommon, set: pantry}
  - {id: cheese, name: Cave Cheese, rarity: uncommon, set: pantry}
  - {id: oil, name: First Pressing, rarity: uncommon, set: pantry}
  - {id: saffron, name: Pinch of Saffron, rarity: epic, set: pantry}
  - {id: recipe, name: Grandmother's Recipe, rarity: epic, set: pantry}

  - {id: clementine, name: Clementine, rarity: common, set: winter}
  - {id: broth, name: Hot Broth, rarity: common, set: winter}
  - {id: walnut, name: Stubborn Walnut, rarity: common, set: winter}
  - {id: nougat, name: Almond Nougat, rarity: uncommon, set: winter}
  - {id: cocoa, name: Thick Cocoa, rarity: uncommon, set: winter}
  - {id: truffle, name: White Truffle, rarity: epic, set: winter}

  - {id: peach, name: Flat Peach, rarity: common, set: summer}
  - {id: basil, name: Balcony Basil, rarity: common, set: summer}
  - {id: melon, name: Cold Watermelon, rarity: common, set: summer}
  - {id: granita, name: Lemon Granita, rarity: uncommon, set: summer}
  - {id: fig, name: Stolen Fig, rarity: uncommon, set: summer}
  - {id: tomato, name: The Perfect Tomato, rarity: epic, set: summer}
