// Package app has the use cases of the chest game. Each one loads a player,
// lets package domain decide, and commits the result on condition that the player
// has not changed meanwhile.
package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"log/slog"
	"sync"
	"time"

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
	// AppStore and PlayStore are nil unless that shop is set up. PurchaseRate limits the transactions that each player sends.
	AppStore     ports.AppStore
	PlayStore    ports.PlayStore
	PurchaseRate ports.Rate
	// StoreTokens must be those of the accounts.
	StoreTokens account.StoreTokens
	// Events are off without a Receiver. They need a Store that is a [ports.EventStore].
	Events EventOptions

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
	// products has, by catalog version, the []domain.Offer that are sold for money.
	products sync.Map
	// toConsume wakes the work of consuming Google's purchases.
	toConsume chan struct{}
	delivery  deliveryState
}

// New returns a service on options.Store.
func New(options Options) *Service {
	return &Service{options: options, store: storeOf(options.Store), toConsume: make(chan struct{}, 1)}
}

// Run delivers the events, consumes Google's purchases and reads its refunds, until ctx ends.
// Every instance may run it. It returns at once if none of that is set up.
func (s *Service) Run(ctx context.Context) {
	var running sync.WaitGroup
	events, keepsEvents := s.store.(ports.EventStore)
	if keepsEvents && s.wantsEvents() {
		running.Go(func() { s.deliverEvents(ctx, events) })
		running.Go(func() { s.boundBacklog(ctx, events) })
	}
	purchases, keepsPurchases := s.store.(ports.PurchaseStore)
	if keepsPurchases && s.options.PlayStore != nil {
		running.Go(func() { s.consumePurchases(ctx, purchases) })
		running.Go(func() { s.followVoided(ctx) })
	}
	running.Wait()
}

// asStored gives a time from outside as the stores keep it.
func asStored(at time.Time) time.Time { return at.UTC().Truncate(time.Microsecond) }

// sleep reports false if ctx has ended. A send on wake, which may be nil, cuts it short.
func sleep(ctx context.Context, duration time.Duration, wake <-chan struct{}) bool {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	case <-wake:
	}
	return ctx.Err() == nil
}

// warn logs a failure of the work in the background, unless that is being stopped.
func (s *Service) warn(ctx context.Context, message string, err error, attrs ...any) {
	if err != nil && ctx.Err() == nil {
		cmp.Or(s.options.Logger, slog.Default()).Warn(message, append(attrs, "error", err)...)
	}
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
		Owner:  s.owner,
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

// owner finds the player of an open or a purchase.
func (s *Service) owner(ctx context.Context, reference string) (int64, error) {
	userID, err := s.openOwner(ctx, reference)
	if err != nil || userID != 0 {
		return userID, err
	}
	return s.purchaseOwner(ctx, reference)
}
