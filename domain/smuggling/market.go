package smuggling

import (
	"math"
	"time"
)

// unit is one unit bought, in [Stock.Pressure].
const unit = 1_000_000

// Stall names the market of one item in one city.
type Stall struct {
	CityID string
	ItemID string
}

// Stock is the state of a [Stall]. The zero value is at equilibrium.
type Stock struct {
	// Pressure is the units bought less the units sold, in millionths, as far as
	// the market has not recovered from them. Demand and supply both follow from
	// it. It is whole so that a sale undoes a purchase exactly.
	Pressure int64
	// At is when Pressure held. Recovery since then is worked out on reading.
	At time.Time
}

// Trend compares a price with the one usual in that city.
type Trend string

// The trends.
const (
	Up     Trend = "up"
	Down   Trend = "down"
	Steady Trend = "steady"
)

// Listing is one line of a city's market.
type Listing struct {
	Item Item
	// BasePrice is the item's base price in this city.
	BasePrice int64
	// BuyPrice and SellPrice are for the next unit.
	BuyPrice, SellPrice int64
	Demand, Supply      float64
	Trend               Trend
}

// Market lists every item of a city, in the balance's order.
func (r *Rules) Market(w *World, city City, now time.Time) []Listing {
	listings := make([]Listing, len(r.balance.Items))
	for i, item := range r.balance.Items {
		c := r.curve(w, city, item, now)
		listings[i] = Listing{
			Item: item, BasePrice: int64(c.base), BuyPrice: c.buyTotal(1), SellPrice: c.sellTotal(1),
			Demand: c.demand(c.stock.Pressure), Supply: c.supply(c.stock.Pressure), Trend: c.trend(),
		}
	}
	return listings
}

// curve prices the units of one stall at one instant.
type curve struct {
	*MarketRules
	stall                Stall
	stock                Stock
	base, economy, event float64
}

func (r *Rules) curve(w *World, city City, item Item, now time.Time) curve {
	stall := Stall{city.ID, item.ID}
	return curve{
		MarketRules: &r.balance.Market, stall: stall, stock: r.recovered(w.Stocks[stall], now),
		base: float64(localPrice(city, item)), economy: city.EconomyModifier, event: w.eventModifier(stall, now),
	}
}

func localPrice(city City, item Item) int64 {
	if factor, ok := city.Prices[item.ID]; ok {
		return max(1, round(float64(item.BasePrice)*factor))
	}
	return item.BasePrice
}

// recovered applies every tick since the stock was written. Ticks fall on
// multiples of the period, so all instances agree on them; one whose clock is
// behind neither undoes a tick nor lets it happen twice.
func (r *Rules) recovered(s Stock, now time.Time) Stock {
	if now.Before(s.At) {
		return s
	}
	period := seconds(r.balance.Schedule.TickSeconds)
	if s.Pressure != 0 {
		ticks := now.Truncate(period).Sub(s.At.Truncate(period)) / period
		s.Pressure = int64(snap(float64(s.Pressure) * math.Pow(r.balance.Market.Recovery, float64(ticks))))
	}
	return Stock{s.Pressure, now}
}

func (c *curve) demand(pressure int64) float64 {
	return max(0, 1+c.DemandStep*float64(pressure)/unit)
}

func (c *curve) supply(pressure int64) float64 {
	return max(0, 1-c.SupplyStep*float64(pressure)/unit)
}

// swing is the raw price over the city's usual one.
func (c *curve) swing(pressure int64) float64 {
	return c.demand(pressure) / max(c.supply(pressure), c.MinSupply) * c.event
}

func (c *curve) price(pressure int64, factor float64) float64 {
	return c.base * clamp(c.economy*c.swing(pressure)*factor, c.MinPrice, c.MaxPrice)
}

// buyTotal prices each unit before its move.
func (c *curve) buyTotal(quantity int64) (total int64) {
	for n := range quantity {
		total += roundUp(c.price(c.stock.Pressure+n*unit, c.BuyFactor))
	}
	return total
}

// sellTotal prices each unit after its move.
func (c *curve) sellTotal(quantity int64) (total int64) {
	for n := range quantity {
		total += roundDown(c.price(c.stock.Pressure-(n+1)*unit, c.SellFactor))
	}
	return total
}

func (c *curve) trend() Trend {
	switch swing := c.swing(c.stock.Pressure); {
	case swing > 1+c.TrendBand:
		return Up
	case swing < 1-c.TrendBand:
		return Down
	}
	return Steady
}
