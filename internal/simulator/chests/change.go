package chests

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain"
)

// changed is the subject with a change to its chest. The chests that share its counters
// change with it, since they must stay alike.
func (s Subject) changed(change func(*domain.ChestSpec)) (Subject, error) {
	spec := s.Catalog.Spec()
	// Only beside offers or crafting can the other chests be part of a loop with this one.
	if s.Catalog.IsPlain() {
		spec.Chests = []domain.ChestSpec{s.Chest.Spec()}
	}
	for i := range spec.Chests {
		if chest, _ := s.Catalog.Chest(spec.Chests[i].ID); chest.CounterGroup() == s.Chest.CounterGroup() {
			change(&spec.Chests[i])
		}
	}
	return s.within(spec)
}

// within is the subject in another catalog, which has its chest.
func (s Subject) within(spec domain.CatalogSpec) (Subject, error) {
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		return Subject{}, err
	}
	s.Catalog = catalog
	s.Chest, _ = catalog.Chest(s.Chest.ID())
	return s, nil
}

func (s Subject) hasRamp() bool {
	return slices.ContainsFunc(s.Chest.Spec().Guarantees, func(g domain.Guarantee) bool { return !g.Ramp.IsZero() })
}

// setWeight changes the last entry of a chest that has slots.
func setWeight(chest *domain.ChestSpec, rarity string, weight domain.Weight) {
	chest.Weights[rarity] = weight
	if len(chest.Slots) > 0 {
		chest.Slots[len(chest.Slots)-1].Weights = maps.Clone(chest.Weights)
	}
}

// shiftWeight is [setWeight] at the cost of the commonest rarity, so that percentages stay percentages.
func (s Subject) shiftWeight(chest *domain.ChestSpec, rarity string, weight domain.Weight) {
	commonest := s.commonest()
	setWeight(chest, commonest, chest.Weights[commonest]+chest.Weights[rarity]-weight)
	setWeight(chest, rarity, weight)
}

// mostWeight is the highest that [Subject.shiftWeight] can give, and still leave the commonest some.
func (s Subject) mostWeight(rarity string) domain.Weight {
	weights := s.Chest.Spec().Weights
	return min(weights[rarity]+weights[s.commonest()]-1, domain.MaxWeight)
}

func (s Subject) commonest() string {
	weights := s.Chest.Spec().Weights
	rarities := s.Catalog.Rarities()
	return rarities[slices.IndexFunc(rarities, func(rarity domain.Rarity) bool { return weights[rarity.ID] > 0 })].ID
}

func (s Subject) errCommonest() error {
	return fmt.Errorf("%s is the commonest rarity of chest %q, and takes what the others leave: tune a rarer one", s.commonest(), s.Chest.ID())
}

// weightsAdvice says what to write in the catalog for the chest to have its weights.
func (s Subject) weightsAdvice() string {
	spec := s.Chest.Spec()
	var total domain.Weight
	for _, weight := range spec.Weights {
		total += weight
	}
	sign := ""
	if total == 100*domain.WeightUnit {
		sign = "%"
	}
	var entries []string
	for _, rarity := range s.Catalog.Rarities() {
		if weight := spec.Weights[rarity.ID]; weight > 0 {
			entries = append(entries, rarity.ID+": "+weight.String()+sign)
		}
	}
	advice := "Write weights: {" + strings.Join(entries, ", ") + "}"
	if len(spec.Slots) > 0 {
		advice += " in the last entry of slots"
	}
	return advice + s.inWholeGroup() + "."
}

// inWholeGroup ends an advice that the chests which share the counters must follow too.
func (s Subject) inWholeGroup() string {
	if group := s.Chest.Spec().CounterGroup; group != "" {
		return " for each chest of the group " + group
	}
	return ""
}
