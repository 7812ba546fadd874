// Package postgres stores everything in PostgreSQL 14 or later, with bun over pgx.
// It keeps no session state, so it works behind PgBouncer in transaction mode.
package postgres

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/baule-game/baule/internal/dburl"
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
	// Logger is told of each migration, and of what the host withholds or leaves open.
	// It is slog's default if nil.
	Logger *slog.Logger
}

// DB is a connection pool, and the unit of work that the stores made from it share.
type DB struct {
	pool   *pgxpool.Pool
	bun    *bun.DB
	logger *slog.Logger
	// closing ends when Close is called, and with it the work that a store does by itself.
	closing context.Context
	// beginClosing is a pointer, since a func would keep DB from being comparable.
	beginClosing *context.CancelFunc
	// perPlayer is set once the database is known to be distributed.
	perPlayer atomic.Bool
}

// Open connects and applies the migrations that the database lacks. It refuses a
// database that a newer release has migrated.
func Open(ctx context.Context, options Options) (*DB, error) {
	db, err := newDB(ctx, options)
	if err != nil {
		return nil, err
	}
	err = db.prepare(ctx)
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

func newDB(ctx context.Context, options Options) (*DB, error) {
	config, err := dburl.Parse(options.URL)
	if err != nil {
		return nil, fmt.Errorf("the database URL %w", err)
	}
	config.ConnConfig.ValidateConnect = requireWritable
	config.BeforeConnect = limitCancelling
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
	db := &DB{pool: pool, bun: bun.NewDB(stdlib.OpenDBFromPool(pool), pgdialect.New()), logger: cmp.Or(options.Logger, slog.Default())}
	closing, beginClosing := context.WithCancel(context.Background())
	db.closing, db.beginClosing = closing, &beginClosing
	return db, nil
}

// Close waits for running statements and closes the connections.
func (db *DB) Close() {
	(*db.beginClosing)()
	_ = db.bun.Close()
	db.pool.Close()
}

// Ping fails unless the database could sell a chest: it answers, and it takes writes.
// Locking no rows writes nothing, but a standby or a read-only database refuses it.
// On Citus it asks the coordinator alone, since a worker that is down stops only its own players.
func (db *DB) Ping(ctx context.Context) error {
	return db.exec(ctx, "SELECT FROM distribution WHERE false FOR UPDATE")
}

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
