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
	// Ping answers /db-check. It should fail while the database takes no writes.
	Ping func(context.Context) error

	// A game without its store is left out. Either of them needs Jobs.
	Misfortune ports.MisfortuneStore
	Smuggling  ports.SmugglingStore
	Jobs       ports.JobStore
}

func (s *Server) openStores(ctx context.Context) error {
	switch {
	case s.config.Stores != nil:
		s.stores = *s.config.Stores
		if s.stores.Accounts == nil || s.stores.Chests == nil || s.stores.Ping == nil {
			return errors.New("Config.Stores needs at least Accounts, Chests and Ping")
		}
		if s.stores.Jobs == nil && (s.stores.Misfortune != nil || s.stores.Smuggling != nil) {
			return errors.New("Config.Stores needs Jobs with Misfortune or Smuggling")
		}
	case s.config.DatabaseURL != "":
		options := postgres.Options{URL: s.config.DatabaseURL, MaxConnections: s.config.DBMaxConnections, Logger: s.logger}
		db, err := postgres.Open(ctx, options)
		if err != nil {
			return err
		}
		s.onClose(db.Close)
		s.metrics.WatchPool(db)
		s.stores = Stores{
			Accounts: postgres.NewAccounts(db), Chests: postgres.NewChests(db), Ping: db.Ping,
			Misfortune: postgres.NewMisfortune(db), Smuggling: postgres.NewSmuggling(db), Jobs: postgres.NewJobs(db),
		}
	default:
		db := memory.New()
		s.stores = Stores{
			Accounts: memory.NewAccounts(db), Chests: memory.NewChests(db),
			Misfortune: memory.NewMisfortune(db), Smuggling: memory.NewSmuggling(db), Jobs: memory.NewJobs(db),
		}
	}
	return nil
}
