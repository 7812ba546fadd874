package porttest

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// receive saves an open that gives exactly these cards.
func (f chestFixture) receive(t testing.TB, userID int64, at time.Time, cards ...domain.Card) {
	t.Helper()
	ctx := t.Context()
	change := expect.Value(f.decide(ctx, userID, fmt.Sprint(at)))(t)
	var ids []string
	for _, owned := range expect.Value(f.Collection(ctx, userID))(t) {
		ids = append(ids, owned.CardID)
	}
	change.At, change.Open.Slots = at, nil
	for _, card := range cards {
		ids = append(ids, card.ID)
		change.Open.Slots = append(change.Open.Slots, domain.Slot{Rarity: card.Rarity, Card: &card})
	}
	change.Player.Collection = f.catalog.NewCollection(ids...)
	change.Player.Wallet = expect.Value(domain.NewWallet(f.load(t, userID).Player.Wallet.Balance() - change.Open.SpentGold))(t)
	change.Entries = []domain.Entry{{Amount: -change.Open.SpentGold, Reason: domain.ChestOpen}}
	expect.NoError(t, f.SavePlayer(ctx, change))
}

func collections(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID, first := f.enrol(t), f.catalog
	spec := chestSpec()
	odd, null, cat, elk := spec.Cards[0], spec.Cards[1], spec.Cards[2], spec.Cards[3]
	later := epoch.Add(time.Microsecond)
	f.receive(t, userID, epoch, elk)
	f.receive(t, userID, later, cat, odd, null)
	want := []ports.OwnedCard{
		{CardID: "elk", Name: "Elk", Rarity: "EPIC", ObtainedAt: epoch},
		{CardID: "NULL", Name: "Null", Rarity: "COMMON", ObtainedAt: later},
		{CardID: awkward, Name: awkward, Rarity: "COMMON", ObtainedAt: later},
		{CardID: "cat", Name: "Cat", Rarity: "RARE", ObtainedAt: later},
	}
	expect.Equal(t, expect.Value(f.Collection(ctx, userID))(t), want, "by time, then by the bytes of the id")
	expect.Equal(t, count(f.Collection(ctx, f.enrol(t)))(t), 0, "another player's cards")

	// The cat leaves, and a new card shifts every position.
	newCard := domain.Card{ID: "A", Name: "A", Rarity: "COMMON"}
	spec.Cards = []domain.Card{odd, {ID: "NULL", Name: "Renamed", Rarity: "RARE"}, elk, newCard}
	f.catalog = expect.Value(domain.NewCatalog(spec))(t)
	expect.NoError(t, f.publish(ctx, f.catalog, later))
	expect.Equal(t, f.load(t, userID).Player.Collection, f.catalog.NewCollection(awkward, "NULL", "elk"), "in the new catalog")
	renamed := slices.Clone(want)
	renamed[1].Name, renamed[1].Rarity = "Renamed", "RARE"
	expect.Equal(t, expect.Value(f.Collection(ctx, userID))(t), renamed, "with a changed and a retired card")

	last := later.Add(time.Hour)
	f.receive(t, userID, last, newCard)
	f.catalog = first
	expect.NoError(t, f.publish(ctx, first, last))
	expect.Equal(t, f.load(t, userID).Player.Collection, first.NewCollection(awkward, "NULL", "cat", "elk"), "back in the first catalog")
	want = append(want, ports.OwnedCard{CardID: "A", Name: "A", Rarity: "COMMON", ObtainedAt: last})
	expect.Equal(t, expect.Value(f.Collection(ctx, userID))(t), want, "with the first catalog's names")
	f.booksAddUp(t)
}

