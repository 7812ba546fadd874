// Package drop decides the rarities of an open. [Table.LastWeights] is the one function
// that turns counters into weights: the rolls and every exact figure go through it.
//
// A rarity is an index into the catalog's list, which goes from the commonest to the rarest.
package drop

import (
	"slices"
	"sync"

	"github.com/baule-game/baule/domain/internal/vector"
)

// Certain is a chance of 100%, in millionths of one per cent.
const Certain = 100_000_000

// Weights are the relative chances of one slot's rarities.
type Weights struct {
	Of    []uint64
	Total uint64
}

// Pick finds the rarity that a point below the total falls on.
func (w Weights) Pick(point uint64) int {
	r := 0
	for point >= w.Of[r] {
		point -= w.Of[r]
		r++
	}
	return r
}

// Chance is that of rarity r.
func (w Weights) Chance(r int) float64 { return float64(w.Of[r]) / float64(w.Total) }

// ChanceFrom is that of rarity r or a rarer one.
func (w Weights) ChanceFrom(r int) float64 {
	var part uint64
	for _, weight := range w.Of[r:] {
		part += weight
	}
	return float64(part) / float64(w.Total)
}

// Chances has that of each rarity.
func (w Weights) Chances() []float64 {
	chances := make([]float64, len(w.Of))
	for r := range chances {
		chances[r] = w.Chance(r)
	}
	return chances
}

// Run is slots in a row with the same weights.
type Run struct {
	Count   int
	Weights Weights
}

// Layout is the slots of a chest, or of one of its variants.
type Layout struct {
	// Variant is empty for the chest's own slots.
	Variant string
	// Chance is out of [Certain].
	Chance uint64
	Runs   []Run
}

// Share is the part of all opens that have this layout.
func (l *Layout) Share() float64 { return float64(l.Chance) / Certain }

// Slots counts the layout's slots.
func (l *Layout) Slots() (count int) {
	for _, run := range l.Runs {
		count += run.Count
	}
	return count
}

// Last gives the last slot's own weights, before any guarantee.
func (l *Layout) Last() Weights { return l.Runs[len(l.Runs)-1].Weights }

// Earlier gives the slots before the last one.
func (l *Layout) Earlier() []Run {
	runs := slices.Clone(l.Runs)
	runs[len(runs)-1].Count--
	return runs
}

// Table is all that decides a chest's rarities. Goroutines can share it.
type Table struct {
	// Layouts has the variants in their order, and then the chest's own slots.
	Layouts []Layout
	// Guarantees go from the commonest rarity to the rarest.
	Guarantees []Guarantee

	// marks[r] is what a slot of rarity r adds to a [Seen].
	marks   []Seen
	solving sync.Once
	longRun LongRun
}

// NewTable needs at least one layout, and at most 32 guarantees.
func NewTable(layouts []Layout, guarantees []Guarantee) *Table {
	t := &Table{Layouts: layouts, Guarantees: guarantees, marks: make([]Seen, len(layouts[0].Last().Of))}
	for r := range t.marks {
		t.marks[r] = markOf(r, guarantees)
	}
	return t
}

// Rarities counts the catalog's rarities.
func (t *Table) Rarities() int { return len(t.marks) }

// LayoutAt finds the layout that a point below [Certain] falls on.
func (t *Table) LayoutAt(point uint64) *Layout {
	i := 0
	for point >= t.Layouts[i].Chance {
		point -= t.Layouts[i].Chance
		i++
	}
	return &t.Layouts[i]
}

// MostSlots is the size of the largest layout.
func (t *Table) MostSlots() (most int) {
	for i := range t.Layouts {
		most = max(most, t.Layouts[i].Slots())
	}
	return most
}

// MeanSlots is the size of an open, on average.
func (t *Table) MeanSlots() (mean float64) {
	for i := range t.Layouts {
		mean += t.Layouts[i].Share() * float64(t.Layouts[i].Slots())
	}
	return mean
}

// Base gives each rarity's share of all slots, as it would be without the guarantees.
func (t *Table) Base() []float64 {
	base := make([]float64, t.Rarities())
	meanSlots := t.MeanSlots()
	for _, layout := range t.Layouts {
		for _, run := range layout.Runs {
			vector.AddScaled(base, layout.Share()*float64(run.Count)/meanSlots, run.Weights.Chances())
		}
	}
	return base
}

// CanDrop reports whether rarity r has a weight in some slot, or a guarantee can give it one.
func (t *Table) CanDrop(r int) bool {
	for _, layout := range t.Layouts {
		hasWeight := slices.ContainsFunc(layout.Runs, func(run Run) bool { return run.Weights.Of[r] > 0 })
		if hasWeight && layout.Chance > 0 {
			return true
		}
	}
	return slices.ContainsFunc(t.Guarantees, func(g Guarantee) bool { return g.Rarity == r && g.Boosts() })
}

// IsSimple reports that all slots have the same weights, and that each guarantee has only a
// rarity and a length. Such a table can be solved whatever its size.
func (t *Table) IsSimple() bool {
	hasMore := func(g Guarantee) bool { return g.Boosts() || g.ResetByOwn || g.FirstWithin > 0 }
	return len(t.Layouts) == 1 && len(t.Layouts[0].Runs) == 1 && !slices.ContainsFunc(t.Guarantees, hasMore)
}

// Without returns the table that has only the other guarantees.
func (t *Table) Without(unwanted func(Guarantee) bool) *Table {
	return NewTable(t.Layouts, slices.DeleteFunc(slices.Clone(t.Guarantees), unwanted))
}

// Deciding returns a table that gives rarity r exactly as this one does, with fewer counters to
// follow. A boost never changes a rarer weight, so it shows in r only through a forced roll.
func (t *Table) Deciding(r int) *Table {
	for _, g := range t.Guarantees {
		if !g.KeepRarer {
			r = min(r, g.Rarity)
		}
	}
	return t.Without(func(g Guarantee) bool { return g.Rarity < r })
}

// Holder lets a chest carry its table to package odds, without exporting it to everyone.
type Holder struct{ table *Table }

// Hold returns the value for a chest to embed.
func Hold(table *Table) Holder { return Holder{table} }

func (h Holder) held() *Table { return h.table }

// TableOf returns the table of a chest.
func TableOf(chest interface{ held() *Table }) *Table { return chest.held() }
