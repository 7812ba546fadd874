package chests

import (
	"fmt"
	"slices"

	"github.com/baule-game/baule/internal/simulator/report"
)

// Report lays the figures out for people.
func (f *Figures) Report() *report.Report {
	chest := f.subject.Chest
	r := &report.Report{
		Title: chest.Spec().Name + ": what it takes to " + f.goal(),
		Method: fmt.Sprintf("Chest %q of %s (version %s): %s for %s. %s",
			f.Chest, f.subject.Source, f.CatalogVersion, report.Count(chest.Slots(), "slot"), f.priceText(), f.method()),
		Tables:  append([]report.Table{f.rarityTable()}, f.featuredTables()...),
		Columns: []string{"opens", "gold_spent", "chance_to_finish"},
	}
	if f.distribution != nil {
		r.Headlines = f.headlines()
		r.Findings = f.findings()
		r.Charts = finishCharts([]string{""}, f)
		r.Tables = append(r.Tables, f.budgetTable())
	}
	r.Tables = append(r.Tables, f.cardTable())
	if f.Sample != nil {
		r.Columns = append(r.Columns, "chance_low", "chance_high")
	}
	for _, b := range f.Curve {
		row := []any{b.Opens, b.GoldSpent, b.Chance}
		if b.CI95 != nil {
			row = append(row, b.CI95[0], b.CI95[1])
		}
		r.Rows = append(r.Rows, row)
	}
	if f.Economy != nil {
		f.Economy.addTo(r)
	}
	return r
}

func (f *Figures) goal() string {
	if f.Want != nil {
		return "get " + f.Want.String()
	}
	return "collect its " + report.Count(f.Cards, "card")
}

func (f *Figures) priceText() string {
	currency, amount := f.subject.price()
	return report.Whole(amount) + " " + currency
}

func (f *Figures) method() string {
	const partly = "The rates and the featured cards are computed exactly. Finishing is not, since "
	switch {
	case f.Unsolved != "" && f.Sample == nil:
		return partly + f.Unsolved + ". It also takes too many opens to sample here: `simulator run` may, given time."
	case f.Unsolved != "":
		return partly + f.Unsolved + ". " + f.sampleMethod()
	case f.Sample != nil:
		return f.sampleMethod()
	}
	return "Computed exactly, for a new player with unlimited gold."
}

func (f *Figures) sampleMethod() string {
	who := report.Count(f.Sample.Players, "new player")
	if f.Sample.Owned > 0 {
		who = report.Count(f.Sample.Players, "veteran") + " owning " + report.Percent(f.Sample.Owned) + " of the cards"
	}
	method := fmt.Sprintf("Sampled from %s with seed %d; ranges are 95%% confidence intervals.", who, f.Sample.Seed)
	if f.Sample.Interrupted {
		method += " The run was interrupted, so it has fewer players than were asked for."
	}
	return method
}

func (f *Figures) headlines() []report.Headline {
	price := func(opens float64) string { return f.subject.paid(opens) + " paid" }
	lines := []report.Headline{
		{Label: "Mean to finish", Value: report.Number(f.Opens.Mean) + " opens", Remark: price(f.Opens.Mean)},
		{Label: "Half finish within", Value: report.Count(f.Opens.P50, "open"), Remark: price(float64(f.Opens.P50))},
		{Label: "90% finish within", Value: report.Count(f.Opens.P90, "open"), Remark: price(float64(f.Opens.P90))},
		{Label: "99% finish within", Value: report.Count(f.Opens.P99, "open"), Remark: price(float64(f.Opens.P99))},
		{Label: "Mean net cost", Value: report.Number(f.NetGold.Mean) + " gold", Remark: "paid, less refunds"},
	}
	// The net cost counts gold only, and is solved for completion only.
	hasNetCost := f.subject.pricedInGold() && f.Want == nil
	if ci := f.Opens.CI95; ci != nil {
		for i, interval := range []Interval{ci.Mean, ci.P50, ci.P90, ci.P99, f.NetGold.CI95.Mean} {
			if hasNetCost {
				lines[i].Remark = interval.text(report.Number)
			} else {
				lines[i].Remark += "; " + interval.text(report.Number) + " opens"
			}
		}
	}
	if !hasNetCost {
		return lines[:len(lines)-1]
	}
	return lines
}

