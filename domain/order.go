package domain

import (
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrCostChanged refuses an order whose cost or gain is not the one that the player saw.
var ErrCostChanged = fault.New(fault.Conflict, "COST_CHANGED", "the chest's cost has changed")

// Order is how many opens, crafts, sales or offers a player asks for, and on what terms.
type Order struct {
	Count int
	// Expected, if set, is the cost of one that the player was shown. For a sale it is the gain.
	Expected *Amounts
	At       time.Time
}

// check holds the order to its largest count, and to the actual cost or gain of one.
func (o Order) check(most int, what string, actual Amounts) error {
	if o.Count < 1 || o.Count > most {
		return fault.InvalidField("count", "must be from 1 to %d", most)
	}
	if o.Expected == nil {
		return nil
	}
	for _, amount := range o.Expected.All() {
		if amount < 0 {
			return fault.InvalidField("expected_"+what, "must not be negative")
		}
	}
	if !o.Expected.same(actual) {
		return ErrCostChanged.Saying("the %s of one is %s, not %.200s", what, actual, o.Expected)
	}
	return nil
}
