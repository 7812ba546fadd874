package domain

import "slices"

// ApplyRefund takes back what a paid purchase gave if a refund stands, and undoes that if none does any more.
// It gives nil if the player is in line already. The player's catalog must have the purchase's cards.
func (p *Player) ApplyRefund(purchase *Purchase) (*Change, error) {
	at := p.Standing.refundOf(purchase.ID)
	isTakenBack := at >= 0
	isRefunded := !purchase.RefundedAt.IsZero()
	switch {
	case purchase.PaidAt.IsZero() || isRefunded == isTakenBack:
		return nil, nil
	case !p.Collection.catalog.HasCards(purchase.Given.Cards):
		return nil, ErrCardNotFound
	case isRefunded:
		return p.refund(purchase)
	default:
		return p.reverseRefund(purchase, at)
	}
}

// refund takes what is still there, the paid part first. The rest becomes a debt.
func (p *Player) refund(purchase *Purchase) (*Change, error) {
	catalog := p.Collection.catalog
	draft := p.draft(StoreRefund)
	refund := Refund{PurchaseID: purchase.ID, Owed: purchase.Given.Currencies}
	for cardID, copies := range purchase.Given.Cards.All() {
		taken := min(int(copies), p.Collection.Copies(cardID))
		err := draft.moveCard(catalog.positions[cardID], -taken)
		if err != nil {
			return nil, err
		}
		refund.Taken.Cards = refund.Taken.Cards.plus(cardID, int64(taken))
		refund.Owed = refund.Owed.Plus(catalog.rarityOf(cardID).SellFor.times(int(copies) - taken))
	}
	draft.Debts = refund.Owed
	for currency, owed := range refund.Owed.All() {
		amount := min(owed, draft.wallet.Of(currency))
		paid := min(amount, draft.standing.Paid.Get(currency))
		err := draft.takeBack(&refund, currency, amount, paid, StoreRefund)
		if err != nil {
			return nil, err
		}
	}
	standing := draft.changeStanding()
	standing.Refunds = append(standing.Refunds, refund)
	return new(draft.commit()), nil
}

// reverseRefund cancels what is left of the debt, and gives back the paid and the free parts as they were taken.
func (p *Player) reverseRefund(purchase *Purchase, at int) (*Change, error) {
	refund := p.Standing.Refunds[at]
	draft := p.draft(RefundReversal)
	standing := draft.changeStanding()
	standing.Refunds = slices.Delete(standing.Refunds, at, at+1)
	draft.Debts = draft.Debts.minus(refund.Owed)
	err := draft.handOver(refund.Taken, refund.TakenPaid)
	if err != nil {
		return nil, err
	}
	// A card that has no room any more has converted, so a later refund takes that in its place.
	converted := refund.Taken.Cards.minus(copiesOf(draft.Moves))
	conversions := draft.Credited().minus(refund.Taken.Currencies)
	purchase.Given = Bundle{purchase.Given.Currencies.Plus(conversions), purchase.Given.Cards.minus(converted)}
	return new(draft.commit()), nil
}
