package porttest

import (
	"context"
	"maps"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func stocks(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	tea, gems := smuggling.Stall{CityID: "port", ItemID: "tea"}, smuggling.Stall{CityID: "port", ItemID: "gems"}
	expect.NoError(t, s.press(ctx, tea, -1<<60))
	expect.NoError(t, s.press(ctx, tea, 1))
	expect.NoError(t, s.press(ctx, smuggling.Stall{CityID: "hill", ItemID: "tea"}, 5))

	// A stock that was never saved has no row to lock, and must be locked all the same.
	var unsaved smuggling.Stock
	lockGems := func(ctx context.Context) error { return expect.ErrorOf(s.LockStock(ctx, gems)) }
	expectLocks(t, s, lockGems)
	expect.NoError(t, s.Do(ctx, func(ctx context.Context) (err error) {
		unsaved, err = s.LockStock(ctx, gems)
		return err
	}))
	expect.Equal(t, unsaved.Pressure == 0 && unsaved.At.IsZero(), true, "a stock that was never saved is zero")
	expectLocks(t, s, func(ctx context.Context) error { return expect.ErrorOf(s.LockStock(ctx, tea)) })

	saved := maps.Clone(expect.Value(s.Stocks(ctx, "port"))(t))
	maps.DeleteFunc(saved, func(_ smuggling.Stall, stock smuggling.Stock) bool { return stock.Pressure == 0 && stock.At.IsZero() })
	expect.Equal(t, saved, map[smuggling.Stall]smuggling.Stock{tea: {Pressure: 1 - 1<<60, At: epoch}}, "a city's stocks")
}

func boards(t testing.TB, s smugglingFixture) {
	ctx := t.Context()
	missions := []smuggling.Mission{draftMission("z", "port"), draftMission("y", "hill"), draftMission("x", "port"), draftMission("w", "port")}
	missions[2].Requires, missions[2].Loot = nil, nil
	expect.NoError(t, s.ChangeMissions(ctx, nil, nil))
	expect.NoError(t, s.ChangeMissions(ctx, missions[:3], nil))
	expect.NoError(t, s.ChangeMissions(ctx, missions[3:], missions[:1]))
	expect.Equal(t, expect.Value(s.Missions(ctx, ""))(t), missions[1:], "all boards")
	expect.Equal(t, expect.Value(s.Missions(ctx, "port"))(t), missions[2:], "one board")
	expect.Equal(t, expect.Value(s.Mission(ctx, "y"))(t), missions[1], "one mission")
	expect.ErrorIs(t, expect.ErrorOf(s.Mission(ctx, "z")), smuggling.ErrMissionNotFound, "a removed mission")

	raid := smuggling.Event{
		ID: "b", RecipeID: "raid", Name: smuggling.Text{EN: awkward}, Description: smuggling.Text{EN: "a", IT: "b"}, CityID: "port",
		Effects:  smuggling.Effects{AllPrices: 1.1, Police: 2, Prices: map[string]float64{"tea": 0.3}},
		StartsAt: epoch, EndsAt: epoch.Add(time.Hour),
	}
	events := []smuggling.Event{{ID: "c"}, raid, {ID: "a"}}
	expect.NoError(t, s.ChangeEvents(ctx, events, nil))
	expect.NoError(t, s.ChangeEvents(ctx, nil, events[:1]))
	expect.Equal(t, expect.Value(s.Events(ctx))(t), events[1:], "the events")
}
