package postgres

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	maxBatch = 64
	// maxBatchRows bounds the time of a shared statement. A call with more runs alone.
	maxBatchRows = 2000
	// busyQueue is the queue that calls for one more worker. Below it, a second
	// statement costs more in overhead than it gains.
	busyQueue = 20
)

// batcher lets callers that are waiting anyway share one statement. It never
// waits for company: a caller who finds nobody at work runs at once, alone.
type batcher[T any] struct {
	// run serves the calls and sets each one's err.
	run        func(ctx context.Context, calls []*call[T])
	maxWorkers int
	// countRows is nil if all calls are small.
	countRows func(T) int

	mu      sync.Mutex
	waiting []*call[T]
	workers int
}

// The workers leave about half of the pool to everything else.
func (db *DB) readWorkers() int  { return max(1, db.Stats().Max/8) }
func (db *DB) writeWorkers() int { return max(1, db.Stats().Max/4) }

type call[T any] struct {
	value    T
	err      error
	deadline time.Time
	done     chan struct{}
}

// do returns within queryTimeout. It ignores the caller's context, since a
// statement that others share cannot be cancelled for one of them.
func (b *batcher[T]) do(value T) error {
	c := &call[T]{value: value, deadline: time.Now().Add(queryTimeout), done: make(chan struct{})}
	b.mu.Lock()
	b.waiting = append(b.waiting, c)
	if b.workers == 0 || b.workers < b.maxWorkers && len(b.waiting)%busyQueue == 0 {
		b.workers++
		go b.work()
	}
	b.mu.Unlock()
	<-c.done
	return c.err
}

func (b *batcher[T]) work() {
	for calls := b.take(); len(calls) > 0; calls = b.take() {
		// A call with little time left would cut short the statement of all the others.
		for len(calls) > 0 && time.Until(calls[0].deadline) < queryTimeout/4 {
			calls[0].err = ports.ErrUnavailable.Because(context.DeadlineExceeded)
			close(calls[0].done)
			calls = calls[1:]
		}
		if len(calls) == 0 {
			continue
		}
		ctx, cancel := context.WithDeadline(context.Background(), calls[0].deadline)
		b.run(ctx, calls)
		cancel()
		for _, c := range calls {
			close(c.done)
		}
	}
}

// take returns the oldest calls. With none, or too few to need it, the worker retires.
func (b *batcher[T]) take() []*call[T] {
	runtime.Gosched() // lets requests that are ready to run join; an idle server has none
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 || b.workers > 1 && len(b.waiting) < busyQueue {
		b.workers--
		return nil
	}
	n := b.countFitting()
	calls := b.waiting[:n:n]
	b.waiting = b.waiting[n:]
	if len(b.waiting) == 0 {
		b.waiting = nil
	}
	return calls
}

// countFitting is how many of the oldest calls one statement takes: at least one.
func (b *batcher[T]) countFitting() int {
	most := min(len(b.waiting), maxBatch)
	if b.countRows == nil {
		return most
	}
	rows := 0
	for n, c := range b.waiting[:most] {
		rows += b.countRows(c.value)
		if rows > maxBatchRows {
			return max(1, n)
		}
	}
	return most
}

// serve runs value in ctx's unit if there is one, and else with whoever waits.
func serve[T any](ctx context.Context, db *DB, b *batcher[T], value T) error {
	if db.unitOf(ctx) == nil {
		return b.do(value)
	}
	alone := &call[T]{value: value}
	b.run(ctx, []*call[T]{alone})
	return alone.err
}

// retryAloneIfRefused gives err to the calls. If the statement was refused, which one
// of them may have caused, each runs again alone, so that none fails its neighbours.
func retryAloneIfRefused[T any](ctx context.Context, calls []*call[T], err error, run func(context.Context, []*call[T])) {
	refused := err != nil && !errors.Is(err, ports.ErrUnavailable) && len(calls) > 1
	for i, c := range calls {
		c.err = err
		if refused {
			run(ctx, calls[i:i+1])
		}
	}
}
