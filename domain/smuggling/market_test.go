package smuggling_test

import (
	"math"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func (g game) listing(cityID, itemID string, now time.Time) smuggling.Listing {
	for _, listing := range g.Market(g.w, expect.Must(g.City(cityID)), now) {
		if listing.Item.ID == itemID {
			return listing
		}
	}
	panic("no " + itemID)
}

// press puts a stall as it is after so many units were bought at noon.
func (g game) press(cityID, itemID string, units int64) {
	g.w.Stocks = map[smuggling.Stall]smuggling.Stock{{CityID: cityID, ItemID: itemID}: {Pressure: units * 1e6, At: noon}}
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-6 {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func order(itemID string, quantity int64) smuggling.Order {
	return smuggling.Order{ItemID: itemID, Quantity: quantity}
}

func TestPrices(t *testing.T) {
	for _, c := range []struct {
		name, city, item string
		bought           int64
		maxPrice         float64
		buy, sell        int64
		trend            smuggling.Trend
	}{
		// 100 × 1.12, which is 112.00000000000001 in binary; 88 × 0.99/1.01 = 86.26
		{"at equilibrium", "port", "tea", 0, 3.5, 112, 86, smuggling.Steady},
		// 112 × 1.01/0.99 = 114.26; 88 exactly
		{"a sale is priced after its move", "port", "tea", 1, 3.5, 115, 88, smuggling.Up},
		// 200 × 1.25 × 1.12; 220 × 0.99/1.01 = 215.64
		{"a local price and an economy", "hill", "tea", 0, 3.5, 280, 215, smuggling.Steady},
		// 112 × 1.2/0.8; 88 × 1.19/0.81 = 129.28
		{"in demand", "port", "tea", 20, 3.5, 168, 129, smuggling.Up},
		// 112 × 0.8/1.2 = 74.67; 88 × 0.79/1.21 = 57.45
		{"in surplus", "port", "tea", -20, 3.5, 75, 57, smuggling.Down},
		// 112 × 1.8/0.25 = 806.4; 88 × 1.79/0.25 = 630.08
		{"supply counts as 0.25 at least", "port", "tea", 80, 100, 807, 630, smuggling.Up},
		{"the ceiling", "port", "tea", 80, 3.5, 350, 350, smuggling.Up},
		{"the ceiling follows the local base price", "hill", "tea", 80, 3.5, 700, 700, smuggling.Up},
		{"the floor", "port", "tea", -60, 3.5, 35, 35, smuggling.Down},
		{"the floor of 3.5 is rounded each way", "port", "gems", -60, 3.5, 4, 3, smuggling.Down},
		{"no demand left", "port", "tea", -500, 3.5, 35, 35, smuggling.Down},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newGame(t, func(b *smuggling.Balance) { b.Market.MaxPrice = c.maxPrice })
			g.press(c.city, c.item, c.bought)
			listing := g.listing(c.city, c.item, noon)
			expect.Equal(t, listing.BuyPrice, c.buy, "buy")
			expect.Equal(t, listing.SellPrice, c.sell, "sell")
			expect.Equal(t, listing.Trend, c.trend, "trend")
		})
	}
}

func TestEachUnitIsPricedAndRoundedAlone(t *testing.T) {
	g := newGame(t)
	// 112 + ⌈114.26⌉ + ⌈116.57⌉, and ⌊86.26⌋ + ⌊84.55⌋ + ⌊82.87⌋
	expect.Equal(t, expect.Must(g.Quote(g.w, g.CityOf(g.p), "tea", 3, noon)), smuggling.Quote{BuyTotal: 344, SellTotal: 252}, "quote")
	expect.Equal(t, expect.Must(g.Buy(g.p, g.w, order("tea", 3), noon)), smuggling.Entry{Amount: -344, Reason: smuggling.MarketBuy, Reference: "tea", Quantity: 3}, "purchase")
	near(t, "demand", g.listing("port", "tea", noon).Demand, 1.03)
	near(t, "supply", g.listing("port", "tea", noon).Supply, 0.97)
	expect.Equal(t, g.listing("hill", "tea", noon).Demand, 1, "demand elsewhere")
	// ⌊91.59⌋ + ⌊89.78⌋ + 88
	expect.Equal(t, expect.Must(g.Sell(g.p, g.w, order("tea", 3), noon)).Amount, 268, "sale")
	expect.Equal(t, g.p.Money, 1000-344+268, "money")
	expect.Equal(t, len(g.p.Cargo), 0, "kinds of goods")
	expect.Equal(t, g.listing("port", "tea", noon).Demand, 1, "demand afterwards")
}

func TestMarketsRecoverEachTick(t *testing.T) {
	g := newGame(t)
	for after, distance := range map[time.Duration]float64{
		-time.Hour: 0.5, 59 * time.Second: 0.5, time.Minute: 0.49, 2 * time.Minute: 0.4802,
		10 * time.Minute: 0.408536, 365 * 24 * time.Hour: 0,
	} {
		for _, sign := range []float64{1, -1} {
			g.press("port", "tea", int64(sign)*50)
			listing := g.listing("port", "tea", noon.Add(after))
			near(t, "demand after "+after.String(), listing.Demand, 1+sign*distance)
			near(t, "supply after "+after.String(), listing.Supply, 1-sign*distance)
		}
	}
}

func TestTradesNeitherSkipNorRepeatATick(t *testing.T) {
	g := newGame(t)
	g.press("port", "gems", 49)
	expect.Must(g.Buy(g.p, g.w, order("gems", 1), noon.Add(59*time.Second))) // 50
	expect.Must(g.Buy(g.p, g.w, order("gems", 1), noon.Add(61*time.Second))) // 49 + 1
	expect.Must(g.Buy(g.p, g.w, order("gems", 1), noon.Add(58*time.Second))) // on a clock that is behind
	near(t, "demand", g.listing("port", "gems", noon.Add(62*time.Second)).Demand, 1.51)
}

func TestRefusedTradesChangeNothing(t *testing.T) {
	invalid := fault.InvalidField("", "")
	limited := func(quantity, limit int64) smuggling.Order {
		return smuggling.Order{ItemID: "tea", Quantity: quantity, Limit: &limit}
	}
	for name, c := range map[string]struct {
		order     smuggling.Order
		buy, sell error
	}{
		"no item":          {order("", 1), invalid, invalid},
		"unknown item":     {order("opium", 1), smuggling.ErrItemNotFound, smuggling.ErrItemNotFound},
		"nothing":          {order("tea", 0), invalid, invalid},
		"negative":         {order("tea", -1), invalid, invalid},
		"huge":             {order("tea", math.MaxInt64), invalid, invalid},
		"a negative limit": {limited(1, -1), invalid, invalid},
		"too dear":         {order("tea", 9), smuggling.ErrInsufficientMoney, smuggling.ErrInsufficientGoods},
		"too heavy":        {order("gems", 20), smuggling.ErrOverCapacity, smuggling.ErrInsufficientGoods},
		"past the limit":   {limited(1, 100), smuggling.ErrLimitExceeded, smuggling.ErrLimitExceeded},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t)
			g.p.Cargo = smuggling.Goods{"tea": 1}
			_, err := g.Buy(g.p, g.w, c.order, noon)
			expect.ErrorIs(t, err, c.buy)
			_, err = g.Sell(g.p, g.w, c.order, noon)
			expect.ErrorIs(t, err, c.sell)
			if g.p.Money != 1000 || len(g.p.Cargo) != 1 || g.p.Cargo["tea"] != 1 || len(g.w.Stocks) != 0 {
				t.Errorf("changed to %+v in %+v", g.p, g.w)
			}
		})
	}
}

