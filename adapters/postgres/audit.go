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

// auditStatement is one statement, so that it sees one instant while play goes on.
// Items have no index by user, so they are found through their opens. Gold is the currency "".
const auditStatement = `
	WITH items AS NOT MATERIALIZED (
		SELECT * FROM chest_open_items WHERE (chest_open_id, user_id) IN (SELECT id, user_id FROM chest_opens WHERE ?0)
	), postings AS NOT MATERIALIZED (
		SELECT user_id, '' COLLATE "C" AS currency, type, amount, reason, reference_id FROM wallet_transactions WHERE ?0
		UNION ALL SELECT user_id, currency, type, amount, reason, reference_id FROM currency_transactions WHERE ?0
	), balances AS (
		SELECT user_id, currency, sum(found) AS found, sum(expected) AS expected FROM (
			SELECT user_id, currency, balance AS found, 0 AS expected FROM wallet_balances WHERE ?0
			UNION ALL SELECT user_id, '', balance, 0 FROM wallets WHERE ?0
			UNION ALL SELECT user_id, currency, 0, CASE type WHEN 'DEBIT' THEN -amount ELSE amount END FROM postings
		) side GROUP BY user_id, currency HAVING sum(found) <> sum(expected)
	), cards AS (
		SELECT user_id, card_id, sum(found) AS found, sum(expected) AS expected FROM (
			SELECT user_id, card_id, copies AS found, 0 AS expected FROM user_cards WHERE ?0
			UNION ALL SELECT user_id, card_id, 0, 1 FROM items WHERE card_id IS NOT NULL
			UNION ALL SELECT user_id, card_id, 0, delta FROM card_moves WHERE ?0
		) side GROUP BY user_id, card_id HAVING sum(found) <> sum(expected)
	), opens AS (
		SELECT user_id, id::text, currency,
			sum(debited) AS debited, sum(cost) AS cost, sum(credited) AS credited, sum(paid) AS paid FROM (
			SELECT user_id, id, '' COLLATE "C" AS currency, 0 AS debited, spent_gold AS cost, 0 AS credited, 0 AS paid
				FROM chest_opens WHERE ?0
			UNION ALL SELECT user_id, chest_open_id, '', 0, 0, 0, converted_gold FROM items WHERE converted_gold > 0
			UNION ALL SELECT user_id, id, key, 0, value::bigint, 0, 0
				FROM chest_opens, jsonb_each(other_spent) WHERE ?0 AND other_spent IS NOT NULL
			UNION ALL SELECT user_id, id, key, 0, 0, 0, value::bigint
				FROM chest_opens, jsonb_each(other_credited) WHERE ?0 AND other_credited IS NOT NULL
			UNION ALL SELECT user_id, reference_id, currency,
					CASE type WHEN 'DEBIT' THEN amount ELSE 0 END, 0, CASE type WHEN 'CREDIT' THEN amount ELSE 0 END, 0
				FROM postings WHERE reference_id IS NOT NULL AND NOT (currency = '' AND reason = ?6) AND reason <> ?7
		) side GROUP BY user_id, side.id, currency HAVING sum(debited) <> sum(cost) OR sum(credited) <> sum(paid)
	)
	SELECT kind, user_id, subject, currency, found::bigint, expected::bigint FROM (
		(SELECT ?2 AS kind, user_id, '' AS subject, currency, found, expected FROM balances ORDER BY 2, 4 LIMIT ?1)
		UNION ALL (SELECT ?3, user_id, card_id, '', found, expected FROM cards ORDER BY 2, 3 LIMIT ?1)
		UNION ALL (SELECT ?4, user_id, id, currency, debited, cost FROM opens WHERE debited <> cost ORDER BY 2, 3, 4 LIMIT ?1)
		UNION ALL (SELECT ?5, user_id, id, currency, credited, paid FROM opens WHERE credited <> paid ORDER BY 2, 3, 4 LIMIT ?1)
	) problems ORDER BY user_id, kind, subject, currency`

// moneyAuditStatement holds each player's standing to its ledger, and their purchases to their postings.
const moneyAuditStatement = `
	WITH standings AS (
		SELECT user_id, standing::jsonb FROM wallets WHERE ?0 AND standing IS NOT NULL
	), sides (kind, user_id, currency, found, expected) AS (
		SELECT ?2, user_id, key COLLATE "C", value::bigint, 0 FROM standings, jsonb_each(standing -> 'paid')
		UNION ALL SELECT ?2, user_id, currency, 0, paid FROM paid_ledger WHERE ?0
		UNION ALL SELECT ?3, user_id, owed.key, owed.value::bigint, 0
			FROM standings, jsonb_array_elements(standing -> 'refunds') refund, jsonb_each(refund -> 'owed') owed
		UNION ALL SELECT ?3, user_id, currency, 0, debt FROM paid_ledger WHERE ?0
		UNION ALL SELECT ?4, user_id, 'gold', amount, 0 FROM wallet_transactions WHERE ?0 AND reason = ?5
		UNION ALL SELECT ?4, user_id, currency, amount, 0 FROM currency_transactions WHERE ?0 AND reason = ?5
		UNION ALL SELECT ?4, user_id, key, 0, value::bigint FROM purchases, jsonb_each(bought) WHERE ?0
	), problems AS (
		SELECT kind, user_id, currency, sum(found)::bigint AS found, sum(expected)::bigint AS expected,
			row_number() OVER (PARTITION BY kind ORDER BY user_id, currency) AS place
		FROM sides GROUP BY kind, user_id, currency HAVING sum(found) <> sum(expected)
	)
	SELECT kind, user_id, nullif(currency, 'gold') AS currency, found, expected FROM problems WHERE place <= ?1`

// Discrepancies implements [ports.HistoryStore].
func (c *chestStore) Discrepancies(ctx context.Context, users ports.UserRange, limit int) ([]ports.Discrepancy, error) {
	found, err := c.audit(ctx, auditStatement, users, limit,
		ports.BalanceMismatch, ports.CardMismatch, ports.ChargeMismatch, ports.RefundMismatch, domain.ChestBonus, domain.DebtRepayment)
	if err != nil {
		return nil, err
	}
	ofMoney, err := c.audit(ctx, moneyAuditStatement, users, limit,
		ports.PaidMismatch, ports.DebtMismatch, ports.PurchaseMismatch, domain.StorePurchase)
	found = append(found, ofMoney...)
	slices.SortStableFunc(found, func(a, b ports.Discrepancy) int {
		return cmp.Or(cmp.Compare(a.UserID, b.UserID), cmp.Compare(a.Kind, b.Kind))
	})
	return found, err
}

// audit runs a statement whose ?0 is the condition on user_id.
func (db *DB) audit(ctx context.Context, statement string, users ports.UserRange, args ...any) (found []ports.Discrepancy, _ error) {
	inRange := bun.SafeQuery("user_id BETWEEN ? AND ?", users.From, cmp.Or(users.To, math.MaxInt64))
	err := db.queryInBulk(ctx, func(ctx context.Context, q bun.IDB) error {
		return q.NewRaw(statement, append([]any{inRange}, args...)...).Scan(ctx, &found)
	})
	return found, err
}
