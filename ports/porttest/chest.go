package porttest

import (
	"context"
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Chests checks a store of the chest game. open returns empty stores that share
// their units of work.
func Chests(t *testing.T, open func(*testing.T) (ports.AccountStore, ports.ChestStore)) {
	for _, c := range chestCases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			accounts, store := open(t)
			c.check(t, newChestFixture(t, accounts, store))
		})
	}
}

var chestCases = []storeCase[chestFixture]{
	{"units of work", func(t testing.TB, f chestFixture) { unitsOfWork(t, f, userProbes(f.accounts)) }},
	{"a failure after any step keeps nothing", chestRollback},
	{"a player comes back as saved", playerRoundTrip},
	{"a player is loaded as of one instant", playerInstant},
	{"one version is saved once", oneVersionOnce},
	{"many players race", manyPlayersRace},
	{"a bad save stores nothing and spares its neighbours", badSaveAlone},
	{"a ban is stored and lifted", playerBans},
	{"seeds are exposed until they are renewed", exposedSeeds},
	{"an erasure keeps the books", playerErasure},
	{"history comes in pages", chestHistory},
	{"totals add up by day", chestTotals},
	{"a collection outlives its catalog", collections},
	{"a large collection outlives its catalog", largeCollection},
	{"catalogs are kept and retired", catalogs},
	{"the audit finds wrong gold", goldAudit},
	{"the audit finds wrong cards", cardAudit},
	{"receipts share their keys with opens", receiptKeys},
	{"receipts are listed by key", receiptListing},
	{"a receipt is saved in turn with other writes", receiptWrites},
}

func playerRoundTrip(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID, other := f.enrol(t), f.enrol(t)
	expect.ErrorIs(t, expect.ErrorOf(f.LoadPlayer(ctx, unknownID, f.catalog, "")), account.ErrUserNotFound, "an unknown player")
	first := f.firstChange(userID)
	expect.Equal(t, f.load(t, userID), &ports.PlayerRecord{Version: 1, Player: first.Player, Seeds: first.Seeds}, "a new player")

	receipt := awkwardReceipt("open")
	change := expect.Value(f.decide(ctx, userID, receipt.Key))(t)
	change.Player.NextDaily = epoch
	expect.Equal(t, len(change.Player.Counters), 1, "counters to keep")
	expect.NoError(t, f.SavePlayer(ctx, change))
	want := &ports.PlayerRecord{Version: 2, Player: change.Player, Seeds: change.Seeds, Receipt: &change.Open.Receipt}
	loaded := expect.Value(f.LoadPlayer(ctx, userID, f.catalog, receipt.Key))(t)
	expect.Equal(t, loaded, want, "after an open")

	printed := fmt.Sprint(want.Player, *want.Receipt)
	clear(loaded.Player.Counters)
	clear(loaded.Receipt.Body)
	loaded = expect.Value(f.LoadPlayer(ctx, userID, f.catalog, receipt.Key))(t)
	expect.Equal(t, fmt.Sprint(loaded.Player, *loaded.Receipt), printed, "after the caller changed its record")

	expect.Equal(t, f.load(t, userID).Receipt, nil, "the receipt of no key")
	expect.Equal(t, expect.Value(f.LoadPlayer(ctx, userID, f.catalog, "new"))(t).Receipt, nil, "the receipt of a new key")
	expect.Equal(t, expect.Value(f.LoadPlayer(ctx, other, f.catalog, receipt.Key))(t).Receipt, nil, "another player's key")
	expect.Equal(t, expect.Value(f.OpenOwner(ctx, change.Open.ID))(t), userID, "the open's owner")
	expect.Equal(t, expect.Value(f.OpenOwner(ctx, newOpenID()))(t), 0, "an unknown open's owner")
}

func playerInstant(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID := f.enrol(t)
	for i := range 6 {
		key := fmt.Sprint(i)
		change := expect.Value(f.decide(ctx, userID, key))(t)
		readDuring(t, func() error { return f.SavePlayer(ctx, change) }, func() {
			record := expect.Value(f.LoadPlayer(ctx, userID, f.catalog, key))(t)
			saved := record.Version > change.Version
			expect.Equal(t, record.Receipt != nil, saved, "the receipt comes with the new version")
			expect.Equal(t, record.Seeds == change.Seeds, saved, "the nonce comes with the new version")
		})
	}
}

