package ports

import (
	"math"
	"time"

	"github.com/baule-game/baule/domain"
)

// TallyKind says what a total counts.
type TallyKind string

// The kinds of total.
const (
	// Gold moved for the reason Name; debits are negative.
	TallyGold TallyKind = "gold"
	// The same for Currency, which is not gold.
	TallyCurrency TallyKind = "currency"
	// The debits alone of Currency, which may be gold, for a reason Name that can also credit.
	// They are negative, and also count in the two kinds above.
	TallyDebits TallyKind = "debits"
	// Opens of a chest.
	TallyOpens TallyKind = "opens"
	// Slots of the rarity Name that no guarantee forced.
	TallyFreeSlots TallyKind = "free_slots"
	// Slots of the rarity Name that a guarantee forced.
	TallyForcedSlots TallyKind = "forced_slots"
	// The chances that the rarity Name had in the slots that no guarantee forced, in units
	// of 1/100,000,000. Only a chest in which those differ from slot to slot has this total.
	TallyExpectedSlots TallyKind = "expected_slots"
)

// expectedUnit is one slot in a total of [TallyExpectedSlots].
const expectedUnit = 100_000_000

// TallyKey names one running total.
type TallyKey struct {
	// Day is a midnight, in UTC.
	Day            time.Time
	Kind           TallyKind
	CatalogVersion string
	ChestID        string
	Name           string
	// Currency is set only for [TallyCurrency] and [TallyDebits].
	Currency string
}

// Tallies are the running totals behind the economy charts. A store keeps them
// up as it saves, so that the charts never read the history.
type Tallies map[TallyKey]int64

// Tally adds the change to totals.
func (c *PlayerChange) Tally(totals Tallies) { c.step().tally(totals, c.At) }

// Tally adds the operation to totals.
func (o *Operation) Tally(totals Tallies) {
	for _, step := range o.Steps {
		step.tally(totals, o.At)
	}
}

func (s Step) tally(totals Tallies, at time.Time) {
	day := at.UTC().Truncate(24 * time.Hour)
	for _, posting := range s.Postings {
		key := TallyKey{Day: day, Kind: TallyGold, Name: string(posting.Reason)}
		if posting.Currency != domain.Gold {
			key.Kind = TallyCurrency
			key.Currency = posting.Currency
		}
		totals[key] += posting.Amount
		if posting.Amount < 0 && !onlyDebits(posting.Reason) {
			totals[TallyKey{Day: day, Kind: TallyDebits, Name: string(posting.Reason), Currency: posting.Currency}] += posting.Amount
		}
	}
	if s.Open == nil {
		return
	}
	key := TallyKey{Day: day, Kind: TallyOpens, CatalogVersion: s.Open.CatalogVersion, ChestID: s.Open.ChestID}
	totals[key]++
	for _, slot := range s.Open.Slots {
		key.Kind = TallyFreeSlots
		key.Name = slot.Rarity
		if slot.Forced {
			key.Kind = TallyForcedSlots
		}
		totals[key]++
	}
	key.Kind = TallyExpectedSlots
	for rarity, slots := range s.Expected {
		key.Name = rarity
		totals[key] += int64(math.Round(slots * expectedUnit))
	}
}

// onlyDebits tells the reasons whose total is already that of their debits.
func onlyDebits(reason domain.Reason) bool {
	return reason == domain.ChestOpen || reason == domain.CardCraft || reason == domain.AdminTake
}
