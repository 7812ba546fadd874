package domain

import (
	"slices"

	"github.com/baule-game/baule/domain/fault"
)

// Refusals of an order for which the player would pay and get nothing.
var (
	ErrCapReached = fault.New(fault.Conflict, "CAP_REACHED", "the wallet has no room for that")
	ErrMaxCopies  = fault.New(fault.Conflict, "MAX_COPIES", "the collection has no room for that card")
)

// ErrNotEnoughCopies refuses to sell or take more copies than the player holds.
var ErrNotEnoughCopies = fault.New(fault.Conflict, "NOT_ENOUGH_COPIES", "there are not enough copies of that card")

// draft is a [Change] being decided. Every rule moves currencies and cards through
// it, so a balance or a count cannot change without its line in the ledger.
// The player stays as it is until commit.
type draft struct {
	Change
	player *Player
	wallet Wallet
	// standing is the player's own until changeStanding has copied it.
	standing *Standing
}

func (p *Player) draft(reason Reason) draft {
	return draft{Change: Change{Reason: reason}, player: p, wallet: p.Wallet, standing: &p.Standing}
}

func (d *draft) changeStanding() *Standing {
	if d.standing == &d.player.Standing {
		d.standing = new(d.player.Standing)
		d.standing.Refunds = slices.Clone(d.standing.Refunds)
	}
	return d.standing
}

// post credits free currency, or debits the free part before the paid one.
func (d *draft) post(currency string, amount int64, reason Reason) error {
	var paid int64
	if amount < 0 && !d.standing.Paid.IsZero() {
		paid = -d.paidPartOfSpending(currency, -amount)
	}
	return d.postParts(currency, amount, paid, reason)
}

func (d *draft) paidPartOfSpending(currency string, amount int64) int64 {
	free := d.wallet.Of(currency) - d.standing.Paid.Get(currency)
	return max(0, amount-free)
}

// postParts moves an amount, of which paid is the paid part. A credit goes on to pay off debts.
func (d *draft) postParts(currency string, amount, paid int64, reason Reason) error {
	if amount == 0 {
		return nil
	}
	wallet, err := d.wallet.move(currency, amount)
	if err != nil {
		return err
	}
	d.wallet = wallet
	d.Postings = append(d.Postings, Posting{currency, amount, reason, wallet.others.Get(currency)})
	if paid != 0 {
		standing := d.changeStanding()
		standing.Paid = standing.Paid.plus(currency, paid)
		d.Paid = d.Paid.plus(currency, paid)
	}
	if amount > 0 && len(d.standing.Refunds) > 0 {
		return d.repay(currency)
	}
	return nil
}

// pay debits cost, count times.
func (d *draft) pay(cost Amounts, count int, reason Reason) error {
	if len(d.standing.Refunds) > 0 && !cost.IsZero() {
		err := d.player.requireNoDebt()
		if err != nil {
			return err
		}
	}
	for currency, amount := range cost.All() {
		err := d.post(currency, -amount*int64(count), reason)
		if err != nil {
			return err
		}
	}
	return nil
}

// earn credits income, count times, and drops what passes a cap.
func (d *draft) earn(income Amounts, count int, reason Reason) error {
	for currency, amount := range income.All() {
		err := d.earnOne(currency, amount*int64(count), reason)
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) earnOne(currency string, amount int64, reason Reason) error {
	if currency == Gold {
		return d.post(Gold, amount, reason)
	}
	kept := amount
	ceiling := d.player.Collection.catalog.currencies[currency].Cap
	if ceiling > 0 {
		// A new catalog may have lowered the cap below the balance.
		room := max(0, ceiling-d.wallet.Of(currency))
		kept = min(amount, room+d.standing.Debts().Get(currency))
	}
	if kept < amount {
		d.Dropped = d.Dropped.plus(currency, amount-kept)
	}
	return d.post(currency, kept, reason)
}

// earnWhole is earn for income that the player pays for, none of which may be dropped.
func (d *draft) earnWhole(income Amounts, count int, reason Reason) error {
	err := d.earn(income, count, reason)
	if err == nil && !d.Dropped.IsZero() {
		return ErrCapReached.Saying("this would pass the wallet's cap by %s", d.Dropped)
	}
	return err
}

// moveCard adds or removes copies of the card at a position. A draft moves each card once.
func (d *draft) moveCard(position, delta int) error {
	collection := &d.player.Collection
	card := collection.catalog.cards[position]
	held := collection.copiesAt(position)
	switch {
	case delta == 0:
		return nil
	case delta < -held:
		return ErrNotEnoughCopies.Saying("this takes %d of the card %q, and the collection has %d", -delta, card.ID, held)
	case delta > collection.roomAt(position):
		return ErrMaxCopies.Saying("the collection has %d of the card %q, and can hold %d", held, card.ID, card.most)
	}
	d.Moves = append(d.Moves, CardMove{card.ID, delta})
	return nil
}

// commit carries out a change that is no open.
func (d *draft) commit() Change {
	player := d.player
	player.Wallet = d.wallet
	player.Standing = *d.standing
	for _, move := range d.Moves {
		player.Collection.move(player.Collection.catalog.positions[move.CardID], move.Delta)
		player.MovedCards = true
	}
	return d.Change
}
