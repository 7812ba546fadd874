package loops_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baule-game/baule/domain/internal/loops"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const goods = 3

// gains tries every mix of the steps, each taken up to most times, for one that lowers no good and raises one.
func gains(steps []loops.Step, most int, sum [goods]float64) bool {
	if len(steps) == 0 {
		return slices.Min(sum[:]) >= 0 && slices.Max(sum[:]) > 0
	}
	for range most + 1 {
		if gains(steps[1:], most, sum) {
			return true
		}
		sum[steps[0].Takes.Good] -= steps[0].Takes.Count
		for _, given := range steps[0].Gives {
			sum[given.Good] += given.Count
		}
	}
	return false
}

func TestFindAgreesWithTryingEveryMix(t *testing.T) {
	// With three goods and counts up to 2, the smallest loop takes no step more often than this.
	const most = 8
	random := rand.New(rand.NewPCG(1, 2))
	amount := func() loops.Amount { return loops.Amount{Good: random.IntN(goods), Count: float64(1 + random.IntN(2))} }
	found := 0
	for range 600 {
		steps := make([]loops.Step, 2+random.IntN(3))
		for i := range steps {
			steps[i] = loops.Step{Takes: amount(), Gives: []loops.Amount{amount()}}
			extra := amount()
			if random.IntN(3) == 0 && extra.Good != steps[i].Gives[0].Good {
				steps[i].Gives = append(steps[i].Gives, extra)
			}
		}
		loop := loops.Find(steps)
		expect.Equal(t, loop != nil, gains(steps, most, [goods]float64{}), fmt.Sprint(steps))
		if loop == nil {
			continue
		}
		found++
		var named []loops.Step
		for _, i := range loop {
			named = append(named, steps[i])
		}
		expect.Equal(t, gains(named, most, [goods]float64{}), true, fmt.Sprint("the named steps are enough: ", named))
	}
	expect.Equal(t, 150 < found && found < 450, true, fmt.Sprint("both verdicts are common: ", found))
}

func TestRatesMayMultiplyPastAFloat(t *testing.T) {
	const length = 40
	var steps []loops.Step
	for good := range length {
		up := loops.Step{Takes: loops.Amount{Good: good, Count: 3}, Gives: []loops.Amount{{Good: good + 1, Count: 1e12}}}
		steps = append(steps, up, loops.Step{Takes: up.Gives[0], Gives: []loops.Amount{up.Takes}})
	}
	expect.Equal(t, loops.Find(steps), nil, "even exchanges")
	steps[7].Takes.Count--
	expect.Equal(t, loops.Find(steps), []int{6, 7})
}

// BenchmarkFindAtTheLimits has as many goods and steps as a catalog can, all linked, and close to a loop.
func BenchmarkFindAtTheLimits(b *testing.B) {
	const goods, count, outputs = 129, 2128, 97
	random := rand.New(rand.NewPCG(1, 2))
	steps := make([]loops.Step, count)
	for i := range steps {
		for _, good := range random.Perm(goods)[:outputs] {
			given := loops.Amount{Good: good, Count: random.Float64()}
			steps[i].Gives = append(steps[i].Gives, given)
			steps[i].Takes.Count += given.Count * 1.02
		}
		steps[i].Takes.Good = random.IntN(goods - 1)
		steps[i].Gives = append(steps[i].Gives, loops.Amount{Good: goods - 1, Count: 10 * random.Float64()})
	}
	for b.Loop() {
		expect.Equal(b, loops.Find(steps), nil)
	}
}
