package odds

import (
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/internal/drop"
)

// Lift is how much a guarantee without KeepRarer raises the long-run share of a rarer rarity.
type Lift struct {
	ChestID string
	// Guarantee and Rarity are ids of rarities.
	Guarantee, Rarity string
	// Without is the share of slots if the chest lacked the guarantee, and With the one that it has.
	Without, With float64
}

// Lifts lists them for a catalog. It stops after a few seconds of work, and whole is then false.
func Lifts(catalog *domain.Catalog) (lifts []Lift, whole bool) {
	budget := drop.NewBudget()
	rarities := catalog.Rarities()
	for _, chest := range catalog.Chests() {
		table := drop.TableOf(chest)
		for _, g := range table.Guarantees {
			if g.KeepRarer || g.Rarity == len(rarities)-1 {
				continue
			}
			without := table.Without(func(other drop.Guarantee) bool { return other.Rarity == g.Rarity })
			if without.Solve(budget) != nil {
				return lifts, false
			}
			for r := g.Rarity + 1; r < len(rarities); r++ {
				lift := Lift{chest.ID(), rarities[g.Rarity].ID, rarities[r].ID, without.LongRun().Shares[r], table.LongRun().Shares[r]}
				if lift.With > lift.Without+accuracy {
					lifts = append(lifts, lift)
				}
			}
		}
	}
	return lifts, true
}
