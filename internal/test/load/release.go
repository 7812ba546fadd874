package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

const releaseRounds = 9

// Release compares a plain open with that of the released server in binary. Each run has a new
// database that its own server has migrated, and the two take turns at going first.
func (l *Lab) Release(ctx context.Context, binary string) error {
	type side struct {
		name    string
		command []string
		runs    []figures
	}
	released, tree := &side{name: "released", command: []string{binary}}, &side{name: "this tree", command: l.baule}
	order := []*side{released, tree}
	var ratios []float64
	l.printHeadings()
	for round := range cmp.Or(l.Rounds, releaseRounds) {
		l.printf("Round %d\n", round+1)
		for _, next := range order {
			run, err := l.measureOnNewDatabase(ctx, next.command)
			if err != nil {
				return fmt.Errorf("%s: %w", next.name, err)
			}
			next.runs = append(next.runs, run)
			l.printFigures(next.name, run)
		}
		ratios = append(ratios, tree.runs[round].perSecond/released.runs[round].perSecond)
		slices.Reverse(order)
	}
	l.printf("Medians\n")
	l.printFigures(released.name, medians(released.runs))
	l.printFigures(tree.name, medians(tree.runs))
	l.printf("this tree's throughput over the released one's: median %.2f (target 0.90 or more), from %.2f to %.2f\n",
		quantile(ratios, 0.5), slices.Min(ratios), slices.Max(ratios))
	return nil
}

// measureOnNewDatabase drops the database afterwards, so that no vacuum of it falls into a later run.
func (l *Lab) measureOnNewDatabase(ctx context.Context, command []string) (figures, error) {
	players, err := l.populateFor(ctx, command, l.Players, playersScript)
	if err != nil {
		return figures{}, err
	}
	run, err := l.measure(ctx, command, players)
	if err != nil {
		return figures{}, err
	}
	return run, l.dropLastDatabase(ctx)
}
