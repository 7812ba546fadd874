package drop

import "errors"

// Bounds of one table's solution, which keep its memory to tens of megabytes.
const (
	// maxCounters bounds the combinations of counters, times the guarantees.
	maxCounters = 1 << 19
	maxMoves    = 1 << 21
	maxOutcomes = 1 << 12
	maxHubs     = 1 << 10
)

// A step is about one multiplication and addition. These are the other costs, in steps.
const (
	lookupSteps  = 40
	stateSteps   = 360
	counterSteps = 20
	moveSteps    = 3
)

// ErrTooLarge refuses work that is out of bounds.
var ErrTooLarge = errors.New("drop: too large to solve")

// Budget bounds the work of several solutions together. It counts steps and not time, so that
// every machine accepts the same catalogs. For that reason too, no bound here may ever be lowered.
type Budget struct{ left int64 }

// NewBudget allows a few seconds of work.
func NewBudget() *Budget { return &Budget{left: 2_000_000_000} }

// spend allows anything on a nil budget.
func (b *Budget) spend(steps int) error {
	if b == nil {
		return nil
	}
	b.left -= int64(steps)
	if b.left < 0 {
		return ErrTooLarge
	}
	return nil
}
