package porttest

import (
	"context"
	"fmt"
	"maps"
	"slices"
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
	s := smugglingSuite{store, accounts}
	// These two read every player, so they come before the others add theirs.
	t.Run("standings", s.standings)
	t.Run("the audit", s.audit)
	t.Run("a player comes back as saved", s.roundTrip)
	t.Run("a run from start to settlement", s.runs)
	t.Run("the world comes back as saved", s.world)
	t.Run("a failure changes nothing", s.rollback)
	t.Run("the store is the last line of defence", s.constraints)
	t.Run("racing units take turns", s.races)
}

type smugglingSuite struct {
	ports.SmugglingStore
	accounts ports.AccountStore
}

func firstChange(userID, money, reputation int64) *ports.SmugglerChange {
	return &ports.SmugglerChange{
		UserID: userID, At: epoch, Player: smuggling.Player{Money: money, Level: 1, Reputation: reputation, CityID: "port"},
		Entry: smuggling.Entry{Amount: money, Reason: smuggling.StartingMoney},
	}
}

func (s smugglingSuite) enrol(t *testing.T, money, reputation int64) int64 {
	t.Helper()
	id := createUser(t, s.accounts, "").ID
	expect.NoError(t, s.CreateSmuggler(t.Context(), awkward, firstChange(id, money, reputation)))
	return id
}

// change locks a player, and saves what edit makes of them. It moves the entry's money.
func (s smugglingSuite) change(ctx context.Context, userID int64, edit func(context.Context, *ports.SmugglerChange) error) error {
	return s.Do(ctx, func(ctx context.Context) error {
		locked, err := s.LockSmuggler(ctx, userID)
		if err != nil {
			return err
		}
		change := &ports.SmugglerChange{UserID: userID, At: epoch, Player: locked.Player}
		if err := edit(ctx, change); err != nil {
			return err
		}
		change.Player.Money += change.Entry.Amount
		return s.SaveSmuggler(ctx, change)
	})
}

func (s smugglingSuite) edit(ctx context.Context, userID int64, edit func(*ports.SmugglerChange)) error {
	return s.change(ctx, userID, func(_ context.Context, c *ports.SmugglerChange) error { edit(c); return nil })
}

func draftMission(id, cityID string) smuggling.Mission {
	return smuggling.Mission{
		ID: id, RecipeID: "steal", CityID: cityID, Type: "THEFT", Title: smuggling.Text{EN: awkward, IT: "è"}, Risk: 0.1, MinLevel: 2,
		DurationSeconds: 3, RewardMoney: 1<<53 - 1, RewardXP: 4, RewardReputation: 5,
		Requires: smuggling.Goods{"tea": 6}, Loot: smuggling.Goods{"gems": 7}, ExpiresAt: epoch,
	}
}

func draftRun(id string, completesAt time.Time) smuggling.Run {
	offer := smuggling.Offer{Mission: draftMission("m", "port"), Chance: 0.8999999999999999, Fine: 8}
	return smuggling.Run{ID: id, Offer: offer, StartedAt: epoch, CompletesAt: completesAt, Succeeds: true}
}

func starting(run smuggling.Run) func(*ports.SmugglerChange) {
	return func(c *ports.SmugglerChange) { c.Started, c.Player.Runs = &run, append(c.Player.Runs, run) }
}

// settling settles the oldest run.
func settling(reward int64) func(*ports.SmugglerChange) {
	return func(c *ports.SmugglerChange) {
		c.Entry = smuggling.Entry{Amount: reward, Reason: smuggling.MissionReward, Reference: c.Player.Runs[0].ID}
		c.Settled = &smuggling.Settlement{Run: c.Player.Runs[0], Outcome: smuggling.Succeeded, Entry: c.Entry}
		c.Player.Runs = c.Player.Runs[1:]
	}
}

