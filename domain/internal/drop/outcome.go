package drop

import "github.com/baule-game/baule/domain/internal/vector"

// NoRarity asks for no count of slots.
const NoRarity = -1

// unlikely is a chance of so many slots of one rarity that no figure shows it.
const unlikely = 1e-20

// outcome is the ways that some slots can go which mean the same to the guarantees.
type outcome struct {
	seen Seen
	// counts[k] is the chance of that, with k slots of the counted rarity.
	counts []float64
}

// outcomes is a distribution under construction. Each Seen has one element.
type outcomes struct {
	list  []outcome
	index map[Seen]int
}

// add takes the part of from that gets one more slot with this chance.
func (o *outcomes) add(seen Seen, from []float64, chance float64, isCounted bool) {
	i, known := o.index[seen]
	if !known {
		i = len(o.list)
		o.index[seen] = i
		o.list = append(o.list, outcome{seen: seen})
	}
	shift := 0
	if isCounted {
		shift = 1
	}
	counts := padded(o.list[i].counts, len(from)+shift)
	vector.AddScaled(counts[shift:], chance, from)
	o.list[i].counts = counts
}

// padded adds zeros to counts, until it has at least this length.
func padded(counts []float64, length int) []float64 {
	for len(counts) < length {
		counts = append(counts, 0)
	}
	return counts
}

// take returns the distribution, and starts another.
func (o *outcomes) take() []outcome {
	list := o.list
	for i := range list {
		counts := list[i].counts
		for len(counts) > 1 && counts[len(counts)-1] < unlikely {
			counts = counts[:len(counts)-1]
		}
		list[i].counts = counts
	}
	o.list = nil
	clear(o.index)
	return list
}

// walk goes through every way that one open can go, counting the slots of one rarity.
type walk struct {
	*Table
	counted int
	// heads has, for each layout, the outcomes of the slots before the last. No counter changes them.
	heads [][]outcome
	// steps is the work of one open.
	steps  int
	next   outcomes
	buffer []uint64
}

func (t *Table) newWalk(counted int, budget *Budget) (*walk, error) {
	w := &walk{Table: t, counted: counted, next: outcomes{index: map[Seen]int{}}}
	for _, layout := range t.Layouts {
		heads := []outcome{{counts: []float64{1}}}
		for _, run := range layout.Earlier() {
			for range run.Count {
				err := budget.spend(w.stepsOf(heads))
				if err != nil || len(heads) > maxOutcomes {
					return nil, ErrTooLarge
				}
				for _, head := range heads {
					w.addSlot(head, run.Weights, 1)
				}
				heads = w.next.take()
			}
		}
		w.heads = append(w.heads, heads)
		w.steps += w.stepsOf(heads)
	}
	return w, nil
}

func (w *walk) stepsOf(heads []outcome) (steps int) {
	for _, head := range heads {
		steps += w.Rarities() * (lookupSteps + len(head.counts))
	}
	return steps
}

// addSlot keeps an outcome however small its chance, so that no rounding decides what is too large.
func (w *walk) addSlot(from outcome, weights Weights, share float64) {
	for r, weight := range weights.Of {
		if weight > 0 {
			w.next.add(w.See(from.seen, r), from.counts, share*weights.Chance(r), r == w.counted)
		}
	}
}

// eachLastSlot visits the weights that the last slot can have, by layout and by what came before it.
func (w *walk) eachLastSlot(counters []Counter, visit func(layout int, head outcome, weights Weights)) {
	for i, heads := range w.heads {
		for _, head := range heads {
			weights, _ := w.LastWeights(&w.buffer, w.Layouts[i].Last(), counters, head.seen)
			visit(i, head, weights)
		}
	}
}

// open gives the outcomes of a whole open.
func (w *walk) open(counters []Counter) []outcome {
	w.eachLastSlot(counters, func(i int, head outcome, weights Weights) {
		if w.Layouts[i].Chance > 0 {
			w.addSlot(head, weights, w.Layouts[i].Share())
		}
	})
	return w.next.take()
}

// NextSlots gives, for each rarity, the distribution of its number of slots in one open.
func (t *Table) NextSlots(counters []Counter) [][]float64 {
	// One open needs only the guarantees that act in it, and not what resets them. So
	// it has at most one outcome for each, and no budget can run out.
	var acting []Guarantee
	var theirCounters []Counter
	for i, g := range t.Guarantees {
		if g.Acts(counters[i]) {
			g.ResetByOwn = false
			acting = append(acting, g)
			theirCounters = append(theirCounters, counters[i])
		}
	}
	reduced := NewTable(t.Layouts, acting)
	byRarity := make([][]float64, t.Rarities())
	for r := range byRarity {
		w, _ := reduced.newWalk(r, nil)
		for _, o := range w.open(theirCounters) {
			byRarity[r] = padded(byRarity[r], len(o.counts))
			vector.AddScaled(byRarity[r], 1, o.counts)
		}
	}
	return byRarity
}
