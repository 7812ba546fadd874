// Package account has the use cases of the accounts that all games share:
// signing up and in, profiles, one's own data, and the support desk's tools.
package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"strconv"
	"time"

	"github.com/baule-game/baule/app/internal/entropy"
	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/app/internal/turn"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Options is what a [Service] needs. Store, Tokens and Passwords are required.
type Options struct {
	Store     ports.AccountStore
	Tokens    ports.Tokens
	Passwords ports.Passwords
	Clock     ports.Clock
	// Receipts must share Store's units of work. Without it, the key of a player's change is ignored.
	Receipts ports.ReceiptStore
	// AccessTTL is 15 minutes if zero.
	AccessTTL time.Duration
	// RefreshTTL is also the life of a session cookie. It is 30 days if zero.
	RefreshTTL time.Duration
	// PrivateByDefault hides the collections of new profiles.
	PrivateByDefault bool

	// GuestsOff turns [Service.SignInGuest] off. So does a Store that is no [ports.LinkStore].
	GuestsOff bool
	// Issuers are the OpenID Connect providers, by name.
	Issuers map[string]ports.Issuer
	// StoreTokens names each profile to Apple and Google. Give the chest game the same.
	StoreTokens account.StoreTokens
	// Events, if set, gets the events of accounts. It must share Store's units of work.
	Events ports.EventStore

	Limiter ports.Limiter
	// LoginRate limits password attempts for each account, LoginAddressRate those
	// for each address, RegisterRate sign-ups for each address, ExportRate exports
	// for each account, and AccountRate its refreshes and profile changes.
	LoginRate, LoginAddressRate, RegisterRate, ExportRate, AccountRate ports.Rate
}

// Service runs the use cases of accounts.
type Service struct {
	options Options
	store   ports.AccountStore
	games   []ports.Game
	stamps  stampCache
	turns   turn.Queue
	// arrivals queues the first sign-ins of one identity.
	arrivals turn.Queue
}

// New returns a service that no game has joined yet.
func New(options Options) *Service {
	options.AccessTTL = cmp.Or(options.AccessTTL, 15*time.Minute)
	options.RefreshTTL = cmp.Or(options.RefreshTTL, 30*24*time.Hour)
	return &Service{options: options, store: options.Store}
}

// Join adds a game's part in registration, export, deletion and the audit. Call
// it before the service is in use.
func (s *Service) Join(game ports.Game) { s.games = append(s.games, game) }

// inTurn runs a write that a player can ask for at will. Queued here, their
// requests cannot fill the store's connections with waits for one row.
func (s *Service) inTurn(ctx context.Context, userID int64, write func() error) error {
	if err := s.options.AccountRate.Spend(ctx, s.options.Limiter, "account:"+strconv.FormatInt(userID, 10)); err != nil {
		return err
	}
	return s.turns.Do(ctx, userID, write)
}

// update changes a live account and, in the same unit, ends its logins if its
// stamp changed and tells the games what concerns them.
func (s *Service) update(ctx context.Context, userID int64, change func(*account.User) error) (user account.User, err error) {
	err = s.store.Do(ctx, func(ctx context.Context) error {
		var before account.User
		user, err = s.store.UpdateUser(ctx, userID, func(user *account.User) error {
			if before = *user; user.Deleted() {
				return account.ErrUserNotFound
			}
			return change(user)
		})
		if err != nil {
			return err
		}
		if user.Stamp != before.Stamp {
			s.store.AfterCommit(ctx, func(context.Context) { s.stamps.forget(userID) })
			if err := s.store.DeleteLogins(ctx, userID); err != nil {
				return err
			}
		}
		if user.Nickname == before.Nickname && user.Banned() == before.Banned() {
			return nil
		}
		for _, game := range s.games {
			if game.Changed != nil {
				if err := game.Changed(ctx, user); err != nil {
					return err
				}
			}
		}
		return nil
	})
	return user, err
}

func random() (bytes [32]byte) {
	rand.Read(bytes[:])
	return bytes
}

func newStamp() int64 { return int64(entropy.Source{}.Uint64() >> 1) }

// emit stores an event in ctx's unit, if events are on.
func (s *Service) emit(ctx context.Context, eventType string, userID int64, data map[string]string) error {
	if s.options.Events == nil {
		return nil
	}
	if data == nil {
		data = map[string]string{}
	}
	return s.options.Events.AddEvent(ctx, event.New(eventType, userID, s.options.Clock.Now(), data))
}
