package smuggling

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// Market is the market of one city, with the events felt there.
type Market struct {
	City   City      `json:"city"`
	Items  []Listing `json:"items"`
	Events []Event   `json:"events"`
}

// Listing is one line of a [Market].
type Listing struct {
	Price
	Name string `json:"name"`
	// BasePrice is the item's base price in this city.
	BasePrice int64 `json:"basePrice"`
	Weight    int64 `json:"weight"`
}

// Price is the part of a [Listing] that moves. Its prices are for the next unit.
type Price struct {
	ItemID    string          `json:"itemId"`
	BuyPrice  int64           `json:"buyPrice"`
	SellPrice int64           `json:"sellPrice"`
	Demand    float64         `json:"demand"`
	Supply    float64         `json:"supply"`
	Trend     smuggling.Trend `json:"trend"`
}

// Quote is what an order would come to now.
type Quote struct {
	BuyTotal  int64 `json:"buyTotal"`
	SellTotal int64 `json:"sellTotal"`
}

// Trade is the answer of [Service.Buy] and [Service.Sell].
type Trade struct {
	Total  int64  `json:"total"`
	Player Player `json:"player"`
}

// Market returns the market of the caller's city.
func (s *Service) Market(ctx context.Context, caller Caller) (Market, error) {
	city, world, err := s.marketOf(ctx, caller.UserID)
	if err != nil {
		return Market{}, err
	}
	now := s.options.Clock.Now()
	market := Market{City: s.showCity(world, city, now, caller.Language), Events: []Event{}}
	for _, line := range s.rules.Market(world, city, now) {
		market.Items = append(market.Items, Listing{showPrice(line), line.Item.Name.In(caller.Language), line.BasePrice, line.Item.Weight})
	}
	for _, event := range world.Events {
		if event.FeltIn(city.ID, now) {
			market.Events = append(market.Events, showEvent(event, caller.Language))
		}
	}
	return market, nil
}

func showPrice(line smuggling.Listing) Price {
	return Price{line.Item.ID, line.BuyPrice, line.SellPrice, tidy(line.Demand), tidy(line.Supply), line.Trend}
}

// Quote prices a quantity both ways in the caller's city.
func (s *Service) Quote(ctx context.Context, caller Caller, itemID string, quantity int64) (Quote, error) {
	city, world, err := s.marketOf(ctx, caller.UserID)
	if err != nil {
		return Quote{}, err
	}
	quote, err := s.rules.Quote(world, city, itemID, quantity, s.options.Clock.Now())
	return Quote(quote), err
}

func (s *Service) marketOf(ctx context.Context, userID int64) (smuggling.City, *smuggling.World, error) {
	smuggler, err := s.smuggler(ctx, userID)
	if err != nil {
		return smuggling.City{}, nil, err
	}
	city := s.rules.CityOf(&smuggler.Player)
	world, err := s.eventsOnly(ctx)
	if err == nil {
		world.Stocks, err = s.store.Stocks(ctx, city.ID)
	}
	return city, world, err
}

// Buy carries out an order in the caller's city, and answers a [Trade].
func (s *Service) Buy(ctx context.Context, caller Caller, key string, order smuggling.Order) (ports.Answer, error) {
	return s.trade(ctx, caller, key, order, "buy", s.rules.Buy)
}

// Sell carries out an order in the caller's city, and answers a [Trade].
func (s *Service) Sell(ctx context.Context, caller Caller, key string, order smuggling.Order) (ports.Answer, error) {
	return s.trade(ctx, caller, key, order, "sell", s.rules.Sell)
}

type tradeRule func(*smuggling.Player, *smuggling.World, smuggling.Order, time.Time) (smuggling.Entry, error)

func (s *Service) trade(ctx context.Context, caller Caller, key string, order smuggling.Order, side string, rule tradeRule) (ports.Answer, error) {
	request := []any{side, order.ItemID, order.Quantity}
	if order.Limit != nil {
		request = append(request, *order.Limit)
	}
	return s.act(ctx, caller.UserID, key, request, func(ctx context.Context, a *action) (any, error) {
		if err := s.rules.CheckOrder(order); err != nil {
			return nil, err
		}
		world, err := s.eventsOnly(ctx)
		if err != nil {
			return nil, err
		}
		stall := smuggling.Stall{CityID: a.Player.CityID, ItemID: order.ItemID}
		stock, err := s.store.LockStock(ctx, stall)
		if err != nil {
			return nil, err
		}
		world.Stocks = map[smuggling.Stall]smuggling.Stock{stall: stock}
		if a.Entry, err = rule(&a.Player, world, order, a.At); err != nil {
			return nil, err
		}
		s.store.AfterCommit(ctx, func(ctx context.Context) { s.announceMarkets(ctx, world.Events, stall.CityID) })
		total := max(a.Entry.Amount, -a.Entry.Amount)
		return Trade{total, s.showPlayer(a.after(), caller.Language)}, s.store.SaveStock(ctx, stall, world.Stocks[stall])
	})
}
