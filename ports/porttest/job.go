package porttest

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Jobs checks a job store. open is called once, for an empty one.
func Jobs(t *testing.T, open func(*testing.T) ports.JobStore) {
	runInOrder(t, jobCases, open(t))
}

var jobCases = []storeCase[ports.JobStore]{
	{"units of work", jobUnits},
	{"only a later period is claimed", jobPeriods},
	{"one of racing units claims", jobRaces},
}

// claim runs a period in a unit that ends with outcome. A period that is taken is [ports.ErrStale].
func claim(ctx context.Context, store ports.JobStore, name string, period, wantPrevious time.Time, outcome error) error {
	return store.Do(ctx, func(ctx context.Context) error {
		previous, claimed, err := store.ClaimJob(ctx, name, period)
		switch {
		case err != nil:
			return err
		case !claimed:
			return ports.ErrStale
		case previous != wantPrevious:
			return fmt.Errorf("the previous period is %v, want %v", previous, wantPrevious)
		}
		return outcome
	})
}

func jobUnits(t testing.TB, store ports.JobStore) {
	unitsOfWork(t, store, func() probe {
		name := rand.Text()
		var looks atomic.Int64
		return probe{
			write: func(ctx context.Context) error {
				_, _, err := store.ClaimJob(ctx, name, epoch.AddDate(1, 0, 0))
				return err
			},
			// A job store has no read, but a stored claim refuses every earlier period.
			stored: func(ctx context.Context) (bool, error) {
				var claimed bool
				err := store.Do(ctx, func(ctx context.Context) (err error) {
					_, claimed, err = store.ClaimJob(ctx, name, epoch.Add(time.Duration(looks.Add(1))*time.Hour))
					return err
				})
				return !claimed, err
			},
		}
	})
}

func jobPeriods(t testing.TB, store ports.JobStore) {
	var never time.Time
	later := epoch.Add(time.Hour)
	for _, c := range []struct {
		what, job        string
		period, previous time.Time
		outcome, want    error
	}{
		{"a run that fails", "first", epoch, never, errInjected, errInjected},
		{"that period again", "first", epoch, never, nil, nil},
		{"a period that has run", "first", epoch, never, nil, ports.ErrStale},
		{"a later period", "first", later, epoch, nil, nil},
		{"an earlier period", "first", epoch.Add(time.Minute), epoch, nil, ports.ErrStale},
		{"a period after missed ones", "first", later.AddDate(0, 0, 1), later, nil, nil},
		{"another job", "second", epoch, never, nil, nil},
	} {
		expect.ErrorIs(t, claim(t.Context(), store, c.job, c.period, c.previous, c.outcome), c.want, c.what)
	}
}

func jobRaces(t testing.TB, store ports.JobStore) {
	ctx := t.Context()
	var previous time.Time
	for _, period := range []time.Time{epoch, epoch.Add(time.Hour)} {
		runs := race(t, 8, ports.ErrStale, func(int) error { return claim(ctx, store, "raced", period, previous, nil) })
		expect.Equal(t, runs, 1, "runs of one period")
		previous = period
	}

	// The second unit can take over from one that fails only by waiting for it.
	run := func(ctx context.Context) error { return claim(ctx, store, "taken over", epoch, time.Time{}, nil) }
	expect.Equal(t, duringUnit(t, store, errInjected, run, run), true, "the second unit waited")
}
