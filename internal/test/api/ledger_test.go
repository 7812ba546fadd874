package api

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func balancesAfter(lines []app.StatementLine) (balances []int64) {
	for _, line := range lines {
		balances = append(balances, *line.BalanceAfter)
	}
	return balances
}

func TestTheLedgerHasARunningBalanceOnEveryPage(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Catalog = catalogFile(t, smallCatalog(0))
		s := apitest.Start(t, config)
		p := s.Register("")
		openBase(p)
		grantGold(s, p, 7)
		p.Post("/me/daily", nil).Want(http.StatusOK)
		grantGold(s, p, -977)
		want := []int64{0, 977, 907, 900, 1000}
		for _, limit := range []int{1, 2, 50} {
			expect.Equal(t, balancesAfter(allPages[app.StatementLine](p.Client, "/me/transactions", limit)), want)
		}
		expect.Equal(t, balancesAfter(allPages[app.StatementLine](s.Admin, adminPath(p, "/transactions"), 2)), want)

		first := apitest.As[app.Statement](p.Get("/me/transactions?limit=2"))
		grantGold(s, p, 5)
		rest := apitest.As[app.Statement](p.Get("/me/transactions?cursor=" + *first.NextCursor))
		expect.Equal(t, balancesAfter(rest.Items), want[2:], "after a later change")

		// The first release's cursor was the bare id.
		old := apitest.As[app.Statement](p.Get(fmt.Sprint("/me/transactions?cursor=", first.Items[1].ID)))
		expect.Equal(t, old.Items[0], app.StatementLine{Transaction: rest.Items[0].Transaction, Currency: "gold"})
		for _, cursor := range []string{"x", "5_", "_5", "5_x", "0_5", "5_5", "5_0_5", "5_5_5_5"} {
			p.Get("/me/transactions?cursor="+cursor).WantError(http.StatusBadRequest, "INVALID_FIELD")
		}
	})
}

// interruptedLedger lets a test act once, just after the ledger is read.
type interruptedLedger struct {
	ports.ChestStore
	interrupt func()
}

func (s *interruptedLedger) Transactions(ctx context.Context, userID int64, page ports.Page) ([]ports.Transaction, error) {
	entries, err := s.ChestStore.Transactions(ctx, userID, page)
	s.interrupt()
	s.interrupt = func() {}
	return entries, err
}

// interruptedPlayer gets 7 gold on another instance, just after their ledger is first read.
func interruptedPlayer(t *testing.T) *apitest.Client {
	config := apitest.Memory()
	config.Stores = chestsOnly(memory.New())
	writer := apitest.Start(t, config)
	p := writer.Register("")

	stores := *config.Stores
	stores.Chests = &interruptedLedger{stores.Chests, func() { grantGold(writer, p, 7) }}
	config.Stores = &stores
	return p.At(apitest.Start(t, config).URL)
}

func TestTheRunningBalanceCountsAChangeMadeWhileItIsRead(t *testing.T) {
	statement := apitest.As[app.Statement](interruptedPlayer(t).Get("/me/transactions"))
	expect.Equal(t, balancesAfter(statement.Items), []int64{1007, 1000})
}

func TestAnExportsBalanceAndLedgerAreOfOneMoment(t *testing.T) {
	export := apitest.As[struct {
		Chests struct {
			Wallet       app.Wallet
			Transactions []app.Transaction
		}
	}](interruptedPlayer(t).Get("/me/export"))
	expect.Equal(t, export.Chests.Wallet.Balance, 1007)
	expect.Equal(t, len(export.Chests.Transactions), 2)
}

// badBooks has so many discrepancies of each kind.
type badBooks struct {
	ports.ChestStore
	counts map[ports.DiscrepancyKind]int
}

func (s badBooks) Discrepancies(_ context.Context, _ ports.UserRange, limit int) (found []ports.Discrepancy, _ error) {
	for kind, count := range s.counts {
		found = append(found, slices.Repeat([]ports.Discrepancy{{Kind: kind, UserID: 1}}, min(count, limit))...)
	}
	return found, nil
}

func TestTheAuditCountsWhatItDoesNotList(t *testing.T) {
	for _, test := range []struct {
		problems, listed int
		truncated        []account.TruncatedKind
	}{
		{problems: 100, listed: 100},
		{problems: 150, listed: 100, truncated: []account.TruncatedKind{{Game: "chests", Code: "BALANCE_MISMATCH", Count: 150}}},
		{problems: 20_000, listed: 100, truncated: []account.TruncatedKind{{Game: "chests", Code: "BALANCE_MISMATCH", Count: 10_000, AtLeast: true}}},
	} {
		config := apitest.Memory()
		config.Stores = chestsOnly(memory.New())
		config.Stores.Chests = badBooks{config.Stores.Chests, map[ports.DiscrepancyKind]int{ports.BalanceMismatch: test.problems, ports.CardMismatch: 1}}
		report := apitest.As[account.AuditReport](apitest.Start(t, config).Admin.Get("/admin/audit"))
		expect.Equal(t, len(report.Problems), test.listed+1)
		expect.Equal(t, report.Truncated, test.truncated)
	}
}
