package baule

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"github.com/baule-game/baule/adapters/credentials"
	"github.com/baule-game/baule/app/account"
	rules "github.com/baule-game/baule/domain/account"
)

func (s *Server) wireAccounts(ctx context.Context) (err error) {
	// Only a local server gets here without real secrets. The store keeps its
	// random ones, so that logins survive a restart.
	if s.config.JWTSecret == "" || s.config.JWTSecret == exampleSecret {
		if s.config.JWTSecret, err = s.stores.Accounts.Secret(ctx, "jwt", rand.Text()+rand.Text()); err != nil {
			return err
		}
	}
	if s.config.AdminToken == "" && s.config.local() {
		if s.config.AdminToken, err = s.stores.Accounts.Secret(ctx, "admin", rand.Text()); err != nil {
			return err
		}
	}
	s.accounts = account.New(account.Options{
		Store: s.stores.Accounts, Tokens: credentials.NewTokens(s.config.JWTSecret), Passwords: credentials.NewPasswords(),
		Clock: s.config.Clock, AccessTTL: s.config.AccessTTL, RefreshTTL: s.config.RefreshTTL,
		PrivateByDefault: s.config.PrivateCollections, Limiter: s.limiter,
		LoginRate: s.config.rate("LOGIN"), LoginAddressRate: s.config.rate("LOGIN_ADDRESS"),
		RegisterRate: s.config.rate("REGISTER"), ExportRate: s.config.rate("EXPORT"), AccountRate: s.config.rate("ACCOUNT"),
	})
	return nil
}

// addDemoAccounts must run after every game has joined the accounts.
func (s *Server) addDemoAccounts(ctx context.Context) error {
	if !s.config.demoAccounts() {
		return nil
	}
	for _, name := range []string{"tommaso", "bob"} {
		email := name + "@example.com"
		// An address of its own leaves the sign-up limit to real callers.
		_, err := s.accounts.Register(ctx, account.Credentials{Email: email, Password: "password", Address: email}, name+"_demo")
		if err != nil && !errors.Is(err, rules.ErrEmailTaken) {
			return fmt.Errorf("DEMO_ACCOUNTS cannot create %s: %w", email, err)
		}
	}
	return nil
}
