package smugglers

import (
	"math"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
)

const (
	// firstMinutes is how much of a bot's play is kept minute by minute.
	firstMinutes  = 30
	priceInterval = 10 * time.Minute
)

type snapshot struct{ wealth, level, reputation float64 }

// history is what is kept about one bot.
type history struct {
	byMinute, byDay []snapshot
	latest          snapshot
	// solventAt is the play time at which the bot last had enough to trade.
	solventAt, longestPoor time.Duration
}

type recorder struct {
	*game
	bots      []*bot
	histories []history
	// usual and today have a buying price for each city and item: at rest, and at
	// each sample of this day. yesterday is the last whole day.
	usual            [][]float64
	today, yesterday [][][]float64
	prices           []PriceRange
	goods            []Good
}

func newRecorder(g *game, bots []*bot) *recorder {
	r := &recorder{game: g, bots: bots, usual: g.buyPrices()}
	for _, b := range bots {
		s := b.snapshot()
		r.histories = append(r.histories, history{byMinute: []snapshot{s}, byDay: []snapshot{s}, latest: s})
	}
	for _, item := range g.balance.Items {
		r.goods = append(r.goods, Good{ID: item.ID, Name: item.Name.EN, Low: 1, High: 1})
	}
	return r
}

func (b *bot) snapshot() snapshot {
	return snapshot{b.wealth(), float64(b.player.Level), float64(b.player.Reputation)}
}

func (g *game) buyPrices() [][]float64 {
	prices := make([][]float64, len(g.balance.Cities))
	for c, city := range g.balance.Cities {
		for _, listing := range g.rules.Market(&g.world, city, g.now) {
			prices[c] = append(prices[c], float64(listing.BuyPrice))
		}
	}
	return prices
}

func (r *recorder) samplePrices() { r.today = append(r.today, r.buyPrices()) }

func (r *recorder) afterTurn(i int) {
	b, h := r.bots[i], &r.histories[i]
	// A minute that ended during the turn saw none of its result.
	for len(h.byMinute) <= firstMinutes && time.Duration(len(h.byMinute))*time.Minute < b.played {
		h.byMinute = append(h.byMinute, h.latest)
	}
	h.latest = b.snapshot()
	if h.latest.wealth >= float64(r.povertyLine()) {
		h.solventAt = b.played
	}
	h.longestPoor = max(h.longestPoor, b.played-h.solventAt)
}

func (r *recorder) endDay() {
	for i := range r.histories {
		h := &r.histories[i]
		h.byDay = append(h.byDay, h.latest)
	}
	span := PriceRange{Day: len(r.prices) + 1, Low: math.Inf(1)}
	for _, sample := range r.today {
		for c, prices := range sample {
			for i, price := range prices {
				share, good := price/r.usual[c][i], &r.goods[i]
				span.Low, span.High, span.Mean = min(span.Low, share), max(span.High, share), span.Mean+share
				good.Low, good.High = min(good.Low, share), max(good.High, share)
			}
		}
	}
	span.Mean /= float64(len(r.today) * len(r.usual) * len(r.goods))
	r.prices, r.yesterday, r.today = append(r.prices, span), r.today, nil
}

func (r *recorder) result(source string, o Options) *Result {
	result := &Result{Options: o, StartingMoney: r.balance.Start.Money, Prices: r.prices, Goods: r.goods, source: source}
	for _, style := range styles {
		result.Styles = append(result.Styles, r.styleResult(style, o))
	}
	for i := range r.goods {
		good := &r.goods[i]
		var boughtIn, soldIn int
		good.Bought, good.MostBought, boughtIn = r.busiest(r.purchases, good.ID)
		good.Sold, good.MostSold, soldIn = r.busiest(r.sales, good.ID)
		if last := &result.lastDay; good.Sold > last.good.Sold {
			last.good, last.bought, last.sold = *good, nil, nil
			for _, sample := range r.yesterday {
				last.bought, last.sold = append(last.bought, sample[boughtIn][i]), append(last.sold, sample[soldIn][i])
			}
		}
	}
	result.Checks = result.judge(r.povertyLine())
	return result
}

// busiest sums an item's units over the cities, and finds the one with most.
func (r *recorder) busiest(units map[smuggling.Stall]int64, itemID string) (total int64, name string, index int) {
	var most int64
	for c, city := range r.balance.Cities {
		here := units[smuggling.Stall{CityID: city.ID, ItemID: itemID}]
		if total += here; here > most {
			most, name, index = here, city.Name.EN, c
		}
	}
	return total, name, index
}

func (r *recorder) styleResult(style Style, o Options) StyleResult {
	s, count := StyleResult{Style: style}, float64(o.Bots)
	var byMinute, byDay [][]snapshot
	ahead := 0
	for i, b := range r.bots {
		if b.style != style {
			continue
		}
		h := &r.histories[i]
		minutes := append(h.byMinute, h.latest)[:min(firstMinutes, o.Minutes*o.Days)+1]
		byMinute, byDay = append(byMinute, minutes), append(byDay, h.byDay)
		if minutes[tenMinutes].wealth > minutes[0].wealth {
			ahead++
		}
		s.LongestPoorMinutes = max(s.LongestPoorMinutes, h.longestPoor.Minutes())
		s.Actions += float64(b.actionsEver) / count
		s.Missions += float64(b.missions) / count
		s.Failures += float64(b.failures) / count
		s.Market += float64(b.gains[smuggling.MarketSell]+b.gains[smuggling.MarketBuy]) / count
		s.MissionMoney += float64(b.gains[smuggling.MissionReward]+b.gains[smuggling.MissionFine]) / count
		s.Fares -= float64(b.gains[smuggling.TravelFare]) / count
	}
	s.ByMinute, s.ByDay, s.AheadAtTenMinutes = standings(byMinute), standings(byDay), float64(ahead)/count
	return s
}

// standings turns each bot's series into one series of medians.
func standings(bots [][]snapshot) []Standing {
	series := make([]Standing, len(bots[0]))
	for t := range series {
		sorted := func(value func(snapshot) float64) []float64 {
			values := make([]float64, len(bots))
			for i, snapshots := range bots {
				values[i] = value(snapshots[t])
			}
			slices.Sort(values)
			return values
		}
		wealth, middle := sorted(func(s snapshot) float64 { return s.wealth }), (len(bots)-1)/2
		series[t] = Standing{
			Wealth: wealth[middle], Poorest: wealth[0], Richest: wealth[len(bots)-1],
			Level:      sorted(func(s snapshot) float64 { return s.level })[middle],
			Reputation: sorted(func(s snapshot) float64 { return s.reputation })[middle],
		}
	}
	return series
}
