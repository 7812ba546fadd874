package drop

import (
	"math"
	"slices"

	"github.com/baule-game/baule/domain/internal/vector"
)

// nested solves a simple table, whose counters nest: meeting a guarantee resets every commoner one.
type nested struct {
	slots      int
	guarantees []Guarantee
	// weights[due] are the last slot's when the guarantee of rarity due forces it. At 0 they are the slot's own.
	weights []Weights
	// below[due][r] is the sum of those that are commoner than r.
	below [][]uint64
}

func newNested(table *Table) *nested {
	own := table.Layouts[0].Last()
	t := &nested{slots: table.MostSlots(), guarantees: table.Guarantees, weights: make([]Weights, table.Rarities())}
	t.weights[0] = own
	for i, g := range table.Guarantees {
		t.weights[g.Rarity] = table.WeightsUnder(i, Counter{Misses: g.Within}, own)
	}
	for _, weights := range t.weights {
		below := []uint64{0}
		for r, weight := range weights.Of {
			below = append(below, below[r]+weight)
		}
		t.below = append(t.below, below)
	}
	return t
}

// nestedSteps is at least the work of solving these guarantees.
func nestedSteps(guarantees []Guarantee) (steps int) {
	for i, g := range guarantees {
		steps += (i*g.Within + lookupSteps) * g.Within
	}
	return steps
}

// chanceBelow is the chance that a slot forced to rarity due is commoner than r.
func (t *nested) chanceBelow(r, due int) float64 {
	return float64(t.below[due][r]) / float64(t.weights[due].Total)
}

// earlierBelow is the chance that every slot but the last is commoner than r.
func (t *nested) earlierBelow(r int) float64 {
	return math.Pow(t.chanceBelow(r, 0), float64(t.slots-1))
}

// openBelow is the chance that an open has only slots commoner than r, when the
// rarest due guarantee is of rarity due.
func (t *nested) openBelow(r, due int) float64 {
	if r <= due {
		return 0
	}
	forced := t.earlierBelow(due)
	return (t.earlierBelow(r)-forced)*t.chanceBelow(r, 0) + forced*t.chanceBelow(r, due)
}

func (t *nested) solve() LongRun {
	base := t.weights[0].Chances()
	shares := slices.Clone(base)
	last := slices.Clone(base)
	binding := t.bindingGuarantees()
	for i, often := range t.dueShares(binding) {
		due := binding[i].Rarity
		forced := often * t.earlierBelow(due)
		for r, chance := range t.weights[due].Chances() {
			shares[r] += forced / float64(t.slots) * (chance - base[r])
			last[r] = max(0, last[r]+forced*(chance-base[r]))
		}
	}
	perOpen := make([]float64, len(shares))
	vector.AddScaled(perOpen, float64(t.slots), shares)
	return LongRun{shares, perOpen, [][]float64{last}}
}

// shareBounds gives, for each rarity, a share that the long run does not exceed.
func (t *nested) shareBounds() []float64 {
	base := t.weights[0].Chances()
	bounds := slices.Clone(base)
	for _, g := range t.bindingGuarantees() {
		forced := t.forcedBound(g)
		for r, chance := range t.weights[g.Rarity].Chances() {
			bounds[r] += forced * max(chance-base[r], 0)
		}
	}
	return bounds
}

// worthBound is at least the mean worth of a slot.
func (t *nested) worthBound(worths []float64) float64 {
	base := vector.Dot(t.weights[0].Chances(), worths)
	bound := base
	for _, g := range t.bindingGuarantees() {
		bound += t.forcedBound(g) * max(vector.Dot(t.weights[g.Rarity].Chances(), worths)-base, 0)
	}
	return bound
}

// forcedBound is at least the share of all slots that g forces. It is due at most
// once in Within opens, and only after a run of misses.
func (t *nested) forcedBound(g Guarantee) float64 {
	often := min(1/float64(g.Within), math.Pow(t.openBelow(g.Rarity, 0), float64(g.Within-1)))
	return often * t.earlierBelow(g.Rarity) / float64(t.slots)
}

// bindingGuarantees leaves out each guarantee that is due only when a rarer one is,
// because that one is no longer. So in its result, Within rises with the rarity.
func (t *nested) bindingGuarantees() (binding []Guarantee) {
	for _, g := range t.guarantees {
		binding = slices.DeleteFunc(binding, func(commoner Guarantee) bool { return commoner.Within >= g.Within })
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
func (t *nested) dueShares(binding []Guarantee) []float64 {
	var c cycle
	for i := range binding {
		c = t.chainCycles(c, binding[:i], binding[i])
	}
	shares, opens := make([]float64, len(binding)), vector.Sum(c.lasts)
	for d, chances := range c.due {
		shares[d] = vector.Sum(chances) / opens
	}
	return shares
}

// chainCycles builds the cycle of g from inner, the cycle of the last of the commoner guarantees.
func (t *nested) chainCycles(inner cycle, commoner []Guarantee, g Guarantee) cycle {
	outer := cycle{lasts: make([]float64, g.Within)}
	for _, earlier := range commoner {
		outer.due = append(outer.due, make([]float64, g.Within-earlier.Within+1))
	}
	missed := t.missChances(g.Rarity, commoner)
	if len(commoner) > 0 {
		// ends[n]: an inner cycle ends at its open n+1 without meeting g.
		exactly := slices.Clone(missed)
		vector.AddScaled(exactly, -1, t.missChances(commoner[len(commoner)-1].Rarity, commoner))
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
			vector.AddScaled(starts[start+1:], chance, ends)
			for d, due := range outer.due {
				last := len(due) - 1 // at which g itself is due
				vector.AddScaled(due[min(start, last):last], chance, inner.due[d])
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
func (t *nested) missChances(r int, guarantees []Guarantee) (chances []float64) {
	for _, g := range guarantees {
		chances = append(chances, t.openBelow(r, g.Rarity))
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
