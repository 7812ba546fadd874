package domain

import (
	"math"
	"slices"
)

// dropTable is the part of a chest that picks rarities. Rarities are indexes
// into the catalog's list.
type dropTable struct {
	slots int
	// below[r] is the total weight of the rarities commoner than r. It has one
	// more element than there are rarities: the chest's total.
	below      []uint64
	guarantees []guarantee // commonest first
}

type guarantee struct {
	Guarantee
	rarity int
}

func newDropTable(chest ChestSpec, rarities []Rarity) *dropTable {
	t := &dropTable{slots: chest.CardsPerOpen, below: make([]uint64, len(rarities)+1)}
	for r, rarity := range rarities {
		t.below[r+1] = t.below[r] + uint64(chest.Weights[rarity.ID])
		if i := slices.IndexFunc(chest.Guarantees, func(g Guarantee) bool { return g.Rarity == rarity.ID }); i >= 0 {
			t.guarantees = append(t.guarantees, guarantee{chest.Guarantees[i], r})
		}
	}
	return t
}

func (t *dropTable) rarities() int { return len(t.below) - 1 }

// roll picks a rarity among floor and the rarer ones.
func (t *dropTable) roll(source Source, floor int) int {
	point := t.below[floor] + source.Uint64N(t.below[t.rarities()]-t.below[floor])
	r := floor
	for point >= t.below[r+1] {
		r++
	}
	return r
}

// chanceBelow is the chance that roll(floor) is commoner than r.
func (t *dropTable) chanceBelow(r, floor int) float64 {
	if r <= floor {
		return 0
	}
	return float64(t.below[r]-t.below[floor]) / float64(t.below[t.rarities()]-t.below[floor])
}

// chances gives the distribution of roll(floor).
func (t *dropTable) chances(floor int) []float64 {
	chances := make([]float64, t.rarities())
	for r := floor; r < len(chances); r++ {
		chances[r] = float64(t.below[r+1]-t.below[r]) / float64(t.below[t.rarities()]-t.below[floor])
	}
	return chances
}

// earlierBelow is the chance that every slot but the last is commoner than r.
func (t *dropTable) earlierBelow(r int) float64 {
	return math.Pow(t.chanceBelow(r, 0), float64(t.slots-1))
}

// openBelow is the chance that an open has only slots commoner than r, when the
// rarest due guarantee is of rarity due.
func (t *dropTable) openBelow(r, due int) float64 {
	if r <= due {
		return 0
	}
	forced := t.earlierBelow(due)
	return (t.earlierBelow(r)-forced)*t.chanceBelow(r, 0) + forced*t.chanceBelow(r, due)
}

// longRun gives the share of slots of each rarity over endless opens.
func (t *dropTable) longRun() []float64 {
	base := t.chances(0)
	shares := slices.Clone(base)
	for i, often := range t.dueShares() {
		due := t.guarantees[i].rarity
		forced := often * t.earlierBelow(due) / float64(t.slots)
		for r, chance := range t.chances(due) {
			shares[r] += forced * (chance - base[r])
		}
	}
	return shares
}

// dueShares gives, for each guarantee, the long-run share of opens at which it
// is the rarest one due.
//
// Meeting a guarantee resets every commoner one too, so the opens between two
// resets of one guarantee form a cycle made of cycles of the one before it.
// Solving them from the commonest up avoids the product of all the counters.
func (t *dropTable) dueShares() []float64 {
	if len(t.guarantees) == 0 {
		return nil
	}
	// cycle[d][n] is the chance that the cycle lasts past n opens, and that due[d]
	// is then the rarest due. With no guarantee below, a cycle is one open.
	cycle, due := [][]float64{{1}}, []int{0}
	for _, g := range t.guarantees {
		cycle = t.chainCycles(cycle, due, g)
		due = append(due, g.rarity)
	}
	shares, total := make([]float64, len(cycle)), 0.0
	for d, chances := range cycle {
		for _, chance := range chances {
			shares[d] += chance
			total += chance
		}
	}
	for d := range shares {
		shares[d] /= total
	}
	return shares[1:]
}

// chainCycles builds the cycle of g from the cycle of the guarantee before it.
func (t *dropTable) chainCycles(inner [][]float64, due []int, g guarantee) [][]float64 {
	// ends[n]: an inner cycle ends at its open n+1 without meeting g.
	ends := make([]float64, len(inner[0]))
	for d, chances := range inner {
		exactly := t.openBelow(g.rarity, due[d]) - t.openBelow(due[len(due)-1], due[d])
		for n, chance := range chances {
			ends[n] += chance * exactly
		}
	}
	outer := make([][]float64, len(inner)+1)
	for d := range outer {
		outer[d] = make([]float64, g.Within)
	}
	// starts[n]: an inner cycle starts after n opens that did not meet g.
	starts := make([]float64, g.Within+1)
	starts[0] = 1
	for start := range g.Within {
		for n := range min(len(ends), g.Within-start) {
			starts[start+n+1] += starts[start] * ends[n]
			for d := range inner {
				rarest := d
				if start+n == g.Within-1 {
					rarest = len(inner)
				}
				outer[rarest][start+n] += starts[start] * inner[d][n]
			}
		}
	}
	return outer
}
