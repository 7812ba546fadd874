package app_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// forger has only the released ports, and lets a test change the opens that it lists.
type forger struct {
	ports.ChestStore
	forge func(page ports.Page, opens []ports.StoredOpen) []ports.StoredOpen
}

func (f *forger) Opens(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredOpen, error) {
	opens, err := f.ChestStore.Opens(ctx, userID, page)
	if f.forge != nil {
		opens = f.forge(page, opens)
	}
	return opens, err
}

// rewrite makes the store list another answer for one open, or none if answer is nil.
func (f *forger) rewrite(key string, answer []byte) {
	f.forge = func(_ ports.Page, opens []ports.StoredOpen) []ports.StoredOpen {
		for i := range opens {
			if opens[i].Key == key {
				opens[i].Answer = answer
			}
		}
		return slices.DeleteFunc(opens, func(open ports.StoredOpen) bool { return open.Answer == nil })
	}
}

// collector is player 1, with gold for any number of opens. An open's key is its index.
type collector struct {
	*app.Service
	store *forger
	opens []app.Open
}

// withGuarantee is the default catalog without its first cards, and with a guarantee that is often due.
func withGuarantee(cardsDropped int) *domain.Catalog {
	spec := catalogfile.Default().Spec()
	spec.GoldInitial = 1_000_000_000
	spec.Cards = spec.Cards[cardsDropped:]
	spec.Chests[0].Guarantees = []domain.Guarantee{{Rarity: spec.Rarities[len(spec.Rarities)-1].ID, Within: 3}}
	spec.Chests[0].AllowProfit = true
	return expect.Must(domain.NewCatalog(spec))
}

func newCollector(t testing.TB) *collector {
	db := memory.New()
	store := &forger{ChestStore: memory.NewChests(db)}
	service := app.New(app.Options{Store: store, AdminLog: memory.NewAccounts(db)})
	expect.NoError(t, service.Start(ctx, nil, withGuarantee(0)))
	expect.NoError(t, service.Game().Enrol(ctx, account.User{ID: 1}))
	return &collector{Service: service, store: store}
}

func (c *collector) play(t testing.TB, count int) {
	for range count {
		opened, _, err := open(c.Service, strconv.Itoa(len(c.opens)))
		expect.NoError(t, err)
		c.opens = append(c.opens, opened)
	}
}

func (c *collector) check(t testing.TB, index int) app.OpenCheck {
	return expect.Value(c.CheckOpen(ctx, 1, c.opens[index].OpenID))(t)
}

func TestEveryHonestOpenChecksOut(t *testing.T) {
	c := newCollector(t)
	rotate := func() error { return expect.ErrorOf(c.RotateSeed(ctx, 1, new("mine"))) }
	for _, event := range []func() error{
		rotate,
		func() error { return c.Publish(ctx, withGuarantee(5), "five cards leave") },
		func() error { return c.RetireSeeds(ctx, "") },
		func() error { return c.Publish(ctx, withGuarantee(0), "and return") },
		rotate,
	} {
		expect.NoError(t, event())
		c.play(t, 7)
	}
	expect.NoError(t, rotate())
	expect.NoError(t, rotate())
	c.play(t, 4)
	for i := range c.opens {
		expect.Equal(t, c.check(t, i), app.OpenCheck{OK: true, Verified: i + 1})
	}
}

func TestAnOpenIsCheckedUnderAnySpellingOfItsID(t *testing.T) {
	c := newCollector(t)
	c.play(t, 1)
	id := c.opens[0].OpenID
	for _, spelling := range []string{strings.ToUpper(id), strings.ReplaceAll(id, "-", ""), "{" + id + "}"} {
		expect.Equal(t, expect.Value(c.CheckOpen(ctx, 1, spelling))(t), app.OpenCheck{OK: true, Verified: 1}, spelling)
	}
}

func TestACheckCrossesPagesWhileThePlayerPlaysOn(t *testing.T) {
	c := newCollector(t)
	c.play(t, 1001)
	c.store.forge = func(_ ports.Page, opens []ports.StoredOpen) []ports.StoredOpen {
		c.play(t, 1)
		expect.Value(c.RotateSeed(ctx, 1, nil))(t)
		return opens
	}
	expect.Equal(t, c.check(t, 1000), app.OpenCheck{OK: true, Verified: 1001})
}

