package domain

import (
	"fmt"
	"maps"
	"slices"

	"github.com/baule-game/baule/domain/internal/drop"
)

const hundredPercent = Weight(drop.Certain)

// lastSlot is the last slot of a chest or of a variant, on which the guarantees act.
type lastSlot struct {
	// variant is empty for the chest's own.
	variant string
	// weighted has one bit for each rarity with a weight.
	weighted uint64
	total    Weight
}

func (s lastSlot) name() string {
	if s.variant == "" {
		return "the last slot"
	}
	return fmt.Sprintf("the last slot of variant %.70q", s.variant)
}

// checkDrops checks what decides a chest's rarities and cards.
func (c *checker) checkDrops(at path, chest ChestSpec) {
	if len(chest.Slots) == 0 {
		c.number(at.to("cards_per_open"), int64(chest.CardsPerOpen), 1, MaxSlots)
	}
	stocked := c.checkSets(at.to("sets"), chest)
	for _, featured := range chest.Featured {
		if r, known := c.rarities[featured.Rarity]; known {
			stocked |= 1 << r
		}
	}
	if !c.checkSizes(at, chest) {
		return
	}
	lasts := []lastSlot{c.checkOwnSlots(at, chest, stocked)}
	lasts = append(lasts, c.checkVariants(at.to("variants"), chest, stocked)...)
	seen := map[string]bool{}
	for i, g := range chest.Guarantees {
		c.checkGuarantee(at.to("guarantees", i), g, seen, lasts, stocked)
	}
	c.checkFeatured(at.to("featured"), chest)
	if chest.CounterGroup != "" {
		c.text(at.to("counter_group"), chest.CounterGroup, maxIDLength)
	}
}

// checkSizes reports whether the lists are short enough to be checked further.
func (c *checker) checkSizes(at path, chest ChestSpec) bool {
	entries := len(chest.Slots)
	for _, variant := range chest.Variants {
		entries += len(variant.Slots)
	}
	switch {
	case len(chest.Variants) > maxVariants:
		c.report(at.to("variants"), "chest %.70q has %d variants, over the limit of %d", chest.ID, len(chest.Variants), maxVariants)
	case entries > maxSlotSpecs:
		c.report(at.to("slots"), "chest %.70q has %d entries of slots, its variants' included, over the limit of %d",
			chest.ID, entries, maxSlotSpecs)
	default:
		return true
	}
	return false
}

// checkSets returns the rarities that have a card in the chest's sets.
func (c *checker) checkSets(at path, chest ChestSpec) (stocked uint64) {
	if len(chest.Sets) == 0 {
		return c.raritiesInAny
	}
	for i, set := range chest.Sets {
		rarities, known := c.raritiesInSet[set]
		if !known {
			c.report(at.to(i), "unknown set %.70q: no card has it", set)
			rarities = c.raritiesInAny // spares the designer the errors that would follow
		}
		stocked |= rarities
	}
	return stocked
}

func (c *checker) checkOwnSlots(at path, chest ChestSpec, stocked uint64) lastSlot {
	if len(chest.Slots) == 0 {
		return c.checkWeights(at.to("weights"), chest.ID, chest.Weights, stocked)
	}
	if count := countSlots(chest.Slots); chest.CardsPerOpen != count {
		c.report(at.to("cards_per_open"), "cards_per_open is %d, but slots has %d: leave cards_per_open out", chest.CardsPerOpen, count)
	}
	if !maps.Equal(chest.Weights, chest.Slots[len(chest.Slots)-1].Weights) {
		c.report(at.to("weights"), "weights differs from those of the last of slots: leave weights out")
	}
	return c.checkSlots(at.to("slots"), chest.ID, chest.Slots, stocked)
}

func (c *checker) checkSlots(at path, chestID string, slots []SlotSpec, stocked uint64) (last lastSlot) {
	before := len(c.problems)
	for i, slot := range slots {
		c.number(at.to(i, "count"), int64(slot.Count), 1, MaxSlots)
		last = c.checkWeights(at.to(i, "weights"), chestID, slot.Weights, stocked)
	}
	if count := countSlots(slots); len(c.problems) == before && (count < 1 || count > MaxSlots) {
		c.report(at, "slots has %d slots in all, out of the range 1 to %d", count, MaxSlots)
	}
	return last
}

