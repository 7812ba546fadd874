package domain

import (
	"slices"
	"time"
)

// Chest is one chest of a [Catalog].
type Chest struct {
	catalog *Catalog
	spec    ChestSpec
	table   *dropTable
	price   Amounts
	// held has the cards that can drop, and pools splits them by rarity.
	held  bitset
	pools []pool
}

func newChest(catalog *Catalog, spec ChestSpec, sets map[string][]int) *Chest {
	c := &Chest{
		catalog: catalog,
		spec:    spec,
		price:   spec.price(),
		table:   newDropTable(spec, catalog.spec.Rarities),
		held:    newBitset(len(catalog.cards)),
		pools:   make([]pool, len(catalog.spec.Rarities)),
	}
	var earlier []*dropTable
	for _, chest := range catalog.chests {
		earlier = append(earlier, chest.table)
	}
	c.table = c.table.orEqual(earlier)

	inSets := newBitset(len(catalog.cards))
	if len(spec.Sets) == 0 {
		inSets.addRange(0, len(catalog.cards))
	}
	for _, set := range slices.Compact(slices.Sorted(slices.Values(spec.Sets))) {
		for _, position := range sets[set] {
			inSets.add(position)
		}
	}
	for r, rarity := range catalog.spec.Rarities {
		if spec.Weights[rarity.ID] > 0 {
			c.pools[r] = newPool(inSets, catalog.rarityStart[r], catalog.rarityStart[r+1])
			c.held[c.pools[r].firstWord:].addAll(c.pools[r].words)
		}
	}
	return c
}

// ID is the chest's id.
func (c *Chest) ID() string { return c.spec.ID }

// Cost is the gold that one open takes.
func (c *Chest) Cost() int64 { return c.spec.CostGold }

// Price is what one open takes, in whichever currency. It is empty for a free chest.
func (c *Chest) Price() Amounts { return c.price }

// LimitFor is what a player has left of the chest's limit, or nil if it has none.
func (c *Chest) LimitFor(player *Player, now time.Time) *LimitStatus {
	return c.limited().status(player.Limits, now)
}

func (c *Chest) limited() limited { return limited{chestID: c.spec.ID, limit: c.spec.Limit} }

// Slots is the number of cards or conversions in one open.
func (c *Chest) Slots() int { return c.spec.CardsPerOpen }

// Spec returns a copy of what the chest was built from.
func (c *Chest) Spec() ChestSpec { return c.spec.clone() }

// Started reports whether the chest's time window has opened by now.
func (c *Chest) Started(now time.Time) bool { return !c.spec.AvailableFrom.After(now) }

// OnSale reports whether now is within the chest's time window.
func (c *Chest) OnSale(now time.Time) bool {
	return c.Started(now) && !hasEnded(c.spec.AvailableUntil, now)
}

// Drop describes one rarity in one chest.
type Drop struct {
	Rarity Rarity
	// Cards counts the cards of this rarity that the chest can give.
	Cards int
	// Base is the chance of this rarity in a slot that no guarantee forces.
	Base float64
	// Effective is its share of all slots in the long run, with the guarantees.
	Effective float64
}

// Drops has one element for each of the catalog's rarities, in their order.
func (c *Chest) Drops() []Drop {
	drops := make([]Drop, len(c.pools))
	effective := c.table.longRun()
	for r, base := range c.table.chances(0) {
		drops[r] = Drop{c.catalog.spec.Rarities[r], c.pools[r].size, base, effective[r]}
	}
	return drops
}

// Missing lists the chest's cards of which a collection has no copy, by rarity and then by id.
func (c *Chest) Missing(collection Collection) []Card {
	return slices.Collect(collection.Lacking(c))
}
