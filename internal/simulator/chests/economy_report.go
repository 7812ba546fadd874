package chests

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/simulator/report"
)

// addTo puts the economy first in a report, and its days in the CSV. It counts in the chest's currency.
func (e *Economy) addTo(r *report.Report) {
	r.Method += " " + e.method()
	r.Headlines = append(e.headlines(), r.Headlines...)
	r.Findings = append(e.findings(), r.Findings...)
	r.Charts = append(e.charts(), r.Charts...)
	r.Tables = slices.Concat([]report.Table{e.dayTable()}, e.currencyTables(), r.Tables)
	r.Columns = []string{"day", "finished", "broke", "owned", "opens", "gold_granted", "gold_refunded", "gold_made", "gold_spent", "balance"}
	others := e.living.currencies[1:]
	for _, currency := range others {
		r.Columns = append(r.Columns, currency+"_granted", currency+"_refunded", currency+"_spent", currency+"_balance")
	}
	r.Rows = nil
	for _, d := range e.ByDay {
		row := []any{d.Day, d.Finished, d.Broke, d.Owned, d.Opens, d.GoldGranted, d.GoldRefunded, d.GoldMade, d.GoldSpent, d.Balance}
		for _, currency := range others {
			flow := d.flow(currency)
			row = append(row, flow.Granted, flow.Refunded, flow.Spent, flow.Balance)
		}
		r.Rows = append(r.Rows, row)
	}
}

func (e *Economy) method() string {
	method := fmt.Sprintf("For %s they live on %s at the start and %s gold a day, and open until they finish or cannot.",
		report.Count(e.Days, "day"), e.living.purse.Balances(), report.Whole(e.DailyGold))
	if len(e.living.gifts) > 0 {
		method += fmt.Sprintf(" They take the free offers: %.300s.", offerIDs(e.living.gifts))
	}
	if len(e.living.exchanges) > 0 {
		method += fmt.Sprintf(" When short of %s, they buy: %.300s.", e.living.currency, offerIDs(e.living.exchanges))
	}
	return method
}

func offerIDs(offers []domain.Offer) string {
	var ids []string
	for _, offer := range offers {
		ids = append(ids, offer.ID)
	}
	return strings.Join(ids, ", ")
}

// label heads a figure with the chest's currency, as in "Gold made".
func (e *Economy) label(rest string) string {
	if e.living.currency == domain.Gold {
		return "Gold" + rest
	}
	return e.living.currency + rest
}

func (e *Economy) headlines() []report.Headline {
	money := e.flow(e.living.currency)
	return []report.Headline{
		{Label: "Finish in " + report.Count(e.Days, "day"), Value: report.Percent(e.Finished.Share), Remark: e.Finished.CI95.text(report.Percent)},
		{Label: "Half finish by", Value: e.dayText(e.DaysToComplete.P50), Remark: "90%: " + e.dayText(e.DaysToComplete.P90)},
		{Label: "Run out of " + e.living.currency, Value: report.Percent(e.WentBroke.Share), Remark: "at least once"},
		{Label: e.label(" made"), Value: report.Number(money.made()), Remark: "for each player"},
		{Label: e.label(" spent"), Value: report.Number(money.Spent), Remark: report.Number(money.Balance) + " left in the wallet"},
	}
}

func (e *Economy) findings() []string {
	last := e.ByDay[e.Days-1]
	findings := []string{fmt.Sprintf("After %s the average player owns %s of the cards.", report.Count(e.Days, "day"), report.Percent(last.Owned))}
	if e.WentBroke.Share > 0 {
		findings = append(findings, fmt.Sprintf("Players who run out of %s first do so after %s opens on average.",
			e.living.currency, report.Number(e.OpensBeforeBroke)))
	}
	if e.DailyGold == 0 && len(e.living.gifts) == 0 && e.WentBroke.Share > 0 {
		findings = append(findings, "There is no daily gold, so those who run out stay broke.")
	}
	return findings
}

func (e *Economy) charts() []report.Chart {
	currency := e.living.currency
	return []report.Chart{
		e.chart("Players, day by day", "Broke all day: not finished, and without the price of even one open.", true,
			e.series("Finished", func(d Day) float64 { return d.Finished }),
			e.series("Broke all day", func(d Day) float64 { return d.Broke }),
			e.series("Cards owned", func(d Day) float64 { return d.Owned })),
		e.chart(e.label(", day by day"), "For each player. Finished players stop opening, so their income piles up.", false,
			e.series("Made", func(d Day) float64 { return d.flow(currency).made() }),
			e.series("Spent", func(d Day) float64 { return d.flow(currency).Spent }),
			e.series("In the wallet", func(d Day) float64 { return d.flow(currency).Balance })),
	}
}

func (e *Economy) dayTable() report.Table {
	table := report.Table{
		Title: "Days", Note: "Opens and " + e.living.currency + " are means for one player on that day.",
		Header: []string{"Day", "Finished", "Broke all day", "Cards owned", "Opens", e.label(" made"), e.label(" spent"), "Wallet"},
	}
	every := max(int(report.Step(float64(e.Days), 15)), 1)
	for _, d := range e.ByDay {
		if money := d.flow(e.living.currency); d.Day == 1 || d.Day%every == 0 || d.Day == e.Days {
			table.Add(report.Whole(d.Day), report.Percent(d.Finished), report.Percent(d.Broke), report.Percent(d.Owned),
				report.Number(d.Opens), report.Number(money.made()), report.Number(money.Spent), report.Number(money.Balance))
		}
	}
	return table
}

// currencyTables is empty where there is only gold.
func (e *Economy) currencyTables() []report.Table {
	if len(e.Currencies) == 0 {
		return nil
	}
	table := report.Table{
		Title: "Currencies", Note: "Means for one player, over all the days.",
		Header: []string{"Currency", "Start, daily and offers", "From opens", "Spent", "Left"},
	}
	for _, currency := range e.living.currencies {
		flow := e.flow(currency)
		table.Add(currency, report.Number(flow.Granted), report.Number(flow.Refunded), report.Number(flow.Spent), report.Number(flow.Balance))
	}
	return []report.Table{table}
}

func (e *Economy) dayText(day *int) string {
	if day == nil {
		return "after day " + report.Whole(e.Days)
	}
	return "day " + report.Whole(*day)
}

func (e *Economy) series(name string, value func(Day) float64) report.Series {
	return report.Collect(name, e.ByDay, value)
}

func (e *Economy) spentSoFar(name string) report.Series {
	total := 0.0
	return e.series(name, func(d Day) float64 {
		total += d.flow(e.living.currency).Spent
		return total
	})
}

func (e *Economy) chart(title, note string, share bool, series ...report.Series) report.Chart {
	days := e.series("", func(d Day) float64 { return float64(d.Day) })
	return report.Chart{Title: title, Note: note, XTitle: "Day", X: days.Values, Series: series, Share: share}
}
