package domain

import (
	"fmt"
	"time"
)

// Warnings describes what the catalog is allowed to do, but probably does not mean.
func (c *Catalog) Warnings(now time.Time) []string {
	warnings, onSale := []string{}, newBitset(len(c.cards))
	for _, chest := range c.chests {
		if chest.OnSale(now) {
			onSale.addAll(chest.held)
		}
	}
	for _, chest := range c.chests {
		for _, g := range chest.table.guarantees {
			if chest.table.below[g.rarity] == 0 {
				warnings = append(warnings, fmt.Sprintf("chest %q: the guarantee of %q does nothing, since no rarity before it "+
					"can drop; rarities must be listed commonest first", chest.ID(), g.Rarity))
			}
		}
		if !chest.Started(now) && len(chest.spec.Sets) > 0 && onSale.hasAll(chest.held) {
			warnings = append(warnings, fmt.Sprintf("chest %q has not started, but all its cards are public and drop already; "+
				"to keep them back, give the chests on sale their own sets", chest.ID()))
		}
	}
	return warnings
}
