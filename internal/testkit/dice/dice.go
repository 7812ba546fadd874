// Package dice makes the random choices and catalogs of seeded property tests.
package dice

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/baule-game/baule/domain"
)

// Currencies are all that a random catalog can have. Only dust has a cap.
var Currencies = []string{domain.Gold, "gems", "dust"}

// Dice makes random choices.
type Dice struct{ *rand.Rand }

// New returns dice that always make the same choices for the same two numbers.
func New(seed, stream uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, stream))} }

// OneIn is true once in n times.
func (d Dice) OneIn(n int) bool { return d.IntN(n) == 0 }

// OneOf picks a choice.
func OneOf[T any](d Dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// CardID picks among a few cards, of which a random catalog may lack some.
func (d Dice) CardID() string { return OneOf(d, "C0", "C1", "C69", "R0", "R3", "L0") }

// OfferID picks one of a random catalog's offers.
func (d Dice) OfferID() string { return OneOf(d, "0", "1") }

// Gift is a grant of one currency and one card, either of which may be taken instead.
func (d Dice) Gift(cardID string) domain.Bundle {
	return domain.Bundle{Currencies: domain.Amount(OneOf(d, Currencies...), d.Int64N(500)-150), Cards: domain.Amount(cardID, d.Int64N(7)-2)}
}

// Catalog has the chest "base", and few cards and low caps, so that every bound is soon met.
// It lacks the currencies named in without.
func (d Dice) Catalog(without ...string) (*domain.Catalog, error) {
	isLeftOut := func(currency string) bool { return slices.Contains(without, currency) }
	maker := catalogMaker{d, slices.DeleteFunc(slices.Clone(Currencies), isLeftOut)}
	cardCounts := []int{1 + d.IntN(70), 1 + d.IntN(4), 1 + d.IntN(2)}
	spec := domain.CatalogSpec{GoldInitial: d.Int64N(200), DailyGold: 100}
	spec.Currencies = slices.DeleteFunc([]domain.Currency{
		{ID: "gems", Name: "Gems", Initial: d.Int64N(500)},
		{ID: "dust", Name: "Dust", Initial: d.Int64N(100), Cap: 100 + d.Int64N(100)},
	}, func(currency domain.Currency) bool { return isLeftOut(currency.ID) })
	for _, id := range []string{"COMMON", "RARE", "LEGENDARY"} {
		spec.Rarities = append(spec.Rarities, maker.rarity(id))
	}
	for r, count := range cardCounts {
		for number := range count {
			spec.Cards = append(spec.Cards, maker.card(spec.Rarities[r].ID, number))
		}
	}
	spec.Chests = []domain.ChestSpec{maker.chest()}
	spec.Offers = []domain.Offer{maker.offer("0", spec.Cards), maker.offer("1", spec.Cards)}
	return domain.NewCatalog(spec)
}

// catalogMaker draws the parts of a catalog that has these currencies.
type catalogMaker struct {
	Dice
	currencies []string
}

// money is a sum of one currency, or now and then nothing.
func (m catalogMaker) money(most int64) domain.Amounts {
	if m.OneIn(5) {
		return domain.Amounts{}
	}
	return domain.Amount(OneOf(m.Dice, m.currencies...), 1+m.Int64N(most))
}

func (m catalogMaker) limit() domain.Limit {
	return domain.Limit{Count: 1 + m.IntN(12), Per: OneOf(m.Dice, domain.Day, domain.Week, domain.Month, domain.Ever)}
}

func (m catalogMaker) rarity(id string) domain.Rarity {
	return domain.Rarity{
		ID: id, MaxCopies: OneOf(m.Dice, 0, 1, 2, 3, 255), AllowProfit: true,
		Conversion: m.money(30).Plus(m.money(30)), CraftCost: m.money(60), SellFor: m.money(40).Plus(m.money(40)),
	}
}

func (m catalogMaker) card(rarity string, number int) domain.Card {
	id := fmt.Sprintf("%c%d", rarity[0], number)
	if m.OneIn(3) {
		return domain.Card{ID: id, Name: id, Rarity: rarity, Sets: domain.ListOf("set1", "set0")}
	}
	return domain.Card{ID: id, Name: id, Rarity: rarity, Set: fmt.Sprint("set", number%2)}
}

func (m catalogMaker) chest() domain.ChestSpec {
	const unit = domain.WeightUnit
	chest := domain.ChestSpec{
		ID: "base", Name: "Base", Cost: m.money(30), Bonus: m.money(10), AllowProfit: true, CardsPerOpen: 1 + m.IntN(12),
		Weights:    map[string]domain.Weight{"COMMON": 70 * unit, "RARE": 25 * unit, "LEGENDARY": 5 * unit},
		Duplicates: OneOf(m.Dice, "", domain.DuplicatesNever, domain.DuplicatesAllowed),
		Sets:       OneOf(m.Dice, nil, []string{"set0"}),
	}
	if m.OneIn(3) {
		chest.Limit = m.limit()
	}
	return chest
}

func (m catalogMaker) offer(id string, cards []domain.Card) domain.Offer {
	gives := domain.Bundle{
		Currencies: domain.Amount(OneOf(m.Dice, m.currencies...), 1+m.Int64N(90)),
		Cards:      domain.Amount(OneOf(m.Dice, cards...).ID, m.Int64N(2)),
	}
	return domain.Offer{ID: id, Name: "Offer", Cost: m.money(50), Gives: gives, Limit: m.limit()}
}
