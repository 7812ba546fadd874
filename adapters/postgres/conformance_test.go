package postgres_test

import (
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

func TestMain(m *testing.M) {
	time.Local = time.FixedZone("far from UTC", -9*60*60)
	pgtest.Main(m)
}

func openAt(t testing.TB, url string) *postgres.DB {
	t.Helper()
	db, err := postgres.Open(t.Context(), postgres.Options{URL: url})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(db.Close)
	return db
}

func TestAccounts(t *testing.T) {
	porttest.Accounts(t, func(t *testing.T) ports.AccountStore { return postgres.NewAccounts(openAt(t, pgtest.URL(t))) })
}

func TestChests(t *testing.T) {
	porttest.Chests(t, func(t *testing.T) (ports.AccountStore, ports.ChestStore) {
		db := openAt(t, pgtest.URL(t))
		return postgres.NewAccounts(db), postgres.NewChests(db)
	})
}

func TestJobs(t *testing.T) {
	porttest.Jobs(t, func(t *testing.T) ports.JobStore { return postgres.NewJobs(openAt(t, pgtest.URL(t))) })
}

func TestOperations(t *testing.T) {
	porttest.Operations(t, func(t *testing.T) (ports.AccountStore, ports.ChestStore) {
		db := openAt(t, pgtest.URL(t))
		return postgres.NewAccounts(db), postgres.NewChests(db)
	})
}
