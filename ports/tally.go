package ports

import "time"

// TallyKind says what a total counts.
type TallyKind string

// The kinds of total.
const (
	// Gold moved for the reason Name; debits are negative.
	TallyGold TallyKind = "gold"
	// Opens of a chest.
	TallyOpens TallyKind = "opens"
	// Slots of the rarity Name that no guarantee forced.
	TallyFreeSlots TallyKind = "free_slots"
	// Slots of the rarity Name that a guarantee forced.
	TallyForcedSlots TallyKind = "forced_slots"
)

// TallyKey names one running total.
type TallyKey struct {
	// Day is a midnight, in UTC.
	Day            time.Time
	Kind           TallyKind
	CatalogVersion string
	ChestID        string
	Name           string
}

// Tallies are the running totals behind the economy charts. A store keeps them
// up as it saves, so that the charts never read the history.
type Tallies map[TallyKey]int64

// Tally adds the change to totals.
func (c *PlayerChange) Tally(totals Tallies) {
	day := c.At.UTC().Truncate(24 * time.Hour)
	for _, entry := range c.Entries {
		totals[TallyKey{Day: day, Kind: TallyGold, Name: string(entry.Reason)}] += entry.Amount
	}
	if c.Open == nil {
		return
	}
	key := TallyKey{Day: day, Kind: TallyOpens, CatalogVersion: c.Open.CatalogVersion, ChestID: c.Open.ChestID}
	totals[key]++
	for _, slot := range c.Open.Slots {
		key.Kind, key.Name = TallyFreeSlots, slot.Rarity
		if slot.Forced {
			key.Kind = TallyForcedSlots
		}
		totals[key]++
	}
}
