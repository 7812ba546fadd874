package app_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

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

	writeOdds := func(w io.Writer) error { return s.WritePlayerOdds(ctx, 1, app.PlayerOddsQuery{ChestID: chest}, w) }
	cases := map[string]struct {
		whole  any
		stream func(io.Writer) error
	}{
		"a catalog":         {public.Spec(), public.Spec().WriteJSON},
		"an empty spec":     {domain.CatalogSpec{}, domain.CatalogSpec{}.WriteJSON},
		"a spec of no card": {domain.CatalogSpec{Cards: []domain.Card{}}, domain.CatalogSpec{Cards: []domain.Card{}}.WriteJSON},
		"the cards":         {public.Spec().Cards, func(w io.Writer) error { return public.WriteCards(w, "") }},
		"the chests":        {expect.Must(s.ChestsOnSale(ctx)), func(w io.Writer) error { return s.WriteChestsOnSale(ctx, "", w) }},
		"the odds":          {expect.Must(s.PlayerOdds(ctx, 1, chest)), writeOdds},
		"the collection":    {expect.Must(s.Holdings(ctx, 1, "")), func(w io.Writer) error { return s.WriteCollection(ctx, 1, "", w) }},
	}
	for name, c := range cases {
		var streamed strings.Builder
		expect.NoError(t, c.stream(&streamed))
		expect.Equal(t, streamed.String(), string(expect.Must(json.Marshal(c.whole))), name)
	}
}

// hoarder is a store in which everyone has the same cards, and reading them takes a second.
type hoarder struct {
	ports.ChestStore
	cards   []ports.OwnedCard
	reading atomic.Int32
}

func hoarding(t *testing.T, cards int) (*app.Service, *hoarder) {
	db := memory.New()
	store := &hoarder{ChestStore: memory.NewChests(db)}
	spec := catalogfile.Default().Spec()
	for i := range cards {
		spec.Cards = append(spec.Cards, domain.Card{ID: fmt.Sprint(i), Name: "A card", Rarity: "COMMON"})
		store.cards = append(store.cards, ports.OwnedCard{CardID: fmt.Sprint(i), Name: "A card", Rarity: "COMMON"})
	}
	s := app.New(app.Options{Store: store, AdminLog: memory.NewAccounts(db)})
	expect.NoError(t, s.Start(ctx, nil, expect.Must(domain.NewCatalog(spec))))
	return s, store
}

func (h *hoarder) LoadPlayer(_ context.Context, _ int64, catalog *domain.Catalog, _ string) (*ports.PlayerRecord, error) {
	var ids []string
	for _, card := range h.cards {
		ids = append(ids, card.CardID)
	}
	return &ports.PlayerRecord{Player: domain.Player{Collection: catalog.NewCollection(ids...)}}, nil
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
		s, store := hoarding(t, 2000)
		want := string(expect.Must(json.Marshal(expect.Must(s.Holdings(ctx, 1, "")))))
		downloads := make([]meteredWriter, 6)
		var running sync.WaitGroup
		for i := range downloads {
			running.Go(func() { _ = s.WriteCollection(ctx, int64(i), "", &downloads[i]) })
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

func TestSmallCollectionsWaitForNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := hoarding(t, 1999)
		began := time.Now()
		expect.AtOnce(6, func(i int) error { return s.WriteCollection(ctx, int64(i), "", io.Discard) })
		expect.Equal(t, time.Since(began), time.Second)
	})
}

func TestOneCollectionInDemandDelaysOthersByOneRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := hoarding(t, 2000)
		var running sync.WaitGroup
		for range 10 {
			running.Go(func() { _ = s.WriteCollection(ctx, 2, "", io.Discard) })
		}
		synctest.Wait()
		began := time.Now()
		err := s.WriteCollection(ctx, 4, "", io.Discard)
		took := time.Since(began)
		running.Wait()
		expect.Equal(t, []any{took, err}, []any{2 * time.Second, nil})
	})
}

func TestAGamesExportStaysWholeAfterThePlayerIsErased(t *testing.T) {
	w := newWorld(t, ports.Rate{})
	opened, _, err := open(w.here, "the key")
	export := expect.Value(w.here.Game().Export(ctx, 1))(t)
	expect.NoError(t, errors.Join(err, w.here.Game().Erase(ctx, 1)))
	expect.Contains(t, string(expect.Must(json.Marshal(export))), `"opens":[{"open_id":"`+opened.OpenID, `"idempotency_keys":["the key"]`)
}
