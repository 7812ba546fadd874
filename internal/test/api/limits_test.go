package api

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/citustest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

// watchedChests counts the catalogs and opens that are read, and can fail the ledger.
type watchedChests struct {
	ports.ChestStore
	catalogsRead, opensRead atomic.Int64
	// ledgerFails takes effect once an open has been read.
	ledgerFails atomic.Bool
}

func startWatched(t *testing.T, config baule.Config) (*apitest.Server, *watchedChests) {
	config.Stores = chestsOnly(memory.New())
	store := &watchedChests{ChestStore: config.Stores.Chests}
	config.Stores.Chests = store
	return apitest.Start(t, config), store
}

func (w *watchedChests) CatalogSpec(ctx context.Context, version string) (domain.CatalogSpec, error) {
	w.catalogsRead.Add(1)
	return w.ChestStore.CatalogSpec(ctx, version)
}

func (w *watchedChests) Opens(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredOpen, error) {
	opens, err := w.ChestStore.Opens(ctx, userID, page)
	w.opensRead.Add(int64(len(opens)))
	return opens, err
}

func (w *watchedChests) Transactions(ctx context.Context, userID int64, page ports.Page) ([]ports.Transaction, error) {
	if w.ledgerFails.Load() && w.opensRead.Load() > 0 {
		return nil, ports.ErrUnavailable
	}
	return w.ChestStore.Transactions(ctx, userID, page)
}

func registerVeteran(t *testing.T, s *apitest.Server, opens int) *apitest.Player {
	p := s.Register("")
	grantGold(s, p, 1_000_000)
	for i := range opens {
		expect.Value(s.Chests().Open(t.Context(), app.OpenRequest{UserID: p.UserID, ChestID: "base", Key: fmt.Sprint("key-", i)}))(t)
	}
	return p
}

// stallingDownload runs stall when the first open arrives.
type stallingDownload struct {
	body  bytes.Buffer
	once  sync.Once
	stall func()
}

func (d *stallingDownload) Write(part []byte) (int, error) {
	if bytes.Contains(part, []byte(`"open_id"`)) {
		d.once.Do(d.stall)
	}
	return d.body.Write(part)
}

func TestAnExportStreamsOneMomentAndBlocksNobody(t *testing.T) {
	const opens = 450
	s, store := startWatched(t, apitest.Memory())
	veteran, other := registerVeteran(t, s, opens), s.Register("")
	download := &stallingDownload{stall: func() {
		expect.Equal(t, store.opensRead.Load(), opens+200, "the keys and one page of opens have been read")
		other.Get("/me/export").Want(http.StatusOK)
		openBase(veteran)
	}}
	expect.NoError(t, s.Accounts().Export(t.Context(), veteran.UserID, download))

	var export struct {
		Chests struct {
			Wallet       app.Wallet
			Opens        []app.Open
			Keys         []string `json:"idempotency_keys"`
			Transactions []app.Transaction
		}
	}
	expect.NoError(t, json.Unmarshal(download.body.Bytes(), &export))
	chests := export.Chests
	expect.Equal(t, []int{len(chests.Opens), len(chests.Keys)}, []int{opens, opens})
	for i, open := range chests.Opens {
		expect.Equal(t, chests.Keys[i], fmt.Sprint("key-", opens-1-i))
		expect.Prints(t, open.Roll.Nonce, opens-1-i)
	}
	var sum int64
	for _, entry := range chests.Transactions {
		sum += entry.Amount * map[string]int64{"CREDIT": 1, "DEBIT": -1}[entry.Type]
	}
	expect.Equal(t, sum, chests.Wallet.Balance)
	expect.Equal(t, len(allPages[app.Open](veteran.Client, "/me/opens", 200)), opens+1)
}

func TestAnExportThatFailsMidwayBreaksItsDownload(t *testing.T) {
	s, store := startWatched(t, apitest.Memory())
	veteran := registerVeteran(t, s, 100)
	store.ledgerFails.Store(true)
	answer, err := veteran.Try(http.MethodGet, "/me/export", nil)
	expect.ErrorIs(t, err, io.ErrUnexpectedEOF)
	expect.Contains(t, string(answer.Body), `"opens":[{`)
	expect.Equal(t, json.Valid(answer.Body), false)
}

func TestAnExportListsTheOrdersThatOpenedNoChest(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p := s.Register("")
		openBase(p)
		profile := p.WithKey("a change").Do(http.MethodPatch, "/me/profile", object{"is_collection_public": false}).Want(http.StatusOK)
		want := []object{{"key": "a change", "state": "done", "result": apitest.As[object](profile)}}
		for i := range 201 { // more than a page
			key := fmt.Sprint("void-", 1000+i)
			p.WithKey(key).Post("/me/order/cancel", nil).Want(http.StatusOK)
			want = append(want, object{"key": key, "state": "cancelled"})
		}
		export := apitest.As[struct {
			Chests struct {
				Orders []object `json:"other_orders"`
			}
		}](p.Get("/me/export"))
		expect.Equal(t, export.Chests.Orders, want)
	})
}

