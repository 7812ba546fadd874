package porttest

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// HoldingsTamperer lets [Operations] check that the audit covers currencies and copies,
// which no call of the ports can part from their ledgers. Like a [CardTamperer], a chest
// store needs these methods in its tests only. Each changes one figure and nothing else.
type HoldingsTamperer interface {
	// TamperWithBalance sets the balance of a currency other than gold, which the player may never have held.
	TamperWithBalance(ctx context.Context, userID int64, currency string, balance int64) error
	// TamperWithPosting sets the amount of a posting of such a currency, to one of the same sign.
	TamperWithPosting(ctx context.Context, userID int64, place ports.LedgerPlace, amount int64) error
	// TamperWithCopies sets the copies of a card that the player holds.
	TamperWithCopies(ctx context.Context, userID int64, cardID string, copies int) error
}

// ledgersOf is what these operations must leave behind, newest first. No place has its ID.
func ledgersOf(history []*ports.Operation) (postings []ports.StoredPosting, moves []ports.StoredMoves) {
	for _, operation := range slices.Backward(history) {
		for i, step := range slices.Backward(operation.Steps) {
			version := operation.Version + 1 + int64(i)
			stored := ports.StoredPosting{Place: ports.LedgerPlace{Version: version}, CreatedAt: operation.At}
			if step.Open != nil {
				stored.OpenID = step.Open.ID
			} else if len(step.Moves) > 0 {
				sorted := slices.SortedFunc(slices.Values(step.Moves), func(a, b domain.CardMove) int { return cmp.Compare(a.CardID, b.CardID) })
				moves = append(moves, ports.StoredMoves{Version: version, Reason: step.Reason, Moves: sorted, CreatedAt: operation.At})
			}
			for _, stored.Posting = range slices.Backward(step.Postings) {
				postings = append(postings, stored)
			}
		}
	}
	return postings, moves
}

func postingHistory(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID, history := f.veteran(t)
	f.veteran(t)
	want, _ := ledgersOf(history)

	all := expect.Value(f.Postings(ctx, userID, ports.LedgerPage{Limit: wholeList.Limit}))(t)
	expect.Equal(t, len(all), len(want), "postings")
	seen := map[int64]bool{}
	for i, stored := range all {
		want[i].Place.ID = stored.Place.ID // the store's to choose
		expect.Equal(t, stored, want[i], fmt.Sprint("posting ", i))
		expect.Equal(t, stored.Place.ID > 0 && !seen[stored.Place.ID], true, "each posting has an ID of its own, above 0")
		seen[stored.Place.ID] = true
		sameStep := i > 0 && all[i-1].Place.Version == stored.Place.Version
		expect.Equal(t, sameStep && all[i-1].Place.ID < stored.Place.ID, false, "IDs fall within a step")
	}
	for _, currency := range []string{"", domain.Gold, gems, dust, tickets, "stars"} {
		isOther := func(stored ports.StoredPosting) bool { return currency != "" && stored.Posting.Currency != currency }
		expectLedgerPages(t, f, userID, currency, slices.DeleteFunc(slices.Clone(all), isOther))
	}

	// An export starts like this, from a place that no posting has.
	const asOfVersion = 3
	page := ports.LedgerPage{Before: ports.LedgerPlace{Version: asOfVersion, ID: math.MaxInt64}, Limit: wholeList.Limit}
	start := slices.IndexFunc(all, func(stored ports.StoredPosting) bool { return stored.Place.Version <= asOfVersion })
	expect.Equal(t, expect.Value(f.Postings(ctx, userID, page))(t), all[start:], "the ledger as of a version")

	entries := readPages(t,
		func(page ports.Page) ([]ports.Transaction, error) { return f.Transactions(ctx, userID, page) },
		func(transaction ports.Transaction) int64 { return transaction.ID })
	expect.Equal(t, entries, goldAmong(all), "the older ledger, of gold only")
}

// expectLedgerPages reads pages so short that they end within steps.
func expectLedgerPages(t testing.TB, f operationFixture, userID int64, currency string, want []ports.StoredPosting) {
	t.Helper()
	page := ports.LedgerPage{Currency: currency, Limit: 3}
	for part := range slices.Chunk(want, page.Limit) {
		expect.Equal(t, expect.Value(f.Postings(t.Context(), userID, page))(t), part, fmt.Sprintf("the page %+v", page))
		page.Before = part[len(part)-1].Place
	}
	expect.Equal(t, count(f.Postings(t.Context(), userID, page))(t), 0, fmt.Sprintf("postings on the page %+v", page))
}

