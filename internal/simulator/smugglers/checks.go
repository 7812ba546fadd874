package smugglers

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/baule-game/baule/internal/simulator/report"
)

// What the checks ask of a balance.
const (
	tenMinutes = 10
	// After ten minutes, the median of each style has this many times its starting
	// money, and this share of its bots is ahead.
	leastEarlyGrowth = 1.5
	leastShareAhead  = 0.9
	// No style's median wealth is more than this many times another's, at the end
	// of any day.
	mostWealthRatio = 2.5
	mostPoorMinutes = 30
)

func (r *Result) judge(povertyLine int64) []Check {
	if r.Broke {
		return []Check{r.checkRecovery(povertyLine)}
	}
	return []Check{r.checkProgress(), r.checkStyles(), r.checkRecovery(povertyLine)}
}

func (r *Result) least(value func(StyleResult) float64) StyleResult {
	return slices.MinFunc(r.Styles, func(a, b StyleResult) int { return cmp.Compare(value(a), value(b)) })
}

func (r *Result) checkProgress() Check {
	slowest := r.least(func(s StyleResult) float64 { return s.ByMinute[tenMinutes].Wealth })
	wealth := slowest.ByMinute[tenMinutes].Wealth
	ahead := r.least(func(s StyleResult) float64 { return s.AheadAtTenMinutes }).AheadAtTenMinutes
	level := r.Styles[slices.Index(styles, Runner)].ByMinute[tenMinutes].Level
	return Check{
		Aim:    "A new player makes progress in ten minutes",
		Passed: wealth >= leastEarlyGrowth*float64(r.StartingMoney) && ahead >= leastShareAhead && level >= 2,
		Detail: fmt.Sprintf("The slowest style, %s, goes from %s to %s. In the worst style, %s of the bots are ahead. A mission runner is at level %.0f.",
			slowest.Style, report.Whole(r.StartingMoney), report.Number(wealth), report.Percent(ahead), level),
	}
}

func (r *Result) checkStyles() Check {
	check, widest := Check{Aim: "No style makes the others pointless"}, -1.0
	for d := 1; d <= r.Days; d++ {
		poor := r.least(func(s StyleResult) float64 { return s.ByDay[d].Wealth })
		rich := r.least(func(s StyleResult) float64 { return -s.ByDay[d].Wealth })
		if ratio := rich.ByDay[d].Wealth / max(poor.ByDay[d].Wealth, 1); ratio > widest {
			widest = ratio
			check.Detail = fmt.Sprintf("The gap is widest on day %d, when %s has %s times the wealth of %s.", d, rich.Style, report.Number(ratio), poor.Style)
		}
	}
	check.Passed = widest <= mostWealthRatio
	return check
}

func (r *Result) checkRecovery(povertyLine int64) Check {
	longest := r.least(func(s StyleResult) float64 { return -s.LongestPoorMinutes }).LongestPoorMinutes
	check := Check{
		Aim: "Nobody gets stuck",
		// A short run proves nothing about a bot who was poor for all of it.
		Passed: longest <= mostPoorMinutes && longest < float64(r.Minutes*r.Days),
		Detail: fmt.Sprintf("The longest that a bot played with less than %s, too little to trade, was %s minutes.", report.Whole(povertyLine), report.Number(longest)),
	}
	if longest == 0 {
		check.Detail = fmt.Sprintf("No bot ever had less than %s. To see how the ruined recover, add --broke.", report.Whole(povertyLine))
	}
	return check
}
