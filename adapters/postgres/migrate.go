package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/migrations"
)

// migrationLock is the advisory lock under which instances take turns: "baule".
const migrationLock = 0x6261756c65

// prepare makes the database ready to serve.
func (db *DB) prepare(ctx context.Context, logger *slog.Logger) error {
	err := db.migrate(ctx, logger)
	if err == nil {
		err = db.warnOfUnseenRestores(ctx, logger)
	}
	if err != nil {
		return fmt.Errorf("prepare the database: %w", startCause(err, db.pool.Config().ConnConfig))
	}
	return nil
}

func (db *DB) migrate(ctx context.Context, logger *slog.Logger) error {
	names, err := fs.Glob(migrations.Files, "*.sql")
	if err != nil {
		return err
	}
	done, revoked := false, 0
	step := func(ctx context.Context, conn *pgx.Conn) (err error) {
		done, err = applyNext(ctx, conn, names)
		if err != nil {
			return err
		}
		grants, err := revokeWebGrants(ctx, conn)
		revoked += grants
		return err
	}
	for !done {
		// A migration and its record commit together, and the lock ends with the
		// transaction, so a killed instance leaves nothing behind.
		err := db.Do(ctx, func(ctx context.Context) error { return db.withConn(ctx, bulkTimeout, step) })
		if err != nil {
			return err
		}
	}
	if revoked > 0 {
		logger.Warn("the host's data API had grants on Baule's tables or functions; they were revoked", "grants", revoked)
	}
	return nil
}

// warnOfUnseenRestores says which restores will not replace the secret seeds on this host.
func (db *DB) warnOfUnseenRestores(ctx context.Context, logger *slog.Logger) error {
	var host struct{ HidesCluster, HidesTimeline bool }
	err := db.scan(ctx, &host, "SELECT seed_era_cluster() IS NULL AS hides_cluster, seed_era_timeline() IS NULL AS hides_timeline")
	if err != nil {
		return err
	}
	warn := func(functions, unnoticed string) {
		logger.Warn("the database withholds a function, so some restores go unnoticed: after one, call POST /admin/fairness/retire-seeds",
			"function", functions, "unnoticed", unnoticed)
	}
	if host.HidesTimeline {
		warn("pg_current_wal_lsn() or pg_walfile_name()", "a point-in-time recovery, or a failover that loses commits")
	}
	if host.HidesCluster {
		warn("pg_control_system()", "a move to another cluster that keeps the rows' transaction ids")
	}
	return nil
}

// startCause drops the advice to try again, which is for players: at start, a
// wrong password or a standby is as likely as an outage.
func startCause(err error, config *pgx.ConnConfig) error {
	_, unreached := errors.AsType[*pgconn.ConnectError](err)
	refusal := fault.From(err)
	switch {
	case refusedAsReadOnly(err), errors.Is(err, errReadOnly):
		return errReadOnly
	case strings.Contains(config.Database, "@") && (unreached || errors.Is(err, context.DeadlineExceeded)):
		// A / in a password ends the host early, and the rest passes for the database's name.
		return errors.New("it cannot be reached, and its name has an @: write a / in the password as %2F")
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("host %s, port %d, did not answer in time", config.Host, config.Port)
	case refusal != nil && refusal.Unwrap() != nil:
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
