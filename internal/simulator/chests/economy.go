package chests

// Economy is how players fare on their own gold. Sums of gold are means for
// one player.
type Economy struct {
	Days        int   `json:"days"`
	GoldInitial int64 `json:"gold_initial"`
	DailyGold   int64 `json:"daily_gold"`
	// Finished own every card after the last day.
	Finished Share `json:"finished"`
	// WentBroke lacked the gold for an open, with cards missing, at least once.
	WentBroke Share `json:"went_broke"`
	// OpensBeforeBroke is the mean, among those, of the opens until it first happened.
	OpensBeforeBroke float64        `json:"opens_before_broke"`
	DaysToComplete   DaysToComplete `json:"days_to_complete"`
	GoldMade         float64        `json:"gold_made"`
	GoldSpent        float64        `json:"gold_spent"`
	ByDay            []Day          `json:"by_day"`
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
	// GoldGranted is the daily gold, and on day 1 the starting gold too.
	GoldGranted  float64 `json:"gold_granted"`
	GoldRefunded float64 `json:"gold_refunded"`
	GoldMade     float64 `json:"gold_made"`
	GoldSpent    float64 `json:"gold_spent"`
	Balance      float64 `json:"balance"`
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
	}
	players := float64(t.players)
	for i, sums := range t.days {
		day := Day{
			Day: i + 1, Finished: float64(sums.finished) / players, Broke: float64(sums.idle) / players,
			Owned: sums.owned / players / float64(f.Cards), Opens: sums.opens / players,
			GoldGranted: float64(e.DailyGold), GoldRefunded: sums.refunds / players,
			GoldSpent: sums.opens * float64(f.CostGold) / players, Balance: sums.balance / players,
		}
		if i == 0 {
			day.GoldGranted += float64(e.GoldInitial)
		}
		day.GoldMade = day.GoldGranted + day.GoldRefunded
		e.GoldMade, e.GoldSpent = e.GoldMade+day.GoldMade, e.GoldSpent+day.GoldSpent
		e.ByDay = append(e.ByDay, day)
	}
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
