package domain

import (
	"cmp"
	"maps"
	"slices"
)

func (s CatalogSpec) clone() CatalogSpec {
	s.Currencies = slices.Clone(s.Currencies)
	s.Rarities = slices.Clone(s.Rarities)
	s.Cards = slices.Clone(s.Cards)
	s.Offers = slices.Clone(s.Offers)
	s.Restrictions = slices.Clone(s.Restrictions)
	s.Chests = slices.Clone(s.Chests)
	for i := range s.Chests {
		s.Chests[i] = s.Chests[i].clone()
	}
	return s
}

func (s ChestSpec) clone() ChestSpec {
	s.Weights = maps.Clone(s.Weights)
	s.Sets = slices.Clone(s.Sets)
	s.Guarantees = slices.Clone(s.Guarantees)
	s.Featured = slices.Clone(s.Featured)
	s.Slots = cloneSlots(s.Slots)
	s.Variants = slices.Clone(s.Variants)
	for i := range s.Variants {
		s.Variants[i].Slots = cloneSlots(s.Variants[i].Slots)
	}
	return s
}

// normalised returns a copy in which each thing is spelled one way, that of the first
// release where it has one. What contradicts itself stays, for the check to report.
func (s CatalogSpec) normalised() CatalogSpec {
	s = s.clone()
	for i := range s.Rarities {
		s.Rarities[i].normalise()
	}
	for i := range s.Cards {
		s.Cards[i].normalise()
	}
	for i := range s.Chests {
		s.Chests[i].normalise()
	}
	for i := range s.Offers {
		offer := &s.Offers[i]
		offer.AvailableFrom = offer.AvailableFrom.UTC()
		offer.AvailableUntil = offer.AvailableUntil.UTC()
	}
	return s
}

func (r *Rarity) normalise() {
	if r.MaxCopies == 1 {
		r.MaxCopies = 0
	}
	gold := r.Conversion.Get(Gold)
	if r.ConversionGold == 0 {
		r.ConversionGold = gold
	}
	if r.ConversionGold == gold {
		r.Conversion = r.Conversion.with(Gold, 0)
	}
}

func (c *Card) normalise() {
	if c.Set == "" && !c.Sets.IsZero() {
		c.Set, _ = cutPart(c.Sets.packed)
	}
}

func (s *ChestSpec) normalise() {
	s.AvailableFrom = s.AvailableFrom.UTC()
	s.AvailableUntil = s.AvailableUntil.UTC()
	s.normaliseSlots()
	if s.Duplicates == DuplicatesNever {
		s.Duplicates = ""
	}
	gold := s.Cost.Get(Gold)
	onlyGold := s.Cost.Len() == 1 && s.Cost.with(Gold, 0).IsZero()
	if onlyGold && (s.CostGold == 0 || s.CostGold == gold) {
		s.CostGold = gold
		s.Cost = Amounts{}
	}
}

// price is the cost of one open, in whichever currency. It is empty for a free chest.
func (s *ChestSpec) price() Amounts { return s.Cost.plus(Gold, s.CostGold) }

// group names the chest's counters.
func (s *ChestSpec) group() string { return cmp.Or(s.CounterGroup, s.ID) }

// allSets lists the card's sets, whether it has one or several.
func (c *Card) allSets() []string {
	if !c.Sets.IsZero() {
		return slices.Collect(c.Sets.All())
	}
	if c.Set == "" {
		return nil
	}
	return []string{c.Set}
}

// newKey names a key of a normalised spec that the first release lacks, or is empty.
func (s *CatalogSpec) newKey() string {
	used := map[string]bool{"currencies": len(s.Currencies) > 0, "offers": len(s.Offers) > 0}
	note := func(key string, isUsed bool) {
		if isUsed {
			used[key] = true
		}
	}
	note("restrictions", len(s.Restrictions) > 0)
	for _, rarity := range s.Rarities {
		note("max_copies", rarity.MaxCopies != 0)
		note("conversion", !rarity.Conversion.IsZero())
		note("craft_cost", !rarity.CraftCost.IsZero())
		note("sell_for", !rarity.SellFor.IsZero())
		note("allow_profit", rarity.AllowProfit)
	}
	for _, card := range s.Cards {
		note("sets", !card.Sets.IsZero())
		note("names", !card.Names.IsZero())
		note("attributes", !card.Attributes.IsZero())
	}
	for _, chest := range s.Chests {
		note("names", !chest.Names.IsZero())
		note("cost", !chest.Cost.IsZero())
		note("bonus", !chest.Bonus.IsZero())
		note("limit", chest.Limit != Limit{})
		note("duplicates", chest.Duplicates != "")
		note("slots", len(chest.Slots) > 0)
		note("variants", len(chest.Variants) > 0)
		note("featured", len(chest.Featured) > 0)
		note("counter_group", chest.CounterGroup != "")
		for _, g := range chest.Guarantees {
			note("first_within", g.FirstWithin != 0)
			note("ramp", !g.Ramp.IsZero())
			note("keep_rarer", g.KeepRarer)
			note("reset_by_rarer", !g.Reset.ByRarer())
		}
	}
	for _, key := range slices.Sorted(maps.Keys(used)) {
		if used[key] {
			return key
		}
	}
	return ""
}
