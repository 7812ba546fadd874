package domain

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
)

// Limits of a chest's drop rules.
const (
	maxVariants = 16
	// maxSlotSpecs bounds the entries of slots, over a chest and its variants.
	maxSlotSpecs = 100
	maxRampSteps = 100
	// maxFeaturedCards bounds the featured cards of one rarity.
	maxFeaturedCards = 1_000
)

// SlotSpec is slots in a row that have the same weights.
type SlotSpec struct {
	// Count is their number. 0 means 1.
	Count   int               `json:"count"`
	Weights map[string]Weight `json:"weights"`
}

// Variant is a rare pack: an open that has these slots in place of the chest's.
type Variant struct {
	ID string `json:"id"`
	// Chance is in per cent.
	Chance Weight     `json:"chance"`
	Slots  []SlotSpec `json:"slots"`
}

// Featured splits a rarity's slots into wins, which draw among Cards, and losses, which draw
// among the chest's other cards of that rarity.
type Featured struct {
	Rarity string `json:"rarity"`
	// Cards belong to the chest, whatever its sets.
	Cards List `json:"cards"`
	// Chance is that of a win, in per cent.
	Chance Weight `json:"chance"`
	// SureAfter is the losses in a row after which the next slot wins. 0 is never.
	SureAfter int `json:"sure_after,omitzero"`
}

// Guarantee promises that no Within opens of a chest in a row lack a slot of
// Rarity or rarer. It acts on an open's last slot.
type Guarantee struct {
	Rarity string `json:"rarity"`
	Within int    `json:"within"`
	// FirstWithin stands in for Within until the player first meets the guarantee.
	FirstWithin int `json:"first_within,omitzero"`
	// Ramp raises the rarity's weight open by open, at the cost of the commonest.
	Ramp Ramp `json:"ramp,omitzero"`
	// KeepRarer leaves the rarer chances as they are when the guarantee is due. Without
	// it, they grow in proportion.
	KeepRarer bool  `json:"keep_rarer,omitzero"`
	Reset     Reset `json:"reset_by_rarer,omitzero"`
}

// Reset says which slots set a guarantee's counter to 0. As JSON and as text it answers
// "reset by rarer?", so its zero value reads true.
type Reset struct{ byOwnOnly bool }

// ResetByRarer returns the rule under which a rarer slot does, or does not, reset the counter.
func ResetByRarer(does bool) Reset { return Reset{byOwnOnly: !does} }

// ByRarer reports whether a rarer slot resets the counter.
func (r Reset) ByRarer() bool { return !r.byOwnOnly }

// String is true or false.
func (r Reset) String() string { return strconv.FormatBool(r.ByRarer()) }

// MarshalJSON writes true or false.
func (r Reset) MarshalJSON() ([]byte, error) { return json.Marshal(r.ByRarer()) }

// UnmarshalJSON reads true or false.
func (r *Reset) UnmarshalJSON(data []byte) error {
	byRarer := r.ByRarer()
	err := json.Unmarshal(data, &byRarer)
	*r = ResetByRarer(byRarer)
	return err
}

// RampStep adds Step to a weight at each open from the open From, until the next step takes over.
type RampStep struct {
	From int `json:"from"`
	// Step is in per cent.
	Step Weight `json:"step"`
}

// Ramp is a list of steps that cannot change, so that a [Guarantee] stays comparable.
type Ramp struct{ numbers List }

// RampOf returns a ramp of the steps.
func RampOf(steps ...RampStep) Ramp {
	var numbers []string
	for _, step := range steps {
		numbers = append(numbers, strconv.Itoa(step.From), strconv.FormatInt(int64(step.Step), 10))
	}
	return Ramp{ListOf(numbers...)}
}

// Steps lists the steps in order.
func (r Ramp) Steps() []RampStep {
	steps := []RampStep{}
	for pair := range slices.Chunk(slices.Collect(r.numbers.All()), 2) {
		from, _ := strconv.Atoi(pair[0])
		step, _ := strconv.ParseInt(pair[1], 10, 64)
		steps = append(steps, RampStep{from, Weight(step)})
	}
	return steps
}

// IsZero reports whether the ramp has no step.
func (r Ramp) IsZero() bool { return r.numbers.IsZero() }

// MarshalJSON writes an array.
func (r Ramp) MarshalJSON() ([]byte, error) { return json.Marshal(r.Steps()) }

// UnmarshalJSON reads an array.
func (r *Ramp) UnmarshalJSON(data []byte) error {
	var steps []RampStep
	err := json.Unmarshal(data, &steps)
	*r = RampOf(steps...)
	return err
}

func cloneSlots(slots []SlotSpec) []SlotSpec {
	slots = slices.Clone(slots)
	for i := range slots {
		slots[i].Weights = maps.Clone(slots[i].Weights)
	}
	return slots
}

// normaliseSlots fills in what the first release requires: the count, and the last slot's weights.
func (s *ChestSpec) normaliseSlots() {
	spellCounts(s.Slots)
	for _, variant := range s.Variants {
		spellCounts(variant.Slots)
	}
	if len(s.Slots) == 0 {
		return
	}
	if s.CardsPerOpen == 0 {
		s.CardsPerOpen = countSlots(s.Slots)
	}
	if len(s.Weights) == 0 {
		s.Weights = maps.Clone(s.Slots[len(s.Slots)-1].Weights)
	}
}

func spellCounts(slots []SlotSpec) {
	for i := range slots {
		if slots[i].Count == 0 {
			slots[i].Count = 1
		}
	}
}

func countSlots(slots []SlotSpec) (count int) {
	for _, slot := range slots {
		count += slot.Count
	}
	return count
}

// ownSlots are the chest's own slots, in whichever way it has them.
func (s *ChestSpec) ownSlots() []SlotSpec {
	if len(s.Slots) > 0 {
		return s.Slots
	}
	return []SlotSpec{{s.CardsPerOpen, s.Weights}}
}
