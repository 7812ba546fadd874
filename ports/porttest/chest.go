package porttest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Chests checks a store of the chest game. open returns empty stores that share
// their units of work.
func Chests(t *testing.T, open func(*testing.T) (ports.AccountStore, ports.ChestStore)) {
	for name, test := range map[string]func(*testing.T, chestFixture){
		"a player comes back as saved":            playerRoundTrip,
		"history pages through one instant":       chestHistory,
		"one version is saved once":               oneVersionOnce,
		"many players race":                       manyPlayersRace,
		"a bad save spares its neighbours":        badSaveAlone,
		"a failure after any step keeps nothing":  chestRollback,
		"seeds rotate, are exposed and erased":    chestSeeds,
		"catalogs are kept and collections last":  catalogs,
		"the audit finds each kind of difference": chestAudit,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := chestFixture{catalog: expect.Value(domain.NewCatalog(chestSpec()))(t)}
			f.accounts, f.ChestStore = open(t)
			expect.Equal(t, expect.Value(f.CatalogState(t.Context()))(t), ports.CatalogState{}, "an empty store's catalog")
			expect.NoError(t, f.Do(t.Context(), func(ctx context.Context) error { return f.PublishCatalog(ctx, f.catalog, epoch) }))
			test(t, f)
		})
	}
}

func playerRoundTrip(t *testing.T, f chestFixture) {
	ctx, userID, other := t.Context(), f.enrol(t), f.enrol(t)
	expect.ErrorIs(t, expect.ErrorOf(f.LoadPlayer(ctx, 1<<62, f.catalog, "")), account.ErrUserNotFound, "an unknown player")
	first := f.firstChange(userID)
	expect.Equal(t, f.load(t, userID), &ports.PlayerRecord{Version: 1, Player: first.Player, Seeds: first.Seeds}, "a new player")

	const key = `k '"\?{,}`
	change := expect.Value(f.decide(ctx, userID, key))(t)
	change.Player.NextDaily = epoch
	expect.Equal(t, len(change.Player.Counters), 1, "counters to keep")
	expect.NoError(t, f.SavePlayer(ctx, change))
	expect.Equal(t, expect.Value(f.LoadPlayer(ctx, userID, f.catalog, key))(t), &ports.PlayerRecord{Version: 2, Player: change.Player, Seeds: change.Seeds, Receipt: &change.Open.Receipt}, "after an open")

	expect.Equal(t, expect.Value(f.LoadPlayer(ctx, other, f.catalog, key))(t).Receipt, nil, "another player's key")
	expect.Equal(t, expect.Value(f.OpenOwner(ctx, change.Open.ID))(t), userID, "the open's owner")
	expect.Equal(t, expect.Value(f.OpenOwner(ctx, "00000000-0000-0000-0000-000000000000"))(t), 0, "an unknown open's owner")

	pending := expect.Value(f.decide(ctx, userID, "late"))(t)
	expect.NoError(t, f.SuspendPlayer(ctx, userID, true))
	expect.ErrorIs(t, f.SavePlayer(ctx, pending), ports.ErrStale, "an open decided before the ban")
	expect.Equal(t, f.load(t, userID).Suspended, true, "suspended")
}

