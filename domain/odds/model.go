package odds

import (
	"math"
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/internal/drop"
)

// model is a chest reduced to what decides its completion.
//
// A slot's rarity never depends on the collection, and no card comes twice, so
// a rarity is complete once it has had as many slots as it has cards. The
// guarantees cut the rarities into bands. A forced roll keeps the proportions
// within a band, so only the number of slots in each band has to be followed.
type model struct {
	slots int
	// bands[0] lies below every guarantee; each other band starts at one.
	bands []band
	// counterStates is the product of the guarantees' lengths.
	counterStates int
}

type band struct {
	// chance is that of an unforced slot; share includes the guarantees.
	chance, share float64
	// within is the length of the guarantee that starts this band.
	within int
	// openGold is the mean conversion value of all the slots of an open at which
	// this band's guarantee is the rarest one due. For band 0, none is due.
	openGold float64
	// unfinished[n] is the chance that n slots of this band leave a card missing.
	unfinished []float64
}

func newModel(chest *domain.Chest, work *meter) (*model, error) {
	drops, table := chest.Drops(), drop.TableOf(chest)
	m := &model{slots: chest.Slots(), counterStates: 1}
	starts, withins := cutBands(drops, chest.Guarantees(nil))
	if m.slots == 1 && slices.Contains(withins[1:], 1) {
		return nil, ErrNeverComplete
	}
	for _, within := range withins {
		if m.counterStates *= within; m.counterStates > maxCounterStates || len(withins) > maxDimensions+1 {
			return nil, ErrTooLarge
		}
	}
	for b, within := range withins {
		members := drops[starts[b]:starts[b+1]]
		next := band{chance: baseChance(members), within: within}
		for _, member := range members {
			next.share += member.Effective
		}
		for r, slots := range table.PerOpenWhenDue(starts[b]) {
			next.openGold += slots * float64(drops[r].Rarity.ConversionGold)
		}
		var err error
		if next.unfinished, err = unfinishedBySlots(members, work); err != nil {
			return nil, err
		}
		m.bands = append(m.bands, next)
	}
	return m, nil
}

// cutBands returns the first rarity of each band, then the number of rarities,
// and each band's guarantee length. It skips guarantees that never force a slot.
func cutBands(drops []domain.Drop, guarantees []domain.GuaranteeStatus) (starts, withins []int) {
	starts, withins = []int{0}, []int{1}
	for i, g := range guarantees {
		r := rarityIndex(drops, g.Rarity)
		overtaken := slices.ContainsFunc(guarantees[i+1:], func(rarer domain.GuaranteeStatus) bool { return rarer.Within <= g.Within })
		if !overtaken && baseChance(drops[starts[len(starts)-1]:r]) > 0 {
			starts, withins = append(starts, r), append(withins, g.Within)
		}
	}
	return append(starts, len(drops)), withins
}

// unfinishedBySlots gives, for each number of slots rolled among these rarities,
// the chance that one of them has had fewer slots than it has cards.
func unfinishedBySlots(drops []domain.Drop, work *meter) ([]float64, error) {
	drops = slices.DeleteFunc(slices.Clone(drops), func(d domain.Drop) bool { return d.Cards == 0 })
	var slots, steps float64
	for i, drop := range drops {
		if i > 0 {
			slots *= baseChance(drops[:i+1]) / baseChance(drops[:i])
		}
		chance := drop.Base / baseChance(drops[:i+1])
		slots = max(slots, trialsFor(float64(drop.Cards), chance))
		steps += binomialStepCost * slots * spread(slots*chance*(1-chance))
	}
	if err := work.expect(steps, slots); err != nil {
		return nil, err
	}
	var unfinished []float64
	for i, drop := range drops {
		var err error
		if unfinished, err = addRarity(unfinished, drop.Cards, drop.Base/baseChance(drops[:i+1]), work); err != nil {
			return nil, err
		}
	}
	return unfinished, nil
}

// addRarity extends the table of some rarities by one more, which takes each
// slot with the given chance.
func addRarity(others []float64, cards int, chance float64, work *meter) ([]float64, error) {
	var unfinished []float64
	// taken[i] is the chance that the new rarity has had least+i of the slots.
	taken, least := []float64{1}, 0
	for slots := 0; ; slots++ {
		var short, total float64
		for i, p := range taken {
			total += p
			if least+i < cards {
				short += p
			} else {
				short += p * tail(others, slots-least-i)
			}
		}
		if short < negligibleTail {
			return unfinished, nil
		}
		unfinished = append(unfinished, math.Min(short/total, 1))
		if err := work.spend(binomialStepCost*len(taken), len(unfinished)); err != nil {
			return nil, err
		}

		taken = append(taken, 0)
		for i := len(taken) - 1; i > 0; i-- {
			taken[i] += (taken[i-1] - taken[i]) * chance
		}
		taken[0] *= 1 - chance
		for taken[0] < negligibleTerm {
			taken, least = taken[1:], least+1
		}
		for taken[len(taken)-1] < negligibleTerm {
			taken = taken[:len(taken)-1]
		}
	}
}

func rarityIndex(drops []domain.Drop, id string) int {
	return slices.IndexFunc(drops, func(d domain.Drop) bool { return d.Rarity.ID == id })
}

func baseChance(drops []domain.Drop) (sum float64) {
	for _, drop := range drops {
		sum += drop.Base
	}
	return sum
}
