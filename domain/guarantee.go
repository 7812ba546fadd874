package domain

import "slices"

// Counter tracks one guarantee for one player. A counter at 0 is not kept.
type Counter struct {
	ChestID string `json:"chest"`
	Rarity  string `json:"rarity"`
	// Misses counts the opens in a row without a slot of Rarity or rarer.
	Misses int `json:"misses"`
}

// GuaranteeStatus is how near one player is to one guarantee.
type GuaranteeStatus struct {
	Guarantee
	// OpensLeft is the most opens that it can take: 1 means the next one.
	OpensLeft int
}

// Guarantees lists the chest's guarantees, commonest first, for a player with
// these counters.
func (c *Chest) Guarantees(counters []Counter) []GuaranteeStatus {
	statuses := make([]GuaranteeStatus, len(c.table.guarantees))
	for i, g := range c.table.guarantees {
		statuses[i] = GuaranteeStatus{g.Guarantee, c.opensLeft(counters, g.Guarantee)}
	}
	return statuses
}

func (c *Chest) counterIndex(counters []Counter, rarity string) int {
	for i := range counters {
		if counters[i].Rarity == rarity && counters[i].ChestID == c.spec.ID {
			return i
		}
	}
	return -1
}

func (c *Chest) opensLeft(counters []Counter, g Guarantee) int {
	if i := c.counterIndex(counters, g.Rarity); i >= 0 {
		// A new catalog may have lowered Within below the count.
		return max(1, g.Within-counters[i].Misses)
	}
	return g.Within
}

// rarestDue is the rarity that this open must reach; 0 binds nothing.
func (c *Chest) rarestDue(counters []Counter) int {
	for _, g := range slices.Backward(c.table.guarantees) {
		if c.opensLeft(counters, g.Guarantee) == 1 {
			return g.rarity
		}
	}
	return 0
}

// count updates the counters after an open whose best slot had rarity best.
func (c *Chest) count(counters []Counter, best int) []Counter {
	// A counter whose guarantee has left the catalog stands still, but is still reset.
	met := c.catalog.spec.Rarities[:best+1]
	counters = slices.DeleteFunc(counters, func(counter Counter) bool {
		return counter.ChestID == c.spec.ID &&
			slices.ContainsFunc(met, func(r Rarity) bool { return r.ID == counter.Rarity })
	})
	for _, g := range c.table.guarantees {
		if g.rarity <= best {
			continue
		}
		if i := c.counterIndex(counters, g.Rarity); i >= 0 {
			counters[i].Misses++
		} else {
			counters = append(counters, Counter{c.spec.ID, g.Rarity, 1})
		}
	}
	return counters
}
