// Package chests answers a designer's questions about a chest: exactly through
// [odds], or by sampling players through the real opening code.
package chests

import (
	"math"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/simulator/report"
)

// Figures is what a chest does to players. Its JSON form is the output of the
// odds and run commands; only sampled figures have errors and intervals.
type Figures struct {
	// Method is "exact", "sampled" or "mixed". Unsolved says why mixed figures are not all exact.
	Method         string  `json:"method"`
	Unsolved       string  `json:"unsolved,omitempty"`
	Want           *Want   `json:"want,omitempty"`
	CatalogVersion string  `json:"catalog_version"`
	Chest          string  `json:"chest"`
	CostGold       int64   `json:"cost_gold"`
	Cards          int     `json:"cards"`
	Sample         *Sample `json:"sample,omitempty"`
	// Cost is set for a chest that is not priced in gold. The other sums here count gold only.
	Cost domain.Amounts `json:"cost,omitzero"`

	// [Figures.MarshalJSON] names these two and Curve.
	Opens   Opens   `json:"-"`
	NetGold NetGold `json:"-"`
	// FinishedRefund is the mean gold that an open gives back to a finished collector.
	FinishedRefund float64           `json:"refund_when_finished"`
	Rarities       []RarityFigures   `json:"rarities"`
	Featured       []FeaturedFigures `json:"featured,omitempty"`
	// Budgets answers the budgets that were asked for; Curve covers all of them.
	Budgets []Budget `json:"budgets,omitempty"`
	Curve   []Budget `json:"-"`
	Economy *Economy `json:"economy,omitempty"`

	subject Subject
	pools   []odds.DisclosedPool
	// distribution is nil if finishing could be neither solved nor sampled.
	distribution distribution
}

// distribution is that of the opens that it takes to finish.
type distribution interface {
	ChanceWithin(opens int) float64
	Percentile(chance float64) int
}

// Sample says which players were sampled.
type Sample struct {
	Players int     `json:"players"`
	Seed    uint64  `json:"seed"`
	Owned   float64 `json:"owned"`
	Opens   int64   `json:"opens"`
	// Interrupted reports that Players is fewer than were asked for.
	Interrupted bool `json:"interrupted"`
}

// Interval is a 95% confidence interval: its low end, then its high end.
type Interval [2]float64

// Opens is the number of opens that it takes to finish: to own every card of the chest, or to get what is wanted.
type Opens struct {
	Mean          float64         `json:"mean"`
	P50           int             `json:"p50"`
	P90           int             `json:"p90"`
	P99           int             `json:"p99"`
	StandardError *float64        `json:"standard_error,omitempty"`
	CI95          *OpensIntervals `json:"ci95,omitempty"`
}

// OpensIntervals has an interval for each figure of [Opens].
type OpensIntervals struct {
	Mean Interval `json:"mean"`
	P50  Interval `json:"p50"`
	P90  Interval `json:"p90"`
	P99  Interval `json:"p99"`
}

// NetGold is the gold spent until then, less the gold from conversions and bonuses.
type NetGold struct {
	Mean          float64           `json:"mean"`
	StandardError *float64          `json:"standard_error,omitempty"`
	CI95          *NetGoldIntervals `json:"ci95,omitempty"`
}

// NetGoldIntervals has an interval for each figure of [NetGold].
type NetGoldIntervals struct {
	Mean Interval `json:"mean"`
}

// RarityFigures describes one rarity of the chest.
type RarityFigures struct {
	Rarity    string  `json:"rarity"`
	Cards     int     `json:"cards"`
	Base      float64 `json:"base_probability"`
	Effective float64 `json:"effective_probability"`
	// PerOpen is its mean number of slots in one open, in the long run.
	PerOpen float64 `json:"per_open"`
	// Within is the length of its guarantee, if it has one.
	Within         int   `json:"guaranteed_within,omitempty"`
	ConversionGold int64 `json:"conversion_gold"`
	// Observed is its share of the sampled slots, and Last the share of players
	// whose last card it was.
	Observed *float64 `json:"observed_probability,omitempty"`
	Last     *float64 `json:"last_card_share,omitempty"`

	refund domain.Amounts
}

// Budget is the chance to finish within a number of opens, and their price.
type Budget struct {
	Opens     int       `json:"opens"`
	GoldSpent float64   `json:"gold_spent"`
	Chance    float64   `json:"chance"`
	CI95      *Interval `json:"ci95,omitempty"`
}

// describe fills in what the catalog alone says.
func describe(s Subject) *Figures {
	f := &Figures{CatalogVersion: s.Catalog.Version(), Chest: s.Chest.ID(), CostGold: s.Chest.Cost(), subject: s}
	f.Want = s.Want
	f.pools = odds.Disclose(s.Chest).Pools
	f.Cost = s.Chest.Spec().Cost
	f.FinishedRefund = s.refunds()[domain.Gold]
	within := map[string]int{}
	for _, g := range s.Chest.Guarantees(nil) {
		within[g.Rarity] = g.Within
	}
	for _, drop := range s.Chest.Drops() {
		f.Cards += drop.Cards
		f.Rarities = append(f.Rarities, RarityFigures{
			Rarity: drop.Rarity.ID, Cards: drop.Cards, Base: drop.Base, Effective: drop.Effective, PerOpen: drop.PerOpen,
			Within: within[drop.Rarity.ID], ConversionGold: drop.Rarity.ConversionGold, refund: drop.Rarity.Refund(),
		})
	}
	return f
}

func (f *Figures) setDistribution(d distribution) {
	f.distribution = d
	f.Opens.P50, f.Opens.P90, f.Opens.P99 = d.Percentile(0.5), d.Percentile(0.9), d.Percentile(0.99)
	points := axis(d.Percentile(0.9999), 1000)
	if f.Want != nil {
		// A guarantee shows as a step of one open, which a coarser curve would blur.
		points = axis(d.Percentile(0.9999), 100_000)
	}
	for _, opens := range points {
		f.Curve = append(f.Curve, f.budget(opens))
	}
}

// AskBudgets adds the chance to finish within each number of opens, and within
// each sum paid for chests, in their currency.
func (f *Figures) AskBudgets(opens []int, sums []int64) {
	if f.distribution == nil {
		return
	}
	for _, n := range opens {
		f.Budgets = append(f.Budgets, f.budget(n))
	}
	_, price := f.subject.price()
	for _, sum := range sums {
		n := f.distribution.Percentile(1) // a free chest
		if price > 0 {
			n = int(min(sum/price, math.MaxInt32))
		}
		f.Budgets = append(f.Budgets, f.budget(n))
	}
}

func (f *Figures) budget(opens int) Budget {
	b := Budget{Opens: opens, GoldSpent: float64(opens) * float64(f.CostGold), Chance: f.distribution.ChanceWithin(opens)}
	if f.Sample != nil {
		b.CI95 = new(shareInterval(b.Chance, f.Sample.Players))
	}
	return b
}

// axis goes from 0 to a round number from last up, in at most that many equal steps.
func axis(last, steps int) []int {
	label := max(int(report.Step(float64(last), 10)), 1)
	end, step := max((last+label-1)/label, 1)*label, max(label*10/steps, 1)
	var points []int
	for opens := 0; opens <= end; opens += step {
		points = append(points, opens)
	}
	return points
}
