package smuggling

import (
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// MaxQuantity bounds one order, since each of its units is priced alone.
const MaxQuantity = 10_000

// Refusals of trades.
var (
	ErrOverCapacity      = fault.New(fault.Conflict, "OVER_CAPACITY", "the cargo has no room for that")
	ErrInsufficientGoods = fault.New(fault.Conflict, "INSUFFICIENT_GOODS", "the cargo does not hold those goods")
	ErrLimitExceeded     = fault.New(fault.Conflict, "LIMIT_EXCEEDED", "the total is worse than the limit")
)

// Order asks to buy or sell in the player's city.
type Order struct {
	ItemID   string
	Quantity int64
	// Limit, when set, is the most to pay or the least to be paid, in total.
	Limit *int64
}

// Quote is what an order would come to now.
type Quote struct {
	BuyTotal, SellTotal int64
}

// CheckOrder refuses an order that no player could place in any city.
func (r *Rules) CheckOrder(order Order) error {
	switch {
	case order.ItemID == "":
		return fault.InvalidField("itemId", "is required")
	case order.Quantity < 1 || order.Quantity > MaxQuantity:
		return fault.InvalidField("quantity", "must be a whole number from 1 to %d", MaxQuantity)
	case order.Limit != nil && *order.Limit < 0:
		return fault.InvalidField("limit", "must not be negative")
	case r.items[order.ItemID] == nil:
		return ErrItemNotFound
	}
	return nil
}

// Quote prices a quantity both ways, whatever any player has or can carry.
func (r *Rules) Quote(w *World, city City, itemID string, quantity int64, now time.Time) (Quote, error) {
	if err := r.CheckOrder(Order{ItemID: itemID, Quantity: quantity}); err != nil {
		return Quote{}, err
	}
	c := r.curve(w, city, *r.items[itemID], now)
	return Quote{c.buyTotal(quantity), c.sellTotal(quantity)}, nil
}

// Buy carries out an order to buy. The entry's amount is minus the total.
func (r *Rules) Buy(p *Player, w *World, order Order, now time.Time) (Entry, error) {
	if err := r.CheckOrder(order); err != nil {
		return Entry{}, err
	}
	item := *r.items[order.ItemID]
	if weight, room := item.Weight*order.Quantity, r.Capacity(p)-r.Weight(p.Cargo); weight > room {
		return Entry{}, ErrOverCapacity.Saying("that weighs %d, and the cargo has room for %d", weight, max(room, 0))
	}
	c := r.curve(w, r.CityOf(p), item, now)
	total := c.buyTotal(order.Quantity)
	if order.Limit != nil && total > *order.Limit {
		return Entry{}, ErrLimitExceeded.Saying("that now costs %d, over the limit of %d", total, *order.Limit)
	}
	return c.trade(p, w, order.Quantity, Entry{-total, MarketBuy, item.ID, order.Quantity})
}

// Sell carries out an order to sell. The entry's amount is the total.
func (r *Rules) Sell(p *Player, w *World, order Order, now time.Time) (Entry, error) {
	if err := r.CheckOrder(order); err != nil {
		return Entry{}, err
	}
	if err := p.holds(order.ItemID, order.Quantity); err != nil {
		return Entry{}, err
	}
	c := r.curve(w, r.CityOf(p), *r.items[order.ItemID], now)
	total := c.sellTotal(order.Quantity)
	if order.Limit != nil && total < *order.Limit {
		return Entry{}, ErrLimitExceeded.Saying("that now pays %d, under the limit of %d", total, *order.Limit)
	}
	return c.trade(p, w, -order.Quantity, Entry{total, MarketSell, order.ItemID, order.Quantity})
}

func (p *Player) holds(itemID string, quantity int64) error {
	if held := p.Cargo[itemID]; held < quantity {
		return ErrInsufficientGoods.Saying("that takes %d of %s, and the cargo holds %d", quantity, itemID, held)
	}
	return nil
}

func (c *curve) trade(p *Player, w *World, bought int64, entry Entry) (Entry, error) {
	if err := p.post(entry); err != nil {
		return Entry{}, err
	}
	p.load(c.stall.ItemID, bought)
	if w.Stocks == nil {
		w.Stocks = map[Stall]Stock{}
	}
	w.Stocks[c.stall] = Stock{c.stock.Pressure + bought*unit, c.stock.At}
	return entry, nil
}
