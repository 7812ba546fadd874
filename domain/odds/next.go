// Package odds computes what a chest does to players, without sampling: the
// chances of the next open, and the cost of collecting every card.
package odds

import (
	"slices"

	"github.com/baule-game/baule/domain"
)

// NextOpen is what one player can expect from their next open of a chest.
type NextOpen struct {
	// Rarities has one element for each of the catalog's rarities, in their order.
	Rarities []RarityOdds
	// ExpectedRefund is the mean gold from slots that convert.
	ExpectedRefund float64
}

// RarityOdds is one rarity's part of a [NextOpen].
type RarityOdds struct {
	Rarity string
	// Missing counts the chest's cards of this rarity of which the player has no copy.
	Missing int
	// CardChance is the chance that one given missing card comes; 0 if none is missing.
	CardChance float64
	// Conversions is the mean number of slots of this rarity that convert.
	Conversions float64
}

// Next gives the exact odds of the player's next open, with any guarantee that
// is due. The player's collection must belong to the chest's catalog.
func Next(chest *domain.Chest, player *domain.Player) NextOpen {
	drops := chest.Drops()
	room := player.Collection.Room(chest)
	duplicates := chest.Spec().Duplicates
	due := 0
	for _, g := range chest.Guarantees(player.Counters) {
		if g.OpensLeft == 1 {
			due = rarityIndex(drops, g.Rarity)
		}
	}
	next := NextOpen{Rarities: make([]RarityOdds, len(drops))}
	for r, drop := range drops {
		odds := RarityOdds{Rarity: drop.Rarity.ID, Missing: room[r][len(room[r])-1]}
		bySlots := slotsOfRarity(drops, chest.Slots(), r, due)
		for len(bySlots) > 2 && bySlots[len(bySlots)-1] < negligibleTerm {
			bySlots = bySlots[:len(bySlots)-1]
		}
		draws := drawsOf(room[r], len(bySlots)-1, duplicates)
		for slots, chance := range bySlots {
			odds.CardChance += chance * draws.gives[slots]
			odds.Conversions += chance * draws.converts[slots]
		}
		odds.CardChance = min(odds.CardChance/draws.among, 1)
		if odds.Missing == 0 {
			odds.CardChance = 0
		}
		next.Rarities[r] = odds
		next.ExpectedRefund += odds.Conversions * float64(drop.Rarity.ConversionGold)
	}
	return next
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

// slotsOfRarity is the distribution of the number of slots of rarity r in an
// open that must reach rarity due.
func slotsOfRarity(drops []domain.Drop, slots, r, due int) []float64 {
	below, above := baseChance(drops[:due]), baseChance(drops[due:])
	var hitBelow, hitAbove float64
	if r < due {
		hitBelow = drops[r].Base
	} else {
		hitAbove = drops[r].Base
	}
	// The slots so far either all missed the guarantee, or one met it.
	unmet, met := make([]float64, slots+1), make([]float64, slots+1)
	unmet[0] = 1
	for slot := range slots {
		stay, leave := 1.0, 1.0
		if slot == slots-1 {
			stay, leave = 0, 1/above
		}
		for n := slot + 1; n >= 0; n-- {
			met[n] = met[n]*(below-hitBelow+above-hitAbove) + unmet[n]*leave*(above-hitAbove)
			unmet[n] *= stay * (below - hitBelow)
			if n > 0 {
				met[n] += met[n-1]*drops[r].Base + unmet[n-1]*leave*hitAbove
				unmet[n] += unmet[n-1] * stay * hitBelow
			}
		}
	}
	return met
}
