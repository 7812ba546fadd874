package porttest

import (
	"fmt"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func adminChanges(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	player, other := createUser(t, store, "").ID, createUser(t, store, "").ID
	var newestFirst []ports.AdminChange
	for i, userID := range []int64{player, player, player, other, 0} {
		change := ports.AdminChange{Action: "GOLD", UserID: userID, Detail: fmt.Sprint(i), Note: awkward, CreatedAt: epoch}
		expect.NoError(t, store.RecordChange(ctx, change, nil))
		newestFirst = append([]ports.AdminChange{change}, newestFirst...)
	}
	// list leaves out the ids, which are the store's to choose.
	list := func(userID int64) []ports.AdminChange {
		read := func(page ports.Page) ([]ports.AdminChange, error) { return store.AdminChanges(ctx, userID, page) }
		changes := readPages(t, read, func(change ports.AdminChange) int64 { return change.ID })
		for i := range changes {
			changes[i].ID = 0
		}
		return changes[:min(len(changes), len(newestFirst))]
	}
	expect.Equal(t, list(player), newestFirst[2:], "one player's changes")
	expect.Equal(t, list(0), newestFirst, "all changes")

	expect.NoError(t, store.EraseNotes(ctx, player))
	for i := 2; i < len(newestFirst); i++ {
		newestFirst[i].Note = ""
	}
	expect.Equal(t, list(0), newestFirst, "after erasing one player's notes")
}

func adminReceipts(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	change := ports.AdminChange{Action: "GOLD", UserID: createUser(t, store, "").ID, CreatedAt: epoch}
	receipt := awkwardReceipt("once")
	expect.Equal(t, expect.Value(store.AdminReceipt(ctx, receipt.Key))(t), nil, "an unknown key")

	winners := race(t, 8, ports.ErrStale, func(int) error { return store.RecordChange(ctx, change, &receipt) })
	expect.Equal(t, winners, 1, "winners of one key")
	expect.Equal(t, count(store.AdminChanges(ctx, change.UserID, wholeList))(t), 1, "changes recorded under one key")

	change.UserID = createUser(t, store, "").ID
	second := ports.Receipt{Key: receipt.Key, RequestHash: "other", Body: []byte("{}")}
	expect.ErrorIs(t, store.RecordChange(ctx, change, &second), ports.ErrStale, "that key for another player")
	expect.Equal(t, expect.Value(store.AdminReceipt(ctx, receipt.Key))(t), &receipt, "the receipt")
}
