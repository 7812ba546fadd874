package postgres

import (
	"context"
	"sync/atomic"

	"github.com/uptrace/bun"
	"golang.org/x/sync/singleflight"

	"github.com/baule-game/baule/ports"
)

// openEndpoint is also spelled out in read_players and commit_operations.
const openEndpoint = "POST:/chests/{id}/open"

// chestStore implements [ports.ChestStore] and all of its optional ports.
type chestStore struct {
	*DB
	loads batcher[*load]
	// Large operations wait in a queue of their own, so that small ones never wait behind them.
	commits, largeCommits batcher[*ports.Operation]

	repacks   singleflight.Group
	repacking chan struct{}

	foldIsDue atomic.Bool
}

// NewChests returns the chest game in db. It has every optional port of a [ports.ChestStore].
func NewChests(db *DB) ports.ChestStore {
	c := &chestStore{DB: db, repacking: make(chan struct{}, repacksAtOnce)}
	c.loads = batcher[*load]{run: c.loadAll, maxWorkers: db.readWorkers()}
	c.commits = batcher[*ports.Operation]{run: c.commitAll, countRows: countRows, maxWorkers: db.writeWorkers()}
	c.largeCommits = batcher[*ports.Operation]{run: c.commitAll, countRows: countRows, maxWorkers: 1}
	return c
}

// CreatePlayer implements [ports.PlayerStore].
func (c *chestStore) CreatePlayer(ctx context.Context, change *ports.PlayerChange) error {
	operation, err := change.Operation()
	if err != nil {
		return err
	}
	return c.Commit(ctx, operation)
}

// SavePlayer implements [ports.PlayerStore].
func (c *chestStore) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	return ports.SaveAsOperation(ctx, c, change)
}

// SuspendPlayer implements [ports.PlayerStore].
func (c *chestStore) SuspendPlayer(ctx context.Context, userID int64, suspended bool) error {
	return c.exec(ctx, "UPDATE wallets SET suspended = ?, version = version + 1 WHERE user_id = ?", suspended, userID)
}

// ErasePlayer implements [ports.PlayerStore].
func (c *chestStore) ErasePlayer(ctx context.Context, userID int64) error {
	return c.Do(ctx, func(ctx context.Context) error {
		// This waits for mail that is being sent to the player. Only a later statement can see that mail.
		err := c.exec(ctx, "DELETE FROM roll_seeds WHERE user_id = ?", userID)
		if err != nil {
			return err
		}
		return c.queryFor(ctx, ports.StampWindow/2, func(ctx context.Context, q bun.IDB) error {
			_, err := q.ExecContext(ctx, eraseStatement, userID, openEndpoint)
			return err
		})
	})
}

const eraseStatement = `
	WITH receipts AS (DELETE FROM idempotency_keys WHERE user_id = ?0 AND endpoint = ?1),
		revealed AS (DELETE FROM revealed_seeds WHERE user_id = ?0),
		region AS (UPDATE wallets SET standing = standing::jsonb - 'region' WHERE user_id = ?0 AND standing IS NOT NULL),
		claims AS (DELETE FROM mail_claims WHERE user_id = ?0),
		inbox AS (DELETE FROM mail_recipients WHERE user_id = ?0 RETURNING mail_id),
		letters AS (UPDATE mail SET title = '', text = '' WHERE recipients = 1 AND id = ANY (ARRAY(TABLE inbox)))
	UPDATE chest_opens SET idempotency_key = NULL WHERE user_id = ?0`

// ExposeSeeds implements [ports.PlayerStore].
func (c *chestStore) ExposeSeeds(ctx context.Context) error {
	return c.exec(ctx, "UPDATE seed_era SET token = DEFAULT")
}
