package odds

import (
	"cmp"
	"maps"
	"slices"
)

// counts holds a number of slots for each dimension of a [solver].
type counts [maxDimensions]int32

// outcome is one way that an open can go, as far as the solver tells them apart.
type outcome struct {
	added counts
	// best is the rarest band among the slots.
	best int
	// chance[b] holds when the guarantee of band b is the rarest one due.
	chance []float64
}

type partialOpen struct {
	added counts
	best  int
}

// outcomes lists what one open can add. dimensionOf maps a band to the count
// that its slots raise, or to -1.
func (m *model) outcomes(dimensionOf []int, work *meter) ([]outcome, error) {
	opens := map[partialOpen]float64{{}: 1}
	for range m.slots - 1 {
		if err := work.spend(4*lookupCost*len(opens)*len(m.bands), lookupCost*len(opens)); err != nil {
			return nil, err
		}
		opens = m.addSlot(opens, dimensionOf, 0)
	}
	chances := map[partialOpen][]float64{}
	for due := range m.bands {
		for open, chance := range m.addSlot(opens, dimensionOf, due) {
			if chances[open] == nil {
				chances[open] = make([]float64, open.best+1)
			}
			chances[open][due] = chance
		}
	}
	var all []outcome
	for _, open := range sortedOpens(chances) {
		all = append(all, outcome{open.added, open.best, chances[open]})
	}
	return all, nil
}

// addSlot rolls one more slot, forced in the opens that have not reached band due.
func (m *model) addSlot(opens map[partialOpen]float64, dimensionOf []int, due int) map[partialOpen]float64 {
	longer := make(map[partialOpen]float64, len(opens))
	for _, open := range sortedOpens(opens) {
		if opens[open] < negligibleTerm {
			continue
		}
		floor, eligible := 0, 0.0
		if open.best < due {
			floor = due
		}
		for _, band := range m.bands[floor:] {
			eligible += band.chance
		}
		for b := floor; b < len(m.bands); b++ {
			next := partialOpen{open.added, max(open.best, b)}
			if d := dimensionOf[b]; d >= 0 {
				next.added[d]++
			}
			longer[next] += opens[open] * m.bands[b].chance / eligible
		}
	}
	return longer
}

// sortedOpens fixes the order of the sums, and so the last digits of the result.
func sortedOpens[V any](opens map[partialOpen]V) []partialOpen {
	return slices.SortedFunc(maps.Keys(opens), func(a, b partialOpen) int {
		return cmp.Or(cmp.Compare(a.best, b.best), slices.Compare(a.added[:], b.added[:]))
	})
}
