package domain

import (
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrOfferNotFound refuses an offer that is unknown or outside its time window.
var ErrOfferNotFound = fault.New(fault.NotFound, "OFFER_NOT_FOUND", "there is no such offer on sale")

// ErrSoldForMoney refuses to buy with currency what a shop sells.
var ErrSoldForMoney = fault.New(fault.Conflict, "SOLD_FOR_MONEY", "this offer is bought in a store, with real money")

// IsForMoney reports whether a shop sells the offer.
func (o Offer) IsForMoney() bool { return o.Products != Products{} }

// OffersFor lists what the player may buy at now, in the designer's order.
func (p *Player) OffersFor(now time.Time) []Offer {
	allowances := p.Allowances(now)
	return slices.DeleteFunc(p.Collection.catalog.Offers(), func(offer Offer) bool {
		return !offer.OnSale(now) || offer.IsForMoney() && p.isBarredFrom(offer, allowances)
	})
}

// Offers lists every offer in the designer's order, on sale or not.
func (c *Catalog) Offers() []Offer { return slices.Clone(c.spec.Offers) }

// OfferOnSale finds an offer that can be bought at now, or [ErrOfferNotFound].
func (c *Catalog) OfferOnSale(id string, now time.Time) (Offer, error) {
	for _, offer := range c.spec.Offers {
		if offer.ID == id && offer.OnSale(now) {
			return offer, nil
		}
	}
	return Offer{}, ErrOfferNotFound
}

// Started reports whether the offer's time window has opened by now.
func (o Offer) Started(now time.Time) bool { return !o.AvailableFrom.After(now) }

// OnSale reports whether now is within the offer's time window.
func (o Offer) OnSale(now time.Time) bool { return o.Started(now) && !hasEnded(o.AvailableUntil, now) }

// LimitFor is what a player has left of the offer's limit, or nil if it has none.
func (o Offer) LimitFor(player *Player, now time.Time) *LimitStatus {
	return o.limited().status(player.Limits, now)
}

func (o Offer) limited() limited { return limited{offerID: o.ID, limit: o.Limit} }

// Buy pays for an offer and receives all that it gives, or nothing.
func (p *Player) Buy(offerID string, order Order) (Change, error) {
	offer, err := p.Collection.catalog.OfferOnSale(offerID, order.At)
	if err != nil {
		return Change{}, err
	}
	if offer.IsForMoney() {
		return Change{}, ErrSoldForMoney
	}
	err = order.check(MaxCopies, "cost", offer.Cost)
	if err != nil {
		return Change{}, err
	}
	limits, err := offer.limited().spend(p.Limits, order.Count, order.At)
	if err != nil {
		return Change{}, err
	}
	draft := p.draft(OfferBuy)
	err = draft.payFor(offer.Gives, offer.Cost, order)
	if err != nil {
		return Change{}, err
	}
	err = draft.receive(offer.Gives, order.Count)
	if err != nil {
		return Change{}, err
	}
	p.Limits = limits
	return draft.commit(), nil
}

// receive takes in a bundle count times, or refuses it if any part has no room.
func (d *draft) receive(bundle Bundle, count int) error {
	for cardID, copies := range bundle.Cards.All() {
		err := d.moveCard(d.player.Collection.catalog.positions[cardID], int(copies)*count)
		if err != nil {
			return err
		}
	}
	return d.earnWhole(bundle.Currencies, count, d.Reason)
}
