package baule

import (
	"context"
	"crypto/rand"
	"crypto/x509"
	"errors"
	"fmt"
	"os"

	"github.com/baule-game/baule/adapters/appstore"
	"github.com/baule-game/baule/adapters/oidc"
	"github.com/baule-game/baule/adapters/playstore"
	"github.com/baule-game/baule/adapters/webhook"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// outside has the adapters of the services that are set up. None of them is called at start.
type outside struct {
	issuers     map[string]ports.Issuer
	appStore    ports.AppStore
	playStore   ports.PlayStore
	events      ports.EventReceiver
	storeTokens account.StoreTokens
}

func (s *Server) openOutside(ctx context.Context) error {
	s.outside.issuers = map[string]ports.Issuer{}
	for name, issuer := range s.config.Issuers {
		s.outside.issuers[name] = oidc.New(oidc.Options{Issuer: s.config.issuerURL(name), Audiences: issuer.Audiences, Clock: s.config.Clock})
	}
	// The store keeps this secret, and not a setting, since a change would part every purchase from its player.
	secret, err := s.stores.Accounts.Secret(ctx, "store_account_token", rand.Text())
	if err != nil {
		return err
	}
	s.outside.storeTokens = account.NewStoreTokens(secret)
	return errors.Join(s.openAppStore(), s.openPlayStore(), s.openReceiver())
}

func (s *Server) openAppStore() error {
	apple := s.config.Apple
	if apple.BundleID == "" {
		return nil
	}
	options := appstore.Options{BundleID: apple.BundleID, AppID: apple.AppID, Clock: s.config.Clock}
	if apple.RootCA != "" {
		roots, err := os.ReadFile(apple.RootCA)
		if err != nil {
			return fmt.Errorf("APPLE_ROOT_CA cannot be used: %w", err)
		}
		options.Roots = x509.NewCertPool()
		if !options.Roots.AppendCertsFromPEM(roots) {
			return errors.New("APPLE_ROOT_CA has no certificate in PEM form")
		}
		s.logger.Warn("APPLE_ROOT_CA is set, so whoever has the key of a root in that file can make purchases")
	}
	s.outside.appStore = appstore.New(options)
	return nil
}

func (s *Server) openPlayStore() error {
	google := s.config.Google
	if google.PackageName == "" {
		return nil
	}
	key, err := os.ReadFile(google.ServiceAccount)
	if err != nil {
		// The error would quote the setting, which by mistake may be the key itself.
		return fmt.Errorf("GOOGLE_SERVICE_ACCOUNT must name the key file: %w", errors.Unwrap(err))
	}
	options := playstore.Options{PackageName: google.PackageName, ServiceAccount: key, URL: google.PlayURL, Clock: s.config.Clock}
	s.outside.playStore, err = playstore.New(options)
	if err != nil {
		return fmt.Errorf("GOOGLE_SERVICE_ACCOUNT cannot be used: %w", err)
	}
	return nil
}

func (s *Server) openReceiver() (err error) {
	events := s.config.Events
	s.outside.events = events.Receiver
	if events.URL == "" {
		return nil
	}
	s.outside.events, err = webhook.New(webhook.Options{URL: events.URL, Secret: events.Secret, Timeout: events.Timeout})
	if err != nil {
		return fmt.Errorf("EVENTS_URL and EVENTS_SECRET cannot be used: %w", err)
	}
	return nil
}

func (s *Server) eventOptions() app.EventOptions {
	if s.outside.events == nil {
		return app.EventOptions{}
	}
	events := s.config.Events
	return app.EventOptions{Receiver: s.outside.events, Timeout: events.Timeout, MaxBacklog: events.MaxBacklog, Observe: s.metrics.WatchEvents()}
}
