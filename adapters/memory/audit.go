package memory

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// Discrepancies implements [ports.HistoryStore].
func (c *chestStore) Discrepancies(ctx context.Context, users ports.UserRange, limit int) (found []ports.Discrepancy, _ error) {
	defer c.read(ctx)()
	listed := map[ports.DiscrepancyKind]int{}
	bought := map[int64]domain.Amounts{}
	for _, purchase := range c.purchases {
		bought[purchase.UserID] = bought[purchase.UserID].Plus(purchase.Bought)
	}
	for _, userID := range slices.Sorted(maps.Keys(c.players)) {
		if !users.Has(userID) {
			continue
		}
		books := c.players[userID].books()
		addAmounts(books.expected, ports.PurchaseMismatch, bought[userID])
		for _, discrepancy := range books.discrepancies(userID) {
			listed[discrepancy.Kind]++
			if listed[discrepancy.Kind] <= limit {
				found = append(found, discrepancy)
			}
		}
	}
	return found, nil
}

// books has, for each thing that the audit checks, how much was found and how much was expected.
type books struct{ found, expected map[figure]int64 }

type figure struct {
	kind              ports.DiscrepancyKind
	subject, currency string
}

func balanceOf(currency string) figure { return figure{ports.BalanceMismatch, "", currency} }
func copiesOf(cardID string) figure    { return figure{ports.CardMismatch, cardID, ""} }
func chargeOf(openID, currency string) figure {
	return figure{ports.ChargeMismatch, openID, currency}
}
func refundOf(openID, currency string) figure {
	return figure{ports.RefundMismatch, openID, currency}
}

func (p *player) books() books {
	b := books{found: map[figure]int64{balanceOf(domain.Gold): p.gold}, expected: map[figure]int64{}}
	for currency, balance := range p.balances {
		b.found[balanceOf(currency)] = balance
	}
	for id, card := range p.cards {
		b.found[copiesOf(id)] = int64(card.copies)
	}
	for _, stored := range p.ledger {
		b.addPosting(stored.Posting, stored.OpenID)
	}
	for _, stored := range p.opens {
		b.addOpen(stored)
	}
	for _, step := range p.moves {
		for _, move := range step.Moves {
			b.expected[copiesOf(move.CardID)] += int64(move.Delta)
		}
	}
	addAmounts(b.found, ports.PaidMismatch, p.standing.Paid)
	addAmounts(b.found, ports.DebtMismatch, p.standing.Debts())
	for _, entry := range p.paidLedger {
		addAmounts(b.expected, ports.PaidMismatch, entry.paid)
		addAmounts(b.expected, ports.DebtMismatch, entry.debts)
	}
	return b
}

func addAmounts(side map[figure]int64, kind ports.DiscrepancyKind, amounts domain.Amounts) {
	for currency, amount := range amounts.All() {
		side[figure{kind, "", currency}] += amount
	}
}

func (b books) addPosting(posting domain.Posting, openID string) {
	b.expected[balanceOf(posting.Currency)] += posting.Amount
	if posting.Reason == domain.StorePurchase {
		b.found[figure{ports.PurchaseMismatch, "", posting.Currency}] += posting.Amount
	}
	isGoldBonus := posting.Currency == domain.Gold && posting.Reason == domain.ChestBonus
	if openID == "" || isGoldBonus || posting.Reason == domain.DebtRepayment {
		return
	}
	b.found[chargeOf(openID, posting.Currency)] += max(0, -posting.Amount)
	b.found[refundOf(openID, posting.Currency)] += max(0, posting.Amount)
}

func (b books) addOpen(stored open) {
	b.expected[chargeOf(stored.id, domain.Gold)] += stored.spentGold
	for currency, amount := range stored.spent.All() {
		b.expected[chargeOf(stored.id, currency)] += amount
	}
	for currency, amount := range stored.credited.All() {
		b.expected[refundOf(stored.id, currency)] += amount
	}
	for _, slot := range stored.slots {
		b.expected[refundOf(stored.id, domain.Gold)] += slot.ConvertedGold
		if slot.Card != nil {
			b.expected[copiesOf(slot.Card.ID)]++
		}
	}
}

func (b books) discrepancies(userID int64) (list []ports.Discrepancy) {
	all := maps.Clone(b.found)
	maps.Copy(all, b.expected)
	for f := range all {
		if b.found[f] == b.expected[f] {
			continue
		}
		discrepancy := ports.Discrepancy{Kind: f.kind, UserID: userID, Subject: f.subject, Found: b.found[f], Expected: b.expected[f]}
		if f.currency != domain.Gold {
			discrepancy.Currency = f.currency
		}
		list = append(list, discrepancy)
	}
	slices.SortFunc(list, func(a, b ports.Discrepancy) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Currency, b.Currency))
	})
	return list
}
