// Package odds computes what a chest does to players, without sampling: what it discloses,
// the chances of the next open, the wait for one card, and the cost of collecting them all.
package odds

import (
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/internal/drop"
	"github.com/baule-game/baule/domain/internal/vector"
)

// NextOpen is what one player can expect from their next open of a chest.
type NextOpen struct {
	// Rarities has one element for each of the catalog's rarities, in their order.
	Rarities []RarityOdds
	// ExpectedRefund is the mean gold from slots that convert.
	ExpectedRefund float64
	// Pools has one element for each of [domain.Chest.Pools].
	Pools []PoolOdds
}

// RarityOdds is one rarity's part of a [NextOpen].
type RarityOdds struct {
	Rarity string
	// Missing counts the chest's cards of this rarity of which the player has no copy.
	Missing int
	// CardChance is the chance that one given missing card comes; 0 if none is missing.
	// A featured card has a chance of its own, in [NextOpen.Pools].
	CardChance float64
	// Conversions is the mean number of slots of this rarity that convert.
	Conversions float64
	// Chance is that of at least one slot of this rarity, and Slots their mean number.
	Chance, Slots float64
}

// PoolOdds is one pool's part of a [NextOpen]. The Draws of all its cards and Empty add up to Slots.
type PoolOdds struct {
	domain.Pool
	// Slots is the mean number of slots that draw from the pool.
	Slots float64
	// Empty is the mean number of those that convert without drawing a card, since none has room.
	Empty float64

	byRoom []CardOdds
}

// CardOdds is what the next open does with one card. A draw converts if there is no room for it.
type CardOdds struct {
	// Chance is that of at least one draw, and Draws their mean number.
	Chance, Draws float64
}

// Card gives the odds of a card of the pool, of which the player holds this many copies.
func (p PoolOdds) Card(copies int) CardOdds { return p.byRoom[max(0, len(p.byRoom)-1-copies)] }

// Next gives the exact odds of the player's next open, with the player's counters.
// The player's collection must belong to the chest's catalog.
func Next(chest *domain.Chest, player *domain.Player) NextOpen {
	var counters []drop.Counter
	for _, g := range chest.Guarantees(player.Counters) {
		counters = append(counters, drop.Counter{Misses: g.Misses, PastFirst: !g.IsFirst})
	}
	slots := drop.TableOf(chest).NextSlots(counters)
	rarities := player.Collection.Catalog().Rarities()
	next := NextOpen{Rarities: make([]RarityOdds, len(rarities))}
	for r, rarity := range rarities {
		next.Rarities[r] = RarityOdds{Rarity: rarity.ID, Chance: min(vector.Sum(slots[r][1:]), 1), Slots: mean(slots[r])}
	}
	duplicates := chest.Spec().Duplicates
	featured := chest.Featured(player.Counters)
	for _, pool := range chest.Pools() {
		r := slices.Index(rarities, pool.Rarity)
		path, losses := pathTo(pool, featured)
		room := pool.Room(player.Collection)
		odds, conversions := poolOdds(pool, room, path.arrivals(slots[r], losses), duplicates)
		next.Pools = append(next.Pools, odds)
		rarity := &next.Rarities[r]
		rarity.Missing += room[len(room)-1]
		rarity.Conversions += conversions
		if !pool.Featured && room[len(room)-1] > 0 {
			rarity.CardChance = odds.Card(0).Chance
		}
		next.ExpectedRefund += conversions * float64(pool.Rarity.ConversionGold)
	}
	return next
}

// poolOdds takes the distribution of the number of slots that draw from the pool.
func poolOdds(pool domain.Pool, room []int, slots []float64, duplicates domain.Duplicates) (_ PoolOdds, conversions float64) {
	odds := PoolOdds{Pool: pool, Slots: mean(slots), byRoom: make([]CardOdds, len(room))}
	draws := drawsOf(room, len(slots)-1, duplicates)
	for k, chance := range slots {
		conversions += chance * draws.converts[k]
		for m, card := range draws.cards[k] {
			odds.byRoom[m].Chance = min(odds.byRoom[m].Chance+chance*card.Chance, 1)
			odds.byRoom[m].Draws += chance * card.Draws
		}
	}
	if duplicates != domain.DuplicatesAllowed {
		odds.Empty = conversions
	}
	return odds, conversions
}

// mean is that of a count, from the chance of each value.
func mean(chances []float64) (total float64) {
	for count, chance := range chances {
		total += float64(count) * chance
	}
	return total
}
