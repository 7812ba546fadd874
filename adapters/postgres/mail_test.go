package postgres_test

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

func addPlayers(t *testing.T, url string, count int64) {
	t.Helper()
	pgtest.Exec(t, url, `
		WITH added AS (INSERT INTO users (stamp, created_at) SELECT 1, now() FROM generate_series(1, $1::bigint) RETURNING id)
		INSERT INTO wallets (user_id, version) SELECT id, 1 FROM added`, count)
}

// rowsOfMailToAll counts, by table, the rows that the request writes.
func rowsOfMailToAll(t *testing.T, players int64) map[string]int {
	config := apitest.Memory()
	config.DatabaseURL = pgtest.URL(t)
	url := config.DatabaseURL
	store := postgres.NewChests(openAt(t, url)).(ports.MailStore)
	addPlayers(t, url, players)
	pgtest.Exec(t, url, noteWrites)
	s := apitest.Start(t, config)
	pgtest.Exec(t, url, "DELETE FROM written")
	s.Admin.WithKey("k").Post("/admin/mail", map[string]any{
		"to": "all", "title": "Sorry", "text": "We were down.", "expires_at": "2999-01-01T00:00:00Z",
		"gives": map[string]any{"currencies": map[string]int{"gold": 5}},
	}).Want(http.StatusOK)
	s.Stop()

	for _, userID := range []int64{1, players} {
		inbox := expect.Value(store.Inbox(t.Context(), userID, time.Now(), ports.Page{Limit: 5}))(t)
		expect.Equal(t, len(inbox), 1, "mails of player", userID)
	}
	// A timed job may run meanwhile. It claims its period in the transaction of its work.
	return pgtest.Value[map[string]int](t, url, `
		SELECT json_object_agg(table_name, count) FROM (
			SELECT table_name, count(*) FROM written
			WHERE transaction_id NOT IN (SELECT transaction_id FROM written WHERE table_name = 'jobs') GROUP BY 1) counted`)
}

func TestMailToAllWritesAsManyRowsForAnyNumberOfPlayers(t *testing.T) {
	few := rowsOfMailToAll(t, 100)
	expect.Equal(t, few, map[string]int{"mail": 1, "admin_changes": 1}, "rows for 100 players")
	expect.Equal(t, rowsOfMailToAll(t, 100_000), few, "rows for 100,000 players")
}

// Such a player gets new seeds at the next open.
func TestAPlayerWhoseSeedsAreLostGetsMail(t *testing.T) {
	url := pgtest.URL(t)
	store := postgres.NewChests(openAt(t, url)).(ports.MailStore)
	addPlayers(t, url, 1)
	expect.Value(store.SendMail(t.Context(), domain.Mail{}, []int64{1}))(t)
}

func TestMailWaitsForADeletionWithoutADeadlock(t *testing.T) {
	url := pgtest.URL(t)
	db := openAt(t, url)
	accounts, chests := postgres.NewAccounts(db), postgres.NewChests(db)
	addPlayers(t, url, 1)
	pgtest.Exec(t, url, `
		UPDATE users SET email = 'a@example.com', email_key = 'a@example.com', password_hash = 'hash';
		INSERT INTO roll_seeds SELECT id, sha256('a'), sha256('b'), '', '' FROM users`)
	sent := make(chan error, 1)
	expect.NoError(t, db.Do(t.Context(), func(ctx context.Context) error {
		expect.Value(accounts.UpdateUser(ctx, 1, func(user *account.User) error {
			user.Delete(time.Now(), 2)
			return nil
		}))(t)
		go func() {
			_, err := chests.(ports.MailStore).SendMail(t.Context(), domain.Mail{}, []int64{1})
			sent <- err
		}()
		expect.Eventually(t, "the mail waits", func() bool {
			const waiters = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
			return pgtest.Value[int](t, url, waiters) > 0
		})
		return errors.Join(chests.SuspendPlayer(ctx, 1, true), chests.ErasePlayer(ctx, 1))
	}))
	expect.ErrorIs(t, <-sent, account.ErrUserNotFound)
}
