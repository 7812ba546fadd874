package app

import (
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func TestRebuildsForThePublicHaveAnAllowance(t *testing.T) {
	db, now := memory.New(), time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	s := New(Options{Store: memory.NewChests(db), AdminLog: memory.NewAccounts(db), Clock: func() time.Time { return now }})
	var versions []string
	for gold := range int64(4) {
		spec := catalogfile.Default().Spec()
		spec.GoldInitial = gold
		catalog := expect.Must(domain.NewCatalog(spec))
		expect.NoError(t, s.Publish(t.Context(), catalog, ""))
		versions = append(versions, catalog.Version())
	}
	ask := func(i int) error { return expect.ErrorOf(s.PublicCatalogAt(t.Context(), versions[i])) }
	s.catalogs.chargeRebuild(now, rebuildBurstBytes-1)

	expect.NoError(t, ask(0))
	refusal := ask(1)
	expect.ErrorIs(t, refusal, ports.ErrRateLimited)
	expect.NoError(t, ask(0)) // it is kept
	expect.NoError(t, ask(3)) // it is current
	expect.Value(s.CatalogAt(t.Context(), versions[2]))(t)

	now = now.Add(fault.From(refusal).RetryAfter + time.Microsecond)
	expect.NoError(t, ask(1))
}

func TestRecentCatalogsAreKeptByTheirSize(t *testing.T) {
	spec := catalogfile.Default().Spec()
	chest := spec.Chests[0]
	chest.Guarantees = nil
	for spec.Chests = nil; len(spec.Chests) < domain.MaxChests; {
		chest.ID = fmt.Sprint(len(spec.Chests))
		spec.Chests = append(spec.Chests, chest)
	}
	large := expect.Must(domain.NewCatalog(spec))
	var cache catalogCache
	cache.keep(catalogfile.Default())
	fitting := recentBytes / large.Footprint()
	for range fitting + 3 {
		another := *large
		cache.keep(&another)
	}
	expect.Equal(t, len(cache.recent), fitting)
	expect.Equal(t, cache.find(catalogfile.Default().Version()), nil)
}
