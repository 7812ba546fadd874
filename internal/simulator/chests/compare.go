package chests

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/simulator/report"
)

// Comparison is one chest before and after a change of catalog.
type Comparison struct {
	Before *Figures `json:"before"`
	After  *Figures `json:"after"`
	// Changes has every figure that both have, changed or not.
	Changes []Change `json:"changes"`
	// OtherChests are those that also differ, or that only one catalog has.
	OtherChests []string `json:"other_chests_changed"`
}

// Change is one figure on both sides.
type Change struct {
	Figure     string  `json:"figure"`
	Before     float64 `json:"before"`
	After      float64 `json:"after"`
	Difference float64 `json:"difference"`

	label string
	share bool
}

// Compare solves both chests exactly where it can. It samples, with one seed for
// both, for days, for veterans, and when either is too large.
func Compare(ctx context.Context, before, after Subject, o Options) (*Comparison, error) {
	both := func(measure func(Subject) (*Figures, error)) (figures [2]*Figures, err error) {
		for i, s := range []Subject{before, after} {
			if figures[i], err = measure(s); err != nil {
				return figures, fmt.Errorf("%s: %w", s.Source, err)
			}
		}
		return figures, nil
	}
	var figures [2]*Figures
	var err error
	exact := o.Days == 0 && o.Owned == 0
	if exact {
		figures, err = both(func(s Subject) (*Figures, error) { return Exact(ctx, s) })
	}
	if !exact || errors.Is(err, odds.ErrTooLarge) {
		figures, err = both(func(s Subject) (*Figures, error) { return Run(ctx, s, o) })
	}
	if err != nil {
		return nil, err
	}
	err = errors.Join(figures[0].addFeatured(ctx), figures[1].addFeatured(ctx))
	if err != nil {
		return nil, err
	}
	c := &Comparison{Before: figures[0], After: figures[1], OtherChests: otherChangedChests(before, after)}
	afters := c.After.list()
	for _, b := range c.Before.list() {
		if i := slices.IndexFunc(afters, func(a figure) bool { return a.key == b.key }); i >= 0 {
			c.Changes = append(c.Changes, Change{b.key, b.value, afters[i].value, afters[i].value - b.value, b.label, b.share})
		}
	}
	return c, nil
}

type figure struct {
	key, label string
	value      float64
	share      bool
}

// headlineFigures is how many figures of a list, from its start, are headlines.
const headlineFigures = 4

func (f *Figures) list() []figure {
	var list []figure
	if e := f.Economy; e != nil {
		list = []figure{
			{"economy.finished", "Finish in " + report.Count(e.Days, "day"), e.Finished.Share, true},
			{"economy.went_broke", "Run out of " + e.living.currency, e.WentBroke.Share, true},
		}
	}
	opens := "opens_to_complete"
	cost := figure{"net_gold_to_complete.mean", "Mean net gold to finish", f.NetGold.Mean, false}
	currency, _ := f.subject.price()
	paid := figure{"cost_to_complete." + currency + ".mean", "Mean " + currency + " paid to finish", f.subject.costOf(f.Opens).Mean, false}
	switch {
	case f.Want != nil:
		opens = "opens_to_get"
		cost = figure{"cost_to_get.mean", "Mean paid to finish", paid.value, false}
	case !f.subject.pricedInGold():
		cost = paid
	}
	list = append(list, []figure{
		{opens + ".mean", "Mean opens to finish", f.Opens.Mean, false},
		cost,
		{opens + ".p50", "Opens for half to finish", float64(f.Opens.P50), false},
		{opens + ".p90", "Opens for 90% to finish", float64(f.Opens.P90), false},
		{opens + ".p99", "Opens for 99% to finish", float64(f.Opens.P99), false},
		{"refund_when_finished", "Refund to a finished collector", f.FinishedRefund, false},
		{"cost_gold", "Cost", float64(f.CostGold), false},
		{"cards_per_open", "Slots", float64(f.subject.Chest.Slots()), false},
		{"cards", "Cards", float64(f.Cards), false},
		{"gold_initial", "Starting gold", float64(f.subject.Catalog.GoldInitial()), false},
		{"daily_gold", "Daily gold", float64(f.subject.Catalog.DailyGold()), false},
	}...)
	for _, currency := range f.subject.Catalog.Currencies() {
		list = append(list,
			figure{"cost." + currency.ID, "Cost in " + currency.ID, float64(f.Cost.Get(currency.ID)), false},
			figure{"refund." + currency.ID, "Refund in " + currency.ID, f.subject.refunds()[currency.ID], false})
	}
	if e := f.Economy; e != nil {
		list = append(list, figure{"economy.gold_made", "Gold made", e.GoldMade, false}, figure{"economy.gold_spent", "Gold spent", e.GoldSpent, false})
	}
	for _, r := range f.Rarities {
		key := "rarities." + r.Rarity + "."
		list = append(list,
			figure{key + "cards", r.Rarity + ": cards", float64(r.Cards), false},
			figure{key + "effective_probability", r.Rarity + ": effective chance", r.Effective, true},
			figure{key + "conversion_gold", r.Rarity + ": refund", float64(r.ConversionGold), false})
	}
	for _, featured := range f.Featured {
		if featured.Opens != nil {
			key := "featured." + featured.Rarity + ".opens_to_get.mean"
			list = append(list, figure{key, featured.Rarity + ": opens for a featured card", featured.Opens.Mean, false})
		}
	}
	return list
}

