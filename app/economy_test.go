package app_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestTheEconomyKeepsCurrenciesApart(t *testing.T) {
	type byReason = map[domain.Reason]int64
	catalog := previewedSpec(func(spec *domain.CatalogSpec) {
		spec.GoldInitial = 1000
		spec.Rarities[0].Conversion = domain.Amount("dust", 3)
		spec.Chests[1].Bonus = domain.Amount("dust", 1)
	})
	db := memory.New()
	now := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	service := app.New(app.Options{Store: memory.NewChests(db), AdminLog: memory.NewAccounts(db), Clock: func() time.Time { return now }})
	expect.NoError(t, service.Start(ctx, catalog, nil))
	expect.NoError(t, service.Game().Enrol(ctx, account.User{ID: 1, CreatedAt: now}))
	grant := func(gems int64) {
		bundle := domain.Bundle{Currencies: domain.Amount("gems", gems)}
		expect.Value(service.GrantBundle(ctx, app.BundleGrant{UserID: 1, Bundle: bundle, Reason: "QUEST", Key: fmt.Sprint(gems)}))(t)
	}

	now = now.AddDate(0, 0, 1)
	expect.Value(service.Buy(ctx, app.OrderRequest{UserID: 1, ID: "pouch", Count: 2, Key: "pouch"}))(t)
	// The cap of 500 lets in 480 of these.
	grant(600)
	// Two new cards, four copies and two conversions.
	expect.Value(service.OpenMany(ctx, app.OrderRequest{UserID: 1, ID: "net", Count: 8, Expected: new(domain.Amount("gems", 50)), Key: "net"}))(t)
	// A reason that goes both ways on one day is a source and a sink.
	grant(-30)

	economy := expect.Value(service.Economy(ctx, 2))(t)
	expect.Equal(t, economy.Days[0].Currencies, map[string]app.Flows{
		"gold": {Made: byReason{domain.RegisterBonus: 1000}, Spent: byReason{}},
		"gems": {Made: byReason{domain.RegisterBonus: 10}, Spent: byReason{}},
	})
	expect.Equal(t, economy.Days[1].Currencies, map[string]app.Flows{
		"gold": {Made: byReason{}, Spent: byReason{domain.OfferBuy: 400}},
		"gems": {Made: byReason{domain.OfferBuy: 10, "QUEST": 480}, Spent: byReason{domain.ChestOpen: 400, "QUEST": 30}},
		"dust": {Made: byReason{domain.ChestBonus: 8, domain.DuplicateConvert: 6}, Spent: byReason{}},
	})
	expect.Equal(t, economy.Days[1].Gold, byReason{domain.OfferBuy: -400}, "the released field counts gold only")
	expect.Equal(t, economy.Drops[0].Rarities[0].Count, 8, "a copy is a draw of its rarity, like a new card or a conversion")
}
