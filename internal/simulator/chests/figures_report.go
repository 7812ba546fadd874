package chests

import (
	"fmt"
	"slices"

	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/simulator/report"
)

// maxListedCards keeps an HTML report small enough to mail.
const maxListedCards = 2000

// Report lays the figures out for people.
func (f *Figures) Report() *report.Report {
	chest := f.subject.Chest
	r := &report.Report{
		Title: fmt.Sprintf("%s: what it takes to collect its %s", chest.Spec().Name, report.Count(f.Cards, "card")),
		Method: fmt.Sprintf("Chest %q of %s (version %s): %s for %s. %s",
			f.Chest, f.subject.Source, f.CatalogVersion, report.Count(chest.Slots(), "slot"), f.priceText(), f.method()),
		Headlines: f.headlines(),
		Findings:  f.findings(),
		Charts:    finishCharts([]string{""}, f),
		Tables:    []report.Table{f.rarityTable(), f.budgetTable(), f.cardTable()},
		Columns:   []string{"opens", "gold_spent", "chance_to_finish"},
	}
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

func (f *Figures) priceText() string {
	currency, amount := f.subject.price()
	return report.Whole(amount) + " " + currency
}

func (f *Figures) method() string {
	if f.Sample == nil {
		return "Computed exactly, for a new player with unlimited gold."
	}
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
	if ci := f.Opens.CI95; ci != nil {
		for i, interval := range []Interval{ci.Mean, ci.P50, ci.P90, ci.P99, f.NetGold.CI95.Mean} {
			lines[i].Remark = interval.text(report.Number)
		}
	}
	if !f.subject.pricedInGold() {
		return lines[:len(lines)-1] // The net cost counts gold only.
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
	isNew := f.Sample == nil || f.Sample.Owned == 0
	slowest, opens := f.slowest()
	stocked := slices.DeleteFunc(slices.Clone(f.Rarities), func(r RarityFigures) bool { return r.Cards == 0 || r.Rarity == slowest.Rarity })
	if len(stocked) > 0 && isNew {
		others := 0.0
		for _, r := range stocked {
			others = max(others, f.opensFor(r))
		}
		findings = append(findings, fmt.Sprintf("%s sets the pace: about %.0f opens for its %s, against %.0f for the next slowest rarity.",
			slowest.Rarity, opens, report.Count(slowest.Cards, "card"), others))
	}
	if slots := f.Opens.Mean * float64(f.subject.Chest.Slots()); isNew {
		instead := "gold instead of a card"
		if !f.subject.Catalog.IsPlain() {
			instead = "no new card"
		}
		findings = append(findings, fmt.Sprintf("On the way, %.0f%% of the slots give %s.", max(0, 100-100*float64(f.Cards)/slots), instead))
	}
	if f.Opens.P50 > 0 {
		findings = append(findings, fmt.Sprintf("The unluckiest 1%% of players pay at least %.1f times what the median player pays.",
			float64(f.Opens.P99)/float64(f.Opens.P50)))
	}
	if !f.subject.Catalog.IsPlain() {
		return append(findings,
			fmt.Sprintf("An open pays %s to a collector with no room left, for %s.", moneyText(f.subject.refunds()), f.priceText()),
			"These figures are of this chest alone, whatever its limit, with no crafting, selling or offers.")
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

// finishCharts shows when the players of one or more chests finish.
func finishCharts(names []string, all ...*Figures) []report.Chart {
	last := 0
	for _, f := range all {
		last = max(last, f.distribution.Percentile(0.999))
	}
	points := axis(last, 100)
	x := report.Collect("", points, func(opens int) float64 { return float64(opens) }).Values
	within := report.Chart{
		Title: "Chance to finish within a budget", Note: "The share of players who own every card after that many opens.",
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

func (f *Figures) rarityTable() report.Table {
	t := report.Table{
		Title:  "Rarities",
		Note:   "Base and effective are the chances of one slot, without and with the guarantees. Opens is about how many the rarity takes alone.",
		Header: []string{"Rarity", "Cards", "Base", "Effective", "Guarantee", "Refund", "Opens"},
	}
	if f.Sample != nil {
		t.Header = append(t.Header, "Observed", "Last card")
		t.Note += " Last card is the share of players who finish on it."
	}
	for _, r := range f.Rarities {
		row := []string{
			r.Rarity, report.Whole(r.Cards), report.Percent(r.Base), report.Percent(r.Effective),
			r.guarantee(), amountsText(r.refund), report.Number(f.opensFor(r)),
		}
		if f.Sample != nil {
			row = append(row, report.Percent(*r.Observed), report.Percent(*r.Last))
		}
		t.Add(row...)
	}
	return t
}

func (r RarityFigures) guarantee() string {
	if r.Within == 0 {
		return "-"
	}
	return "within " + report.Whole(r.Within)
}

func (f *Figures) budgetTable() report.Table {
	t := report.Table{
		Title: "Chance to finish within a budget", Note: "Gold paid is the price of those opens, before refunds.",
		Header: []string{"Opens", "Gold paid", "Chance"},
	}
	currency, price := f.subject.price()
	if !f.subject.pricedInGold() {
		t.Note = "Paid is the price of those opens, before refunds."
		t.Header[1] = "Paid, in " + currency
	}
	if f.Sample != nil {
		t.Header = append(t.Header, "Range")
	}
	budgets := f.Budgets
	if len(budgets) == 0 {
		for _, chance := range []float64{0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99} {
			budgets = append(budgets, f.budget(f.distribution.Percentile(chance)))
		}
		budgets = slices.CompactFunc(budgets, func(a, b Budget) bool { return a.Opens == b.Opens })
	}
	for _, b := range budgets {
		row := []string{report.Whole(b.Opens), report.Number(float64(b.Opens) * float64(price)), report.Percent(b.Chance)}
		if b.CI95 != nil {
			row = append(row, b.CI95.text(report.Percent))
		}
		t.Add(row...)
	}
	return t
}

func (f *Figures) cardTable() report.Table {
	t := report.Table{
		Title: "Cards", Header: []string{"Card", "Id", "Rarity", "Set", "Chance in the first open"}, TextColumns: 3, Long: true,
	}
	player, _ := f.subject.Catalog.NewPlayer()
	chances := map[string]string{}
	for _, r := range odds.Next(f.subject.Chest, &player).Rarities {
		chances[r.Rarity] = report.Percent(r.CardChance)
	}
	cards := f.subject.Chest.Missing(player.Collection)
	if len(cards) > maxListedCards {
		cards, t.Note = cards[len(cards)-maxListedCards:], "The rarest "+report.Count(maxListedCards, "card")+"."
	}
	for _, card := range slices.Backward(cards) {
		t.Add(card.Name, card.ID, card.Rarity, card.Set, chances[card.Rarity])
	}
	return t
}
