package chests

import "github.com/baule-game/baule/domain"

// Economy is how players fare on their own income. Sums of money are means for
// one player.
type Economy struct {
	Days        int   `json:"days"`
	GoldInitial int64 `json:"gold_initial"`
	DailyGold   int64 `json:"daily_gold"`
	// Finished own every card after the last day.
	Finished Share `json:"finished"`
	// WentBroke lacked the price of an open, before they finished, at least once.
	WentBroke Share `json:"went_broke"`
	// OpensBeforeBroke is the mean, among those, of the opens until it first happened.
	OpensBeforeBroke float64        `json:"opens_before_broke"`
	DaysToComplete   DaysToComplete `json:"days_to_complete"`
	GoldMade         float64        `json:"gold_made"`
	GoldSpent        float64        `json:"gold_spent"`
	ByDay            []Day          `json:"by_day"`
	// Currencies sums up the days for each currency beside gold.
	Currencies map[string]Flow `json:"currencies,omitempty"`

	living living
	gold   Flow
}

// Flow is what became of one currency.
type Flow struct {
	// Granted is the starting balance, the daily gold and what offers gave. Refunded came from opens.
	Granted  float64 `json:"granted"`
	Refunded float64 `json:"refunded"`
	Spent    float64 `json:"spent"`
	// Balance is what was left at the end.
	Balance float64 `json:"balance"`
}

func (f *Flow) add(other Flow) {
	*f = Flow{f.Granted + other.Granted, f.Refunded + other.Refunded, f.Spent + other.Spent, f.Balance + other.Balance}
}

func (f Flow) made() float64 { return f.Granted + f.Refunded }

func (f Flow) per(players float64) Flow {
	return Flow{f.Granted / players, f.Refunded / players, f.Spent / players, f.Balance / players}
}

// then is the flow over this time and the one that follows it.
func (f Flow) then(later Flow) Flow {
	f.Balance = 0
	f.add(later)
	return f
}

func (e *Economy) flow(currency string) Flow {
	if currency == domain.Gold {
		return e.gold
	}
	return e.Currencies[currency]
}

func (d Day) flow(currency string) Flow {
	if currency == domain.Gold {
		return Flow{d.GoldGranted, d.GoldRefunded, d.GoldSpent, d.Balance}
	}
	return d.Currencies[currency]
}

// Share is a part of the sampled players.
type Share struct {
	Share float64  `json:"share"`
	CI95  Interval `json:"ci95"`
}

// DaysToComplete has nil for a percentile that the last day does not reach.
type DaysToComplete struct {
	P50 *int `json:"p50"`
	P90 *int `json:"p90"`
	P99 *int `json:"p99"`
}

// Day is one day of an [Economy].
type Day struct {
	Day int `json:"day"`
	// Finished is the share of players who own every card by the end of the day.
	Finished float64 `json:"finished"`
	// Broke is the share who miss cards and could not pay for one open all day.
	Broke float64 `json:"broke"`
	// Owned is the mean share of the chest's cards.
	Owned float64 `json:"owned"`
	Opens float64 `json:"opens"`
	// GoldGranted is the daily gold and that of offers, and on day 1 the starting gold too.
	GoldGranted  float64 `json:"gold_granted"`
	GoldRefunded float64 `json:"gold_refunded"`
	GoldMade     float64 `json:"gold_made"`
	GoldSpent    float64 `json:"gold_spent"`
	Balance      float64 `json:"balance"`
	// Currencies has the same for each currency beside gold.
	Currencies map[string]Flow `json:"currencies,omitempty"`
}

func (t *totals) share(players int) Share {
	share := float64(players) / float64(t.players)
	return Share{share, shareInterval(share, t.players)}
}

func (t *totals) economy(f *Figures, o Options) *Economy {
	e := &Economy{
		Days: o.Days, GoldInitial: o.startingGold(f.subject), DailyGold: f.subject.Catalog.DailyGold(),
		Finished: t.share(t.days[o.Days-1].finished), WentBroke: t.share(t.broke),
		OpensBeforeBroke: t.opensBeforeBroke / float64(max(t.broke, 1)),
		Currencies:       map[string]Flow{},
		living:           newLiving(f.subject, o),
	}
	players := float64(t.players)
	for i, sums := range t.days {
		flows := t.flowsOn(i)
		gold := flows[0].per(players)
		day := Day{
			Day: i + 1, Finished: float64(sums.finished) / players, Broke: float64(sums.idle) / players,
			Owned: sums.owned / players / float64(f.Cards), Opens: sums.opens / players,
			GoldGranted: gold.Granted, GoldRefunded: gold.Refunded, GoldMade: gold.made(), GoldSpent: gold.Spent, Balance: gold.Balance,
		}
		e.gold = e.gold.then(gold)
		if len(flows) > 1 {
			day.Currencies = map[string]Flow{}
		}
		for c, currency := range e.living.currencies[1:] {
			day.Currencies[currency] = flows[1+c].per(players)
			e.Currencies[currency] = e.Currencies[currency].then(day.Currencies[currency])
		}
		e.ByDay = append(e.ByDay, day)
	}
	e.GoldMade = e.gold.made()
	e.GoldSpent = e.gold.Spent
	e.DaysToComplete = DaysToComplete{e.dayWhen(0.5), e.dayWhen(0.9), e.dayWhen(0.99)}
	return e
}

func (e *Economy) dayWhen(finished float64) *int {
	for _, day := range e.ByDay {
		if day.Finished >= finished {
			return &day.Day
		}
	}
	return nil
}
