package postgres

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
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

func TestAMigrationGivesWayToALongReaderAndTriesAgain(t *testing.T) {
	url := pgtest.URL(t)
	logged := make(warnings, 1)
	logger := slog.New(slog.NewTextHandler(logged, &slog.HandlerOptions{Level: slog.LevelWarn}))
	db := expect.Value(newDB(t.Context(), Options{URL: url, Logger: logger}))(t)
	defer db.Close()
	for applied := ""; applied != "0005_seed_era.sql"; {
		var err error
		applied, _, err = db.migrateOnce(t.Context(), time.Minute)
		expect.NoError(t, err)
	}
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
