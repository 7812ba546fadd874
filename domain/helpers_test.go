package domain_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

const unit = domain.WeightUnit

var rarityIDs = []string{"COMMON", "RARE", "LEGENDARY"}

// specWith has the default chest, and this many cards of each rarity.
func specWith(counts ...int) domain.CatalogSpec {
	spec := domain.CatalogSpec{GoldInitial: 1000, DailyGold: 100, Chests: []domain.ChestSpec{{
		ID: "base", Name: "Base", CostGold: 100, CardsPerOpen: 3,
		Weights: map[string]domain.Weight{"COMMON": 70 * unit, "RARE": 25 * unit, "LEGENDARY": 5 * unit},
	}}}
	for r, count := range counts {
		spec.Rarities = append(spec.Rarities, domain.Rarity{ID: rarityIDs[r], ConversionGold: 20})
		for i := range count {
			id := fmt.Sprintf("%c%d", rarityIDs[r][0], i)
			spec.Cards = append(spec.Cards, domain.Card{ID: id, Name: id, Rarity: rarityIDs[r], Set: fmt.Sprint("set", i%2)})
		}
	}
	return spec
}

type fataler interface{ Fatal(...any) }

func build(t fataler, spec domain.CatalogSpec) (*domain.Catalog, *domain.Chest, *domain.Player) {
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		t.Fatal(err)
	}
	player, _ := catalog.NewPlayer()
	return catalog, catalog.Chests()[0], &player
}

func wallet(balance int64) domain.Wallet {
	w, _ := domain.NewWallet(balance)
	return w
}

func play(t fataler, chest *domain.Chest, player *domain.Player, source domain.Source) *domain.Opening {
	opening, err := chest.Open(player, source)
	if err != nil {
		t.Fatal(err)
	}
	player.Apply(opening)
	return opening
}

// lowest always rolls the commonest eligible rarity, and its first card.
type lowest struct{}

func (lowest) Uint64N(uint64) uint64 { return 0 }

// highest always rolls the rarest.
type highest struct{}

func (highest) Uint64N(n uint64) uint64 { return n - 1 }

func describe(opening *domain.Opening) (text string) {
	for _, slot := range opening.Slots {
		if slot.Card != nil {
			text += " " + slot.Card.ID
		} else {
			text += " " + slot.Rarity
		}
		if slot.Forced {
			text += "!"
		}
	}
	return text[1:]
}
