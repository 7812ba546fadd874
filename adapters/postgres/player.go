package postgres

import (
	"context"
	"sync/atomic"

	"github.com/uptrace/bun"
	"golang.org/x/sync/singleflight"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// openEndpoint is also spelled out in the hot statements.
const openEndpoint = "POST:/chests/{id}/open"

// chestStore implements [ports.ChestStore] and all of its optional ports.
type chestStore struct {
	*DB
	loads batcher[*load]
	// Large operations wait in a queue of their own, so that small ones never wait behind them.
	commits, largeCommits batcher[*commit]
	recent                *recentPlayers

	repacks   singleflight.Group
	repacking chan struct{}

	foldIsDue atomic.Bool
}

// NewChests returns the chest game in db. It has every optional port of a [ports.ChestStore].
func NewChests(db *DB) ports.ChestStore {
	c := &chestStore{DB: db, recent: newRecentPlayers(), repacking: make(chan struct{}, repacksAtOnce)}
	c.loads = batcher[*load]{run: c.loadAll, maxWorkers: db.readWorkers()}
	c.commits = batcher[*commit]{run: c.commitAll, countRows: (*commit).countRows, maxWorkers: db.writeWorkers()}
	c.largeCommits = batcher[*commit]{run: c.commitAll, countRows: (*commit).countRows, maxWorkers: 1}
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

// createWallet looks for the account itself, since on Citus no foreign key can lead from a worker to it.
func (c *chestStore) createWallet(ctx context.Context, userID int64) error {
	var found int64
	err := c.scan(ctx, &found, "SELECT id FROM users WHERE id = ? FOR KEY SHARE", userID)
	if err != nil {
		return orNotFound(err, account.ErrUserNotFound)
	}
	return c.exec(ctx, "INSERT INTO wallets (user_id) VALUES (?) ON CONFLICT DO NOTHING", userID)
}

// SuspendPlayer implements [ports.PlayerStore].
func (c *chestStore) SuspendPlayer(ctx context.Context, userID int64, suspended bool) error {
	c.recent.forget(userID)
	return c.exec(ctx, "UPDATE wallets SET suspended = ?, version = version + 1 WHERE user_id = ?", suspended, userID)
}

// eraseStatements are not one, since Citus cannot change a table that is on every node and a player's own together.
var eraseStatements = []string{
	// This waits for mail that is being sent to the player. Only a later statement can see that mail.
	"SELECT FROM users WHERE id = ?0 FOR NO KEY UPDATE",
	"DELETE FROM roll_seeds WHERE user_id = ?0",
	"DELETE FROM revealed_seeds WHERE user_id = ?0",
	"DELETE FROM idempotency_keys WHERE user_id = ?0 AND endpoint = ?1",
	"UPDATE chest_opens SET idempotency_key = NULL WHERE user_id = ?0",
	"UPDATE wallets SET standing = standing::jsonb - 'region' WHERE user_id = ?0 AND standing IS NOT NULL",
	"DELETE FROM mail_claims WHERE user_id = ?0",
}

// ErasePlayer implements [ports.PlayerStore].
func (c *chestStore) ErasePlayer(ctx context.Context, userID int64) error {
	c.recent.forget(userID)
	erase := func(ctx context.Context, q bun.IDB) error {
		for _, statement := range eraseStatements {
			_, err := q.ExecContext(ctx, statement, userID, openEndpoint)
			if err != nil {
				return err
			}
		}
		return eraseInbox(ctx, q, userID)
	}
	return c.Do(ctx, func(ctx context.Context) error { return c.queryFor(ctx, ports.StampWindow/2, erase) })
}
