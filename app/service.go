// Package app has the use cases of the chest game. Each one loads a player,
// lets package domain decide, and saves the result on condition that the player
// has not changed meanwhile.
package app

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"log/slog"

	"github.com/baule-game/baule/app/internal/fresh"
	"github.com/baule-game/baule/app/internal/retry"
	"github.com/baule-game/baule/app/internal/turn"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Options is what a [Service] needs. Store and AdminLog are required, and must
// share their units of work.
type Options struct {
	Store    ports.ChestStore
	AdminLog ports.AdminLog
	Clock    ports.Clock
	Limiter  ports.Limiter
	// OpenRate limits each player's opens, and RotateRate their seed rotations.
	OpenRate, RotateRate ports.Rate
	// Logger is slog's default if nil.
	Logger *slog.Logger
	// Committed, if set, sees each change once it is durable. It must not block.
	Committed func(*ports.PlayerChange)
}

// Service runs the use cases of the chest game. Call [Service.Start] first.
type Service struct {
	options     Options
	store       ports.ChestStore
	turns       turn.Queue
	rebuilds    turn.Queue
	collections turn.Queue
	catalogs    catalogCache
	gate        fresh.Gate
}

// New returns a service on options.Store.
func New(options Options) *Service {
	return &Service{options: options, store: options.Store}
}

// Game is the chest game's part in the life of an account.
func (s *Service) Game() ports.Game {
	return ports.Game{
		Name:  "chests",
		Enrol: s.enrol,
		Changed: func(ctx context.Context, user account.User) error {
			return s.store.SuspendPlayer(ctx, user.ID, user.Banned() || user.Deleted())
		},
		Erase:  s.store.ErasePlayer,
		Export: s.export,
		Audit:  s.audit,
		Owner:  s.openOwner,
	}
}

func (s *Service) enrol(ctx context.Context, user account.User) error {
	catalog, err := s.storedCatalog(ctx)
	if err != nil {
		return err
	}
	change := &ports.PlayerChange{UserID: user.ID, At: user.CreatedAt, Seeds: newSeeds()}
	change.Player, change.Entries = catalog.NewPlayer()
	if err := s.store.CreatePlayer(ctx, change); err != nil {
		return err
	}
	s.announce(ctx, change)
	return nil
}

// step is one attempt at changing a player.
type step struct {
	ports.PlayerChange
	// catalog may be the stand-in: see [Service.requireReadable].
	catalog   *domain.Catalog
	suspended bool
	erased    bool
	receipt   *ports.Receipt
	// exposed seeds must be replaced before they roll or are shown.
	exposed bool
}

// withPlayer loads the player in their turn and runs attempt, again if another
// instance saved first.
func (s *Service) withPlayer(ctx context.Context, userID int64, key string, attempt func(*step) error) error {
	return s.turns.Do(ctx, userID, func() error {
		return retry.OnStale(ctx, func() error {
			step, err := s.load(ctx, userID, key)
			if err != nil {
				return err
			}
			if step.exposed && !step.suspended {
				if err := s.replaceSeeds(ctx, step); err != nil {
					return err
				}
			}
			return attempt(step)
		})
	})
}

func (s *Service) load(ctx context.Context, userID int64, key string) (*step, error) {
	catalog, err := s.catalogOrStandIn(ctx)
	if err != nil {
		return nil, err
	}
	record, err := s.store.LoadPlayer(ctx, userID, catalog, key)
	if err != nil {
		return nil, err
	}
	return &step{
		PlayerChange: ports.PlayerChange{
			UserID: userID, Version: record.Version, At: s.options.Clock.Now(), Player: record.Player, Seeds: record.Seeds,
		},
		catalog: catalog, suspended: record.Suspended, erased: record.Erased, receipt: record.Receipt, exposed: record.SeedsExposed,
	}, nil
}

// loadAround runs read until the player has not changed meanwhile, and returns the player as of then.
func (s *Service) loadAround(ctx context.Context, userID int64, read func() error) (player *step, err error) {
	attempt := func() error {
		before, err := s.load(ctx, userID, "")
		if err != nil {
			return err
		}
		if err := read(); err != nil {
			return err
		}
		player, err = s.load(ctx, userID, "")
		if err == nil && player.Version != before.Version {
			return ports.ErrStale
		}
		return err
	}
	err = s.turns.Do(ctx, userID, func() error { return retry.OnStale(ctx, attempt) })
	return player, err
}

func (s *Service) replaceSeeds(ctx context.Context, step *step) error {
	step.Revealed, step.SeedsRenewed = new(step.Seeds.Replace(newSeeds())), true
	if err := s.save(ctx, step); err != nil {
		return err
	}
	step.Version++
	step.Revealed, step.SeedsRenewed, step.exposed = nil, false, false
	return nil
}

// save outlives a caller who hangs up, so that its outcome is known and logged.
func (s *Service) save(ctx context.Context, step *step) error {
	if err := s.store.SavePlayer(context.WithoutCancel(ctx), &step.PlayerChange); err != nil {
		return err
	}
	s.announce(ctx, &step.PlayerChange)
	return nil
}

func (s *Service) announce(ctx context.Context, change *ports.PlayerChange) {
	if s.options.Committed != nil {
		s.store.AfterCommit(ctx, func(context.Context) { s.options.Committed(change) })
	}
}

func newServerSeed() (seed domain.ServerSeed) {
	rand.Read(seed[:])
	return seed
}

func newSeeds() domain.Seeds {
	client := newServerSeed()
	return domain.Seeds{Server: newServerSeed(), Next: newServerSeed(), Client: "server-" + hex.EncodeToString(client[:4])}
}
