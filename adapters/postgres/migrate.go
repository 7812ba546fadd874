package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/migrations"
)

// migrationLock is the advisory lock under which instances take turns: "baule".
const migrationLock = 0x6261756c65

func (db *DB) migrate(ctx context.Context) error {
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return err
	}
	for done := false; !done; {
		// A migration and its record commit together, and the lock ends with the
		// transaction, so a killed instance leaves nothing behind.
		err := db.Do(ctx, func(ctx context.Context) error {
			return db.withConn(ctx, bulkTimeout, func(ctx context.Context, conn *pgx.Conn) (err error) {
				done, err = applyNext(ctx, conn, names)
				return err
			})
		})
		if err != nil {
			return fmt.Errorf("prepare the database: %w", startCause(err))
		}
	}
	// Every open needs this, so a standby or a service that withholds it fails here.
	if err := db.exec(ctx, "SELECT current_seed_era()"); err != nil {
		return fmt.Errorf("the database must be a primary that allows pg_control_system() and pg_current_wal_lsn(): %w", startCause(err))
	}
	return nil
}

// startCause drops the advice to try again, which is for players: at start, a
// wrong password or a standby is as likely as an outage.
func startCause(err error) error {
	if server, ok := errors.AsType[*pgconn.PgError](err); ok && server.Code == "25006" {
		return errors.New("it is read-only, and Baule needs a primary")
	}
	if refusal := fault.From(err); refusal != nil && refusal.Unwrap() != nil {
		return refusal.Unwrap()
	}
	return err
}

func applyNext(ctx context.Context, conn *pgx.Conn, names []string) (done bool, err error) {
	if _, err := conn.Exec(ctx, fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d);
		CREATE TABLE IF NOT EXISTS schema_migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())`,
		migrationLock)); err != nil {
		return false, err
	}
	var encoding string
	var applied []string
	if err := conn.QueryRow(ctx, "SELECT current_setting('server_encoding'), ARRAY(SELECT name FROM schema_migrations)").
		Scan(&encoding, &applied); err != nil {
		return false, err
	}
	if encoding != "UTF8" {
		return false, fmt.Errorf("its encoding is %s: create it with ENCODING 'UTF8'", encoding)
	}
	for _, name := range applied {
		if !slices.Contains(names, name) {
			return false, fmt.Errorf("it has migration %s, so it is newer than this program: run a newer release", name)
		}
	}
	next := slices.IndexFunc(names, func(name string) bool { return !slices.Contains(applied, name) })
	if next < 0 {
		return true, nil
	}
	script, err := migrations.Files.ReadFile(names[next])
	if err != nil {
		return false, err
	}
	if _, err := conn.Exec(ctx, string(script)); err != nil {
		return false, fmt.Errorf("migration %s: %w", names[next], err)
	}
	_, err = conn.Exec(ctx, "INSERT INTO schema_migrations (name) VALUES ($1)", names[next])
	return false, err
}
