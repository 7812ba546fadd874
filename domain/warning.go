package domain

import (
	"fmt"
	"strings"
	"time"
)

// maxExamples is how many cards a message names, of many.
const maxExamples = 5

// Warnings describes what the catalog is allowed to do, but probably does not mean.
func (c *Catalog) Warnings(now time.Time) []string {
	given := c.cardsGiven(func(time.Time) bool { return true })
	onSale := newBitset(len(c.cards))
	for _, chest := range c.chests {
		if chest.OnSale(now) {
			onSale.addAll(chest.held)
		}
	}
	warnings := []string{}
	for _, chest := range c.chests {
		warnings = append(warnings, chest.guaranteeWarnings()...)
		if !chest.Started(now) && len(chest.spec.Sets) > 0 && onSale.hasAll(chest.held) {
			warnings = append(warnings, fmt.Sprintf("chest %q has not started, but all its cards are public and drop already; "+
				"to keep them back, give the chests on sale their own sets", chest.ID()))
		}
	}
	var stranded []string
	for _, card := range c.spec.Cards {
		craftable := !c.spec.Rarities[c.rarityIndex[card.Rarity]].CraftCost.IsZero()
		if !craftable && !given.has(c.positions[card.ID]) {
			stranded = append(stranded, card.ID)
		}
	}
	if len(stranded) > 0 {
		warnings = append(warnings, fmt.Sprintf("no chest gives %d of the cards, such as %s", len(stranded), examples(stranded)))
	}
	return warnings
}

func (c *Chest) guaranteeWarnings() (warnings []string) {
	for _, g := range c.table.guarantees {
		switch {
		case c.table.below[g.rarity] == 0:
			warnings = append(warnings, fmt.Sprintf("chest %q: the guarantee of %q does nothing, since no rarity before it "+
				"can drop; rarities must be listed commonest first", c.ID(), g.Rarity))
		case g.Within == 1 && c.Slots() == 1:
			warnings = append(warnings, fmt.Sprintf("chest %q has one slot, which the guarantee of %q forces at every open: "+
				"its commoner cards never drop", c.ID(), g.Rarity))
		}
	}
	return warnings
}

// examples quotes the first few ids.
func examples(ids []string) string {
	var quoted []string
	for _, id := range ids[:min(len(ids), maxExamples)] {
		quoted = append(quoted, fmt.Sprintf("%.70q", id))
	}
	return strings.Join(quoted, ", ")
}
