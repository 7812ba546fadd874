package porttest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// CardTamperer lets [Chests] check that the audit reports [ports.CardMismatch]. No call of
// the ports can cause one, since a card is saved with the open that gave it. A chest store
// may have this method in its tests only, through a _test.go file of its package.
type CardTamperer interface {
	// TamperWithCard adds a card to what [ports.HistoryStore.Collection] lists, or
	// removes it, and leaves the opens as they are.
	TamperWithCard(ctx context.Context, userID int64, cardID string, owned bool) error
}

// auditor is either game's audit.
type auditor func(ctx context.Context, users ports.UserRange, limit int) ([]ports.Discrepancy, error)

// expectAudit checks that the audit finds all, in any order, and keeps to a range and a limit.
func expectAudit(t testing.TB, audit auditor, all []ports.Discrepancy) {
	t.Helper()
	ranges := []ports.UserRange{{}}
	for _, d := range all {
		id := d.UserID
		ranges = append(ranges, ports.UserRange{From: id, To: id}, ports.UserRange{From: id}, ports.UserRange{To: id})
		ranges = append(ranges, ports.UserRange{From: id + 1})
	}
	for _, users := range ranges {
		what := fmt.Sprintf("the audit of %+v", users)
		want := slices.DeleteFunc(slices.Clone(all), func(d ports.Discrepancy) bool { return !users.Has(d.UserID) })
		found := expect.Value(audit(t.Context(), users, 100))(t)
		expect.Equal(t, inOrder(found), inOrder(want), what)

		var kinds, wantKinds []ports.DiscrepancyKind
		for _, d := range expect.Value(audit(t.Context(), users, 1))(t) {
			expect.Equal(t, slices.Contains(want, d), true, what, fmt.Sprintf("%+v is wrong in the books", d))
			kinds = append(kinds, d.Kind)
		}
		for _, d := range want {
			wantKinds = append(wantKinds, d.Kind)
		}
		slices.Sort(kinds)
		slices.Sort(wantKinds)
		expect.Prints(t, kinds, slices.Compact(wantKinds), what, "the kinds under a limit of 1")
	}
}

func inOrder(found []ports.Discrepancy) []ports.Discrepancy {
	return slices.SortedFunc(slices.Values(found), func(a, b ports.Discrepancy) int {
		return cmp.Or(cmp.Compare(a.UserID, b.UserID), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Currency, b.Currency))
	})
}

func goldAudit(t testing.TB, f chestFixture) {
	ctx := t.Context()
	var want []ports.Discrepancy
	for range 2 {
		expect.Value(f.open(ctx, f.enrol(t), "honest"))(t)

		userID := f.enrol(t)
		crooked := expect.Value(f.decide(ctx, userID, "crooked"))(t)
		crooked.Player.Wallet = expect.Value(domain.NewWallet(901))(t)
		crooked.Player.Collection = f.catalog.NewCollection()
		crooked.Entries = []domain.Entry{{Amount: -90, Reason: domain.ChestOpen}, {Amount: 5, Reason: domain.DuplicateConvert}}
		crooked.Open.Slots = []domain.Slot{{Rarity: "COMMON", ConvertedGold: 20}}
		expect.NoError(t, f.SavePlayer(ctx, crooked))
		// The audit reads all of the history, so honest opens do not hide it.
		f.collectAll(t, userID)

		balance := f.load(t, userID).Player.Wallet.Balance()
		want = append(want,
			ports.Discrepancy{Kind: ports.BalanceMismatch, UserID: userID, Found: balance, Expected: balance + 14},
			ports.Discrepancy{Kind: ports.ChargeMismatch, UserID: userID, Subject: crooked.Open.ID, Found: 90, Expected: 100},
			ports.Discrepancy{Kind: ports.RefundMismatch, UserID: userID, Subject: crooked.Open.ID, Found: 5, Expected: 20})
	}
	expectAudit(t, f.Discrepancies, want)
}

func cardAudit(t testing.TB, f chestFixture) {
	tamperer := optional[CardTamperer](t, f.ChestStore)
	robbed, gifted := f.enrol(t), f.enrol(t)
	f.collectAll(t, robbed)
	expect.NoError(t, tamperer.TamperWithCard(t.Context(), robbed, "cat", false))
	expect.NoError(t, tamperer.TamperWithCard(t.Context(), gifted, "elk", true))
	expectAudit(t, f.Discrepancies, []ports.Discrepancy{
		{Kind: ports.CardMismatch, UserID: robbed, Subject: "cat", Found: 0, Expected: 1},
		{Kind: ports.CardMismatch, UserID: gifted, Subject: "elk", Found: 1, Expected: 0},
	})
}
