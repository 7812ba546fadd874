// Package app has the use cases of the chest game. Each one loads a player,
// lets package domain decide, and commits the result on condition that the player
// has not changed meanwhile.
package app

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"log/slog"

	"github.com/baule-game/baule/app/internal/fresh"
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
	// OpenRate limits each player's orders of opens, and apart from those their crafts,
	// sales and offers. RotateRate limits their seed rotations.
	OpenRate, RotateRate ports.Rate
	// Logger is slog's default if nil.
	Logger *slog.Logger
	// Observe, if set, sees each operation once it is durable. It must not block.
	Observe func(*ports.Operation)
	// Committed is Observe for the gold and the opens alone: see [ports.Operation.Changes].
	Committed func(*ports.PlayerChange)
}

// Service runs the use cases of the chest game. Call [Service.Start] first.
type Service struct {
	options     Options
	store       store
	turns       turn.Queue
	rebuilds    turn.Queue
	collections turn.Queue
	catalogs    catalogCache
	gate        fresh.Gate
}

// New returns a service on options.Store.
func New(options Options) *Service {
	return &Service{options: options, store: storeOf(options.Store)}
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
	player, change := catalog.Enrol()
	try := &attempt{Operation: ports.Operation{UserID: user.ID, At: user.CreatedAt, Player: player, Seeds: newSeeds()}}
	try.record(change)
	return s.commit(ctx, try)
}

func newServerSeed() (seed domain.ServerSeed) {
	rand.Read(seed[:])
	return seed
}

func newSeeds() domain.Seeds {
	client := newServerSeed()
	return domain.Seeds{Server: newServerSeed(), Next: newServerSeed(), Client: "server-" + hex.EncodeToString(client[:4])}
}
