package odds

import "slices"

// solver carries the joint distribution of slot counts and guarantee counters
// forward, one open at a time.
//
// Each followed band above 0 has a dimension. Band 0 needs none: it gets the
// slots that the others leave, and to know those, the bands that are not
// followed share one more dimension.
type solver struct {
	*model
	// common is the table of band 0, or nil when that band is not followed.
	common     []float64
	dimensions []dimension
	outcomes   []outcome
	grid       *counterGrid

	expectedSteps float64

	next  []cell
	index map[counts]int
	spare [][]float64
}

type dimension struct {
	share      float64
	unfinished []float64
}

// cell has the chance of one combination of counts, for each state of the counters.
type cell struct {
	counts counts
	table  []float64
}

type solution struct {
	// unfinished[n] is the chance that n opens leave a followed band unfinished.
	unfinished []float64
	// slotGold is the mean conversion value of all the slots until the end.
	slotGold float64
}

// newSolver prepares to find how long it takes to complete the given bands. It
// refuses what its estimate puts out of bounds.
func newSolver(m *model, followed []int, work *meter) (*solver, error) {
	s := &solver{model: m, grid: newCounterGrid(m.bands), index: map[counts]int{}}
	dimensionOf := s.assignDimensions(followed)
	cellOpens, mostCells, opens := s.estimate()
	numbers := max(opens, mostCells*float64(m.counterStates+lookupCost))
	if err := work.expect(cellOpens*float64(m.counterStates), numbers/2); err != nil {
		return nil, err
	}
	var err error
	if s.outcomes, err = m.outcomes(dimensionOf, work); err != nil {
		return nil, err
	}
	s.expectedSteps = cellOpens * float64(s.grid.steps(s.outcomes))
	return s, work.expect(s.expectedSteps, 0)
}

func (s *solver) assignDimensions(followed []int) (dimensionOf []int) {
	dimensionOf = slices.Repeat([]int{-1}, len(s.bands))
	if slices.Contains(followed, 0) {
		s.common = s.bands[0].unfinished
	}
	shared := -1
	for b := 1; b < len(s.bands); b++ {
		switch {
		case slices.Contains(followed, b):
			dimensionOf[b] = len(s.dimensions)
			s.dimensions = append(s.dimensions, dimension{s.bands[b].share, s.bands[b].unfinished})
		case s.common != nil:
			if shared < 0 {
				shared, s.dimensions = len(s.dimensions), append(s.dimensions, dimension{})
			}
			dimensionOf[b] = shared
			s.dimensions[shared].share += s.bands[b].share
		}
	}
	return dimensionOf
}

// estimate guesses the size of the run from the mean and variance of each count:
// the cells summed over all opens, the most cells at once, and the opens.
func (s *solver) estimate() (cellOpens, mostCells, opens float64) {
	slotsFor := func(unfinished []float64, share float64) float64 {
		if len(unfinished) == 0 || share == 0 {
			return 0
		}
		return trialsFor(float64(len(unfinished)), share)
	}
	commonSlots := slotsFor(s.common, s.bands[0].share)
	allSlots := commonSlots
	for _, d := range s.dimensions {
		allSlots = max(allSlots, slotsFor(d.unfinished, d.share))
	}
	const samples = 64
	opens = allSlots / float64(s.slots)
	for i := range samples {
		slots, cells := allSlots*(float64(i)+0.5)/samples, 1.0
		for n, d := range s.dimensions {
			mean := slots * d.share
			half := spread(mean*(1-d.share)) / 2
			low, high := max(mean-half, 0), mean+half
			if slots > commonSlots {
				high = min(high, float64(len(d.unfinished)))
			}
			// The likely cells fill an ellipsoid, not its whole box.
			cells *= max((high-low)/(1+float64(n)/2), 1)
		}
		cellOpens, mostCells = cellOpens+cells*opens/samples, max(mostCells, cells)
	}
	return cellOpens, mostCells, opens
}

func (s *solver) run(work *meter) (solution, error) {
	var result solution
	var cells []cell
	s.tableAt(counts{})[0] = 1
	steps := s.grid.steps(s.outcomes)
	for slots := 0; ; slots += s.slots {
		cells, s.next = s.next, cells[:0]
		clear(s.index)
		var unfinished float64
		for _, c := range cells {
			chance, gold := s.open(c, slots)
			unfinished, result.slotGold = unfinished+chance, result.slotGold+gold
			s.spare = append(s.spare, c.table)
			numbers := max(len(result.unfinished), len(s.next)*(s.counterStates+lookupCost))
			if err := work.spend(steps, numbers); err != nil {
				return solution{}, err
			}
		}
		if unfinished < negligibleTail {
			return result, nil
		}
		if n := len(result.unfinished); n > 0 {
			unfinished = min(unfinished, result.unfinished[n-1]) // rounding must not raise it
		}
		result.unfinished = append(result.unfinished, unfinished)
	}
}

// open moves a cell on by one open. It returns the chance of being in the cell
// with a card missing, and that case's part of the open's conversion value.
func (s *solver) open(c cell, slots int) (unfinished, gold float64) {
	for _, count := range c.counts {
		slots -= int(count)
	}
	commonShort := tail(s.common, slots)
	short := commonShort
	for i, d := range s.dimensions {
		short += (1 - short) * tail(d.unfinished, int(c.counts[i]))
	}
	for due, chance := range s.grid.load(c.table) {
		unfinished += short * chance[0]
		gold += short * chance[0] * s.bands[due].openGold
	}
	if unfinished < negligibleCell {
		return unfinished, gold
	}
	for i := range s.outcomes {
		o, target := &s.outcomes[i], c.counts
		for n := range s.dimensions {
			target[n] += o.added[n]
			if commonShort == 0 {
				// Slots past a band's completion matter only while band 0 needs the sum.
				target[n] = min(target[n], int32(len(s.dimensions[n].unfinished)))
			}
		}
		s.grid.advance(s.tableAt(target), o)
	}
	return unfinished, gold
}

// tableAt finds or makes a cell of the next open.
func (s *solver) tableAt(at counts) []float64 {
	if i, ok := s.index[at]; ok {
		return s.next[i].table
	}
	var table []float64
	if last := len(s.spare) - 1; last >= 0 {
		table, s.spare = s.spare[last], s.spare[:last]
		clear(table)
	} else {
		table = make([]float64, s.counterStates)
	}
	s.index[at] = len(s.next)
	s.next = append(s.next, cell{at, table})
	return table
}
