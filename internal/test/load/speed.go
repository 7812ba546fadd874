package load

import (
	"context"
	"os"
)

// TextbookCommand is the argument with which this program serves the baseline.
const TextbookCommand = "serve-textbook"

// Speed compares Baule with the textbook transaction and with pgbench, on a new
// database and on a full one.
func (l *Lab) Speed(ctx context.Context) error {
	// The textbook serves only opens, so no player reads their wallet first.
	l.Cold = true
	self, err := os.Executable()
	if err != nil {
		return err
	}
	textbook := []string{self, TextbookCommand}
	full, err := l.populate(ctx, 10*l.Players, true)
	if err != nil {
		return err
	}
	pgbench, err := l.preparePgbench(ctx)
	if err != nil {
		return err
	}
	all, err := l.compete(l.rounds(),
		contestant{"(a) Baule, new", l.onOwnDatabase(ctx, l.baule, false)},
		contestant{"(b) textbook, new", l.onOwnDatabase(ctx, textbook, false)},
		contestant{"(c) pgbench", pgbench},
		contestant{"(a) Baule, full", func() (figures, error) { return l.measure(ctx, l.plainWorkload(l.baule, full)) }},
		contestant{"(b) textbook, full", func() (figures, error) { return l.measure(ctx, l.plainWorkload(textbook, full)) }},
	)
	if err != nil {
		return err
	}
	for database, pair := range [][2]figures{{all[0], all[1]}, {all[3], all[4]}} {
		a, b := pair[0], pair[1]
		l.printf("%-5s a/b %.2f (target 5)   a/c %.2f (target 1.2)   p99 a/b %.2f (target 0.25 or less)\n",
			[]string{"new:", "full:"}[database], a.perSecond/b.perSecond, a.perSecond/all[2].perSecond, a.p99/b.p99)
	}
	return nil
}

// Once measures Baule alone on a new database, for profiling.
func (l *Lab) Once(ctx context.Context) error {
	_, err := l.compete(l.rounds(), contestant{"(a) Baule, new", l.onOwnDatabase(ctx, l.baule, false)})
	return err
}

// onOwnDatabase returns a run that populates a database of its own each time.
func (l *Lab) onOwnDatabase(ctx context.Context, command []string, history bool) func() (figures, error) {
	return func() (figures, error) {
		players, err := l.populate(ctx, l.Players, history)
		if err != nil {
			return figures{}, err
		}
		return l.measure(ctx, l.plainWorkload(command, players))
	}
}
