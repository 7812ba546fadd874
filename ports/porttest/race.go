package porttest

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// pause is long enough for a call that nothing holds up. A slow store may escape a
// check that uses it, but a right one never fails.
const pause = 40 * time.Millisecond

// race runs n calls together and counts those that succeeded. The others must
// have failed with lost.
func race(t testing.TB, n int, lost error, call func(i int) error) (won int) {
	t.Helper()
	for _, err := range expect.AtOnce(n, call) {
		if err == nil {
			won++
		} else {
			expect.ErrorIs(t, err, lost, "a loser of the race")
		}
	}
	return won
}

// duringUnit runs inside in a unit, and starts outside while that unit is open. The unit
// then ends with outcome. It reports whether outside had to wait for that.
func duringUnit(t testing.TB, unit ports.UnitOfWork, outcome error, inside, outside func(context.Context) error) (waited bool) {
	t.Helper()
	var outsideErr error
	finished := make(chan struct{})
	err := unit.Do(t.Context(), func(ctx context.Context) error {
		expect.NoError(t, inside(ctx))
		go func() {
			defer close(finished)
			outsideErr = outside(t.Context())
		}()
		select {
		case <-finished:
		case <-time.After(pause):
			waited = true
		}
		return outcome
	})
	<-finished
	expect.ErrorIs(t, err, outcome, "the unit")
	expect.NoError(t, outsideErr)
	return waited
}

// expectLocks checks that a second unit which takes the lock waits for the first.
func expectLocks(t testing.TB, unit ports.UnitOfWork, lock func(context.Context) error) {
	t.Helper()
	waited := duringUnit(t, unit, nil, lock, func(ctx context.Context) error { return unit.Do(ctx, lock) })
	expect.Equal(t, waited, true, "the second unit waited for the lock")
}

// readDuring reads again and again while one write happens, until both have ended.
func readDuring(t testing.TB, write func() error, read func()) {
	t.Helper()
	var written atomic.Bool
	outcome := make(chan error, 1)
	go func() {
		time.Sleep(time.Millisecond) // the first read has begun by then
		outcome <- write()
		written.Store(true)
	}()
	for !written.Load() {
		read()
	}
	expect.NoError(t, <-outcome)
}

// letOthersIn gives racing calls time to overlap this one, if the store allows that.
func letOthersIn() { time.Sleep(2 * time.Millisecond) }

// firstTimeStays races calls that each set a time unless one is set. It returns the time of the one that did.
func firstTimeStays(t testing.TB, set func(time.Time) (bool, error)) time.Time {
	t.Helper()
	const racers = 8
	winners := make(chan time.Time, racers)
	race(t, racers, nil, func(i int) error {
		at := epoch.Add(time.Duration(i) * time.Second)
		wasSet, err := set(at)
		if wasSet {
			winners <- at
		}
		return err
	})
	expect.Equal(t, len(winners), 1, "calls that set the time")
	expect.Equal(t, expect.Value(set(epoch.Add(time.Hour)))(t), false, "a later call set the time")
	return <-winners
}
