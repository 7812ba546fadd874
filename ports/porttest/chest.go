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
			f := chestFixture{catalog: got(domain.NewCatalog(chestSpec()))(t)}
			f.accounts, f.ChestStore = open(t)
			same(t, "an empty store's catalog", got(f.CatalogState(t.Context()))(t), ports.CatalogState{})
			must(t, f.Do(t.Context(), func(ctx context.Context) error { return f.PublishCatalog(ctx, f.catalog, epoch) }))
			test(t, f)
		})
	}
}

func playerRoundTrip(t *testing.T, f chestFixture) {
	ctx, userID, other := t.Context(), f.enrol(t), f.enrol(t)
	refused(t, "an unknown player", errorOf(f.LoadPlayer(ctx, 1<<62, f.catalog, "")), account.ErrUserNotFound)
	first := f.firstChange(userID)
	same(t, "a new player", f.load(t, userID), &ports.PlayerRecord{Version: 1, Player: first.Player, Seeds: first.Seeds})

	const key = `k '"\?{,}`
	change := got(f.decide(ctx, userID, key))(t)
	change.Player.NextDaily = epoch
	same(t, "counters to keep", len(change.Player.Counters), 1)
	must(t, f.SavePlayer(ctx, change))
	same(t, "after an open", got(f.LoadPlayer(ctx, userID, f.catalog, key))(t),
		&ports.PlayerRecord{Version: 2, Player: change.Player, Seeds: change.Seeds, Receipt: &change.Open.Receipt})
	same(t, "another player's key", got(f.LoadPlayer(ctx, other, f.catalog, key))(t).Receipt, nil)
	same(t, "the open's owner", got(f.OpenOwner(ctx, change.Open.ID))(t), userID)
	same(t, "an unknown open's owner", got(f.OpenOwner(ctx, "00000000-0000-0000-0000-000000000000"))(t), 0)

	pending := got(f.decide(ctx, userID, "late"))(t)
	must(t, f.SuspendPlayer(ctx, userID, true))
	refused(t, "an open decided before the ban", f.SavePlayer(ctx, pending), ports.ErrStale)
	same(t, "suspended", f.load(t, userID).Suspended, true)
}

func chestHistory(t *testing.T, f chestFixture) {
	ctx, userID, totals := t.Context(), f.enrol(t), ports.Tallies{}
	f.firstChange(userID).Tally(totals)
	ledger := []ports.Transaction{{Entry: domain.Entry{Amount: 1000, Reason: domain.RegisterBonus}, CreatedAt: epoch}}
	var opens []ports.StoredOpen
	for i := range 6 {
		change := got(f.open(ctx, userID, fmt.Sprint(i)))(t)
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
		items := got(f.Transactions(ctx, userID, page))(t)
		if len(items) == 0 {
			break
		}
		for _, item := range items {
			page.Before, item.ID = item.ID, 0
			read = append(read, item)
		}
	}
	same(t, "the ledger", read, ledger)
	same(t, "the newest opens", got(f.Opens(ctx, userID, ports.Page{Limit: 4}))(t), opens[:4])
	same(t, "the oldest opens", got(f.Opens(ctx, userID, ports.Page{Before: opens[3].Version, Limit: 4}))(t), opens[4:])
	same(t, "the collection", got(f.Collection(ctx, userID))(t), []ports.OwnedCard{
		{CardID: "NULL", Name: "Null", Rarity: "COMMON", ObtainedAt: epoch}, {CardID: awkward, Name: awkward, Rarity: "COMMON", ObtainedAt: epoch},
		{CardID: "cat", Name: "Cat", Rarity: "RARE", ObtainedAt: epoch}, {CardID: "elk", Name: "Elk", Rarity: "EPIC", ObtainedAt: epoch},
	})
	today := epoch.Truncate(24 * time.Hour)
	same(t, "today's totals", got(f.Totals(ctx, today))(t), totals)
	same(t, "tomorrow's totals", len(got(f.Totals(ctx, today.AddDate(0, 0, 1)))(t)), 0)
	f.booksAddUp(t)
}

func oneVersionOnce(t *testing.T, f chestFixture) {
	userID, changes := f.enrol(t), make([]*ports.PlayerChange, 30)
	for i := range changes {
		changes[i] = got(f.decide(t.Context(), userID, fmt.Sprint(i)))(t)
	}
	same(t, "winners", race(t, len(changes), ports.ErrStale, func(i int) error { return f.SavePlayer(t.Context(), changes[i]) }), 1)
	same(t, "the version", f.load(t, userID).Version, 2)
	f.booksAddUp(t)
}

