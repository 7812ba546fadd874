package drop

import (
	"cmp"
	"slices"

	"github.com/baule-game/baule/domain/internal/vector"
)

// hubs cuts a chain at the states where one counter, the pivot, can fail to rise. Between two
// hubs it rises at every open, so one sweep in its order follows all the paths between them.
// Only the few hubs then need a system of equations.
type hubs struct {
	*Chain
	// states has the hubs, of which state 0 is the first, and then the others by their pivot.
	states []int
	count  int
	// place[state] is its index in states.
	place []int
}

// steady gives the share of all opens that start in each state, over a new player's endless opens.
func (c *Chain) steady(budget *Budget) ([]float64, error) {
	h := c.findHubs()
	sweepSteps := 0
	for _, moves := range c.Moves {
		sweepSteps += moveSteps * (1 + len(moves))
	}
	err := budget.spend((h.count+len(c.walk.Guarantees))*sweepSteps + h.count*h.count*h.count/3)
	if err != nil || h.count > maxHubs {
		return nil, ErrTooLarge
	}
	next := make([][]float64, h.count)
	opens := make([]float64, h.count)
	visits := make([]float64, len(c.Moves))
	for hub := range next {
		clear(visits)
		visits[h.states[hub]] = 1
		next[hub] = h.sweep(visits)
		opens[hub] = vector.Sum(visits)
	}
	clear(visits)
	for hub, share := range steadyShares(next, opens) {
		visits[h.states[hub]] = share
	}
	h.sweep(visits)
	return visits, nil
}

// findHubs takes the pivot that gives the fewest.
func (c *Chain) findHubs() hubs {
	var best []int
	var bestRanks []int
	for pivot := range c.walk.Guarantees {
		ranks := c.ranksBy(pivot)
		var found []int
		for state, rank := range ranks {
			if rank < 0 {
				found = append(found, state)
			}
		}
		if best == nil || len(found) < len(best) {
			best, bestRanks = found, ranks
		}
	}
	h := hubs{Chain: c, count: max(1, len(best)), place: make([]int, len(c.Moves))}
	for state := range c.Moves {
		h.states = append(h.states, state)
	}
	slices.SortStableFunc(h.states, func(a, b int) int { return cmp.Compare(bestRanks[a], bestRanks[b]) })
	for i, state := range h.states {
		h.place[state] = i
	}
	return h
}

// ranksBy gives each state its misses of the pivot, or -1 if it is a hub.
func (c *Chain) ranksBy(pivot int) []int {
	misses := make([]int, len(c.Moves))
	for state := range misses {
		misses[state] = c.countersOf(state)[pivot].Misses
	}
	ranks := slices.Clone(misses)
	ranks[0] = -1
	for state, moves := range c.Moves {
		for _, move := range moves {
			if misses[move.To] <= misses[state] {
				ranks[move.To] = -1
			}
		}
	}
	return ranks
}

// sweep spreads the visits of the hubs over the states that follow, and returns what arrives at each hub.
func (h hubs) sweep(visits []float64) (arrivals []float64) {
	arrivals = make([]float64, h.count)
	for _, state := range h.states {
		here := visits[state]
		if here < negligible {
			continue
		}
		for _, move := range h.Moves[state] {
			if hub := h.place[move.To]; hub < h.count {
				arrivals[hub] += here * move.Chance
			} else {
				visits[move.To] += here * move.Chance
			}
		}
	}
	return arrivals
}

// steadyShares gives the visits of each hub for each open, in the long run from hub 0. next[i][j]
// is the chance that hub j follows hub i, which takes opens[i] opens on average. It overwrites both.
//
// It takes the hubs out one by one, and sends the paths that led into each on to where they leave it
// (the method of Grassmann, Taksar and Heyman). Nothing is subtracted, so no precision is lost. A hub
// that is never left stays: counters that only march in step can end up in one of several cycles.
func steadyShares(next [][]float64, opens []float64) []float64 {
	const forever = 1e100
	count := len(next)
	shares := make([]float64, count)
	// reached[j] is the chance that hub j is the first that a player reaches, of those that remain.
	reached := make([]float64, count)
	reached[0] = 1
	stays := make([]bool, count)
	// into[k][i] is the visits of hub k that one visit of hub i brings.
	into := make([][]float64, count)
	for k := count - 1; k >= 0; k-- {
		next[k][k] = 0
		leaves := vector.Sum(next[k])
		stays[k] = opens[k] > forever*leaves
		if stays[k] {
			continue
		}
		into[k] = make([]float64, k)
		for i := range k {
			into[k][i] = next[i][k] / leaves
			next[i][k] = 0
			vector.AddScaled(next[i], into[k][i], next[k])
			opens[i] += into[k][i] * opens[k]
		}
		vector.AddScaled(reached, reached[k]/leaves, next[k])
	}
	for k := range shares {
		if stays[k] {
			shares[k] = reached[k] / opens[k]
		}
		for i, visits := range into[k] {
			shares[k] += shares[i] * visits
		}
	}
	return shares
}
