package postgres

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule/ports"
)

// readDistribution learns whether players may share statements. It never runs in a unit, which may have failed.
func (db *DB) readDistribution(ctx context.Context) error {
	var perPlayer, isUnfinished bool
	outsideUnit := context.WithValue(ctx, unitKey{db}, (*unit)(nil))
	err := db.withConn(outsideUnit, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, "SELECT per_player, dropped_keys IS NOT NULL FROM distribution").Scan(&perPlayer, &isUnfinished)
	})
	if isUnfinished {
		db.logger.Warn("`api distribute` has not finished, so the chest game answers 503: if it was stopped, run it again")
	}
	if perPlayer && db.perPlayer.CompareAndSwap(false, true) {
		db.logger.Info("the database is distributed, so each player has statements of their own")
	}
	return err
}

// staleIfDistributed has work tried again whose shared statement failed because `api distribute` has run since the start.
func (db *DB) staleIfDistributed(ctx context.Context, err error) error {
	server, isRefusal := errors.AsType[*pgconn.PgError](err)
	if !isRefusal || errors.Is(err, ports.ErrUnavailable) || strings.HasPrefix(server.Code, brokenConstraintClass) {
		return err
	}
	if db.readDistribution(ctx) == nil && db.perPlayer.Load() {
		return ports.ErrStale.Because(err)
	}
	return err
}
