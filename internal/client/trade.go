package client

import (
	"context"
	"net/http"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

// Trade is an offer that was bought, or copies that were crafted or sold.
type Trade struct {
	Action Action `json:"action"`
	// ID is that of the offer or the card.
	ID    string `json:"id"`
	Count int    `json:"count"`
	app.BundleAnswer
}

// Trade places an order of [Buy], [Craft] or [Sell], and shows the result. An interrupted
// order is settled first. If it was the same as this one, no further one is placed.
func (c *Client) Trade(ctx context.Context, order Order, show Show) error {
	_, err := c.login()
	if err != nil {
		return err
	}
	repeated, _, err := c.settlePending(ctx, order, show)
	if err != nil || repeated {
		return err
	}
	return c.place(ctx, order, show)
}

// showTrade gives a craft and a sale the shape of an offer's answer.
func (c *Client) showTrade(order Order, answer []byte, show Show) error {
	var read struct {
		app.BundleAnswer
		Copies int64 `json:"copies"`
	}
	err := c.Server.decode(answer, &read)
	if err != nil {
		return err
	}
	if read.Balances.IsZero() {
		return c.Server.notBaule("it gave no balances")
	}
	if order.Action != Buy {
		delta := order.Count
		if order.Action == Sell {
			delta = -delta
		}
		read.Moves = []domain.CardMove{{CardID: order.ID, Delta: delta}}
		read.Cards = domain.AmountsOf(map[string]int64{order.ID: read.Copies})
	}
	return show(Trade{order.Action, order.ID, order.Count, read.BundleAnswer})
}

// Offers lists the offers on sale, with what the player has left of their limits.
func (c *Client) Offers(ctx context.Context) ([]app.PlayerOffer, error) {
	offers, err := fetch[[]app.PlayerOffer](ctx, c, http.MethodGet, "/me/offers", nil)
	if refusedWith(err, http.StatusNotFound) {
		// The first release has no offers, and no route for them.
		return []app.PlayerOffer{}, nil
	}
	return offers, err
}

// Card is a card of the catalog, with the terms of its rarity.
type Card struct {
	ID        string         `json:"id"`
	Name      string         `json:"name"`
	Rarity    string         `json:"rarity"`
	Copies    int            `json:"copies"`
	MaxCopies int            `json:"max_copies"`
	CraftCost domain.Amounts `json:"craft_cost,omitzero"`
	SellFor   domain.Amounts `json:"sell_for,omitzero"`
}

// Cards lists every card that players can see, with the copies that the player holds.
func (c *Client) Cards(ctx context.Context) ([]Card, error) {
	held, err := c.Collection(ctx, "")
	if err != nil {
		return nil, err
	}
	var catalog domain.CatalogSpec
	err = c.Server.send(ctx, request{method: http.MethodGet, path: "/catalog"}, &catalog)
	if err != nil {
		return nil, err
	}
	copies := map[string]int{}
	for _, card := range held {
		copies[card.CardID] = card.Copies
	}
	rarities := map[string]domain.Rarity{}
	for _, rarity := range catalog.Rarities {
		rarities[rarity.ID] = rarity
	}
	cards := make([]Card, len(catalog.Cards))
	for i, card := range catalog.Cards {
		rarity := rarities[card.Rarity]
		cards[i] = Card{card.ID, card.Name, card.Rarity, copies[card.ID], rarity.MostCopies(), rarity.CraftCost, rarity.SellFor}
	}
	return cards, nil
}
