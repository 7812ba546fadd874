package postgres

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// auditStatement is one statement, so that it sees one instant while play goes on. On Citus, each
// comparison runs whole on the player's worker, as long as it groups and joins by user_id and no part of a UNION joins two tables.
// Items have no index by user, so they are found through their opens. Gold is the currency "".
const auditStatement = `
	WITH items AS NOT MATERIALIZED (
		SELECT i.* FROM (SELECT id, user_id FROM chest_opens WHERE ?0) o
		JOIN chest_open_items i ON i.chest_open_id = o.id AND i.user_id = o.user_id
	), postings AS NOT MATERIALIZED (
		SELECT user_id, ''::text COLLATE "C" AS currency, type, amount, reason, reference_id FROM wallet_transactions WHERE ?0
		UNION ALL SELECT user_id, currency, type, amount, reason, reference_id FROM currency_transactions WHERE ?0
	), balances AS (
		SELECT user_id, currency, sum(found) AS found, sum(expected) AS expected FROM (
			SELECT user_id, currency, balance AS found, 0 AS expected FROM wallet_balances WHERE ?0
			UNION ALL SELECT user_id, ''::text, balance, 0 FROM wallets WHERE ?0
			UNION ALL SELECT user_id, currency, 0, CASE type WHEN 'DEBIT' THEN -amount ELSE amount END FROM postings
		) side GROUP BY user_id, currency HAVING sum(found) <> sum(expected)
	), counts AS (
		SELECT user_id, card_id, sum(copies) AS copies, sum(moved) AS moved FROM (
			SELECT user_id, card_id, copies, 0 AS moved FROM user_cards WHERE ?0
			UNION ALL SELECT user_id, card_id, 0, delta FROM card_moves WHERE ?0
		) side GROUP BY user_id, card_id
	), cards AS MATERIALIZED (
		SELECT user_id, card_id, coalesce(copies, 0) AS found, coalesce(moved, 0) + coalesce(drawn, 0) AS expected
		FROM counts FULL JOIN (SELECT user_id, card_id, count(*) AS drawn FROM items WHERE card_id IS NOT NULL GROUP BY 1, 2) draws
			USING (user_id, card_id)
		WHERE coalesce(copies, 0) <> coalesce(moved, 0) + coalesce(drawn, 0)
	), charges AS (
		SELECT user_id, id, currency, sum(debited) AS debited, sum(cost) AS cost, sum(credited) AS credited, sum(paid) AS paid FROM (
			SELECT user_id, id, ''::text COLLATE "C" AS currency, 0 AS debited, spent_gold AS cost, 0 AS credited, 0 AS paid
				FROM chest_opens WHERE ?0
			UNION ALL SELECT user_id, id, key, 0, value::bigint, 0, 0
				FROM chest_opens, jsonb_each(other_spent) WHERE ?0 AND other_spent IS NOT NULL
			UNION ALL SELECT user_id, id, key, 0, 0, 0, value::bigint
				FROM chest_opens, jsonb_each(other_credited) WHERE ?0 AND other_credited IS NOT NULL
			UNION ALL SELECT user_id, reference_id, currency,
					CASE type WHEN 'DEBIT' THEN amount ELSE 0 END, 0, CASE type WHEN 'CREDIT' THEN amount ELSE 0 END, 0
				FROM postings WHERE reference_id IS NOT NULL AND NOT (currency = '' AND reason = ?6) AND reason <> ?7
		) side GROUP BY user_id, id, currency
	), opens AS MATERIALIZED (
		SELECT c.user_id, c.id::text, currency, debited, cost, credited, paid + coalesce(gold, 0) AS paid
		FROM charges c LEFT JOIN (
			SELECT user_id, chest_open_id, sum(converted_gold) AS gold FROM items WHERE converted_gold > 0 GROUP BY 1, 2
		) conversions ON conversions.user_id = c.user_id AND chest_open_id = c.id AND currency = ''
		WHERE debited <> cost OR credited <> paid + coalesce(gold, 0)
	)
	SELECT kind, user_id, subject, currency, found::bigint, expected::bigint FROM (
		(SELECT ?2::text AS kind, user_id, ''::text AS subject, currency, found, expected FROM balances ORDER BY 2, 4 LIMIT ?1)
		UNION ALL (SELECT ?3::text, user_id, card_id, ''::text, found, expected FROM cards ORDER BY 2, 3 LIMIT ?1)
		UNION ALL (SELECT ?4::text, user_id, id, currency, debited, cost FROM opens WHERE debited <> cost ORDER BY 2, 3, 4 LIMIT ?1)
		UNION ALL (SELECT ?5::text, user_id, id, currency, credited, paid FROM opens WHERE credited <> paid ORDER BY 2, 3, 4 LIMIT ?1)
	) problems ORDER BY user_id, kind, subject, currency`

// Discrepancies implements [ports.HistoryStore].
func (c *chestStore) Discrepancies(ctx context.Context, users ports.UserRange, limit int) ([]ports.Discrepancy, error) {
	found, err := c.audit(ctx, auditStatement, users, limit,
		ports.BalanceMismatch, ports.CardMismatch, ports.ChargeMismatch, ports.RefundMismatch, domain.ChestBonus, domain.DebtRepayment)
	if err != nil {
		return nil, err
	}
	ofStandings, err := c.audit(ctx, standingAuditStatement, users, limit, ports.PaidMismatch, ports.DebtMismatch)
	if err != nil {
		return nil, err
	}
	ofPurchases, err := c.auditPurchases(ctx, users, limit)
	found = slices.Concat(found, ofStandings, ofPurchases)
	slices.SortStableFunc(found, func(a, b ports.Discrepancy) int {
		return cmp.Or(cmp.Compare(a.UserID, b.UserID), cmp.Compare(a.Kind, b.Kind))
	})
	return found, err
}

// audit runs a statement whose ?0 is the condition on user_id.
func (db *DB) audit(ctx context.Context, statement string, users ports.UserRange, args ...any) (found []ports.Discrepancy, _ error) {
	inRange := bun.SafeQuery("user_id BETWEEN ? AND ?", users.From, cmp.Or(users.To, math.MaxInt64))
	if users.From == users.To && users.To != 0 {
		// Citus can tell the one worker to ask only from this form.
		inRange = bun.SafeQuery("user_id = ?", users.From)
	}
	err := db.queryInBulk(ctx, func(ctx context.Context, q bun.IDB) error {
		return q.NewRaw(statement, append([]any{inRange}, args...)...).Scan(ctx, &found)
	})
	return found, err
}
