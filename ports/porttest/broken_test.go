package porttest

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// brokenStores lists, by the name of a case, the stores that it must fail.
type brokenStores map[string]map[string]flaw

// verdict stands in for a test, and notes a failure without passing it on.
type verdict struct {
	testing.TB
	failure atomic.Pointer[string]
}

func (v *verdict) Helper()                           {}
func (v *verdict) Fatalf(format string, args ...any) { v.Fatal(fmt.Sprintf(format, args...)) }

// Skipf is an error, since the memory store has every optional interface.
func (v *verdict) Skipf(format string, args ...any) {
	v.Errorf("skipped: "+format, args...)
	runtime.Goexit()
}

func (v *verdict) Fatal(args ...any) {
	v.failure.CompareAndSwap(nil, new(fmt.Sprint(args...)))
	runtime.Goexit()
}

// failureOf returns nil if check passes.
func failureOf(t *testing.T, check func(testing.TB)) *string {
	v := &verdict{TB: t}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		check(v)
	}()
	<-ended
	return v.failure.Load()
}

// expectCaught runs each case on a sound store, and on the broken ones that it must fail.
func expectCaught[F any](t *testing.T, cases []storeCase[F], broken brokenStores, open func(testing.TB, flaw) F) {
	var names []string
	for _, c := range cases {
		names = append(names, c.name)
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.check(t, open(t, sound))
			for name, flaw := range broken[c.name] {
				t.Run(name, func(t *testing.T) {
					// A busy machine can keep two calls from overlapping, so a flaw gets several chances to show.
					for range 10 {
						fixture := open(t, flaw)
						failure := failureOf(t, func(t testing.TB) { c.check(t, fixture) })
						if failure != nil {
							t.Logf("caught: %.300q", *failure)
							return
						}
					}
					t.Fatal("this broken store passes")
				})
			}
		})
	}
	expect.Equal(t, slices.Sorted(maps.Keys(broken)), slices.Sorted(slices.Values(names)), "the cases that have a broken store")
}

func TestBrokenAccountStoresFail(t *testing.T) {
	broken := brokenAccountStores()
	maps.Copy(broken, brokenLinkStores())
	maps.Copy(broken, brokenKeyStores())
	expectCaught(t, accountCases, broken, func(_ testing.TB, f flaw) ports.AccountStore {
		store := memory.NewAccounts(memory.New())
		return brokenWholeAccounts{brokenAccounts{store, f}, store.(ports.LinkStore), store.(ports.KeyStore)}
	})
}

func TestBrokenChestStoresFail(t *testing.T) {
	expectCaught(t, chestCases, brokenChestStores(), func(t testing.TB, f flaw) chestFixture {
		db := memory.New()
		return newChestFixture(t, memory.NewAccounts(db), brokenChests{memory.NewChests(db).(wholeChestStore), f})
	})
}

func TestBrokenSmugglingStoresFail(t *testing.T) {
	expectCaught(t, smugglingCases, brokenSmugglingStores(), func(_ testing.TB, f flaw) smugglingFixture {
		db := memory.New()
		return smugglingFixture{brokenSmuggling{memory.NewSmuggling(db), f}, memory.NewAccounts(db)}
	})
}

func TestBrokenMisfortuneStoresFail(t *testing.T) {
	expectCaught(t, misfortuneCases, brokenMisfortuneStores(), func(t testing.TB, f flaw) *misfortuneFixture {
		db := memory.New()
		return newMisfortuneFixture(t, memory.NewAccounts(db), brokenMisfortune{memory.NewMisfortune(db), f})
	})
}

func TestBrokenJobStoresFail(t *testing.T) {
	expectCaught(t, jobCases, brokenJobStores(), func(_ testing.TB, f flaw) ports.JobStore {
		return brokenJobs{memory.NewJobs(memory.New()), f}
	})
}

func TestAStoreThatSharesNoUnitsWithTheAccountsFails(t *testing.T) {
	f := newChestFixture(t, memory.NewAccounts(memory.New()), memory.NewChests(memory.New()))
	failure := failureOf(t, func(t testing.TB) { chestRollback(t, f) })
	expect.Equal(t, failure != nil, true, "the store fails")
}

func TestAStoreWithOnlyTheFirstReleasesPortsPasses(t *testing.T) {
	Accounts(t, func(*testing.T) ports.AccountStore {
		return struct{ ports.AccountStore }{memory.NewAccounts(memory.New())}
	})
	Chests(t, func(*testing.T) (ports.AccountStore, ports.ChestStore) {
		db := memory.New()
		return memory.NewAccounts(db), struct{ ports.ChestStore }{memory.NewChests(db)}
	})
	Misfortune(t, func(*testing.T) (ports.AccountStore, ports.MisfortuneStore) {
		db := memory.New()
		olderFilter := takes("MisfortuneGames", func(filter *ports.MisfortuneFilter) { filter.UnfinishedOnly = false })
		return memory.NewAccounts(db), brokenMisfortune{memory.NewMisfortune(db), olderFilter}
	})
}

// brokenUnits are wrong for any store.
func brokenUnits() map[string]flaw {
	type then = func(context.Context)
	// aroundWork runs in place of the work of every unit.
	aroundWork := func(around func(ctx context.Context, callers work) error) flaw {
		return takes("Do", func(given *work) {
			callers := *given
			*given = func(ctx context.Context) error { return around(ctx, callers) }
		})
	}
	return map[string]flaw{
		"has no units":           hasNoUnits,
		"commits nothing":        on("Do", rollBack),
		"commits after an error": aroundWork(func(ctx context.Context, callers work) error { _ = callers(ctx); return nil }),
		"swallows a panic": on("Do", func(c *call) {
			defer func() { _ = recover() }()
			c.run()
		}),
		"commits after a panic": on("Do", func(c *call) {
			var recovered any
			callers := *arg[work](c)
			*arg[work](c) = func(ctx context.Context) error {
				defer func() { recovered = recover() }()
				return callers(ctx)
			}
			c.run()
			if recovered != nil {
				panic(recovered)
			}
		}),
		"never calls after a commit": ignores("AfterCommit"),
		"calls before the commit":    on("AfterCommit", func(c *call) { (*arg[then](c))(c.ctx()) }),
		"calls twice":                on("AfterCommit", func(c *call) { c.run(); c.run() }),
		"calls with the ended unit's context": on("AfterCommit", func(c *call) {
			inUnit, callers := c.ctx(), *arg[then](c)
			*arg[then](c) = func(context.Context) { callers(inUnit) }
			c.run()
		}),
	}
}

// rollBack runs a unit, undoes it, and reports what its work returned.
func rollBack(c *call) {
	var err error
	callers := *arg[work](c)
	*arg[work](c) = func(ctx context.Context) error {
		err = callers(ctx)
		return errInjected
	}
	c.run()
	*result[error](c) = err
}

// outliveRollback has one store for each method, in which that method is not undone.
func outliveRollback(methods ...string) map[string]flaw {
	stores := map[string]flaw{}
	for _, method := range methods {
		stores[method+" outlives a rollback"] = outlivesRollback(method)
	}
	return stores
}

// withPaging adds the usual mistakes in a paged list of T.
func withPaging[T any](method string, stores map[string]flaw) map[string]flaw {
	stores[method+" ignores the limit"] = ignoresLimit(method)
	stores[method+" ignores the cursor"] = ignoresCursor(method)
	stores[method+" repeats the cursor's item"] = repeatsCursor(method)
	stores[method+" lists the oldest first"] = reverses[T](method)
	return stores
}