func chestHistory(t *testing.T, f chestFixture) {
	ctx, userID, totals := t.Context(), f.enrol(t), ports.Tallies{}
	f.firstChange(userID).Tally(totals)
	ledger := []ports.Transaction{{Entry: domain.Entry{Amount: 1000, Reason: domain.RegisterBonus}, CreatedAt: epoch}}
	var opens []ports.StoredOpen
	for i := range 6 {
		change := expect.Value(f.open(ctx, userID, fmt.Sprint(i)))(t)
		change.Tally(totals)
		opens = append(opens, ports.StoredOpen{Version: change.Version + 1, Key: fmt.Sprint(i), Answer: change.Open.Receipt.Body})
		for _, entry := range change.Entries {
			ledger = append(ledger, ports.Transaction{Entry: entry, OpenID: change.Open.ID, CreatedAt: epoch})
		}
	}
	slices.Reverse(ledger)
	slices.Reverse(opens)

	var read []ports.Transaction
	for page := (ports.Page{Limit: 2}); len(read) <= len(ledger); {
		items := expect.Value(f.Transactions(ctx, userID, page))(t)
		if len(items) == 0 {
			break
		}
		for _, item := range items {
			page.Before, item.ID = item.ID, 0
			read = append(read, item)
		}
	}
	expect.Equal(t, read, ledger, "the ledger")
	expect.Equal(t, expect.Value(f.Opens(ctx, userID, ports.Page{Limit: 4}))(t), opens[:4], "the newest opens")
	expect.Equal(t, expect.Value(f.Opens(ctx, userID, ports.Page{Before: opens[3].Version, Limit: 4}))(t), opens[4:], "the oldest opens")
	expect.Equal(t, expect.Value(f.Collection(ctx, userID))(t), []ports.OwnedCard{
		{CardID: "NULL", Name: "Null", Rarity: "COMMON", ObtainedAt: epoch}, {CardID: awkward, Name: awkward, Rarity: "COMMON", ObtainedAt: epoch},
		{CardID: "cat", Name: "Cat", Rarity: "RARE", ObtainedAt: epoch}, {CardID: "elk", Name: "Elk", Rarity: "EPIC", ObtainedAt: epoch},
	}, "the collection")

	today := epoch.Truncate(24 * time.Hour)
	expect.Equal(t, expect.Value(f.Totals(ctx, today))(t), totals, "today's totals")
	expect.Equal(t, len(expect.Value(f.Totals(ctx, today.AddDate(0, 0, 1)))(t)), 0, "tomorrow's totals")
	f.booksAddUp(t)
}

func oneVersionOnce(t *testing.T, f chestFixture) {
	userID, changes := f.enrol(t), make([]*ports.PlayerChange, 30)
	for i := range changes {
		changes[i] = expect.Value(f.decide(t.Context(), userID, fmt.Sprint(i)))(t)
	}
	expect.Equal(t, race(t, len(changes), ports.ErrStale, func(i int) error { return f.SavePlayer(t.Context(), changes[i]) }), 1, "winners")
	expect.Equal(t, f.load(t, userID).Version, 2, "the version")
	f.booksAddUp(t)
}

func manyPlayersRace(t *testing.T, f chestFixture) {
	const players, opensEach = 12, 6
	var ids []int64
	for range players {
		ids = append(ids, f.enrol(t))
	}
	race(t, players*opensEach, nil, func(i int) error { return expect.ErrorOf(f.open(t.Context(), ids[i%players], fmt.Sprint(i))) })
	for _, userID := range ids {
		record := f.load(t, userID)
		expect.Equal(t, record.Seeds.Nonce, opensEach, "the nonce")
		expect.Equal(t, len(expect.Value(f.Opens(t.Context(), userID, ports.Page{Limit: 50}))(t)), opensEach, "opens")
		expect.Equal(t, len(expect.Value(f.Collection(t.Context(), userID))(t)), record.Player.Collection.Len(), "cards")
	}
	f.booksAddUp(t)
}

func badSaveAlone(t *testing.T, f chestFixture) {
	ctx, changes := t.Context(), make([]*ports.PlayerChange, 24)
	for i := range changes {
		userID := f.enrol(t)
		earlier := expect.Value(f.open(ctx, userID, "used"))(t)
		switch changes[i] = expect.Value(f.decide(ctx, userID, "new"))(t); i % 6 {
		case 0:
			changes[i].Open.Receipt.Key = "used"
		case 1:
			changes[i].Open.Slots[2] = earlier.Open.Slots[0]
		case 2:
			changes[i].Version--
		}
	}
	race(t, len(changes), nil, func(i int) error {
		switch err := f.SavePlayer(ctx, changes[i]); {
		case i%6 > 2:
			return err
		case err == nil:
			return errors.New("a used key, an owned card or an old version was saved")
		}
		return nil
	})
	for i, change := range changes {
		expect.Equal(t, f.load(t, change.UserID).Seeds.Nonce, int64(1+i%6/3), "opens")
	}
	f.booksAddUp(t)
}

