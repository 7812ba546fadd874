package domain

import "slices"

// Rules numbers the rules that a verifier must know for the player's next open. The
// first knows only gold and cards that come once, from opens. docs/fairness.md has both.
func (p *Player) Rules() int {
	if p.MovedCards || !p.Collection.catalog.IsPlain() {
		return 2
	}
	return 1
}

// roll draws an open's slots: for each a rarity, and then a card of it.
func (c *Chest) roll(opening *Opening, player *Player, source Source) {
	count := c.table.slots
	slots := slices.Grow(opening.Slots[:0], count)[:count]
	due := c.rarestDue(player.Counters)
	best := 0
	var buffer [8]filled
	fills := buffer[:0]
	for i := range slots {
		floor := 0
		if i == count-1 && best < due {
			floor = due
		}
		r := c.table.roll(source, floor)
		best = max(best, r)
		slots[i] = Slot{Rarity: c.catalog.spec.Rarities[r].ID, Forced: floor > 0}
		if c.spec.Duplicates == DuplicatesAllowed {
			c.drawAny(slots[:i+1], &player.Collection, r, source)
		} else {
			fills = c.drawWithRoom(slots[:i+1], &player.Collection, r, fills, source)
		}
	}
	opening.Slots = slots
	opening.best = best
}

// drawAny gives the last of slots any card of rarity r, which converts if there is no room for it.
func (c *Chest) drawAny(slots []Slot, collection *Collection, r int, source Source) {
	pool := &c.pools[r]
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
	slot.convert(&c.catalog.spec.Rarities[r])
}

// filled is a card whose last room an earlier slot of the same open took. Its rank is
// among the cards of its rarity that had room when the open began, of which there were withRoom.
type filled struct{ rarity, rank, withRoom int }

// drawWithRoom gives the last of slots a card of rarity r that the player has room for, or
// converts it. Stepping over fills, kept sorted by rank, saves copying the collection.
func (c *Chest) drawWithRoom(slots []Slot, collection *Collection, r int, fills []filled, source Source) []filled {
	withRoom, taken := 0, 0
	for _, fill := range fills {
		if fill.rarity == r {
			withRoom = fill.withRoom
			taken++
		}
	}
	if taken == 0 {
		withRoom = c.countWithRoom(collection, r)
	}
	slot := &slots[len(slots)-1]
	if withRoom == taken {
		slot.convert(&c.catalog.spec.Rarities[r])
		return fills
	}
	rank := int(source.Uint64N(uint64(withRoom - taken)))
	at := 0
	for ; at < len(fills) && fills[at].rank <= rank; at++ {
		if fills[at].rarity == r {
			rank++
		}
	}
	position := c.pools[r].nthOutside(collection.full.bitset, rank, withRoom)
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
	fills[at] = filled{r, rank, withRoom}
	return fills
}

func (c *Chest) countWithRoom(collection *Collection, r int) int {
	pool := &c.pools[r]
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
