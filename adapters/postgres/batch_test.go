package postgres

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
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

func TestASharedStatementIsBoundedByRows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var statements [][]int
		b := batcher[int]{maxWorkers: 1, countRows: func(rows int) int { return rows }}
		b.run = func(_ context.Context, calls []*call[int]) {
			var rows []int
			for _, c := range calls {
				rows = append(rows, c.value)
			}
			statements = append(statements, rows)
			time.Sleep(time.Millisecond)
		}
		const half = maxBatchRows / 2
		want := [][]int{{1}, {half, half}, {1}, {maxBatchRows + 1}, {1, half}}
		var callers sync.WaitGroup
		for _, rows := range slices.Concat(want...) {
			callers.Go(func() { _ = b.do(rows) })
			synctest.Wait()
		}
		callers.Wait()
		expect.Equal(t, statements, want)
	})
}

func TestASmallOperationDoesNotWaitBehindLargeOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := func(context.Context, []*commitCall) { time.Sleep(time.Second) }
		store := &chestStore{DB: &DB{}, recent: newRecentPlayers()}
		store.commits = batcher[*commit]{run: slow, countRows: (*commit).countRows, maxWorkers: 1}
		store.largeCommits = batcher[*commit]{run: slow, countRows: (*commit).countRows, maxWorkers: 1}
		opens := func(count int) *ports.Operation {
			step := ports.Step{Open: &ports.OpenRecord{Slots: make([]domain.Slot, 5)}}
			player := domain.Player{Collection: catalogfile.Default().NewCollection()}
			return &ports.Operation{Version: 1, Player: player, Steps: slices.Repeat([]ports.Step{step}, count)}
		}
		var callers sync.WaitGroup
		for range 3 {
			callers.Go(func() { _ = store.Commit(t.Context(), opens(100)) })
		}
		synctest.Wait()
		began := time.Now()
		expect.NoError(t, store.Commit(t.Context(), opens(10)))
		expect.Equal(t, time.Since(began), time.Second)
		callers.Wait()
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