func chestRollback(t *testing.T, f chestFixture) {
	ctx, userID, user := t.Context(), f.enrol(t), draftUser("")
	expect.Value(f.open(ctx, userID, "kept"))(t)
	spec := chestSpec()
	spec.Cards[0].Name, spec.Cards[1].Name = "Renamed", "Renamed"
	next, before := expect.Value(domain.NewCatalog(spec))(t), f.snapshot(t, userID)
	failAfterEachStep(t, f, func() {
		expect.Equal(t, f.snapshot(t, userID), before, "the old player")
		expect.ErrorIs(t, expect.ErrorOf(f.accounts.User(ctx, user.ID)), account.ErrUserNotFound, "the new user")
		expect.ErrorIs(t, expect.ErrorOf(f.LoadPlayer(ctx, user.ID, f.catalog, "")), account.ErrUserNotFound, "the new player")
		expect.Equal(t, expect.Value(f.CatalogState(ctx))(t), ports.CatalogState{Current: f.catalog.Version()}, "the catalog")
		expect.ErrorIs(t, expect.ErrorOf(f.CatalogSpec(ctx, next.Version())), ports.ErrCatalogNotFound, "the new catalog")
	},
		func(ctx context.Context) error { return f.accounts.CreateUser(ctx, &user) },
		func(ctx context.Context) error { return f.CreatePlayer(ctx, f.firstChange(user.ID)) },
		func(ctx context.Context) error { return expect.ErrorOf(f.open(ctx, userID, "lost")) },
		func(ctx context.Context) error { return expect.ErrorOf(f.rotate(ctx, userID, false)) },
		func(ctx context.Context) error { return f.PublishCatalog(ctx, next, epoch) },
		func(ctx context.Context) error { return f.SetCatalogFile(ctx, next.Version()) },
		f.ExposeSeeds,
		func(ctx context.Context) error { return f.SuspendPlayer(ctx, userID, true) },
		func(ctx context.Context) error { return f.ErasePlayer(ctx, userID) })
	expect.Equal(t, f.load(t, userID).Seeds.Nonce, 0, "after the commit")
	f.booksAddUp(t)
}

func chestSeeds(t *testing.T, f chestFixture) {
	ctx, userID := t.Context(), f.enrol(t)
	expect.Value(f.open(ctx, userID, "first"))(t)
	pending := expect.Value(f.decide(ctx, userID, "late"))(t)
	expect.NoError(t, f.ExposeSeeds(ctx))
	expect.Equal(t, f.load(t, userID).SeedsExposed, true, "exposed")
	expect.Equal(t, f.load(t, f.enrol(t)).SeedsExposed, false, "a later player exposed")

	rotation := expect.Value(f.rotate(ctx, userID, false))(t)
	expect.ErrorIs(t, f.SavePlayer(ctx, pending), ports.ErrStale, "an open under the revealed seed")
	expect.Equal(t, f.load(t, userID), &ports.PlayerRecord{Version: 3, Player: rotation.Player, Seeds: rotation.Seeds, SeedsExposed: true}, "after the rotation")
	expect.Value(f.rotate(ctx, userID, true))(t)
	expect.Equal(t, f.load(t, userID).SeedsExposed, false, "exposed after a renewal")
	expect.Equal(t, expect.Value(f.RevealedSeeds(ctx, userID, ports.Page{Before: 4, Limit: 5}))(t), []ports.StoredSeed{{Version: 3, Seed: *rotation.Revealed, RevealedAt: epoch}}, "the older seed")

	expect.NoError(t, f.SuspendPlayer(ctx, userID, true))
	expect.Equal(t, f.load(t, userID).Erased, false, "erased by a suspension")
	expect.NoError(t, f.ErasePlayer(ctx, userID))
	erased := expect.Value(f.LoadPlayer(ctx, userID, f.catalog, "first"))(t)
	expect.Equal(t, erased.Erased, true, "erased")
	expect.Equal(t, erased.Seeds, domain.Seeds{}, "seeds after erasing")
	expect.Equal(t, erased.Receipt, nil, "the receipt after erasing")
	expect.Equal(t, erased.Player, rotation.Player, "the player after erasing")
	expect.Equal(t, len(expect.Value(f.Opens(ctx, userID, ports.Page{Limit: 5}))(t)), 0, "opens after erasing")
	expect.Equal(t, len(expect.Value(f.RevealedSeeds(ctx, userID, ports.Page{Limit: 5}))(t)), 0, "revealed seeds after erasing")
	f.booksAddUp(t)
}