// A store that packs collections must repack a large one without changing the player.
func largeCollection(t testing.TB, f chestFixture) {
	ctx := t.Context()
	withCards := func(cards []domain.Card) *domain.Catalog {
		spec := chestSpec()
		spec.Cards = append(spec.Cards, cards...)
		return expect.Value(domain.NewCatalog(spec))(t)
	}
	var all, owned []domain.Card
	var ownedIDs []string
	for i := range 640 {
		card := domain.Card{ID: fmt.Sprint("card ", i), Name: "Card", Rarity: "COMMON"}
		all = append(all, card)
		if i%2 == 1 {
			owned, ownedIDs = append(owned, card), append(ownedIDs, card.ID)
		}
	}
	f.catalog = withCards(all)
	expect.NoError(t, f.publish(ctx, f.catalog, epoch))
	userID := f.enrol(t)
	at := epoch
	for cards := range slices.Chunk(owned, 40) {
		at = at.Add(time.Second)
		f.receive(t, userID, at, cards...)
	}
	version := f.load(t, userID).Version

	f.catalog = withCards(all[1:])
	expect.NoError(t, f.publish(ctx, f.catalog, at))
	for _, what := range []string{"the first load", "the second load"} {
		record := f.load(t, userID)
		expect.Equal(t, record.Player.Collection, f.catalog.NewCollection(ownedIDs...), "the collection", what)
		expect.Equal(t, record.Version, version, "the version", what)
	}
}

func catalogs(t testing.TB, f chestFixture) {
	ctx := t.Context()
	withDailyGold := func(gold int64) *domain.Catalog {
		spec := chestSpec()
		spec.DailyGold = gold
		return expect.Value(domain.NewCatalog(spec))(t)
	}
	hour := func(n time.Duration) time.Time { return epoch.Add(n * time.Hour) }
	first, second, third := f.catalog, withDailyGold(2), withDailyGold(3)
	expect.ErrorIs(t, expect.ErrorOf(f.CatalogSpec(ctx, second.Version())), ports.ErrCatalogNotFound, "an unknown version's spec")
	expect.ErrorIs(t, expect.ErrorOf(f.CatalogVersion(ctx, second.Version())), ports.ErrCatalogNotFound, "an unknown version")

	expect.NoError(t, f.SetCatalogFile(ctx, first.Version()))
	expectLocks(t, f, func(ctx context.Context) error { return expect.ErrorOf(f.LockCatalogs(ctx)) })
	publishers := race(t, 6, ports.ErrStale, func(int) error {
		return f.Do(ctx, func(ctx context.Context) error {
			state, err := f.LockCatalogs(ctx)
			if err != nil {
				return err
			}
			if state != (ports.CatalogState{Current: first.Version(), File: first.Version()}) {
				return ports.ErrStale
			}
			return f.PublishCatalog(ctx, second, hour(1))
		})
	})
	expect.Equal(t, publishers, 1, "publishers who saw the first catalog")
	expect.Equal(t, expect.Value(f.CatalogState(ctx))(t), ports.CatalogState{Current: second.Version(), File: first.Version()}, "the state")

	expect.NoError(t, f.publish(ctx, third, hour(2)))
	expect.NoError(t, f.publish(ctx, first, hour(3)))
	expect.NoError(t, f.SetCatalogFile(ctx, third.Version()))
	expect.Equal(t, expect.Value(f.CatalogState(ctx))(t), ports.CatalogState{Current: first.Version(), File: third.Version()}, "the state")
	want := []ports.CatalogVersion{
		{Version: first.Version(), Number: 4, PublishedAt: hour(3)},
		{Version: third.Version(), Number: 3, PublishedAt: hour(2), RetiredAt: hour(3)},
		{Version: second.Version(), Number: 2, PublishedAt: hour(1), RetiredAt: hour(2)},
	}
	versions := readPages(t,
		func(page ports.Page) ([]ports.CatalogVersion, error) { return f.CatalogVersions(ctx, page) },
		func(version ports.CatalogVersion) int64 { return version.Number })
	expect.Equal(t, versions, want, "the versions")
	for _, version := range want {
		expect.Equal(t, expect.Value(f.CatalogVersion(ctx, version.Version))(t), version, "one version")
		spec := expect.Value(f.CatalogSpec(ctx, version.Version))(t)
		expect.Equal(t, expect.Value(domain.NewCatalog(spec))(t).Version(), version.Version, "the version of the stored spec")
	}

	expect.NoError(t, f.publish(ctx, first, hour(4)))
	expect.Equal(t, expect.Value(f.CatalogState(ctx))(t).Current, first.Version(), "current after being published again")
	expect.Equal(t, expect.Value(f.CatalogVersion(ctx, first.Version()))(t).RetiredAt.IsZero(), true, "the current version is not retired")
}
