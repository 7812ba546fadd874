package porttest

import (
	"context"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

type smugglingFixture struct {
	ports.SmugglingStore
	accounts ports.AccountStore
}

func firstChange(userID, money, reputation int64) *ports.SmugglerChange {
	return &ports.SmugglerChange{
		UserID: userID, At: epoch, Player: smuggling.Player{Money: money, Level: 1, Reputation: reputation, CityID: "port"},
		Entry: smuggling.Entry{Amount: money, Reason: smuggling.StartingMoney},
	}
}

func (s smugglingFixture) enrol(t testing.TB, money, reputation int64) int64 {
	t.Helper()
	id := createUser(t, s.accounts, "").ID
	expect.NoError(t, s.CreateSmuggler(t.Context(), awkward, firstChange(id, money, reputation)))
	return id
}

// change locks a player, and saves what edit makes of them. It moves the entry's money.
func (s smugglingFixture) change(ctx context.Context, userID int64, edit func(context.Context, *ports.SmugglerChange) error) error {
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

func (s smugglingFixture) edit(ctx context.Context, userID int64, edit func(*ports.SmugglerChange)) error {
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

func moving(amount int64) func(*ports.SmugglerChange) {
	return func(c *ports.SmugglerChange) { c.Entry = smuggling.Entry{Amount: amount, Reason: smuggling.MarketSell} }
}

// keeping saves a receipt and nothing else, as the cancellation of an order does.
func keeping(receipt ports.Receipt) func(*ports.SmugglerChange) {
	return func(c *ports.SmugglerChange) { c.Receipt = &receipt }
}

// press adds to a stock's pressure under its lock.
func (s smugglingFixture) press(ctx context.Context, stall smuggling.Stall, by int64) error {
	return s.Do(ctx, func(ctx context.Context) error {
		stock, err := s.LockStock(ctx, stall)
		if err != nil {
			return err
		}
		return s.SaveStock(ctx, stall, smuggling.Stock{Pressure: stock.Pressure + by, At: epoch})
	})
}
