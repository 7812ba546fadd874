package domain

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

var errPackedMisfit = errors.New("the packed collection does not fit the catalog")

// Layout names the order of the cards in a packed collection. Catalogs that
// differ only in chests, offers, names, prices or the copies allowed share it.
func (c *Catalog) Layout() string { return c.layout }

// Pack returns which cards are owned, at one bit each, and the name of their layout.
// A store keeps both beside its list of cards, so that an open need not read that
// list while the catalog's [Catalog.Layout] stays the same.
func (c Collection) Pack() (layout string, packed []byte) {
	packed = make([]byte, 0, 8*len(c.owned.bitset))
	for _, word := range c.owned.bitset {
		packed = binary.LittleEndian.AppendUint64(packed, word)
	}
	return c.catalog.layout, packed
}

// PackCopies returns what [Collection.Pack] leaves out, in the same layout. For each card
// held more than once it has the distance from the one before, and the copies past the first.
func (c Collection) PackCopies() (packed []byte) {
	previous := 0
	for position, extra := range c.extra {
		if extra > 0 {
			packed = binary.AppendUvarint(packed, uint64(position-previous))
			packed = append(packed, extra)
			previous = position
		}
	}
	return packed
}

// Unpack reverses [Collection.Pack], for bytes in this catalog's layout.
func (c *Catalog) Unpack(packed []byte) (Collection, error) { return c.UnpackWithCopies(packed, nil) }

// UnpackWithCopies reverses [Collection.Pack] and [Collection.PackCopies].
func (c *Catalog) UnpackWithCopies(packed, copies []byte) (Collection, error) {
	collection := c.NewCollection()
	if len(packed) != 8*len(collection.owned.bitset) {
		return Collection{}, errPackedMisfit
	}
	for r := range c.spec.Rarities {
		collection.unpackRarity(packed, r)
	}
	for position := 0; len(copies) > 0; {
		distance, size := binary.Uvarint(copies)
		if size <= 0 || size == len(copies) || distance >= uint64(len(c.cards)-position) {
			return Collection{}, errPackedMisfit
		}
		position += int(distance)
		collection.set(position, 1+int(copies[size]))
		copies = copies[size+1:]
	}
	return collection, nil
}

// unpackRarity takes one copy of each owned card of rarity r, a word at a time.
func (c *Collection) unpackRarity(packed []byte, r int) {
	oneIsFull := c.catalog.allowsCopies && c.catalog.spec.Rarities[r].MostCopies() == 1
	for start, end := c.catalog.rarityStart[r], c.catalog.rarityStart[r+1]; start < end; {
		word, offset := start/64, start%64
		width := min(64-offset, end-start)
		owned := binary.LittleEndian.Uint64(packed[8*word:]) & ((1<<width - 1) << offset)
		c.owned.bitset[word] |= owned
		c.owned.byRarity[r] += bits.OnesCount64(owned)
		if oneIsFull {
			c.full.bitset[word] |= owned
			c.full.byRarity[r] = c.owned.byRarity[r]
		}
		start += width
	}
}
