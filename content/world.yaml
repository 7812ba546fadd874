# The world of Contrabbandieri: every number, place and text of the game.
#
# To change it, copy this file and name the copy in SMUGGLING_BALANCE. The server
# checks it at start and lists every problem by line. Texts have an English (en)
# and an optional Italian (it) version. Ids are stored with the players, so
# rename a city or an item by its name, not by its id.
#
# `simulator smuggling --balance FILE` shows what a change does to players.

start:
  money: 1000
  city: genova

# A player can buy until the cargo weighs capacity + per_level × (level − 1).
# Loot may take it past that.
cargo:
  capacity: 30
  per_level: 1

# All players share the markets, so a crowded world needs smaller steps.
# raw = base price × economy_modifier × demand / max(supply, min_supply) × events
market:
  buy_factor: 1.12 # buying costs raw × this, rounded up
  sell_factor: 0.88 # selling pays raw × this, rounded down
  min_price: 0.35 # both stay between these multiples of the base price
  max_price: 3.5
  min_supply: 0.25
  demand_step: 0.0005 # a unit bought adds this to demand,
  supply_step: 0.0005 # and takes this from supply; a unit sold does the opposite
  recovery: 0.98 # the share of the distance from equilibrium left after each tick
  trend_band: 0.01 # a price this close to the city's usual one shows as steady

# A journey costs base_cost + cost_per_risk × the destination's risk_level.
travel:
  base_cost: 50
  cost_per_risk: 25

# Going from level L to the next takes base_xp × L^exponent XP, rounded down.
levels:
  base_xp: 100
  exponent: 1.5

# chance = base − per_risk × risk + per_level × level + per_reputation × reputation
#          − per_police × (police pressure − 1), kept between min and max
success:
  base: 0.95
  per_risk: 0.6
  per_level: 0.01
  per_reputation: 0.0005
  per_police: 0.05
  min: 0.05
  max: 0.95

# Every board keeps one mission of level 1 that pays and needs no goods, so that
# a player who has lost everything can start again. The check asks for such a
# mission in every city.
board:
  size: 5 # missions on each city's board
  max_active: 3 # missions that one player can have under way
  min_lifetime_seconds: 240 # how long a mission stays on the board
  max_lifetime_seconds: 540
  reward_spread: 0.15 # a mission's fee strays by up to this share, either way
  goods_payback: 1.2 # required goods add their base price × this to the reward

penalties:
  fine_rate: 0.30 # a failure costs this × reward × police pressure
  failure_reputation: 3
  abandon_reputation: 1

schedule:
  tick_seconds: 60 # prices recover, boards are topped up, endings are announced
  leaderboard_seconds: 900 # the leaderboards in Redis are rebuilt
  local_event_seconds: 900 # how often a local event may start,
  local_event_chance: 0.25 # and with what chance
  global_event_seconds: 3600
  global_event_chance: 0.20

