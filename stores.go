package baule

import (
	"context"
	"errors"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/ports"
)

// Stores puts the server on a database of your own. They must share their units
// of work, and pass the suites of package porttest.
type Stores struct {
	Accounts ports.AccountStore
	Chests   ports.ChestStore
	Jobs     ports.JobStore
	// Ping answers /db-check.
	Ping func(context.Context) error
}

func (s *Server) openStores(ctx context.Context) error {
	switch {
	case s.config.Stores != nil:
		if s.stores = *s.config.Stores; s.stores.Accounts == nil || s.stores.Chests == nil || s.stores.Ping == nil {
			return errors.New("Config.Stores needs at least Accounts, Chests and Ping")
		}
	case s.config.DatabaseURL != "":
		db, err := postgres.Open(ctx, postgres.Options{URL: s.config.DatabaseURL, MaxConnections: s.config.DBMaxConnections})
		if err != nil {
			return err
		}
		s.onClose(db.Close)
		s.metrics.WatchPool(db)
		s.postgres = db
		s.stores = Stores{Accounts: postgres.NewAccounts(db), Chests: postgres.NewChests(db), Jobs: postgres.NewJobs(db), Ping: db.Ping}
	default:
		db := memory.New()
		s.memory = db
		s.stores = Stores{Accounts: memory.NewAccounts(db), Chests: memory.NewChests(db), Jobs: memory.NewJobs(db)}
	}
	return nil
}
