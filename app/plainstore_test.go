package app_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// releasedStore has only the first release's ports. Like a database with constraints of its
// own, it refuses a change whose player is not what the entries and the open lead to.
type releasedStore struct {
	ports.ChestStore
	// refuse, if set, may fail a save.
	refuse func(*ports.PlayerChange) error
}

func (s *releasedStore) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	if s.refuse != nil {
		err := s.refuse(change)
		if err != nil {
			return err
		}
	}
	before, err := s.LoadPlayer(ctx, change.UserID, change.Player.Collection.Catalog(), "")
	if err != nil {
		return err
	}
	gold, cards, nonce := before.Player.Wallet.Balance(), before.Player.Collection.Len(), before.Seeds.Nonce
	for _, entry := range change.Entries {
		gold += entry.Amount
	}
	if change.Open != nil {
		nonce++
		cards += len(slices.DeleteFunc(slices.Clone(change.Open.Slots), func(slot domain.Slot) bool { return slot.Card == nil }))
	}
	if change.Revealed != nil {
		nonce = 0
	}
	got := [...]int64{change.Player.Wallet.Balance(), int64(change.Player.Collection.Len()), change.Seeds.Nonce}
	want := [...]int64{gold, int64(cards), nonce}
	if got != want {
		return fmt.Errorf("the change leaves gold, cards and nonce at %v, but leads to %v", got, want)
	}
	return s.ChestStore.SavePlayer(ctx, change)
}

// oldStudio is a service on a releasedStore, and another that sees all of the same store.
type oldStudio struct {
	*app.Service
	store    *releasedStore
	upgraded *app.Service
}

func newOldStudio() oldStudio {
	db := memory.New()
	options := app.Options{
		Store: memory.NewChests(db), AdminLog: memory.NewAccounts(db), Logger: slog.New(slog.DiscardHandler),
		Clock: func() time.Time { return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC) },
	}
	studio := oldStudio{store: &releasedStore{ChestStore: options.Store}, upgraded: app.New(options)}
	options.Store = studio.store
	studio.Service = app.New(options)
	return studio
}

// startedOldStudio has the built-in catalog, and player 1.
func startedOldStudio(t *testing.T) oldStudio {
	studio := newOldStudio()
	expect.NoError(t, studio.Start(ctx, nil, catalogfile.Default()))
	expect.NoError(t, studio.Game().Enrol(ctx, account.User{ID: 1}))
	return studio
}

func (s oldStudio) exported(t *testing.T) map[string]json.RawMessage {
	encoded := expect.Value(json.Marshal(expect.Value(s.Game().Export(ctx, 1))(t)))(t)
	return decoded[map[string]json.RawMessage](t, encoded)
}

func decoded[T any](t testing.TB, body []byte) (value T) {
	t.Helper()
	expect.NoError(t, json.Unmarshal(body, &value))
	return value
}

func asText(list []json.RawMessage) string { return fmt.Sprintf("%s", list) }

var tenOpens = app.OrderRequest{UserID: 1, ID: "base", Count: 10, Key: "ten"}

func TestAReleasedStoreServesAPlainCatalog(t *testing.T) {
	studio := startedOldStudio(t)
	first := expect.Value(studio.Open(ctx, app.OpenRequest{UserID: 1, ChestID: "base", Key: "one"}))(t)
	expect.Equal(t, expect.Value(studio.ClaimDaily(ctx, 1))(t).Balance, 1000, "the gold after an open and the daily gold")
	expect.Value(studio.Grant(ctx, app.Grant{UserID: 1, Amount: 50, Key: "gold"}))(t)
	quest := app.BundleGrant{UserID: 1, Bundle: domain.Bundle{Currencies: domain.Amount(domain.Gold, -20)}, Reason: "QUEST", Key: "quest"}
	expect.Prints(t, decoded[app.BundleAnswer](t, expect.Value(studio.GrantBundle(ctx, quest))(t).Body).Balances, "1030 gold")

	answer := expect.Value(studio.OpenMany(ctx, tenOpens))(t)
	expect.Equal(t, expect.Value(studio.OpenMany(ctx, tenOpens))(t), ports.Answer{Body: answer.Body, Replayed: true}, "the order again")
	_, err := studio.Open(ctx, app.OpenRequest{UserID: 1, ChestID: "base", Key: tenOpens.Key})
	expect.ErrorIs(t, err, ports.ErrKeyReused, "a single open under the order's key")
	expect.Value(studio.RotateSeed(ctx, 1, nil))(t)

	ten := decoded[app.OpensAnswer](t, answer.Body)
	opens := append([]json.RawMessage{first.Body}, ten.Opens...)
	slices.Reverse(opens)
	expect.Equal(t, len(opens), 11, "opens")
	// The store may gain the newer port later, and must then tell the same history.
	for name, service := range map[string]*app.Service{"released": studio.Service, "upgraded": studio.upgraded} {
		t.Run(name, func(t *testing.T) {
			expect.Equal(t, asText(expect.Value(service.Opens(ctx, 1, ports.Page{}))(t).Items), asText(opens), "the opens")
			for i, item := range wholeTimeline(t, service, 1) {
				expect.Equal(t, string(item.Open), string(opens[i]), "the timeline")
			}
			expect.Equal(t, expectBooksToHold(t, service, 1).Balances, ten.Balances, "the balances")
			check := expect.Value(service.CheckOpen(ctx, 1, decoded[app.Open](t, opens[0]).OpenID))(t)
			expect.Equal(t, check.OK && check.Verified == 11, true, fmt.Sprintf("the last open verifies: %+v", check))
		})
	}

	export := studio.exported(t)
	expect.Equal(t, asText(decoded[[]json.RawMessage](t, export["opens"])), asText(opens), "the exported opens")
	expect.Prints(t, decoded[[]string](t, export["idempotency_keys"]), "[ten one]", "the exported keys")
	expect.Equal(t, len(decoded[[]any](t, export["transactions"])), len(wholeStatement(t, studio.Service, 1)), "exported transactions")
	expect.Equal(t, string(export["currency_transactions"])+string(export["card_moves"]), "[][]", "what such a store cannot have")
}

