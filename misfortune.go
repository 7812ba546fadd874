package baule

import (
	"context"
	"fmt"

	"github.com/baule-game/baule/adapters/deckfile"
	"github.com/baule-game/baule/adapters/http/misfortuneapi"
	"github.com/baule-game/baule/app/misfortune"
)

func (s *Server) wireMisfortune(ctx context.Context) (err error) {
	options := misfortune.Options{
		Store: s.stores.Misfortune, Users: s.stores.Accounts, Clock: s.config.Clock,
		Limiter: s.limiter, GameRate: s.config.rate("MISFORTUNE"), DemoRate: s.config.rate("MISFORTUNE_DEMO"),
	}
	if options.Store == nil {
		return nil
	}
	if s.config.MisfortuneDeck == "" {
		options.Deck = deckfile.Default()
	} else if options.Deck, err = deckfile.Load(s.config.MisfortuneDeck); err != nil {
		return fmt.Errorf("MISFORTUNE_DECK cannot be used:\n%w", err)
	}
	games, err := misfortune.New(ctx, options)
	if err != nil {
		return err
	}
	s.accounts.Join(games.Game())
	s.jobs = append(s.jobs, games.Jobs()...)
	s.apis = append(s.apis, misfortuneapi.New(misfortuneapi.Options{Games: games, Accounts: s.accounts, InsecureCookie: s.config.local()}))
	return nil
}
