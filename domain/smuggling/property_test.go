package smuggling_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestMain(m *testing.M) {
	// The command line is parsed later, and can still choose otherwise.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "300")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// anyMarket is a rich player holding tea, in a market of any shape and state.
func anyMarket(t *testing.T, r *rapid.T) game {
	number := func(name string, least, most float64) float64 { return rapid.Float64Range(least, most).Draw(r, name) }
	g := newGame(t, func(b *smuggling.Balance) {
		m := &b.Market
		m.SellFactor = number("sell", 0.5, 1.2)
		m.BuyFactor = m.SellFactor + rapid.SampledFrom([]float64{0, 0.01, 0.24}).Draw(r, "spread")
		m.DemandStep, m.SupplyStep = number("demand", 0, 0.1), number("supply", 0, 0.1)
		m.MinPrice, m.MaxPrice = number("floor", 0.01, 1), number("ceiling", 1, 100)
		b.Items[0].BasePrice = rapid.Int64Range(1, 1_000_000).Draw(r, "base")
		b.Cities[0].EconomyModifier = number("economy", 0.1, 5)
		b.Cargo.Capacity = 1_000_000
	})
	g.p.Money, g.p.Cargo = 1e15, smuggling.Goods{"tea": smuggling.MaxQuantity}
	g.w.Stocks = map[smuggling.Stall]smuggling.Stock{{CityID: "port", ItemID: "tea"}: {
		Pressure: rapid.Int64Range(-300e6, 300e6).Draw(r, "pressure"), At: noon.Add(-7 * time.Minute),
	}}
	g.w.Events = []smuggling.Event{{EndsAt: later, Effects: smuggling.Effects{AllPrices: number("event", 0.1, 5)}}}
	return g
}

// trade buys a quantity, or sells it if it is negative.
func (g game) trade(quantity int64) {
	if quantity > 0 {
		expect.Must(g.Buy(g.p, g.w, order("tea", quantity), noon))
	} else if quantity < 0 {
		expect.Must(g.Sell(g.p, g.w, order("tea", -quantity), noon))
	}
}

func (g game) fork() game {
	player, world := g.p.Clone(), *g.w
	world.Stocks = maps.Clone(world.Stocks)
	g.p, g.w = &player, &world
	return g
}

func TestARoundTripInOneCityNeverPays(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := anyMarket(t, r)
		money, listing, net := g.p.Money, g.listing("port", "tea", noon), int64(0)
		for _, quantity := range rapid.SliceOfN(rapid.Int64Range(-1000, 1000), 1, 8).Draw(r, "trades") {
			g.trade(quantity)
			net += quantity
		}
		g.trade(-net)
		if g.p.Money > money {
			r.Fatalf("gained %d", g.p.Money-money)
		}
		if after := g.listing("port", "tea", noon); after != listing {
			r.Fatalf("the market went from %+v to %+v", listing, after)
		}
	})
}

func TestSplittingAnOrderChangesNothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		whole := anyMarket(t, r)
		parts, sign, total := whole.fork(), rapid.SampledFrom([]int64{1, -1}).Draw(r, "side"), int64(0)
		for _, quantity := range rapid.SliceOfN(rapid.Int64Range(1, 1000), 2, 10).Draw(r, "parts") {
			parts.trade(sign * quantity)
			total += quantity
		}
		quote, money := expect.Must(whole.Quote(whole.w, whole.CityOf(whole.p), "tea", total, noon)), whole.p.Money
		whole.trade(sign * total)
		if !reflect.DeepEqual(whole.p, parts.p) || !reflect.DeepEqual(whole.w, parts.w) {
			r.Fatalf("whole: %+v, in parts: %+v", whole.p, parts.p)
		}
		if quoted := map[int64]int64{1: -quote.BuyTotal, -1: quote.SellTotal}[sign]; whole.p.Money-money != quoted {
			r.Fatalf("moved %d, quoted %d", whole.p.Money-money, quoted)
		}
	})
}

func TestAnyPlayKeepsMoneyAndGoodsWhole(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := newGame(t, func(b *smuggling.Balance) { b.Success.Max, b.Penalties.FineRate = 0.5, 2 })
		g.random = rand.New(rand.NewPCG(rapid.Uint64().Draw(r, "seed"), 0))
		now, ledger := noon, g.p.Money
		g.Tick(g.w, now, g.random)
		act := func(do func() (smuggling.Entry, error)) func(*rapid.T) {
			return func(r *rapid.T) {
				before := g.fork()
				entry, err := do()
				if ledger += entry.Amount; err != nil && (!reflect.DeepEqual(before.p, g.p) || !reflect.DeepEqual(before.w, g.w)) {
					r.Fatalf("%v, yet %+v became %+v", err, before.p, g.p)
				}
			}
		}
		anyOrder := func() smuggling.Order {
			return order(rapid.SampledFrom([]string{"tea", "gems"}).Draw(r, "item"), rapid.Int64Range(-1, 25).Draw(r, "quantity"))
		}
		anyRun := func() string {
			if len(g.p.Runs) == 0 {
				return "none"
			}
			return rapid.SampledFrom(g.p.Runs).Draw(r, "run").ID
		}
		r.Repeat(map[string]func(*rapid.T){
			"buy":  act(func() (smuggling.Entry, error) { return g.Buy(g.p, g.w, anyOrder(), now) }),
			"sell": act(func() (smuggling.Entry, error) { return g.Sell(g.p, g.w, anyOrder(), now) }),
			"travel": act(func() (smuggling.Entry, error) {
				return g.Travel(g.p, rapid.SampledFrom([]string{"port", "hill"}).Draw(r, "city"))
			}),
			"start": act(func() (smuggling.Entry, error) {
				_, err := g.StartMission(g.p, g.w, rapid.SampledFrom(g.w.Missions).Draw(r, "mission").ID, now, g.random)
				return smuggling.Entry{}, err
			}),
			"claim": act(func() (smuggling.Entry, error) {
				settled, err := g.Claim(g.p, anyRun(), now)
				return settled.Entry, err
			}),
			"abandon": act(func() (smuggling.Entry, error) {
				settled, err := g.Abandon(g.p, anyRun())
				return settled.Entry, err
			}),
			"wait": func(*rapid.T) {
				now = now.Add(2 * time.Minute)
				g.Tick(g.w, now, g.random)
				g.RollEvent(g.w, smuggling.Local, now, g.random)
			},
			"": func(r *rapid.T) {
				if g.p.Money < 0 || g.p.Money != ledger || len(g.p.Runs) > 3 || g.p.XP >= g.XPToLeave(g.p.Level) {
					r.Fatalf("%+v, with a ledger of %d", g.p, ledger)
				}
				for id, quantity := range g.p.Cargo {
					if quantity <= 0 {
						r.Fatalf("%d of %s", quantity, id)
					}
				}
			},
		})
	})
}
