package odds

import (
	"context"
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/domain/internal/drop"
)

// ErrTooLarge refuses what cannot be solved within the bounds of work and memory. [Complete] also
// gives it for any drop rule beyond weights and plain guarantees. Sampling still answers for such a chest.
var ErrTooLarge = fault.New(fault.Unprocessable, "ODDS_TOO_LARGE", "the chest is too large to solve exactly")

// ErrNeverComplete refuses a chest that holds cards which no open can give: its
// only slot is always forced to a rarer rarity.
var ErrNeverComplete = fault.New(fault.Unprocessable, "NEVER_COMPLETE",
	"the chest cannot be completed: a guarantee forces its only slot at every open, so its commoner cards never drop")

// Completion is what it takes a new player with unlimited gold to collect every
// card that a chest can give.
type Completion struct {
	MeanOpens float64
	// P50, P90 and P99 are [Completion.Percentile] at 0.5, 0.9 and 0.99.
	P50, P90, P99 int
	// MeanNetGold is the gold spent, less the gold from conversions and bonuses.
	MeanNetGold float64

	unfinished curve
}

// ChanceWithin is the chance to finish in at most that many opens.
func (c *Completion) ChanceWithin(opens int) float64 { return c.unfinished.chanceWithin(opens) }

// Percentile is the least number of opens whose [Completion.ChanceWithin]
// reaches chance, which is from 0 to 1.
func (c *Completion) Percentile(chance float64) int { return c.unfinished.percentile(chance) }

// Complete solves the chest, guarantees included. It leaves out only outcomes
// too unlikely to show in nine decimals of a chance. It fails with
// [ErrTooLarge], [ErrNeverComplete] or the context's error.
func Complete(ctx context.Context, chest *domain.Chest) (*Completion, error) {
	if repeats(chest) {
		return nil, ErrTooLarge.Saying("a chest in which a card can come twice is not solved exactly")
	}
	if !drop.TableOf(chest).IsSimple() || len(chest.Featured(nil)) > 0 {
		return nil, ErrTooLarge.Saying("a chest with slots that differ, featured cards or more than a plain guarantee is not solved exactly")
	}
	work := &meter{ctx: ctx}
	m, err := newModel(chest, work)
	if err != nil {
		return nil, err
	}
	result, err := m.solve(work)
	if err != nil {
		return nil, err
	}
	wait := newWait(result.unfinished)
	c := &Completion{MeanOpens: wait.MeanOpens, P50: wait.P50, P90: wait.P90, P99: wait.P99, unfinished: wait.unfinished}
	// Every slot converts, but for the one that brought each card.
	c.MeanNetGold = c.MeanOpens*float64(chest.Cost()-chest.Spec().Bonus.Get(domain.Gold)) - result.slotGold
	for _, rarity := range chest.Drops() {
		c.MeanNetGold += float64(rarity.Cards) * float64(rarity.Rarity.ConversionGold)
	}
	return c, nil
}

func repeats(chest *domain.Chest) bool {
	hasCopies := func(d domain.Drop) bool { return d.Cards > 0 && d.Rarity.MostCopies() > 1 }
	return chest.Spec().Duplicates == domain.DuplicatesAllowed || slices.ContainsFunc(chest.Drops(), hasCopies)
}

// solve follows each band alone, then together those that can be the last to be
// completed. Each band left out spares the solver a dimension.
func (m *model) solve(work *meter) (solution, error) {
	alone, err := m.solveEachBand(work)
	if err != nil {
		return solution{}, err
	}
	var deciding []int
	for b := range alone {
		deciding = append(deciding, b)
	}
	for b := range alone {
		outlasts := func(other int) bool {
			return other != b && overlap(alone[b].unfinished, alone[other].unfinished) < accuracy
		}
		if slices.ContainsFunc(deciding, outlasts) {
			deciding = slices.DeleteFunc(deciding, func(other int) bool { return other == b })
		}
	}
	if len(deciding) == 1 {
		return alone[deciding[0]], nil
	}
	together, err := newSolver(m, deciding, work)
	if err != nil {
		return solution{}, err
	}
	return together.run(work)
}

// solveEachBand may use only part of the work allowed, since a refusal can still
// follow it and should not be long in coming.
func (m *model) solveEachBand(work *meter) ([]solution, error) {
	solvers, steps := make([]*solver, len(m.bands)), 0.0
	var err error
	for b := range solvers {
		if solvers[b], err = newSolver(m, []int{b}, work); err != nil {
			return nil, err
		}
		steps += solvers[b].expectedSteps
	}
	if err := work.expect(3*steps, 0); err != nil {
		return nil, err
	}
	alone := make([]solution, len(solvers))
	for b := range solvers {
		if alone[b], err = solvers[b].run(work); err != nil {
			return nil, err
		}
		solvers[b] = nil // frees its tables
	}
	return alone, nil
}

// overlap bounds the chance that, after any one number of opens, the early band
// is unfinished while the late one is finished.
func overlap(early, late []float64) (most float64) {
	for opens, unfinished := range early {
		most = max(most, min(unfinished, 1-tail(late, opens)))
	}
	return most
}

// tail reads a falling table of chances that is 0 past its end.
func tail(chances []float64, i int) float64 {
	if i >= len(chances) {
		return 0
	}
	return chances[i]
}
