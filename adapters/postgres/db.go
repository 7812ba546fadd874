// Package postgres stores everything in PostgreSQL 14 or later, with bun over pgx.
// It keeps no session state, so it works behind PgBouncer in transaction mode.
package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

const (
	// queryTimeout is how soon a database that hangs becomes a 503.
	queryTimeout = 4 * time.Second
	// bulkTimeout is for statements that are meant to take long, such as the audit.
	bulkTimeout = 10 * time.Minute

	defaultConnections = 16
)

// Options says how to reach the database.
type Options struct {
	// URL is anything that libpq accepts.
	URL string
	// MaxConnections is 16 if zero.
	MaxConnections int
}

// DB is a connection pool, and the unit of work that the stores made from it share.
type DB struct {
	pool *pgxpool.Pool
	bun  *bun.DB
}

// Open connects and applies the migrations that the database lacks. It refuses a
// database that a newer release has migrated.
func Open(ctx context.Context, options Options) (*DB, error) {
	config, err := pgxpool.ParseConfig(options.URL)
	if err != nil {
		// The parser's own message can quote the password.
		return nil, errors.New("the database URL is not valid: write postgres://user:password@host:5432/name")
	}
	config.MaxConns = int32(cmp.Or(options.MaxConnections, defaultConnections))
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, queryTimeout)
	// bun puts the values into the text, so no text comes twice: caching is waste.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeExec
	config.ConnConfig.RuntimeParams["application_name"] = cmp.Or(config.ConnConfig.RuntimeParams["application_name"], "baule")
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	config.ConnConfig.RuntimeParams["standard_conforming_strings"] = "on" // bun's quoting relies on it
	config.ConnConfig.RuntimeParams["DateStyle"] = "ISO"
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, fmt.Errorf("connect to the database: %w", err)
	}
	db := &DB{pool: pool, bun: bun.NewDB(stdlib.OpenDBFromPool(pool), pgdialect.New())}
	if err := db.migrate(ctx); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// Close waits for running statements and closes the connections.
func (db *DB) Close() {
	_ = db.bun.Close()
	db.pool.Close()
}

// Ping runs a real statement.
func (db *DB) Ping(ctx context.Context) error { return db.exec(ctx, "SELECT 1") }

// PoolStats describes the connection pool.
type PoolStats struct {
	InUse, Idle, Max int
	// Waits counts the times that no connection was free, and Waited adds them up.
	Waits  int64
	Waited time.Duration
}

// Stats describes the connection pool now.
func (db *DB) Stats() PoolStats {
	s := db.pool.Stat()
	return PoolStats{int(s.AcquiredConns()), int(s.IdleConns()), int(s.MaxConns()), s.EmptyAcquireCount(), s.EmptyAcquireWaitTime()}
}
