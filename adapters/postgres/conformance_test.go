package postgres_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/testkit/citustest"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

func TestMain(m *testing.M) {
	time.Local = time.FixedZone("far from UTC", -9*60*60)
	pgtest.Main(m)
}

func warningsTo(t testing.TB) *slog.Logger {
	return slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
}

func openAt(t testing.TB, url string) *postgres.DB {
	t.Helper()
	db, err := postgres.Open(t.Context(), postgres.Options{URL: url, Logger: warningsTo(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(db.Close)
	return db
}

// onEachLayout runs test on plain PostgreSQL, there again with the statements that Citus gets, and on Citus.
func onEachLayout(t *testing.T, test func(t *testing.T, newURL func(testing.TB) string)) {
	t.Run("shared", func(t *testing.T) { test(t, citustest.PlainURL) })
	t.Run("per player", func(t *testing.T) { test(t, citustest.RehearsalURL) })
	onCitus(t, test)
}

// onEachEngine is [onEachLayout] for the stores whose statements are always the same.
func onEachEngine(t *testing.T, test func(t *testing.T, newURL func(testing.TB) string)) {
	t.Run("plain", func(t *testing.T) { test(t, citustest.PlainURL) })
	onCitus(t, test)
}

func onCitus(t *testing.T, test func(t *testing.T, newURL func(testing.TB) string)) {
	t.Run("citus", func(t *testing.T) {
		citustest.SkipUnlessGiven(t)
		test(t, citustest.URL)
	})
}

func chestStores(newURL func(testing.TB) string) func(*testing.T) (ports.AccountStore, ports.ChestStore) {
	return func(t *testing.T) (ports.AccountStore, ports.ChestStore) {
		db := openAt(t, newURL(t))
		return postgres.NewAccounts(db), postgres.NewChests(db)
	}
}

func TestAccounts(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newURL func(testing.TB) string) {
		porttest.Accounts(t, func(t *testing.T) ports.AccountStore { return postgres.NewAccounts(openAt(t, newURL(t))) })
	})
}

func TestChests(t *testing.T) {
	onEachLayout(t, func(t *testing.T, newURL func(testing.TB) string) { porttest.Chests(t, chestStores(newURL)) })
}

func TestJobs(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newURL func(testing.TB) string) {
		porttest.Jobs(t, func(t *testing.T) ports.JobStore { return postgres.NewJobs(openAt(t, newURL(t))) })
	})
}

func TestOperations(t *testing.T) {
	onEachLayout(t, func(t *testing.T, newURL func(testing.TB) string) { porttest.Operations(t, chestStores(newURL)) })
}

func TestMisfortune(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newURL func(testing.TB) string) {
		porttest.Misfortune(t, func(t *testing.T) (ports.AccountStore, ports.MisfortuneStore) {
			db := openAt(t, newURL(t))
			return postgres.NewAccounts(db), postgres.NewMisfortune(db)
		})
	})
}

func TestSmuggling(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newURL func(testing.TB) string) {
		porttest.Smuggling(t, func(t *testing.T) (ports.AccountStore, ports.SmugglingStore) {
			db := openAt(t, newURL(t))
			return postgres.NewAccounts(db), postgres.NewSmuggling(db)
		})
	})
}