func TestTradesRightAtTheirLimits(t *testing.T) {
	g := newGame(t)
	g.p.Money = 112
	expect.Must(g.Buy(g.p, g.w, smuggling.Order{ItemID: "tea", Quantity: 1, Limit: new(int64(112))}, noon))
	expect.Must(g.Sell(g.p, g.w, smuggling.Order{ItemID: "tea", Quantity: 1, Limit: new(int64(88))}, noon))

	g.p.Money, g.p.Level = 1000, 3 // room for 100 + 2 × 10
	expect.Must(g.Buy(g.p, g.w, order("gems", 24), noon))
	_, err := g.Buy(g.p, g.w, order("tea", 1), noon)
	expect.ErrorIs(t, err, smuggling.ErrOverCapacity)

	g.p.Money = smuggling.MaxMoney
	_, err = g.Sell(g.p, g.w, order("gems", 1), noon)
	expect.ErrorIs(t, err, smuggling.ErrMoneyLimit)
}

func TestTravel(t *testing.T) {
	g := newGame(t)
	g.p.Money = 225
	_, err := g.Travel(g.p, "port")
	expect.ErrorIs(t, err, smuggling.ErrAlreadyThere)
	_, err = g.Travel(g.p, "atlantis")
	expect.ErrorIs(t, err, smuggling.ErrCityNotFound)
	expect.Equal(t, expect.Must(g.Travel(g.p, "hill")).Amount, -150, "50 + 25 × 4")
	expect.Equal(t, expect.Must(g.Travel(g.p, "port")).Amount, -75, "50 + 25 × 1")
	_, err = g.Travel(g.p, "hill")
	expect.ErrorIs(t, err, smuggling.ErrInsufficientMoney)
	expect.Equal(t, g.p.CityID, "port", "city")
	expect.Equal(t, g.p.Money, 0, "money")
}

// BenchmarkRefusal reports the time to refuse a huge order over that of a small one.
func BenchmarkRefusal(b *testing.B) {
	g := newGame(b)
	g.p.Cargo = smuggling.Goods{"tea": 100}
	var took [3]time.Duration
	for b.Loop() {
		for i, quantity := range []int64{1, smuggling.MaxQuantity, math.MaxInt64} {
			began := time.Now()
			for range 100 {
				if _, err := g.Buy(g.p, g.w, order("tea", quantity), noon); err == nil {
					b.Fatal("not refused")
				}
			}
			took[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(max(took[1], took[2]))/float64(took[0]), "huge/small")
}
