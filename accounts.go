package baule

import (
	"context"
	"crypto/rand"

	"github.com/baule-game/baule/adapters/credentials"
	"github.com/baule-game/baule/app/account"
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
