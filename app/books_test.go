package app_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// possessions is what a player has, as the use cases tell it.
type possessions struct{ Balances, Copies domain.Amounts }

func possessionsOf(t testing.TB, service *app.Service, userID int64) possessions {
	t.Helper()
	copies := map[string]int64{}
	for _, card := range expect.Value(service.Holdings(ctx, userID, ""))(t) {
		copies[card.CardID] = int64(card.Copies)
	}
	return possessions{expect.Value(service.Balances(ctx, userID))(t).Balances, domain.AmountsOf(copies)}
}

// wholeStatement reads every currency's ledger in several pages, newest first.
func wholeStatement(t testing.TB, service *app.Service, userID int64) (lines []app.StatementLine) {
	t.Helper()
	query := app.StatementQuery{Currency: app.AllCurrencies, Limit: 13}
	for {
		page := expect.Value(service.Statement(ctx, userID, query))(t)
		lines = append(lines, page.Items...)
		if page.NextCursor == nil {
			return lines
		}
		query.Cursor = *page.NextCursor
	}
}

// wholeTimeline reads the timeline in several pages, newest first.
func wholeTimeline(t testing.TB, service *app.Service, userID int64) (items []app.TimelineItem) {
	t.Helper()
	query := ports.Page{Limit: 7}
	for {
		page := expect.Value(service.Timeline(ctx, userID, query))(t)
		items = append(items, page.Items...)
		if page.Next == 0 {
			return items
		}
		query.Before = page.Next
	}
}

// expectBooksToHold adds up a player's ledgers, knowing no rule, and holds what they have against the sums.
func expectBooksToHold(t testing.TB, service *app.Service, userID int64) possessions {
	t.Helper()
	held := possessionsOf(t, service, userID)
	expect.Prints(t, withoutZeros(maps.Collect(held.Balances.All())), sumOfStatement(t, wholeStatement(t, service, userID)), "the balances")
	expect.Prints(t, held.Copies, sumOfTimeline(t, wholeTimeline(t, service, userID)), "the copies")
	problems := expect.Value(service.Game().Audit(ctx, ports.UserRange{From: userID, To: userID}))(t)
	expect.Prints(t, problems, "[]", "the audit")
	return held
}

func sumOfStatement(t testing.TB, lines []app.StatementLine) domain.Amounts {
	t.Helper()
	balances := map[string]int64{}
	for _, line := range slices.Backward(lines) {
		if line.Type == "DEBIT" {
			balances[line.Currency] -= line.Amount
		} else {
			balances[line.Currency] += line.Amount
		}
		if line.Amount <= 0 || balances[line.Currency] < 0 || *line.BalanceAfter != balances[line.Currency] {
			t.Fatalf("%+v says that it leaves %d, and the ledger up to it has %d", line, *line.BalanceAfter, balances[line.Currency])
		}
	}
	return withoutZeros(balances)
}

func sumOfTimeline(t testing.TB, items []app.TimelineItem) domain.Amounts {
	t.Helper()
	copies := map[string]int64{}
	for _, item := range slices.Backward(items) {
		for _, move := range item.Moves {
			copies[move.CardID] += int64(move.Delta)
			if move.Delta == 0 || copies[move.CardID] < 0 {
				t.Fatalf("%+v leaves %d", move, copies[move.CardID])
			}
		}
		if item.Kind != app.TimelineOpen {
			continue
		}
		for _, slot := range decoded[app.Open](t, item.Open).Items {
			if slot.CardID != nil {
				expect.Equal(t, slot.OutcomeType == "NEW", copies[*slot.CardID] == 0, "only a first copy is new", *slot.CardID)
				copies[*slot.CardID]++
			}
		}
	}
	return withoutZeros(copies)
}

func withoutZeros(amounts map[string]int64) domain.Amounts {
	return domain.AmountsOf(amounts).Plus(domain.Amounts{})
}
