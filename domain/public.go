package domain

import (
	"slices"
	"time"
)

// PublicSpec is the spec without what players must not see yet: the chests and
// offers that start after now, and the cards that only those hold.
func (c *Catalog) PublicSpec(now time.Time) CatalogSpec {
	hidden := c.hiddenCards(now)
	public := c.Spec()
	public.Chests = slices.DeleteFunc(public.Chests, func(chest ChestSpec) bool { return !c.chestByID[chest.ID].Started(now) })
	public.Offers = slices.DeleteFunc(public.Offers, func(offer Offer) bool { return !offer.Started(now) })
	public.Cards = slices.DeleteFunc(public.Cards, func(card Card) bool { return hidden.has(c.positions[card.ID]) })
	return public
}

func (c *Catalog) hiddenCards(now time.Time) bitset {
	hidden := c.cardsGiven(func(from time.Time) bool { return from.After(now) })
	if slices.Max(hidden) == 0 {
		return hidden
	}
	hidden.removeAll(c.cardsGiven(func(from time.Time) bool { return !from.After(now) }))
	return hidden
}

// cardsGiven has the cards of the chests and offers whose start is wanted.
func (c *Catalog) cardsGiven(wanted func(from time.Time) bool) bitset {
	given := newBitset(len(c.cards))
	for _, chest := range c.chests {
		if wanted(chest.spec.AvailableFrom) {
			given.addAll(chest.held)
		}
	}
	for _, offer := range c.spec.Offers {
		if !wanted(offer.AvailableFrom) {
			continue
		}
		for cardID := range offer.Gives.Cards.All() {
			given.add(c.positions[cardID])
		}
	}
	return given
}

// hasEnded reads the end of a time window, which is zero if there is none.
func hasEnded(until, now time.Time) bool { return !until.IsZero() && !now.Before(until) }
