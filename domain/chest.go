package domain

import (
	"slices"
	"time"

	"github.com/baule-game/baule/domain/internal/drop"
)

// Chest is one chest of a [Catalog].
type Chest struct {
	tableHolder
	catalog *Catalog
	spec    ChestSpec
	table   *drop.Table
	price   Amounts
	group   string
	// held has the cards that can drop.
	held     bitset
	rarities []rarityRules
}

// tableHolder keeps the embedded field unexported.
type tableHolder = drop.Holder

// rarityRules is what one chest does with one rarity.
type rarityRules struct {
	// wins has the featured cards, and others the rest.
	wins, others span
	featured     *Featured
	// guarantee is an index into the table's, or -1.
	guarantee int
}

func newChest(catalog *Catalog, spec ChestSpec, table *drop.Table, sets map[string][]int) *Chest {
	c := &Chest{
		tableHolder: drop.Hold(table),
		catalog:     catalog,
		spec:        spec,
		table:       table,
		price:       spec.price(),
		group:       spec.group(),
		held:        newBitset(len(catalog.cards)),
		rarities:    make([]rarityRules, len(catalog.spec.Rarities)),
	}
	others := newBitset(len(catalog.cards))
	if len(spec.Sets) == 0 {
		others.addRange(0, len(catalog.cards))
	}
	for _, set := range slices.Compact(slices.Sorted(slices.Values(spec.Sets))) {
		for _, position := range sets[set] {
			others.add(position)
		}
	}
	wins := newBitset(len(catalog.cards))
	for i, featured := range spec.Featured {
		c.rarities[catalog.rarityIndex[featured.Rarity]].featured = &spec.Featured[i]
		for id := range featured.Cards.All() {
			wins.add(catalog.positions[id])
		}
	}
	others.removeAll(wins)
	for r := range c.rarities {
		c.fillRarity(r, wins, others)
	}
	return c
}

func (c *Chest) fillRarity(r int, wins, others bitset) {
	rules := &c.rarities[r]
	rules.guarantee = slices.IndexFunc(c.table.Guarantees, func(g drop.Guarantee) bool { return g.Rarity == r })
	if !c.table.CanDrop(r) {
		return
	}
	start, end := c.catalog.rarityStart[r], c.catalog.rarityStart[r+1]
	if rules.featured != nil {
		rules.wins = newSpan(wins, start, end)
		c.held[rules.wins.firstWord:].addAll(rules.wins.words)
	}
	if rules.featured == nil || rules.featured.Chance < hundredPercent {
		rules.others = newSpan(others, start, end)
		c.held[rules.others.firstWord:].addAll(rules.others.words)
	}
}

// ID is the chest's id.
func (c *Chest) ID() string { return c.spec.ID }

// CounterGroup names the chests whose counters this one shares.
func (c *Chest) CounterGroup() string { return c.group }

// Cost is the gold that one open takes.
func (c *Chest) Cost() int64 { return c.spec.CostGold }

// Price is what one open takes, in whichever currency. It is empty for a free chest.
func (c *Chest) Price() Amounts { return c.price }

// LimitFor is what a player has left of the chest's limit, or nil if it has none.
func (c *Chest) LimitFor(player *Player, now time.Time) *LimitStatus {
	return c.limited().status(player.Limits, now)
}

func (c *Chest) limited() limited { return limited{chestID: c.spec.ID, limit: c.spec.Limit} }

// Slots is the number of cards or conversions in one open that is no variant.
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
	// Base is the chance of this rarity in a slot on which no guarantee acts. Where
	// slots differ, it is their mean.
	Base float64
	// Effective is its share of all slots in the long run, with the guarantees.
	Effective float64
	// PerOpen is its mean number of slots in one open, in the long run.
	PerOpen float64
}

// Drops has one element for each of the catalog's rarities, in their order.
func (c *Chest) Drops() []Drop {
	drops := make([]Drop, len(c.rarities))
	longRun := c.table.LongRun()
	for r, base := range c.table.Base() {
		cards := c.rarities[r].wins.size + c.rarities[r].others.size
		drops[r] = Drop{c.catalog.spec.Rarities[r], cards, base, longRun.Shares[r], longRun.PerOpen[r]}
	}
	return drops
}

// Missing lists the chest's cards of which a collection has no copy, by rarity and then by id.
func (c *Chest) Missing(collection Collection) []Card {
	var missing []Card
	for position := range c.held.all() {
		if !collection.owned.has(position) {
			missing = append(missing, *c.catalog.cards[position].Card)
		}
	}
	return missing
}
