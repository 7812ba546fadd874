package postgres

import (
	"context"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// standingAuditStatement holds each player's paid parts and debts to their ledger.
const standingAuditStatement = `
	WITH standings AS NOT MATERIALIZED (
		SELECT user_id, standing::jsonb FROM wallets WHERE ?0 AND standing IS NOT NULL
	), sides AS (
		SELECT user_id, ?2::text AS kind, key COLLATE "C" AS currency, value::bigint AS found, 0 AS expected
			FROM standings, jsonb_each(standing -> 'paid')
		UNION ALL SELECT user_id, ?2::text, currency, 0, paid FROM paid_ledger WHERE ?0
		UNION ALL SELECT user_id, ?3::text, owed.key, owed.value::bigint, 0
			FROM standings, jsonb_array_elements(standing -> 'refunds') refund, jsonb_each(refund -> 'owed') owed
		UNION ALL SELECT user_id, ?3::text, currency, 0, debt FROM paid_ledger WHERE ?0
	), problems AS MATERIALIZED (
		SELECT user_id, kind, currency, sum(found)::bigint AS found, sum(expected)::bigint AS expected
		FROM sides GROUP BY user_id, kind, currency HAVING sum(found) <> sum(expected)
	)
	SELECT kind, user_id, nullif(currency, 'gold') AS currency, found, expected
	FROM (SELECT *, row_number() OVER (PARTITION BY kind ORDER BY user_id, currency) AS place FROM problems) placed
	WHERE place <= ?1 ORDER BY kind, place`

// purchaseAuditStatement holds the postings of purchases to the purchases.
const purchaseAuditStatement = `
	WITH posted AS MATERIALIZED (
		SELECT user_id, currency, sum(amount) AS amount FROM (
			SELECT user_id, 'gold'::text COLLATE "C" AS currency, amount FROM wallet_transactions WHERE ?0 AND reason = ?3
			UNION ALL SELECT user_id, currency, amount FROM currency_transactions WHERE ?0 AND reason = ?3
		) postings GROUP BY user_id, currency
	), bought AS MATERIALIZED (
		SELECT user_id, key COLLATE "C" AS currency, sum(value::bigint) AS amount
		FROM purchases, jsonb_each(bought) WHERE ?0 GROUP BY 1, 2
	)
	SELECT ?2::text AS kind, user_id, nullif(currency, 'gold') AS currency, sum(found)::bigint AS found, sum(expected)::bigint AS expected
	FROM (SELECT user_id, currency, amount AS found, 0 AS expected FROM posted UNION ALL SELECT user_id, currency, 0, amount FROM bought) side
	GROUP BY user_id, side.currency HAVING sum(found) <> sum(expected) ORDER BY user_id, side.currency LIMIT ?1`

// auditPurchases looks twice on Citus. The purchases are on the coordinator there and the postings on the
// workers, which it reads at different instants, so any player who has just bought something is a suspect.
func (c *chestStore) auditPurchases(ctx context.Context, users ports.UserRange, limit int) (found []ports.Discrepancy, _ error) {
	if !c.perPlayer.Load() {
		return c.findPurchaseMismatches(ctx, users, limit)
	}
	suspects, err := c.findPurchaseMismatches(ctx, users, nil)
	if err != nil {
		return nil, err
	}
	for i, suspect := range suspects {
		if len(found) >= limit {
			break
		}
		if i > 0 && suspect.UserID == suspects[i-1].UserID {
			continue
		}
		confirmed, err := c.auditPurchasesAtRest(ctx, suspect.UserID, limit-len(found))
		if err != nil {
			return nil, err
		}
		found = append(found, confirmed...)
	}
	return found, nil
}

// auditPurchasesAtRest holds the player's wallet, which every purchase of theirs writes.
func (c *chestStore) auditPurchasesAtRest(ctx context.Context, userID int64, limit int) (found []ports.Discrepancy, _ error) {
	err := c.Do(ctx, func(ctx context.Context) error {
		err := c.exec(ctx, "SELECT FROM wallets WHERE user_id = ? FOR SHARE", userID)
		if err != nil {
			return err
		}
		found, err = c.findPurchaseMismatches(ctx, ports.UserRange{From: userID, To: userID}, limit)
		return err
	})
	return found, err
}

// findPurchaseMismatches takes nil for no limit.
func (c *chestStore) findPurchaseMismatches(ctx context.Context, users ports.UserRange, limit any) ([]ports.Discrepancy, error) {
	return c.audit(ctx, purchaseAuditStatement, users, limit, ports.PurchaseMismatch, domain.StorePurchase)
}