func manyPlayersRace(t *testing.T, f chestFixture) {
	const players, opensEach = 12, 6
	var ids []int64
	for range players {
		ids = append(ids, f.enrol(t))
	}
	race(t, players*opensEach, nil, func(i int) error { return errorOf(f.open(t.Context(), ids[i%players], fmt.Sprint(i))) })
	for _, userID := range ids {
		record := f.load(t, userID)
		same(t, "the nonce", record.Seeds.Nonce, opensEach)
		same(t, "opens", len(got(f.Opens(t.Context(), userID, ports.Page{Limit: 50}))(t)), opensEach)
		same(t, "cards", len(got(f.Collection(t.Context(), userID))(t)), record.Player.Collection.Len())
	}
	f.booksAddUp(t)
}

func badSaveAlone(t *testing.T, f chestFixture) {
	ctx, changes := t.Context(), make([]*ports.PlayerChange, 24)
	for i := range changes {
		userID := f.enrol(t)
		earlier := got(f.open(ctx, userID, "used"))(t)
		switch changes[i] = got(f.decide(ctx, userID, "new"))(t); i % 6 {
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
		same(t, "opens", f.load(t, change.UserID).Seeds.Nonce, int64(1+i%6/3))
	}
	f.booksAddUp(t)
}

func chestRollback(t *testing.T, f chestFixture) {
	ctx, userID, user := t.Context(), f.enrol(t), draftUser("")
	got(f.open(ctx, userID, "kept"))(t)
	spec := chestSpec()
	spec.Cards[0].Name, spec.Cards[1].Name = "Renamed", "Renamed"
	next, before := got(domain.NewCatalog(spec))(t), f.snapshot(t, userID)
	failAfterEachStep(t, f, func() {
		same(t, "the old player", f.snapshot(t, userID), before)
		refused(t, "the new user", errorOf(f.accounts.User(ctx, user.ID)), account.ErrUserNotFound)
		refused(t, "the new player", errorOf(f.LoadPlayer(ctx, user.ID, f.catalog, "")), account.ErrUserNotFound)
		same(t, "the catalog", got(f.CatalogState(ctx))(t), ports.CatalogState{Current: f.catalog.Version()})
		refused(t, "the new catalog", errorOf(f.CatalogSpec(ctx, next.Version())), ports.ErrCatalogNotFound)
	},
		func(ctx context.Context) error { return f.accounts.CreateUser(ctx, &user) },
		func(ctx context.Context) error { return f.CreatePlayer(ctx, f.firstChange(user.ID)) },
		func(ctx context.Context) error { return errorOf(f.open(ctx, userID, "lost")) },
		func(ctx context.Context) error { return errorOf(f.rotate(ctx, userID, false)) },
		func(ctx context.Context) error { return f.PublishCatalog(ctx, next, epoch) },
		func(ctx context.Context) error { return f.SetCatalogFile(ctx, next.Version()) },
		f.ExposeSeeds,
		func(ctx context.Context) error { return f.SuspendPlayer(ctx, userID, true) },
		func(ctx context.Context) error { return f.ErasePlayer(ctx, userID) })
	same(t, "after the commit", f.load(t, userID).Seeds.Nonce, 0)
	f.booksAddUp(t)
}

func chestSeeds(t *testing.T, f chestFixture) {
	ctx, userID := t.Context(), f.enrol(t)
	got(f.open(ctx, userID, "first"))(t)
	pending := got(f.decide(ctx, userID, "late"))(t)
	must(t, f.ExposeSeeds(ctx))
	same(t, "exposed", f.load(t, userID).SeedsExposed, true)
	same(t, "a later player exposed", f.load(t, f.enrol(t)).SeedsExposed, false)

	rotation := got(f.rotate(ctx, userID, false))(t)
	refused(t, "an open under the revealed seed", f.SavePlayer(ctx, pending), ports.ErrStale)
	same(t, "after the rotation", f.load(t, userID), &ports.PlayerRecord{Version: 3, Player: rotation.Player, Seeds: rotation.Seeds, SeedsExposed: true})
	got(f.rotate(ctx, userID, true))(t)
	same(t, "exposed after a renewal", f.load(t, userID).SeedsExposed, false)
	same(t, "the older seed", got(f.RevealedSeeds(ctx, userID, ports.Page{Before: 4, Limit: 5}))(t),
		[]ports.StoredSeed{{Version: 3, Seed: *rotation.Revealed, RevealedAt: epoch}})

	must(t, f.SuspendPlayer(ctx, userID, true))
	same(t, "erased by a suspension", f.load(t, userID).Erased, false)
	must(t, f.ErasePlayer(ctx, userID))
	erased := got(f.LoadPlayer(ctx, userID, f.catalog, "first"))(t)
	same(t, "erased", erased.Erased, true)
	same(t, "seeds after erasing", erased.Seeds, domain.Seeds{})
	same(t, "the receipt after erasing", erased.Receipt, nil)
	same(t, "the player after erasing", erased.Player, rotation.Player)
	same(t, "opens after erasing", len(got(f.Opens(ctx, userID, ports.Page{Limit: 5}))(t)), 0)
	same(t, "revealed seeds after erasing", len(got(f.RevealedSeeds(ctx, userID, ports.Page{Limit: 5}))(t)), 0)
	f.booksAddUp(t)
}

func catalogs(t *testing.T, f chestFixture) {
	ctx, userID, first := t.Context(), f.enrol(t), f.catalog
	for i := range 6 {
		got(f.open(ctx, userID, fmt.Sprint(i)))(t)
	}
	same(t, "the stored spec", got(domain.NewCatalog(got(f.CatalogSpec(ctx, first.Version()))(t)))(t).Version(), first.Version())
	refused(t, "an unknown version", errorOf(f.CatalogVersion(ctx, "0")), ports.ErrCatalogNotFound)

	// The cat leaves, and a new card shifts every position.
	spec := chestSpec()
	spec.Cards[2], spec.Cards[1].Name = domain.Card{ID: "dog", Name: "Dog", Rarity: "RARE"}, "Renamed"
	spec.Cards = append(spec.Cards, domain.Card{ID: "A", Name: "A", Rarity: "COMMON"})
	f.catalog = got(domain.NewCatalog(spec))(t)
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
	same(t, "publishers who saw the old one", race(t, 6, ports.ErrStale, func(int) error { return publish(f.catalog, later) }), 1)
	same(t, "in the new catalog", f.load(t, userID).Player.Collection, f.catalog.NewCollection(awkward, "NULL", "elk"))
	owned := got(f.Collection(ctx, userID))(t)
	same(t, "a renamed and a retired card", []string{owned[0].Name, owned[2].Name}, []string{"Renamed", "Cat"})
	got(f.open(ctx, userID, "under the second"))(t)

	last := later.Add(time.Hour)
	must(t, publish(first, last))
	same(t, "back in the first catalog", got(f.LoadPlayer(ctx, userID, first, ""))(t).Player.Collection.Len(), 4)
	second := ports.CatalogVersion{Version: f.catalog.Version(), Number: 2, PublishedAt: later, RetiredAt: last}
	same(t, "the versions", got(f.CatalogVersions(ctx, ports.Page{Limit: 5}))(t),
		[]ports.CatalogVersion{{Version: first.Version(), Number: 3, PublishedAt: last}, second})
	same(t, "one version", got(f.CatalogVersion(ctx, second.Version))(t), second)
	f.booksAddUp(t)
}

func chestAudit(t *testing.T, f chestFixture) {
	ctx, before, userID, after := t.Context(), f.enrol(t), f.enrol(t), f.enrol(t)
	got(f.open(ctx, before, "honest"))(t)
	got(f.open(ctx, after, "honest"))(t)
	change := got(f.decide(ctx, userID, "crooked"))(t)
	change.Player.Wallet = got(domain.NewWallet(901))(t)
	change.Entries = []domain.Entry{{Amount: -90, Reason: domain.ChestOpen}, {Amount: 5, Reason: domain.DuplicateConvert}}
	change.Open.Slots = []domain.Slot{{Rarity: "COMMON", ConvertedGold: 20}}
	must(t, f.SavePlayer(ctx, change))
	for _, users := range []ports.UserRange{{}, {From: userID, To: userID}, {From: userID}, {To: userID}} {
		same(t, fmt.Sprint("discrepancies in ", users), got(f.Discrepancies(ctx, users, 10))(t), []ports.Discrepancy{
			{Kind: ports.BalanceMismatch, UserID: userID, Found: 901, Expected: 915},
			{Kind: ports.ChargeMismatch, UserID: userID, Subject: change.Open.ID, Found: 90, Expected: 100},
			{Kind: ports.RefundMismatch, UserID: userID, Subject: change.Open.ID, Found: 5, Expected: 20},
		})
	}
	for _, users := range []ports.UserRange{{To: before}, {From: after}} {
		same(t, fmt.Sprint("discrepancies in ", users), len(got(f.Discrepancies(ctx, users, 10))(t)), 0)
	}
}
