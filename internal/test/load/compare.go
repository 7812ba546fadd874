package load

import (
	"cmp"
	"fmt"
	"slices"
)

const pairedRounds = 9

// comparison is a contestant's runs beside a baseline's, round by round.
type comparison struct {
	baseline, other []figures
}

// compare has the two take turns at going first.
func (l *Lab) compare(usualRounds int, baseline, other contestant) (comparison, error) {
	contestants, order := [2]contestant{baseline, other}, []int{0, 1}
	var runs [2][]figures
	l.printHeadings()
	for round := range cmp.Or(l.Rounds, usualRounds) {
		l.printf("Round %d\n", round+1)
		for _, i := range order {
			run, err := contestants[i].run()
			if err != nil {
				return comparison{}, fmt.Errorf("%s: %w", contestants[i].name, err)
			}
			runs[i] = append(runs[i], run)
			l.printFigures(contestants[i].name, run)
		}
		slices.Reverse(order)
	}
	l.printf("Medians\n")
	for i, c := range contestants {
		l.printFigures(c.name, medians(runs[i]))
	}
	return comparison{baseline: runs[0], other: runs[1]}, nil
}

// ratio describes one figure of the contestant over that of the baseline in the same round.
func (c comparison) ratio(figure func(figures) float64) string {
	ratios := make([]float64, len(c.other))
	for round := range ratios {
		ratios[round] = figure(c.other[round]) / figure(c.baseline[round])
	}
	return fmt.Sprintf("median %.2f, from %.2f to %.2f", quantile(ratios, 0.5), slices.Min(ratios), slices.Max(ratios))
}

func (c comparison) throughput() string {
	return c.ratio(func(f figures) float64 { return f.perSecond })
}
func (c comparison) p50() string { return c.ratio(func(f figures) float64 { return f.p50 }) }
func (c comparison) p99() string { return c.ratio(func(f figures) float64 { return f.p99 }) }
func (c comparison) databaseCPU() string {
	return c.ratio(func(f figures) float64 { return f.databaseCPU })
}
