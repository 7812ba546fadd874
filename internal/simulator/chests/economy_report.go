package chests

import (
	"fmt"
	"slices"

	"github.com/baule-game/baule/internal/simulator/report"
)

// addTo puts the economy first in a report, and its days in the CSV.
func (e *Economy) addTo(r *report.Report) {
	r.Method += fmt.Sprintf(" For %s they live on %s starting gold and %s a day, and open until the gold or the missing cards run out.",
		report.Count(e.Days, "day"), report.Whole(e.GoldInitial), report.Whole(e.DailyGold))
	last := e.ByDay[e.Days-1]
	r.Headlines = slices.Concat([]report.Headline{
		{Label: "Finish in " + report.Count(e.Days, "day"), Value: report.Percent(e.Finished.Share), Remark: e.Finished.CI95.text(report.Percent)},
		{Label: "Half finish by", Value: e.dayText(e.DaysToComplete.P50), Remark: "90%: " + e.dayText(e.DaysToComplete.P90)},
		{Label: "Run out of gold", Value: report.Percent(e.WentBroke.Share), Remark: "at least once"},
		{Label: "Gold made", Value: report.Number(e.GoldMade), Remark: "for each player"},
		{Label: "Gold spent", Value: report.Number(e.GoldSpent), Remark: report.Number(last.Balance) + " left in the wallet"},
	}, r.Headlines)

	findings := []string{fmt.Sprintf("After %s the average player owns %s of the cards.", report.Count(e.Days, "day"), report.Percent(last.Owned))}
	if e.WentBroke.Share > 0 {
		findings = append(findings, fmt.Sprintf("Players who run out of gold first do so after %s opens on average.", report.Number(e.OpensBeforeBroke)))
	}
	if e.DailyGold == 0 && e.Finished.Share < 1 {
		findings = append(findings, "There is no daily gold, so those who run out stay broke.")
	}
	r.Findings = append(findings, r.Findings...)

	r.Charts = append([]report.Chart{
		e.chart("Players, day by day", "Broke all day: cards are missing, and there is no gold for even one open.", true,
			e.series("Finished", func(d Day) float64 { return d.Finished }),
			e.series("Broke all day", func(d Day) float64 { return d.Broke }),
			e.series("Cards owned", func(d Day) float64 { return d.Owned })),
		e.chart("Gold, day by day", "For each player. Finished players stop opening, so their gold piles up.", false,
			e.series("Made", func(d Day) float64 { return d.GoldMade }),
			e.series("Spent", func(d Day) float64 { return d.GoldSpent }),
			e.series("In the wallet", func(d Day) float64 { return d.Balance })),
	}, r.Charts...)

	table := report.Table{
		Title: "Days", Note: "Opens and gold are means for one player on that day.",
		Header: []string{"Day", "Finished", "Broke all day", "Cards owned", "Opens", "Gold made", "Gold spent", "Wallet"},
	}
	r.Columns = []string{"day", "finished", "broke", "owned", "opens", "gold_granted", "gold_refunded", "gold_made", "gold_spent", "balance"}
	r.Rows = nil
	every := max(int(report.Step(float64(e.Days), 15)), 1)
	for _, d := range e.ByDay {
		r.Rows = append(r.Rows, []any{d.Day, d.Finished, d.Broke, d.Owned, d.Opens, d.GoldGranted, d.GoldRefunded, d.GoldMade, d.GoldSpent, d.Balance})
		if d.Day == 1 || d.Day%every == 0 || d.Day == e.Days {
			table.Add(report.Whole(d.Day), report.Percent(d.Finished), report.Percent(d.Broke), report.Percent(d.Owned),
				report.Number(d.Opens), report.Number(d.GoldMade), report.Number(d.GoldSpent), report.Number(d.Balance))
		}
	}
	r.Tables = append([]report.Table{table}, r.Tables...)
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
		total += d.GoldSpent
		return total
	})
}

func (e *Economy) chart(title, note string, share bool, series ...report.Series) report.Chart {
	days := e.series("", func(d Day) float64 { return float64(d.Day) })
	return report.Chart{Title: title, Note: note, XTitle: "Day", X: days.Values, Series: series, Share: share}
}
