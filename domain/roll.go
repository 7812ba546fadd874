package domain

import (
	"slices"

	"github.com/baule-game/baule/domain/internal/drop"
)

// Rules numbers the rules that a verifier must know for the player's next open. The
// first knows only gold and cards that come once, from opens. docs/fairness.md has both.
func (p *Player) Rules() int {
	if p.MovedCards || !p.Collection.catalog.IsPlain() {
		return 2
	}
	return 1
}

// roll draws an open: its variant, and for each slot a rarity and then a card of it.
func (c *Chest) roll(opening *Opening, player *Player, source Source) {
	layout := &c.table.Layouts[0]
	if len(c.table.Layouts) > 1 {
		layout = c.table.LayoutAt(source.Uint64N(drop.Certain))
	}
	count := layout.Slots()
	opening.Variant = layout.Variant
	opening.Slots = slices.Grow(opening.Slots[:0], count)
	opening.layout = layout
	opening.seen = drop.Seen{}
	opening.best = 0
	var buffer [8]filled
	fills := buffer[:0]
	for _, run := range layout.Runs {
		for range run.Count {
			weights, forced := run.Weights, false
			if len(opening.Slots) == count-1 {
				weights, forced = c.lastWeights(opening, player.Counters)
				opening.lastWeights = weights
			}
			r := weights.Pick(source.Uint64N(weights.Total))
			opening.seen = c.table.See(opening.seen, r)
			opening.best = max(opening.best, r)
			opening.Slots = append(opening.Slots, Slot{Rarity: c.catalog.spec.Rarities[r].ID, Forced: forced, rarity: r})
			pool := c.pickPool(opening.Slots, player.Counters, source)
			if c.spec.Duplicates == DuplicatesAllowed {
				c.drawAny(opening.Slots, &player.Collection, pool, source)
			} else {
				fills = c.drawWithRoom(opening.Slots, &player.Collection, pool, fills, source)
			}
		}
	}
}

func (c *Chest) lastWeights(opening *Opening, counters []Counter) (weights drop.Weights, forced bool) {
	var buffer [4]drop.Counter
	numbers := buffer[:0]
	for i := range c.table.Guarantees {
		numbers = append(numbers, c.counter(counters, c.table.Guarantees[i].Rarity).numbers())
	}
	return c.table.LastWeights(&opening.weightsBuffer, opening.layout.Last(), numbers, opening.seen)
}

// pickPool decides whether the last of slots wins a featured card, and returns the cards that it draws among.
func (c *Chest) pickPool(slots []Slot, counters []Counter, source Source) *span {
	earlier, slot := slots[:len(slots)-1], &slots[len(slots)-1]
	rules := &c.rarities[slot.rarity]
	if rules.featured == nil {
		return &rules.others
	}
	feature := rules.featured.numbers()
	losses := lossesAfter(c.counter(counters, slot.rarity).Losses, earlier, slot.rarity)
	slot.Featured = feature.IsSure(losses) || source.Uint64N(drop.Certain) < feature.Chance
	if slot.Featured {
		return &rules.wins
	}
	return &rules.others
}

// drawAny gives the last of slots any card of the pool, which converts if there is no room for it.
func (c *Chest) drawAny(slots []Slot, collection *Collection, pool *span, source Source) {
	rank := int(source.Uint64N(uint64(pool.size)))
	position := pool.nthOutside(c.catalog.noCards, rank, pool.size)
	slot := &slots[len(slots)-1]
	card := &c.catalog.cards[position]
	held := heldWith(slots, collection, position)
	if held < card.most {
		slot.give(card, position, held)
		return
	}
	slot.Drawn = card.Card
	slot.convert(&c.catalog.spec.Rarities[slot.rarity])
}

// filled is a card whose last room an earlier slot of the same open took. Its rank is
// among the cards of its pool that had room when the open began, of which there were withRoom.
type filled struct {
	pool           *span
	rank, withRoom int
}

// drawWithRoom gives the last of slots a card of the pool that the player has room for, or
// converts it. Stepping over fills, kept sorted by rank, saves copying the collection.
func (c *Chest) drawWithRoom(slots []Slot, collection *Collection, pool *span, fills []filled, source Source) []filled {
	slot := &slots[len(slots)-1]
	withRoom, taken := 0, 0
	for _, fill := range fills {
		if fill.pool == pool {
			withRoom = fill.withRoom
			taken++
		}
	}
	if taken == 0 {
		withRoom = c.countWithRoom(collection, pool, slot.rarity)
	}
	if withRoom == taken {
		slot.convert(&c.catalog.spec.Rarities[slot.rarity])
		return fills
	}
	rank := int(source.Uint64N(uint64(withRoom - taken)))
	at := 0
	for ; at < len(fills) && fills[at].rank <= rank; at++ {
		if fills[at].pool == pool {
			rank++
		}
	}
	position := pool.nthOutside(collection.full.bitset, rank, withRoom)
	card := &c.catalog.cards[position]
	held := 0
	if card.most > 1 {
		held = heldWith(slots, collection, position)
	}
	slot.give(card, position, held)
	if held+1 < card.most {
		return fills
	}
	fills = append(fills, filled{})
	copy(fills[at+1:], fills[at:])
	fills[at] = filled{pool, rank, withRoom}
	return fills
}

func (c *Chest) countWithRoom(collection *Collection, pool *span, r int) int {
	wholeRarity := c.catalog.rarityStart[r+1] - c.catalog.rarityStart[r]
	if pool.size == wholeRarity {
		return wholeRarity - collection.full.byRarity[r]
	}
	return pool.countOutside(collection.full.bitset)
}

// heldWith counts a card's copies in the collection and in the slots so far.
func heldWith(slots []Slot, collection *Collection, position int) int {
	held := collection.copiesAt(position)
	for i := range slots {
		if slots[i].Card != nil && slots[i].position == position {
			held++
		}
	}
	return held
}

func (s *Slot) give(card *placedCard, position, held int) {
	s.Card = card.Card
	s.Copy = held > 0
	s.position = position
}

func (s *Slot) convert(rarity *Rarity) {
	s.ConvertedGold = rarity.ConversionGold
	s.Converted = rarity.Conversion
}
