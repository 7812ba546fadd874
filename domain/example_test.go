package domain_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/baule-game/baule/domain"
)

// Open a chest with no server and no database.
func Example() {
	catalog, err := domain.NewCatalog(domain.CatalogSpec{
		GoldInitial: 1000,
		Rarities:    []domain.Rarity{{ID: "COMMON", ConversionGold: 20}},
		Cards: []domain.Card{
			{ID: "fox", Name: "Ember Fox", Rarity: "COMMON"},
			{ID: "owl", Name: "Moss Owl", Rarity: "COMMON"},
		},
		Chests: []domain.ChestSpec{{
			ID: "base", Name: "Base chest", CostGold: 100, CardsPerOpen: 3,
			Weights: map[string]domain.Weight{"COMMON": domain.WeightUnit},
		}},
	})
	if err != nil {
		log.Fatal(err)
	}
	player, _ := catalog.NewPlayer()
	chest, _ := catalog.Chest("base")

	opening, err := chest.Open(&player, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	player.Apply(opening)

	for _, slot := range opening.Slots {
		if slot.Card != nil {
			fmt.Println("new:", slot.Card.Name)
		} else {
			fmt.Println("converted for", slot.ConvertedGold)
		}
	}
	fmt.Println("balance:", player.Wallet.Balance())
	// Unordered output:
	// new: Ember Fox
	// new: Moss Owl
	// converted for 20
	// balance: 920
}
