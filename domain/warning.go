package domain

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// maxExamples is how many cards a message names, of many.
const maxExamples = 5

// Warnings describes what the catalog is allowed to do, but probably does not mean.
func (c *Catalog) Warnings(now time.Time) []string {
	given := c.cardsGiven(func(time.Time) bool { return true })
	onSale := newBitset(len(c.cards))
	// A chest without sets gives every card, often by oversight.
	onSaleUnsorted := newBitset(len(c.cards))
	for _, chest := range c.chests {
		if chest.OnSale(now) {
			onSale.addAll(chest.held)
		}
		if chest.OnSale(now) && len(chest.spec.Sets) == 0 {
			onSaleUnsorted.addAll(chest.held)
		}
	}
	warnings := []string{}
	for _, chest := range c.chests {
		warnings = append(warnings, chest.guaranteeWarnings()...)
		warnings = append(warnings, chest.counterWarnings()...)
		warnings = append(warnings, chest.percentWarnings()...)
		if !chest.Started(now) {
			warnings = append(warnings, chest.leakWarnings(onSale, onSaleUnsorted)...)
		}
	}
	warnings = append(warnings, c.groupWarnings()...)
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
	base := c.table.Base()
	for _, g := range c.table.Guarantees {
		rarity := c.catalog.spec.Rarities[g.Rarity].ID
		switch {
		case !slices.ContainsFunc(base[:g.Rarity], func(chance float64) bool { return chance > 0 }):
			warnings = append(warnings, fmt.Sprintf("chest %q: the guarantee of %q does nothing, since no rarity before it "+
				"can drop; rarities must be listed commonest first", c.ID(), rarity))
		case g.Within == 1 && g.FirstWithin <= 1 && c.table.MostSlots() == 1:
			warnings = append(warnings, fmt.Sprintf("chest %q has one slot, which the guarantee of %q forces at every open: "+
				"its commoner cards never drop", c.ID(), rarity))
		case len(g.Ramp) > 0 && g.Ramp[0].From >= max(g.Within, g.FirstWithin):
			warnings = append(warnings, fmt.Sprintf("chest %q: the ramp of %q starts at open %d, when the guarantee is due already",
				c.ID(), rarity, g.Ramp[0].From))
		}
	}
	return warnings
}

// leakWarnings is about the cards of a chest that has not started, which players get already.
func (c *Chest) leakWarnings(onSale, onSaleUnsorted bitset) []string {
	const cure = "to keep them back, give the chests on sale their own sets"
	if len(c.spec.Sets) > 0 && onSale.hasAll(c.held) {
		return []string{fmt.Sprintf("chest %q has not started, but all its cards are public and drop already; %s", c.ID(), cure)}
	}
	leaked := c.featuredAmong(onSaleUnsorted)
	if len(leaked) > 0 {
		return []string{fmt.Sprintf("chest %q has not started, but its featured cards drop already, such as %s; %s", c.ID(), examples(leaked), cure)}
	}
	return nil
}

// featuredAmong lists the chest's featured cards that are among some others.
func (c *Chest) featuredAmong(cards bitset) (ids []string) {
	for r := range c.rarities {
		for position := range c.rarities[r].wins.all() {
			if cards.has(position) {
				ids = append(ids, c.catalog.cards[position].ID)
			}
		}
	}
	return ids
}

// examples quotes the first few ids.
func examples(ids []string) string {
	var quoted []string
	for _, id := range ids[:min(len(ids), maxExamples)] {
		quoted = append(quoted, fmt.Sprintf("%.70q", id))
	}
	return strings.Join(quoted, ", ")
}