func catalogs(t *testing.T, f chestFixture) {
	ctx, userID, first := t.Context(), f.enrol(t), f.catalog
	for i := range 6 {
		expect.Value(f.open(ctx, userID, fmt.Sprint(i)))(t)
	}
	expect.Equal(t, expect.Value(domain.NewCatalog(expect.Value(f.CatalogSpec(ctx, first.Version()))(t)))(t).Version(), first.Version(), "the stored spec")
	expect.ErrorIs(t, expect.ErrorOf(f.CatalogVersion(ctx, "0")), ports.ErrCatalogNotFound, "an unknown version")

	// The cat leaves, and a new card shifts every position.
	spec := chestSpec()
	spec.Cards[2], spec.Cards[1].Name = domain.Card{ID: "dog", Name: "Dog", Rarity: "RARE"}, "Renamed"
	spec.Cards = append(spec.Cards, domain.Card{ID: "A", Name: "A", Rarity: "COMMON"})
	f.catalog = expect.Value(domain.NewCatalog(spec))(t)
	publish := func(catalog *domain.Catalog, at time.Time) error {
		return f.Do(ctx, func(ctx context.Context) error {
			state, err := f.LockCatalogs(ctx)
			if err == nil && state.Current == catalog.Version() {
				return ports.ErrStale
			}
			return errors.Join(err, f.PublishCatalog(ctx, catalog, at))
		})
	}
	later := epoch.Add(time.Hour)
	expect.Equal(t, race(t, 6, ports.ErrStale, func(int) error { return publish(f.catalog, later) }), 1, "publishers who saw the old one")
	expect.Equal(t, f.load(t, userID).Player.Collection, f.catalog.NewCollection(awkward, "NULL", "elk"), "in the new catalog")
	owned := expect.Value(f.Collection(ctx, userID))(t)
	expect.Equal(t, []string{owned[0].Name, owned[2].Name}, []string{"Renamed", "Cat"}, "a renamed and a retired card")
	expect.Value(f.open(ctx, userID, "under the second"))(t)

	last := later.Add(time.Hour)
	expect.NoError(t, publish(first, last))
	expect.Equal(t, expect.Value(f.LoadPlayer(ctx, userID, first, ""))(t).Player.Collection.Len(), 4, "back in the first catalog")
	second := ports.CatalogVersion{Version: f.catalog.Version(), Number: 2, PublishedAt: later, RetiredAt: last}
	expect.Equal(t, expect.Value(f.CatalogVersions(ctx, ports.Page{Limit: 5}))(t), []ports.CatalogVersion{{Version: first.Version(), Number: 3, PublishedAt: last}, second}, "the versions")

	expect.Equal(t, expect.Value(f.CatalogVersion(ctx, second.Version))(t), second, "one version")
	f.booksAddUp(t)
}

func chestAudit(t *testing.T, f chestFixture) {
	ctx, before, userID, after := t.Context(), f.enrol(t), f.enrol(t), f.enrol(t)
	expect.Value(f.open(ctx, before, "honest"))(t)
	expect.Value(f.open(ctx, after, "honest"))(t)
	change := expect.Value(f.decide(ctx, userID, "crooked"))(t)
	change.Player.Wallet = expect.Value(domain.NewWallet(901))(t)
	change.Entries = []domain.Entry{{Amount: -90, Reason: domain.ChestOpen}, {Amount: 5, Reason: domain.DuplicateConvert}}
	change.Open.Slots = []domain.Slot{{Rarity: "COMMON", ConvertedGold: 20}}
	expect.NoError(t, f.SavePlayer(ctx, change))
	for _, users := range []ports.UserRange{{}, {From: userID, To: userID}, {From: userID}, {To: userID}} {
		expect.Equal(t, expect.Value(f.Discrepancies(ctx, users, 10))(t), []ports.Discrepancy{
			{Kind: ports.BalanceMismatch, UserID: userID, Found: 901, Expected: 915},
			{Kind: ports.ChargeMismatch, UserID: userID, Subject: change.Open.ID, Found: 90, Expected: 100},
			{Kind: ports.RefundMismatch, UserID: userID, Subject: change.Open.ID, Found: 5, Expected: 20},
		}, fmt.Sprint("discrepancies in ", users))

	}
	for _, users := range []ports.UserRange{{To: before}, {From: after}} {
		expect.Equal(t, len(expect.Value(f.Discrepancies(ctx, users, 10))(t)), 0, fmt.Sprint("discrepancies in ", users))
	}
}
