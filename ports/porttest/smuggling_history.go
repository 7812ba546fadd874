package porttest

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func smugglerLedger(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	id, penniless := s.enrol(t, 10, 0), s.enrol(t, 0, 0)
	sale := smuggling.Entry{Amount: smuggling.MaxMoney - 10, Reason: smuggling.MarketSell, Reference: "tea", Quantity: 3}
	fare := smuggling.Entry{Amount: -5, Reason: smuggling.TravelFare, Reference: "hill"}
	earlier := epoch.Add(-time.Hour)
	expect.NoError(t, s.edit(ctx, id, func(c *ports.SmugglerChange) { c.Entry = sale }))
	expect.NoError(t, s.edit(ctx, id, moving(0)))
	expect.NoError(t, s.edit(ctx, id, func(c *ports.SmugglerChange) { c.Entry, c.Player.CityID, c.At = fare, "hill", earlier }))

	ledger := readPages(t,
		func(page ports.Page) ([]ports.SmugglerEntry, error) { return s.SmugglerLedger(ctx, id, page) },
		func(entry ports.SmugglerEntry) int64 { return entry.ID })
	for i := range ledger {
		ledger[i].ID = 0 // the store's to choose
	}
	expect.Equal(t, ledger, []ports.SmugglerEntry{
		{Entry: fare, Balance: smuggling.MaxMoney - 5, CityID: "hill", CreatedAt: earlier},
		{Entry: sale, Balance: smuggling.MaxMoney, CityID: "port", CreatedAt: epoch},
		{Entry: firstChange(id, 10, 0).Entry, Balance: 10, CityID: "port", CreatedAt: epoch},
	}, "the ledger")
	expect.Equal(t, count(s.SmugglerLedger(ctx, penniless, wholeList))(t), 0, "entries of a start without money")
}

func smugglerRuns(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	id, other := s.enrol(t, 0, 0), s.enrol(t, 0, 0)
	due := epoch.AddDate(1, 0, 0)
	runs := []smuggling.Run{draftRun("z", due), draftRun("a", due.Add(time.Microsecond)), draftRun("k", due.Add(time.Minute))}
	for _, run := range runs {
		expect.NoError(t, s.edit(ctx, id, starting(run)))
	}
	expect.NoError(t, s.edit(ctx, other, starting(draftRun("foreign", due.Add(time.Second)))))
	owners := map[string]int64{"z": id, "a": id, "k": id, "foreign": other, "none": 0}
	completing := func(from, until time.Time) (ids []string) {
		for _, stored := range expect.Value(s.RunsCompleting(ctx, from, until))(t) {
			expect.Equal(t, stored.UserID, owners[stored.Run.ID], "the user of a completing run")
			ids = append(ids, stored.Run.ID)
		}
		return slices.Sorted(slices.Values(ids))
	}
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t).Player.Runs, runs, "the active runs")
	expect.Equal(t, completing(due.Add(-time.Hour), due), []string{"z"}, "completing up to an instant")
	expect.Equal(t, completing(due, due.Add(time.Minute)), []string{"a", "foreign", "k"}, "completing after it")

	expect.NoError(t, s.edit(ctx, id, settling(50)))
	expect.NoError(t, s.edit(ctx, id, func(c *ports.SmugglerChange) {
		settling(-8)(c)
		c.Entry.Reason = smuggling.MissionFine
		c.Settled.Entry, c.Settled.Outcome, c.At = c.Entry, smuggling.Failed, due
	}))
	expect.Equal(t, expect.Value(s.Smuggler(ctx, id))(t).Player.Runs, runs[2:], "the runs left")
	expect.Equal(t, completing(due.Add(-time.Hour), due), nil, "completing, but settled")
	for runID, owner := range owners {
		expect.Equal(t, expect.Value(s.RunOwner(ctx, runID))(t), owner, "the owner of", runID)
	}

	stored := readPages(t,
		func(page ports.Page) ([]ports.StoredRun, error) { return s.SmugglerRuns(ctx, id, page) },
		func(run ports.StoredRun) int64 { return run.Number })
	for i := range stored {
		stored[i].Number = 0 // the store's to choose
	}
	expect.Equal(t, stored, []ports.StoredRun{
		{UserID: id, Run: runs[2]},
		{UserID: id, Run: runs[1], Outcome: smuggling.Failed, Money: -8, SettledAt: due},
		{UserID: id, Run: runs[0], Outcome: smuggling.Succeeded, Money: 50, SettledAt: epoch},
	}, "the runs")
}

