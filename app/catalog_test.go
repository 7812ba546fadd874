package app_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// misreader is a third party's store that gets one version's content wrong.
type misreader struct {
	ports.ChestStore
	version string
	misread func(*domain.CatalogSpec) error
}

func (m *misreader) CatalogSpec(ctx context.Context, version string) (domain.CatalogSpec, error) {
	spec, err := m.ChestStore.CatalogSpec(ctx, version)
	if err == nil && version == m.version {
		err = m.misread(&spec)
	}
	return spec, err
}

func TestAnInstanceThatMisreadsTheCatalogRefusesToSell(t *testing.T) {
	cases := map[string]func(*domain.CatalogSpec) error{
		"it decodes as version":          func(spec *domain.CatalogSpec) error { spec.DailyGold = 0; return nil },
		"it breaks this release's rules": func(spec *domain.CatalogSpec) error { spec.Cards = nil; return nil },
		"it does not decode":             func(*domain.CatalogSpec) error { return ports.ErrCatalogUnreadable },
	}
	for cause, misread := range cases {
		t.Run(cause, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				db, newer := memory.New(), withCost(110)
				store := &misreader{ChestStore: memory.NewChests(db), version: newer.Version(), misread: misread}
				var log bytes.Buffer
				options := app.Options{Store: store, AdminLog: memory.NewAccounts(db), Logger: slog.New(slog.NewTextHandler(&log, nil))}
				older, publisher, restarted := app.New(options), app.New(options), app.New(options)
				expect.NoError(t, older.Start(ctx, nil, catalogfile.Default()))
				expect.NoError(t, older.Game().Enrol(ctx, account.User{ID: 1}))
				first, _, err := open(older, "before")
				expect.NoError(t, err)

				expect.NoError(t, publisher.Publish(ctx, newer, ""))
				time.Sleep(3 * time.Second)
				expect.NoError(t, restarted.Start(ctx, nil, catalogfile.Default()))
				for _, s := range []*app.Service{older, restarted} {
					_, _, err = open(s, "during")
					expect.Contains(t, fmt.Sprint(err), newer.Version(), cause)
					for what, err := range map[string]error{
						"an open":         err,
						"the catalog":     expect.ErrorOf(s.PublicCatalog(ctx)),
						"the version":     expect.ErrorOf(s.PublicCatalogAt(ctx, newer.Version())),
						"the odds":        expect.ErrorOf(s.PlayerOdds(ctx, 1, "base")),
						"the daily offer": expect.ErrorOf(s.DailyOffer(ctx, 1)),
						"the daily gold":  expect.ErrorOf(s.ClaimDaily(ctx, 1)),
						"a new player":    s.Game().Enrol(ctx, account.User{ID: 2}),
					} {
						expect.ErrorIs(t, err, ports.ErrCatalogUnreadable, what)
					}
					again, replayed, err := open(s, "before")
					expect.Equal(t, []any{again, replayed, err}, []any{first, true, nil})
					expect.Equal(t, expect.Value(s.Wallet(ctx, 1))(t).Balance, first.Balance)
				}
				expect.Equal(t, strings.Count(log.String(), "level=ERROR"), 2, "each instance logs it once")
				expect.Contains(t, log.String(), "no chest is sold", newer.Version(), cause)

				// A save meanwhile must not lose the collection.
				expect.Value(older.Grant(ctx, app.Grant{UserID: 1, Amount: 1, Key: "grant"}))(t)
				mended := withCost(120)
				answer := expect.Value(older.Submit(ctx, app.Submission{Catalog: mended}))(t)
				expect.Contains(t, string(answer.Body), `"previous_version":"`+newer.Version(), "cannot read the live catalog")
				time.Sleep(3 * time.Second)
				missing := expect.Value(older.PlayerOdds(ctx, 1, "base"))(t).Cards
				expect.Equal(t, len(missing), len(mended.Spec().Cards)-len(first.Items))
				for i, s := range []*app.Service{older, restarted} {
					sold, _, err := open(s, fmt.Sprint("after", i))
					expect.Equal(t, []any{sold.Roll.CatalogVersion, err}, []any{mended.Version(), nil})
				}
			})
		})
	}
}