func (i Interval) text(format func(float64) string) string {
	return format(i[0]) + " to " + format(i[1])
}

func (f *Figures) findings() (findings []string) {
	if f.Sample != nil && f.Sample.Players < 400 {
		findings = append(findings, "With under 400 players, the high percentiles are less sure than their ranges say.")
	}
	if f.Want != nil {
		return append(findings, f.luck()...)
	}
	isNew := f.isOfNewPlayers()
	slowest, _ := f.slowest()
	stocked := slices.DeleteFunc(slices.Clone(f.Rarities), func(r RarityFigures) bool { return r.Cards == 0 || r.Rarity == slowest.Rarity })
	if len(stocked) > 0 && isNew {
		others := 0.0
		for _, r := range stocked {
			others = max(others, f.shownOpensFor(r))
		}
		findings = append(findings, fmt.Sprintf("%s sets the pace: about %.0f opens for its %s, against %.0f for the next slowest rarity.",
			slowest.Rarity, f.shownOpensFor(slowest), report.Count(slowest.Cards, "card"), others))
	}
	if slots := f.Opens.Mean * f.subject.slotsPerOpen(); isNew {
		instead := "gold instead of a card"
		if !f.subject.Catalog.IsPlain() {
			instead = "no new card"
		}
		findings = append(findings, fmt.Sprintf("On the way, %.0f%% of the slots give %s.", max(0, 100-100*float64(f.Cards)/slots), instead))
	}
	findings = append(findings, f.luck()...)
	if !f.subject.Catalog.IsPlain() {
		return append(findings,
			fmt.Sprintf("An open pays %s to a collector with no room left, for %s.", moneyText(f.subject.refunds()), f.priceText()),
			"The opens to finish are of this chest alone, whatever its limit, with no crafting or selling.")
	}
	refund := fmt.Sprintf("A finished collector gets back %s of every %s gold.", report.Number(f.FinishedRefund), report.Whole(f.CostGold))
	if f.FinishedRefund > 0 && f.FinishedRefund >= float64(f.CostGold) {
		refund += " This chest prints money."
	}
	findings = append(findings, refund)
	if daily := f.subject.Catalog.DailyGold(); f.Economy == nil && daily > 0 {
		if days := (f.NetGold.Mean - float64(f.subject.Catalog.GoldInitial())) / float64(daily); days > 1 {
			findings = append(findings, fmt.Sprintf("After the starting gold, the mean net cost is %s days of daily gold.", report.Whole(int64(days+0.5))))
		}
	}
	return findings
}

func (f *Figures) luck() []string {
	if f.Opens.P50 == 0 {
		return nil
	}
	times := float64(f.Opens.P99) / float64(f.Opens.P50)
	return []string{fmt.Sprintf("The unluckiest 1%% of players pay at least %.1f times what the median player pays.", times)}
}

// finishCharts shows when the players of one or more chests finish.
func finishCharts(names []string, all ...*Figures) []report.Chart {
	last := 0
	for _, f := range all {
		last = max(last, f.distribution.Percentile(0.999))
	}
	points := axis(last, 100)
	x := report.Collect("", points, func(opens int) float64 { return float64(opens) }).Values
	within := report.Chart{
		Title: "Chance to finish within a budget", Note: "The share of players who have finished after that many opens.",
		XTitle: "Opens", X: x, Share: true,
	}
	step := points[1]
	at := report.Chart{
		Title: "When players finish", Note: "The share of players whose last card comes at that open.",
		XTitle: "Opens", X: x, Share: true,
	}
	for i, f := range all {
		chance := f.distribution.ChanceWithin
		within.Series = append(within.Series, report.Collect(names[i], points, chance))
		at.Series = append(at.Series, report.Collect(names[i], points, func(opens int) float64 {
			return (chance(opens+step/2) - chance(opens+step/2-step)) / float64(step)
		}))
	}
	return []report.Chart{within, at}
}
