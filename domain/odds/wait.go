package odds

import (
	"sort"

	"github.com/baule-game/baule/domain/internal/vector"
)

// accuracy is how far a computed chance may be from the true one.
const accuracy = 1e-10

// curve has, at n, the chance that n opens are too few. Past its end they are enough.
type curve []float64

func (c curve) chanceWithin(opens int) float64 {
	if opens >= len(c) {
		return 1
	}
	if opens < 0 || c[opens] > 1-accuracy {
		return 0
	}
	return 1 - c[opens]
}

func (c curve) percentile(chance float64) int {
	return sort.Search(len(c), func(opens int) bool { return c.chanceWithin(opens) >= chance-accuracy })
}

// Wait is how many opens it takes a new player to get something, whatever they cost and whatever the chest's limit.
type Wait struct {
	MeanOpens float64
	// P50, P90 and P99 are [Wait.Percentile] at 0.5, 0.9 and 0.99.
	P50, P90, P99 int

	unfinished curve
}

func newWait(unfinished curve) *Wait {
	return &Wait{vector.Sum(unfinished), unfinished.percentile(0.5), unfinished.percentile(0.9), unfinished.percentile(0.99), unfinished}
}

// ChanceWithin is the chance that at most that many opens are enough.
func (w *Wait) ChanceWithin(opens int) float64 { return w.unfinished.chanceWithin(opens) }

// Percentile is the least number of opens whose [Wait.ChanceWithin] reaches chance, which is from 0 to 1.
func (w *Wait) Percentile(chance float64) int { return w.unfinished.percentile(chance) }
