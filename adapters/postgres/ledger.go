package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// ledgerLine is a row of currency_transactions. One of wallet_transactions is read as if it were.
type ledgerLine struct {
	bun.BaseModel `bun:"table:currency_transactions"`

	ID, PlayerVersion, Amount, BalanceAfter int64
	Currency, Type, ReferenceID             string
	Reason                                  domain.Reason
	CreatedAt                               time.Time
}

const newestPostingFirst = "player_version DESC, id DESC"

func (l ledgerLine) posting() ports.StoredPosting {
	posting := domain.Posting{Currency: l.Currency, Amount: l.Amount, Reason: l.Reason, Balance: l.BalanceAfter}
	if l.Type == "DEBIT" {
		posting.Amount = -l.Amount
	}
	place := ports.LedgerPlace{Version: l.PlayerVersion, ID: l.ID}
	return ports.StoredPosting{Place: place, Posting: posting, OpenID: l.ReferenceID, CreatedAt: l.CreatedAt.UTC()}
}

func (l ledgerLine) transaction() ports.Transaction {
	stored := l.posting()
	entry := domain.Entry{Amount: stored.Posting.Amount, Reason: l.Reason}
	return ports.Transaction{ID: l.ID, Entry: entry, OpenID: stored.OpenID, CreatedAt: stored.CreatedAt}
}

// selectGold has the columns of [ledgerLine] in its order, so that both ledgers can be one union.
func (c *chestStore) selectGold() *bun.SelectQuery {
	return c.bun.NewSelect().Table("wallet_transactions").
		Column("id", "player_version", "amount").
		ColumnExpr("0 AS balance_after, ? AS currency", domain.Gold).
		Column("type", "reference_id", "reason", "created_at")
}

// Postings implements [ports.OperationStore].
func (c *chestStore) Postings(ctx context.Context, userID int64, page ports.LedgerPage) ([]ports.StoredPosting, error) {
	inPage := func(query *bun.SelectQuery) *bun.SelectQuery {
		if page.Before != (ports.LedgerPlace{}) {
			query = query.Where("(player_version, id) < (?, ?)", page.Before.Version, page.Before.ID)
		}
		return query.Where("user_id = ?", userID).OrderExpr(newestPostingFirst).Limit(int64(page.Limit))
	}
	gold := inPage(c.selectGold())
	others := inPage(c.bun.NewSelect().Model((*ledgerLine)(nil)))

	var query *bun.SelectQuery
	switch page.Currency {
	case domain.Gold:
		query = gold
	case "":
		query = c.bun.NewSelect().ColumnExpr("*").TableExpr("(?) AS lines", gold.UnionAll(others)).
			OrderExpr(newestPostingFirst).Limit(int64(page.Limit))
	default:
		query = others.Where("currency = ?", page.Currency)
	}
	return selectAll(ctx, c.DB, ledgerLine.posting, query)
}

// Transactions implements [ports.HistoryStore].
func (c *chestStore) Transactions(ctx context.Context, userID int64, page ports.Page) ([]ports.Transaction, error) {
	query := c.selectGold().Where("user_id = ?", userID).Where("id < ?", before(page)).OrderExpr(newestPostingFirst).Limit(int64(page.Limit))
	if page.Before != 0 {
		query = query.Where("player_version <= (?)", bun.SafeQuery(lastVersionBelowID, userID, page.Before))
	}
	return selectAll(ctx, c.DB, ledgerLine.transaction, query)
}

// lastVersionBelowID finds where a page starts whose cursor is only an id, since the ledger has no
// index by id. A player's ids rise with their versions, so halving the versions takes a few lookups.
const lastVersionBelowID = `
	WITH RECURSIVE search (low, high) AS (
		SELECT 0::bigint, max(player_version) + 1 FROM wallet_transactions WHERE user_id = ?0
		UNION ALL
		SELECT CASE WHEN is_below THEN middle ELSE low END, CASE WHEN is_below THEN high ELSE middle END
		FROM search, LATERAL (SELECT (low + high) / 2 AS middle) half, LATERAL (
			SELECT id < ?1 AS is_below FROM wallet_transactions
			WHERE user_id = ?0 AND player_version >= middle ORDER BY player_version, id LIMIT 1) probe
		WHERE high - low > 1
	)
	SELECT max(low) FROM search`
