package porttest

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Smuggling checks a [ports.SmugglingStore]. open returns it empty, with the
// accounts of the same database.
func Smuggling(t *testing.T, open func(*testing.T) (ports.AccountStore, ports.SmugglingStore)) {
	accounts, store := open(t)
	runInOrder(t, smugglingCases, smugglingFixture{store, accounts})
}

var smugglingCases = []storeCase[smugglingFixture]{
	// These two read every player, so they come before the others add theirs.
	{"standings", standings},
	{"the audit", smugglingAudit},
	{"units of work", func(t testing.TB, s smugglingFixture) { unitsOfWork(t, s, userProbes(s.accounts)) }},
	{"a player comes back as saved", smugglerRoundTrip},
	{"a player is read as of one instant", smugglerInstant},
	{"receipts are kept and erased", smugglerReceipts},
	{"the ledger comes in pages", smugglerLedger},
	{"a run from start to settlement", smugglerRuns},
	{"stocks come back as saved", stocks},
	{"missions and events keep their order", boards},
	{"a failure after any step keeps nothing", smugglingRollback},
	{"the store is the last line of defence", smugglingConstraints},
	{"racing units take turns", smugglingRaces},
}

func smugglerRoundTrip(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	stranger := createUser(t, s.accounts, "").ID
	expect.NoError(t, s.LabelSmuggler(ctx, stranger, "x", true))
	expect.NoError(t, s.EraseSmugglerReceipts(ctx, stranger))
	expect.ErrorIs(t, expect.ErrorOf(s.Smuggler(ctx, stranger)), account.ErrUserNotFound, "a user who never played")
	expect.ErrorIs(t, s.edit(ctx, stranger, moving(1)), account.ErrUserNotFound, "locking one")

	id := s.enrol(t, 10, 0)
	version := expect.Value(s.Smuggler(ctx, id))(t).Version
	player := func() smuggling.Player {
		return smuggling.Player{
			Money: smuggling.MaxMoney, Level: 2, XP: 3, Reputation: -4, CityID: "hill",
			Cargo: smuggling.Goods{"tea": 1 << 40}, Taken: map[string]time.Time{"m": epoch},
		}
	}
	expect.NoError(t, s.edit(ctx, id, func(c *ports.SmugglerChange) { c.Player = player() }))
	want := &ports.Smuggler{UserID: id, Version: version + 1, Name: awkward, Player: player()}
	loaded := expect.Value(s.Smuggler(ctx, id))(t)
	expect.Equal(t, loaded, want, "the player")

	clear(loaded.Player.Cargo)
	clear(loaded.Player.Taken)
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t), want, "after the caller changed its copy")
	expect.NoError(t, s.CreateSmuggler(ctx, "again", firstChange(id, 99, 0)))
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t), want, "after a second creation")

	for _, suspended := range []bool{true, false} {
		name := fmt.Sprint("suspended: ", suspended)
		expect.NoError(t, s.LabelSmuggler(ctx, id, name, suspended))
		loaded = expect.Value(s.Smuggler(ctx, id))(t)
		expect.Equal(t, []any{loaded.Name, loaded.Suspended}, []any{name, suspended}, "the label")
	}
}

func smugglerInstant(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	id := s.enrol(t, 0, 0)
	for i := range 6 {
		start := func(c *ports.SmugglerChange) {
			starting(draftRun(fmt.Sprint("instant", i), epoch))(c)
			c.Player.XP++
		}
		readDuring(t, func() error { return s.edit(ctx, id, start) }, func() {
			player := expect.Value(s.Smuggler(ctx, id))(t).Player
			expect.Equal(t, int64(len(player.Runs)), player.XP, "runs, which were saved with one XP each")
		})
	}
}

func smugglerReceipts(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	id, other := s.enrol(t, 10, 0), s.enrol(t, 10, 0)
	receipt := awkwardReceipt("kept")
	void := expect.Value(ports.VoidReceipt(receipt.Key))(t)
	expect.NoError(t, s.edit(ctx, id, starting(draftRun("outlives receipts", epoch))))
	expect.NoError(t, s.edit(ctx, id, keeping(receipt)))
	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, id, receipt.Key))(t), &receipt, "the receipt")
	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, id, "new"))(t), nil, "an unused key")
	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, other, receipt.Key))(t), nil, "another's key")
	expect.NoError(t, s.edit(ctx, other, keeping(void)))

	books := s.books(t, id)
	expect.NoError(t, s.EraseSmugglerReceipts(ctx, id))
	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, id, receipt.Key))(t), nil, "an erased receipt")
	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, other, receipt.Key))(t), &void, "another's receipt")
	expect.Equal(t, s.books(t, id), books, "the books")
}

// books is what an erasure keeps, for comparing.
func (s smugglingFixture) books(t testing.TB, userID int64) []any {
	t.Helper()
	ctx := t.Context()
	return []any{
		expect.Value(s.Smuggler(ctx, userID))(t).Player,
		expect.Value(s.SmugglerLedger(ctx, userID, wholeList))(t),
		expect.Value(s.SmugglerRuns(ctx, userID, wholeList))(t),
	}
}

