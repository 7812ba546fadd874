package postgres_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/migrations"
)

func openAndClose(url string) error {
	db, err := postgres.Open(context.Background(), postgres.Options{URL: url})
	if err == nil {
		db.Close()
	}
	return err
}

func wantMigrated(t *testing.T, url string) {
	t.Helper()
	names, _ := fs.Glob(migrations.Files, "*.sql")
	if applied := pgtest.Value[int](t, url, "SELECT count(*) FROM schema_migrations"); applied != len(names) {
		t.Fatalf("%d of %d migrations", applied, len(names))
	}
}

func TestInstancesStartTogetherAndRefuseANewerDatabase(t *testing.T) {
	url := pgtest.URL(t)
	if err := errors.Join(expect.AtOnce(4, func(int) error { return openAndClose(url) })...); err != nil {
		t.Fatal(err)
	}
	wantMigrated(t, url)
	pgtest.Exec(t, url, "INSERT INTO schema_migrations VALUES ('9999_future.sql')")
	if err := openAndClose(url); !strings.Contains(fmt.Sprint(err), "newer than this program") {
		t.Fatal(err)
	}
}

func TestAMigrationCutHalfwayLeavesNothing(t *testing.T) {
	url := pgtest.URL(t)
	// An uncommitted table of the same name holds the second migration in its middle.
	blocker, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := blocker.Exec(t.Context(), "BEGIN; CREATE TABLE user_cards ()"); err != nil {
		t.Fatal(err)
	}
	cut := make(chan error)
	go func() { cut <- openAndClose(url) }()
	expect.Eventually(t, "the migration waits", func() bool {
		return pgtest.Value[int](t, url, `SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event = 'transactionid'`) > 0
	})
	if err := <-cut; err == nil || pgtest.Value[bool](t, url, "SELECT to_regclass('wallets') IS NOT NULL") {
		t.Fatal("half a migration was kept", err)
	}
	blocker.Close(t.Context())
	if err := openAndClose(url); err != nil {
		t.Fatal(err)
	}
	wantMigrated(t, url)
}

func TestABadURLIsRefusedWithoutItsPassword(t *testing.T) {
	if err := openAndClose("postgres://u:hunter2@:::/x"); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Fatal(err)
	}
}

func TestALastingFaultAtStartNamesItsCause(t *testing.T) {
	url := pgtest.URL(t)
	url += map[bool]string{true: "&", false: "?"}[strings.Contains(url, "?")]
	for option, cause := range map[string]string{"dbname=nowhere": "does not exist", "default_transaction_read_only=on": "needs a primary"} {
		if err := fmt.Sprint(openAndClose(url + option)); !strings.Contains(err, cause) || strings.Contains(err, "try again") {
			t.Errorf("%s: %s", option, err)
		}
	}
}
