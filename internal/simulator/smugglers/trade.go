package smugglers

import (
	"slices"

	"github.com/baule-game/baule/domain/smuggling"
)

// deal is a load of one good to carry to another city.
type deal struct {
	// to and item index the balance's lists.
	to, item int
	quantity int64
	// profit is before the fare, and gain after it.
	profit, gain float64
}

// trade buys the best load, tops it up with a second good, and sets off. Where
// nothing is worth buying, it goes to where something should be.
func (b *bot) trade() bool {
	here, cities := b.city(), b.balance.Cities
	markets := make([][]smuggling.Listing, len(cities))
	for i, city := range cities {
		markets[i] = b.rules.Market(&b.memory, city, b.now)
	}
	at := slices.IndexFunc(cities, func(c smuggling.City) bool { return c.ID == here.ID })
	anyDeal := func(deal) bool { return true }
	if first := b.bestDeal(at, markets, anyDeal); first.gain > 0 && b.load(first) {
		second := b.bestDeal(at, markets, func(d deal) bool { return d.to == first.to && d.item != first.item })
		if second.profit > first.profit/3 {
			b.load(second)
		}
		b.travel(cities[first.to])
		b.learn(markets[first.to][first.item])
		return true
	}
	if b.isPoor() {
		return false
	}
	best, bestGain := at, 0.0
	for from, city := range cities {
		if gain := b.bestDeal(from, markets, anyDeal).gain - float64(b.rules.TravelCost(city)); gain > bestGain {
			best, bestGain = from, gain
		}
	}
	if best != at {
		b.travel(cities[best])
	}
	return best != at
}

// bestDeal plans as a person would: from the prices of single units, and a rough
// idea of how far each unit moves them.
func (b *bot) bestDeal(from int, markets [][]smuggling.Listing, suits func(deal) bool) (best deal) {
	room, slope := b.room(), b.balance.Market.DemandStep+b.balance.Market.SupplyStep
	for to := range markets {
		fare := b.rules.TravelCost(b.balance.Cities[to])
		for item := range markets[from] {
			listing := &markets[from][item]
			buy, sell := float64(listing.BuyPrice), float64(markets[to][item].SellPrice)*b.trust
			if sell <= buy || to == from {
				continue
			}
			most := min(room/max(listing.Item.Weight, 1), (b.player.Money-fare)/max(listing.BuyPrice, 1), smuggling.MaxQuantity)
			units := min(float64(most), (sell-buy)/(slope*(sell+buy)))
			d := deal{to: to, item: item, quantity: int64(units), profit: units*(sell-buy) - units*units*slope*(sell+buy)/2}
			if d.gain = d.profit - float64(fare); d.quantity > 0 && (best.quantity == 0 || d.gain > best.gain) && suits(d) {
				best = d
			}
		}
	}
	return best
}

// load buys as much of a deal as leaves its fare.
func (b *bot) load(d deal) bool {
	itemID, purse := b.balance.Items[d.item].ID, b.player.Money-b.rules.TravelCost(b.balance.Cities[d.to])
	for quantity := d.quantity; quantity > 0; quantity -= 1 + quantity/20 {
		if quote, ok := b.quote(b.city(), itemID, quantity); ok && quote.BuyTotal <= purse {
			b.buy(itemID, quantity)
			return true
		}
	}
	return false
}

// learn compares the price found on arrival with the one expected. In a crowded
// world, others have often sold there first.
func (b *bot) learn(expected smuggling.Listing) {
	if found, err := b.rules.Quote(&b.world, b.city(), expected.Item.ID, 1, b.now); err == nil {
		b.trust += 0.2 * (min(float64(found.SellTotal)/float64(expected.SellPrice), 1) - b.trust)
	}
}
