package odds

import (
	"math"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/internal/vector"
)

// draws says what k slots do in one pool, for each k from 0.
type draws struct {
	// cards[k][m] is what they do with one card that has room for m more copies.
	cards [][]CardOdds
	// converts[k] is the mean number of them that convert.
	converts []float64
}

// drawsOf takes byRoom[m], the number of the pool's cards with room for m more copies.
func drawsOf(byRoom []int, slots int, duplicates domain.Duplicates) draws {
	d := draws{make([][]CardOdds, slots+1), make([]float64, slots+1)}
	for k := range d.cards {
		d.cards[k] = make([]CardOdds, len(byRoom))
	}
	cards, room := 0, 0
	for m, count := range byRoom {
		cards += count
		room += m * count
	}
	if duplicates == domain.DuplicatesAllowed {
		d.amongAll(byRoom, cards)
		return d
	}
	for k := range d.converts {
		d.converts[k] = float64(max(k-room, 0))
	}
	switch withRoom := cards - byRoom[0]; {
	case room == 0 || slots == 0:
	case room == withRoom: // No card comes twice.
		for k := range d.cards {
			chance := float64(min(k, room)) / float64(room)
			d.cards[k][1] = CardOdds{chance, chance}
		}
	default:
		d.amongThoseWithRoom(byRoom, withRoom)
	}
	return d
}

// amongAll follows how often one card has been drawn, which is the same for each.
func (d draws) amongAll(byRoom []int, cards int) {
	chance := 1 / float64(cards)
	drawn := make([]float64, len(d.cards)) // drawn[n]: the card has come n times
	drawn[0] = 1
	for k := 1; k < len(d.cards); k++ {
		d.converts[k] = d.converts[k-1]
		hasRoom := 0.0
		for m, count := range byRoom {
			d.converts[k] += float64(count) * chance * max(1-hasRoom, 0)
			hasRoom += tail(drawn, m)
		}
		for n := k; n > 0; n-- {
			drawn[n] += (drawn[n-1] - drawn[n]) * chance
		}
		drawn[0] *= 1 - chance
		for m := range byRoom {
			d.cards[k][m] = CardOdds{1 - drawn[0], float64(k) * chance}
		}
	}
}

// amongThoseWithRoom follows each card's clock. Its ring number n is among the first k
// draws if the other cards have had at most k-n by then.
func (d draws) amongThoseWithRoom(byRoom []int, withRoom int) {
	slots := len(d.cards) - 1
	// A card with room for every slot cannot fill up in time to matter.
	counts := make([]int, min(len(byRoom), slots+1))
	for m, count := range byRoom {
		counts[min(m, slots)] += count
	}
	for time, width := range clockTimes(withRoom, slots) {
		rings := poisson(time, slots)
		stillEarly := 0.0
		for m, others := range ringsOfOthers(time, counts, slots) {
			atMost := 0.0
			for s, chance := range others {
				atMost += chance
				d.cards[s+1][m].Chance += width * rings[0] * atMost
				for n := 1; n <= m && s+n <= slots; n++ {
					d.cards[s+n][m].Draws += width * rings[n-1] * atMost
				}
			}
			stillEarly = max(stillEarly, atMost)
		}
		if stillEarly < negligibleTail || time > lastRing(len(counts)-1) {
			break
		}
	}
	for k := range d.cards {
		for m := len(counts); m < len(byRoom); m++ {
			d.cards[k][m] = d.cards[k][slots]
		}
	}
}

// drawsUntil gives, for each number of draws from an empty collection's pool that never gives a
// card without room, the chance that one given card has not yet come this many times.
func drawsUntil(copies int, pool domain.Pool, work *meter) ([]float64, error) {
	room := pool.Rarity.MostCopies()
	size := (pool.Size-1)*room + 1
	// exactly[s] is the chance that the other cards have had s draws when the last copy comes.
	exactly := make([]float64, size)
	if room == 1 {
		for s := range exactly {
			exactly[s] = 1 / float64(size)
		}
		return shortOf(copies, exactly), nil
	}
	stepsOfATime := 2 * math.Log2(float64(pool.Size)) * float64(size) * min(float64(size), spread(float64(size)))
	err := work.expect(stepsOfATime*math.Sqrt(float64(size))*8, 0)
	if err != nil {
		return nil, err
	}
	for time, width := range clockTimes(pool.Size, pool.Size*room) {
		others := ringsOfSeveral(ringsOfOne(time, room, size), pool.Size-1)
		vector.AddScaled(exactly, width*poisson(time, copies)[copies-1], others)
		err = work.spend(int(stepsOfATime/2), 0)
		if err != nil || time > lastRing(copies) {
			break
		}
	}
	return shortOf(copies, exactly), err
}

// shortOf gives the chance that n draws are too few, when they must cover the copies and the other cards' draws.
func shortOf(copies int, others []float64) []float64 {
	short := make([]float64, copies+len(others)-1)
	later := 0.0
	for n := len(short) - 1; n >= 0; n-- {
		if n < copies {
			short[n] = 1
			continue
		}
		later += others[n-copies+1]
		short[n] = min(later, 1)
	}
	return short
}
