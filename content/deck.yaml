# The default deck of Gioco della Sfortuna: holiday mishaps.
# The indexes are model-labelled. docs/misfortune.md describes the format.
cards:
  - name: Your postcard gets home a week after you do
    name_it: La tua cartolina arriva una settimana dopo di te
    badluck: 1.0
    image: deck/postcard.svg
  - name: There is sand in your sandwich
    name_it: Hai la sabbia nel panino
    badluck: 2.5
    image: deck/sandwich.svg
  - name: Your thumb is in the best photo of the trip
    name_it: Nella foto più bella del viaggio c’è il tuo pollice
    badluck: 4.0
    image: deck/thumb.svg
  - name: Your ice cream drops before the first lick
    name_it: Il gelato ti cade prima della prima leccata
    badluck: 5.5
    image: deck/ice-cream.svg
  - name: You left your toothbrush at home
    name_it: Hai lasciato a casa lo spazzolino
    badluck: 7.0
    image: deck/toothbrush.svg
  - name: A wave flattens your prize sandcastle
    name_it: Un’onda spiana il tuo castello di sabbia da concorso
    badluck: 8.5
    image: deck/sandcastle.svg
  - name: A seagull steals your chips
    name_it: Un gabbiano ti ruba le patatine
    badluck: 10.0
    image: deck/seagull.svg
  - name: Your flip-flop snaps on scorching sand
    name_it: L’infradito si rompe sulla sabbia rovente
    badluck: 11.5
    image: deck/flip-flop.svg
  - name: The wind blows your new hat out to sea
    name_it: Il vento si porta in mare il tuo cappello nuovo
    badluck: 13.0
    image: deck/hat.svg
  - name: Your souvenir snow globe cracks on the way home
    name_it: La palla di neve ricordo si rompe tornando a casa
    badluck: 14.5
    image: deck/snow-globe.svg
  - name: Towels have taken every sunbed by seven
    name_it: Alle sette ogni lettino è già occupato da un asciugamano
    badluck: 16.0
    image: deck/sunbeds.svg
  - name: Your plug fits no socket in the country
    name_it: La tua spina non entra in nessuna presa del paese
    badluck: 17.5
    image: deck/plug.svg
  - name: Your giant inflatable flamingo bursts at launch
    name_it: Il fenicottero gonfiabile gigante scoppia al varo
    badluck: 19.0
    image: deck/flamingo.svg
  - name: You sit on your sunglasses
    name_it: Ti siedi sui tuoi occhiali da sole
    badluck: 20.5
    image: deck/sunglasses.svg
  - name: A pigeon scores a direct hit on your white shirt
    name_it: Un piccione centra in pieno la tua camicia bianca
    badluck: 22.0
    image: deck/pigeon.svg
  - name: You order by pointing, and get a plate of snails
    name_it: Ordini indicando a caso e ti arriva un piatto di lumache
    badluck: 23.5
    image: deck/snails.svg
  - name: A rooster wakes you at five every morning
    name_it: Un gallo ti sveglia ogni mattina alle cinque
    badluck: 25.0
    image: deck/rooster.svg
  - name: Your “sea view” is a brick wall
    name_it: La tua «vista mare» è un muro di mattoni
    badluck: 26.5
    image: deck/sea-view.svg
  - name: You tan with your sunglasses on, like a panda
    name_it: Ti abbronzi con gli occhiali addosso, come un panda
    badluck: 28.0
    image: deck/tan-lines.svg
  - name: You get the middle seat between two wrestlers
    name_it: Ti tocca il posto centrale tra due lottatori
    badluck: 29.5
    image: deck/middle-seat.svg
  - name: The shampoo bursts all over your suitcase
    name_it: Lo shampoo esplode dentro la valigia
    badluck: 31.0
    image: deck/shampoo.svg
  - name: The hotel shower only runs ice cold
    name_it: La doccia dell’albergo va solo gelata
    badluck: 32.5
    image: deck/cold-shower.svg
  - name: Your suitcase loses a wheel in a town of cobblestones
    name_it: La valigia perde una ruota in un paese di sampietrini
    badluck: 34.0
    image: deck/wheel.svg
  - name: The museum you came for is shut on your only day
    name_it: Il museo per cui sei venuto è chiuso nel tuo unico giorno
    badluck: 35.5
    image: deck/museum.svg
  - name: After a six-hour climb, the view is fog
    name_it: Dopo sei ore di salita, il panorama è nebbia
    badluck: 37.0
    image: deck/fog.svg
  - name: Your room is on the ninth floor and the lift is broken
    name_it: La camera è al nono piano e l’ascensore è rotto
    badluck: 38.5
    image: deck/lift.svg
  - name: A goat eats your only map, halfway along the trail
    name_it: Una capra ti mangia l’unica mappa a metà sentiero
    badluck: 40.0
    image: deck/goat.svg
  - name: A baby cries beside you for the whole night flight
    name_it: Un neonato ti piange accanto per tutto il volo notturno
    badluck: 41.5
    image: deck/baby.svg
  - name: Your new boots give you blisters on day one
    name_it: Gli scarponi nuovi ti fanno le vesciche il primo giorno
    badluck: 43.0
    image: deck/blister.svg
  - name: The taxi takes the scenic route and charges triple
    name_it: Il taxi fa il giro panoramico e ti chiede il triplo
    badluck: 44.5
    image: deck/taxi.svg
  - name: Mosquitoes bite you forty times in one night
    name_it: Le zanzare ti pungono quaranta volte in una notte
    badluck: 46.0
    image: deck/mosquito.svg
  - name: The hotel pool is empty all week
    name_it: La piscina dell’albergo è vuota per tutta la settimana
    badluck: 47.5
    image: deck/empty-pool.svg
  - name: You lock yourself out of the room in just a towel
    name_it: Resti chiuso fuori dalla camera con il solo asciugamano
    badluck: 49.0
    image: deck/locked-out.svg
  - name: Your room is right above an all-night disco
    name_it: La tua camera è proprio sopra una discoteca
    badluck: 50.5
    image: deck/disco.svg
  - name: A wave takes your swimsuit on a crowded beach
    name_it: Un’onda ti sfila il costume in una spiaggia affollata
    badluck: 52.0
    image: deck/swimsuit.svg
  - name: You spend five hours in a jam with no air conditioning
    name_it: Passi cinque ore in coda senza aria condizionata
    badluck: 53.5
    image: deck/traffic.svg
  - name: Your boss has the next sunbed, and has brought work
    name_it: Il tuo capo ha il lettino accanto e si è portato il lavoro
    badluck: 55.0
    image: deck/boss.svg
  - name: You sit on a cactus while posing for a photo
    name_it: Ti siedi su un cactus mentre posi per una foto
    badluck: 56.5
    image: deck/cactus.svg
  - name: A jellyfish stings you on your first swim
    name_it: Una medusa ti punge al primo bagno
    badluck: 58.0
    image: deck/jellyfish.svg
  - name: You are seasick for a twelve-hour crossing
    name_it: Hai il mal di mare per dodici ore di traversata
    badluck: 59.5
    image: deck/seasick.svg
  - name: You doze off on the wrong train and wake up abroad
    name_it: Ti addormenti sul treno sbagliato e ti svegli all’estero
    badluck: 61.0
    image: deck/wrong-train.svg
  - name: You fall asleep in the sun and wake up lobster red
    name_it: Ti addormenti al sole e ti svegli rosso come un’aragosta
    badluck: 62.5
    image: deck/sunburn.svg
  - name: A skunk sprays you and all your clothes
    name_it: Una puzzola spruzza te e tutti i tuoi vestiti
    badluck: 64.0
    image: deck/skunk.svg
  - name: Your tent floods at three in the morning
    name_it: La tenda ti si allaga alle tre di notte
    badluck: 65.5
    image: deck/tent.svg
  - name: The chairlift stops for four hours with you on it
    name_it: La seggiovia si ferma quattro ore con te sopra
    badluck: 67.0
    image: deck/chairlift.svg
  - name: There is no snow at all in your skiing week
    name_it: Nella tua settimana bianca non c’è un fiocco di neve
    badluck: 68.5
    image: deck/no-snow.svg
  - name: A monkey runs off with the keys of your hire car
    name_it: Una scimmia scappa con le chiavi dell’auto a noleggio
    badluck: 70.0
    image: deck/monkey.svg
  - name: The bed has bugs, and they come home with you
    name_it: Il letto ha le cimici, e tornano a casa con te
    badluck: 71.5
    image: deck/bedbugs.svg
  - name: It rains on every one of your fourteen days at the seaside
    name_it: Piove in ognuno dei tuoi quattordici giorni al mare
    badluck: 73.0
    image: deck/rain.svg
  - name: You get a flat tyre in the desert, with no spare
    name_it: Buchi una gomma nel deserto, senza ruota di scorta
    badluck: 74.5
    image: deck/flat-tyre.svg
  - name: You wipe every photo of the trip by mistake
    name_it: Cancelli per sbaglio tutte le foto del viaggio
    badluck: 76.0
    image: deck/camera.svg
  - name: Your suitcase holidays on another continent
    name_it: La tua valigia va in vacanza in un altro continente
    badluck: 77.5
    image: deck/lost-luggage.svg
  - name: Your phone slips off the boat and sinks
    name_it: Il telefono ti scivola dalla barca e affonda
    badluck: 79.0
    image: deck/phone.svg
  - name: You come home to a 2,000 euro roaming bill
    name_it: Al ritorno trovi 2.000 euro di roaming in bolletta
    badluck: 80.5
    image: deck/roaming.svg
  - name: A pickpocket takes your wallet with all your cards
    name_it: Un borseggiatore ti sfila il portafoglio con tutte le carte
    badluck: 82.0
    image: deck/wallet.svg
  - name: One bad mussel keeps you in the bathroom all week
    name_it: Una cozza andata a male ti tiene in bagno tutta la settimana
    badluck: 83.5
    image: deck/toilet.svg
  - name: The cruise ship sails on without you
    name_it: La nave da crociera riparte senza di te
    badluck: 85.0
    image: deck/cruise.svg
  - name: Your wedding ring slips off in the sea, on your honeymoon
    name_it: Perdi la fede in mare durante il viaggio di nozze
    badluck: 86.5
    image: deck/ring.svg
  - name: At check-in you learn that your passport has expired
    name_it: Al check-in scopri che il passaporto è scaduto
    badluck: 88.0
    image: deck/passport.svg
  - name: The villa you paid for in full does not exist
    name_it: La villa che hai pagato per intero non esiste
    badluck: 89.5
    image: deck/villa.svg
  - name: A volcano strands you at the airport for three weeks
    name_it: Un vulcano ti blocca in aeroporto per tre settimane
    badluck: 91.0
    image: deck/volcano.svg
  - name: You break a leg stepping off the plane
    name_it: Ti rompi una gamba scendendo dall’aereo
    badluck: 93.0
    image: deck/broken-leg.svg
  - name: You forget the handbrake and your car rolls into a lake
    name_it: Scordi il freno a mano e l’auto finisce nel lago
    badluck: 95.0
    image: deck/car-lake.svg
  - name: You left a tap running at home for the whole month
    name_it: Hai lasciato un rubinetto aperto a casa per tutto il mese
    badluck: 97.5
    image: deck/flooded-home.svg
  - name: Your boat trip ends with a year on a desert island
    name_it: La gita in barca finisce con un anno su un’isola deserta
    badluck: 100.0
    image: deck/castaway.svg
