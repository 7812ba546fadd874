package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// Collection implements [ports.HistoryStore].
func (c *Chests) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	return list(ctx, c.DB, func(card ports.OwnedCard) ports.OwnedCard {
		card.ObtainedAt = card.ObtainedAt.UTC()
		return card
	}, `SELECT o.card_id, c.name, c.rarity, o.obtained_at FROM user_cards o JOIN cards c ON c.id = o.card_id
		WHERE o.user_id = ? ORDER BY o.obtained_at, o.card_id`, userID)
}

// Transactions implements [ports.HistoryStore].
func (c *Chests) Transactions(ctx context.Context, userID int64, page ports.Page) ([]ports.Transaction, error) {
	type row struct {
		ID, Amount  int64
		Reason      domain.Reason
		ReferenceID string
		CreatedAt   time.Time
	}
	return list(ctx, c.DB, func(r row) ports.Transaction {
		return ports.Transaction{ID: r.ID, Entry: domain.Entry{Amount: r.Amount, Reason: r.Reason}, OpenID: r.ReferenceID, CreatedAt: r.CreatedAt.UTC()}
	}, `SELECT id, CASE type WHEN 'DEBIT' THEN -amount ELSE amount END AS amount, reason, reference_id, created_at
		FROM wallet_transactions WHERE user_id = ? AND id < ? ORDER BY id DESC LIMIT ?`, userID, before(page), page.Limit)
}

// Opens implements [ports.HistoryStore].
func (c *Chests) Opens(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredOpen, error) {
	type row struct {
		PlayerVersion     int64
		Key, ResponseBody string
	}
	return list(ctx, c.DB, func(r row) ports.StoredOpen {
		return ports.StoredOpen{Version: r.PlayerVersion, Key: r.Key, Answer: []byte(r.ResponseBody)}
	}, `SELECT o.player_version, k.key, k.response_body
		FROM (SELECT * FROM chest_opens WHERE user_id = ?0 AND player_version < ?1 ORDER BY player_version DESC LIMIT ?2) o,
		LATERAL (SELECT * FROM idempotency_keys WHERE user_id = ?0 AND key = o.idempotency_key AND endpoint = ?3 LIMIT 1) k
		ORDER BY o.player_version DESC`, userID, before(page), page.Limit, openEndpoint)
}

// RevealedSeeds implements [ports.HistoryStore].
func (c *Chests) RevealedSeeds(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredSeed, error) {
	type row struct {
		PlayerVersion, Opens int64
		RevealedAt           time.Time
		ServerSeed           []byte
		ClientSeed           string
	}
	return list(ctx, c.DB, func(r row) ports.StoredSeed {
		seed := domain.RevealedSeed{Server: domain.ServerSeed(r.ServerSeed), Client: r.ClientSeed, Opens: r.Opens}
		return ports.StoredSeed{Version: r.PlayerVersion, Seed: seed, RevealedAt: r.RevealedAt.UTC()}
	}, `SELECT player_version, opens, revealed_at, server_seed, client_seed FROM revealed_seeds
		WHERE user_id = ? AND player_version < ? ORDER BY player_version DESC LIMIT ?`, userID, before(page), page.Limit)
}

// OpenOwner implements [ports.HistoryStore].
func (c *Chests) OpenOwner(ctx context.Context, openID string) (userID int64, err error) {
	err = c.scan(ctx, &userID, "SELECT user_id FROM chest_opens WHERE id = ?", openID)
	return userID, orNotFound(err, nil)
}

// Totals implements [ports.HistoryStore].
func (c *Chests) Totals(ctx context.Context, from time.Time) (ports.Tallies, error) {
	var rows []struct {
		ports.TallyKey
		Amount int64
	}
	err := c.scan(ctx, &rows, `
		SELECT day, kind, catalog_version, chest_id, name, least(greatest(sum(amount), -9e18), 9e18)::bigint AS amount
		FROM economy_totals WHERE day >= ? GROUP BY day, kind, catalog_version, chest_id, name`, from.Format(time.DateOnly))
	totals := ports.Tallies{}
	for _, row := range rows {
		row.Day = row.Day.UTC()
		totals[row.TallyKey] = row.Amount
	}
	return totals, err
}

// auditStatement is one statement, so that it sees one instant while play goes on.
const auditStatement = `
	WITH balances AS (
		SELECT user_id, sum(found) AS found, sum(expected) AS expected FROM (
			SELECT user_id, balance AS found, 0 AS expected FROM wallets
			UNION ALL SELECT user_id, 0, CASE type WHEN 'DEBIT' THEN -amount ELSE amount END FROM wallet_transactions
		) side GROUP BY user_id HAVING sum(found) <> sum(expected)
	), cards AS (
		SELECT user_id, card_id, sum(found) AS found, sum(expected) AS expected FROM (
			SELECT user_id, card_id, 1 AS found, 0 AS expected FROM user_cards
			UNION ALL SELECT user_id, card_id, 0, 1 FROM chest_open_items WHERE card_id IS NOT NULL
		) side GROUP BY user_id, card_id HAVING sum(found) <> sum(expected)
	), opens AS (
		SELECT user_id, id, sum(debited) AS debited, sum(cost) AS cost, sum(credited) AS credited, sum(converted) AS converted FROM (
			SELECT user_id, id, 0 AS debited, spent_gold AS cost, 0 AS credited, 0 AS converted FROM chest_opens
			UNION ALL SELECT user_id, chest_open_id, 0, 0, 0, converted_gold FROM chest_open_items WHERE converted_gold > 0
			UNION ALL SELECT user_id, reference_id, CASE type WHEN 'DEBIT' THEN amount ELSE 0 END, 0,
				CASE type WHEN 'CREDIT' THEN amount ELSE 0 END, 0 FROM wallet_transactions WHERE reference_id IS NOT NULL
		) side GROUP BY user_id, id HAVING sum(debited) <> sum(cost) OR sum(credited) <> sum(converted)
	)
	SELECT * FROM (
		(SELECT ?1 AS kind, user_id, '' AS subject, found::bigint, expected::bigint FROM balances ORDER BY 2 LIMIT ?0)
		UNION ALL (SELECT ?2, user_id, card_id, found, expected FROM cards ORDER BY 2, 3 LIMIT ?0)
		UNION ALL (SELECT ?3, user_id, id::text, debited::bigint, cost::bigint FROM opens WHERE debited <> cost ORDER BY 2, 3 LIMIT ?0)
		UNION ALL (SELECT ?4, user_id, id::text, credited::bigint, converted::bigint FROM opens WHERE credited <> converted ORDER BY 2, 3 LIMIT ?0)
	) problems ORDER BY user_id, kind, subject`

// Discrepancies implements [ports.HistoryStore].
func (c *Chests) Discrepancies(ctx context.Context, limit int) (found []ports.Discrepancy, err error) {
	err = c.audit(ctx, &found, auditStatement, limit, ports.BalanceMismatch, ports.CardMismatch, ports.ChargeMismatch, ports.RefundMismatch)
	return found, err
}

// audit is scan for a statement that reads whole tables. It may take minutes,
// so a ping first keeps a database that is down a quick refusal.
func (db *DB) audit(ctx context.Context, dest any, statement string, args ...any) error {
	if err := db.Ping(ctx); err != nil {
		return err
	}
	return db.queryFor(ctx, bulkTimeout, func(ctx context.Context, q bun.IDB) error {
		return q.NewRaw(statement, args...).Scan(ctx, dest)
	})
}
