// Package loops finds steps that, repeated together, lower no good and raise one.
//
// Each step takes one good. So give every good the worth of the best thing that can be
// done with it, where keeping it is worth 1: a loop exists exactly when some worth has
// no bound. Find improves the choice of a step for each good until none is better
// (policy iteration), or until the chosen steps give back all that they take.
package loops

import (
	"math/big"
	"slices"
)

// Amount is a count of one good. Goods are numbered from 0.
type Amount struct {
	Good  int
	Count float64
}

// Step turns an amount above 0 of one good into amounts of others, or of the same.
type Step struct {
	Takes Amount
	Gives []Amount
}

// precision is in bits. Exchange rates multiply past the range of a float64, and an even
// exchange must not pass for a gain. It also gives every processor the same verdict.
const precision = 256

// keep is the choice of no step.
const keep = -1

// noise is more than rounding can add to a result, as a share of it.
var noise = number(0x1p-160)

func number(value float64) *big.Float { return new(big.Float).SetPrec(precision).SetFloat64(value) }

// Find returns the indexes of the steps of one loop, in the order that a player
// would take them from its lowest good, or nil if there is no loop.
func Find(steps []Step) []int {
	goods := 0
	for _, step := range steps {
		goods = max(goods, step.Takes.Good+1)
		for _, given := range step.Gives {
			goods = max(goods, given.Good+1)
		}
	}
	plan := plan{steps: steps, chosen: slices.Repeat([]int{keep}, goods)}
	for {
		worth, unbounded := plan.worth()
		if worth == nil {
			return plan.loopThrough(unbounded)
		}
		if !plan.improve(worth) {
			return nil
		}
	}
}

// plan is what a player does with each good.
type plan struct {
	steps  []Step
	chosen []int
}

// improve chooses, for each good, a step that makes more of it than it is worth, if there is one.
func (p *plan) improve(worth []*big.Float) (improved bool) {
	best := make([]*big.Float, len(worth))
	for good := range worth {
		margin := number(0).Mul(worth[good], noise)
		best[good] = margin.Add(margin, worth[good])
	}
	term := number(0)
	for i, step := range p.steps {
		made := number(0)
		for _, given := range step.Gives {
			term.SetFloat64(given.Count)
			made.Add(made, term.Mul(term, worth[given.Good]))
		}
		made.Quo(made, number(step.Takes.Count))
		good := step.Takes.Good
		if made.Cmp(best[good]) > 0 && p.chosen[good] != i {
			best[good] = made
			p.chosen[good] = i
			improved = true
		}
	}
	return improved
}

// worth solves for what one of each good ends up as under the plan, by elimination. If a
// good comes back whole through the goods below it, it returns nil and that good instead.
func (p *plan) worth() (worth []*big.Float, unbounded int) {
	// Row g says: worth[g] = row[0]*worth[0] + row[1]*worth[1] + ... + row[last].
	rows := make([][]*big.Float, len(p.chosen))
	last := len(rows)
	for good := range rows {
		rows[good] = p.equation(good)
	}
	for good, row := range rows {
		lost := number(0).Sub(number(1), row[good])
		if lost.Cmp(noise) <= 0 {
			return nil, good
		}
		row[good].SetInt64(0)
		for _, factor := range row {
			factor.Quo(factor, lost)
		}
		for _, other := range rows {
			substitute(other, good, row)
		}
	}
	for _, row := range rows {
		worth = append(worth, row[last])
	}
	return worth, 0
}

func (p *plan) equation(good int) []*big.Float {
	row := make([]*big.Float, len(p.chosen)+1)
	for i := range row {
		row[i] = number(0)
	}
	if p.chosen[good] == keep {
		row[len(row)-1].SetInt64(1)
		return row
	}
	step := p.steps[p.chosen[good]]
	for _, given := range step.Gives {
		share := number(given.Count)
		share.Quo(share, number(step.Takes.Count))
		row[given.Good].Add(row[given.Good], share)
	}
	return row
}

// substitute replaces a good in row by that good's own equation.
func substitute(row []*big.Float, good int, equation []*big.Float) {
	factor := row[good]
	if factor.Sign() == 0 {
		return
	}
	row[good] = number(0)
	term := number(0)
	for i := range row {
		if equation[i].Sign() != 0 {
			row[i].Add(row[i], term.Mul(factor, equation[i]))
		}
	}
}

// loopThrough lists the steps of the goods that last is made into, and that are made into it again.
func (p *plan) loopThrough(last int) (loop []int) {
	members := slices.DeleteFunc(p.reached(last), func(good int) bool { return !slices.Contains(p.reached(good), last) })
	for _, good := range p.reached(slices.Min(members)) {
		if slices.Contains(members, good) {
			loop = append(loop, p.chosen[good])
		}
	}
	return loop
}

// reached lists start and the goods that the plan makes from it, the nearest first.
func (p *plan) reached(start int) []int {
	goods := []int{start}
	seen := map[int]bool{start: true}
	for i := 0; i < len(goods); i++ {
		if p.chosen[goods[i]] == keep {
			continue
		}
		for _, given := range p.steps[p.chosen[goods[i]]].Gives {
			if given.Count > 0 && !seen[given.Good] {
				seen[given.Good] = true
				goods = append(goods, given.Good)
			}
		}
	}
	return goods
}
