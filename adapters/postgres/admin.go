package postgres

import (
	"context"

	"github.com/baule-game/baule/ports"
)

// RecordChange implements [ports.AdminLog].
func (a *accountStore) RecordChange(ctx context.Context, change ports.AdminChange, receipt *ports.Receipt) error {
	if receipt == nil {
		receipt = &ports.Receipt{}
	}
	err := a.exec(ctx, `
		INSERT INTO admin_changes (action, user_id, detail, note, created_at, idempotency_key, request_hash, response_body, actor, actor_id)
		VALUES (?, nullif(?, 0), ?, ?, ?, nullif(?, ''), nullif(?, ''), nullif(?, ''), nullif(?, ''), nullif(?, 0))`,
		change.Action, change.UserID, change.Detail, change.Note, change.CreatedAt, receipt.Key, receipt.RequestHash, string(receipt.Body),
		change.Actor, change.ActorID)
	if isDuplicate(err) {
		return ports.ErrStale
	}
	return err
}

// AdminReceipt implements [ports.AdminLog].
func (a *accountStore) AdminReceipt(ctx context.Context, key string) (*ports.Receipt, error) {
	var row struct{ RequestHash, ResponseBody string }
	if err := a.scan(ctx, &row, "SELECT request_hash, response_body FROM admin_changes WHERE idempotency_key = ?", key); err != nil {
		return nil, orNotFound(err, nil)
	}
	return &ports.Receipt{Key: key, RequestHash: row.RequestHash, Body: []byte(row.ResponseBody)}, nil
}

// AdminChanges implements [ports.AdminLog].
func (a *accountStore) AdminChanges(ctx context.Context, userID int64, page ports.Page) ([]ports.AdminChange, error) {
	return list(ctx, a.DB, func(change ports.AdminChange) ports.AdminChange {
		change.CreatedAt = change.CreatedAt.UTC()
		return change
	}, `SELECT id, action, user_id, detail, note, created_at, actor, actor_id FROM admin_changes
		WHERE (?0 = 0 OR user_id = ?0) AND id < ?1 ORDER BY id DESC LIMIT ?2`, userID, before(page), page.Limit)
}

// EraseNotes implements [ports.AdminLog].
func (a *accountStore) EraseNotes(ctx context.Context, userID int64) error {
	return a.exec(ctx, "UPDATE admin_changes SET note = '' WHERE user_id = ?", userID)
}
