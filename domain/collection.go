package domain

import (
	"encoding/binary"
	"errors"
	"iter"
	"math/bits"
	"slices"
)

// Collection is the set of one catalog's cards that a player owns, at one bit
// for each card. Copies share their content; see [Collection.Clone].
type Collection struct {
	catalog  *Catalog
	owned    bitset
	byRarity []int
}

// NewCollection returns a collection of the given cards. It skips ids that the
// catalog lacks, since a player keeps a card that has left the catalog.
func (c *Catalog) NewCollection(cardIDs ...string) Collection {
	collection := Collection{c, newBitset(len(c.cards)), make([]int, len(c.spec.Rarities))}
	for _, id := range cardIDs {
		if position, ok := c.positions[id]; ok {
			collection.add(position)
		}
	}
	return collection
}

func (c Collection) add(position int) {
	if !c.owned.has(position) {
		c.owned.add(position)
		c.byRarity[c.catalog.cards[position].rarity]++
	}
}

// Has reports whether the card is owned.
func (c Collection) Has(cardID string) bool {
	position, ok := c.catalog.positions[cardID]
	return ok && c.owned.has(position)
}

// Len counts the owned cards.
func (c Collection) Len() (count int) {
	for _, owned := range c.byRarity {
		count += owned
	}
	return count
}

// Lacking is [Chest.Missing] a card at a time, for a catalog too large to copy.
func (c Collection) Lacking(chest *Chest) iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for i, word := range chest.held {
			for word &^= c.owned[i]; word != 0; word &= word - 1 {
				if !yield(*chest.catalog.cards[i*64+bits.TrailingZeros64(word)].Card) {
					return
				}
			}
		}
	}
}

// Clone returns an independent copy.
func (c Collection) Clone() Collection {
	return Collection{c.catalog, slices.Clone(c.owned), slices.Clone(c.byRarity)}
}

// Pack returns the collection in a few bytes, and the name of their layout. A
// store keeps both beside its list of cards, so that an open need not read that
// list while the catalog's [Catalog.Layout] stays the same.
func (c Collection) Pack() (layout string, packed []byte) {
	packed = make([]byte, 0, 8*len(c.owned))
	for _, word := range c.owned {
		packed = binary.LittleEndian.AppendUint64(packed, word)
	}
	return c.catalog.layout, packed
}

// Layout names the order of the cards in a packed collection. Catalogs that
// differ only in chests, names or gold share it.
func (c *Catalog) Layout() string { return c.layout }

// Unpack reverses [Collection.Pack], for bytes in this catalog's layout.
func (c *Catalog) Unpack(packed []byte) (Collection, error) {
	collection := c.NewCollection()
	if len(packed) != 8*len(collection.owned) {
		return Collection{}, errors.New("the packed collection does not fit the catalog")
	}
	for i := range collection.owned {
		collection.owned[i] = binary.LittleEndian.Uint64(packed[8*i:])
	}
	for r := range collection.byRarity {
		for i, end := c.rarityStart[r], c.rarityStart[r+1]; i < end; {
			n := min(64-i%64, end-i)
			collection.byRarity[r] += bits.OnesCount64(collection.owned[i/64] >> (i % 64) & (1<<n - 1))
			i += n
		}
	}
	return collection, nil
}
