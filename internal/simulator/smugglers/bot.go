package smugglers

import (
	"math/rand/v2"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
)

// Style is a way to play.
type Style string

// The styles. A trader who is too poor to trade takes missions, as anybody would.
const (
	Trader Style = "trader"
	Runner Style = "mission runner"
	Mixed  Style = "mixed"
)

var styles = []Style{Trader, Runner, Mixed}

// game is what the bots share.
type game struct {
	rules   *smuggling.Rules
	balance smuggling.Balance
	world   smuggling.World
	random  *rand.Rand
	now     time.Time
	// sales counts the units sold at each stall, and purchases those bought.
	sales, purchases map[smuggling.Stall]int64
}

// bot is one player. It knows each city's usual prices and the current events,
// but sees only the market and the board of the city that it is in.
type bot struct {
	*game
	style  Style
	player smuggling.Player
	// memory has each market as the bot last saw it.
	memory   smuggling.World
	lastSeen map[string]time.Time
	// trust is the share of a remembered selling price that the bot counts on.
	trust float64

	sessionEnd, busyUntil time.Time
	played                time.Duration
	// actions counts those of the present turn, and err is its first refusal.
	actions int
	err     error

	actionsEver, missions, failures int
	// gains sums the ledger by reason.
	gains map[smuggling.Reason]int64
}

// idleActions is how long a bot with nothing to do waits before it looks again.
const idleActions = 2

// turn does the next useful thing, and returns how many actions that took.
func (b *bot) turn() (int, error) {
	b.actions = 0
	b.look()
	switch {
	case b.claim(), b.sell():
	case b.style == Runner:
		_ = b.startMission() || b.seekMissions()
	case b.style == Mixed:
		_ = b.startMission() || b.trade() || b.seekMissions()
	default:
		_ = b.trade() || b.isPoor() && b.startMission()
	}
	if b.actions == 0 {
		return idleActions, b.err
	}
	return b.actions, b.err
}

// did books an action. A bot asks only for what the rules should allow.
func (b *bot) did(entry smuggling.Entry, err error) {
	b.actions++
	b.actionsEver++
	b.gains[entry.Reason] += entry.Amount
	if b.err == nil {
		b.err = err
	}
}

func (b *bot) city() smuggling.City { return b.rules.CityOf(&b.player) }

func (b *bot) look() {
	here := b.city().ID
	b.lastSeen[here], b.memory.Events = b.now, b.world.Events
	for _, item := range b.balance.Items {
		stall := smuggling.Stall{CityID: here, ItemID: item.ID}
		b.memory.Stocks[stall] = b.world.Stocks[stall]
	}
}

func (b *bot) travel(to smuggling.City) { b.did(b.rules.Travel(&b.player, to.ID)) }

func (b *bot) buy(itemID string, quantity int64) {
	b.did(b.rules.Buy(&b.player, &b.world, smuggling.Order{ItemID: itemID, Quantity: quantity}, b.now))
	b.purchases[smuggling.Stall{CityID: b.city().ID, ItemID: itemID}] += quantity
	b.look()
}

// sell empties the cargo of one good. Bots buy only on the way out of a city.
func (b *bot) sell() bool {
	for _, item := range b.balance.Items {
		if held := min(b.player.Cargo[item.ID], smuggling.MaxQuantity); held > 0 {
			b.did(b.rules.Sell(&b.player, &b.world, smuggling.Order{ItemID: item.ID, Quantity: held}, b.now))
			b.sales[smuggling.Stall{CityID: b.city().ID, ItemID: item.ID}] += held
			return true
		}
	}
	return false
}

// quote prices an order from memory. It fails for one that the rules would refuse.
func (b *bot) quote(city smuggling.City, itemID string, quantity int64) (smuggling.Quote, bool) {
	quote, err := b.rules.Quote(&b.memory, city, itemID, quantity, b.now)
	return quote, err == nil
}

func (b *bot) room() int64 { return b.rules.Capacity(&b.player) - b.rules.Weight(b.player.Cargo) }

// wealth is the money, and the cargo at its base price.
func (b *bot) wealth() float64 {
	wealth := float64(b.player.Money)
	for _, item := range b.balance.Items {
		wealth += float64(b.player.Cargo[item.ID]) * float64(item.BasePrice)
	}
	return wealth
}

// povertyLine is four of the dearest fares. With much less, no route pays.
func (g *game) povertyLine() int64 {
	line := int64(1)
	for _, city := range g.balance.Cities {
		line = max(line, 4*g.rules.TravelCost(city))
	}
	return line
}

func (b *bot) isPoor() bool { return b.player.Money < b.povertyLine() }
