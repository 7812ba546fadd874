package odds

import "github.com/baule-game/baule/domain/internal/vector"

// counterGrid does the arithmetic on a table of chances with one element for
// each combination of guarantee counters. The commonest guarantee's counter is
// the slowest index, so the part with the first b counters at 0 is a prefix.
type counterGrid struct {
	levels []gridLevel
}

// gridLevel is a table summed over the counters that a slot of one band resets.
type gridLevel struct {
	within int
	// byDue[b] is the part in which, of the summed counters, that of band b is
	// the rarest one due; byDue[0] has none due.
	byDue [][]float64
	// runs are the stretches in which no remaining counter is due. The others
	// force a rarer slot, so they cannot end an open at this level.
	runs []run
	// shift is the change of index when every remaining counter goes up by one.
	shift int
}

type run struct{ start, end int }

func newCounterGrid(bands []band) *counterGrid {
	g := &counterGrid{make([]gridLevel, len(bands))}
	size, shift, runs := 1, 0, []run{{0, 1}}
	for b := len(bands) - 1; b >= 0; b-- {
		level := gridLevel{bands[b].within, make([][]float64, b+1), runs, shift}
		for due := range level.byDue {
			level.byDue[due] = make([]float64, size)
		}
		g.levels[b] = level

		runs = nil
		for misses := range level.within - 1 {
			for _, r := range level.runs {
				r = run{misses*size + r.start, misses*size + r.end}
				if last := len(runs) - 1; last >= 0 && runs[last].end == r.start {
					runs[last].end = r.end
				} else {
					runs = append(runs, r)
				}
			}
		}
		size, shift = size*level.within, shift+size
	}
	return g
}

// load sums a table at every level. In the result, element b has one number:
// the chance that the guarantee of band b is the rarest one due.
func (g *counterGrid) load(table []float64) [][]float64 {
	g.levels[0].byDue[0] = table
	for b := 1; b < len(g.levels); b++ {
		level := &g.levels[b]
		size := len(level.byDue[0])
		clear(level.byDue[b])
		for due, finer := range g.levels[b-1].byDue {
			notDue := len(finer) - size
			sumRows(level.byDue[due], finer[:notDue])
			vector.AddScaled(level.byDue[b], 1, finer[notDue:])
		}
	}
	return g.levels[len(g.levels)-1].byDue
}

// advance adds to target the part of the loaded table that has the outcome.
func (g *counterGrid) advance(target []float64, o *outcome) {
	level := &g.levels[o.best]
	for due, chance := range o.chance {
		for _, r := range level.runs {
			vector.AddScaled(target[r.start+level.shift:], chance, level.byDue[due][r.start:r.end])
		}
	}
}

// steps is the work of one load, and of one advance for each outcome.
func (g *counterGrid) steps(outcomes []outcome) (steps int) {
	for _, level := range g.levels {
		steps += len(level.byDue) * len(level.byDue[0])
	}
	for _, o := range outcomes {
		steps += lookupCost + len(o.chance)*len(g.levels[o.best].byDue[0])
	}
	return steps
}

func sumRows(sum, rows []float64) {
	if len(sum) == 1 {
		sum[0] = vector.Sum(rows)
		return
	}
	clear(sum)
	for ; len(rows) > 0; rows = rows[len(sum):] {
		vector.AddScaled(sum, 1, rows[:len(sum)])
	}
}