func oneVersionOnce(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID := f.enrol(t)
	changes := make([]*ports.PlayerChange, 30)
	for i := range changes {
		changes[i] = expect.Value(f.decide(ctx, userID, fmt.Sprint(i)))(t)
	}
	winners := race(t, len(changes), ports.ErrStale, func(i int) error { return f.SavePlayer(ctx, changes[i]) })
	expect.Equal(t, winners, 1, "winners")
	expect.Equal(t, f.load(t, userID).Version, 2, "the version")

	pending := expect.Value(f.decide(ctx, userID, "late"))(t)
	f.grant(t, userID, 5, epoch)
	expect.ErrorIs(t, f.SavePlayer(ctx, pending), ports.ErrStale, "an open decided before a grant")
	f.booksAddUp(t)
}

func manyPlayersRace(t testing.TB, f chestFixture) {
	const players, opensEach = 12, 6
	ctx := t.Context()
	var ids []int64
	for range players {
		ids = append(ids, f.enrol(t))
	}
	race(t, players*opensEach, nil, func(i int) error { return expect.ErrorOf(f.open(ctx, ids[i%players], fmt.Sprint(i))) })
	for _, userID := range ids {
		record := f.load(t, userID)
		expect.Equal(t, record.Seeds.Nonce, opensEach, "the nonce")
		expect.Equal(t, count(f.Opens(ctx, userID, wholeList))(t), opensEach, "opens")
		expect.Equal(t, count(f.Collection(ctx, userID))(t), record.Player.Collection.Len(), "cards")
	}
	f.booksAddUp(t)
}

func badSaveAlone(t testing.TB, f chestFixture) {
	kinds := []struct {
		what string
		// spoil is nil for a save that must succeed.
		spoil func(change, earlier *ports.PlayerChange)
	}{
		{"a used key", func(change, earlier *ports.PlayerChange) { change.Open.Receipt.Key = earlier.Open.Receipt.Key }},
		{"an owned card", func(change, earlier *ports.PlayerChange) { change.Open.Slots[2] = earlier.Open.Slots[0] }},
		{"an old version", func(change, _ *ports.PlayerChange) { change.Version-- }},
		{"a version to come", func(change, _ *ports.PlayerChange) { change.Version++ }},
		{"a sound open", nil},
		{"another sound open", nil},
	}
	ctx := t.Context()
	// So many wait at once that a store which shares statements does so.
	changes := make([]*ports.PlayerChange, 4*len(kinds))
	before := make([]*ports.PlayerRecord, len(changes))
	for i := range changes {
		userID := f.enrol(t)
		earlier := expect.Value(f.open(ctx, userID, "used"))(t)
		before[i] = f.load(t, userID)
		changes[i] = expect.Value(f.decide(ctx, userID, "new"))(t)
		if spoil := kinds[i%len(kinds)].spoil; spoil != nil {
			spoil(changes[i], earlier)
		}
	}
	for i, err := range expect.AtOnce(len(changes), func(i int) error { return f.SavePlayer(ctx, changes[i]) }) {
		kind := kinds[i%len(kinds)]
		after := expect.Value(f.LoadPlayer(ctx, changes[i].UserID, f.catalog, "new"))(t)
		if kind.spoil == nil {
			expect.NoError(t, err)
			expect.Equal(t, after.Receipt, &changes[i].Open.Receipt, "the receipt of", kind.what)
		} else {
			expect.Equal(t, err != nil, true, "refused", kind.what)
			expect.Equal(t, after, before[i], "the player after", kind.what)
		}
	}
	f.booksAddUp(t)
}

func playerBans(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID, other := f.enrol(t), f.enrol(t)
	for _, suspended := range []bool{true, false} {
		what := fmt.Sprint("after setting Suspended to ", suspended)
		pending := expect.Value(f.decide(ctx, userID, "late"))(t)
		expect.NoError(t, f.SuspendPlayer(ctx, userID, suspended))
		record := f.load(t, userID)
		expect.Equal(t, record.Suspended, suspended, "suspended", what)
		expect.Equal(t, record.Erased, false, "erased", what)
		expect.Equal(t, record.Version > pending.Version, true, "the version has risen", what)
		expect.ErrorIs(t, f.SavePlayer(ctx, pending), ports.ErrStale, "an open decided earlier", what)
		expect.Equal(t, f.load(t, other).Suspended, false, "another player is suspended", what)
	}
	expect.Value(f.open(ctx, userID, "after the ban"))(t)
}

