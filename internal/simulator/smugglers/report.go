package smugglers

import (
	"fmt"
	"strings"

	"github.com/baule-game/baule/internal/simulator/report"
)

// Report lays the result out for people.
func (r *Result) Report() *report.Report {
	out := &report.Report{
		Title: "Contrabbandieri: " + report.Count(r.Days, "day") + " of play",
		Method: fmt.Sprintf("On %s, with seed %d. %s of each style share one world. Each plays %d minutes a day, at one action every %.0f seconds. "+
			"Wealth is money plus cargo at its base price; figures are medians unless they say otherwise.",
			r.source, r.Seed, report.Count(r.Bots, "bot"), r.Minutes, ActionTime.Seconds()),
		Charts:  r.charts(),
		Tables:  []report.Table{r.wealthTable(), r.incomeTable(), r.goodsTable()},
		Columns: []string{"day", "style", "wealth", "poorest", "richest", "level", "reputation", "price_low", "price_mean", "price_high"},
	}
	if r.Broke {
		out.Method += " They start with no money, spread over the cities."
	}
	for _, s := range r.Styles {
		end := s.ByDay[r.Days]
		out.Headlines = append(out.Headlines, report.Headline{
			Label: s.Style.title(), Value: report.Number(end.Wealth),
			Remark: fmt.Sprintf("level %.0f, reputation %s", end.Level, report.Number(end.Reputation)),
		})
	}
	for _, p := range r.Prices {
		for _, s := range r.Styles {
			at := s.ByDay[p.Day]
			out.Rows = append(out.Rows, []any{p.Day, string(s.Style), at.Wealth, at.Poorest, at.Richest, at.Level, at.Reputation, p.Low, p.Mean, p.High})
		}
	}
	for _, check := range r.Checks {
		verdict := "NO"
		if check.Passed {
			verdict = "yes"
		}
		out.Findings = append(out.Findings, fmt.Sprintf("%s: %s. %s", check.Aim, verdict, check.Detail))
	}
	return out
}

func (s Style) title() string { return strings.ToUpper(string(s[:1])) + string(s[1:]) }

func counting(from, step float64, count int) []float64 {
	values := make([]float64, count)
	for i := range values {
		values[i] = from + step*float64(i)
	}
	return values
}

func (r *Result) charts() []report.Chart {
	byStyle := func(title, note, unit string, value func(Standing) float64) report.Chart {
		chart := report.Chart{Title: title, Note: note, XTitle: unit}
		for _, s := range r.Styles {
			series := s.ByDay
			if unit != "Day" {
				series = s.ByMinute
			}
			chart.X, chart.Series = counting(0, 1, len(series)), append(chart.Series, report.Collect(s.Style.title(), series, value))
		}
		return chart
	}
	wealth, level := func(s Standing) float64 { return s.Wealth }, func(s Standing) float64 { return s.Level }
	charts := []report.Chart{
		byStyle("Wealth", "A line far above the others is a style that makes them pointless.", "Day", wealth),
		byStyle("Levels", "Only missions give XP.", "Day", level),
		byStyle("Wealth of a new player", "Goods handed over for a mission count as spent until it pays.", "Minutes of play", wealth),
		byStyle("Levels of a new player", "Each level adds cargo room, and some open harder missions.", "Minutes of play", level),
		{
			Title: "Prices", Note: "Over all markets, against the usual price. Trades and events move them.",
			XTitle: "Day", X: counting(1, 1, r.Days), Share: true,
			Series: []report.Series{
				report.Collect("Mean", r.Prices, func(p PriceRange) float64 { return p.Mean }),
				report.Collect("Highest", r.Prices, func(p PriceRange) float64 { return p.High }),
				report.Collect("Lowest", r.Prices, func(p PriceRange) float64 { return p.Low }),
			},
		},
	}
	if last := r.lastDay; last.good.Sold > 0 {
		hours := int(awake/priceInterval) + 1
		charts = append(charts, report.Chart{
			Title: last.good.Name + " on the last day", Note: "The buying price of the most traded good, in the hours when sessions start.",
			XTitle: "Hour", X: counting(0, priceInterval.Hours(), hours),
			Series: []report.Series{
				{Name: last.good.MostBought + ", where most is bought", Values: last.bought[:hours]},
				{Name: last.good.MostSold + ", where most is sold", Values: last.sold[:hours]},
			},
		})
	}
	return charts
}

func (r *Result) wealthTable() report.Table {
	t := report.Table{Title: "Wealth and level", Header: []string{"After"}}
	for _, s := range r.Styles {
		t.Header = append(t.Header, s.Style.title(), "Level")
	}
	add := func(label string, at func(StyleResult) Standing) {
		row := []string{label}
		for _, s := range r.Styles {
			row = append(row, report.Number(at(s).Wealth), report.Number(at(s).Level))
		}
		t.Add(row...)
	}
	add("10 minutes", func(s StyleResult) Standing { return s.ByMinute[tenMinutes] })
	for d := 1; d <= r.Days; d++ {
		if d == 1 || d == 3 || d == r.Days || d%7 == 0 && d <= 28 || d%28 == 0 {
			add(report.Count(d, "day"), func(s StyleResult) Standing { return s.ByDay[d] })
		}
	}
	return t
}

func (r *Result) incomeTable() report.Table {
	t := report.Table{
		Title: "Where the money comes from", Note: "Means for one bot. The market includes goods bought for missions, and loot sold.",
		Header: []string{"Style", "Market", "Rewards less fines", "Fares", "Missions", "Failed", "Actions"},
	}
	for _, s := range r.Styles {
		t.Add(s.Style.title(), report.Number(s.Market), report.Number(s.MissionMoney), report.Number(-s.Fares), report.Number(s.Missions), report.Number(s.Failures), report.Number(s.Actions))
	}
	return t
}

func (r *Result) goodsTable() report.Table {
	t := report.Table{
		Title: "Goods", Note: "Units over the whole run, and the extremes of the price against the usual one.",
		Header: []string{"Good", "Most bought in", "Most sold in", "Bought", "Sold", "Lowest", "Highest"}, TextColumns: 2,
	}
	for _, g := range r.Goods {
		t.Add(g.Name, g.MostBought, g.MostSold, report.Whole(g.Bought), report.Whole(g.Sold), fmt.Sprintf("%.0f%%", 100*g.Low), fmt.Sprintf("%.0f%%", 100*g.High))
	}
	return t
}
