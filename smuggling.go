package baule

import (
	"context"
	"fmt"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/adapters/http/smugglingapi"
	"github.com/baule-game/baule/app/smuggling"
	world "github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

func (s *Server) wireSmuggling(context.Context) (err error) {
	store := s.stores.Smuggling
	if store == nil {
		return nil
	}
	var rules *world.Rules
	if s.config.SmugglingBalance == "" {
		rules = balancefile.Default()
	} else if rules, err = balancefile.Load(s.config.SmugglingBalance); err != nil {
		return fmt.Errorf("SMUGGLING_BALANCE cannot be used:\n%w", err)
	}
	// The sockets ask the game where a player is, and the game speaks through them.
	var game *smuggling.Service
	live := s.serveSockets(func(ctx context.Context, userID int64) (ports.Whereabouts, error) {
		return game.Whereabouts(ctx, userID)
	})
	game = smuggling.New(smuggling.Options{
		Rules: rules, Store: store, Users: s.stores.Accounts, Clock: s.config.Clock, Logger: s.logger,
		Live: live, Leaderboards: s.leaderboards(store), Limiter: s.limiter, ActionRate: s.config.rate("SMUGGLING"),
	})
	s.accounts.Join(game.Game())
	s.jobs = append(s.jobs, game.Jobs()...)
	s.apis = append(s.apis, smugglingapi.New(smugglingapi.Options{
		Game: game, Accounts: s.accounts, Limiter: s.limiter, AuthRate: s.config.rate("SMUGGLING_AUTH"),
	}))
	return nil
}