func otherChangedChests(before, after Subject) []string {
	ids := []string{}
	for _, chest := range slices.Concat(before.Catalog.Chests(), after.Catalog.Chests()) {
		id := chest.ID()
		a, inBefore := before.Catalog.Chest(id)
		b, inAfter := after.Catalog.Chest(id)
		same := inBefore && inAfter && reflect.DeepEqual(a.Spec(), b.Spec()) && slices.Equal(a.Drops(), b.Drops())
		if !same && id != before.Chest.ID() && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (c Change) moved() bool { return math.Abs(c.Difference) > 1e-9*math.Abs(c.Before) }

func (c Change) format(value float64) string {
	if c.share {
		return report.Percent(value)
	}
	return report.Number(value)
}

func (c Change) text() string {
	sign := "+"
	if c.Difference < 0 {
		sign = "-"
	}
	switch size := math.Abs(c.Difference); {
	case !c.moved():
		return "unchanged"
	case c.share:
		return sign + strings.TrimSuffix(report.Percent(size), "%") + " points"
	case c.Before == 0:
		return sign + report.Number(size)
	default:
		return fmt.Sprintf("%s%s (%s%.1f%%)", sign, report.Number(size), sign, 100*size/math.Abs(c.Before))
	}
}

// Report lays the comparison out for people.
func (c *Comparison) Report() *report.Report {
	before, after := c.Before.subject, c.After.subject
	r := &report.Report{
		Title: after.Chest.Spec().Name + ": what the change does",
		Method: fmt.Sprintf("Chest %q. Before: %s (version %s). After: %s (version %s). %s",
			c.After.Chest, before.Source, c.Before.CatalogVersion, after.Source, c.After.CatalogVersion, c.After.method()),
		Findings: c.findings(),
		Charts:   finishCharts([]string{"Before", "After"}, c.Before, c.After),
		Columns:  []string{"figure", "before", "after", "difference"},
	}
	changes := report.Table{Title: "What moves", Header: []string{"Figure", "Before", "After", "Change"}}
	for i, change := range c.Changes {
		r.Rows = append(r.Rows, []any{change.Figure, change.Before, change.After, change.Difference})
		was, is := change.format(change.Before), change.format(change.After)
		if i < headlineFigures {
			r.Headlines = append(r.Headlines, report.Headline{Label: change.label, Value: was + " → " + is, Remark: change.text()})
		}
		if change.moved() {
			changes.Add(change.label, was, is, change.text())
		}
	}
	if len(changes.Rows) > 0 {
		r.Tables = append(r.Tables, changes)
	} else {
		r.Findings = append([]string{"No figure of this chest moves."}, r.Findings...)
	}
	for i, f := range []*Figures{c.Before, c.After} {
		rarities := f.rarityTable()
		rarities.Title, rarities.Long = []string{"Rarities before", "Rarities after"}[i], true
		r.Tables = append(r.Tables, rarities)
	}
	if e := c.Before.Economy; e != nil {
		finished := func(d Day) float64 { return d.Finished }
		r.Charts = append([]report.Chart{
			e.chart("Players who have finished", "", true, e.series("Before", finished), c.After.Economy.series("After", finished)),
			e.chart(e.label(" spent so far"), "For each player.", false, e.spentSoFar("Before"), c.After.Economy.spentSoFar("After")),
		}, r.Charts...)
	}
	return r
}

func (c *Comparison) findings() (findings []string) {
	was, _ := c.Before.slowest()
	if is, _ := c.After.slowest(); is.Rarity != was.Rarity {
		findings = append(findings, fmt.Sprintf("%s now sets the pace, instead of %s.", is.Rarity, was.Rarity))
	}
	if was, is := guarantees(c.Before.subject.Chest), guarantees(c.After.subject.Chest); was != is {
		findings = append(findings, fmt.Sprintf("The guarantees were: %s. They are now: %s.", was, is))
	}
	if c.After.Sample != nil {
		findings = append(findings, fmt.Sprintf("With 95%% confidence, the mean opens to finish are %s before, and %s after.",
			c.Before.Opens.CI95.Mean.text(report.Number), c.After.Opens.CI95.Mean.text(report.Number)))
	}
	if len(c.OtherChests) > 0 {
		findings = append(findings, fmt.Sprintf("Other chests differ too: %.300s. Compare one with --chest.", strings.Join(c.OtherChests, ", ")))
	}
	return findings
}
