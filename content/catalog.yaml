# The built-in catalog. Copy it to start your own: docs/catalog.md explains each key.
gold_initial: 1000
daily_gold: 100

rarities: # commonest first
  - {id: COMMON, conversion_gold: 20}
  - {id: RARE, conversion_gold: 20}
  - {id: LEGENDARY, conversion_gold: 20}

chests:
  - id: base
    name: Base chest
    cost_gold: 100
    cards_per_open: 3
    weights: {COMMON: 70, RARE: 25, LEGENDARY: 5}

  - id: premium
    name: Premium chest
    cost_gold: 250
    cards_per_open: 5
    weights: {COMMON: 55, RARE: 35, LEGENDARY: 10}
    guarantees:
      - {rarity: RARE, within: 1}
      - {rarity: LEGENDARY, within: 4}

  - id: stargazer
    name: Stargazer's chest
    cost_gold: 150
    cards_per_open: 3
    weights: {COMMON: 62, RARE: 30, LEGENDARY: 8}
    sets: [night-sky]

cards:
  - {id: ember-fox, name: Ember Fox, rarity: COMMON, set: forest}
  - {id: acorn-squire, name: Acorn Squire, rarity: COMMON, set: forest}
  - {id: moss-toad, name: Moss Toad, rarity: COMMON, set: forest}
  - {id: lantern-moth, name: Lantern Moth, rarity: COMMON, set: forest}
  - {id: bramble-hare, name: Bramble Hare, rarity: COMMON, set: forest}
  - {id: truffle-pig, name: Truffle Pig, rarity: COMMON, set: forest}
  - {id: sleepy-dormouse, name: Sleepy Dormouse, rarity: COMMON, set: forest}
  - {id: pinecone-sentry, name: Pinecone Sentry, rarity: COMMON, set: forest}
  - {id: rain-snail, name: Rain Snail, rarity: COMMON, set: forest}
  - {id: owl-archivist, name: Owl Archivist, rarity: RARE, set: forest}
  - {id: badger-locksmith, name: Badger Locksmith, rarity: RARE, set: forest}
  - {id: mushroom-choir, name: Mushroom Choir, rarity: RARE, set: forest}
  - {id: wolf-of-the-fog, name: Wolf of the Fog, rarity: RARE, set: forest}
  - {id: walking-oak, name: The Walking Oak, rarity: LEGENDARY, set: forest}
  - {id: stag-of-first-light, name: Stag of First Light, rarity: LEGENDARY, set: forest}

  - {id: dock-cat, name: Dock Cat, rarity: COMMON, set: harbour}
  - {id: thieving-gull, name: Thieving Gull, rarity: COMMON, set: harbour}
  - {id: hermit-landlord, name: Hermit Landlord, rarity: COMMON, set: harbour}
  - {id: rope-boy, name: Rope Boy, rarity: COMMON, set: harbour}
  - {id: sardine-parade, name: Sardine Parade, rarity: COMMON, set: harbour}
  - {id: rusty-anchor, name: Rusty Anchor, rarity: COMMON, set: harbour}
  - {id: bottle-post, name: Bottle Post, rarity: COMMON, set: harbour}
  - {id: net-mender, name: Net Mender, rarity: COMMON, set: harbour}
  - {id: tide-pool-crab, name: Tide Pool Crab, rarity: COMMON, set: harbour}
  - {id: lighthouse-keeper, name: Lighthouse Keeper, rarity: RARE, set: harbour}
  - {id: octopus-juggler, name: Octopus Juggler, rarity: RARE, set: harbour}
  - {id: pearl-diver, name: Pearl Diver, rarity: RARE, set: harbour}
  - {id: storm-pilot, name: Storm Pilot, rarity: RARE, set: harbour}
  - {id: island-whale, name: The Island Whale, rarity: LEGENDARY, set: harbour}
  - {id: queen-of-low-tide, name: Queen of Low Tide, rarity: LEGENDARY, set: harbour}

  - {id: tin-mouse, name: Tin Mouse, rarity: COMMON, set: workshop}
  - {id: lost-screw, name: Lost Screw, rarity: COMMON, set: workshop}
  - {id: oil-can-imp, name: Oil Can Imp, rarity: COMMON, set: workshop}
  - {id: wind-up-duck, name: Wind-up Duck, rarity: COMMON, set: workshop}
  - {id: soot-sweeper, name: Soot Sweeper, rarity: COMMON, set: workshop}
  - {id: copper-beetle, name: Copper Beetle, rarity: COMMON, set: workshop}
  - {id: paper-glider, name: Paper Glider, rarity: COMMON, set: workshop}
  - {id: kettle-golem, name: Kettle Golem, rarity: COMMON, set: workshop}
  - {id: spare-key, name: Spare Key, rarity: COMMON, set: workshop}
  - {id: clockwork-heron, name: Clockwork Heron, rarity: RARE, set: workshop}
  - {id: glass-blower, name: Glass Blower, rarity: RARE, set: workshop}
  - {id: magnet-thief, name: Magnet Thief, rarity: RARE, set: workshop}
  - {id: puppet-without-strings, name: Puppet Without Strings, rarity: RARE, set: workshop}
  - {id: thirteenth-hour, name: The Thirteenth Hour, rarity: LEGENDARY, set: workshop}
  - {id: brass-dragon, name: Brass Dragon, rarity: LEGENDARY, set: workshop}

  - {id: pocket-comet, name: Pocket Comet, rarity: COMMON, set: night-sky}
  - {id: cloud-sheep, name: Cloud Sheep, rarity: COMMON, set: night-sky}
  - {id: roof-astronomer, name: Roof Astronomer, rarity: COMMON, set: night-sky}
  - {id: paper-moon, name: Paper Moon, rarity: COMMON, set: night-sky}
  - {id: dusk-bat, name: Dusk Bat, rarity: COMMON, set: night-sky}
  - {id: stray-kite, name: Stray Kite, rarity: COMMON, set: night-sky}
  - {id: firefly-jar, name: Firefly Jar, rarity: COMMON, set: night-sky}
  - {id: weather-vane, name: Weather Vane, rarity: COMMON, set: night-sky}
  - {id: falling-wish, name: Falling Wish, rarity: COMMON, set: night-sky}
  - {id: aurora-weaver, name: Aurora Weaver, rarity: RARE, set: night-sky}
  - {id: moon-ferryman, name: Moon Ferryman, rarity: RARE, set: night-sky}
  - {id: eclipse-twins, name: Eclipse Twins, rarity: RARE, set: night-sky}
  - {id: star-cartographer, name: Star Cartographer, rarity: RARE, set: night-sky}
  - {id: great-bear-awake, name: The Great Bear Awake, rarity: LEGENDARY, set: night-sky}
  - {id: keeper-of-the-dawn, name: Keeper of the Dawn, rarity: LEGENDARY, set: night-sky}