items:
  - {id: salt, name: {en: Salt, it: Sale}, base_price: 18, weight: 1}
  - {id: lemons, name: {en: Lemons, it: Limoni}, base_price: 24, weight: 1}
  - {id: wine, name: {en: Wine, it: Vino}, base_price: 48, weight: 2}
  - {id: oil, name: {en: Olive oil, it: Olio d'oliva}, base_price: 60, weight: 2}
  - {id: coffee, name: {en: Coffee, it: Caffè}, base_price: 42, weight: 1}
  - {id: tobacco, name: {en: Tobacco, it: Tabacco}, base_price: 55, weight: 1}
  - {id: spices, name: {en: Spices, it: Spezie}, base_price: 130, weight: 2}
  - {id: silk, name: {en: Silk, it: Seta}, base_price: 170, weight: 2}
  - {id: glass, name: {en: Blown glass, it: Vetro soffiato}, base_price: 240, weight: 3}
  - {id: coral, name: {en: Red coral, it: Corallo rosso}, base_price: 300, weight: 3}
  - {id: clocks, name: {en: Clocks, it: Orologi}, base_price: 460, weight: 4}
  - {id: antiques, name: {en: Antiques, it: Antichità}, base_price: 800, weight: 6}

# risk_level sets the fare. police_pressure (1 is ordinary) lowers the chance of
# the city's missions and raises their fines. economy_modifier scales every price.
# prices scales the base price of single goods in that city: below 1 for what it
# makes, above 1 for what it craves. x and y place it on a map of 100 by 100.
cities:
  - id: genova
    name: {en: Genoa, it: Genova}
    description:
      en: Alleys too narrow for a patrol, and more coffee on the quay than on the manifests.
      it: Caruggi troppo stretti per una ronda, e più caffè in banchina che nei registri.
    risk_level: 1
    police_pressure: 1.0
    economy_modifier: 1.0
    x: 22
    y: 24
    prices: {coffee: 0.7, silk: 0.85, clocks: 0.85, lemons: 1.35, wine: 1.3, coral: 1.25}
  - id: venezia
    name: {en: Venice, it: Venezia}
    description:
      en: Everything costs more, everyone wears a mask, and the customs house never sleeps.
      it: Tutto costa di più, tutti portano la maschera e la dogana non dorme mai.
    risk_level: 2
    police_pressure: 1.5
    economy_modifier: 1.12
    x: 49
    y: 13
    prices: {glass: 0.62, salt: 0.7, spices: 0.8, antiques: 1.25, coffee: 1.25, oil: 1.2}
  - id: trieste
    name: {en: Trieste, it: Trieste}
    description:
      en: A border town of clerks and spies, where clocks come over the hills by night.
      it: Città di confine, di impiegati e di spie, dove gli orologi scendono dal Carso di notte.
    risk_level: 3
    police_pressure: 1.8
    economy_modifier: 1.05
    x: 66
    y: 9
    prices: {clocks: 0.68, coffee: 0.75, lemons: 1.5, oil: 1.35, tobacco: 1.35, silk: 1.25}
  - id: livorno
    name: {en: Leghorn, it: Livorno}
    description:
      en: A free port that asks no questions, and answers them with a joke.
      it: Un porto franco che non fa domande, e a quelle altrui risponde con una battuta.
    risk_level: 1
    police_pressure: 0.8
    economy_modifier: 0.98
    x: 33
    y: 37
    prices: {wine: 0.68, tobacco: 0.78, coffee: 1.35, salt: 1.4, spices: 1.25}
  - id: ancona
    name: {en: Ancona, it: Ancona}
    description:
      en: The quiet door to the Levant. Silk arrives here rolled inside the sails.
      it: La porta discreta del Levante. Qui la seta arriva arrotolata nelle vele.
    risk_level: 2
    police_pressure: 1.1
    economy_modifier: 0.97
    x: 59
    y: 33
    prices: {silk: 0.7, spices: 0.85, wine: 1.25, coral: 1.35, tobacco: 1.2}
  - id: napoli
    name: {en: Naples, it: Napoli}
    description:
      en: Dig a cellar and you find a statue. Any price can be discussed, over a coffee.
      it: Scavi una cantina e trovi una statua. Ogni prezzo si discute, davanti a un caffè.
    risk_level: 4
    police_pressure: 1.4
    economy_modifier: 1.0
    x: 60
    y: 59
    prices: {antiques: 0.72, lemons: 0.7, coral: 0.88, coffee: 1.5, tobacco: 1.4, clocks: 1.3}
  - id: bari
    name: {en: Bari, it: Bari}
    description:
      en: Olive groves behind, fast boats in front, and the far shore one dark night away.
      it: Ulivi alle spalle, barche veloci davanti e l'altra sponda a una notte senza luna.
    risk_level: 3
    police_pressure: 1.2
    economy_modifier: 0.94
    x: 82
    y: 55
    prices: {oil: 0.68, tobacco: 0.7, glass: 1.4, silk: 1.3, clocks: 1.2}
  - id: cagliari
    name: {en: Cagliari, it: Cagliari}
    description:
      en: Salt pans, flamingos and coral divers, a long way from anybody in uniform.
      it: Saline, fenicotteri e pescatori di corallo, ben lontani da ogni divisa.
    risk_level: 2
    police_pressure: 0.7
    economy_modifier: 0.9
    x: 22
    y: 72
    prices: {coral: 0.72, salt: 0.65, spices: 1.45, glass: 1.35, oil: 1.3}
  - id: palermo
    name: {en: Palermo, it: Palermo}
    description:
      en: Princes in crumbling palaces pay anything for finery. Getting there is the hard part.
      it: Nei palazzi cadenti i principi pagano il lusso a qualunque prezzo. Il difficile è arrivarci.
    risk_level: 5
    police_pressure: 2.0
    economy_modifier: 1.04
    x: 54
    y: 86
    prices: {lemons: 0.6, spices: 0.7, wine: 0.8, silk: 1.4, glass: 1.35, clocks: 1.35}

# A mission has the numbers of its difficulty, scaled by its type.
mission_types:
  - {id: DELIVERY, money_factor: 1.0, xp_factor: 1.0, reputation_factor: 1, extra_risk: 0}
  - {id: THEFT, money_factor: 0.5, xp_factor: 1.0, reputation_factor: 1, extra_risk: 0.08}
  - {id: SMUGGLING, money_factor: 2.2, xp_factor: 1.2, reputation_factor: 1, extra_risk: 0.2}
  - {id: INTEL, money_factor: 0.6, xp_factor: 1.8, reputation_factor: 2, extra_risk: 0}

# weight is the relative chance that a mission of this difficulty is posted.
difficulties:
  - {id: easy, weight: 5, min_level: 1, risk: 0.1, duration_seconds: 60, money: 480, xp: 35, reputation: 1}
  - {id: medium, weight: 3, min_level: 3, risk: 0.25, duration_seconds: 240, money: 1150, xp: 100, reputation: 2}
  - {id: hard, weight: 2, min_level: 6, risk: 0.45, duration_seconds: 600, money: 2200, xp: 260, reputation: 4}
  - {id: legendary, weight: 1, min_level: 10, risk: 0.65, duration_seconds: 1500, money: 4800, xp: 700, reputation: 8}

# requires is taken at the start, and loot is given on success. With cities, only
# those boards post the mission.
missions:
  - id: convent-coffee
    title: {en: Coffee for the night shift at the convent, it: Caffè per il turno di notte al convento}
    type: DELIVERY
    difficulty: easy
    requires: {coffee: 4}
  - id: wedding-wine
    title: {en: The wedding has run dry, it: Alle nozze è finito il vino}
    type: DELIVERY
    difficulty: easy
    requires: {wine: 4}
  - id: bishop-silk
    title: {en: Silk for a bishop who preaches poverty, it: Seta per un vescovo che predica povertà}
    type: DELIVERY
    difficulty: medium
    requires: {silk: 4}
  - id: opera-chandelier
    title: {en: A new chandelier before the curtain rises, it: Un lampadario nuovo prima del sipario}
    type: DELIVERY
    difficulty: hard
    requires: {glass: 6}
  - id: duchess-dowry
    title: {en: The dowry that the duchess swore she had, it: La dote che la duchessa giurava di avere}
    type: DELIVERY
    difficulty: legendary
    requires: {coral: 6, silk: 8}

  - id: prefect-lemons
    title: {en: Prune the prefect's lemon trees, it: Dai una potata ai limoni del prefetto}
    type: THEFT
    difficulty: easy
    loot: {lemons: 6}
  - id: seized-tobacco
    title: {en: Mislay a seized bale of tobacco, it: Fai smarrire una balla di tabacco sequestrata}
    type: THEFT
    difficulty: easy
    loot: {tobacco: 3}
  - id: admiral-pantry
    title: {en: Lighten the admiral's pantry, it: Alleggerisci la dispensa dell'ammiraglio}
    type: THEFT
    difficulty: medium
    loot: {spices: 2, oil: 3}
  - id: judge-clocks
    title: {en: Steal the judge's time, it: Ruba il tempo al giudice}
    type: THEFT
    difficulty: hard
    loot: {clocks: 3}
  - id: museum-copies
    title: {en: Leave the museum some very good copies, it: Lascia al museo delle ottime copie}
    type: THEFT
    difficulty: legendary
    loot: {antiques: 4}

  - id: salt-statue
    title: {en: Untaxed salt inside the procession's saint, it: Sale senza gabella nel santo in processione}
    type: SMUGGLING
    difficulty: easy
    requires: {salt: 8}
  - id: tobacco-nets
    title: {en: Tobacco under the anchovies, it: Tabacco sotto le acciughe}
    type: SMUGGLING
    difficulty: medium
    requires: {tobacco: 10}
  - id: gondola-spices
    title: {en: A gondola with a false bottom, it: Una gondola col doppio fondo}
    type: SMUGGLING
    difficulty: medium
    requires: {spices: 4}
    cities: [venezia]
  - id: coral-rosaries
    title: {en: Coral passed off as rosaries, it: Corallo spacciato per rosari}
    type: SMUGGLING
    difficulty: hard
    requires: {coral: 5}
  - id: bora-clocks
    title: {en: Over the border while the bora blows, it: Oltre il confine finché soffia la bora}
    type: SMUGGLING
    difficulty: hard
    requires: {clocks: 3}
    cities: [trieste]
  - id: marble-aunt
    title: {en: A marble goddess travels as your aunt, it: Una dea di marmo viaggia come tua zia}
    type: SMUGGLING
    difficulty: legendary
    requires: {antiques: 4}

  - id: count-patrols
    title: {en: Count the patrols from a café table, it: Conta le ronde dal tavolino del caffè}
    type: INTEL
    difficulty: easy
  - id: barber-gossip
    title: {en: Get a shave next to the harbour master, it: Fatti radere accanto al capitano del porto}
    type: INTEL
    difficulty: easy
  - id: lighthouse-code
    title: {en: Learn what the lighthouse is really saying, it: Scopri che cosa dice davvero il faro}
    type: INTEL
    difficulty: medium
  - id: customs-ledger
    title: {en: Copy the second set of customs books, it: Copia il secondo registro della dogana}
    type: INTEL
    difficulty: hard
  - id: governor-ball
    title: {en: Unmask the informer at the governor's ball, it: Smaschera la spia al ballo del governatore}
    type: INTEL
    difficulty: legendary

# A local event happens in one city (one of cities, if given), a global one in all.
# Effects multiply: all_prices every price, prices single goods on top of that, and
# police the police pressure. 1 changes nothing.
events:
  - id: crackdown
    name: {en: Customs crackdown, it: Retata della dogana}
    description:
      en: A new inspector wants a medal. Contraband is scarce, and dear.
      it: Il nuovo ispettore vuole una medaglia. Il contrabbando scarseggia e rincara.
    scope: local
    duration_seconds: 1800
    effects: {all_prices: 1, police: 2, prices: {tobacco: 1.5, coffee: 1.3}}
  - id: feast
    name: {en: Patron saint's feast, it: Festa del patrono}
    description:
      en: The whole town is at table, guards included.
      it: Tutta la città è a tavola, guardie comprese.
    scope: local
    duration_seconds: 2400
    effects: {all_prices: 1, police: 0.6, prices: {wine: 1.6, oil: 1.4, lemons: 1.4}}
  - id: dock-strike
    name: {en: Dock strike, it: Sciopero dei portuali}
    description:
      en: Nothing is being unloaded, at least by day.
      it: Non si scarica niente, almeno di giorno.
    scope: local
    duration_seconds: 1500
    effects: {all_prices: 1.25, police: 1.2}
  - id: shipwreck
    name: {en: Wreck on the shoals, it: Naufragio sulle secche}
    description:
      en: The crew is safe, and every fisherman suddenly deals in silk.
      it: L'equipaggio è salvo, e d'un tratto ogni pescatore vende seta.
    scope: local
    duration_seconds: 1200
    effects: {all_prices: 1, police: 1, prices: {silk: 0.6, spices: 0.65}}
  - id: carnival
    name: {en: Carnival, it: Carnevale}
    description:
      en: Everybody needs a costume, and nobody can be identified.
      it: A tutti serve un costume, e nessuno è riconoscibile.
    scope: local
    duration_seconds: 2700
    effects: {all_prices: 1.05, police: 0.5, prices: {silk: 1.4, wine: 1.3}}
    cities: [venezia, napoli, livorno]
  - id: grand-tour
    name: {en: A lord on the Grand Tour, it: Un lord nel Grand Tour}
    description:
      en: He buys anything old, and anything that looks it.
      it: Compra tutto ciò che è antico, e tutto ciò che lo sembra.
    scope: local
    duration_seconds: 1800
    effects: {all_prices: 1, police: 1, prices: {antiques: 1.4, coral: 1.3, glass: 1.25}}
  - id: blockade
    name: {en: Naval blockade, it: Blocco navale}
    description:
      en: Frigates close the straits. What comes from overseas is worth a fortune.
      it: Le fregate chiudono gli stretti. Ciò che viene d'oltremare vale una fortuna.
    scope: global
    duration_seconds: 3600
    effects: {all_prices: 1, police: 1.4, prices: {coffee: 1.5, spices: 1.5, tobacco: 1.4}}
  - id: amnesty
    name: {en: Royal amnesty, it: Amnistia reale}
    description:
      en: An heir is born, and the police have been told to look the other way.
      it: È nato l'erede, e la polizia ha ordine di guardare altrove.
    scope: global
    duration_seconds: 3600
    effects: {all_prices: 1, police: 0.5}
  - id: harvest
    name: {en: Bumper harvest, it: Annata d'oro}
    description:
      en: There are not enough barrels in the kingdom.
      it: In tutto il regno non bastano le botti.
    scope: global
    duration_seconds: 5400
    effects: {all_prices: 1, police: 1, prices: {wine: 0.7, oil: 0.7, lemons: 0.65}}
  - id: bank-panic
    name: {en: Run on the banks, it: Corsa agli sportelli}
    description:
      en: Cash is short, and the family treasures are up for sale.
      it: Il contante manca, e i tesori di famiglia finiscono in vendita.
    scope: global
    duration_seconds: 2700
    effects: {all_prices: 0.9, police: 1, prices: {clocks: 0.8, antiques: 0.8}}
