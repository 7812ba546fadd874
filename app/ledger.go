package app

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// AllCurrencies asks a [StatementQuery] for every currency.
const AllCurrencies = "all"

// StatementQuery asks for a page of a player's ledger.
type StatementQuery struct {
	// Currency is gold if empty.
	Currency string
	// Cursor is empty, or the NextCursor of the page before.
	Cursor string
	// Limit is 0 for the default.
	Limit int
}

// Statement is a page of a player's ledger, newest first.
type Statement struct {
	Items []StatementLine `json:"items"`
	// NextCursor is nil at the end.
	NextCursor *string `json:"next_cursor"`
}

// StatementLine is a ledger entry, with the balance that it left.
type StatementLine struct {
	Transaction
	Currency string `json:"currency"`
	// BalanceAfter is nil only behind a cursor of the first release.
	BalanceAfter *int64 `json:"balance_after,omitempty"`
}

// Statement is [Service.Transactions] for any currency, with a running balance.
func (s *Service) Statement(ctx context.Context, userID int64, query StatementQuery) (Statement, error) {
	currency := cmp.Or(query.Currency, domain.Gold)
	if !domain.IsID(currency) {
		return Statement{}, unknownCurrency(currency)
	}
	limit, err := paging.Limit(query.Limit)
	if err != nil {
		return Statement{}, err
	}
	cursor, err := parseLedgerCursor(query.Cursor, currency)
	if err != nil {
		return Statement{}, err
	}
	var postings []ports.StoredPosting
	read := func() (err error) {
		// One posting more tells whether there is a next page.
		postings, err = s.readPostings(ctx, userID, currency, cursor, limit+1)
		return err
	}
	if query.Cursor != "" {
		err = read()
		return cursor.statement(postings, limit), err
	}
	loaded, err := s.loadAround(ctx, userID, read)
	if err != nil {
		return Statement{}, err
	}
	// A currency that has left the catalog still has its ledger.
	if len(postings) == 0 && currency != AllCurrencies && !loaded.catalog.HasCurrency(currency) {
		return Statement{}, cmp.Or(s.requireReadable(loaded.catalog), unknownCurrency(currency))
	}
	cursor.gold = loaded.Player.Wallet.Balance()
	return cursor.statement(postings, limit), nil
}

func unknownCurrency(currency string) error {
	return fault.InvalidField("currency", "is %.70q, which is neither all nor a currency of the catalog", currency)
}

func (s *Service) readPostings(
	ctx context.Context, userID int64, currency string, cursor ledgerCursor, limit int,
) ([]ports.StoredPosting, error) {
	if cursor.onlyID {
		entries, err := s.store.Transactions(ctx, userID, ports.Page{Before: cursor.before.ID, Limit: limit})
		return paging.Map(entries, postingOf), err
	}
	if currency == AllCurrencies {
		currency = ""
	}
	return s.store.Postings(ctx, userID, ports.LedgerPage{Currency: currency, Before: cursor.before, Limit: limit})
}

// ledgerCursor is where a page starts. Postings of gold do not store the balance
// that they leave, so the cursor carries it, and a deep page costs no more than the first.
type ledgerCursor struct {
	before ports.LedgerPlace
	gold   int64
	// onlyID marks a cursor of the first release, which has neither a version nor gold.
	onlyID bool
}

func (c ledgerCursor) String() string {
	if c.onlyID {
		return strconv.FormatInt(c.before.ID, 10)
	}
	return fmt.Sprintf("%d_%d_%d", c.before.Version, c.before.ID, c.gold)
}

func parseLedgerCursor(text, currency string) (ledgerCursor, error) {
	if text == "" {
		return ledgerCursor{}, nil
	}
	var numbers []int64
	for part := range strings.SplitSeq(text, "_") {
		number, _ := strconv.ParseInt(part, 10, 64) // A bad part fails the comparison below.
		numbers = append(numbers, number)
	}
	cursor := ledgerCursor{before: ports.LedgerPlace{ID: numbers[0]}, onlyID: true}
	if len(numbers) == 3 {
		cursor = ledgerCursor{before: ports.LedgerPlace{Version: numbers[0], ID: numbers[1]}, gold: numbers[2]}
	}
	if cursor.String() != text || cursor.before.ID <= 0 || (cursor.onlyID && currency != domain.Gold) {
		return ledgerCursor{}, fault.InvalidField("cursor", "must be the next_cursor of an earlier page")
	}
	return cursor, nil
}

// statement takes the postings from the cursor on, of which there is one past limit if more follow.
func (c ledgerCursor) statement(postings []ports.StoredPosting, limit int) Statement {
	statement := Statement{Items: []StatementLine{}}
	for _, stored := range postings[:min(len(postings), limit)] {
		line := lineOf(stored)
		if line.Currency == domain.Gold && !c.onlyID {
			line.BalanceAfter = new(c.gold)
			c.gold -= stored.Posting.Amount
		}
		statement.Items = append(statement.Items, line)
		c.before = stored.Place
	}
	if len(postings) > limit {
		statement.NextCursor = new(c.String())
	}
	return statement
}

func lineOf(stored ports.StoredPosting) StatementLine {
	posting := stored.Posting
	entry := domain.Entry{Amount: posting.Amount, Reason: posting.Reason}
	line := StatementLine{
		Transaction: transactionOf(ports.Transaction{ID: stored.Place.ID, Entry: entry, OpenID: stored.OpenID, CreatedAt: stored.CreatedAt}),
		Currency:    posting.Currency,
	}
	if posting.Currency != domain.Gold {
		line.BalanceAfter = &posting.Balance
	}
	return line
}
