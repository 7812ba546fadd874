package smuggling

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// MaxMoney is the largest integer that a JavaScript client reads exactly.
const MaxMoney = 1<<53 - 1

// Refusals of payments and of travel.
var (
	ErrInsufficientMoney = fault.New(fault.Conflict, "INSUFFICIENT_MONEY", "there is not enough money")
	ErrMoneyLimit        = fault.New(fault.Conflict, "MONEY_LIMIT", "a player cannot hold that much money")
	ErrAlreadyThere      = fault.New(fault.Conflict, "ALREADY_IN_CITY", "the player is already in that city")
)

// Reason says why money moved. Later releases may add reasons.
type Reason string

// The reasons of ledger entries.
const (
	StartingMoney Reason = "STARTING_MONEY"
	MarketBuy     Reason = "MARKET_BUY"
	MarketSell    Reason = "MARKET_SELL"
	TravelFare    Reason = "TRAVEL"
	MissionReward Reason = "MISSION_REWARD"
	MissionFine   Reason = "MISSION_FINE"
)

// Entry is one movement of money. One of 0 belongs in no ledger.
type Entry struct {
	// Amount is positive for a credit and negative for a debit.
	Amount int64
	Reason Reason
	// Reference is the id of the item, the destination or the run.
	Reference string
	// Quantity is the units traded, or 0.
	Quantity int64
}

// Goods are quantities above 0, by item id.
type Goods map[string]int64

// Player is everything about one player that the rules depend on. Its size does
// not grow with the player's history.
type Player struct {
	Money int64
	Level int64
	// XP is what was earned since reaching Level.
	XP int64
	// Reputation can fall below 0.
	Reputation int64
	// CityID may name a city that has left the balance: see [Rules.CityOf].
	CityID string
	// Cargo may hold items that have left the balance. They weigh nothing and
	// cannot be used, until the balance has them again.
	Cargo Goods
	// Runs are the active missions, oldest first.
	Runs []Run
	// Taken has the expiry of each mission started that may still be on a board.
	Taken map[string]time.Time
}

// NewPlayer returns a player at the start, and the entry that pays their money.
func (r *Rules) NewPlayer() (Player, Entry) {
	start := r.balance.Start
	return Player{Money: start.Money, Level: 1, CityID: start.City}, Entry{Amount: start.Money, Reason: StartingMoney}
}

// Clone returns a copy that the rules can change without touching p.
func (p *Player) Clone() Player {
	c := *p
	c.Cargo, c.Runs, c.Taken = maps.Clone(p.Cargo), slices.Clone(p.Runs), maps.Clone(p.Taken)
	return c
}

// CityOf is where the player is: the starting city, if theirs is gone.
func (r *Rules) CityOf(p *Player) City {
	if city := r.cities[p.CityID]; city != nil {
		return *city
	}
	return *r.cities[r.balance.Start.City]
}

// Capacity is the weight that the player can buy up to.
func (r *Rules) Capacity(p *Player) int64 {
	return r.balance.Cargo.Capacity + r.balance.Cargo.PerLevel*(p.Level-1)
}

// Weight is the total weight of some goods.
func (r *Rules) Weight(goods Goods) (total int64) {
	for id, quantity := range goods {
		if item := r.items[id]; item != nil {
			total += item.Weight * quantity
		}
	}
	return total
}

// XPToLeave is the XP that takes a player from the level to the next.
func (r *Rules) XPToLeave(level int64) int64 {
	return roundDown(float64(r.balance.Levels.BaseXP) * math.Pow(float64(level), r.balance.Levels.Exponent))
}

// TravelCost is the fare to a city, from anywhere.
func (r *Rules) TravelCost(to City) int64 {
	return r.balance.Travel.BaseCost + r.balance.Travel.CostPerRisk*to.RiskLevel
}

// Travel takes the player to another city.
func (r *Rules) Travel(p *Player, cityID string) (Entry, error) {
	if cityID == "" {
		return Entry{}, fault.InvalidField("cityId", "is required")
	}
	to, err := r.City(cityID)
	if err != nil {
		return Entry{}, err
	}
	if r.CityOf(p).ID == to.ID {
		return Entry{}, ErrAlreadyThere
	}
	entry := Entry{Amount: -r.TravelCost(to), Reason: TravelFare, Reference: to.ID}
	if err := p.post(entry); err != nil {
		return Entry{}, err
	}
	p.CityID = to.ID
	return entry, nil
}

// post is the only way that money moves.
func (p *Player) post(entry Entry) error {
	if entry.Amount < -p.Money {
		return ErrInsufficientMoney.Saying("that costs %d, and the player has %d", -entry.Amount, p.Money)
	}
	if entry.Amount > MaxMoney-p.Money {
		return ErrMoneyLimit
	}
	p.Money += entry.Amount
	return nil
}

// load adds goods to the cargo, or takes them if quantity is negative.
func (p *Player) load(itemID string, quantity int64) {
	if p.Cargo == nil {
		p.Cargo = Goods{}
	}
	if p.Cargo[itemID] += quantity; p.Cargo[itemID] == 0 {
		delete(p.Cargo, itemID)
	}
}

func (r *Rules) gainXP(p *Player, xp int64) {
	for p.XP += xp; p.XP >= r.XPToLeave(p.Level); p.Level++ {
		p.XP -= r.XPToLeave(p.Level)
	}
}
