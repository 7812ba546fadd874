package app_test

import (
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func TestAnUnreadableOldCatalogHidesOnlyItsOwnDropRates(t *testing.T) {
	c := newCollector(t)
	c.play(t, 2)
	expect.NoError(t, c.Publish(ctx, withGuarantee(1), ""))
	c.play(t, 1)
	old := c.opens[0].Roll.CatalogVersion
	unreadable := func(*domain.CatalogSpec) error { return ports.ErrCatalogUnreadable }
	service := app.New(app.Options{Store: &misreader{c.store, old, unreadable}})

	economy := expect.Value(service.Economy(ctx, 2))(t)
	expect.Equal(t, len(economy.Drops), 1)
	expect.Equal(t, economy.Drops[0].CatalogVersion, withGuarantee(1).Version())
	expect.Equal(t, economy.DropsLeftOut, []app.LeftOutDrops{{CatalogVersion: old, Chests: 1}})
	expect.ErrorIs(t, expect.ErrorOf(service.Drops(ctx, 2, old)), ports.ErrCatalogUnreadable)
}
