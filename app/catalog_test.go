package app_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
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

func TestStreamedAnswersAreTheBytesOfWholeOnes(t *testing.T) {
	spec := catalogfile.Default().Spec()
	for i := range 1234 {
		spec.Cards = append(spec.Cards, domain.Card{ID: fmt.Sprint("extra", i), Name: `"cards":[] <é>`, Rarity: spec.Rarities[0].ID})
	}
	spec.Chests[0].ID = `"cards":[]`
	s := newWorld(t, ports.Rate{}).here
	expect.NoError(t, s.Publish(ctx, expect.Must(domain.NewCatalog(spec)), ""))
	chest, public := spec.Chests[0].ID, expect.Value(s.PublicCatalog(ctx))(t)
	expect.Value(s.Open(ctx, app.OpenRequest{UserID: 1, ChestID: chest, Key: "k"}))(t)

	cases := map[string]struct {
		whole  any
		stream func(io.Writer) error
	}{
		"a catalog":         {public.Spec(), public.Spec().WriteJSON},
		"an empty spec":     {domain.CatalogSpec{}, domain.CatalogSpec{}.WriteJSON},
		"a spec of no card": {domain.CatalogSpec{Cards: []domain.Card{}}, domain.CatalogSpec{Cards: []domain.Card{}}.WriteJSON},
		"the cards":         {public.Spec().Cards, public.WriteCards},
		"the chests":        {expect.Must(s.ChestsOnSale(ctx)), func(w io.Writer) error { return s.WriteChestsOnSale(ctx, w) }},
		"the odds":          {expect.Must(s.PlayerOdds(ctx, 1, chest)), func(w io.Writer) error { return s.WritePlayerOdds(ctx, 1, chest, w) }},
		"the collection":    {expect.Must(s.Collection(ctx, 1)), func(w io.Writer) error { return s.WriteCollection(ctx, 1, w) }},
	}
	for name, c := range cases {
		var streamed strings.Builder
		expect.NoError(t, c.stream(&streamed))
		expect.Equal(t, streamed.String(), string(expect.Must(json.Marshal(c.whole))), name)
	}
}

// hoarder is a store in which everyone has the same cards.
type hoarder struct {
	ports.ChestStore
	cards   []ports.OwnedCard
	reading atomic.Int32
}

func (h *hoarder) Collection(context.Context, int64) ([]ports.OwnedCard, error) {
	h.reading.Add(1)
	defer h.reading.Add(-1)
	time.Sleep(time.Second)
	return h.cards, nil
}

// meteredWriter notes the most memory that it was told of.
type meteredWriter struct {
	strings.Builder
	held int
}

func (m *meteredWriter) Holding(bytes int) { m.held = max(m.held, bytes) }

func TestLargeCollectionsAreReadTwoAtATimeAndWaitCompressed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &hoarder{}
		for i := range 2000 {
			store.cards = append(store.cards, ports.OwnedCard{CardID: fmt.Sprint(i), Name: "A card", Rarity: "COMMON"})
		}
		s, want := app.New(app.Options{Store: store}), string(expect.Must(json.Marshal(store.cards)))
		downloads := make([]meteredWriter, 6)
		var running sync.WaitGroup
		for i := range downloads {
			running.Go(func() { _ = s.WriteCollection(ctx, int64(i), &downloads[i]) })
		}
		synctest.Wait()
		readAtOnce := store.reading.Load()
		running.Wait()
		expect.Equal(t, readAtOnce, 2)
		for i := range downloads {
			expect.Equal(t, downloads[i].String(), want)
			expect.Equal(t, 0 < downloads[i].held && downloads[i].held < len(want)/4, true, "it holds a fraction of the text")
		}
	})
}

func TestAGamesExportStaysWholeAfterThePlayerIsErased(t *testing.T) {
	w := newWorld(t, ports.Rate{})
	opened, _, err := open(w.here, "the key")
	export := expect.Value(w.here.Game().Export(ctx, 1))(t)
	expect.NoError(t, errors.Join(err, w.here.Game().Erase(ctx, 1)))
	expect.Contains(t, string(expect.Must(json.Marshal(export))), `"opens":[{"open_id":"`+opened.OpenID, `"idempotency_keys":["the key"]`)
}
