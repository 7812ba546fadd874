package domain

import (
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrInDebt refuses to spend or sell while a refund has left a debt.
var ErrInDebt = fault.New(fault.Forbidden, "IN_DEBT", "a refunded purchase has left a debt")

// Standing is what real money adds to a player. It is zero for most. A store keeps its JSON form.
type Standing struct {
	// Customer reports that a purchase has paid the player, now or ever.
	Customer bool `json:"customer,omitzero"`
	// Paid is the part of each balance that was bought. The rest is free.
	Paid Amounts `json:"paid,omitzero"`
	// Refunds are those that have not been reversed, oldest first. The list is replaced, never changed.
	Refunds []Refund `json:"refunds,omitempty"`
	// Spent is the paid currency that counts against the restrictions in the month that began at Month.
	Spent Amounts   `json:"spent,omitzero"`
	Month time.Time `json:"month,omitzero"`

	Region Region `json:"region,omitzero"`
	// Tester lets sandbox purchases pay.
	Tester bool `json:"tester,omitzero"`
}

// Refund is what one refunded purchase has taken back, so that a reversal can undo exactly that.
type Refund struct {
	PurchaseID string `json:"purchase_id"`
	// Owed is what has yet to be taken.
	Owed Amounts `json:"owed,omitzero"`
	// Taken includes the repayments, and TakenPaid is its paid part.
	Taken     Bundle  `json:"taken,omitzero"`
	TakenPaid Amounts `json:"taken_paid,omitzero"`
}

// IsZero reports that there is nothing to keep.
func (s *Standing) IsZero() bool {
	return !s.Customer && !s.Tester && s.Region == Region{} && s.Paid.IsZero() && s.Spent.IsZero() && len(s.Refunds) == 0
}

// Debts adds up what the refunds have yet to take. A currency with a debt has a balance of 0.
func (s *Standing) Debts() (debts Amounts) {
	for _, refund := range s.Refunds {
		debts = debts.Plus(refund.Owed)
	}
	return debts
}

// requireNoDebt passes over a currency that has left the catalog, since no income could pay that off.
func (p *Player) requireNoDebt() error {
	var debts Amounts
	for currency, debt := range p.Standing.Debts().All() {
		if p.Collection.catalog.HasCurrency(currency) {
			debts = debts.with(currency, debt)
		}
	}
	if debts.IsZero() {
		return nil
	}
	return ErrInDebt.Saying("a refunded purchase has left a debt of %s: nothing can be spent or sold until income has paid it off", debts)
}

func (s *Standing) refundOf(purchaseID string) int {
	return slices.IndexFunc(s.Refunds, func(refund Refund) bool { return refund.PurchaseID == purchaseID })
}

// PaidBalances has the paid part of each currency that the catalog sells for money, and of any other that has one.
func (p *Player) PaidBalances() Amounts {
	paid := map[string]int64{}
	for _, currency := range p.Collection.catalog.paidCurrencies {
		paid[currency] = 0
	}
	for currency, amount := range p.Standing.Paid.All() {
		paid[currency] = amount
	}
	return AmountsOf(paid)
}

// ForgiveDebts cancels every debt. A later reversal gives back only what was really taken.
func (p *Player) ForgiveDebts() Change {
	draft := p.draft(AdminGrant)
	for i, refund := range p.Standing.Refunds {
		draft.Debts = draft.Debts.minus(refund.Owed)
		draft.changeStanding().Refunds[i].Owed = Amounts{}
	}
	return draft.commit()
}

// repay pays the debts in a currency out of its balance, the oldest first.
func (d *draft) repay(currency string) error {
	for i := range d.standing.Refunds {
		amount := min(d.standing.Refunds[i].Owed.Get(currency), d.wallet.Of(currency))
		if amount == 0 {
			continue
		}
		paid := d.paidPartOfSpending(currency, amount)
		err := d.takeBack(&d.changeStanding().Refunds[i], currency, amount, paid, DebtRepayment)
		if err != nil {
			return err
		}
		d.Repaid = d.Repaid.plus(currency, amount)
	}
	return nil
}

// takeBack debits part of what a refund is owed.
func (d *draft) takeBack(refund *Refund, currency string, amount, paid int64, reason Reason) error {
	refund.Owed = refund.Owed.plus(currency, -amount)
	refund.Taken.Currencies = refund.Taken.Currencies.plus(currency, amount)
	refund.TakenPaid = refund.TakenPaid.plus(currency, paid)
	d.Debts = d.Debts.plus(currency, -amount)
	return d.postParts(currency, -amount, -paid, reason)
}
