package domain

import (
	"math"
	"slices"
)

// negligible is a chance that shows in no result. Products of smaller ones would
// reach the denormal numbers, which a processor works on a hundred times slower.
const negligible = 1e-100

func (t *dropTable) solveLongRun() []float64 {
	base := t.chances(0)
	shares := slices.Clone(base)
	binding := t.bindingGuarantees()
	for i, often := range t.dueShares(binding) {
		due := binding[i].rarity
		forced := often * t.earlierBelow(due) / float64(t.slots)
		for r, chance := range t.chances(due) {
			shares[r] += forced * (chance - base[r])
		}
	}
	return shares
}

// longRunBounds gives, for each rarity, a share that the long run does not exceed.
func (t *dropTable) longRunBounds() []float64 {
	base := t.chances(0)
	bounds := slices.Clone(base)
	for _, g := range t.bindingGuarantees() {
		// A guarantee is due at most once in Within opens, and only after a run of misses.
		often := min(1/float64(g.Within), math.Pow(t.openBelow(g.rarity, 0), float64(g.Within-1)))
		forced := often * t.earlierBelow(g.rarity) / float64(t.slots)
		for r, chance := range t.chances(g.rarity) {
			bounds[r] += forced * max(chance-base[r], 0)
		}
	}
	return bounds
}

// bindingGuarantees leaves out each guarantee that is due only when a rarer one is,
// because that one is no longer. So in its result, Within rises with the rarity.
func (t *dropTable) bindingGuarantees() (binding []guarantee) {
	for _, g := range t.guarantees {
		binding = slices.DeleteFunc(binding, func(commoner guarantee) bool { return commoner.Within >= g.Within })
		binding = append(binding, g)
	}
	return binding
}

// cycle is the opens between two resets of one guarantee.
type cycle struct {
	// lasts[n] is the chance that it lasts past n opens.
	lasts []float64
	// due[d] has the chances that it does, and that guarantee d is then the rarest due. It
	// starts at the first open at which d can be due, and ends where lasts does.
	due [][]float64
}

// dueShares gives, for each guarantee, the long-run share of opens at which it
// is the rarest one due.
//
// Meeting a guarantee resets every commoner one too, so its cycle is made of cycles of
// the one before it. Solving them from the commonest up avoids the product of all the counters.
func (t *dropTable) dueShares(binding []guarantee) []float64 {
	var c cycle
	for i := range binding {
		c = t.chainCycles(c, binding[:i], binding[i])
	}
	shares, opens := make([]float64, len(binding)), sum(c.lasts)
	for d, chances := range c.due {
		shares[d] = sum(chances) / opens
	}
	return shares
}

// chainCycles builds the cycle of g from inner, the cycle of the last of the commoner guarantees.
func (t *dropTable) chainCycles(inner cycle, commoner []guarantee, g guarantee) cycle {
	outer := cycle{lasts: make([]float64, g.Within)}
	for _, earlier := range commoner {
		outer.due = append(outer.due, make([]float64, g.Within-earlier.Within+1))
	}
	missed := t.missChances(g.rarity, commoner)
	if len(commoner) > 0 {
		// ends[n]: an inner cycle ends at its open n+1 without meeting g.
		exactly := slices.Clone(missed)
		addScaled(exactly, -1, t.missChances(commoner[len(commoner)-1].rarity, commoner))
		ends := make([]float64, min(len(inner.lasts), len(outer.due[0])))
		for n := range ends {
			ends[n] = inner.chanceAfter(n, exactly)
		}
		// starts[n]: an inner cycle starts after n opens that did not meet g. Nothing falls due in a later one.
		starts := make([]float64, len(outer.due[0])-1)
		starts[0] = 1
		for start, chance := range starts {
			if chance < negligible {
				continue
			}
			addScaled(starts[start+1:], chance, ends)
			for d, due := range outer.due {
				last := len(due) - 1 // at which g itself is due
				addScaled(due[min(start, last):last], chance, inner.due[d])
			}
		}
	}
	outer.lasts[0] = 1
	for n := range g.Within - 1 {
		outer.lasts[n+1] = outer.chanceAfter(n, missed)
	}
	outer.due = append(outer.due, []float64{outer.lasts[g.Within-1]})
	for _, chances := range outer.due {
		for n, chance := range chances {
			if chance < negligible {
				chances[n] = 0
			}
		}
	}
	return outer
}

// missChances gives the chance that an open has only slots commoner than r: when
// each of the guarantees is the rarest due, and lastly when none is due.
func (t *dropTable) missChances(r int, guarantees []guarantee) (chances []float64) {
	for _, g := range guarantees {
		chances = append(chances, t.openBelow(r, g.rarity))
	}
	return append(chances, t.openBelow(r, 0))
}

// chanceAfter is the chance that the cycle lasts past n opens, and that the next has an
// outcome whose chances are listed as by missChances.
func (c cycle) chanceAfter(n int, chances []float64) float64 {
	noneDue, total := c.lasts[n], 0.0
	for d, due := range c.due {
		at := n - (len(c.lasts) - len(due))
		if at < 0 {
			break // nor can a rarer one be due yet
		}
		noneDue -= due[at]
		total += due[at] * chances[d]
	}
	total += max(noneDue, 0) * chances[len(chances)-1]
	if total < negligible {
		return 0
	}
	return total
}

// addScaled adds factor times terms to totals, as far as both reach.
func addScaled(totals []float64, factor float64, terms []float64) {
	totals = totals[:min(len(totals), len(terms))]
	for i, term := range terms[:len(totals)] {
		totals[i] += factor * term
	}
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
