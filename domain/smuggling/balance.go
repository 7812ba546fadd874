package smuggling

import "time"

// Balance is every number, place and text of the game as a designer writes
// them, not yet checked. Its JSON form is the balance file, whose comments in
// content/world.yaml explain each field.
type Balance struct {
	Start        Start           `json:"start"`
	Cargo        CargoRules      `json:"cargo"`
	Market       MarketRules     `json:"market"`
	Travel       TravelRules     `json:"travel"`
	Levels       LevelRules      `json:"levels"`
	Success      SuccessRules    `json:"success"`
	Board        BoardRules      `json:"board"`
	Penalties    Penalties       `json:"penalties"`
	Schedule     Schedule        `json:"schedule"`
	Items        []Item          `json:"items"`
	Cities       []City          `json:"cities"`
	MissionTypes []MissionType   `json:"mission_types"`
	Difficulties []Difficulty    `json:"difficulties"`
	Missions     []MissionRecipe `json:"missions"`
	Events       []EventRecipe   `json:"events"`
}

// Text is a text in English and, optionally, Italian.
type Text struct {
	EN string `json:"en"`
	IT string `json:"it,omitempty"`
}

// In returns the text in the language "en" or "it", falling back to English.
func (t Text) In(language string) string {
	if language == "it" && t.IT != "" {
		return t.IT
	}
	return t.EN
}

// Start is what a new player gets.
type Start struct {
	Money int64  `json:"money"`
	City  string `json:"city"`
}

// CargoRules give the weight that a player can buy up to.
type CargoRules struct {
	Capacity int64 `json:"capacity"`
	// PerLevel is added for each level above the first.
	PerLevel int64 `json:"per_level"`
}

// MarketRules are the terms of the price formula.
type MarketRules struct {
	BuyFactor  float64 `json:"buy_factor"`
	SellFactor float64 `json:"sell_factor"`
	// MinPrice and MaxPrice are multiples of the base price.
	MinPrice  float64 `json:"min_price"`
	MaxPrice  float64 `json:"max_price"`
	MinSupply float64 `json:"min_supply"`
	// A unit bought adds DemandStep to demand and takes SupplyStep from supply.
	DemandStep float64 `json:"demand_step"`
	SupplyStep float64 `json:"supply_step"`
	// Recovery is the share of the distance from equilibrium left after a tick.
	Recovery float64 `json:"recovery"`
	// TrendBand is how far from its usual price a good is still steady.
	TrendBand float64 `json:"trend_band"`
}

// TravelRules price a journey by the risk level of its destination.
type TravelRules struct {
	BaseCost    int64 `json:"base_cost"`
	CostPerRisk int64 `json:"cost_per_risk"`
}

// LevelRules say that leaving level L takes BaseXP × L^Exponent.
type LevelRules struct {
	BaseXP   int64   `json:"base_xp"`
	Exponent float64 `json:"exponent"`
}

// SuccessRules are the terms of a mission's chance.
type SuccessRules struct {
	Base          float64 `json:"base"`
	PerRisk       float64 `json:"per_risk"`
	PerLevel      float64 `json:"per_level"`
	PerReputation float64 `json:"per_reputation"`
	PerPolice     float64 `json:"per_police"`
	Min           float64 `json:"min"`
	Max           float64 `json:"max"`
}

// BoardRules say how missions are posted and taken.
type BoardRules struct {
	Size               int   `json:"size"`
	MaxActive          int   `json:"max_active"`
	MinLifetimeSeconds int64 `json:"min_lifetime_seconds"`
	MaxLifetimeSeconds int64 `json:"max_lifetime_seconds"`
	// RewardSpread is how far a mission's fee strays from its recipe, either way.
	RewardSpread float64 `json:"reward_spread"`
	// GoodsPayback times the required goods' base price is added to the fee.
	GoodsPayback float64 `json:"goods_payback"`
}

// Penalties are the price of a failed or abandoned mission.
type Penalties struct {
	FineRate          float64 `json:"fine_rate"`
	FailureReputation int64   `json:"failure_reputation"`
	AbandonReputation int64   `json:"abandon_reputation"`
}

// Schedule is the pace of the world.
type Schedule struct {
	TickSeconds        int64   `json:"tick_seconds"`
	LeaderboardSeconds int64   `json:"leaderboard_seconds"`
	LocalEventSeconds  int64   `json:"local_event_seconds"`
	LocalEventChance   float64 `json:"local_event_chance"`
	GlobalEventSeconds int64   `json:"global_event_seconds"`
	GlobalEventChance  float64 `json:"global_event_chance"`
}

// Item is a good that every city trades.
type Item struct {
	ID        string `json:"id"`
	Name      Text   `json:"name"`
	BasePrice int64  `json:"base_price"`
	Weight    int64  `json:"weight"`
}

// City is a place with a market and a board of missions.
type City struct {
	ID              string  `json:"id"`
	Name            Text    `json:"name"`
	Description     Text    `json:"description,omitzero"`
	RiskLevel       int64   `json:"risk_level"`
	PolicePressure  float64 `json:"police_pressure"`
	EconomyModifier float64 `json:"economy_modifier"`
	// X and Y place the city on a map of 100 by 100, from its top left corner.
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Prices multiplies the base price of some items here, by item id.
	Prices map[string]float64 `json:"prices,omitempty"`
}

// MissionType is a kind of work. It scales the numbers of a [Difficulty].
type MissionType struct {
	ID               string  `json:"id"`
	MoneyFactor      float64 `json:"money_factor"`
	XPFactor         float64 `json:"xp_factor"`
	ReputationFactor float64 `json:"reputation_factor"`
	ExtraRisk        float64 `json:"extra_risk"`
}

// Difficulty is a tier of missions.
type Difficulty struct {
	ID string `json:"id"`
	// Weight is the relative chance of each recipe of this tier being posted.
	Weight          float64 `json:"weight"`
	MinLevel        int64   `json:"min_level"`
	Risk            float64 `json:"risk"`
	DurationSeconds int64   `json:"duration_seconds"`
	Money           int64   `json:"money"`
	XP              int64   `json:"xp"`
	Reputation      int64   `json:"reputation"`
}

// MissionRecipe is what a [Mission] is made from.
type MissionRecipe struct {
	ID         string `json:"id"`
	Title      Text   `json:"title"`
	Type       string `json:"type"`
	Difficulty string `json:"difficulty"`
	Requires   Goods  `json:"requires,omitempty"`
	Loot       Goods  `json:"loot,omitempty"`
	// Cities, when given, are the only ones that post it.
	Cities []string `json:"cities,omitempty"`
}

// Scope says where an event is felt.
type Scope string

// The scopes of events.
const (
	Local  Scope = "local"
	Global Scope = "global"
)

// EventRecipe is what an [Event] is made from.
type EventRecipe struct {
	ID              string  `json:"id"`
	Name            Text    `json:"name"`
	Description     Text    `json:"description,omitzero"`
	Scope           Scope   `json:"scope"`
	DurationSeconds int64   `json:"duration_seconds"`
	Effects         Effects `json:"effects"`
	// Cities, when given, are the only ones where a local event happens.
	Cities []string `json:"cities,omitempty"`
}

// Effects are the multipliers of an event.
type Effects struct {
	// AllPrices multiplies every price, and Prices those of some items on top.
	AllPrices float64            `json:"all_prices"`
	Prices    map[string]float64 `json:"prices,omitempty"`
	Police    float64            `json:"police"`
}

func seconds(n int64) time.Duration { return time.Duration(n) * time.Second }
