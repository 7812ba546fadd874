package domain

import (
	"slices"

	"github.com/baule-game/baule/domain/internal/drop"
)

// newDropTable puts the rules of a checked chest in numbers.
func newDropTable(chest ChestSpec, rarities []Rarity) *drop.Table {
	var layouts []drop.Layout
	ownChance := uint64(drop.Certain)
	for _, variant := range chest.Variants {
		layouts = append(layouts, drop.Layout{Variant: variant.ID, Chance: uint64(variant.Chance), Runs: runsOf(variant.Slots, rarities)})
		ownChance -= uint64(variant.Chance)
	}
	layouts = append(layouts, drop.Layout{Chance: ownChance, Runs: runsOf(chest.ownSlots(), rarities)})

	var guarantees []drop.Guarantee
	for r, rarity := range rarities {
		i := slices.IndexFunc(chest.Guarantees, func(g Guarantee) bool { return g.Rarity == rarity.ID })
		if i >= 0 {
			guarantees = append(guarantees, chest.Guarantees[i].numbers(r))
		}
	}
	return drop.NewTable(layouts, guarantees)
}

func runsOf(slots []SlotSpec, rarities []Rarity) (runs []drop.Run) {
	for _, slot := range slots {
		weights := drop.Weights{Of: make([]uint64, len(rarities))}
		for r, rarity := range rarities {
			weights.Of[r] = uint64(slot.Weights[rarity.ID])
			weights.Total += weights.Of[r]
		}
		runs = append(runs, drop.Run{Count: slot.Count, Weights: weights})
	}
	return runs
}

func (g Guarantee) numbers(rarity int) drop.Guarantee {
	numbers := drop.Guarantee{
		Rarity: rarity, Within: g.Within, FirstWithin: g.FirstWithin, KeepRarer: g.KeepRarer, ResetByOwn: !g.Reset.ByRarer(),
	}
	for _, step := range g.Ramp.Steps() {
		numbers.Ramp = append(numbers.Ramp, drop.Step{From: step.From, Size: uint64(step.Step)})
	}
	return numbers
}

func (f Featured) numbers() drop.Feature {
	return drop.Feature{Chance: uint64(f.Chance), SureAfter: f.SureAfter}
}
