// Package citus spreads the chest game's tables over the workers of a Citus cluster: see docs/citus.md.
package citus

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/dburl"
)

const (
	defaultShards = 32
	maxShards     = 1024
	// runLock is the advisory lock under which runs take turns: "citus".
	runLock = 0x6369747573
)

// Options describes the cluster. Nodes that Citus already knows may be left out.
type Options struct {
	Coordinator Node   `placeholder:"HOST:PORT" help:"Where the workers reach the coordinator."`
	Workers     []Node `name:"worker" placeholder:"HOST:PORT" help:"Where the coordinator reaches a worker. Repeat it for each."`
	Shards      int    `placeholder:"32" help:"Parts that the players are split into, and so the most workers. Only the first run uses it."`
}

// Validate bounds the shards.
func (o *Options) Validate() error {
	if o.Shards < 0 || o.Shards > maxShards {
		return fmt.Errorf("--shards is %d: give 1 to %d", o.Shards, maxShards)
	}
	return nil
}

// Distribute migrates the coordinator's database, and spreads it. Each step commits
// by itself and is skipped once it is done, so a run that was killed can be repeated.
func Distribute(ctx context.Context, databaseURL string, options Options, logger *slog.Logger) error {
	conn, err := connect(ctx, databaseURL)
	if err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	defer conn.Close(context.WithoutCancel(ctx))
	err = checkNodes(ctx, conn, options)
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, "SELECT pg_advisory_lock($1)", runLock)
	if err != nil {
		return err
	}
	err = addNodes(ctx, conn, options)
	if err != nil {
		return err
	}
	db, err := postgres.Open(ctx, postgres.Options{URL: databaseURL, Logger: logger})
	if err != nil {
		return err
	}
	db.Close()
	return spread(ctx, conn, cmp.Or(options.Shards, defaultShards), logger)
}

// connect lifts the host's own time limits, since the copy takes as long as the history needs.
func connect(ctx context.Context, databaseURL string) (*pgx.Conn, error) {
	config, err := dburl.Parse(databaseURL)
	if err != nil {
		return nil, fmt.Errorf("its URL %w", err)
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return nil, err
	}
	// The last setting ends the work of a killed run, for whose lock the next would wait.
	_, err = conn.Exec(ctx, "SET statement_timeout = 0; SET lock_timeout = 0; SET client_connection_check_interval = '1s'")
	if err != nil {
		_ = conn.Close(ctx)
		return nil, err
	}
	return conn, nil
}

func spread(ctx context.Context, conn *pgx.Conn, shards int, logger *slog.Logger) error {
	var done []string
	var isPerPlayer bool
	err := conn.QueryRow(ctx, "SELECT ARRAY(SELECT logicalrelid::text FROM pg_dist_partition), per_player FROM distribution").
		Scan(&done, &isPerPlayer)
	// A dump of a cluster also comes back as per_player, but with ordinary tables.
	if err != nil || isPerPlayer && slices.Contains(done, PlayerTables[0]) {
		return err
	}
	err = CheckSchema(ctx, conn)
	if err != nil {
		return err
	}
	logger.Info("the chest game answers 503 from now until this command has finished")
	err = dropForeignKeys(ctx, conn)
	if err != nil {
		return err
	}
	for _, table := range slices.Concat(ReferenceTables, PlayerTables) {
		if slices.Contains(done, table) {
			continue
		}
		logger.Info("copying a table to the workers", "table", table)
		err = spreadTable(ctx, conn, table, shards)
		if err != nil {
			return fmt.Errorf("distribute the table %s: %w", table, err)
		}
	}
	_, err = conn.Exec(ctx, spreadFunctions)
	if err != nil {
		return fmt.Errorf("distribute the functions: %w", err)
	}
	logger.Info("checking the foreign keys")
	return addForeignKeys(ctx, conn)
}

// spreadTable also frees the coordinator's copy of the rows, which Citus would keep out of sight.
func spreadTable(ctx context.Context, conn *pgx.Conn, table string, shards int) error {
	create := fmt.Sprintf("create_distributed_table('%s', 'user_id', colocate_with => '%s')", table, PlayerTables[0])
	if table == PlayerTables[0] {
		create = fmt.Sprintf("create_distributed_table('%s', 'user_id', colocate_with => 'none', shard_count => %d)", table, shards)
	} else if slices.Contains(ReferenceTables, table) {
		create = fmt.Sprintf("create_reference_table('%s')", table)
	}
	_, err := conn.Exec(ctx, fmt.Sprintf("SELECT %s; SELECT truncate_local_data_after_distributing_table('%s')", create, table))
	return err
}

// spreadFunctions has a commit run on its player's worker, which also needs each function that is called there.
const spreadFunctions = `
	SELECT create_distributed_function(name::regproc::regprocedure)
	FROM unnest('{seed_era_cluster, seed_era_timeline, seed_era_of, current_seed_era, add_history}'::text[]) name;
	SELECT create_distributed_function('commit_operation'::regproc::regprocedure, 'player', colocate_with => 'wallets')`