func TestOldCatalogsAreRebuiltOnceForThePublic(t *testing.T) {
	const old = 6
	clock, config := apitest.NewClock(), apitest.Memory()
	config.Clock = clock.Now
	s, store := startWatched(t, config)
	var published []*domain.Catalog
	for gold := range int64(old + 1) {
		spec := catalogfile.Default().Spec()
		spec.GoldInitial = gold
		published = append(published, expect.Must(domain.NewCatalog(spec)))
		expect.NoError(t, s.Chests().Publish(t.Context(), published[gold], ""))
	}
	clock.Advance(time.Minute)
	store.catalogsRead.Store(0)
	for range 3 {
		for _, catalog := range published[:old] {
			path := "/catalog/versions/" + catalog.Version()
			answer := s.Get(path)
			wantBody(t, answer, string(expect.Must(json.Marshal(catalog.Spec()))))
			s.With("If-None-Match", answer.Header.Get("ETag")).Get(path).Want(http.StatusNotModified)
		}
	}
	s.Get("/catalog/versions/abcdef").WantError(http.StatusNotFound, "CATALOG_NOT_FOUND")
	expect.Equal(t, store.catalogsRead.Load(), old)
}

func TestACatalogFromANewerReleaseIsNotSold(t *testing.T) {
	config := apitest.Postgres(t)
	config.Logger = slog.New(slog.DiscardHandler)
	s := apitest.Start(t, config)
	p := s.Register("")
	first := openWith(p.Client, "before").Want(http.StatusOK)
	stored := s.Admin.Get("/admin/catalog").String()
	s.Stop()

	for name, content := range map[string]string{
		"an unknown key":        `{"currencies":["gems"],` + stored[1:],
		"a key of another type": `{"daily_gold":{"gems":1},` + stored[1:],
	} {
		version := fmt.Sprintf("%x", sha256.Sum256([]byte(content)))[:16]
		pgtest.Exec(t, config.DatabaseURL, `WITH retired AS (UPDATE catalog_versions SET retired_at = now() WHERE retired_at IS NULL),
			added AS (INSERT INTO catalog_versions SELECT $1, max(number) + 1, $2, now() FROM catalog_versions)
			UPDATE catalog_state SET current_version = $1`, version, content)
		s = apitest.Start(t, config)
		player := p.At(s.URL)
		refusal := openWith(player, name).WantError(http.StatusServiceUnavailable, "CATALOG_UNREADABLE")
		expect.Contains(t, refusal.String(), version)
		wantBody(t, openWith(player, "before"), first.String())

		s.Admin.Do(http.MethodPut, "/admin/catalog", stored).Want(http.StatusOK)
		openWith(player, name).Want(http.StatusOK)
		s.Admin.WantCleanAudit()
		s.Stop()
	}
}

func TestPublishingTheSameCatalogMendsItsDamagedCopy(t *testing.T) {
	config := apitest.Postgres(t)
	config.Logger = slog.New(slog.DiscardHandler)
	stored := apitest.Start(t, config).Admin.Get("/admin/catalog").String()
	pgtest.Exec(t, config.DatabaseURL, `UPDATE catalog_versions SET content = replace(content, '"cost_gold":100', '"cost_gold":101')`)
	damaged := apitest.Start(t, config)
	damaged.Get("/catalog").WantError(http.StatusServiceUnavailable, "CATALOG_UNREADABLE")
	damaged.Admin.Do(http.MethodPut, "/admin/catalog", stored).Want(http.StatusOK)
	wantBody(t, apitest.Start(t, config).Admin.Get("/admin/catalog"), stored)
}

func TestALongCollectionIsPackedOnceForANewCardList(t *testing.T) {
	withCards := func(count int) *domain.Catalog {
		spec := domain.CatalogSpec{GoldInitial: 1000, Rarities: []domain.Rarity{{ID: "COMMON"}}}
		weights := map[string]domain.Weight{"COMMON": 1}
		spec.Chests = []domain.ChestSpec{{ID: "base", Name: "Base", CostGold: 1, CardsPerOpen: 100, Weights: weights}}
		for i := range count {
			spec.Cards = append(spec.Cards, domain.Card{ID: fmt.Sprint(i), Name: "A card", Rarity: "COMMON"})
		}
		return expect.Must(domain.NewCatalog(spec))
	}
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		expect.NoError(t, s.Chests().Publish(t.Context(), withCards(2000), ""))
		p := s.Register("")
		for range 20 {
			openBase(p)
		}
		for _, cards := range []int{2001, 2002} {
			expect.NoError(t, s.Chests().Publish(t.Context(), withCards(cards), ""))
			for _, answer := range expect.AtOnce(8, func(int) *apitest.Answer { return p.Get("/me/chests/base/odds") }) {
				missing := apitest.As[app.PlayerOdds](answer).Cards
				expect.Equal(t, len(missing), cards-2000)
				expect.Equal(t, missing[0].CardID, "2000")
			}
		}
		if config.DatabaseURL != "" {
			stored := pgtest.Value[string](t, config.DatabaseURL, "SELECT owned_layout FROM wallets")
			expect.Equal(t, stored, withCards(2002).Layout(), "a read has stored the new packing")
			reads := []string{"read_player($1, 'another', 'k', 256)"}
			if !citustest.IsGiven() {
				reads = append(reads, "read_players(ARRAY[$1::bigint], '{another}', '{k}', 256)")
			}
			for _, read := range reads {
				expect.Equal(t, pgtest.Value[int](t, config.DatabaseURL, "SELECT count(*) FROM "+read+", json_each(cards)", p.UserID), 256)
			}
		}
		openBase(p)
		expect.Equal(t, len(apitest.As[[]ports.OwnedCard](p.Get("/me/collection"))), 2002)
		s.Admin.WantCleanAudit()
	})
}
