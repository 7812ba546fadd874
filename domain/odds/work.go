package odds

import (
	"context"
	"math"
)

// Bounds of one solution. A step is about one multiplication and addition.
const (
	maxSteps = 6_000_000_000
	// maxNumbers bounds each table of chances, to 32 MiB.
	maxNumbers       = 1 << 22
	maxCounterStates = 1 << 18
	maxDimensions    = 6

	binomialStepCost = 3
	lookupCost       = 50
)

// Chances that the solver leaves out.
const (
	// negligibleTerm is one term of a sum.
	negligibleTerm = 1e-20
	// negligibleCell is one combination of slot counts, at one open.
	negligibleCell = 1e-17
	// negligibleTail is all that is left of a distribution.
	negligibleTail = 1e-13
)

// meter bounds the work of a solution, and stops it with its context.
type meter struct {
	ctx            context.Context
	spent, checked int64
}

// expect refuses an estimate that is out of bounds, before the work is done.
func (m *meter) expect(steps, numbers float64) error {
	if err := m.ctx.Err(); err != nil {
		return err
	}
	if float64(m.spent)+steps > maxSteps || numbers > maxNumbers {
		return ErrTooLarge
	}
	return nil
}

// spend records work, in case the estimate was too low.
func (m *meter) spend(steps, numbers int) error {
	if m.spent += int64(steps); m.spent-m.checked < 1<<20 {
		return nil
	}
	m.checked = m.spent
	return m.expect(0, float64(numbers))
}

// spread estimates how many values of a count are not negligible.
func spread(variance float64) float64 { return 1 + 17*math.Sqrt(max(variance, 0)) }

// trialsFor estimates the trials after which that many successes are all but sure.
func trialsFor(successes, chance float64) float64 {
	return (successes + (7*math.Sqrt(successes)+22)*(1-chance)) / chance
}
