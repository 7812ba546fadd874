package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"
	"golang.org/x/sync/singleflight"

	"github.com/baule-game/baule/ports"
)

// openEndpoint is also spelled out in load_players_bounded and save_players.
const openEndpoint = "POST:/chests/{id}/open"

// chestStore implements [ports.ChestStore].
type chestStore struct {
	*DB
	loads batcher[*load]
	saves batcher[*ports.PlayerChange]

	repacks   singleflight.Group
	repacking chan struct{}
}

// NewChests returns the chest game in db.
func NewChests(db *DB) ports.ChestStore {
	c := &chestStore{DB: db, repacking: make(chan struct{}, repacksAtOnce)}
	c.loads.run, c.loads.maxWorkers = c.loadAll, db.readWorkers()
	c.saves.run, c.saves.maxWorkers = c.saveAll, db.writeWorkers()
	return c
}

// CreatePlayer implements [ports.PlayerStore].
func (c *chestStore) CreatePlayer(ctx context.Context, change *ports.PlayerChange) error {
	return c.Do(ctx, func(ctx context.Context) error {
		if err := c.exec(ctx, "INSERT INTO wallets (user_id) VALUES (?)", change.UserID); err != nil {
			return err
		}
		return c.saveWithSeeds(ctx, change)
	})
}

// SavePlayer implements [ports.PlayerStore].
func (c *chestStore) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	if change.Revealed == nil {
		return serve(ctx, c.DB, &c.saves, change)
	}
	return c.Do(ctx, func(ctx context.Context) error {
		if err := c.saveWithSeeds(ctx, change); err != nil {
			return err
		}
		seed := change.Revealed
		return c.exec(ctx, `
			INSERT INTO revealed_seeds (user_id, player_version, opens, revealed_at, server_seed, client_seed)
			VALUES (?, ?, ?, ?, ?, ?)`, change.UserID, change.Version+1, seed.Opens, change.At, seed.Server[:], seed.Client)
	})
}

func (c *chestStore) saveWithSeeds(ctx context.Context, change *ports.PlayerChange) error {
	if err := serve(ctx, c.DB, &c.saves, change); err != nil {
		return err
	}
	// Parameters keep the seeds out of the statement's text, which the server may log.
	return c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `
			INSERT INTO roll_seeds (user_id, server_seed, next_seed, client_seed, era) VALUES ($1, $2, $3, $4, current_seed_era())
			ON CONFLICT (user_id) DO UPDATE SET (server_seed, next_seed, client_seed, era) =
				(excluded.server_seed, excluded.next_seed, excluded.client_seed, CASE WHEN $5 THEN excluded.era ELSE roll_seeds.era END)`,
			change.UserID, change.Seeds.Server[:], change.Seeds.Next[:], change.Seeds.Client, change.SeedsRenewed)
		return err
	})
}

// SuspendPlayer implements [ports.PlayerStore].
func (c *chestStore) SuspendPlayer(ctx context.Context, userID int64, suspended bool) error {
	return c.exec(ctx, "UPDATE wallets SET suspended = ?, version = version + 1 WHERE user_id = ?", suspended, userID)
}

// ErasePlayer implements [ports.PlayerStore].
func (c *chestStore) ErasePlayer(ctx context.Context, userID int64) error {
	return c.queryFor(ctx, ports.StampWindow/2, func(ctx context.Context, q bun.IDB) error {
		_, err := q.ExecContext(ctx, `
			WITH receipts AS (DELETE FROM idempotency_keys WHERE user_id = ?0 AND endpoint = ?1),
				seeds AS (DELETE FROM roll_seeds WHERE user_id = ?0),
				revealed AS (DELETE FROM revealed_seeds WHERE user_id = ?0)
			UPDATE chest_opens SET idempotency_key = NULL WHERE user_id = ?0`, userID, openEndpoint)
		return err
	})
}

// ExposeSeeds implements [ports.PlayerStore].
func (c *chestStore) ExposeSeeds(ctx context.Context) error {
	return c.exec(ctx, "UPDATE seed_era SET token = DEFAULT")
}
