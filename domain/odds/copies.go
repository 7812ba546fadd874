package odds

import (
	"math"

	"github.com/baule-game/baule/domain"
)

// draws says what k slots of one rarity do, for each k from 0.
type draws struct {
	// gives[k]/among is the chance that they give one given missing card. Dividing
	// last keeps the odds of a plain catalog as they were, to the last digit.
	gives []float64
	among float64
	// converts[k] is the mean number of them that convert.
	converts []float64
}

// drawsOf takes byRoom[m], the number of the rarity's cards with room for m more
// copies. The missing cards are those with the most room.
func drawsOf(byRoom []int, slots int, duplicates domain.Duplicates) draws {
	d := draws{gives: make([]float64, slots+1), among: 1, converts: make([]float64, slots+1)}
	cards, room := 0, 0
	for m, count := range byRoom {
		cards += count
		room += m * count
	}
	if cards == 0 {
		return d
	}
	if duplicates == domain.DuplicatesAllowed {
		d.amongAll(byRoom, cards)
		return d
	}
	for k := range d.converts {
		d.converts[k] = float64(max(k-room, 0))
	}
	missing := byRoom[len(byRoom)-1]
	switch {
	case missing == 0:
	case len(byRoom) == 2: // No card comes twice.
		d.among = float64(missing)
		for k := range d.gives {
			d.gives[k] = float64(min(k, missing))
		}
	default:
		d.amongThoseWithRoom(byRoom, cards-byRoom[0])
	}
	return d
}

// amongAll follows how often one card has been drawn, which is the same for each.
func (d draws) amongAll(byRoom []int, cards int) {
	chance := 1 / float64(cards)
	drawn := make([]float64, len(d.gives)) // drawn[n]: the card has come n times
	drawn[0] = 1
	for k := 1; k < len(d.gives); k++ {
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
		d.gives[k] = 1 - drawn[0]
	}
}

// amongThoseWithRoom gives each card a clock that rings at random, once in a unit of time on
// average, and counts its rings until it is full. The rings then come in the order of the
// draws. So the missing card is among the first k if, at its first ring, the others have had
// fewer than k. That is summed over the time of that ring, to about nine decimals.
func (d draws) amongThoseWithRoom(byRoom []int, withRoom int) {
	const step, latest = 0.08, 40
	slots := len(d.gives) - 1
	// A card with room for every slot cannot fill up in time to matter.
	others := make([]int, slots+1)
	for m, count := range byRoom {
		others[min(m, slots)] += count
	}
	others[min(len(byRoom)-1, slots)]--
	// This change of variable makes a plain sum converge at both ends.
	for x := -3.6; ; x += step {
		time := math.Exp(x-math.Exp(-x)) / float64(withRoom)
		weight := step * time * (1 + math.Exp(-x)) * math.Exp(-time)
		fewer := 0.0
		for k, chance := range ringsBy(time, others) {
			fewer += chance
			d.gives[k+1] += weight * fewer
		}
		if time > latest || fewer < negligibleTail {
			return
		}
	}
}

// ringsBy is the distribution of the rings that count by a time, below len(byRoom)-1.
func ringsBy(time float64, byRoom []int) []float64 {
	size := len(byRoom) - 1
	total := make([]float64, size)
	total[0] = 1
	for m := 1; m < len(byRoom); m++ {
		power := ringsOfOne(time, m, size)
		for count := byRoom[m]; count > 0; count /= 2 {
			if count%2 == 1 {
				total = sumOf(total, power)
			}
			power = sumOf(power, power)
		}
	}
	return total
}

// ringsOfOne is a Poisson distribution in which everything from room up counts as room.
func ringsOfOne(time float64, room, size int) []float64 {
	rings := make([]float64, size)
	chance, rest := math.Exp(-time), 1.0
	for n := range min(room, size) {
		rings[n] = chance
		rest -= chance
		chance *= time / float64(n+1)
	}
	if room < size {
		rings[room] = max(rest, 0)
	}
	return rings
}

// sumOf is the distribution of the sum of two independent counts, cut to their length.
func sumOf(a, b []float64) []float64 {
	sum := make([]float64, len(a))
	for i, chance := range a {
		if chance < negligibleTerm {
			continue
		}
		for j, other := range b[:len(a)-i] {
			sum[i+j] += chance * other
		}
	}
	return sum
}
