package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrRateLimited refuses a call that is over its [Rate].
var ErrRateLimited = fault.New(fault.RateLimited, "RATE_LIMITED", "too many requests; wait and try again")

// Rate allows Burst calls at once, and then one more each Every. The zero Rate
// allows everything.
type Rate struct {
	Burst int
	Every time.Duration
}

// Limiter counts calls by key. It never fails: without its backend it counts in
// the process.
type Limiter interface {
	// Take spends one call and returns 0, or spends nothing and returns how long
	// until there is one. A key is always used with the same, non-zero rate.
	Take(ctx context.Context, key string, rate Rate) time.Duration
}

// Spend takes one call from key's allowance, or refuses with [ErrRateLimited].
// A nil limiter allows everything.
func (r Rate) Spend(ctx context.Context, limiter Limiter, key string) error {
	if limiter == nil || r == (Rate{}) {
		return nil
	}
	if wait := limiter.Take(ctx, key, r); wait > 0 {
		return ErrRateLimited.After(wait)
	}
	return nil
}