func exposedSeeds(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID, other := f.enrol(t), f.enrol(t)
	expect.NoError(t, f.ExposeSeeds(ctx))
	expect.Equal(t, f.load(t, userID).SeedsExposed, true, "exposed")
	expect.Equal(t, f.load(t, f.enrol(t)).SeedsExposed, false, "a later player is exposed")
	f.grant(t, userID, 5, epoch)
	expect.Equal(t, f.load(t, userID).SeedsExposed, true, "exposed after a grant")

	pending := expect.Value(f.decide(ctx, userID, "late"))(t)
	rotation := expect.Value(f.rotate(ctx, userID, false))(t)
	expect.ErrorIs(t, f.SavePlayer(ctx, pending), ports.ErrStale, "an open under the revealed seed")
	want := &ports.PlayerRecord{Version: 3, Player: rotation.Player, Seeds: rotation.Seeds, SeedsExposed: true}
	expect.Equal(t, f.load(t, userID), want, "after a plain rotation")

	expect.Value(f.rotate(ctx, userID, true))(t)
	expect.Equal(t, f.load(t, userID).SeedsExposed, false, "exposed after a renewal")
	expect.Equal(t, f.load(t, other).SeedsExposed, true, "another player is exposed")
	expect.NoError(t, f.ExposeSeeds(ctx))
	expect.Equal(t, f.load(t, userID).SeedsExposed, true, "exposed a second time")
}

func playerErasure(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID, other := f.enrol(t), f.enrol(t)
	for _, id := range []int64{userID, other} {
		expect.Value(f.open(ctx, id, "first"))(t)
		expect.Value(f.rotate(ctx, id, false))(t)
	}
	books, bystander := f.books(t, userID), f.snapshot(t, other)
	f.erase(t, userID)

	erased := expect.Value(f.LoadPlayer(ctx, userID, f.catalog, "first"))(t)
	expect.Equal(t, erased.Erased, true, "erased")
	expect.Equal(t, erased.Seeds, domain.Seeds{}, "the seeds")
	expect.Equal(t, erased.Receipt, nil, "the receipt")
	expect.Equal(t, count(f.Opens(ctx, userID, wholeList))(t), 0, "opens")
	expect.Equal(t, count(f.RevealedSeeds(ctx, userID, wholeList))(t), 0, "revealed seeds")
	expect.Equal(t, f.books(t, userID), books, "the books")
	expect.Equal(t, f.snapshot(t, other), bystander, "another player")
	f.booksAddUp(t)
}

func chestRollback(t testing.TB, f chestFixture) {
	ctx := t.Context()
	userID, newcomer := f.enrol(t), draftUser("")
	expect.Value(f.open(ctx, userID, "kept"))(t)
	spec := chestSpec()
	spec.Cards[0].Name, spec.Cards[1].Name = "Renamed", "Renamed"
	next := expect.Value(domain.NewCatalog(spec))(t)
	before := f.snapshot(t, userID)

	unchanged := func() {
		expect.Equal(t, f.snapshot(t, userID), before, "the old player")
		expect.ErrorIs(t, expect.ErrorOf(f.accounts.User(ctx, newcomer.ID)), account.ErrUserNotFound, "the new user")
		expect.ErrorIs(t, expect.ErrorOf(f.LoadPlayer(ctx, newcomer.ID, f.catalog, "")), account.ErrUserNotFound, "the new player")
		expect.Equal(t, expect.Value(f.CatalogState(ctx))(t), ports.CatalogState{Current: f.catalog.Version()}, "the catalog")
		expect.ErrorIs(t, expect.ErrorOf(f.CatalogSpec(ctx, next.Version())), ports.ErrCatalogNotFound, "the new catalog")
	}
	failAfterEachStep(t, f, f.accounts, unchanged,
		func(ctx context.Context) error { return f.accounts.CreateUser(ctx, &newcomer) },
		func(ctx context.Context) error { return f.CreatePlayer(ctx, f.firstChange(newcomer.ID)) },
		func(ctx context.Context) error { return expect.ErrorOf(f.open(ctx, userID, "lost")) },
		func(ctx context.Context) error { return expect.ErrorOf(f.rotate(ctx, userID, false)) },
		func(ctx context.Context) error { return f.PublishCatalog(ctx, next, epoch) },
		func(ctx context.Context) error { return f.SetCatalogFile(ctx, next.Version()) },
		f.ExposeSeeds,
		func(ctx context.Context) error { return f.SuspendPlayer(ctx, userID, true) },
		func(ctx context.Context) error { return f.ErasePlayer(ctx, userID) })
	expect.Equal(t, f.load(t, userID).Erased, true, "erased after the commit")
	f.booksAddUp(t)
}
