package domain

import (
	"math"
	"slices"
	"sync"
)

// dropTable is the part of a chest that picks rarities. Rarities are indexes
// into the catalog's list.
type dropTable struct {
	slots int
	// below[r] is the total weight of the rarities commoner than r. It has one
	// more element than there are rarities: the chest's total.
	below      []uint64
	guarantees []guarantee // commonest first
	// longRun gives the share of slots of each rarity over endless opens. It is solved on first use.
	longRun func() []float64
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
	t.longRun = sync.OnceValue(t.solveLongRun)
	return t
}

// orEqual returns an equal table among others if there is one, so that copies of a chest are solved once.
func (t *dropTable) orEqual(others []*dropTable) *dropTable {
	for _, other := range others {
		if t.slots == other.slots && slices.Equal(t.below, other.below) && slices.Equal(t.guarantees, other.guarantees) {
			return other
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
