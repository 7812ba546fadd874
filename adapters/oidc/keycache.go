package oidc

import (
	"context"
	"crypto"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/baule-game/baule/ports"
)

const (
	// A withdrawn key works for at most keysFreshFor, or for keysUsableFor if the issuer cannot be asked.
	keysFreshFor  = 10 * time.Minute
	keysUsableFor = 24 * time.Hour

	// fetchBurst fetches may follow each other at once. After them, one is earned each fetchInterval.
	fetchBurst    = 5
	fetchInterval = 5 * time.Second

	fetchTimeout = 5 * time.Second
	// refreshPatience is how long a token whose key is cached waits for fresher keys.
	refreshPatience = time.Second
)

// keyCache decides when to ask the issuer for its keys. go-oidc's own cache will not do: it asks
// again for every forged token, keeps a withdrawn key, and its verifier hides an outage in a text.
type keyCache struct {
	fetch func(context.Context) ([]jose.JSONWebKey, error)
	// clock ages the keys. Requests are paced by real time, which is what the issuer sees.
	clock                       ports.Clock
	interval, timeout, patience time.Duration

	mu        sync.Mutex
	keys      []jose.JSONWebKey
	fetchedAt time.Time
	// failure is the error of the last fetch.
	failure error
	// fetching is nil unless a fetch is under way, and is closed at its end.
	fetching chan struct{}
	// burstRestoredAt is when all fetches so far will have been earned.
	burstRestoredAt time.Time
}

func newKeyCache(fetch func(context.Context) ([]jose.JSONWebKey, error), clock ports.Clock) *keyCache {
	return &keyCache{fetch: fetch, clock: clock, interval: fetchInterval, timeout: fetchTimeout, patience: refreshPatience}
}

// find returns the issuer's keys with that id, or all of them for a token that names none.
func (c *keyCache) find(ctx context.Context, keyID string) ([]crypto.PublicKey, error) {
	c.mu.Lock()
	cached := c.usableKeys(keyID)
	if len(cached) > 0 && c.age() < keysFreshFor {
		c.mu.Unlock()
		return cached, nil
	}
	c.startFetchIfAllowed()
	fetching := c.fetching
	c.mu.Unlock()

	if len(cached) > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.patience)
		defer cancel()
	}
	gaveUp := waitFor(ctx, fetching)

	c.mu.Lock()
	defer c.mu.Unlock()
	keys := c.usableKeys(keyID)
	switch {
	case len(keys) > 0:
		return keys, nil
	case gaveUp != nil:
		return nil, ports.ErrIssuerDown.Because(gaveUp)
	case c.failure != nil || c.age() >= keysUsableFor:
		return nil, ports.ErrIssuerDown.Because(c.failure)
	default:
		return nil, ports.ErrBadIDToken.Saying("the ID token is signed with a key that its issuer does not publish")
	}
}

func waitFor(ctx context.Context, fetching <-chan struct{}) error {
	if fetching == nil {
		return nil
	}
	select {
	case <-fetching:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// age is absolute, so that setting the clock back does not keep old keys fresh.
func (c *keyCache) age() time.Duration {
	return c.clock.Now().Sub(c.fetchedAt).Abs()
}

func (c *keyCache) usableKeys(keyID string) []crypto.PublicKey {
	if c.age() >= keysUsableFor {
		return nil
	}
	var found []crypto.PublicKey
	for _, key := range c.keys {
		if keyID == "" || key.KeyID == keyID {
			found = append(found, key.Key)
		}
	}
	return found
}

func (c *keyCache) startFetchIfAllowed() {
	now := time.Now()
	owed := max(c.burstRestoredAt.Sub(now), 0) + c.interval
	if c.fetching != nil || owed > fetchBurst*c.interval {
		return
	}
	c.burstRestoredAt = now.Add(owed)
	c.fetching = make(chan struct{})
	go c.refresh()
}

// refresh serves every token that waits, so no one caller's context may end it.
func (c *keyCache) refresh() {
	ctx, cancel := context.WithTimeout(context.Background(), c.timeout)
	defer cancel()
	keys, err := c.fetch(ctx)

	c.mu.Lock()
	defer c.mu.Unlock()
	c.failure = err
	if err == nil {
		c.keys = keys
		c.fetchedAt = c.clock.Now()
	}
	close(c.fetching)
	c.fetching = nil
}
