package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/ports"
)

// These are two statements, since Citus would run an INSERT from a SELECT on every shard.
const (
	// The join has Citus read the era of the player's worker.
	selectEra   = "SELECT seed_era_of(e.token, e.xmin, e.first_neon_timeline) FROM wallets w, seed_era e WHERE w.user_id = ?"
	upsertSeeds = `
		INSERT INTO roll_seeds (user_id, server_seed, next_seed, client_seed, era) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (user_id) DO UPDATE SET server_seed = excluded.server_seed, next_seed = excluded.next_seed,
			client_seed = excluded.client_seed, era = CASE WHEN $6 THEN excluded.era ELSE roll_seeds.era END`
)

func (c *chestStore) storeSeeds(ctx context.Context, operation *ports.Operation) error {
	var era string
	err := c.scan(ctx, &era, selectEra, operation.UserID)
	if err != nil {
		return err
	}
	seeds := operation.Seeds
	// Parameters keep the secret seeds out of the statement's text, which the server may log.
	err = c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, upsertSeeds, operation.UserID, seeds.Server[:], seeds.Next[:], seeds.Client, era, operation.SeedsRenewed)
		return err
	})
	revealed := operation.Revealed
	if err != nil || revealed == nil {
		return err
	}
	return c.exec(ctx, `
		INSERT INTO revealed_seeds (user_id, player_version, opens, revealed_at, server_seed, client_seed) VALUES (?, ?, ?, ?, ?, ?)`,
		operation.UserID, operation.Version+1, revealed.Opens, operation.At, revealed.Server[:], revealed.Client)
}

// ExposeSeeds implements [ports.PlayerStore].
func (c *chestStore) ExposeSeeds(ctx context.Context) error {
	return c.exec(ctx, "UPDATE seed_era SET token = ?", uuid.New())
}