func (s smugglingSuite) roundTrip(t *testing.T) {
	ctx, stranger := t.Context(), createUser(t, s.accounts, "").ID
	expect.NoError(t, s.LabelSmuggler(ctx, stranger, "x", true))
	expect.NoError(t, s.EraseSmugglerReceipts(ctx, stranger))
	expect.ErrorIs(t, expect.ErrorOf(s.Smuggler(ctx, stranger)), account.ErrUserNotFound, "a user who never played")
	expect.ErrorIs(t, s.edit(ctx, stranger, nil), account.ErrUserNotFound, "locking one")

	id, other := s.enrol(t, 10, 0), s.enrol(t, 0, 0)
	receipt := &ports.Receipt{Key: `it's ?0 \`, RequestHash: "hash", Body: []byte(`{"z": 1,  "a":"\u0000 é"}`)}
	entry := smuggling.Entry{Amount: smuggling.MaxMoney - 10, Reason: smuggling.MarketSell, Reference: "tea", Quantity: 3}
	player := smuggling.Player{
		Money: 10, Level: 2, XP: 3, Reputation: -4, CityID: "hill",
		Cargo: smuggling.Goods{"tea": 1 << 40}, Taken: map[string]time.Time{"m": epoch},
	}
	version := expect.Value(s.Smuggler(ctx, id))(t).Version
	expect.NoError(t, s.edit(ctx, id, func(c *ports.SmugglerChange) { c.Player, c.Entry, c.Receipt = player, entry, receipt }))
	expect.NoError(t, s.CreateSmuggler(ctx, "again", firstChange(id, 99, 0)))
	player.Money = smuggling.MaxMoney
	expect.Value(s.Smuggler(ctx, id))(t).Player.Cargo["tea"] = 0 // the caller's own copy
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t), &ports.Smuggler{UserID: id, Version: version + 1, Name: awkward, Player: player}, "the player")

	newest := expect.Value(s.SmugglerLedger(ctx, id, ports.Page{Limit: 1}))(t)
	expect.Equal(t, newest, []ports.SmugglerEntry{{ID: newest[0].ID, Entry: entry, Balance: player.Money, CityID: "hill", CreatedAt: epoch}}, "the newest entry")
	older := expect.Value(s.SmugglerLedger(ctx, id, ports.Page{Before: newest[0].ID, Limit: 9}))(t)
	expect.Equal(t, []any{len(older), older[0].Entry}, []any{1, firstChange(id, 10, 0).Entry}, "the page after it")
	expect.Equal(t, len(expect.Value(s.SmugglerLedger(ctx, other, ports.Page{Limit: 9}))(t)), 0, "entries of 0")

	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, other, receipt.Key))(t), nil, "another's receipt")
	expect.NoError(t, s.EraseSmugglerReceipts(ctx, other))
	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, id, receipt.Key))(t), receipt, "the receipt")
	expect.NoError(t, s.EraseSmugglerReceipts(ctx, id))
	expect.Equal(t, expect.Value(s.SmugglerReceipt(ctx, id, receipt.Key))(t), nil, "an erased receipt")
}

func (s smugglingSuite) runs(t *testing.T) {
	ctx, id, due := t.Context(), s.enrol(t, 0, 0), epoch.AddDate(1, 0, 0)
	runs := []smuggling.Run{draftRun("z", due), draftRun("a", due.Add(time.Microsecond)), draftRun("k", due.Add(time.Minute))}
	for _, run := range runs {
		expect.NoError(t, s.edit(ctx, id, starting(run)))
	}
	completing := func(from, until time.Time) (ids []string) {
		for _, stored := range expect.Value(s.RunsCompleting(ctx, from, until))(t) {
			expect.Equal(t, stored.UserID, id, "the user of a completing run")
			ids = append(ids, stored.Run.ID)
		}
		return slices.Sorted(slices.Values(ids))
	}
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t).Player.Runs, runs, "the active runs")
	expect.Equal(t, completing(due.Add(-time.Hour), due), []string{"z"}, "completing up to an instant")
	expect.Equal(t, completing(due, due.Add(time.Minute)), []string{"a", "k"}, "completing after it")

	expect.NoError(t, s.edit(ctx, id, settling(50)))
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t).Player.Runs, runs[1:], "the runs left")
	expect.Equal(t, completing(due.Add(-time.Hour), due), nil, "completing, but settled")
	expect.Equal(t, []int64{expect.Value(s.RunOwner(ctx, "z"))(t), expect.Value(s.RunOwner(ctx, "a"))(t), expect.Value(s.RunOwner(ctx, "none"))(t)}, []int64{id, id, 0}, "owners")
	page := expect.Value(s.SmugglerRuns(ctx, id, ports.Page{Limit: 2}))(t)
	expect.Equal(t, page, []ports.StoredRun{{Number: page[0].Number, UserID: id, Run: runs[2]}, {Number: page[1].Number, UserID: id, Run: runs[1]}}, "the newest runs")
	page = expect.Value(s.SmugglerRuns(ctx, id, ports.Page{Before: page[1].Number, Limit: 2}))(t)
	expect.Equal(t, page, []ports.StoredRun{
		{Number: page[0].Number, UserID: id, Run: runs[0], Outcome: smuggling.Succeeded, Money: 50, SettledAt: epoch},
	}, "the settled run")

}

// press adds to a stock's pressure under its lock.
func (s smugglingSuite) press(ctx context.Context, stall smuggling.Stall, by int64) error {
	return s.Do(ctx, func(ctx context.Context) error {
		stock, err := s.LockStock(ctx, stall)
		if err != nil {
			return err
		}
		return s.SaveStock(ctx, stall, smuggling.Stock{Pressure: stock.Pressure + by, At: epoch})
	})
}

func (s smugglingSuite) world(t *testing.T) {
	ctx, tea := t.Context(), smuggling.Stall{CityID: "port", ItemID: "tea"}
	expect.NoError(t, s.press(ctx, tea, -1<<60))
	expect.NoError(t, s.press(ctx, tea, 1))
	expect.NoError(t, s.press(ctx, smuggling.Stall{CityID: "hill", ItemID: "tea"}, 5))
	expect.Equal(t, expect.Value(s.Stocks(ctx, "port"))(t), map[smuggling.Stall]smuggling.Stock{tea: {Pressure: 1 - 1<<60, At: epoch}}, "a city's stocks")

	m := []smuggling.Mission{draftMission("z", "port"), draftMission("y", "hill"), draftMission("x", "port"), draftMission("w", "port")}
	m[2].Requires, m[2].Loot = nil, nil
	expect.NoError(t, s.ChangeMissions(ctx, nil, nil))
	expect.NoError(t, s.ChangeMissions(ctx, m[:3], nil))
	expect.NoError(t, s.ChangeMissions(ctx, m[3:], m[:1]))
	expect.Equal(t, expect.Value(s.Missions(ctx, ""))(t), m[1:], "all boards")
	expect.Equal(t, expect.Value(s.Missions(ctx, "port"))(t), m[2:], "one board")
	expect.Equal(t, expect.Value(s.Mission(ctx, "y"))(t), m[1], "one mission")
	expect.ErrorIs(t, expect.ErrorOf(s.Mission(ctx, "z")), smuggling.ErrMissionNotFound, "a removed mission")

	events := []smuggling.Event{{ID: "c"}, {
		ID: "b", RecipeID: "raid", Name: smuggling.Text{EN: awkward}, Description: smuggling.Text{EN: "a", IT: "b"}, CityID: "port",
		Effects: smuggling.Effects{AllPrices: 1.1, Police: 2, Prices: map[string]float64{"tea": 0.3}}, StartsAt: epoch, EndsAt: epoch.Add(time.Hour),
	}, {ID: "a"}}
	expect.NoError(t, s.ChangeEvents(ctx, events, nil))
	expect.NoError(t, s.ChangeEvents(ctx, nil, events[:1]))
	expect.Equal(t, expect.Value(s.Events(ctx))(t), events[1:], "the events")
}

func (s smugglingSuite) standings(t *testing.T) {
	ctx := t.Context()
	a, b, c, banned := s.enrol(t, 5, -1), s.enrol(t, 1, 0), s.enrol(t, 5, 0), s.enrol(t, 9, 9)
	expect.NoError(t, s.edit(ctx, b, func(c *ports.SmugglerChange) { c.Entry = smuggling.Entry{Amount: 6, Reason: smuggling.MarketSell} }))
	expect.NoError(t, s.LabelSmuggler(ctx, banned, "gone", true))
	ids := func(standings []ports.Standing, err error) (ids []int64) {
		for _, standing := range expect.Value(standings, err)(t) {
			ids = append(ids, standing.PlayerID)
		}
		return ids
	}
	expect.Equal(t, ids(s.TopStandings(ctx, ports.BoardMoney, 9)), []int64{b, a, c}, "by money")
	expect.Equal(t, ids(s.TopStandings(ctx, ports.BoardReputation, 2)), []int64{b, c}, "by reputation")
	expect.Equal(t, ids(s.StandingsAfter(ctx, 0, 2)), []int64{a, b}, "the first page")
	expect.Equal(t, ids(s.StandingsAfter(ctx, b, 2)), []int64{c}, "the second page")
	expect.Equal(t, ids(s.StandingsOf(ctx, []int64{banned, c, 1 << 60})), []int64{c}, "of some")
	expect.Equal(t, ids(s.StandingsOf(ctx, nil)), nil, "of none")
	expect.Equal(t, expect.Value(s.Smuggler(ctx, banned))(t).Suspended, true, "suspended")
	expect.NoError(t, s.LabelSmuggler(ctx, banned, "back", false))
	expect.Equal(t, expect.Value(s.TopStandings(ctx, ports.BoardMoney, 1))(t), []ports.Standing{{PlayerID: banned, Name: "back", Money: 9, Reputation: 9}}, "after a ban")
}

func (s smugglingSuite) audit(t *testing.T) {
	ctx, a, b := t.Context(), s.enrol(t, 10, 0), s.enrol(t, 10, 0)
	expect.NoError(t, s.edit(ctx, a, starting(draftRun("fair", epoch))))
	expect.NoError(t, s.edit(ctx, a, settling(5)))
	expect.NoError(t, s.edit(ctx, a, starting(draftRun("short", epoch))))
	expect.Equal(t, len(expect.Value(s.SmugglingDiscrepancies(ctx, ports.UserRange{}, 9))(t)), 0, "sound books")

	expect.NoError(t, s.edit(ctx, a, func(c *ports.SmugglerChange) { settling(5)(c); c.Entry.Amount, c.Player.Money = 4, 100 }))
	expect.NoError(t, s.edit(ctx, b, func(c *ports.SmugglerChange) {
		c.Entry, c.Player.Money = smuggling.Entry{Amount: -1, Reason: smuggling.MissionFine, Reference: "no-run"}, 1
	}))
	want := []ports.Discrepancy{
		{Kind: ports.BalanceMismatch, UserID: a, Found: 104, Expected: 19},
		{Kind: ports.SettlementMismatch, UserID: a, Subject: "short", Found: 4, Expected: 5},
		{Kind: ports.BalanceMismatch, UserID: b, Found: 0, Expected: 9},
		{Kind: ports.SettlementMismatch, UserID: b, Subject: "no-run", Found: -1},
	}
	expect.Equal(t, expect.Value(s.SmugglingDiscrepancies(ctx, ports.UserRange{}, 9))(t), want, "cooked books")
	expect.Equal(t, expect.Value(s.SmugglingDiscrepancies(ctx, ports.UserRange{}, 1))(t), want[:2], "one of each kind")
	expect.Equal(t, expect.Value(s.SmugglingDiscrepancies(ctx, ports.UserRange{To: a}, 9))(t), want[:2], "up to a player")
	expect.Equal(t, expect.Value(s.SmugglingDiscrepancies(ctx, ports.UserRange{From: b}, 9))(t), want[2:], "from a player on")
}

func (s smugglingSuite) rollback(t *testing.T) {
	id, newcomer := s.enrol(t, 10, 0), createUser(t, s.accounts, "").ID
	expect.NoError(t, s.edit(t.Context(), id, starting(draftRun("kept", epoch))))
	expect.NoError(t, s.edit(t.Context(), id, func(c *ports.SmugglerChange) { c.Receipt = &ports.Receipt{Key: "old", Body: []byte("{}")} }))
	state := func() []any {
		ctx, all := t.Context(), ports.Page{Limit: 99}
		return []any{
			expect.Value(s.Smuggler(ctx, id))(t), expect.Value(s.SmugglerLedger(ctx, id, all))(t), expect.Value(s.SmugglerRuns(ctx, id, all))(t),
			expect.Value(s.SmugglerReceipt(ctx, id, "old"))(t), expect.Value(s.SmugglerReceipt(ctx, id, "new"))(t), expect.Value(s.RunOwner(ctx, "undone"))(t),
			len(expect.Value(s.RunsCompleting(ctx, epoch.Add(-time.Hour), epoch))(t)), expect.Value(s.TopStandings(ctx, ports.BoardMoney, 99))(t),
			len(expect.Value(s.Stocks(ctx, "cove"))(t)), len(expect.Value(s.Missions(ctx, ""))(t)), len(expect.Value(s.Events(ctx))(t)),
		}
	}
	before := state()
	failAfterEachStep(t, s, func() { expect.Equal(t, state(), before, "after a rollback") },
		func(ctx context.Context) error { return s.CreateSmuggler(ctx, "new", firstChange(newcomer, 7, 0)) },
		func(ctx context.Context) error {
			return s.press(ctx, smuggling.Stall{CityID: "cove", ItemID: "tea"}, 1)
		},
		func(ctx context.Context) error { return s.edit(ctx, id, settling(5)) },
		func(ctx context.Context) error { return s.edit(ctx, id, starting(draftRun("undone", epoch))) },
		func(ctx context.Context) error { return s.EraseSmugglerReceipts(ctx, id) },
		func(ctx context.Context) error {
			return s.edit(ctx, id, func(c *ports.SmugglerChange) { c.Receipt = &ports.Receipt{Key: "new", Body: []byte("{}")} })
		},
		func(ctx context.Context) error { return s.LabelSmuggler(ctx, id, "banned", true) },
		func(ctx context.Context) error {
			return s.ChangeMissions(ctx, []smuggling.Mission{draftMission("undone", "cove")}, nil)
		},
		func(ctx context.Context) error { return s.ChangeEvents(ctx, []smuggling.Event{{ID: "undone"}}, nil) },
	)
	expect.Equal(t, expect.Value(s.Smuggler(t.Context(), id))(t).Player.Money, 15, "money after the commit")
}

func (s smugglingSuite) constraints(t *testing.T) {
	id := s.enrol(t, 10, 0)
	useKey := func(c *ports.SmugglerChange) { c.Receipt = &ports.Receipt{Key: "k", Body: []byte("{}")} }
	expect.NoError(t, s.edit(t.Context(), id, useKey))
	before := expect.Value(s.Smuggler(t.Context(), id))(t)
	for what, edit := range map[string]func(*ports.SmugglerChange){
		"negative money": func(c *ports.SmugglerChange) { c.Entry = smuggling.Entry{Amount: -11, Reason: smuggling.MarketBuy} },
		"negative goods": func(c *ports.SmugglerChange) { c.Player.Cargo = smuggling.Goods{"tea": 1, "gems": -1} },
		"a key twice":    useKey,
	} {
		expect.Equal(t, s.edit(t.Context(), id, edit) != nil, true, what+" is refused")
		expect.Equal(t, expect.Value(s.Smuggler(t.Context(), id))(t), before, "the player after "+what)
	}
}

func (s smugglingSuite) races(t *testing.T) {
	ctx, id := t.Context(), createUser(t, s.accounts, "").ID
	race(t, 8, nil, func(int) error { return s.CreateSmuggler(ctx, "first", firstChange(id, 10, 0)) })
	expect.Equal(t, len(expect.Value(s.SmugglerLedger(ctx, id, ports.Page{Limit: 9}))(t)), 1, "starting entries")

	expect.Equal(t, race(t, 16, smuggling.ErrTooManyMissions, func(i int) error {
		return s.change(ctx, id, func(_ context.Context, c *ports.SmugglerChange) error {
			if len(c.Player.Runs) == 3 {
				return smuggling.ErrTooManyMissions
			}
			starting(draftRun(fmt.Sprint("race", i), epoch))(c)
			return nil
		})
	}), 3, "starts that saw fewer than 3 runs")

	// Four players trade at two stalls that nobody has saved yet.
	players := []int64{id, s.enrol(t, 10, 0), s.enrol(t, 10, 0), s.enrol(t, 10, 0)}
	race(t, 32, nil, func(i int) error {
		return s.change(ctx, players[i%4], func(ctx context.Context, c *ports.SmugglerChange) error {
			c.Entry = smuggling.Entry{Amount: -1, Reason: smuggling.MarketBuy}
			return s.press(ctx, smuggling.Stall{CityID: "fair", ItemID: fmt.Sprint(i / 16)}, 1)
		})
	})
	expect.Equal(t, slices.Collect(maps.Values(expect.Value(s.Stocks(ctx, "fair"))(t))), []smuggling.Stock{{Pressure: 16, At: epoch}, {Pressure: 16, At: epoch}}, "the stocks")
	for _, player := range players {
		expect.Equal(t, expect.Value(s.Smuggler(ctx, player))(t).Player.Money, 2, "money left")
	}
}