func smugglingRollback(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	id, newcomer := s.enrol(t, 10, 0), createUser(t, s.accounts, "").ID
	older, newer := awkwardReceipt("old"), awkwardReceipt("new")
	expect.NoError(t, s.edit(ctx, id, starting(draftRun("kept", epoch))))
	expect.NoError(t, s.edit(ctx, id, keeping(older)))
	state := func() []any {
		return append(s.books(t, id),
			expect.Value(s.Smuggler(ctx, id))(t),
			expect.Value(s.SmugglerReceipt(ctx, id, older.Key))(t),
			expect.Value(s.SmugglerReceipt(ctx, id, newer.Key))(t),
			expect.Value(s.RunOwner(ctx, "undone"))(t),
			expect.Value(s.TopStandings(ctx, ports.BoardMoney, 99))(t),
			count(s.RunsCompleting(ctx, epoch.Add(-time.Hour), epoch))(t),
			len(expect.Value(s.Stocks(ctx, "cove"))(t)),
			count(s.Missions(ctx, ""))(t),
			count(s.Events(ctx))(t))
	}
	before := state()
	failAfterEachStep(t, s, s.accounts, func() { expect.Equal(t, state(), before, "after a rollback") },
		func(ctx context.Context) error { return s.CreateSmuggler(ctx, "new", firstChange(newcomer, 7, 0)) },
		func(ctx context.Context) error {
			return s.press(ctx, smuggling.Stall{CityID: "cove", ItemID: "tea"}, 1)
		},
		func(ctx context.Context) error { return s.edit(ctx, id, settling(5)) },
		func(ctx context.Context) error { return s.edit(ctx, id, starting(draftRun("undone", epoch))) },
		func(ctx context.Context) error { return s.EraseSmugglerReceipts(ctx, id) },
		func(ctx context.Context) error { return s.edit(ctx, id, keeping(newer)) },
		func(ctx context.Context) error { return s.LabelSmuggler(ctx, id, "banned", true) },
		func(ctx context.Context) error {
			return s.ChangeMissions(ctx, []smuggling.Mission{draftMission("undone", "cove")}, nil)
		},
		func(ctx context.Context) error { return s.ChangeEvents(ctx, []smuggling.Event{{ID: "undone"}}, nil) },
	)
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t).Player.Money, 15, "money after the commit")
}

func smugglingConstraints(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	id := s.enrol(t, 10, 0)
	useKey := keeping(awkwardReceipt("once"))
	expect.NoError(t, s.edit(ctx, id, useKey))
	before := expect.Value(s.Smuggler(ctx, id))(t)
	for what, edit := range map[string]func(*ports.SmugglerChange){
		"negative money": moving(-11),
		"negative goods": func(c *ports.SmugglerChange) { c.Player.Cargo = smuggling.Goods{"tea": 1, "gems": -1} },
		"a key twice":    useKey,
	} {
		expect.Equal(t, s.edit(ctx, id, edit) != nil, true, what+" is refused")
		expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t), before, "the player after "+what)
	}
}

func smugglingRaces(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	id := createUser(t, s.accounts, "").ID
	race(t, 8, nil, func(int) error { return s.CreateSmuggler(ctx, "first", firstChange(id, 10, 0)) })
	expect.Equal(t, count(s.SmugglerLedger(ctx, id, wholeList))(t), 1, "starting entries")

	expectLocks(t, s, func(ctx context.Context) error { return expect.ErrorOf(s.LockSmuggler(ctx, id)) })
	starts := race(t, 16, smuggling.ErrTooManyMissions, func(i int) error {
		return s.change(ctx, id, func(_ context.Context, c *ports.SmugglerChange) error {
			if len(c.Player.Runs) == 3 {
				return smuggling.ErrTooManyMissions
			}
			starting(draftRun(fmt.Sprint("race", i), epoch))(c)
			return nil
		})
	})
	expect.Equal(t, starts, 3, "starts that saw fewer than 3 runs")

	// Four players trade at two stalls that nobody has saved yet.
	players := []int64{id, s.enrol(t, 10, 0), s.enrol(t, 10, 0), s.enrol(t, 10, 0)}
	stalls := []smuggling.Stall{{CityID: "fair", ItemID: "tea"}, {CityID: "fair", ItemID: "gems"}}
	race(t, 32, nil, func(i int) error {
		return s.change(ctx, players[i%4], func(ctx context.Context, c *ports.SmugglerChange) error {
			moving(-1)(c)
			return s.press(ctx, stalls[i/16], 1)
		})
	})
	for _, stall := range stalls {
		expect.Equal(t, expect.Value(s.Stocks(ctx, "fair"))(t)[stall], smuggling.Stock{Pressure: 16, At: epoch}, "the stock")
	}
	for _, player := range players {
		expect.Equal(t, expect.Value(s.Smuggler(ctx, player))(t).Player.Money, 2, "money left")
	}
}
