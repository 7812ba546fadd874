package odds

import (
	"iter"
	"math"

	"github.com/baule-game/baule/domain/internal/vector"
)

// Draws among the cards that still have room depend on each other. Give each card a clock that
// rings at random, once in a unit of time on average, and count its rings until it is full. The
// rings then come in the order of the draws, and at any one time the cards are independent. What
// is left is a sum over the time, which is right to about nine decimals.

// clockTimes yields rising times without end, each with its width, finely enough for so many rings.
func clockTimes(clocks, rings int) iter.Seq2[float64, float64] {
	step := min(0.08, 0.7/math.Sqrt(float64(rings)))
	return func(yield func(time, width float64) bool) {
		// This change of variable makes a plain sum converge at both ends.
		for x := -3.6; ; x += step {
			time := math.Exp(x-math.Exp(-x)) / float64(clocks)
			if !yield(time, step*time*(1+math.Exp(-x))) {
				return
			}
		}
	}
}

// lastRing is a time by which a clock has all but surely rung n times.
func lastRing(n int) float64 { return 40 + 2*float64(n) }

// poisson is the chance that one clock has rung n times, for each n below size. That is also
// the density of its next ring.
func poisson(time float64, size int) []float64 {
	chances := make([]float64, size)
	chance := math.Exp(-time)
	for n := range chances {
		chances[n] = chance
		chance *= time / float64(n+1)
	}
	return chances
}

// ringsOfOne is the distribution of the rings that count for a card with this much room, below size.
func ringsOfOne(time float64, room, size int) []float64 {
	rings := make([]float64, size)
	copy(rings, poisson(time, min(room, size)))
	if room < size {
		rings[room] = max(1-vector.Sum(rings), 0)
	}
	return rings
}

// ringsOfSeveral adds up so many cards that are alike.
func ringsOfSeveral(one []float64, cards int) []float64 {
	total := make([]float64, len(one))
	total[0] = 1
	for ; cards > 0; cards /= 2 {
		if cards%2 == 1 {
			total = sumOf(total, one)
		}
		if cards > 1 {
			one = sumOf(one, one)
		}
	}
	return total
}

// ringsOfOthers gives, for each room m that some card has, the distribution of the rings of all
// cards but one of those. byRoom[m] counts the cards with that room.
func ringsOfOthers(time float64, byRoom []int, size int) [][]float64 {
	others := make([][]float64, len(byRoom))
	whole := make([][]float64, len(byRoom))
	none := ringsOfOne(time, 0, size)
	lower := none
	for m := 1; m < len(byRoom); m++ {
		if byRoom[m] > 0 {
			one := ringsOfOne(time, m, size)
			allButOne := ringsOfSeveral(one, byRoom[m]-1)
			others[m] = sumOf(lower, allButOne)
			whole[m] = sumOf(one, allButOne)
			lower = sumOf(lower, whole[m])
		}
	}
	higher := none
	for m := len(byRoom) - 1; m > 0; m-- {
		if byRoom[m] > 0 {
			others[m] = sumOf(higher, others[m])
			higher = sumOf(higher, whole[m])
		}
	}
	return others
}

// sumOf is the distribution of the sum of two independent counts, cut to their length.
func sumOf(a, b []float64) []float64 {
	total := make([]float64, len(a))
	for i, chance := range a {
		if chance >= negligibleTerm {
			vector.AddScaled(total[i:], chance, b[:len(a)-i])
		}
	}
	return total
}
