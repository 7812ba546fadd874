package drop

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/baule-game/baule/domain/internal/vector"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// tableOf takes a weight and a guarantee for each rarity. A within of 0 is no guarantee.
func tableOf(slots int, weights []uint64, within []int) *Table {
	run := Run{Count: slots, Weights: Weights{Of: weights}}
	var guarantees []Guarantee
	for r, weight := range weights {
		run.Weights.Total += weight
		if within[r] > 0 {
			guarantees = append(guarantees, Guarantee{Rarity: r, Within: within[r]})
		}
	}
	return NewTable([]Layout{{Chance: Certain, Runs: []Run{run}}}, guarantees)
}

// The two solvers share nothing but LastWeights.
func TestNestedCountersEqualTheChainOfAllCombinations(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		weights := []uint64{random.Uint64N(100), random.Uint64N(20), random.Uint64N(5), 1}
		within := []int{random.IntN(3), random.IntN(5), random.IntN(9), 1 + random.IntN(14)}
		table := tableOf(1+random.IntN(3), weights, within)
		chain := expect.Value(table.Chain(NoRarity, nil))(t)
		want := table.longRunWith(chain.walk.lastSlots(expect.Value(chain.steady(nil))(t), chain.countersOf))
		got, bounds := table.LongRun(), table.PerOpenBounds()
		worths := []float64{random.Float64(), random.Float64(), 5 * random.Float64(), 20 * random.Float64()}
		if table.WorthBound(worths) < vector.Dot(want.PerOpen, worths) {
			t.Fatalf("%v within %v: worth %v is over its bound %v", weights, within, vector.Dot(want.PerOpen, worths), table.WorthBound(worths))
		}
		for r := range weights {
			off := math.Abs(got.Shares[r]-want.Shares[r]) + math.Abs(got.Last[0][r]-want.Last[0][r])
			if !(off < 1e-13) || bounds[r] < want.PerOpen[r]-1e-13 {
				t.Fatalf("%v within %v: got %v, at most %v, want %v", weights, within, got, bounds, want)
			}
		}
	}
}

func TestAChainThatCanEndInEitherOfTwoCyclesSharesItsOpensByChance(t *testing.T) {
	// Hub 0 leads to hub 1, which takes 2 opens a turn, or to hubs 2 and 3, which take 1 and 4 in turns.
	next := [][]float64{{0.2, 0.2, 0.6, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}, {0, 0, 1, 0}}
	got := steadyShares(next, []float64{7, 2, 1, 4})
	for hub, want := range []float64{0, 0.25 / 2, 0.75 / 5, 0.75 / 5} {
		expect.Equal(t, math.Abs(got[hub]-want) < 1e-15, true, fmt.Sprint("hub ", hub, " of ", got))
	}
}

// BenchmarkLongRun solves 31 guarantees. The baseline is "two", a chest with one long guarantee over another.
func BenchmarkLongRun(b *testing.B) {
	for name, within := range map[string]func(r int) int{
		"two":            func(r int) int { return max(r-29, 0) * 500 },
		"long":           func(r int) int { return 969 + r },
		"spread":         func(r int) int { return 32 * r },
		"short and long": func(r int) int { return r + 1 + r/16*968 },
	} {
		weights, withins := []uint64{1e14}, []int{0}
		for r := 1; r < 32; r++ {
			weights, withins = append(weights, 1e14/uint64(r*r*r*r*r)), append(withins, within(r))
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				tableOf(1, weights, withins).LongRun()
			}
		})
	}
}
