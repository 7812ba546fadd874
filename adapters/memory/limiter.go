package memory

import (
	"context"
	"sync"
	"time"

	"github.com/baule-game/baule/ports"
)

// maxLimiterKeys bounds a limiter's memory. Past it, keys are forgotten early,
// which errs on the side of letting players in.
const maxLimiterKeys = 200_000

// Limiter implements [ports.Limiter] for one process. The zero value is ready.
type Limiter struct {
	Clock ports.Clock

	mu sync.Mutex
	// refilled is when each key has its whole burst again.
	refilled map[string]time.Time
}

// Take implements [ports.Limiter].
func (l *Limiter) Take(_ context.Context, key string, rate ports.Rate) time.Duration {
	now := l.Clock.Now()
	l.mu.Lock()
	defer l.mu.Unlock()
	refilled, known := l.refilled[key]
	debt := max(0, refilled.Sub(now)) + rate.Every
	if wait := debt - time.Duration(rate.Burst)*rate.Every; wait > 0 {
		return wait
	}
	if !known {
		l.makeRoom(now)
	}
	l.refilled[key] = now.Add(debt)
	return 0
}

// makeRoom looks at a few keys for each new one, so no sweep holds up a request.
func (l *Limiter) makeRoom(now time.Time) {
	if l.refilled == nil {
		l.refilled = map[string]time.Time{}
	}
	looked := 0
	for key, refilled := range l.refilled {
		if !refilled.After(now) || len(l.refilled) >= maxLimiterKeys {
			delete(l.refilled, key)
		}
		if looked++; looked == 4 {
			return
		}
	}
}
