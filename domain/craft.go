package domain

import (
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// Refusals of crafting and selling.
var (
	ErrCardNotFound = fault.New(fault.NotFound, "CARD_NOT_FOUND", "there is no such card")
	ErrNotCraftable = fault.New(fault.Conflict, "NOT_CRAFTABLE", "cards of this rarity cannot be crafted")
	ErrNotSellable  = fault.New(fault.Conflict, "NOT_SELLABLE", "cards of this rarity cannot be sold")
)

// Craft buys copies of a card for its rarity's [Rarity.CraftCost].
func (p *Player) Craft(cardID string, order Order) (Change, error) {
	position, rarity, err := p.Collection.catalog.publicCard(cardID, order.At)
	if err != nil {
		return Change{}, err
	}
	if rarity.CraftCost.IsZero() {
		return Change{}, ErrNotCraftable
	}
	err = order.check(MaxCopies, "cost", rarity.CraftCost)
	if err != nil {
		return Change{}, err
	}
	draft := p.draft(CardCraft)
	err = draft.moveCard(position, order.Count)
	if err != nil {
		return Change{}, err
	}
	err = draft.payFor(Bundle{Cards: Amount(cardID, 1)}, rarity.CraftCost, order)
	if err != nil {
		return Change{}, err
	}
	return draft.commit(), nil
}

// Sell gives up copies of a card for its rarity's [Rarity.SellFor].
func (p *Player) Sell(cardID string, order Order) (Change, error) {
	position, rarity, err := p.Collection.catalog.publicCard(cardID, order.At)
	if err != nil {
		return Change{}, err
	}
	if rarity.SellFor.IsZero() {
		return Change{}, ErrNotSellable
	}
	err = order.check(MaxCopies, "gain", rarity.SellFor)
	if err != nil {
		return Change{}, err
	}
	err = p.requireNoDebt()
	if err != nil {
		return Change{}, err
	}
	draft := p.draft(CardSale)
	err = draft.moveCard(position, -order.Count)
	if err != nil {
		return Change{}, err
	}
	err = draft.earnWhole(rarity.SellFor, order.Count, CardSale)
	if err != nil {
		return Change{}, err
	}
	return draft.commit(), nil
}

// publicCard finds a card that players can see at now.
func (c *Catalog) publicCard(id string, now time.Time) (position int, _ Rarity, _ error) {
	position, known := c.positions[id]
	if !known || c.hiddenCards(now).has(position) {
		return 0, Rarity{}, ErrCardNotFound
	}
	return position, c.spec.Rarities[c.cards[position].rarity], nil
}
