package app

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// recentBytes is the memory for catalogs other than the current one.
const recentBytes = 32 << 20

// catalogCache holds the current catalog and the last few that were asked for.
type catalogCache struct {
	// current is [standIn] while the stored one cannot be read, and unreadable then says why.
	current    atomic.Pointer[domain.Catalog]
	unreadable atomic.Pointer[unreadableCatalog]

	mu     sync.Mutex
	recent []*domain.Catalog // newest first
	// paidUntil is when the rebuilds for the public so far will have been earned.
	paidUntil time.Time
}

func (c *catalogCache) find(version string) *domain.Catalog {
	current := c.current.Load()
	if current != nil && current != standIn() && current.Version() == version {
		return current
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, catalog := range c.recent {
		if catalog.Version() == version {
			return catalog
		}
	}
	return nil
}

// keep adds a catalog, and drops the oldest that do not fit beside it.
func (c *catalogCache) keep(catalog *domain.Catalog) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent = slices.Insert(c.recent, 0, catalog)
	total := 0
	c.recent = slices.DeleteFunc(c.recent, func(kept *domain.Catalog) bool {
		total += kept.Footprint()
		return total > recentBytes && kept != catalog
	})
}

// Anyone may ask for an old catalog, so rebuilding them has an allowance, in bytes
// of what is built. It belongs to the instance, whose CPU it guards.
const (
	rebuildBurstBytes     = 512 << 20
	rebuildBytesPerSecond = 256 << 10
)

func timeToEarn(bytes int) time.Duration {
	return time.Duration(bytes) * time.Second / rebuildBytesPerSecond
}

func (c *catalogCache) allowRebuild(now time.Time) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	wait := c.paidUntil.Sub(now.Add(timeToEarn(rebuildBurstBytes)))
	if wait > 0 {
		return ports.ErrRateLimited.Saying("too many old catalogs have been asked for; wait and try again").After(wait)
	}
	return nil
}

func (c *catalogCache) chargeRebuild(now time.Time, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.paidUntil.Before(now) {
		c.paidUntil = now
	}
	c.paidUntil = c.paidUntil.Add(timeToEarn(bytes))
}
