package app

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// Statement is a page of a player's ledger, newest first.
type Statement struct {
	Items []StatementLine `json:"items"`
	// NextCursor is nil at the end.
	NextCursor *string `json:"next_cursor"`
}

// StatementLine is a ledger entry, with the balance that it left.
type StatementLine struct {
	Transaction
	// BalanceAfter is nil only behind a cursor that is a bare id.
	BalanceAfter *int64 `json:"balance_after,omitempty"`
}

// Statement is [Service.Transactions] with a running balance. cursor is empty, or
// the NextCursor of the page before. It carries the balance, so that a deep page
// costs no more than the first.
func (s *Service) Statement(ctx context.Context, userID int64, cursor string, limit int) (Statement, error) {
	before, balance, err := parseStatementCursor(cursor)
	if err != nil {
		return Statement{}, err
	}
	var entries ports.Paged[ports.Transaction]
	read := func() (err error) {
		entries, err = paging.List(ports.Page{Before: before, Limit: limit}, s.readLedger(ctx, userID), transactionID)
		return err
	}
	if cursor == "" {
		player, err := s.loadAround(ctx, userID, read)
		if err != nil {
			return Statement{}, err
		}
		balance = new(player.Player.Wallet.Balance())
	} else if err := read(); err != nil {
		return Statement{}, err
	}

	statement := Statement{Items: []StatementLine{}}
	for _, entry := range entries.Items {
		statement.Items = append(statement.Items, StatementLine{transactionOf(entry), balance})
		if balance != nil {
			balance = new(*balance - entry.Entry.Amount)
		}
	}
	if entries.Next != 0 {
		statement.NextCursor = new(statementCursor(entries.Next, balance))
	}
	return statement, nil
}

func statementCursor(before int64, balance *int64) string {
	if balance == nil {
		return strconv.FormatInt(before, 10)
	}
	return fmt.Sprintf("%d_%d", before, *balance)
}

func parseStatementCursor(cursor string) (before int64, balance *int64, err error) {
	if cursor == "" {
		return 0, nil, nil
	}
	id, carried, hasBalance := strings.Cut(cursor, "_")
	before, _ = strconv.ParseInt(id, 10, 64)
	if hasBalance {
		amount, _ := strconv.ParseInt(carried, 10, 64)
		balance = &amount
	}
	if before <= 0 || statementCursor(before, balance) != cursor {
		return 0, nil, fault.InvalidField("cursor", "must be the next_cursor of an earlier page")
	}
	return before, balance, nil
}
