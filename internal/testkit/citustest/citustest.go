// Package citustest gives a test a database that is distributed, one that only behaves so, or a plain one to compare.
//
// The cluster is the one whose coordinator TEST_CITUS_URL names. Without it a test skips, also in CI.
package citustest

import (
	"context"
	"log/slog"
	"net/url"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/citus"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// shards are few, so that a database is quick to make, and enough to put a test's players on both of two workers.
const shards = 4

var quiet = slog.New(slog.DiscardHandler)

// IsGiven reports whether there is a cluster.
func IsGiven() bool { return os.Getenv("TEST_CITUS_URL") != "" }

// SkipUnlessGiven skips a test that has no cluster.
func SkipUnlessGiven(t testing.TB) {
	t.Helper()
	if !IsGiven() {
		t.Skip("skipped: set TEST_CITUS_URL to the coordinator of a Citus cluster")
	}
}

// Database is an empty one of the same name on every node, which do not know of each other yet.
type Database struct {
	// URL is the coordinator's.
	URL     string
	Options citus.Options
}

// Empty creates a database that is dropped when the test ends.
func Empty(t testing.TB) Database {
	t.Helper()
	SkipUnlessGiven(t)
	base := os.Getenv("TEST_CITUS_URL")
	nodes := pgtest.Value[[]citus.Node](t, base, `
		SELECT coalesce(json_agg(nodename || ':' || nodeport ORDER BY groupid), '[]')
		FROM pg_dist_node`)
	if len(nodes) < 3 {
		t.Fatal("TEST_CITUS_URL must name a coordinator that has registered itself and two workers")
	}
	name := pgtest.NewName()
	for _, worker := range nodes[1:] {
		address := expect.Value(url.Parse(base))(t)
		address.Host = worker.String()
		pgtest.Exec(t, pgtest.Create(t, address.String(), name), "CREATE EXTENSION citus")
	}
	return Database{pgtest.Create(t, base, name), citus.Options{Coordinator: nodes[0], Workers: nodes[1:], Shards: shards}}
}

// TakeTurn keeps other tests from adding workers, until end is called or the test is over.
// Citus copies the roles to each worker that it adds, and two databases that do so at once collide.
func TakeTurn(t testing.TB) (end func()) {
	t.Helper()
	turn := expect.Value(pgx.Connect(t.Context(), os.Getenv("TEST_CITUS_URL")))(t)
	end = func() { _ = turn.Close(context.Background()) }
	t.Cleanup(end)
	expect.Value(turn.Exec(t.Context(), "SELECT pg_advisory_lock(1)"))(t)
	return end
}

// Distribute does what `api distribute` does.
func (d Database) Distribute(t testing.TB) {
	t.Helper()
	defer TakeTurn(t)()
	expect.NoError(t, citus.Distribute(t.Context(), d.URL, d.Options, quiet))
}

// URL is a new database, distributed.
func URL(t testing.TB) string {
	t.Helper()
	database := Empty(t)
	database.Distribute(t)
	return database.URL
}

var (
	migrated  = pgtest.Template{Prepare: migrate}
	rehearsed = pgtest.Template{Prepare: func(t testing.TB, databaseURL string) {
		migrate(t, databaseURL)
		Rehearse(t, databaseURL)
	}}
)

func migrate(t testing.TB, databaseURL string) {
	t.Helper()
	expect.Value(postgres.Open(t.Context(), postgres.Options{URL: databaseURL, Logger: quiet}))(t).Close()
}

// PlainURL is a new database of plain PostgreSQL, migrated.
func PlainURL(t testing.TB) string { return migrated.URL(t) }

// RehearsalURL is [PlainURL] after [Rehearse].
func RehearsalURL(t testing.TB) string { return rehearsed.URL(t) }

// Rehearse gives a migrated database the keys and the statements of a distributed one.
func Rehearse(t testing.TB, databaseURL string) {
	t.Helper()
	conn := expect.Value(pgx.Connect(t.Context(), databaseURL))(t)
	defer conn.Close(context.Background())
	expect.NoError(t, citus.Rehearse(t.Context(), conn))
}
