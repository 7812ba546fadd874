package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/migrations"
)

const (
	// migrationLock is the advisory lock under which instances take turns: "baule".
	migrationLock = 0x6261756c65
	// A migration takes as long as the history needs. One that was cut short would only start again.
	noTimeout = time.Duration(math.MaxInt64)
)

// beginMigration lifts the host's own time limits, and waits for this instance's turn.
var beginMigration = fmt.Sprintf(`
	SET LOCAL statement_timeout = 0;
	SET LOCAL lock_timeout = 0;
	SELECT set_config('transaction_timeout', '0', true) WHERE current_setting('transaction_timeout', true) <> '0';
	SELECT pg_advisory_xact_lock(%d);
	CREATE TABLE IF NOT EXISTS schema_migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())`,
	migrationLock)

// lockPatience is how long a migration waits for a table, and then before it tries again. While
// it waits, as behind a backup or an audit, the players of other instances wait behind it.
type lockPatience struct{ wait, pause time.Duration }

// The wait outlasts the second after which autovacuum gives way.
var defaultLockPatience = lockPatience{wait: 1500 * time.Millisecond, pause: 5 * time.Second}

func (db *DB) migrate(ctx context.Context, patience lockPatience) error {
	revoked := 0
	for {
		applied, grants, err := db.migrateOnce(ctx, patience.wait)
		if lostALock(err) {
			db.logger.Warn("a migration needs a table that another session holds, and will try again", "migration", applied)
			select {
			case <-time.After(patience.pause):
				continue
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		if err != nil {
			return err
		}
		revoked += grants
		if applied == "" {
			break
		}
	}
	if revoked > 0 {
		db.logger.Warn("the host's data API had grants on Baule's tables or functions; they were revoked", "grants", revoked)
	}
	return nil
}

// migrateOnce applies the next migration, whose name is empty if none is left. A migration and its
// record commit together, and the lock ends with the transaction, so a killed instance leaves nothing behind.
func (db *DB) migrateOnce(ctx context.Context, lockWait time.Duration) (name string, revokedGrants int, err error) {
	step := func(ctx context.Context, conn *pgx.Conn) (err error) {
		name, err = nextMigration(ctx, conn)
		if err == nil && name != "" {
			err = db.apply(ctx, conn, name, lockWait)
		}
		if err != nil {
			return err
		}
		revokedGrants, err = revokeWebGrants(ctx, conn)
		return err
	}
	err = db.Do(ctx, func(ctx context.Context) error { return db.withConn(ctx, noTimeout, step) })
	return name, revokedGrants, err
}

func nextMigration(ctx context.Context, conn *pgx.Conn) (string, error) {
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return "", err
	}
	_, err = conn.Exec(ctx, beginMigration)
	if err != nil {
		return "", err
	}
	var encoding string
	var applied []string
	err = conn.QueryRow(ctx, "SELECT current_setting('server_encoding'), ARRAY(SELECT name FROM schema_migrations)").Scan(&encoding, &applied)
	if err != nil {
		return "", err
	}
	if encoding != "UTF8" {
		return "", fmt.Errorf("its encoding is %s: create it with ENCODING 'UTF8'", encoding)
	}
	for _, name := range applied {
		if !slices.Contains(names, name) {
			return "", fmt.Errorf("it has migration %s, so it is newer than this program: run a newer release", name)
		}
	}
	for _, name := range names {
		if !slices.Contains(applied, name) {
			return name, nil
		}
	}
	return "", nil
}

func (db *DB) apply(ctx context.Context, conn *pgx.Conn, name string, lockWait time.Duration) error {
	script, err := migrations.Files.ReadFile(name)
	if err != nil {
		return err
	}
	db.logger.Info("migrating the database", "migration", name)
	_, err = conn.Exec(ctx, fmt.Sprintf("SET LOCAL lock_timeout = %d", lockWait.Milliseconds()))
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, string(script))
	if err != nil {
		return fmt.Errorf("migration %s: %w", name, err)
	}
	_, err = conn.Exec(ctx, "INSERT INTO schema_migrations (name) VALUES ($1)", name)
	return err
}