func standings(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	first, second, third, banned := s.enrol(t, 5, -1), s.enrol(t, 1, 0), s.enrol(t, 5, 0), s.enrol(t, 9, 8)
	expect.NoError(t, s.edit(ctx, second, moving(6)))
	expect.NoError(t, s.LabelSmuggler(ctx, banned, "gone", true))
	ids := func(standings []ports.Standing, err error) (ids []int64) {
		for _, standing := range expect.Value(standings, err)(t) {
			ids = append(ids, standing.PlayerID)
		}
		return ids
	}
	expect.Equal(t, ids(s.TopStandings(ctx, ports.BoardMoney, 9)), []int64{second, first, third}, "by money")
	expect.Equal(t, ids(s.TopStandings(ctx, ports.BoardReputation, 2)), []int64{second, third}, "by reputation")
	expect.Equal(t, ids(s.StandingsAfter(ctx, 0, 2)), []int64{first, second}, "the first page")
	expect.Equal(t, ids(s.StandingsAfter(ctx, second, 2)), []int64{third}, "the second page")
	expect.Equal(t, ids(s.StandingsAfter(ctx, third, 2)), nil, "the last page")
	some := ids(s.StandingsOf(ctx, []int64{banned, third, unknownID, first}))
	expect.Equal(t, slices.Sorted(slices.Values(some)), []int64{first, third}, "of some")
	expect.Equal(t, ids(s.StandingsOf(ctx, nil)), nil, "of none")

	expect.NoError(t, s.LabelSmuggler(ctx, banned, "back", false))
	want := []ports.Standing{{PlayerID: banned, Name: "back", Money: 9, Reputation: 8}}
	expect.Equal(t, expect.Value(s.StandingsOf(ctx, []int64{banned}))(t), want, "after a ban")
	expect.Equal(t, expect.Value(s.StandingsAfter(ctx, third, 2))(t), want, "the last page after a ban")

	var top []ports.Standing
	enrich := func(ctx context.Context) error { return s.edit(ctx, first, moving(100)) }
	duringUnit(t, s, errInjected, enrich, func(ctx context.Context) (err error) {
		top, err = s.TopStandings(ctx, ports.BoardMoney, 1)
		return err
	})
	expect.Equal(t, top, want, "the top while a unit is open")
}

func smugglingAudit(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	underpaid, fined := s.enrol(t, 10, 0), s.enrol(t, 10, 0)
	expect.NoError(t, s.edit(ctx, underpaid, starting(draftRun("fair", epoch))))
	expect.NoError(t, s.edit(ctx, underpaid, settling(5)))
	expect.NoError(t, s.edit(ctx, underpaid, starting(draftRun("short", epoch))))
	expect.Equal(t, count(s.SmugglingDiscrepancies(ctx, ports.UserRange{}, 9))(t), 0, "discrepancies in sound books")

	expect.NoError(t, s.edit(ctx, underpaid, func(c *ports.SmugglerChange) {
		settling(5)(c)
		c.Entry.Amount, c.Player.Money = 4, 100
	}))
	expect.NoError(t, s.edit(ctx, fined, func(c *ports.SmugglerChange) {
		c.Entry = smuggling.Entry{Amount: -1, Reason: smuggling.MissionFine, Reference: "no-run"}
		c.Player.Money = 1
	}))
	expectAudit(t, s.SmugglingDiscrepancies, []ports.Discrepancy{
		{Kind: ports.BalanceMismatch, UserID: underpaid, Found: 104, Expected: 19},
		{Kind: ports.SettlementMismatch, UserID: underpaid, Subject: "short", Found: 4, Expected: 5},
		{Kind: ports.BalanceMismatch, UserID: fined, Found: 0, Expected: 9},
		{Kind: ports.SettlementMismatch, UserID: fined, Subject: "no-run", Found: -1},
	})
}
