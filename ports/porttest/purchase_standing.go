package porttest

import (
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

var japan = domain.Region{Country: "JP", BirthYear: 2015}

// states is an operation without steps.
func states(region domain.Region) action {
	return func(operation *ports.Operation) error {
		operation.Player.Standing.Region = region
		return nil
	}
}

// receives pays the player these currencies and one card, and notes that in purchase.
func receives(purchase *ports.StoredPurchase, currencies amounts) action {
	offer := domain.Offer{ID: "pack", Gives: domain.Bundle{Currencies: domain.AmountsOf(currencies), Cards: domain.Amount(awkward, 1)}}
	return oneStep(func(player *domain.Player, at time.Time) (domain.Change, error) {
		purchase.Quantity = 1
		return player.ReceivePurchase(&purchase.Purchase, offer, at)
	})
}

// settles refunds a paid purchase, or reverses its refund.
func settles(purchase *ports.StoredPurchase, refunded bool) action {
	return oneStep(func(player *domain.Player, at time.Time) (domain.Change, error) {
		purchase.SetRefunded(refunded, at)
		change, err := player.ApplyRefund(&purchase.Purchase)
		if change == nil {
			return domain.Change{}, err
		}
		return *change, err
	})
}

func isForgiven() action {
	return oneStep(func(player *domain.Player, _ time.Time) (domain.Change, error) { return player.ForgiveDebts(), nil })
}

// buy pays the player for a new purchase, and saves it.
func (f operationFixture) buy(t testing.TB, userID int64, currencies amounts) *ports.StoredPurchase {
	t.Helper()
	purchase := draftPurchase(userID)
	f.play(t, userID, receives(&purchase, currencies))
	return new(savePurchase(t, optional[ports.PurchaseStore](t, f.ChestStore), purchase))
}

// debtor registers a player who has 3 paid tickets, and owes 30 gold and 20 dust.
func (f operationFixture) debtor(t testing.TB) int64 {
	t.Helper()
	userID := f.register(t)
	f.buy(t, userID, amounts{tickets: 3})
	refunded := f.buy(t, userID, amounts{domain.Gold: 30, dust: 20})
	f.play(t, userID, isGranted(amounts{domain.Gold: -1030, dust: -30}, nil), settles(refunded, true))
	return userID
}

func standingRoundTrip(t testing.TB, f operationFixture) {
	optional[ports.PurchaseStore](t, f.ChestStore)
	userID, other := f.register(t), f.register(t)
	bystander := f.everything(t, other)
	play := func(what string, act action) {
		t.Helper()
		operation := f.play(t, userID, act)[0]
		expect.Equal(t, f.load(t, userID), recordAfter(operation), "the player after", what)
	}
	play("stating a region", states(japan))
	play("losing the region", states(domain.Region{}))
	play("becoming a tester", func(operation *ports.Operation) error {
		operation.Player.Standing.Tester = true
		return nil
	})
	first, second := f.buy(t, userID, amounts{domain.Gold: 50, gems: 100}), f.buy(t, userID, amounts{gems: 40, tickets: 4})
	play("losing the free gems", isGranted(amounts{gems: -495}, nil))
	play("several opens with paid gems", opens(12))
	expect.Prints(t, f.load(t, userID).Player.Standing.Spent, "115 gems", "the month's spending")
	expect.Equal(t, f.load(t, userID).Player.Standing.Customer, true, "the player is a customer")
	f.booksAddUp(t)
	play("a refund", settles(first, true))
	play("a second refund", settles(second, true))
	play("a repayment", isGranted(amounts{gems: 80}, nil))
	expect.Prints(t, f.load(t, userID).Player.Standing.Debts(), "35 gems", "the debts")
	f.booksAddUp(t)
	play("a reversal", settles(first, false))
	play("a third refund", settles(first, true))
	play("forgiving", isForgiven())
	expect.Equal(t, f.everything(t, other), bystander, "another player")
	f.booksAddUp(t)
}

func standingErasure(t testing.TB, f operationFixture) {
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	ctx := t.Context()
	debtor, other, visitor := f.debtor(t), f.register(t), f.register(t)
	for _, userID := range []int64{debtor, other, visitor} {
		f.play(t, userID, states(japan))
	}
	purchases := expect.Value(store.Purchases(ctx, ports.PurchaseFilter{}, wholeList))(t)
	for _, userID := range []int64{debtor, visitor} {
		want := f.load(t, userID).Player
		want.Standing.Region = domain.Region{}
		f.erase(t, userID)
		expect.Equal(t, f.load(t, userID).Player, want, "an erased player")
	}
	expect.Equal(t, f.load(t, other).Player.Standing.Region, japan, "another player's region")
	expect.Equal(t, expect.Value(store.Purchases(ctx, ports.PurchaseFilter{}, wholeList))(t), purchases, "the purchases")
	f.booksAddUp(t)
}

func paidBalances(t testing.TB, f operationFixture) {
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	hour := func(n time.Duration) time.Time { return epoch.Add(n * time.Hour) }
	spender, saver := f.register(t), f.register(t)
	refunded := f.buy(t, spender, amounts{tickets: 4})
	f.buy(t, spender, amounts{gems: 30, domain.Gold: 5})
	f.buy(t, saver, amounts{gems: domain.MaxAmount})
	f.play(t, spender, isGranted(amounts{gems: -500}, nil))
	f.play(t, spender, opens(2).at(hour(1)), opens(1).at(hour(2)), settles(refunded, true).at(hour(3)))

	type list = []ports.PaidBalance
	held := func(currency string, paid, players int64) ports.PaidBalance {
		return ports.PaidBalance{Currency: currency, Paid: paid, Players: players}
	}
	gold, unspent := held(domain.Gold, 5, 1), held(tickets, 4, 1)
	for _, c := range []struct {
		what string
		at   time.Time
		want list
	}{
		{"before any purchase", epoch.Add(-time.Microsecond), nil},
		{"at the purchases", epoch, list{held(gems, domain.MaxAmount+30, 2), gold, unspent}},
		{"after two opens", hour(1), list{held(gems, domain.MaxAmount+10, 2), gold, unspent}},
		{"once a player has spent all", hour(2), list{held(gems, domain.MaxAmount, 1), gold, unspent}},
		{"once nobody has tickets", hour(3), list{held(gems, domain.MaxAmount, 1), gold}},
	} {
		expect.Equal(t, nilIfEmpty(expect.Value(store.PaidBalances(t.Context(), c.at))(t)), c.want, c.what)
	}
}

func repaymentInOpen(t testing.TB, f operationFixture) {
	optional[ports.PurchaseStore](t, f.ChestStore)
	// A player in debt can open only a chest that is free.
	spec := operationSpec()
	spec.Chests[0].Cost = domain.Amounts{}
	f = f.under(t, spec)
	userID := f.debtor(t)
	operation := f.play(t, userID, opens(10))[0]
	expect.Prints(t, operation.Steps[0].Repaid, "6 dust and 21 gold", "what the first open repaid")
	expect.Equal(t, f.load(t, userID), recordAfter(operation), "the player")
	f.booksAddUp(t)
}

// moneyAudit needs no tamperer: a store keeps a standing and a purchase as it is given them.
func moneyAudit(t testing.TB, f operationFixture) {
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	f.debtor(t)
	savePurchase(t, store, draftPurchase(0))
	f.booksAddUp(t)

	var want []ports.Discrepancy
	add := func(kind ports.DiscrepancyKind, userID int64, currency string, found, expected int64) {
		want = append(want, ports.Discrepancy{Kind: kind, UserID: userID, Currency: currency, Found: found, Expected: expected})
	}
	altered := f.debtor(t)
	f.play(t, altered, func(operation *ports.Operation) error {
		standing := &operation.Player.Standing
		standing.Paid = domain.AmountsOf(amounts{domain.Gold: 2, tickets: 1})
		standing.Refunds = []domain.Refund{{Owed: domain.AmountsOf(amounts{dust: 5, gems: 4})}, {Owed: domain.Amount(dust, 6)}}
		return nil
	})
	add(ports.PaidMismatch, altered, "", 2, 0)
	add(ports.PaidMismatch, altered, tickets, 1, 3)
	add(ports.DebtMismatch, altered, "", 0, 30)
	add(ports.DebtMismatch, altered, dust, 11, 20)
	add(ports.DebtMismatch, altered, gems, 4, 0)

	wiped := f.register(t)
	purchase := f.buy(t, wiped, amounts{domain.Gold: 8, gems: 9})
	f.play(t, wiped, func(operation *ports.Operation) error {
		operation.Player.Standing = domain.Standing{}
		return nil
	})
	add(ports.PaidMismatch, wiped, "", 0, 8)
	add(ports.PaidMismatch, wiped, gems, 0, 9)

	purchase.Bought = domain.AmountsOf(amounts{gems: 7, dust: 1})
	savePurchase(t, store, *purchase)
	add(ports.PurchaseMismatch, wiped, "", 8, 0)
	add(ports.PurchaseMismatch, wiped, gems, 9, 7)
	add(ports.PurchaseMismatch, wiped, dust, 0, 1)

	paidTwice := f.register(t)
	purchase = f.buy(t, paidTwice, amounts{gems: 6})
	f.play(t, paidTwice, receives(purchase, amounts{gems: 6}))
	add(ports.PurchaseMismatch, paidTwice, gems, 12, 6)
	expectAudit(t, f.Discrepancies, want)
}
