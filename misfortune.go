package baule

import (
	"context"
	"errors"
	"fmt"

	"github.com/baule-game/baule/adapters/deckfile"
	"github.com/baule-game/baule/adapters/http/misfortuneapi"
	accounts "github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/app/misfortune"
	"github.com/baule-game/baule/domain/account"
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
	if s.config.demoAccounts() {
		return errors.Join(s.addDemoAccount(ctx, "tommaso"), s.addDemoAccount(ctx, "bob"))
	}
	return nil
}

// addDemoAccount must run after every game has joined the accounts.
func (s *Server) addDemoAccount(ctx context.Context, name string) error {
	email := name + "@example.com"
	// An address of its own leaves the sign-up limit to real callers.
	_, err := s.accounts.Register(ctx, accounts.Credentials{Email: email, Password: "password", Address: email}, name+"_demo")
	if err != nil && !errors.Is(err, account.ErrEmailTaken) {
		return fmt.Errorf("DEMO_ACCOUNTS cannot create %s: %w", email, err)
	}
	return nil
}
