# A whole economy on one page: two more currencies, copies, crafting, selling and offers.
gold_initial: 1000
daily_gold: 100

currencies:
  - {id: gems, name: Gems, names: {it: Gemme}, initial: 1800}
  - {id: dust, name: Dust, names: {it: Polvere}, initial: 100, cap: 2500}

rarities:
  - {id: COMMON, max_copies: 3, conversion: {dust: 5}, craft_cost: {dust: 40}, sell_for: {dust: 5}}
  - {id: RARE, max_copies: 2, conversion: {dust: 20}, craft_cost: {dust: 100}, sell_for: {dust: 20}}
  - {id: LEGENDARY, conversion_gold: 50, conversion: {dust: 100}, craft_cost: {dust: 1600}}

cards:
  - {id: spice-seller, name: Spice Seller, names: {it: Speziale}, rarity: COMMON, set: stalls, attributes: {charm: "2"}}
  - {id: rug-weaver, name: Rug Weaver, names: {it: Tessitrice di tappeti}, rarity: COMMON, set: stalls, attributes: {charm: "3"}}
  - {id: tea-pourer, name: Tea Pourer, names: {it: Mescitore di tè}, rarity: COMMON, sets: [stalls, caravan], attributes: {charm: "1"}}
  - {id: pack-mule, name: Pack Mule, names: {it: Mulo da soma}, rarity: COMMON, set: caravan, attributes: {charm: "1"}}
  - {id: well-digger, name: Well Digger, names: {it: Scavapozzi}, rarity: COMMON, set: caravan, attributes: {charm: "2"}}
  - {id: dune-guide, name: Dune Guide, names: {it: Guida delle dune}, rarity: COMMON, set: caravan, attributes: {charm: "3"}}
  - {id: coin-weigher, name: Coin Weigher, names: {it: Pesamonete}, rarity: RARE, set: stalls, attributes: {charm: "4"}}
  - {id: lantern-maker, name: Lantern Maker, names: {it: Lanternaia}, rarity: RARE, set: stalls, attributes: {charm: "5"}}
  - {id: star-reader, name: Star Reader, names: {it: Lettrice di stelle}, rarity: RARE, sets: [caravan, stalls], attributes: {charm: "6"}}
  - {id: salt-captain, name: Salt Captain, names: {it: Capitano del sale}, rarity: RARE, set: caravan, attributes: {charm: "5"}}
  - {id: bazaar-queen, name: Bazaar Queen, names: {it: Regina del bazar}, rarity: LEGENDARY, set: stalls, attributes: {charm: "9"}}
  - {id: glass-camel, name: Glass Camel, names: {it: Cammello di vetro}, rarity: LEGENDARY, set: caravan, attributes: {charm: "8"}}

chests:
  # Never gives a card that the player has no room for.
  - id: basket
    name: Market basket
    names: {it: Cesta del mercato}
    cost_gold: 100
    cards_per_open: 2
    weights: {COMMON: 80%, RARE: 19%, LEGENDARY: 1%}
    sets: [stalls]
  # Draws among all cards, and turns the spare ones into dust.
  - id: booster
    name: Caravan booster
    names: {it: Busta della carovana}
    cost: {gems: 160}
    bonus: {dust: 5}
    duplicates: allowed
    cards_per_open: 3
    weights: {COMMON: 70%, RARE: 25%, LEGENDARY: 5%}
    guarantees:
      - {rarity: LEGENDARY, within: 10}
  - id: sample
    name: Free sample
    names: {it: Assaggio gratuito}
    cost_gold: 0
    limit: {count: 2, per: day}
    duplicates: allowed
    cards_per_open: 1
    weights: {COMMON: 90%, RARE: 10%}

offers:
  - id: gem-pouch
    name: Pouch of gems
    names: {it: Sacchetto di gemme}
    cost: {gold: 200}
    gives: {currencies: {gems: 160}}
  - id: starter
    name: Starter bundle
    names: {it: Pacchetto iniziale}
    cost: {gold: 500}
    gives: {currencies: {gems: 480}, cards: {star-reader: 1}}
    limit: {count: 1, per: ever}
  - id: weekly-gift
    name: Weekly gift
    names: {it: Regalo settimanale}
    gives: {currencies: {dust: 50}}
    limit: {count: 1, per: week}
