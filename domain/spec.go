package domain

import (
	"maps"
	"slices"
	"time"
)

// Limits of a catalog.
const (
	MaxCards    = 100_000
	MaxChests   = 1_000
	MaxSlots    = 100
	MaxRarities = 32
	// MaxWithin bounds [Guarantee.Within].
	MaxWithin = 1_000
	// MaxAmount bounds every single sum of gold: a cost, a conversion, a grant.
	MaxAmount = 1_000_000_000_000
)

// CatalogSpec is a catalog as a designer writes it, not yet checked. Its JSON
// form is the catalog file.
type CatalogSpec struct {
	GoldInitial int64 `json:"gold_initial"`
	DailyGold   int64 `json:"daily_gold,omitempty"`
	// Rarities go from the commonest to the rarest.
	Rarities []Rarity    `json:"rarities"`
	Cards    []Card      `json:"cards"`
	Chests   []ChestSpec `json:"chests"`
}

// Rarity is a tier of cards.
type Rarity struct {
	ID string `json:"id"`
	// ConversionGold is paid for a slot of this rarity when no card is left.
	ConversionGold int64 `json:"conversion_gold"`
}

// Card is something that a player can own, once.
type Card struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Rarity string `json:"rarity"`
	Set    string `json:"set,omitempty"`
	Image  string `json:"image,omitempty"`
}

// ChestSpec is one chest of a [CatalogSpec].
type ChestSpec struct {
	ID           string `json:"id"`
	Name         string `json:"name"`
	CostGold     int64  `json:"cost_gold"`
	CardsPerOpen int    `json:"cards_per_open"`
	// Weights are relative, by rarity id. A rarity without one never drops.
	Weights map[string]Weight `json:"weights"`
	// Sets, when given, keeps only the cards of these sets.
	Sets       []string    `json:"sets,omitempty"`
	Guarantees []Guarantee `json:"guarantees,omitempty"`
	// The chest is on sale from AvailableFrom, inclusive, to AvailableUntil,
	// exclusive. A zero time leaves that end open.
	AvailableFrom  time.Time `json:"available_from,omitzero"`
	AvailableUntil time.Time `json:"available_until,omitzero"`
	// AllowProfit accepts a chest that repays a finished collector its cost.
	AllowProfit bool `json:"allow_profit,omitempty"`
}

// Guarantee promises that no Within opens of a chest in a row lack a slot of
// Rarity or rarer.
type Guarantee struct {
	Rarity string `json:"rarity"`
	Within int    `json:"within"`
}

func (s CatalogSpec) clone() CatalogSpec {
	s.Rarities = slices.Clone(s.Rarities)
	s.Cards = slices.Clone(s.Cards)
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
	s.AvailableFrom = s.AvailableFrom.UTC()
	s.AvailableUntil = s.AvailableUntil.UTC()
	return s
}
