package porttest

import (
	"context"
	"errors"
	"testing"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// probe is a write that has not been made yet, and a way to see whether it is stored.
type probe struct {
	write  func(context.Context) error
	stored func(context.Context) (bool, error)
}

// userProbes write to the accounts, so they also show that a game's store shares its units.
func userProbes(accounts ports.AccountStore) func() probe {
	return func() probe {
		user := draftUser("")
		key := user.Email.Key
		return probe{
			write: func(ctx context.Context) error { return accounts.CreateUser(ctx, &user) },
			stored: func(ctx context.Context) (bool, error) {
				_, err := accounts.UserByEmail(ctx, key)
				if errors.Is(err, account.ErrUserNotFound) {
					return false, nil
				}
				return err == nil, err
			},
		}
	}
}

// unitsOfWork checks [ports.UnitOfWork], which every store has.
func unitsOfWork(t testing.TB, unit ports.UnitOfWork, newProbe func() probe) {
	unitCommits(t, unit, newProbe())
	unitPanics(t, unit, newProbe())
	innerUnitJoins(t, unit, newProbe())
	unitIsHidden(t, unit, newProbe())
	afterCommit(t, unit, newProbe())
}

func unitCommits(t testing.TB, unit ports.UnitOfWork, p probe) {
	expect.NoError(t, unit.Do(t.Context(), func(ctx context.Context) error {
		expect.NoError(t, p.write(ctx))
		expect.Equal(t, expect.Value(p.stored(ctx))(t), true, "seen inside the unit")
		return nil
	}))
	expect.Equal(t, expect.Value(p.stored(t.Context()))(t), true, "stored by a commit")
}

func unitPanics(t testing.TB, unit ports.UnitOfWork, p probe) {
	var recovered any
	func() {
		defer func() { recovered = recover() }()
		_ = unit.Do(t.Context(), func(ctx context.Context) error {
			expect.NoError(t, p.write(ctx))
			panic(errInjected)
		})
	}()
	expect.Equal[any](t, recovered, errInjected, "the panic")
	expect.Equal(t, expect.Value(p.stored(t.Context()))(t), false, "stored by a unit that panicked")
}

func innerUnitJoins(t testing.TB, unit ports.UnitOfWork, p probe) {
	calls := 0
	err := unit.Do(t.Context(), func(ctx context.Context) error {
		expect.NoError(t, unit.Do(ctx, func(ctx context.Context) error {
			unit.AfterCommit(ctx, func(context.Context) { calls++ })
			return p.write(ctx)
		}))
		return errInjected
	})
	expect.ErrorIs(t, err, errInjected, "the outer unit")
	expect.Equal(t, expect.Value(p.stored(t.Context()))(t), false, "stored although the outer unit failed")
	expect.Equal(t, calls, 0, "calls after a rollback")
}

func unitIsHidden(t testing.TB, unit ports.UnitOfWork, p probe) {
	var seen bool
	duringUnit(t, unit, errInjected, p.write, func(ctx context.Context) (err error) {
		seen, err = p.stored(ctx)
		return err
	})
	expect.Equal(t, seen, false, "seen outside the unit")
}

func afterCommit(t testing.TB, unit ports.UnitOfWork, p probe) {
	calls := 0
	countCall := func(context.Context) { calls++ }
	unit.AfterCommit(t.Context(), countCall)
	expect.Equal(t, calls, 1, "calls without a unit")

	expect.NoError(t, unit.Do(t.Context(), func(ctx context.Context) error {
		unit.AfterCommit(ctx, countCall)
		unit.AfterCommit(ctx, func(ctx context.Context) {
			expect.Equal(t, expect.Value(p.stored(ctx))(t), true, "seen after the commit")
			// Only outside the unit does this run at once.
			before := calls
			unit.AfterCommit(ctx, countCall)
			expect.Equal(t, calls, before+1, "calls with the context after the commit")
		})
		expect.Equal(t, calls, 1, "calls before the commit")
		return p.write(ctx)
	}))
	expect.Equal(t, calls, 3, "calls after the commit")
}

// failAfterEachStep runs the first 1, 2, … of steps in a unit that then fails, and
// checks each time that nothing was kept. It does so once more in a unit begun on the
// accounts. Last, it commits them all.
func failAfterEachStep(t testing.TB, unit, accounts ports.UnitOfWork, unchanged func(), steps ...func(context.Context) error) {
	t.Helper()
	run := func(unit ports.UnitOfWork, n int, outcome error) error {
		return unit.Do(t.Context(), func(ctx context.Context) error {
			for _, step := range steps[:n] {
				if err := step(ctx); err != nil {
					return err
				}
			}
			return outcome
		})
	}
	for n := range steps {
		expect.ErrorIs(t, run(unit, n+1, errInjected), errInjected, "a failing unit")
		unchanged()
	}
	expect.ErrorIs(t, run(accounts, len(steps), errInjected), errInjected, "a failing unit of the accounts")
	unchanged()
	expect.NoError(t, run(unit, len(steps), nil))
}
