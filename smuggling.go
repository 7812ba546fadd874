package baule

import (
	"context"
	"fmt"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/adapters/http/smugglingapi"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/ports"
)

func (s *Server) wireSmuggling(context.Context) error {
	var store ports.SmugglingStore
	switch {
	case s.postgres != nil:
		store = postgres.NewSmuggling(s.postgres)
	case s.memory != nil:
		store = memory.NewSmuggling(s.memory)
	default:
		return nil
	}
	rules, err := balancefile.Load(s.config.SmugglingBalance)
	if err != nil {
		return fmt.Errorf("SMUGGLING_BALANCE cannot be used:\n%w", err)
	}
	// The sockets ask the game where a player is, and the game speaks through them.
	var game *smuggling.Service
	live := s.serveSockets(func(ctx context.Context, userID int64) (ports.Whereabouts, error) {
		return game.Whereabouts(ctx, userID)
	})
	game = smuggling.New(smuggling.Options{
		Rules: rules, Store: store, Users: s.stores.Accounts, Clock: s.config.Clock, Logger: s.logger,
		Live: live, Leaderboards: s.leaderboards(store), Limiter: s.limiter, ActionRate: s.config.rate("GAME"),
	})
	s.accounts.Join(game.Game())
	s.jobs = append(s.jobs, game.Jobs()...)
	s.apis = append(s.apis, smugglingapi.New(smugglingapi.Options{
		Game: game, Accounts: s.accounts, Limiter: s.limiter, AuthRate: s.config.rate("SMUGGLING_AUTH"),
	}))
	return nil
}
