package domain

import (
	"slices"

	"github.com/baule-game/baule/domain/internal/drop"
)

// Counter is where one player stands with one rarity, in one group of chests. An empty one is not kept.
type Counter struct {
	// ChestID is the chests' counter_group, or the id of a chest that has none.
	ChestID string `json:"chest"`
	Rarity  string `json:"rarity"`
	// Misses counts the opens in a row that did not meet the guarantee of Rarity.
	Misses int `json:"misses"`
	// PastFirst reports that the guarantee's FirstWithin has been used up.
	PastFirst bool `json:"past_first,omitzero"`
	// Losses counts the slots of Rarity in a row that did not win a featured card.
	Losses int `json:"losses,omitzero"`
}

func (c Counter) numbers() drop.Counter {
	return drop.Counter{Misses: c.Misses, PastFirst: c.PastFirst}
}

// isPlain reports that the first release would keep all of the counter.
func (c Counter) isPlain() bool { return !c.PastFirst && c.Losses == 0 }

// GuaranteeStatus is how near one player is to one guarantee.
type GuaranteeStatus struct {
	Guarantee
	// OpensLeft is the most opens that it can take: 1 means the next one.
	OpensLeft int
	// Misses is the player's counter.
	Misses int
	// IsFirst reports that FirstWithin applies.
	IsFirst bool
}

// Guarantees lists the chest's guarantees, commonest first, for a player with
// these counters.
func (c *Chest) Guarantees(counters []Counter) []GuaranteeStatus {
	statuses := make([]GuaranteeStatus, len(c.table.Guarantees))
	for i, g := range c.table.Guarantees {
		counter := c.counter(counters, g.Rarity)
		written := slices.IndexFunc(c.spec.Guarantees, func(g Guarantee) bool { return g.Rarity == counter.Rarity })
		statuses[i] = GuaranteeStatus{
			Guarantee: c.spec.Guarantees[written], OpensLeft: g.OpensLeft(counter.numbers()),
			Misses: counter.Misses, IsFirst: g.FirstWithin > 0 && !counter.PastFirst,
		}
	}
	return statuses
}

// FeaturedStatus is where one player stands with the featured cards of one rarity.
type FeaturedStatus struct {
	Featured
	Losses int
	// IsSure reports that the next slot of the rarity wins.
	IsSure bool
	// LongRun is the share of the rarity's slots that win, over endless opens.
	LongRun float64
}

// Featured lists the chest's featured rarities, commonest first, for a player with these counters.
func (c *Chest) Featured(counters []Counter) []FeaturedStatus {
	var statuses []FeaturedStatus
	for r := range c.rarities {
		if featured := c.rarities[r].featured; featured != nil {
			losses := c.counter(counters, r).Losses
			statuses = append(statuses, FeaturedStatus{*featured, losses, featured.numbers().IsSure(losses), featured.numbers().LongRun()})
		}
	}
	return statuses
}

// counter finds the counter of rarity r, or gives an empty one.
func (c *Chest) counter(counters []Counter, r int) Counter {
	rarity := c.catalog.spec.Rarities[r].ID
	i := c.counterIndex(counters, rarity)
	if i < 0 {
		return Counter{ChestID: c.group, Rarity: rarity}
	}
	return counters[i]
}

func (c *Chest) counterIndex(counters []Counter, rarity string) int {
	for i := range counters {
		if counters[i].Rarity == rarity && counters[i].ChestID == c.group {
			return i
		}
	}
	return -1
}

// count updates the counters after an open.
func (c *Chest) count(counters []Counter, opening *Opening) []Counter {
	for r := range c.rarities {
		rules := &c.rarities[r]
		if len(counters) == 0 && rules.guarantee < 0 && rules.featured == nil {
			continue
		}
		before := c.counter(counters, r)
		after := before
		if rules.guarantee >= 0 {
			moved := c.table.Guarantees[rules.guarantee].After(before.numbers(), opening.seen.Resets(rules.guarantee))
			after.Misses = moved.Misses
			after.PastFirst = moved.PastFirst
		} else if r <= opening.best {
			// A counter whose guarantee has left the catalog stands still, but is still reset.
			after.Misses = 0
		}
		if rules.featured != nil {
			after.Losses = lossesAfter(before.Losses, opening.Slots, r)
		}
		if after != before {
			counters = c.put(counters, after)
		}
	}
	return counters
}

// put stores a counter that has changed.
func (c *Chest) put(counters []Counter, counter Counter) []Counter {
	i := c.counterIndex(counters, counter.Rarity)
	switch {
	case i < 0:
		return append(counters, counter)
	case counter.Misses == 0 && counter.isPlain():
		return slices.Delete(counters, i, i+1)
	default:
		counters[i] = counter
		return counters
	}
}

// lossesAfter follows the losses of featured rarity r through some slots.
func lossesAfter(losses int, slots []Slot, r int) int {
	for i := range slots {
		switch {
		case slots[i].rarity != r:
		case slots[i].Featured:
			losses = 0
		default:
			losses++
		}
	}
	return losses
}