func TestSeveralOpensOnAReleasedStoreAreAllOrNothing(t *testing.T) {
	studio := startedOldStudio(t)
	before := studio.exported(t)
	failsTheSeventh := func(failure error, times int) func(*ports.PlayerChange) error {
		return func(change *ports.PlayerChange) error {
			if change.Version != 7 || times == 0 {
				return nil
			}
			times--
			return failure
		}
	}
	studio.store.refuse = failsTheSeventh(ports.ErrUnavailable, 1)
	expect.ErrorIs(t, expect.ErrorOf(studio.OpenMany(ctx, tenOpens)), ports.ErrUnavailable)
	expect.Equal(t, studio.exported(t), before, "the player after a failure")

	studio.store.refuse = failsTheSeventh(ports.ErrStale, 2)
	expect.Equal(t, expect.Value(studio.OpenMany(ctx, tenOpens))(t).Replayed, false, "replayed after two lost races")
	expect.Equal(t, len(wholeTimeline(t, studio.Service, 1)), 10, "opens")
	expectBooksToHold(t, studio.Service, 1)
}

func TestAReleasedStoreRefusesWhatItWouldLose(t *testing.T) {
	studio := startedOldStudio(t)
	before := studio.exported(t)
	cardID := catalogfile.Default().Spec().Cards[0].ID
	grant := app.BundleGrant{UserID: 1, Key: "gift", Bundle: domain.Bundle{
		Currencies: domain.Amount(domain.Gold, 5), Cards: domain.Amount(cardID, 1),
	}}
	_, err := studio.GrantBundle(ctx, grant)
	expectUnsupported(t, err)
	order := app.OrderRequest{UserID: 1, ID: cardID, Count: 1, Key: "order"}
	expect.ErrorIs(t, expect.ErrorOf(studio.Craft(ctx, order)), domain.ErrNotCraftable)
	expect.ErrorIs(t, expect.ErrorOf(studio.Sell(ctx, order)), domain.ErrNotSellable)
	expect.ErrorIs(t, expect.ErrorOf(studio.Buy(ctx, order)), domain.ErrOfferNotFound)
	_, err = studio.Statement(ctx, 1, app.StatementQuery{Currency: "gems"})
	expect.Equal(t, fault.From(err).Code, "INVALID_FIELD", "the ledger of another currency")
	expect.Equal(t, studio.exported(t), before, "the player")

	expect.Equal(t, expect.Value(studio.upgraded.GrantBundle(ctx, grant))(t).Replayed, false, "the refused grant has used its key")
}

func expectUnsupported(t *testing.T, err error, parts ...string) {
	t.Helper()
	expect.Contains(t, fmt.Sprint(err), append(parts, "ports.OperationStore")...)
	expect.Equal(t, fault.From(err).Code, "STORE_UNSUPPORTED")
}

func withCopies() *domain.Catalog {
	spec := catalogfile.Default().Spec()
	spec.Rarities[0].MaxCopies = 2
	return expect.Must(domain.NewCatalog(spec))
}

func TestAReleasedStoreRefusesACatalogWithNewKeys(t *testing.T) {
	const key = `"max_copies"`
	t.Run("at start", func(t *testing.T) {
		studio := newOldStudio()
		expectUnsupported(t, studio.Start(ctx, withCopies(), catalogfile.Default()), key)
		expectUnsupported(t, studio.Start(ctx, nil, withCopies()), key)
		expect.Equal(t, expect.Value(studio.store.CatalogState(ctx))(t), ports.CatalogState{}, "what the store keeps of it")
	})
	t.Run("at publishing", func(t *testing.T) {
		studio := startedOldStudio(t)
		expectUnsupported(t, studio.Publish(ctx, withCopies(), ""), key)
		for _, dryRun := range []bool{true, false} {
			expectUnsupported(t, expect.ErrorOf(studio.Submit(ctx, app.Submission{Catalog: withCopies(), DryRun: dryRun, Key: "k"})), key)
		}
		expect.Equal(t, expect.Value(studio.store.CatalogState(ctx))(t).Current, catalogfile.Default().Version(), "the stored catalog")
		expect.Equal(t, expect.Value(studio.Catalog(ctx))(t).Version(), catalogfile.Default().Version(), "the served catalog")
	})
	t.Run("that is already stored", func(t *testing.T) {
		studio := newOldStudio()
		expect.NoError(t, studio.upgraded.Start(ctx, nil, withCopies()))
		expect.NoError(t, studio.upgraded.Game().Enrol(ctx, account.User{ID: 1}))
		expect.NoError(t, studio.Start(ctx, nil, catalogfile.Default()))
		for _, err := range []error{
			expect.ErrorOf(studio.OpenMany(ctx, tenOpens)), expect.ErrorOf(studio.ClaimDaily(ctx, 1)), studio.Game().Enrol(ctx, account.User{ID: 2}),
		} {
			expect.ErrorIs(t, err, ports.ErrCatalogUnreadable)
			expect.Contains(t, err.Error(), key, "ports.OperationStore")
		}
		expect.Value(studio.Submit(ctx, app.Submission{Catalog: catalogfile.Default()}))(t)
		expect.Value(studio.OpenMany(ctx, tenOpens))(t)
	})
}
