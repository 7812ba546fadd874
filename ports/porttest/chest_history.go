package porttest

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func chestHistory(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID, other := f.enrol(t), f.enrol(t)
	changes := append([]*ports.PlayerChange{f.firstChange(userID)}, f.collectAll(t, userID)...)
	// Order follows the saves, not the clock: this grant has an earlier time, and the rest share one.
	changes = append(changes, f.grant(t, userID, 5, epoch.Add(-time.Hour)))
	for range 3 {
		changes = append(changes, expect.Value(f.rotate(ctx, userID, false))(t))
	}
	expect.Value(f.open(ctx, other, "another's"))(t)
	expect.Value(f.rotate(ctx, other, false))(t)
	wantLedger, wantOpens, wantSeeds := historyOf(changes)

	ledger := readPages(t,
		func(page ports.Page) ([]ports.Transaction, error) { return f.Transactions(ctx, userID, page) },
		func(transaction ports.Transaction) int64 { return transaction.ID })
	for i := range ledger {
		ledger[i].ID = 0 // the store's to choose
	}
	expect.Equal(t, ledger, wantLedger, "the ledger")

	opens := readPages(t,
		func(page ports.Page) ([]ports.StoredOpen, error) { return f.Opens(ctx, userID, page) },
		func(open ports.StoredOpen) int64 { return open.Version })
	expect.Equal(t, opens, wantOpens, "the opens")

	seeds := readPages(t,
		func(page ports.Page) ([]ports.StoredSeed, error) { return f.RevealedSeeds(ctx, userID, page) },
		func(seed ports.StoredSeed) int64 { return seed.Version })
	expect.Equal(t, seeds, wantSeeds, "the revealed seeds")
	f.booksAddUp(t)
}

// historyOf is what these changes must leave behind, newest first.
func historyOf(changes []*ports.PlayerChange) (ledger []ports.Transaction, opens []ports.StoredOpen, seeds []ports.StoredSeed) {
	for _, change := range slices.Backward(changes) {
		version, openID := change.Version+1, ""
		if open := change.Open; open != nil {
			openID = open.ID
			opens = append(opens, ports.StoredOpen{Version: version, Key: open.Receipt.Key, Answer: open.Receipt.Body})
		}
		if change.Revealed != nil {
			seeds = append(seeds, ports.StoredSeed{Version: version, Seed: *change.Revealed, RevealedAt: change.At})
		}
		for _, entry := range slices.Backward(change.Entries) {
			ledger = append(ledger, ports.Transaction{Entry: entry, OpenID: openID, CreatedAt: change.At})
		}
	}
	return ledger, opens, seeds
}

func chestTotals(t testing.TB, f chestFixture) {
	tomorrow := today.AddDate(0, 0, 1)
	all := ports.Tallies{}
	for range 2 {
		userID := f.enrol(t)
		f.firstChange(userID).Tally(all)
		for _, change := range f.collectAll(t, userID) {
			change.Tally(all)
		}
		f.grant(t, userID, 5, tomorrow.Add(-time.Microsecond)).Tally(all)
		f.grant(t, userID, 7, tomorrow).Tally(all)
	}
	lastDay := ports.Tallies{{Day: tomorrow, Kind: ports.TallyGold, Name: string(domain.AdminGrant)}: 14}
	for _, c := range []struct {
		what string
		from time.Time
		want ports.Tallies
	}{
		{"from the first day", today, all},
		{"from the last day", tomorrow, lastDay},
		{"from a day to come", tomorrow.AddDate(0, 0, 1), nil},
	} {
		totals := expect.Value(f.Totals(t.Context(), c.from))(t)
		if !maps.Equal(totals, c.want) {
			t.Fatalf("the totals %s\n got  %v\n want %v", c.what, totals, c.want)
		}
	}
}
