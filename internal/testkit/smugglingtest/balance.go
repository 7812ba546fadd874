// Package smugglingtest is a small world with round numbers, so that tests can
// work out their values by hand and the default balance is free to be tuned.
package smugglingtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/baule-game/baule/domain/smuggling"
)

// Balance has the cities port (the start) and hill, the items tea and gems, and
// five missions, so that every board posts each of them once.
func Balance() smuggling.Balance {
	text := func(en, it string) smuggling.Text { return smuggling.Text{EN: en, IT: it} }
	return smuggling.Balance{
		Start: smuggling.Start{Money: 1000, City: "port"},
		Cargo: smuggling.CargoRules{Capacity: 100, PerLevel: 10},
		Market: smuggling.MarketRules{
			BuyFactor: 1.12, SellFactor: 0.88, MinPrice: 0.35, MaxPrice: 3.5, MinSupply: 0.25,
			DemandStep: 0.01, SupplyStep: 0.01, Recovery: 0.98, TrendBand: 0.02,
		},
		Travel: smuggling.TravelRules{BaseCost: 50, CostPerRisk: 25},
		Levels: smuggling.LevelRules{BaseXP: 100, Exponent: 1.5},
		Success: smuggling.SuccessRules{
			Base: 0.95, PerRisk: 0.6, PerLevel: 0.01, PerReputation: 0.0005, PerPolice: 0.05, Min: 0.05, Max: 0.95,
		},
		Board:     smuggling.BoardRules{Size: 5, MaxActive: 3, MinLifetimeSeconds: 600, MaxLifetimeSeconds: 600, GoodsPayback: 1},
		Penalties: smuggling.Penalties{FineRate: 0.3, FailureReputation: 3, AbandonReputation: 1},
		Schedule: smuggling.Schedule{
			TickSeconds: 60, LeaderboardSeconds: 900,
			LocalEventSeconds: 900, LocalEventChance: 0.25, GlobalEventSeconds: 3600, GlobalEventChance: 0.2,
		},
		Items: []smuggling.Item{
			{ID: "tea", Name: text("Tea", "Tè"), BasePrice: 100, Weight: 1},
			{ID: "gems", Name: text("Gems", "Gemme"), BasePrice: 10, Weight: 5},
		},
		Cities: []smuggling.City{
			{ID: "port", Name: text("Port", "Porto"), RiskLevel: 1, PolicePressure: 1, EconomyModifier: 1, X: 10, Y: 20},
			{
				ID: "hill", Name: text("Hill", "Colle"), RiskLevel: 4, PolicePressure: 2, EconomyModifier: 1.25, X: 70, Y: 80,
				Prices: map[string]float64{"tea": 2},
			},
		},
		MissionTypes: []smuggling.MissionType{
			{ID: "DELIVERY", MoneyFactor: 1, XPFactor: 1, ReputationFactor: 1},
			{ID: "THEFT", MoneyFactor: 0.5, XPFactor: 1, ReputationFactor: 1},
			{ID: "SMUGGLING", MoneyFactor: 2, XPFactor: 1, ReputationFactor: 1, ExtraRisk: 0.2},
			{ID: "INTEL", MoneyFactor: 1, XPFactor: 3, ReputationFactor: 2},
		},
		Difficulties: []smuggling.Difficulty{
			{ID: "easy", Weight: 1, MinLevel: 1, Risk: 0.1, DurationSeconds: 120, Money: 200, XP: 40, Reputation: 2},
		},
		Missions: []smuggling.MissionRecipe{
			{ID: "deliver", Title: text("Deliver", "Consegna"), Type: "DELIVERY", Difficulty: "easy", Requires: smuggling.Goods{"tea": 2}},
			{ID: "steal", Title: text("Steal", "Ruba"), Type: "THEFT", Difficulty: "easy", Loot: smuggling.Goods{"gems": 30}},
			{ID: "smuggle", Title: text("Smuggle", "Contrabbanda"), Type: "SMUGGLING", Difficulty: "easy"},
			{ID: "listen", Title: text("Listen", "Ascolta"), Type: "INTEL", Difficulty: "easy"},
			{ID: "watch", Title: text("Watch", "Osserva"), Type: "INTEL", Difficulty: "easy"},
		},
		Events: []smuggling.EventRecipe{
			{
				ID: "raid", Name: text("Raid", "Retata"), Scope: smuggling.Local, DurationSeconds: 600, Cities: []string{"port"},
				Effects: smuggling.Effects{AllPrices: 1, Police: 3, Prices: map[string]float64{"tea": 1.5}},
			},
			{
				ID: "boom", Name: text("Boom", "Boom"), Scope: smuggling.Global, DurationSeconds: 1800,
				Effects: smuggling.Effects{AllPrices: 2, Police: 0.5},
			},
		},
	}
}

// Rules returns the rules of [Balance] after some edits.
func Rules(tb testing.TB, edits ...func(*smuggling.Balance)) *smuggling.Rules {
	tb.Helper()
	balance := Balance()
	for _, edit := range edits {
		edit(&balance)
	}
	rules, err := smuggling.NewRules(balance)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

// Lucky is an edit after which every mission succeeds.
func Lucky(b *smuggling.Balance) { b.Success.Min, b.Success.Max = 1, 1 }

// Eventful is an edit after which every roll starts an event.
func Eventful(b *smuggling.Balance) { b.Schedule.LocalEventChance, b.Schedule.GlobalEventChance = 1, 1 }

// Shrunk is an edit that removes the city hill and the item gems, and with that
// the mission steal.
func Shrunk(b *smuggling.Balance) {
	b.Cities, b.Items = b.Cities[:1], b.Items[:1]
	b.Missions = append(b.Missions[:1], b.Missions[2:]...)
}

// Calm is an edit after which no event ever starts.
func Calm(b *smuggling.Balance) { b.Schedule.LocalEventChance, b.Schedule.GlobalEventChance = 0, 0 }

// File writes [Balance], after the edits, as a balance file, and returns its path.
func File(t testing.TB, edits ...func(*smuggling.Balance)) string {
	t.Helper()
	balance := Balance()
	for _, edit := range edits {
		edit(&balance)
	}
	data, _ := json.Marshal(balance)
	path := filepath.Join(t.TempDir(), "world.json")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
