package postgres

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baule-game/baule/ports"
)

// These tests run on synctest's clock, so their times are exact.

func TestALoneCallRunsAtOnceAndWaitingCallsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var sizes []int
		b := batcher[int]{maxWorkers: 1, run: func(_ context.Context, calls []*call[int]) {
			sizes = append(sizes, len(calls))
			time.Sleep(time.Millisecond)
		}}
		began := time.Now()
		var callers sync.WaitGroup
		for i := range 1 + maxBatch + 5 {
			callers.Go(func() { _ = b.do(i) })
			synctest.Wait()
		}
		callers.Wait()
		if took := time.Since(began); !slices.Equal(sizes, []int{1, maxBatch, 5}) || took != 3*time.Millisecond {
			t.Fatalf("batches of %v took %v", sizes, took)
		}
	})
}

func TestNoCallOutwaitsTheTimeoutBehindAStalledDatabase(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := batcher[int]{maxWorkers: 2}
		b.run = func(ctx context.Context, calls []*call[int]) {
			<-ctx.Done()
			retryAloneIfRefused(ctx, calls, classify(ctx.Err()), b.run)
		}
		var callers sync.WaitGroup
		for i := range 1000 {
			callers.Go(func() {
				began := time.Now()
				if err := b.do(i); !errors.Is(err, ports.ErrUnavailable) || time.Since(began) > queryTimeout {
					t.Errorf("call %d: %v after %v", i, err, time.Since(began))
				}
			})
			time.Sleep(7 * time.Millisecond)
		}
		callers.Wait()
	})
}
