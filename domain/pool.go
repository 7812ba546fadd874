package domain

import (
	"iter"
	"slices"
)

// Pool is the cards among which a slot draws, each as likely as the others. A rarity has
// one, or two if some of its cards are featured.
type Pool struct {
	Rarity   Rarity
	Featured bool
	// Size counts the cards.
	Size int

	catalog *Catalog
	span    *span
}

// Pools lists the chest's pools that have a card, commonest first, and a featured one after the other.
func (c *Chest) Pools() (pools []Pool) {
	for r := range c.rarities {
		rarity := c.catalog.spec.Rarities[r]
		rules := &c.rarities[r]
		pools = append(pools, Pool{rarity, false, rules.others.size, c.catalog, &rules.others})
		pools = append(pools, Pool{rarity, true, rules.wins.size, c.catalog, &rules.wins})
	}
	return slices.DeleteFunc(pools, func(pool Pool) bool { return pool.Size == 0 })
}

// Cards yields the pool's cards, by the bytes of their ids.
func (p Pool) Cards() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for position := range p.span.all() {
			if !yield(*p.catalog.cards[position].Card) {
				return
			}
		}
	}
}

// Has reports whether the card is in the pool.
func (p Pool) Has(cardID string) bool {
	position, known := p.catalog.positions[cardID]
	return known && p.span.has(position)
}

// Room counts the pool's cards by how many more copies fit in a collection: element m is
// the cards with room for m. The last is the missing ones.
func (p Pool) Room(collection Collection) []int {
	room := make([]int, p.Rarity.MostCopies()+1)
	for position := range p.span.all() {
		room[collection.roomAt(position)]++
	}
	return room
}
