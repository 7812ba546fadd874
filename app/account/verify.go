package account

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/baule-game/baule/app/internal/fresh"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

const maxCachedStamps = 250_000

// Authenticate returns whom an access token belongs to.
func (s *Service) Authenticate(ctx context.Context, accessToken string) (account.Identity, error) {
	identity, err := s.options.Tokens.Read(accessToken, s.options.Clock.Now())
	if err == nil {
		err = s.Verify(ctx, identity)
	}
	if err != nil {
		return account.Identity{}, err
	}
	return identity, nil
}

// Verify refuses an identity after a ban, a deletion or a new password: at once
// on this instance, and within 3 seconds on the others. It seldom reads the store.
func (s *Service) Verify(ctx context.Context, identity account.Identity) error {
	if err := s.stamps.gate.Ensure(ctx, s.dropReplacedStamps); err != nil {
		return err
	}
	known, drops := s.stamps.has(identity)
	if known {
		return nil
	}
	access, err := s.store.Access(ctx, identity.UserID)
	if err := accepted(access, identity, err); err != nil {
		return err
	}
	s.stamps.remember(identity, drops)
	return nil
}

func (s *Service) userOf(ctx context.Context, identity account.Identity) (account.User, error) {
	user, err := s.store.User(ctx, identity.UserID)
	return user, accepted(user.Access(), identity, err)
}

// accepted judges an identity by what the store answered about its user.
func accepted(access account.Access, identity account.Identity, lookup error) error {
	if errors.Is(lookup, account.ErrUserNotFound) {
		return account.ErrBadToken
	} else if lookup != nil {
		return lookup
	}
	return access.Accepts(identity.Stamp)
}

func (s *Service) dropReplacedStamps(ctx context.Context, last time.Time) error {
	recent, err := s.store.RecentStamps(ctx)
	if err != nil {
		return err
	}
	s.stamps.mu.Lock()
	defer s.stamps.mu.Unlock()
	// After a long gap the list may not reach back far enough. The rest of the
	// window is for changes that commit well after they were stamped.
	if time.Since(last) > ports.StampWindow/3 {
		clear(s.stamps.accepted)
	}
	for _, identity := range recent {
		if s.stamps.accepted[identity.UserID] != identity.Stamp {
			delete(s.stamps.accepted, identity.UserID)
		}
	}
	return nil
}

// stampCache holds the stamps that the store has accepted.
type stampCache struct {
	gate     fresh.Gate
	mu       sync.RWMutex
	accepted map[int64]int64
	// drops counts calls to forget, so that a read which overlapped one is not kept.
	drops uint64
}

func (c *stampCache) has(identity account.Identity) (known bool, drops uint64) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	stamp, ok := c.accepted[identity.UserID]
	return ok && stamp == identity.Stamp, c.drops
}

func (c *stampCache) remember(identity account.Identity, drops uint64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.drops != drops {
		return
	}
	if c.accepted == nil {
		c.accepted = map[int64]int64{}
	}
	if len(c.accepted) >= maxCachedStamps {
		for anyUser := range c.accepted {
			delete(c.accepted, anyUser)
			break
		}
	}
	c.accepted[identity.UserID] = identity.Stamp
}

func (c *stampCache) forget(userID int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.drops++
	delete(c.accepted, userID)
}
