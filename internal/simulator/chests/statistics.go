package chests

import (
	"maps"
	"math"
	"slices"
	"sort"
)

// z95 is the number of standard errors on each side of a 95% interval.
const z95 = 1.959964

// moments keeps a mean and its error, by Welford's method.
type moments struct {
	count, mean, squares float64
}

func (m *moments) add(x float64) {
	m.count++
	distance := x - m.mean
	m.mean += distance / m.count
	m.squares += distance * (x - m.mean)
}

func (m *moments) standardError() float64 {
	return math.Sqrt(m.squares / max(m.count-1, 1) / m.count)
}

func (m *moments) interval() Interval {
	return Interval{m.mean - z95*m.standardError(), m.mean + z95*m.standardError()}
}

// shareInterval is Wilson's, which stays honest near 0 and 1.
func shareInterval(share float64, players int) Interval {
	n := float64(players)
	scale := 1 + z95*z95/n
	centre := (share + z95*z95/(2*n)) / scale
	half := z95 * math.Sqrt(share*(1-share)/n+z95*z95/(4*n*n)) / scale
	return Interval{max(min(centre-half, share), 0), min(max(centre+half, share), 1)}
}

// histogram is the distribution of a sample of whole numbers.
type histogram struct {
	values []int
	// upTo[i] counts the players at or below values[i].
	upTo    []int
	players int
}

func newHistogram(playersAt map[int]int) *histogram {
	h := &histogram{values: slices.Sorted(maps.Keys(playersAt))}
	for _, value := range h.values {
		h.players += playersAt[value]
		h.upTo = append(h.upTo, h.players)
	}
	return h
}

func (h *histogram) ChanceWithin(value int) float64 {
	i := sort.Search(len(h.values), func(i int) bool { return h.values[i] > value })
	if i == 0 {
		return 0
	}
	return float64(h.upTo[i-1]) / float64(h.players)
}

func (h *histogram) Percentile(chance float64) int {
	return h.values[sort.Search(len(h.values)-1, func(i int) bool { return float64(h.upTo[i])/float64(h.players) >= chance })]
}

// percentileInterval lies between the two players whose ranks bracket the percentile.
func (h *histogram) percentileInterval(chance float64) Interval {
	half := z95 * math.Sqrt(chance*(1-chance)/float64(h.players))
	return Interval{float64(h.Percentile(chance - half)), float64(h.Percentile(chance + half))}
}
