package postgres

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/migrations"
)

// warnings is a log that sends each line to a channel.
type warnings chan string

func (w warnings) Write(line []byte) (int, error) {
	select {
	case w <- string(line):
	default:
	}
	return len(line), nil
}

func migrateThrough(t *testing.T, db *DB, last string) {
	t.Helper()
	for {
		applied, _, err := db.migrateOnce(t.Context(), time.Minute)
		expect.NoError(t, err)
		if applied == "" {
			t.Fatal("there is no migration", last)
		}
		if applied == last {
			return
		}
	}
}

// A save of release 1.0.0 that waited for a migration goes on with the text that it began with.
func TestASaveOfTheFirstReleaseOutlivesTheReplacementOfItsFunction(t *testing.T) {
	url := pgtest.URL(t)
	db := expect.Value(newDB(t.Context(), Options{URL: url}))(t)
	defer db.Close()
	migrateThrough(t, db, "0008_first_release.sql")
	released := string(expect.Must(migrations.Files.ReadFile("0002_chests.sql")))
	_, definition, _ := strings.Cut(released, "CREATE FUNCTION save_players")
	pgtest.Exec(t, url, "CREATE FUNCTION released_save"+definition)

	pgtest.Exec(t, url, `
		INSERT INTO users (stamp, created_at, deleted_at) VALUES (0, now(), now());
		INSERT INTO wallets (user_id) VALUES (1);
		SELECT released_save(
			'{1}', '{0}', '{5}', '{0}', '{null}', '{""}', '{""}', '{""}', '{now}',
			'{null}', '{""}', '{""}', '{0}', '{""}', '{""}', '{""}',
			'{1}', '{5}', '{DAILY_REWARD}',
			'{}', '{}', '{}', '{}',
			'{today}', '{gold}', '{""}', '{""}', '{DAILY_REWARD}', '{5}')`)
	expect.Equal(t, pgtest.Value[int](t, url, "SELECT amount FROM wallet_transactions"), 5, "gold posted")
}

func TestAMigrationGivesWayToALongReaderAndTriesAgain(t *testing.T) {
	url := pgtest.URL(t)
	logged := make(warnings, 1)
	logger := slog.New(slog.NewTextHandler(logged, &slog.HandlerOptions{Level: slog.LevelWarn}))
	db := expect.Value(newDB(t.Context(), Options{URL: url, Logger: logger}))(t)
	defer db.Close()
	migrateThrough(t, db, "0005_seed_era.sql")
	backup := expect.Value(pgx.Connect(t.Context(), url))(t)
	defer backup.Close(context.Background())
	expect.Value(backup.Exec(t.Context(), "BEGIN; SELECT FROM chest_opens"))(t)

	migrated := make(chan error, 1)
	go func() {
		migrated <- db.migrate(t.Context(), lockPatience{wait: 10 * time.Millisecond, pause: 10 * time.Millisecond})
	}()
	select {
	case line := <-logged:
		expect.Contains(t, line, "will try again", "0006_player_keys.sql")
	case err := <-migrated:
		t.Fatal("the migration ended while its table was held:", err)
	case <-time.After(time.Minute):
		t.Fatal("the migration goes on waiting, and players behind it")
	}
	// The migration locks wallets first, so this would wait for as long as it did.
	pgtest.Exec(t, url, "UPDATE wallets SET version = version + 1")

	expect.Value(backup.Exec(t.Context(), "COMMIT"))(t)
	expect.NoError(t, <-migrated)
	expect.Equal(t, pgtest.Value[bool](t, url, "SELECT to_regproc('commit_operations') IS NOT NULL"), true, "migrated")
}
