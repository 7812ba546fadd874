package postgres_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

func TestInUnit(t *testing.T) {
	url := pgtest.URL(t)
	db := openAt(t, url)
	accounts := postgres.NewAccounts(db)
	pgtest.Exec(t, url, "CREATE TABLE quests (name text PRIMARY KEY)")
	errFailed := errors.New("failed")

	// finish keeps a secret through the store, and copies it to the program's own table.
	finish := func(ctx context.Context, name string) error {
		_, err := accounts.Secret(ctx, name, name)
		if err != nil {
			return err
		}
		return postgres.InUnit(ctx, func(ctx context.Context, conn *pgx.Conn) error {
			return expect.ErrorOf(conn.Exec(ctx, "INSERT INTO quests SELECT value FROM secrets WHERE name = $1", name))
		})
	}
	rowsOf := func(t *testing.T, name string) int {
		const query = "SELECT count(*) FROM (TABLE quests UNION ALL SELECT name FROM secrets) kept WHERE name = $1"
		return pgtest.Value[int](t, url, query, name)
	}

	t.Run("commits with the unit", func(t *testing.T) {
		expect.NoError(t, db.Do(t.Context(), func(ctx context.Context) error {
			err := accounts.Do(ctx, func(ctx context.Context) error { return finish(ctx, "won") })
			expect.Equal(t, rowsOf(t, "won"), 0, "rows seen before the commit")
			return err
		}))
		expect.Equal(t, rowsOf(t, "won"), 2, "rows")
	})
	t.Run("rolls back with the unit", func(t *testing.T) {
		err := db.Do(t.Context(), func(ctx context.Context) error {
			expect.NoError(t, finish(ctx, "lost"))
			return postgres.InUnit(ctx, func(context.Context, *pgx.Conn) error { return errFailed })
		})
		expect.ErrorIs(t, err, errFailed)
		expect.Equal(t, rowsOf(t, "lost"), 0, "rows")
	})
	t.Run("a failed statement fails the unit, also if its error is dropped", func(t *testing.T) {
		err := db.Do(t.Context(), func(ctx context.Context) error {
			expect.NoError(t, finish(ctx, "twice"))
			expect.Equal(t, finish(ctx, "twice") != nil, true, "the second row is refused")
			return nil
		})
		expect.ErrorIs(t, err, pgx.ErrTxCommitRollback)
		expect.Equal(t, rowsOf(t, "twice"), 0, "rows")
	})
	t.Run("has four seconds", func(t *testing.T) {
		expect.NoError(t, db.Do(t.Context(), func(ctx context.Context) error {
			return postgres.InUnit(ctx, func(ctx context.Context, _ *pgx.Conn) error {
				deadline, _ := ctx.Deadline()
				left := time.Until(deadline)
				expect.Equal(t, 0 < left && left <= 4*time.Second, true, left, "are left")
				return nil
			})
		}))
	})
	t.Run("runs nothing outside a unit", func(t *testing.T) {
		refused := 0
		try := func(ctx context.Context) {
			err := postgres.InUnit(ctx, func(context.Context, *pgx.Conn) error { return nil })
			if err != nil {
				refused++
			}
		}
		var ended context.Context
		try(t.Context())
		expect.NoError(t, db.Do(t.Context(), func(ctx context.Context) error {
			ended = ctx
			db.AfterCommit(ctx, try)
			return nil
		}))
		try(ended)
		expect.Equal(t, refused, 3, "refusals without a unit, after a commit, and with an ended unit's context")
	})
}
