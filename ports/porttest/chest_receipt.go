package porttest

import (
	"context"
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func receiptKeys(t testing.TB, f chestFixture) {
	store := optional[ports.ReceiptStore](t, f.ChestStore)
	ctx := t.Context()
	userID, other := f.enrol(t), f.enrol(t)
	saved := awkwardReceipt("saved")
	expect.Equal(t, expect.Value(store.Receipt(ctx, userID, saved.Key))(t), nil, "an unknown key")
	opened := expect.Value(f.open(ctx, userID, "opened"))(t).Open.Receipt
	expect.NoError(t, store.SaveReceipt(ctx, userID, saved, epoch))

	for _, want := range []ports.Receipt{saved, opened} {
		void := expect.Value(ports.VoidReceipt(want.Key))(t)
		expect.ErrorIs(t, store.SaveReceipt(ctx, userID, void, epoch), ports.ErrStale, "a second receipt", want.Key)
		open := expect.Value(f.decide(ctx, userID, want.Key))(t)
		expect.Equal(t, f.SavePlayer(ctx, open) != nil, true, "an open is refused", want.Key)
		expect.Equal(t, expect.Value(store.Receipt(ctx, userID, want.Key))(t), &want, "the receipt")
		expect.Equal(t, expect.Value(f.LoadPlayer(ctx, userID, f.catalog, want.Key))(t).Receipt, &want, "loaded with the player")

		expect.Equal(t, expect.Value(store.Receipt(ctx, other, want.Key))(t), nil, "another player's key", want.Key)
		expect.NoError(t, store.SaveReceipt(ctx, other, void, epoch))
	}
	expect.Equal(t, count(f.Opens(ctx, userID, wholeList))(t), 1, "opens")

	f.erase(t, userID)
	for _, key := range []string{saved.Key, opened.Key} {
		expect.Equal(t, expect.Value(store.Receipt(ctx, userID, key))(t), nil, "an erased receipt", key)
		expect.Equal(t, ports.OrderOf(expect.Value(store.Receipt(ctx, other, key))(t)).State, ports.OrderCancelled, "another player's", key)
	}
	expect.ErrorIs(t, store.SaveReceipt(ctx, userID, saved, epoch), account.ErrUserNotFound, "an erased player")
	expect.ErrorIs(t, store.SaveReceipt(ctx, unknownID, saved, epoch), account.ErrUserNotFound, "an unknown player")
	f.booksAddUp(t)
}

func receiptListing(t testing.TB, f chestFixture) {
	store := optional[ports.ReceiptStore](t, f.ChestStore)
	ctx := t.Context()
	userID := f.enrol(t)
	expect.Value(f.open(ctx, userID, "an open's"))(t)
	expect.NoError(t, store.SaveReceipt(ctx, f.enrol(t), awkwardReceipt("another's"), epoch))
	// Bytes put the capital first, and a language's order would put it last.
	want := []ports.Receipt{awkwardReceipt("Z"), awkwardReceipt("a"), awkwardReceipt("b"), awkwardReceipt("c")}
	for _, i := range []int{3, 0, 2, 1} {
		expect.NoError(t, store.SaveReceipt(ctx, userID, want[i], epoch))
	}
	expect.Equal(t, expect.Value(store.Receipts(ctx, userID, "", 3))(t), want[:3], "the first page")
	expect.Equal(t, expect.Value(store.Receipts(ctx, userID, want[0].Key, 9))(t), want[1:], "those after a key")
	expect.Equal(t, count(store.Receipts(ctx, userID, want[3].Key, 9))(t), 0, "receipts after the last key")

	f.erase(t, userID)
	expect.Equal(t, count(store.Receipts(ctx, userID, "", 9))(t), 0, "receipts after an erasure")
}

func receiptWrites(t testing.TB, f chestFixture) {
	store := optional[ports.ReceiptStore](t, f.ChestStore)
	ctx := t.Context()
	userID := f.enrol(t)
	pending := expect.Value(f.decide(ctx, userID, "late"))(t)
	before := f.load(t, userID)
	receipt := awkwardReceipt("in a unit")
	unchanged := func() {
		expect.Equal(t, expect.Value(f.LoadPlayer(ctx, userID, f.catalog, receipt.Key))(t), before, "after a rollback")
	}
	failAfterEachStep(t, f, f.accounts, unchanged, func(ctx context.Context) error { return store.SaveReceipt(ctx, userID, receipt, epoch) })
	expect.ErrorIs(t, f.SavePlayer(ctx, pending), ports.ErrStale, "an open decided before the receipt")

	// An order races with its cancellations. Whichever wins is what the key says afterwards.
	for i := range 6 {
		key := fmt.Sprint("raced ", i)
		open := expect.Value(f.decide(ctx, userID, key))(t)
		void := expect.Value(ports.VoidReceipt(key))(t)
		var winner *ports.Receipt
		winners := 0
		results := expect.AtOnce(3, func(racer int) error {
			if racer == i%3 {
				return f.SavePlayer(ctx, open)
			}
			return store.SaveReceipt(ctx, userID, void, epoch)
		})
		for racer, err := range results {
			switch {
			case err != nil:
				expect.ErrorIs(t, err, ports.ErrStale, "a loser of the race")
				continue
			case racer == i%3:
				winner = &open.Open.Receipt
			default:
				winner = &void
			}
			winners++
		}
		expect.Equal(t, winners, 1, "winners of one key")
		expect.Equal(t, expect.Value(store.Receipt(ctx, userID, key))(t), winner, "the receipt after the race")
	}
	f.booksAddUp(t)
}
