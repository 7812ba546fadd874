// Package chests answers a designer's questions about a chest: exactly through
// [odds], or by sampling players through the real opening code.
package chests

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/simulator/report"
)

// Subject is the chest under study.
type Subject struct {
	// Source names the catalog for people.
	Source  string
	Catalog *domain.Catalog
	Chest   *domain.Chest
}

// NewSubject picks a chest of the catalog: the first, if chestID is empty.
func NewSubject(source string, catalog *domain.Catalog, chestID string) (Subject, error) {
	var ids []string
	for _, chest := range catalog.Chests() {
		if chestID == "" || chest.ID() == chestID {
			return Subject{source, catalog, chest}, nil
		}
		ids = append(ids, chest.ID())
	}
	return Subject{}, fmt.Errorf("%s has no chest %q: it has %.300s", source, chestID, strings.Join(ids, ", "))
}

// Figures is what a chest does to players. Its JSON form is the output of the
// odds and run commands; only sampled figures have errors and intervals.
type Figures struct {
	// Method is "exact" or "sampled".
	Method         string  `json:"method"`
	CatalogVersion string  `json:"catalog_version"`
	Chest          string  `json:"chest"`
	CostGold       int64   `json:"cost_gold"`
	Cards          int     `json:"cards"`
	Sample         *Sample `json:"sample,omitempty"`
	// Cost is set for a chest that is not priced in gold. The other sums here count gold only.
	Cost domain.Amounts `json:"cost,omitzero"`

	Opens   Opens   `json:"opens_to_complete"`
	NetGold NetGold `json:"net_gold_to_complete"`
	// FinishedRefund is the mean gold that an open gives back to a finished collector.
	FinishedRefund float64         `json:"refund_when_finished"`
	Rarities       []RarityFigures `json:"rarities"`
	// Budgets answers the budgets that were asked for; Curve covers all of them.
	Budgets []Budget `json:"budgets,omitempty"`
	Curve   []Budget `json:"finish_within"`
	Economy *Economy `json:"economy,omitempty"`

	subject      Subject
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

// Opens is the number of opens that it takes to own every card of the chest.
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

// Exact computes the figures of a new player with unlimited gold.
func Exact(ctx context.Context, s Subject) (*Figures, error) {
	completion, err := odds.Complete(ctx, s.Chest)
	if errors.Is(err, odds.ErrTooLarge) {
		return nil, fmt.Errorf("%w: sample it with `simulator run`", err)
	} else if err != nil {
		return nil, err
	}
	f := describe(s)
	f.Method, f.Opens.Mean, f.NetGold.Mean = "exact", completion.MeanOpens, completion.MeanNetGold
	f.setDistribution(completion)
	return f, nil
}

// describe fills in what the catalog alone says.
func describe(s Subject) *Figures {
	f := &Figures{CatalogVersion: s.Catalog.Version(), Chest: s.Chest.ID(), CostGold: s.Chest.Cost(), subject: s}
	f.Cost = s.Chest.Spec().Cost
	f.FinishedRefund = s.refunds()[domain.Gold]
	within := map[string]int{}
	for _, g := range s.Chest.Guarantees(nil) {
		within[g.Rarity] = g.Within
	}
	for _, drop := range s.Chest.Drops() {
		f.Cards += drop.Cards
		f.Rarities = append(f.Rarities, RarityFigures{
			Rarity: drop.Rarity.ID, Cards: drop.Cards, Base: drop.Base, Effective: drop.Effective,
			Within: within[drop.Rarity.ID], ConversionGold: drop.Rarity.ConversionGold, refund: drop.Rarity.Refund(),
		})
	}
	return f
}

// slowest is the rarity that needs the most opens on average, and about how many.
func (f *Figures) slowest() (rarity RarityFigures, opens float64) {
	for _, r := range f.Rarities {
		if needs := f.opensFor(r); needs > opens {
			rarity, opens = r, needs
		}
	}
	return rarity, opens
}

const eulerGamma = 0.5772

// opensFor is about how many opens it takes to have each card of a rarity.
func (f *Figures) opensFor(r RarityFigures) float64 {
	if r.Cards == 0 {
		return 0
	}
	draws := float64(r.Cards)
	if f.subject.Chest.Spec().Duplicates == domain.DuplicatesAllowed {
		// The coupon collector's sum, in its usual approximation.
		draws = draws*(math.Log(draws)+eulerGamma) + 0.5
	} else {
		// The last card can wait until nearly all the others are full.
		rarities := f.subject.Catalog.Rarities()
		at := slices.IndexFunc(rarities, func(rarity domain.Rarity) bool { return rarity.ID == r.Rarity })
		draws = min(draws*float64(rarities[at].MostCopies()), draws*(math.Log(draws)+1))
	}
	return draws / (max(r.Effective, 0) * float64(f.subject.Chest.Slots()))
}

func (f *Figures) setDistribution(d distribution) {
	f.distribution = d
	f.Opens.P50, f.Opens.P90, f.Opens.P99 = d.Percentile(0.5), d.Percentile(0.9), d.Percentile(0.99)
	for _, opens := range axis(d.Percentile(0.9999), 1000) {
		f.Curve = append(f.Curve, f.budget(opens))
	}
}

// AskBudgets adds the chance to finish within each number of opens, and within
// each sum of gold paid for chests.
func (f *Figures) AskBudgets(opens []int, gold []int64) {
	for _, n := range opens {
		f.Budgets = append(f.Budgets, f.budget(n))
	}
	for _, sum := range gold {
		n := f.distribution.Percentile(1) // a free chest
		if f.CostGold > 0 {
			n = int(min(sum/f.CostGold, math.MaxInt32))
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
