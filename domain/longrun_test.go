package domain

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

// tableOf takes a weight and a guarantee for each rarity. A within of 0 is no guarantee.
func tableOf(slots int, weights []Weight, within []int) *dropTable {
	chest := ChestSpec{CardsPerOpen: slots, Weights: map[string]Weight{}}
	var rarities []Rarity
	for r, weight := range weights {
		id := fmt.Sprint("R", r)
		rarities, chest.Weights[id] = append(rarities, Rarity{ID: id}), weight
		if within[r] > 0 {
			chest.Guarantees = append(chest.Guarantees, Guarantee{id, within[r]})
		}
	}
	return newDropTable(chest, rarities)
}

// walkCounters finds the long run from every combination of counters, until the rarest guarantee is met.
func walkCounters(t *dropTable) []float64 {
	slots, opens := make([]float64, t.rarities()), 0.0
	for states := map[[4]int]float64{{}: 1}; len(states) > 0; {
		next := map[[4]int]float64{}
		for misses, chance := range states {
			due := 0
			for i, g := range t.guarantees {
				if misses[i] == g.Within-1 {
					due = g.rarity
				}
			}
			opens += chance
			forced := t.earlierBelow(due) / float64(t.slots)
			for r := range slots {
				slots[r] += chance * ((1-forced)*t.chances(0)[r] + forced*t.chances(due)[r])
			}
			for best := due; best < t.guarantees[len(t.guarantees)-1].rarity; best++ {
				var after [4]int
				for i, g := range t.guarantees {
					if g.rarity > best {
						after[i] = misses[i] + 1
					}
				}
				next[after] += chance * (t.openBelow(best+1, due) - t.openBelow(best, due))
			}
		}
		states = next
	}
	for r := range slots {
		slots[r] /= opens
	}
	return slots
}

func TestLongRunEqualsAWalkOfTheCounters(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		weights := []Weight{Weight(random.IntN(100)), Weight(random.IntN(20)), Weight(random.IntN(5)), 1}
		within := []int{random.IntN(3), random.IntN(5), random.IntN(9), 1 + random.IntN(14)}
		table := tableOf(1+random.IntN(3), weights, within)
		got, bounds := table.longRun(), table.longRunBounds()
		for r, want := range walkCounters(table) {
			if math.Abs(got[r]-want) > 1e-13 || bounds[r] < want-1e-13 {
				t.Fatalf("%v within %v: rarity %d has %v, at most %v, want %v", weights, within, r, got[r], bounds[r], want)
			}
		}
	}
}

func TestCopiesOfAChestShareOneSolution(t *testing.T) {
	first := tableOf(1, []Weight{9, 1}, []int{0, 5})
	others := []*dropTable{first}
	expect.Equal(t, tableOf(1, []Weight{9, 1}, []int{0, 5}).orEqual(others) == first, true)
	expect.Equal(t, tableOf(2, []Weight{9, 1}, []int{0, 5}).orEqual(others) == first, false, "other slots")
	expect.Equal(t, tableOf(1, []Weight{8, 1}, []int{0, 5}).orEqual(others) == first, false, "other weights")
	expect.Equal(t, tableOf(1, []Weight{9, 1}, []int{0, 6}).orEqual(others) == first, false, "another guarantee")
}

// BenchmarkLongRun solves 31 guarantees. The baseline is "two", a chest with one long guarantee over another.
func BenchmarkLongRun(b *testing.B) {
	for name, within := range map[string]func(r int) int{
		"two":            func(r int) int { return max(r-29, 0) * 500 },
		"long":           func(r int) int { return 969 + r },
		"spread":         func(r int) int { return 32 * r },
		"short and long": func(r int) int { return r + 1 + r/16*968 },
	} {
		weights, withins := []Weight{MaxWeight}, []int{0}
		for r := 1; r < MaxRarities; r++ {
			weights, withins = append(weights, MaxWeight/Weight(r*r*r*r*r)), append(withins, within(r))
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				tableOf(1, weights, withins).longRun()
			}
		})
	}
}
