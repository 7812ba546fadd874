package domain

import (
	"fmt"
	"slices"

	"github.com/baule-game/baule/domain/internal/drop"
)

// counterWarnings is about guarantees that count in a way that nobody means.
func (c *Chest) counterWarnings() (warnings []string) {
	for _, g := range c.table.Guarantees {
		rarity := c.catalog.spec.Rarities[g.Rarity].ID
		if g.FirstWithin > g.Within {
			warnings = append(warnings, fmt.Sprintf("chest %q: first_within is %d and within is %d, so a player's first %q is promised later than the next",
				c.ID(), g.FirstWithin, g.Within, rarity))
		}
		if g.ResetByOwn && !c.table.CanDrop(g.Rarity) {
			warnings = append(warnings, fmt.Sprintf("chest %q: only %q resets its guarantee, and it never drops: "+
				"once due, the guarantee forces a rarer card at every open", c.ID(), rarity))
		}
	}
	return warnings
}

// percentWarnings catches a chance or a step that was written as a fraction, or left at 0.
func (c *Chest) percentWarnings() (warnings []string) {
	for _, featured := range c.spec.Featured {
		if featured.Chance > 0 && featured.Chance <= WeightUnit {
			warnings = append(warnings, fmt.Sprintf("chest %q: only %s%% of the %q slots are featured; chance is in per cent, so a half is 50",
				c.ID(), featured.Chance, featured.Rarity))
		}
	}
	isSteep := func(step drop.Step) bool { return step.Size >= uint64(WeightUnit/10) }
	for _, g := range c.table.Guarantees {
		if len(g.Ramp) > 0 && !slices.ContainsFunc(g.Ramp, isSteep) {
			warnings = append(warnings, fmt.Sprintf("chest %q: the ramp of %q rises by under 0.1%% an open; step is in per cent, so 6%% is 6",
				c.ID(), c.catalog.spec.Rarities[g.Rarity].ID))
		}
	}
	for _, variant := range c.spec.Variants {
		if variant.Chance == 0 {
			warnings = append(warnings, fmt.Sprintf("chest %q: variant %q has a chance of 0%%, so it never comes", c.ID(), variant.ID))
		}
	}
	return warnings
}

// groupWarnings is about a bonus that makes one chest of a counter group cheaper than another.
func (c *Catalog) groupWarnings() (warnings []string) {
	firstOfGroup := map[string]*Chest{}
	for _, chest := range c.chests {
		first, known := firstOfGroup[chest.CounterGroup()]
		switch {
		case !known:
			firstOfGroup[chest.CounterGroup()] = chest
		case first.spec.Bonus != chest.spec.Bonus:
			warnings = append(warnings, fmt.Sprintf("chests %q and %q share their counters but differ in bonus: "+
				"players can build a count on the one that gives more back", first.ID(), chest.ID()))
		}
	}
	return warnings
}
