package load

import "fmt"

const figuresRow = "%-24s %9s %8s %8s %11s %11s %11s %10s%s\n"

type contestant struct {
	name string
	run  func() (figures, error)
}

// compete runs the contestants in turn, round after round, so that a slow spell
// of the machine hits them alike. It returns their medians.
func (l *Lab) compete(rounds int, contestants ...contestant) ([]figures, error) {
	runs, all := make([][]figures, len(contestants)), make([]figures, len(contestants))
	l.printHeadings()
	for round := range rounds {
		if rounds > 1 {
			l.printf("Round %d\n", round+1)
		}
		for i, c := range contestants {
			f, err := c.run()
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
			runs[i] = append(runs[i], f)
			all[i] = medians(runs[i])
			l.printFigures(c.name, f)
		}
	}
	if rounds > 1 {
		l.printf("Medians\n")
		for i, c := range contestants {
			l.printFigures(c.name, all[i])
		}
	}
	return all, nil
}

func (l *Lab) printHeadings() {
	l.printf(figuresRow, "", "a second", "p50 ms", "p99 ms", "CPU µs, all", "server's", "database's", "new cards", "")
}

func (l *Lab) printFigures(name string, f figures) {
	cell := func(format string, value float64) string {
		if value == 0 {
			return "-" // not measured for this contestant
		}
		return fmt.Sprintf(format, value)
	}
	l.printf(figuresRow, "  "+name, cell("%.0f", f.perSecond), cell("%.1f", f.p50), cell("%.1f", f.p99),
		cell("%.0f", f.machineCPU), cell("%.0f", f.serverCPU), cell("%.0f", f.databaseCPU),
		cell("%.0f%%", 100*f.lateNewCards), f.remark)
}
