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
	// newKey is a key that the first release lacks, if the catalog uses one.
	newKey    string
	languages []string

	currencies     map[string]Currency
	paidCurrencies []string
	// refunds[r] is all that a conversion of rarity r pays.
	refunds      []Amounts
	allowsCopies bool

	// cards is sorted by rarity, then by the bytes of the id, which is the order
	// that a roll picks from. A card's position is its bit in a [Collection].
	cards     []placedCard
	positions map[string]int
	// rarityStart[r] is the position of the first card of rarity r or rarer.
	rarityStart []int
	rarityIndex map[string]int
	noCards     bitset

	chests    []*Chest
	chestByID map[string]*Chest
}

type placedCard struct {
	*Card
	rarity int
	// most is how many copies a player can hold.
	most int
}

// NewCatalog checks spec and indexes it. Its error is a [*CatalogError].
func NewCatalog(spec CatalogSpec) (*Catalog, error) {
	spec = spec.normalised()
	languages, tables, err := check(spec)
	if err != nil {
		return nil, err
	}
	c := &Catalog{
		spec: spec, newKey: spec.newKey(), languages: languages, paidCurrencies: spec.paidCurrencies(),
		currencies: map[string]Currency{}, rarityIndex: map[string]int{}, chestByID: map[string]*Chest{},
	}
	for _, currency := range spec.Currencies {
		c.currencies[currency.ID] = currency
	}
	hash := sha256.New()
	err = c.spec.WriteJSON(hash)
	if err != nil {
		return nil, fmt.Errorf("encode the catalog: %w", err)
	}
	c.version = hex.EncodeToString(hash.Sum(nil)[:8])

	c.placeCards()
	sets := map[string][]int{}
	for position, card := range c.cards {
		for _, set := range card.allSets() {
			sets[set] = append(sets[set], position)
		}
	}
	for _, spec := range c.spec.Chests {
		chest := newChest(c, spec, tables[spec.ID], sets)
		c.chests = append(c.chests, chest)
		c.chestByID[spec.ID] = chest
	}
	c.footprint = c.measure()
	return c, nil
}

func (c *Catalog) measure() int {
	const bytesOfCard, bytesOfChest, bytesOfSet, bytesOfOffer, bytesOfSlots = 216, 4 << 10, 16, 512, 1 << 10
	// A chest has two bits for each card: one in held, and one in a pool.
	total := len(c.chests) * (bytesOfChest + len(c.cards)/4)
	for _, card := range c.spec.Cards {
		total += bytesOfCard + len(card.ID) + len(card.Name) + len(card.Rarity) + len(card.Set) + len(card.Image)
		total += len(card.Sets.packed) + len(card.Names.packed) + len(card.Attributes.packed)
	}
	for _, offer := range c.spec.Offers {
		total += bytesOfOffer + len(offer.Names.packed) + len(offer.Gives.Currencies.packed) + len(offer.Gives.Cards.packed)
	}
	for _, restriction := range c.spec.Restrictions {
		total += len(restriction.Countries.packed) + len(restriction.PaidPerMonth.packed)
	}
	for _, chest := range c.spec.Chests {
		for _, set := range chest.Sets {
			total += bytesOfSet + len(set)
		}
		total += bytesOfSlots * len(chest.Slots)
		for _, variant := range chest.Variants {
			total += bytesOfSlots * len(variant.Slots)
		}
		for _, featured := range chest.Featured {
			total += len(featured.Cards.packed) + len(c.cards)/8
		}
	}
	return total
}

// Footprint is roughly the bytes of memory that the catalog takes, for a cache of them.
func (c *Catalog) Footprint() int { return c.footprint }

func (c *Catalog) placeCards() {
	for r, rarity := range c.spec.Rarities {
		c.rarityIndex[rarity.ID] = r
		c.refunds = append(c.refunds, rarity.Refund())
		c.allowsCopies = c.allowsCopies || rarity.MostCopies() > 1
	}
	c.noCards = newBitset(len(c.spec.Cards))
	c.cards = make([]placedCard, len(c.spec.Cards))
	c.rarityStart = make([]int, len(c.spec.Rarities)+1)
	for i := range c.spec.Cards {
		card := &c.spec.Cards[i]
		r := c.rarityIndex[card.Rarity]
		c.cards[i] = placedCard{card, r, c.spec.Rarities[r].MostCopies()}
		c.rarityStart[r+1]++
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

// IsPlain reports that the catalog has only keys that the first release knows.
func (c *Catalog) IsPlain() bool { return c.newKey == "" }

// NewerKey names one key that keeps the catalog from being plain, or is empty.
func (c *Catalog) NewerKey() string { return c.newKey }

// Languages lists the tags that any of the catalog's names are in, sorted.
func (c *Catalog) Languages() []string { return slices.Clone(c.languages) }

// Currencies lists the currencies beside gold, in the designer's order.
func (c *Catalog) Currencies() []Currency { return slices.Clone(c.spec.Currencies) }

// HasCurrency reports whether id is gold or another of the catalog's currencies.
func (c *Catalog) HasCurrency(id string) bool {
	_, listed := c.currencies[id]
	return listed || id == Gold
}

// Spec returns a copy of what the catalog was built from. Where a thing has two
// spellings, it has the older: a cost in gold is always CostGold.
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