func TestAnAlteredOpenIsFoundOut(t *testing.T) {
	firstCard := func(open *app.Open) *app.OpenItem { return &open.Items[0] }
	for name, test := range map[string]struct {
		alter func(*app.Open)
		want  string
	}{
		"a card":               {func(o *app.Open) { firstCard(o).CardID = new("forged") }, "ITEMS"},
		"a card's name":        {func(o *app.Open) { firstCard(o).Name = new("Forged") }, "ITEMS"},
		"a rarity":             {func(o *app.Open) { firstCard(o).Rarity = "FORGED" }, "ITEMS"},
		"an outcome":           {func(o *app.Open) { firstCard(o).OutcomeType = "FORGED" }, "ITEMS"},
		"a slot's gold":        {func(o *app.Open) { firstCard(o).ConvertedGold = new(int64(7)) }, "ITEMS"},
		"a slot less":          {func(o *app.Open) { o.Items = o.Items[1:] }, "ITEMS"},
		"the cost":             {func(o *app.Open) { o.SpentGold-- }, "AMOUNTS"},
		"the gold back":        {func(o *app.Open) { o.ConvertedGold++ }, "AMOUNTS"},
		"the chest":            {func(o *app.Open) { o.ChestID = "forged" }, "CHEST"},
		"the catalog":          {func(o *app.Open) { o.Roll.CatalogVersion = "f0" }, "CHEST"},
		"the commitment":       {func(o *app.Open) { o.Roll.Commitment = "f0" }, "ROLL"},
		"the client seed":      {func(o *app.Open) { o.Roll.ClientSeed = "forged" }, "ROLL"},
		"a nonce still unused": {func(o *app.Open) { o.Roll.Nonce = 3 }, "ROLL"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCollector(t)
			c.play(t, 3)
			altered := c.opens[1]
			test.alter(&altered)
			c.store.rewrite("1", expect.Must(json.Marshal(altered)))

			found := app.OpenCheck{Verified: 1, Difference: &app.OpenDifference{OpenID: altered.OpenID, Kind: test.want}}
			expect.Equal(t, c.check(t, 0), app.OpenCheck{OK: true, Verified: 1}, "the open before")
			expect.Equal(t, c.check(t, 1), found, "the open itself")
			expect.Equal(t, c.check(t, 2), found, "the open after")
		})
	}
}

func TestALostOrUnreadableOpenIsFoundOut(t *testing.T) {
	c := newCollector(t)
	c.play(t, 3)
	c.store.rewrite("1", nil)
	expect.Equal(t, c.check(t, 2).Difference, &app.OpenDifference{OpenID: c.opens[2].OpenID, Kind: "ROLL"})
	c.store.rewrite("2", nil)
	expect.Equal(t, c.check(t, 2).Difference, &app.OpenDifference{OpenID: c.opens[2].OpenID, Kind: "RECORD"})
	c.store.rewrite("1", []byte("{"))
	expect.Equal(t, c.check(t, 2).Difference, &app.OpenDifference{Kind: "RECORD"})
}

// Whoever can plant an open must not learn from the verdict whether they guessed the next roll.
func TestARightGuessAtTheNextRollIsNotConfirmed(t *testing.T) {
	c := newCollector(t)
	c.play(t, 1)
	before := expect.Value(c.store.LoadPlayer(ctx, 1, expect.Must(c.Catalog(ctx)), ""))(t)
	c.play(t, 1)

	rolledBack := app.New(app.Options{Store: unrolled{c.store, before.Seeds}})
	check := expect.Value(rolledBack.CheckOpen(ctx, 1, c.opens[1].OpenID))(t)
	expect.Equal(t, check, app.OpenCheck{Verified: 1, Difference: &app.OpenDifference{OpenID: c.opens[1].OpenID, Kind: "ROLL"}})
}

// unrolled is a store whose seeds have not yet rolled the last open that it lists.
type unrolled struct {
	ports.ChestStore
	seeds domain.Seeds
}

func (u unrolled) LoadPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (*ports.PlayerRecord, error) {
	record, err := u.ChestStore.LoadPlayer(ctx, userID, catalog, key)
	record.Seeds = u.seeds
	return record, err
}

func TestAHistoryBeyondTheLimitIsRefused(t *testing.T) {
	c := newCollector(t)
	c.play(t, 1)
	listed := 0
	c.store.forge = func(page ports.Page, _ []ports.StoredOpen) []ports.StoredOpen {
		listed += page.Limit
		return make([]ports.StoredOpen, page.Limit)
	}
	_, err := c.CheckOpen(ctx, 1, c.opens[0].OpenID)
	expect.Equal(t, fault.From(err).Code, "HISTORY_TOO_LONG")
	expect.Equal(t, listed, 200_500, "it stops at the first page past the limit")
}

func TestTooManyChangesOfCatalogAreRefused(t *testing.T) {
	c := newCollector(t)
	catalogs := []*domain.Catalog{withGuarantee(0), withGuarantee(1)}
	for i := range 1002 {
		expect.NoError(t, c.Publish(ctx, catalogs[i%2], ""))
		c.play(t, 1)
	}
	expect.Equal(t, c.check(t, 1000).OK, true)
	_, err := c.CheckOpen(ctx, 1, c.opens[1001].OpenID)
	expect.Equal(t, fault.From(err).Code, "HISTORY_TOO_LONG")
}

// BenchmarkCheckOpen sets a check beside the opens that it replays.
func BenchmarkCheckOpen(b *testing.B) {
	const opens = 10_000
	c := newCollector(b)
	c.play(b, opens)
	b.Run(fmt.Sprint("check ", opens), func(b *testing.B) {
		for b.Loop() {
			c.check(b, opens-1)
		}
	})
	b.Run(fmt.Sprint("open ", opens), func(b *testing.B) {
		for b.Loop() {
			newCollector(b).play(b, opens)
		}
	})
}
