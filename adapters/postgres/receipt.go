package postgres

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Receipt implements [ports.ReceiptStore].
func (c *chestStore) Receipt(ctx context.Context, userID int64, key string) (*ports.Receipt, error) {
	var row struct{ RequestHash, ResponseBody string }
	err := c.scan(ctx, &row, `SELECT request_hash, response_body FROM idempotency_keys
		WHERE user_id = ? AND key = ? AND endpoint = ?`, userID, key, openEndpoint)
	if err != nil {
		return nil, orNotFound(err, nil)
	}
	return &ports.Receipt{Key: key, RequestHash: row.RequestHash, Body: []byte(row.ResponseBody)}, nil
}

// Receipts implements [ports.ReceiptStore].
func (c *chestStore) Receipts(ctx context.Context, userID int64, after string, limit int) ([]ports.Receipt, error) {
	type row struct{ Key, RequestHash, ResponseBody string }
	return list(ctx, c.DB, func(r row) ports.Receipt {
		return ports.Receipt{Key: r.Key, RequestHash: r.RequestHash, Body: []byte(r.ResponseBody)}
	}, `SELECT key, request_hash, response_body FROM idempotency_keys
		WHERE user_id = ? AND key > ? AND endpoint = ? AND NOT is_open ORDER BY key LIMIT ?`, userID, after, openEndpoint, limit)
}

// SaveReceipt implements [ports.ReceiptStore]. The row goes under the endpoint of
// opens, since that is what makes a player's keys one namespace.
func (c *chestStore) SaveReceipt(ctx context.Context, userID int64, receipt ports.Receipt, at time.Time) error {
	c.recent.forget(userID)
	return c.Do(ctx, func(ctx context.Context) error {
		var suspended bool
		err := c.scan(ctx, &suspended, "UPDATE wallets SET version = version + 1 WHERE user_id = ? RETURNING suspended", userID)
		if err != nil {
			return orNotFound(err, account.ErrUserNotFound)
		}
		// A statement of its own sees a deletion that the update had to wait for.
		var saved bool
		err = c.scan(ctx, &saved, `
			INSERT INTO idempotency_keys (user_id, key, endpoint, request_hash, response_body, created_at, is_open)
			SELECT ?0, ?1, ?2, ?3, ?4, ?5, false WHERE NOT ?6 OR EXISTS (SELECT FROM roll_seeds WHERE user_id = ?0)
			RETURNING true`, userID, receipt.Key, openEndpoint, receipt.RequestHash, string(receipt.Body), at, suspended)
		if isDuplicate(err) {
			return ports.ErrStale
		}
		return orNotFound(err, account.ErrUserNotFound)
	})
}
