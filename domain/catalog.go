package domain

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrChestNotFound refuses a chest that is unknown or outside its time window.
var ErrChestNotFound = fault.New(fault.NotFound, "CHEST_NOT_FOUND", "there is no such chest on sale")

// Catalog is a checked [CatalogSpec], indexed for opening. It never changes,
// so goroutines can share it.
type Catalog struct {
	spec      CatalogSpec
	version   string
	layout    string
	footprint int

	// cards is sorted by rarity, then by the bytes of the id, which is the order
	// that a roll picks from. A card's position is its bit in a [Collection].
	cards     []placedCard
	positions map[string]int
	// rarityStart[r] is the position of the first card of rarity r or rarer.
	rarityStart []int
	rarityIndex map[string]int

	chests    []*Chest
	chestByID map[string]*Chest
}

type placedCard struct {
	*Card
	rarity int
}

// NewCatalog checks spec and indexes it. Its error is a [*CatalogError].
func NewCatalog(spec CatalogSpec) (*Catalog, error) {
	if err := check(spec); err != nil {
		return nil, err
	}
	c := &Catalog{spec: spec.clone(), rarityIndex: map[string]int{}, chestByID: map[string]*Chest{}}
	hash := sha256.New()
	err := c.spec.WriteJSON(hash)
	if err != nil {
		return nil, fmt.Errorf("encode the catalog: %w", err)
	}
	c.version = hex.EncodeToString(hash.Sum(nil)[:8])

	c.placeCards()
	sets := map[string][]int{}
	for position, card := range c.cards {
		sets[card.Set] = append(sets[card.Set], position)
	}
	for _, spec := range c.spec.Chests {
		chest := newChest(c, spec, sets)
		c.chests = append(c.chests, chest)
		c.chestByID[spec.ID] = chest
	}
	c.footprint = c.measure()
	return c, nil
}

func (c *Catalog) measure() int {
	const bytesOfCard, bytesOfChest, bytesOfSet = 160, 4 << 10, 16
	// A chest has two bits for each card: one in held, and one in a pool.
	total := len(c.chests) * (bytesOfChest + len(c.cards)/4)
	for _, card := range c.spec.Cards {
		total += bytesOfCard + len(card.ID) + len(card.Name) + len(card.Rarity) + len(card.Set) + len(card.Image)
	}
	for _, chest := range c.spec.Chests {
		for _, set := range chest.Sets {
			total += bytesOfSet + len(set)
		}
	}
	return total
}

// Footprint is roughly the bytes of memory that the catalog takes, for a cache of them.
func (c *Catalog) Footprint() int { return c.footprint }

func (c *Catalog) placeCards() {
	for r, rarity := range c.spec.Rarities {
		c.rarityIndex[rarity.ID] = r
	}
	c.cards = make([]placedCard, len(c.spec.Cards))
	c.rarityStart = make([]int, len(c.spec.Rarities)+1)
	for i := range c.spec.Cards {
		card := &c.spec.Cards[i]
		c.cards[i] = placedCard{card, c.rarityIndex[card.Rarity]}
		c.rarityStart[c.cards[i].rarity+1]++
	}
	for r := range c.spec.Rarities {
		c.rarityStart[r+1] += c.rarityStart[r]
	}
	slices.SortFunc(c.cards, func(a, b placedCard) int {
		return cmp.Or(cmp.Compare(a.rarity, b.rarity), cmp.Compare(a.ID, b.ID))
	})
	c.positions = make(map[string]int, len(c.cards))
	layout := sha256.New()
	for position, card := range c.cards {
		c.positions[card.ID] = position
		layout.Write([]byte(card.ID + "\n"))
	}
	c.layout = hex.EncodeToString(layout.Sum(nil)[:8])
}

// Version names the catalog by its content.
func (c *Catalog) Version() string { return c.version }

// Spec returns a copy of what the catalog was built from.
func (c *Catalog) Spec() CatalogSpec { return c.spec.clone() }

// GoldInitial is the gold of a new player.
func (c *Catalog) GoldInitial() int64 { return c.spec.GoldInitial }

// DailyGold is the gold that a player can claim each UTC day.
func (c *Catalog) DailyGold() int64 { return c.spec.DailyGold }

// Rarities lists the rarities, commonest first.
func (c *Catalog) Rarities() []Rarity { return slices.Clone(c.spec.Rarities) }

// Card finds a card by id.
func (c *Catalog) Card(id string) (Card, bool) {
	position, ok := c.positions[id]
	if !ok {
		return Card{}, false
	}
	return *c.cards[position].Card, true
}

// Chests lists every chest in the designer's order, on sale or not.
func (c *Catalog) Chests() []*Chest { return slices.Clone(c.chests) }

// Chest finds a chest by id, on sale or not.
func (c *Catalog) Chest(id string) (*Chest, bool) {
	chest, ok := c.chestByID[id]
	return chest, ok
}

// ChestOnSale finds a chest that can be bought at now, or [ErrChestNotFound].
func (c *Catalog) ChestOnSale(id string, now time.Time) (*Chest, error) {
	chest, ok := c.chestByID[id]
	if !ok || !chest.OnSale(now) {
		return nil, ErrChestNotFound
	}
	return chest, nil
}

// PublicSpec is the spec without what players must not see yet: the chests that
// start after now, and the cards that only those chests hold.
func (c *Catalog) PublicSpec(now time.Time) CatalogSpec {
	public := c.Spec()
	public.Chests = slices.DeleteFunc(public.Chests, func(s ChestSpec) bool { return !c.chestByID[s.ID].Started(now) })
	if len(public.Chests) == len(c.chests) {
		return public
	}
	started, coming := newBitset(len(c.cards)), newBitset(len(c.cards))
	for _, chest := range c.chests {
		if chest.Started(now) {
			started.addAll(chest.held)
		} else {
			coming.addAll(chest.held)
		}
	}
	public.Cards = slices.DeleteFunc(public.Cards, func(card Card) bool {
		position := c.positions[card.ID]
		return coming.has(position) && !started.has(position)
	})
	return public
}
