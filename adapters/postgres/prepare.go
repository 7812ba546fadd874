package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule/domain/fault"
)

// prepare makes the database ready to serve.
func (db *DB) prepare(ctx context.Context) error {
	err := db.migrate(ctx, defaultLockPatience)
	if err == nil {
		err = db.readDistribution(ctx)
	}
	if err == nil {
		err = db.warnOfUnseenRestores(ctx)
	}
	if err != nil {
		return fmt.Errorf("prepare the database: %w", startCause(err, db.pool.Config().ConnConfig))
	}
	return nil
}

// warnOfUnseenRestores says which restores will not replace the secret seeds on this host.
func (db *DB) warnOfUnseenRestores(ctx context.Context) error {
	var host struct{ HidesCluster, HidesTimeline bool }
	err := db.scan(ctx, &host, "SELECT seed_era_cluster() IS NULL AS hides_cluster, seed_era_timeline() IS NULL AS hides_timeline")
	if err != nil {
		return err
	}
	warn := func(functions, unnoticed string) {
		db.logger.Warn("the database withholds a function, so some restores go unnoticed: after one, call POST /admin/fairness/retire-seeds",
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
