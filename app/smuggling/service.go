// Package smuggling has the use cases of Contrabbandieri: what players read and
// do, the jobs that move the world, and the game's part in an account.
package smuggling

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"

	"github.com/baule-game/baule/app/internal/entropy"
	"github.com/baule-game/baule/app/internal/hold"
	"github.com/baule-game/baule/app/internal/turn"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// Options is what a [Service] needs. Rules, Store and Users are required, and
// the two stores must share their units of work.
type Options struct {
	Rules *smuggling.Rules
	Store ports.SmugglingStore
	Users ports.UserStore
	Clock ports.Clock
	// Random draws luck and ids. It must be safe for concurrent use, and is
	// crypto/rand if nil.
	Random rand.Source
	Logger *slog.Logger

	// Live tells connected players what happens.
	Live ports.LivePublisher
	// Leaderboards answers in the store's place whenever it can.
	Leaderboards ports.LeaderboardCache

	Limiter ports.Limiter
	// ActionRate limits each player's trades, journeys and mission actions together.
	// It limits their lookups and cancellations of orders too, counted apart.
	ActionRate ports.Rate
}

// Service runs the use cases. A user gets their player on first use of any.
type Service struct {
	options Options
	rules   *smuggling.Rules
	store   ports.SmugglingStore
	random  *rand.Rand
	turns   turn.Queue
}

// New returns a service. Its boards stay empty until its [Service.Jobs] run.
func New(options Options) *Service {
	options.Logger = cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	if options.Random == nil {
		options.Random = entropy.Source{}
	}
	return &Service{options: options, rules: options.Rules, store: options.Store, random: rand.New(options.Random)}
}

// Caller is who asks.
type Caller struct {
	UserID int64
	// Language is "en" or "it". Any other gives English.
	Language string
}

// smuggler reads the user's player, creating it if this is their first use.
func (s *Service) smuggler(ctx context.Context, userID int64) (*ports.Smuggler, error) {
	smuggler, err := s.store.Smuggler(ctx, userID)
	if !errors.Is(err, account.ErrUserNotFound) {
		return smuggler, err
	}
	if err := s.enrol(ctx, userID); err != nil {
		return nil, err
	}
	return s.store.Smuggler(ctx, userID)
}

func (s *Service) enrol(ctx context.Context, userID int64) error {
	return s.store.Do(ctx, func(ctx context.Context) error {
		user, err := hold.Account(ctx, s.options.Users, userID)
		if err != nil {
			return err
		}
		change := ports.SmugglerChange{UserID: userID, At: s.options.Clock.Now()}
		change.Player, change.Entry = s.rules.NewPlayer()
		s.store.AfterCommit(ctx, func(context.Context) { s.standingChanged(userID) })
		return s.store.CreateSmuggler(ctx, user.Nickname.Text, &change)
	})
}
