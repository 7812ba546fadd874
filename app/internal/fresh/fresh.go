// Package fresh keeps something that is cached from the store at most seconds
// old, with no goroutine running while nobody asks.
package fresh

import (
	"context"
	"sync"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	refreshAfter = time.Second
	staleAfter   = 3 * time.Second
	// maxWait frees a caller whose own unit of work is what holds the refresh up.
	maxWait = 10 * time.Second
)

// Gate runs one refresh at a time. The zero value has never refreshed.
type Gate struct {
	mu sync.Mutex
	// checked is when the last successful refresh began.
	checked time.Time
	running *flight
}

type flight struct {
	done chan struct{}
	err  error
}

// Ensure starts refresh in the background once the cache is a second old, and
// waits for it only when the cache is too old to use. refresh is told when the
// last successful one began. Never call Ensure inside a unit of work.
func (g *Gate) Ensure(ctx context.Context, refresh func(ctx context.Context, last time.Time) error) error {
	g.mu.Lock()
	age := time.Since(g.checked)
	if age >= refreshAfter && g.running == nil {
		g.running = &flight{done: make(chan struct{})}
		go g.run(g.running, g.checked, refresh)
	}
	running := g.running
	g.mu.Unlock()

	if age < staleAfter {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	select {
	case <-running.done:
		return running.err
	case <-ctx.Done():
		return ports.ErrUnavailable.Because(ctx.Err())
	}
}

func (g *Gate) run(f *flight, last time.Time, refresh func(context.Context, time.Time) error) {
	began := time.Now()
	f.err = refresh(context.Background(), last)
	g.mu.Lock()
	defer g.mu.Unlock()
	if f.err == nil {
		g.checked = began
	}
	g.running = nil
	close(f.done)
}
