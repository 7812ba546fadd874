package drop

import "github.com/baule-game/baule/domain/internal/vector"

// negligible is a chance that shows in no result. Products of smaller ones would
// reach the denormal numbers, which a processor works on a hundred times slower.
const negligible = 1e-100

// rounding keeps a bound above what it bounds, whichever way the floats rounded.
const rounding = 1 + 1e-9

// LongRun is what a table gives over a new player's endless opens. Each list is by rarity.
type LongRun struct {
	// Shares are of all slots.
	Shares []float64
	// PerOpen is the mean number of slots in one open.
	PerOpen []float64
	// Last has the chances of each layout's last slot.
	Last [][]float64
}

// Solve finds the long run of a table that is not simple, and must come before it is shared.
// A simple one waits for its first use, and is only charged for.
func (t *Table) Solve(budget *Budget) error {
	if t.IsSimple() {
		return budget.spend(nestedSteps(t.Guarantees))
	}
	chain, err := t.Chain(NoRarity, budget)
	if err != nil {
		return err
	}
	shares, err := chain.steady(budget)
	if err != nil {
		return err
	}
	t.longRun = t.longRunWith(chain.walk.lastSlots(shares, chain.countersOf))
	return budget.spend(len(shares) * chain.walk.steps / 4)
}

// LongRun needs a table that is simple or solved. Its result is shared: read only.
func (t *Table) LongRun() LongRun {
	if t.IsSimple() {
		t.solving.Do(func() { t.longRun = newNested(t).solve() })
	}
	return t.longRun
}

// PerOpenBounds is at least the long run's PerOpen, and never needs a solution of its own.
func (t *Table) PerOpenBounds() []float64 {
	if !t.IsSimple() {
		return t.longRun.PerOpen
	}
	bounds := make([]float64, t.Rarities())
	vector.AddScaled(bounds, t.MeanSlots()*rounding, newNested(t).shareBounds())
	return bounds
}

// Worth is that of an open in the long run, on average, given that of each rarity.
func (t *Table) Worth(worths []float64) float64 { return vector.Dot(t.LongRun().PerOpen, worths) }

// WorthBound is at least [Table.Worth]. It is closer than the worth of
// [Table.PerOpenBounds], and needs no solution either.
func (t *Table) WorthBound(worths []float64) float64 {
	if !t.IsSimple() {
		return t.Worth(worths)
	}
	return t.MeanSlots() * rounding * newNested(t).worthBound(worths)
}

// PerOpenWhenDue is the mean number of slots of each rarity in an open in which only the
// guarantee of rarity due acts, and is due. If that rarity has none, none acts.
func (t *Table) PerOpenWhenDue(due int) []float64 {
	alone := t.Without(func(g Guarantee) bool { return g.Rarity != due })
	var counters []Counter
	for _, g := range alone.Guarantees {
		counters = append(counters, Counter{Misses: g.Within - 1, PastFirst: true})
	}
	w, _ := alone.newWalk(NoRarity, nil) // one guarantee has too few outcomes to be refused
	last := w.lastSlots([]float64{1}, func(int) []Counter { return counters })
	return t.longRunWith(last).PerOpen
}

// lastSlots averages the chances of each layout's last slot over the states.
func (w *walk) lastSlots(shares []float64, countersOf func(state int) []Counter) [][]float64 {
	last := make([][]float64, len(w.Layouts))
	for i := range last {
		last[i] = make([]float64, w.Rarities())
	}
	for state, share := range shares {
		w.eachLastSlot(countersOf(state), func(layout int, head outcome, weights Weights) {
			for r := range weights.Of {
				last[layout][r] += share * head.counts[0] * weights.Chance(r)
			}
		})
	}
	return last
}

func (t *Table) longRunWith(last [][]float64) LongRun {
	run := LongRun{make([]float64, t.Rarities()), make([]float64, t.Rarities()), last}
	for i, layout := range t.Layouts {
		for _, earlier := range layout.Earlier() {
			vector.AddScaled(run.PerOpen, layout.Share()*float64(earlier.Count), earlier.Weights.Chances())
		}
		vector.AddScaled(run.PerOpen, layout.Share(), last[i])
	}
	vector.AddScaled(run.Shares, 1/t.MeanSlots(), run.PerOpen)
	return run
}
