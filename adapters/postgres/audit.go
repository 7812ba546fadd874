package postgres

import (
	"cmp"
	"context"
	"math"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/ports"
)

// auditStatement is one statement, so that it sees one instant while play goes on.
// Items have no index by user, so they are found through their opens.
const auditStatement = `
	WITH items AS NOT MATERIALIZED (
		SELECT * FROM chest_open_items WHERE chest_open_id IN (SELECT id FROM chest_opens WHERE ?0)
	), balances AS (
		SELECT user_id, sum(found) AS found, sum(expected) AS expected FROM (
			SELECT user_id, balance AS found, 0 AS expected FROM wallets WHERE ?0
			UNION ALL SELECT user_id, 0, CASE type WHEN 'DEBIT' THEN -amount ELSE amount END FROM wallet_transactions WHERE ?0
		) side GROUP BY user_id HAVING sum(found) <> sum(expected)
	), cards AS (
		SELECT user_id, card_id, sum(found) AS found, sum(expected) AS expected FROM (
			SELECT user_id, card_id, 1 AS found, 0 AS expected FROM user_cards WHERE ?0
			UNION ALL SELECT user_id, card_id, 0, 1 FROM items WHERE card_id IS NOT NULL
		) side GROUP BY user_id, card_id HAVING sum(found) <> sum(expected)
	), opens AS (
		SELECT user_id, id, sum(debited) AS debited, sum(cost) AS cost, sum(credited) AS credited, sum(converted) AS converted FROM (
			SELECT user_id, id, 0 AS debited, spent_gold AS cost, 0 AS credited, 0 AS converted FROM chest_opens WHERE ?0
			UNION ALL SELECT user_id, chest_open_id, 0, 0, 0, converted_gold FROM items WHERE converted_gold > 0
			UNION ALL SELECT user_id, reference_id, CASE type WHEN 'DEBIT' THEN amount ELSE 0 END, 0,
				CASE type WHEN 'CREDIT' THEN amount ELSE 0 END, 0 FROM wallet_transactions WHERE ?0 AND reference_id IS NOT NULL
		) side GROUP BY user_id, id HAVING sum(debited) <> sum(cost) OR sum(credited) <> sum(converted)
	)
	SELECT * FROM (
		(SELECT ?2 AS kind, user_id, '' AS subject, found::bigint, expected::bigint FROM balances ORDER BY 2 LIMIT ?1)
		UNION ALL (SELECT ?3, user_id, card_id, found, expected FROM cards ORDER BY 2, 3 LIMIT ?1)
		UNION ALL (SELECT ?4, user_id, id::text, debited::bigint, cost::bigint FROM opens WHERE debited <> cost ORDER BY 2, 3 LIMIT ?1)
		UNION ALL (SELECT ?5, user_id, id::text, credited::bigint, converted::bigint FROM opens WHERE credited <> converted ORDER BY 2, 3 LIMIT ?1)
	) problems ORDER BY user_id, kind, subject`

// Discrepancies implements [ports.HistoryStore].
func (c *chestStore) Discrepancies(ctx context.Context, users ports.UserRange, limit int) ([]ports.Discrepancy, error) {
	return c.audit(ctx, auditStatement, users, limit, ports.BalanceMismatch, ports.CardMismatch, ports.ChargeMismatch, ports.RefundMismatch)
}

// audit runs a statement whose ?0 is the condition on user_id. It may take
// minutes, so a ping first keeps a database that is down a quick refusal.
func (db *DB) audit(ctx context.Context, statement string, users ports.UserRange, args ...any) (found []ports.Discrepancy, _ error) {
	if err := db.Ping(ctx); err != nil {
		return nil, err
	}
	inRange := bun.SafeQuery("user_id BETWEEN ? AND ?", users.From, cmp.Or(users.To, math.MaxInt64))
	err := db.queryFor(ctx, bulkTimeout, func(ctx context.Context, q bun.IDB) error {
		return q.NewRaw(statement, append([]any{inRange}, args...)...).Scan(ctx, &found)
	})
	return found, err
}