func goldAmong(postings []ports.StoredPosting) (entries []ports.Transaction) {
	for _, stored := range postings {
		if stored.Posting.Currency == domain.Gold {
			entry := domain.Entry{Amount: stored.Posting.Amount, Reason: stored.Posting.Reason}
			entries = append(entries, ports.Transaction{ID: stored.Place.ID, Entry: entry, OpenID: stored.OpenID, CreatedAt: stored.CreatedAt})
		}
	}
	return entries
}

func moveHistory(t testing.TB, f operationFixture) {
	userID, history := f.veteran(t)
	f.veteran(t)
	unsorted := func(operation *ports.Operation) error {
		err := isGranted(nil, amounts{"NULL": -1, "cat": -1, "elk": -1})(operation)
		slices.Reverse(operation.Steps[0].Moves)
		return err
	}
	history = append(history, f.play(t, userID, unsorted)...)
	_, want := ledgersOf(history)

	moves := readPages(t,
		func(page ports.Page) ([]ports.StoredMoves, error) { return f.CardMoves(t.Context(), userID, page) },
		func(step ports.StoredMoves) int64 { return step.Version })
	expect.Equal(t, moves, want, "the moves")
}

func currencyTotals(t testing.TB, f operationFixture) {
	tomorrow := today.AddDate(0, 0, 1)
	all := ports.Tallies{}
	for range 2 {
		userID, history := f.veteran(t)
		history = append(history, f.play(t, userID,
			isGranted(amounts{gems: 1}, nil).at(tomorrow.Add(-time.Microsecond)),
			isGranted(amounts{domain.Gold: 2, gems: 3, tickets: -4}, nil).at(tomorrow))...)
		for _, operation := range history {
			operation.Tally(all)
		}
	}
	expect.Equal(t, expect.Value(f.Totals(t.Context(), today))(t), all, "the totals from the first day")
	expect.Equal(t, expect.Value(f.Totals(t.Context(), tomorrow))(t), ports.Tallies{
		{Day: tomorrow, Kind: ports.TallyGold, Name: "QUEST"}:                        4,
		{Day: tomorrow, Kind: ports.TallyCurrency, Name: "QUEST", Currency: gems}:    6,
		{Day: tomorrow, Kind: ports.TallyCurrency, Name: "QUEST", Currency: tickets}: -8,
		{Day: tomorrow, Kind: ports.TallyDebits, Name: "QUEST", Currency: tickets}:   -8,
	}, "the totals from the last day")
}

func holdingsAudit(t testing.TB, f operationFixture) {
	ctx := t.Context()
	f.veteran(t)
	f.booksAddUp(t)
	tamperer := optional[HoldingsTamperer](t, f.ChestStore)

	enriched := f.register(t)
	f.play(t, enriched, crafts("cat", 5), sells("cat", 1))
	expect.NoError(t, tamperer.TamperWithBalance(ctx, enriched, gems, 494))
	expect.NoError(t, tamperer.TamperWithBalance(ctx, enriched, "stars", 7))
	expect.NoError(t, tamperer.TamperWithCopies(ctx, enriched, "cat", 6))

	// A first open converts nothing, so its postings are 10 gems paid, and a bonus of 1 dust and 1 gold.
	miscounted := f.register(t)
	openID := f.play(t, miscounted, opens(1))[0].Steps[0].Open.ID
	for currency, amount := range (amounts{gems: -8, dust: 4}) {
		newest := expect.Value(f.Postings(ctx, miscounted, ports.LedgerPage{Currency: currency, Limit: 1}))(t)
		expect.NoError(t, tamperer.TamperWithPosting(ctx, miscounted, newest[0].Place, amount))
	}
	expectAudit(t, f.Discrepancies, []ports.Discrepancy{
		{Kind: ports.BalanceMismatch, UserID: enriched, Currency: gems, Found: 494, Expected: 495},
		{Kind: ports.BalanceMismatch, UserID: enriched, Currency: "stars", Found: 7, Expected: 0},
		{Kind: ports.CardMismatch, UserID: enriched, Subject: "cat", Found: 6, Expected: 4},
		{Kind: ports.BalanceMismatch, UserID: miscounted, Currency: gems, Found: 490, Expected: 492},
		{Kind: ports.BalanceMismatch, UserID: miscounted, Currency: dust, Found: 11, Expected: 14},
		{Kind: ports.ChargeMismatch, UserID: miscounted, Subject: openID, Currency: gems, Found: 8, Expected: 10},
		{Kind: ports.RefundMismatch, UserID: miscounted, Subject: openID, Currency: dust, Found: 4, Expected: 1},
	})
}
