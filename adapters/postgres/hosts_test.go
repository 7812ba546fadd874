package postgres_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/migrations"
)

// These tests make a real PostgreSQL behave as hosted ones are described to.

func withOption(address, name, value string) string {
	parsed := expect.Must(url.Parse(address))
	query := parsed.Query()
	query.Set(name, value)
	parsed.RawQuery = query.Encode()
	return parsed.String()
}

// hosted returns an empty database, as its superuser and as an ordinary role that may create tables.
func hosted(t *testing.T) (superuser, owner string) {
	superuser = pgtest.URL(t)
	role := "owner_" + strings.ToLower(rand.Text())
	pgtest.Exec(t, superuser, fmt.Sprintf("CREATE ROLE %[1]s; GRANT ALL ON SCHEMA public TO %[1]s", role))
	t.Cleanup(func() { pgtest.Exec(t, superuser, fmt.Sprintf("DROP OWNED BY %[1]s CASCADE; DROP ROLE %[1]s", role)) })
	return superuser, withOption(superuser, "role", role)
}

// start opens the database, and returns what that logged.
func start(t *testing.T, address string) string {
	t.Helper()
	var log bytes.Buffer
	db := expect.Value(postgres.Open(t.Context(), postgres.Options{URL: address, Logger: slog.New(slog.NewTextHandler(&log, nil))}))(t)
	defer db.Close()
	expect.NoError(t, db.Ping(t.Context()))
	return log.String()
}

// migrateAsFirstRelease leaves the schema of v1.0.0.
func migrateAsFirstRelease(t *testing.T, address string) {
	pgtest.Exec(t, address, "CREATE TABLE schema_migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())")
	for _, name := range expect.Must(fs.Glob(migrations.Files, "000[1-4]_*.sql")) {
		pgtest.Exec(t, address, string(expect.Must(migrations.Files.ReadFile(name))))
		pgtest.Exec(t, address, "INSERT INTO schema_migrations (name) VALUES ($1)", name)
	}
}

func era(t *testing.T, address string) string {
	t.Helper()
	return pgtest.Value[string](t, address, "SELECT current_seed_era()")
}

func TestAHostMayWithholdTheEraFunctions(t *testing.T) {
	const timeline, cluster = "point-in-time recovery", "another cluster"
	for name, c := range map[string]struct{ withhold, unnoticed string }{
		"the WAL position is revoked": {"REVOKE EXECUTE ON FUNCTION pg_current_wal_lsn FROM PUBLIC", timeline},
		"the control file is revoked": {"REVOKE EXECUTE ON FUNCTION pg_control_system FROM PUBLIC", cluster},
		"a WAL function is missing":   {"ALTER FUNCTION pg_walfile_name RENAME TO missing", timeline},
		"a WAL function raises an error": {`
			ALTER FUNCTION pg_current_wal_lsn RENAME TO missing;
			CREATE FUNCTION pg_current_wal_lsn() RETURNS pg_lsn LANGUAGE plpgsql AS 'BEGIN RAISE object_not_in_prerequisite_state; END'`,
			timeline},
	} {
		t.Run(name, func(t *testing.T) {
			superuser, owner := hosted(t)
			pgtest.Exec(t, superuser, c.withhold)
			log := start(t, owner)
			expect.Contains(t, log, c.unnoticed)
			expect.Equal(t, strings.Count(log, "retire-seeds"), 1, log)

			db := expect.Value(postgres.Open(t.Context(), postgres.Options{URL: owner, Logger: slog.New(slog.DiscardHandler)}))(t)
			defer db.Close()
			before := era(t, owner)
			expect.Equal(t, era(t, owner), before, "the era holds still")
			expect.NoError(t, postgres.NewChests(db).ExposeSeeds(t.Context()))
			expect.Equal(t, era(t, owner) != before, true, "retiring the seeds starts an era")
		})
	}
}

func TestTheUpgradeKeepsTheEra(t *testing.T) {
	_, owner := hosted(t)
	migrateAsFirstRelease(t, owner)
	before := era(t, owner)
	log := start(t, owner)
	expect.Equal(t, strings.Contains(log, "retire-seeds"), false, log)
	expect.Equal(t, era(t, owner), before)
}

