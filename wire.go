package baule

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/credentials"
	"github.com/baule-game/baule/adapters/deckfile"
	httpapi "github.com/baule-game/baule/adapters/http"
	"github.com/baule-game/baule/adapters/http/accountapi"
	"github.com/baule-game/baule/adapters/http/chestapi"
	"github.com/baule-game/baule/adapters/http/misfortuneapi"
	"github.com/baule-game/baule/adapters/http/smugglingapi"
	"github.com/baule-game/baule/adapters/redis"
	"github.com/baule-game/baule/adapters/web"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/app/misfortune"
	"github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/domain"
	rules "github.com/baule-game/baule/domain/account"
	world "github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/schedule"
	"github.com/baule-game/baule/internal/socketio"
	"github.com/baule-game/baule/ports"
)

// wire builds the server. Each step may use what the ones before it made.
func (s *Server) wire(ctx context.Context) error {
	steps := []func(context.Context) error{
		s.openStores,
		s.openRedis,
		s.openOutside,
		s.wireAccounts,
		s.wireChests,
		s.wireSmuggling,
		s.wireMisfortune,
		s.wirePages,
		s.addDemoAccounts,
		s.wireHTTP,
		s.startJobs,
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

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
	// A player's keys are one namespace, which the chest store keeps.
	receipts, _ := s.stores.Chests.(ports.ReceiptStore)
	var events ports.EventStore
	if s.outside.events != nil {
		// A store without events is refused when the chest game starts.
		events, _ = s.stores.Chests.(ports.EventStore)
	}
	s.accounts = account.New(account.Options{
		GuestsOff: s.config.GuestsOff, Issuers: s.outside.issuers, StoreTokens: s.outside.storeTokens, Events: events,
		Store: s.stores.Accounts, Tokens: credentials.NewTokens(s.config.JWTSecret), Passwords: credentials.NewPasswords(),
		Clock: s.config.Clock, AccessTTL: s.config.AccessTTL, RefreshTTL: s.config.RefreshTTL,
		PrivateByDefault: s.config.PrivateCollections, Receipts: receipts, Limiter: s.limiter,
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

// loadFile reads the file that a setting names. Its warnings may explain its error, so they are logged either way.
func loadFile[T any](logger *slog.Logger, setting, name string, load func(string) (T, []string, error)) (T, error) {
	content, warnings, err := load(name)
	logWarnings(logger, setting, warnings)
	if err != nil {
		return content, fmt.Errorf("%s cannot be used:\n%w", setting, err)
	}
	return content, nil
}

func logWarnings(logger *slog.Logger, setting string, warnings []string) {
	for _, warning := range warnings {
		logger.Warn(warning, "setting", setting)
	}
}

func (s *Server) wireChests(ctx context.Context) (err error) {
	var file *domain.Catalog
	if s.config.Catalog != "" {
		file, err = loadFile(s.logger, "CATALOG", s.config.Catalog, catalogfile.LoadWithWarnings)
		if err != nil {
			return err
		}
		logWarnings(s.logger, "CATALOG", file.Warnings(s.config.Clock.Now()))
	}
	s.chests = app.New(app.Options{
		Store: s.stores.Chests, AdminLog: s.stores.Accounts, Clock: s.config.Clock, Limiter: s.limiter,
		OpenRate: s.config.rate("OPEN"), RotateRate: s.config.rate("ROTATE"), Observe: s.metrics.Operation, Logger: s.logger,
		AppStore: s.outside.appStore, PlayStore: s.outside.playStore,
		StoreTokens: s.outside.storeTokens, PurchaseRate: s.config.rate("PURCHASE"), Events: s.eventOptions(),
	})
	if err := s.chests.Start(ctx, file, catalogfile.Default()); err != nil {
		return fmt.Errorf("start the chest game: %w", err)
	}
	s.accounts.Join(s.chests.Game())
	s.apis = append(s.apis, chestapi.New(s.chests, s.accounts))
	return nil
}

func (s *Server) wireSmuggling(context.Context) (err error) {
	store := s.stores.Smuggling
	if store == nil {
		return nil
	}
	var rules *world.Rules
	if s.config.SmugglingBalance == "" {
		rules = balancefile.Default()
	} else {
		rules, err = loadFile(s.logger, "SMUGGLING_BALANCE", s.config.SmugglingBalance, balancefile.LoadWithWarnings)
	}
	if err != nil {
		return err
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
	} else {
		options.Deck, err = loadFile(s.logger, "MISFORTUNE_DECK", s.config.MisfortuneDeck, deckfile.LoadWithWarnings)
	}
	if err != nil {
		return err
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

func (s *Server) openRedis(context.Context) error {
	if s.config.RedisURL == "" {
		return nil
	}
	client, err := redis.Open(s.config.RedisURL, s.logger)
	if err != nil {
		return fmt.Errorf("REDIS_URL %w", err)
	}
	s.onClose(func() { _ = client.Close() })
	s.redis, s.limiter = client, client.Limiter(s.limiter)
	s.metrics.Gauge("baule_redis_up", "1 while Redis is in use, and 0 while any part is on its fallback.", func() float64 {
		if client.Up() {
			return 1
		}
		return 0
	})
	return nil
}

// serveSockets mounts /ws, and returns the way to the sockets of every instance.
// locate is first called when a player connects.
func (s *Server) serveSockets(locate func(context.Context, int64) (ports.Whereabouts, error)) ports.LivePublisher {
	sockets := socketio.New(socketio.Options{
		Authenticate: s.authenticateSocket, Locate: locate,
		Address: httpapi.ClientAddress, Origins: s.config.corsOrigins(), Logger: s.logger,
	})
	s.onDrain(sockets.Close)
	s.metrics.Gauge("baule_sockets", "Socket.IO connections that are open.", func() float64 { return float64(sockets.Sockets()) })
	s.apis = append(s.apis, httpapi.Stream("/ws", sockets))
	if s.redis == nil {
		return sockets
	}
	return s.redis.Publisher(sockets, sockets.Relocate)
}

func (s *Server) authenticateSocket(ctx context.Context, token string) (socketio.Identity, error) {
	identity, err := s.accounts.Authenticate(ctx, token)
	verify := func(ctx context.Context) error { return s.accounts.Verify(ctx, identity) }
	return socketio.Identity{PlayerID: identity.UserID, Verify: verify}, err
}

// leaderboards returns nil without Redis.
func (s *Server) leaderboards(source ports.StandingSource) ports.LeaderboardCache {
	if s.redis == nil {
		return nil
	}
	return s.redis.Leaderboards(source)
}

var imageExtensions = []string{".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}

func (s *Server) wirePages(context.Context) error {
	site := web.Handler(web.Options{
		WithoutSmuggling: s.stores.Smuggling == nil, WithoutMisfortune: s.stores.Misfortune == nil, SupportURL: s.config.SupportURL,
	})
	s.apis = append(s.apis, httpapi.Pages(site,
		"/", "/favicon.ico", "/admin", "/assets/", "/play/", "/reset-password/", "/console/", "/contrabbandieri/", "/sfortuna/"))
	if s.config.AssetsDir == "" {
		return nil
	}
	root, err := os.OpenRoot(s.config.AssetsDir)
	if err != nil {
		return fmt.Errorf("ASSETS_DIR cannot be used: %w", err)
	}
	s.onClose(func() { _ = root.Close() })
	s.apis = append(s.apis, httpapi.Pages(images(root.FS()), "/media/"))
	return nil
}

// images serves pictures and nothing else, since the folder may also hold a
// catalog with unreleased chests.
func images(folder fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/media/")
		info, err := fs.Stat(folder, name)
		if err != nil || !info.Mode().IsRegular() || !slices.Contains(imageExtensions, strings.ToLower(path.Ext(name))) {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox") // an SVG can hold a script
		w.Header().Set("Cache-Control", "max-age=3600")
		http.ServeFileFS(w, r, folder, name)
	}
}

func (s *Server) wireHTTP(context.Context) error {
	s.handler = httpapi.New(httpapi.Options{
		Authenticate: s.accounts.Authenticate, AuthenticateKey: s.accounts.AuthenticateKey,
		AdminToken: s.config.AdminToken, PingDatabase: s.stores.Ping,
		CORSOrigins: s.config.corsOrigins(), TrustedProxies: s.config.TrustedProxies, MaxInFlight: s.config.MaxInFlight,
		Logger: s.logger, Observe: s.metrics.Request, Announce: s.metrics.AddRoute,
	}, append(s.apis, accountapi.New(s.accounts))...)
	return nil
}

// startJobs runs what is due before it returns, so that a new world is ready.
func (s *Server) startJobs(ctx context.Context) error {
	for _, job := range s.jobs {
		s.metrics.AddJob(job.Name)
	}
	scheduler := &schedule.Scheduler{Store: s.stores.Jobs, Jobs: s.jobs, Clock: s.config.Clock, Logger: s.logger, Observe: s.metrics.Job}
	scheduler.RunDue(ctx)
	s.background(scheduler.Run)
	s.background(s.chests.Run)
	return nil
}
