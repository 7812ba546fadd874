package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

const pairedRounds = 9

// side is one of two servers that are compared.
type side struct {
	name string
	run  func() (figures, error)
	runs []figures
}

// Release compares a plain open with that of the released server in binary.
func (l *Lab) Release(ctx context.Context, binary string) error {
	released := &side{name: "released", run: func() (figures, error) { return l.measureOnNewDatabase(ctx, []string{binary}) }}
	tree := &side{name: "this tree", run: func() (figures, error) { return l.measureOnNewDatabase(ctx, l.baule) }}
	return l.compare(released, tree, 0.9)
}

// compare has the two sides take turns at going first, and holds the second's throughput to a share of the first's.
func (l *Lab) compare(baseline, other *side, target float64) error {
	order := []*side{baseline, other}
	var ratios []float64
	l.printHeadings()
	for round := range cmp.Or(l.Rounds, pairedRounds) {
		l.printf("Round %d\n", round+1)
		for _, next := range order {
			run, err := next.run()
			if err != nil {
				return fmt.Errorf("%s: %w", next.name, err)
			}
			next.runs = append(next.runs, run)
			l.printFigures(next.name, run)
		}
		ratios = append(ratios, other.runs[round].perSecond/baseline.runs[round].perSecond)
		slices.Reverse(order)
	}
	l.printf("Medians\n")
	l.printFigures(baseline.name, medians(baseline.runs))
	l.printFigures(other.name, medians(other.runs))
	l.printf("throughput, %s over %s: median %.2f (target %.2f or more), from %.2f to %.2f\n",
		other.name, baseline.name, quantile(ratios, 0.5), target, slices.Min(ratios), slices.Max(ratios))
	return nil
}

// measureOnNewDatabase has the server migrate a database of its own. It drops that afterwards, so
// that no vacuum of it falls into a later run.
func (l *Lab) measureOnNewDatabase(ctx context.Context, command []string, settings ...string) (figures, error) {
	players, err := l.populateFor(ctx, command, l.Players, playersScript)
	if err != nil {
		return figures{}, err
	}
	run, err := l.measure(ctx, command, players, settings...)
	if err != nil {
		return figures{}, err
	}
	return run, l.dropLastDatabase(ctx)
}