func TestOnNeonAnotherBranchIsAnotherEra(t *testing.T) {
	_, owner := hosted(t)
	onBranch := func(id string) string { return withOption(owner, "neon.timeline_id", id) }
	migrateAsFirstRelease(t, onBranch("first"))
	before := era(t, onBranch("first"))
	start(t, onBranch("first"))
	expect.Equal(t, era(t, onBranch("first")), before, "the upgrade keeps the era")

	start(t, onBranch("restored"))
	eras := map[string]bool{before: true, era(t, onBranch("restored")): true, era(t, onBranch("restored again")): true}
	expect.Equal(t, len(eras), 3, "eras")
}

// openToTheWeb lists every table, sequence and function that anon or authenticated can use.
const openToTheWeb = `
	SELECT coalesce(string_agg(DISTINCT name, ' '), '') FROM unnest('{anon,authenticated}'::name[]) role, LATERAL (
		SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND CASE relkind
			WHEN 'S' THEN has_sequence_privilege(role, oid, 'USAGE, SELECT, UPDATE')
			ELSE has_table_privilege(role, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER') END
		UNION ALL
		SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND has_function_privilege(role, oid, 'EXECUTE')
	) objects (name)`

// likeSupabase grants all that the owner creates to the web's roles, and adds another program's table and function.
func likeSupabase(t *testing.T) (superuser, owner string) {
	superuser, owner = hosted(t)
	// Roles belong to the whole server, and other tests may be using these, so they stay.
	for _, role := range []string{"anon", "authenticated"} {
		pgtest.Exec(t, superuser, "DO $$ BEGIN CREATE ROLE "+role+"; EXCEPTION WHEN duplicate_object OR unique_violation THEN END $$")
	}
	for _, kind := range []string{"TABLES", "SEQUENCES", "FUNCTIONS"} {
		pgtest.Exec(t, owner, "ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON "+kind+" TO anon, authenticated")
	}
	pgtest.Exec(t, owner, "CREATE TABLE news (id serial); CREATE FUNCTION headline() RETURNS text RETURN 'hello'")
	return superuser, owner
}

func TestNothingOfBaulesIsOpenToADataAPI(t *testing.T) {
	for name, before := range map[string]func(t *testing.T, owner string){
		"a new database": func(*testing.T, string) {},
		"an upgrade":     migrateAsFirstRelease,
		"a restored dump": func(t *testing.T, owner string) {
			start(t, owner)
			for _, kind := range []string{"TABLES", "SEQUENCES", "FUNCTIONS"} {
				pgtest.Exec(t, owner, "GRANT ALL ON ALL "+kind+" IN SCHEMA public TO anon, PUBLIC")
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, owner := likeSupabase(t)
			before(t, owner)
			expect.Contains(t, start(t, owner), "revoked")
			expect.Equal(t, pgtest.Value[string](t, owner, openToTheWeb), "headline news news_id_seq")
			expect.Equal(t, start(t, owner), "", "the next start's log")
		})
	}
}

func TestAnInterruptedStartLeavesNoTableOpen(t *testing.T) {
	_, owner := likeSupabase(t)
	pgtest.Exec(t, owner, "CREATE TABLE misfortune_cards ()") // fails the third migration
	expect.Contains(t, fmt.Sprint(openAndClose(owner)), "0003")
	expect.Equal(t, pgtest.Value[bool](t, owner, "SELECT has_table_privilege('anon', 'roll_seeds', 'SELECT')"), false)
}

func TestAnUnreachableDatabaseIsNamedWithoutItsPassword(t *testing.T) {
	silent := expect.Value(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer silent.Close()
	for name, c := range map[string]struct{ address, want string }{
		"a host that says nothing": {"postgres://u:hunter2@%s/x", "host 127.0.0.1, port"},
		"a / in the password":      {"postgres://%s/hunter2@db/x", "%2F"},
		"a missing CA file":        {"postgres://u:hunter2@%s/x?sslmode=verify-full&sslrootcert=none.pem", "CA file"},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		_, err := postgres.Open(ctx, postgres.Options{URL: fmt.Sprintf(c.address, silent.Addr())})
		cancel()
		expect.Contains(t, fmt.Sprint(err), c.want)
		expect.Equal(t, strings.Contains(err.Error(), "hunter2"), false, name)
	}
}
