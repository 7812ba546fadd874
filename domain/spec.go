package domain

import (
	"cmp"
	"time"
)

// Limits of a catalog.
const (
	MaxCards        = 100_000
	MaxChests       = 1_000
	MaxSlots        = 100
	MaxRarities     = 32
	MaxCurrencies   = 64
	MaxOffers       = 1_000
	MaxRestrictions = 256
	// MaxWithin bounds [Guarantee.Within].
	MaxWithin = 1_000
	// MaxAmount bounds every single sum of a currency: a cost, a conversion, a grant.
	MaxAmount = 1_000_000_000_000
	// MaxCopies bounds [Rarity.MaxCopies], and the count of a craft, a sale or an offer.
	MaxCopies = 255
	// MaxBundleCards bounds the different cards of an offer or a grant.
	MaxBundleCards = 250
)

// Gold is the id of the currency that every catalog has.
const Gold = "gold"

// CatalogSpec is a catalog as a designer writes it, not yet checked. Its JSON
// form is the catalog file.
//
// A catalog's version is the hash of that form, so every key that the first release
// lacks is left out when it is empty.
type CatalogSpec struct {
	GoldInitial int64 `json:"gold_initial"`
	DailyGold   int64 `json:"daily_gold,omitempty"`
	// Rarities go from the commonest to the rarest.
	Rarities []Rarity    `json:"rarities"`
	Cards    []Card      `json:"cards"`
	Chests   []ChestSpec `json:"chests"`
	// Currencies are those beside gold.
	Currencies []Currency `json:"currencies,omitempty"`
	Offers     []Offer    `json:"offers,omitempty"`
	// Restrictions bound the spending of currency that was bought with money.
	Restrictions []Restriction `json:"restrictions,omitempty"`
}

// Currency is money other than gold.
type Currency struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Names are by language tag, here and in cards, chests and offers.
	Names Texts `json:"names,omitzero"`
	// Initial is the balance of a new player.
	Initial int64 `json:"initial,omitzero"`
	// Cap is the balance past which income is dropped, or 0 for none.
	Cap int64 `json:"cap,omitzero"`
}

// Rarity is a tier of cards.
type Rarity struct {
	ID string `json:"id"`
	// ConversionGold is paid for a slot of this rarity that gives no card.
	ConversionGold int64 `json:"conversion_gold"`
	// MaxCopies is how many of one card a player can hold. 0 means 1.
	MaxCopies int `json:"max_copies,omitzero"`
	// Conversion is paid beside ConversionGold.
	Conversion Amounts `json:"conversion,omitzero"`
	// Without CraftCost the cards cannot be crafted, and without SellFor not sold.
	CraftCost Amounts `json:"craft_cost,omitzero"`
	SellFor   Amounts `json:"sell_for,omitzero"`
	// AllowProfit leaves crafting and selling these cards out of the search for loops that print money.
	AllowProfit bool `json:"allow_profit,omitzero"`
}

// MostCopies is how many of one card a player can hold.
func (r Rarity) MostCopies() int { return cmp.Or(r.MaxCopies, 1) }

// Refund is all that a conversion pays, gold included.
func (r Rarity) Refund() Amounts { return r.Conversion.Plus(Amount(Gold, r.ConversionGold)) }

// Card is something that a player can own.
type Card struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Rarity string `json:"rarity"`
	// Set is the first of Sets, if the card has those.
	Set   string `json:"set,omitempty"`
	Image string `json:"image,omitempty"`
	Sets  List   `json:"sets,omitzero"`
	Names Texts  `json:"names,omitzero"`
	// Attributes are the game's own, such as "attack". No rule reads them.
	Attributes Texts `json:"attributes,omitzero"`
}

// Duplicates says whether a chest draws cards of which the player can hold no more.
type Duplicates string

// The rules on duplicates. The empty one is DuplicatesNever.
const (
	// Draw among the cards that the player has room for, and convert when there is none.
	DuplicatesNever Duplicates = "never"
	// Draw among all cards, and convert one that the player has no room for.
	DuplicatesAllowed Duplicates = "allowed"
)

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
	AllowProfit bool  `json:"allow_profit,omitempty"`
	Names       Texts `json:"names,omitzero"`
	// Cost is in one currency, and stands in place of CostGold.
	Cost Amounts `json:"cost,omitzero"`
	// Bonus is paid with each open.
	Bonus      Amounts    `json:"bonus,omitzero"`
	Limit      Limit      `json:"limit,omitzero"`
	Duplicates Duplicates `json:"duplicates,omitzero"`
	// Slots stands in place of CardsPerOpen and Weights. A catalog fills those in with
	// the count and the last slot's weights.
	Slots    []SlotSpec `json:"slots,omitempty"`
	Variants []Variant  `json:"variants,omitempty"`
	Featured []Featured `json:"featured,omitempty"`
	// CounterGroup names the chests that share their counters. If it is empty, it is the chest's id.
	CounterGroup string `json:"counter_group,omitzero"`
}

// Offer is a fixed bundle for a price: an exchange, a timed gift, an item of a point shop.
type Offer struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Names Texts  `json:"names,omitzero"`
	// Cost is in one currency. An offer without one or Products is free, and needs a Limit.
	Cost  Amounts `json:"cost,omitzero"`
	Gives Bundle  `json:"gives"`
	Limit Limit   `json:"limit,omitzero"`
	// The time window is as a chest's.
	AvailableFrom  time.Time `json:"available_from,omitzero"`
	AvailableUntil time.Time `json:"available_until,omitzero"`
	// AllowProfit leaves the offer out of the search for loops that print money.
	AllowProfit bool `json:"allow_profit,omitzero"`
	// Products stands in place of Cost, for an offer that is bought with real money.
	Products Products `json:"products,omitzero"`
}

// Products has an offer's product id in each shop that sells it.
type Products struct {
	Apple  string `json:"apple,omitempty"`
	Google string `json:"google,omitempty"`
	Studio string `json:"studio,omitempty"`
}

// of is the product id in a shop, or empty.
func (p Products) of(shop Shop) string {
	switch shop {
	case Apple:
		return p.Apple
	case Google:
		return p.Google
	default:
		return p.Studio
	}
}

// Bundle is currencies and copies of cards, each by id.
type Bundle struct {
	Currencies Amounts `json:"currencies,omitzero"`
	Cards      Amounts `json:"cards,omitzero"`
}
