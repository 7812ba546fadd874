package porttest

import (
	"context"
	"crypto/rand"
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// draftPurchase has no more than a purchase must have.
func draftPurchase(userID int64) ports.StoredPurchase {
	return ports.StoredPurchase{Purchase: domain.Purchase{
		ID: newOpenID(), Shop: domain.Google, TransactionID: rand.Text(), UserID: userID, CreatedAt: epoch,
	}}
}

// savePurchase checks that the purchase comes back with the next version, and returns it as stored.
func savePurchase(t testing.TB, store ports.PurchaseStore, purchase ports.StoredPurchase) ports.StoredPurchase {
	t.Helper()
	expect.NoError(t, store.SavePurchase(t.Context(), purchase))
	stored := expect.Value(store.Purchase(t.Context(), purchase.ID))(t)
	purchase.Version++
	purchase.Number = stored.Number
	expect.Equal(t, stored, purchase, "the saved purchase")
	return stored
}

func purchaseRoundTrip(t testing.TB, f operationFixture) {
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	expect.ErrorIs(t, expect.ErrorOf(store.Purchase(t.Context(), newOpenID())), ports.ErrPurchaseNotFound, "an unknown id")

	minute := func(n time.Duration) time.Time { return epoch.Add(n * time.Minute) }
	full := ports.StoredPurchase{ConsumeAt: minute(1), Number: unknownID, Purchase: domain.Purchase{
		ID: newOpenID(), Shop: domain.Studio, TransactionID: "t" + awkward, OrderID: "o" + awkward, ProductID: "p" + awkward,
		Quantity: domain.MaxQuantity, Sandbox: true, UserID: f.register(t), Problem: awkward, OfferID: "offer", CatalogVersion: "version",
		PurchasedAt: minute(2), CreatedAt: minute(3), RefundedAt: minute(4), HeardAt: minute(5), PaidAt: minute(6),
		Bought: domain.AmountsOf(amounts{domain.Gold: 1, gems: domain.MaxBalance}),
		Given:  domain.Bundle{Currencies: domain.Amount(dust, 2), Cards: domain.AmountsOf(amounts{awkward: 3, "NULL": 1})},
	}}
	first := savePurchase(t, store, full)

	bare := savePurchase(t, store, draftPurchase(0))
	expect.Equal(t, 0 < first.Number && first.Number < bare.Number, true, "the store's own numbers rise")

	// Every field is set by a later save, and cleared by the next.
	full.ID = bare.ID
	full.TransactionID = bare.TransactionID
	full.Version = 1
	expect.Equal(t, savePurchase(t, store, full).Number, bare.Number, "the number after a second save")
	bare.Version = 2
	savePurchase(t, store, bare)
	expect.Equal(t, expect.Value(store.Purchase(t.Context(), first.ID))(t), first, "another purchase")
}

func purchaseVersions(t testing.TB, f operationFixture) {
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	ctx := t.Context()
	purchase := draftPurchase(f.register(t))
	for version := range int64(2) {
		const racers = 8
		winners := make(chan string, racers)
		race(t, racers, ports.ErrStale, func(i int) error {
			rival := purchase
			rival.Problem = fmt.Sprint("racer ", i)
			err := f.Do(ctx, func(ctx context.Context) error { return store.SavePurchase(ctx, rival) })
			if err == nil {
				winners <- rival.Problem
			}
			return err
		})
		expect.Equal(t, len(winners), 1, "winners of version", version)
		purchase = expect.Value(store.Purchase(ctx, purchase.ID))(t)
		expect.Equal(t, purchase.Problem, <-winners, "what is stored after version", version)
	}
	for _, version := range []int64{0, 1, 3} {
		late := purchase
		late.Version = version
		expect.ErrorIs(t, store.SavePurchase(ctx, late), ports.ErrStale, "saving version", version, "over version 2")
	}
	stranger := draftPurchase(0)
	stranger.Version = 1
	expect.ErrorIs(t, store.SavePurchase(ctx, stranger), ports.ErrStale, "a change to a purchase that was never saved")
	stored := expect.Value(store.Purchases(ctx, ports.PurchaseFilter{}, wholeList))(t)
	expect.Equal(t, stored, []ports.StoredPurchase{purchase}, "all purchases")
}

func purchaseLists(t testing.TB, f operationFixture) {
	type list = []ports.StoredPurchase
	type filter = ports.PurchaseFilter
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	userID, other := f.register(t), f.register(t)
	waiting, held := draftPurchase(0), draftPurchase(userID)
	paid, refunded, others := draftPurchase(userID), draftPurchase(userID), draftPurchase(other)
	held.Problem = "no such product"
	held.TransactionID = awkward
	others.OrderID = awkward
	for _, purchase := range []*ports.StoredPurchase{&paid, &refunded, &others} {
		purchase.PaidAt = epoch
	}
	for i, purchase := range []*ports.StoredPurchase{&refunded, &waiting, &held, &paid, &others} {
		// The order is that of saving, not of the clock.
		purchase.CreatedAt = epoch.Add(-time.Duration(i) * time.Hour)
		*purchase = savePurchase(t, store, *purchase)
	}
	refunded.RefundedAt = epoch
	refunded = savePurchase(t, store, refunded)

	inPages := func(narrowed filter) list {
		return readPages(t,
			func(page ports.Page) (list, error) { return store.Purchases(t.Context(), narrowed, page) },
			func(purchase ports.StoredPurchase) int64 { return purchase.Number })
	}
	expect.Equal(t, inPages(filter{}), list{others, paid, held, waiting, refunded}, "all purchases")
	expect.Equal(t, inPages(filter{UserID: userID}), list{paid, held, refunded}, "one player's purchases")
	for narrowed, want := range map[filter]list{
		{State: domain.PurchaseWaiting}:                  {waiting},
		{State: domain.PurchaseHeld}:                     {held},
		{State: domain.PurchasePaid}:                     {others, paid},
		{State: domain.PurchaseRefunded}:                 {refunded},
		{State: domain.PurchasePending}:                  nil,
		{Reference: awkward}:                             {others, held},
		{Reference: "%"}:                                 nil,
		{Reference: awkward, UserID: other}:              {others},
		{Reference: awkward, State: domain.PurchaseHeld}: {held},
		{UserID: userID, State: domain.PurchasePaid}:     {paid},
	} {
		found := expect.Value(store.Purchases(t.Context(), narrowed, wholeList))(t)
		expect.Equal(t, nilIfEmpty(found), want, fmt.Sprintf("the purchases of %+v", narrowed))
	}
}

func purchasesToConsume(t testing.TB, f operationFixture) {
	type list = []ports.StoredPurchase
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	userID := f.register(t)
	dueAt := func(at time.Time) ports.StoredPurchase {
		purchase := draftPurchase(userID)
		purchase.ConsumeAt = at
		return savePurchase(t, store, purchase)
	}
	due := func(limit int) list { return expect.Value(store.PurchasesToConsume(t.Context(), epoch, limit))(t) }
	dueAt(time.Time{})
	dueAt(epoch.Add(time.Microsecond))
	second, third, first := dueAt(epoch.Add(-time.Minute)), dueAt(epoch), dueAt(epoch.Add(-time.Hour))
	expect.Equal(t, due(10), list{first, second, third}, "the purchases that are due")
	expect.Equal(t, due(2), list{first, second}, "the earliest two")

	first.ConsumeAt = time.Time{}
	savePurchase(t, store, first)
	second.ConsumeAt = epoch.Add(time.Hour)
	savePurchase(t, store, second)
	expect.Equal(t, due(10), list{third}, "after one was consumed and one put off")
}

func purchaseRollback(t testing.TB, f operationFixture) {
	store := optional[ports.PurchaseStore](t, f.ChestStore)
	ctx := t.Context()
	userID := f.register(t)
	f.play(t, userID, states(japan))
	old, added := savePurchase(t, store, draftPurchase(userID)), draftPurchase(userID)
	snapshot := func() []any {
		return append(f.everything(t, userID),
			expect.Value(store.Purchases(ctx, ports.PurchaseFilter{}, wholeList))(t),
			nilIfEmpty(expect.Value(store.PaidBalances(ctx, epoch))(t)))
	}
	before := snapshot()
	unchanged := func() {
		expect.Equal(t, snapshot(), before, "the player, the purchases and the paid balances")
		expect.ErrorIs(t, expect.ErrorOf(store.Purchase(ctx, added.ID)), ports.ErrPurchaseNotFound, "the new purchase")
		f.booksAddUp(t)
	}
	failAfterEachStep(t, f, f.accounts, unchanged,
		func(ctx context.Context) error { return store.SavePurchase(ctx, added) },
		func(ctx context.Context) error {
			return expect.ErrorOf(f.carryOut(ctx, userID, receives(&old, amounts{gems: 7})))
		},
		func(ctx context.Context) error { return store.SavePurchase(ctx, old) },
		func(ctx context.Context) error { return f.eraseIn(ctx, userID) })
	want := []ports.PaidBalance{{Currency: gems, Paid: 7, Players: 1}}
	expect.Equal(t, expect.Value(store.PaidBalances(ctx, epoch))(t), want, "the paid balances after the commit")
	f.booksAddUp(t)
}