func (c *checker) checkWeights(at path, chestID string, weights map[string]Weight, stocked uint64) (slot lastSlot) {
	before := len(c.problems)
	for _, id := range slices.Sorted(maps.Keys(weights)) {
		weight := weights[id]
		r, known := c.rarity(at.to(id), id)
		switch {
		case weight < 0 || weight > MaxWeight:
			c.report(at.to(id), "the weight %s is out of the range 0 to %s", weight, MaxWeight)
		case known && weight > 0:
			slot.weighted |= 1 << r
			slot.total += weight
			if stocked&(1<<r) == 0 && len(c.spec.Cards) > 0 {
				c.report(at.to(id), "rarity %q has a weight but no card in chest %.70q", id, chestID)
			}
		}
	}
	if slot.weighted == 0 && len(c.problems) == before {
		c.report(at, "chest %.70q has no weight above 0", chestID)
	}
	return slot
}

func (c *checker) checkVariants(at path, chest ChestSpec, stocked uint64) (lasts []lastSlot) {
	seen := map[string]bool{}
	var total Weight
	for i, variant := range chest.Variants {
		c.id(at.to(i), variant.ID, seen)
		if c.percent(at.to(i, "chance"), variant.Chance) {
			total += variant.Chance
		}
		last := c.checkSlots(at.to(i, "slots"), chest.ID, variant.Slots, stocked)
		last.variant = variant.ID
		lasts = append(lasts, last)
	}
	if total > hundredPercent {
		c.report(at, "the chances of the variants add up to %s%%, which is over 100%%", total)
	}
	return lasts
}

func (c *checker) percent(at path, value Weight) bool {
	inRange := value >= 0 && value <= hundredPercent
	if !inRange {
		c.report(at, "%s is %s%%, out of the range 0 to 100%%", at[len(at)-1], value)
	}
	return inRange
}

func (c *checker) checkGuarantee(at path, g Guarantee, seen map[string]bool, lasts []lastSlot, stocked uint64) {
	c.number(at.to("within"), int64(g.Within), 1, MaxWithin)
	if g.FirstWithin != 0 {
		c.number(at.to("first_within"), int64(g.FirstWithin), 1, MaxWithin)
	}
	c.checkRamp(at.to("ramp"), g.Ramp.Steps(), lasts)
	r, known := c.rarity(at.to("rarity"), g.Rarity)
	cannotMeet := slices.IndexFunc(lasts, func(last lastSlot) bool { return last.weighted>>r == 0 })
	switch {
	case !known:
	case seen[g.Rarity]:
		c.report(at, "the guarantee of %q is repeated", g.Rarity)
	case (g.KeepRarer || !g.Ramp.IsZero()) && stocked&(1<<r) == 0:
		c.report(at, "a ramp and keep_rarer give exactly %q, and the chest has no card of that rarity", g.Rarity)
	case g.KeepRarer: // It brings its own weight.
	case cannotMeet >= 0:
		c.report(at, "the guarantee of %q cannot be met: neither it nor a rarer rarity has a weight in %s", g.Rarity, lasts[cannotMeet].name())
	}
	seen[g.Rarity] = true
}

func (c *checker) checkRamp(at path, steps []RampStep, lasts []lastSlot) {
	if len(steps) > maxRampSteps {
		c.report(at, "ramp has %d steps, over the limit of %d", len(steps), maxRampSteps)
		return
	}
	for i, step := range steps {
		c.number(at.to(i, "from"), int64(step.From), 1, MaxWithin)
		c.percent(at.to(i, "step"), step.Step)
		if i > 0 && step.From <= steps[i-1].From {
			c.report(at.to(i, "from"), "from is %d after %d: list the steps of a ramp in rising order", step.From, steps[i-1].From)
		}
	}
	for _, last := range lasts {
		if len(steps) > 0 && last.total != hundredPercent && last.total > 0 {
			c.report(at, "a ramp is in per cent, so the weights of %s must add up to 100, not %s", last.name(), last.total)
		}
	}
}
