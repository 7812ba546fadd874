package domain

import "slices"

// Collection is how many of each of one catalog's cards a player holds. Copies of
// the value share their content; see [Collection.Clone].
type Collection struct {
	catalog *Catalog
	// owned has the cards held at least once, and full those with no room for another.
	// Where no rarity allows copies, both are the same set.
	owned, full cardSet
	// extra counts each card's copies past the first. It is nil if there can be none.
	extra []uint8
}

// cardSet is a set of positions that also knows its size in each rarity.
type cardSet struct {
	bitset
	byRarity []int
}

func (c *Catalog) newCardSet() cardSet {
	return cardSet{newBitset(len(c.cards)), make([]int, len(c.spec.Rarities))}
}

func (s cardSet) put(position, rarity int, member bool) {
	switch {
	case member && !s.has(position):
		s.add(position)
		s.byRarity[rarity]++
	case !member && s.has(position):
		s.remove(position)
		s.byRarity[rarity]--
	}
}

func (s cardSet) clone() cardSet { return cardSet{slices.Clone(s.bitset), slices.Clone(s.byRarity)} }

// NewCollection returns a collection with one of each of the given cards. It skips
// ids that the catalog lacks, since a player keeps a card that has left the catalog.
func (c *Catalog) NewCollection(cardIDs ...string) Collection {
	collection := Collection{catalog: c, owned: c.newCardSet()}
	collection.full = collection.owned
	if c.allowsCopies {
		collection.full = c.newCardSet()
		collection.extra = make([]uint8, len(c.cards))
	}
	for _, id := range cardIDs {
		collection.Restore(id, 1)
	}
	return collection
}

// Restore sets the copies of a card, for a store or a verifier that rebuilds a
// collection from its records. It skips an id that the catalog lacks.
func (c *Collection) Restore(cardID string, copies int) {
	position, known := c.catalog.positions[cardID]
	if known {
		c.set(position, min(max(copies, 0), MaxCopies))
	}
}

func (c *Collection) set(position, copies int) {
	card := &c.catalog.cards[position]
	c.owned.put(position, card.rarity, copies > 0)
	c.full.put(position, card.rarity, copies >= card.most)
	if c.extra == nil && copies > 1 {
		// An earlier catalog allowed these copies.
		c.extra = make([]uint8, len(c.catalog.cards))
	}
	if c.extra != nil {
		c.extra[position] = uint8(max(copies-1, 0))
	}
}

func (c *Collection) move(position, delta int) { c.set(position, c.copiesAt(position)+delta) }

func (c *Collection) copiesAt(position int) int {
	switch {
	case !c.owned.has(position):
		return 0
	case c.extra == nil:
		return 1
	default:
		return 1 + int(c.extra[position])
	}
}

// roomAt is how many more copies fit. A new catalog may allow fewer than are held.
func (c *Collection) roomAt(position int) int {
	return max(0, c.catalog.cards[position].most-c.copiesAt(position))
}

func (c *Collection) hasCopies() bool {
	return slices.ContainsFunc(c.extra, func(extra uint8) bool { return extra > 0 })
}

// Catalog is the one whose cards the collection counts.
func (c Collection) Catalog() *Catalog { return c.catalog }

// Copies is how many of the card are held.
func (c Collection) Copies(cardID string) int {
	position, known := c.catalog.positions[cardID]
	if !known {
		return 0
	}
	return c.copiesAt(position)
}

// Has reports whether the card is owned.
func (c Collection) Has(cardID string) bool { return c.Copies(cardID) > 0 }

// Len counts the different cards that are owned.
func (c Collection) Len() (count int) {
	for _, owned := range c.owned.byRarity {
		count += owned
	}
	return count
}

// Clone returns an independent copy.
func (c Collection) Clone() Collection {
	clone := Collection{catalog: c.catalog, owned: c.owned.clone(), extra: slices.Clone(c.extra)}
	clone.full = clone.owned
	if c.catalog != nil && c.catalog.allowsCopies {
		clone.full = c.full.clone()
	}
	return clone
}
