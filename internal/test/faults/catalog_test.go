//go:build unix

package faults

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const (
	// Tokens are the cards that traders open, craft, sell and are granted.
	tokens         = 12
	mostCopies     = 3
	boosterInGems  = 10
	purchasesLimit = 3
	// A trader uses up one offer after another, so that a long run keeps meeting limits.
	offers = 300
	// product is sold for money.
	product    = "gems"
	gemsBought = 120
)

func tokenID(n int) string { return fmt.Sprint("token-", n) }
func offerID(n int) string { return fmt.Sprint("pouch-", n) }

// writeCatalog adds gems, dust, tokens and offers to the built-in catalog, whose chests never give a token.
func writeCatalog(t *testing.T) (path string) {
	spec := catalogfile.Default().Spec()
	spec.Currencies = []domain.Currency{{ID: "gems", Name: "Gems"}, {ID: "dust", Name: "Dust"}}
	spec.Rarities = slices.Insert(spec.Rarities, 0, domain.Rarity{
		ID: "TOKEN", MaxCopies: mostCopies,
		Conversion: domain.Amount("dust", 1), CraftCost: domain.Amount("dust", 7), SellFor: domain.Amount("dust", 2),
	})
	for n := range tokens {
		spec.Cards = append(spec.Cards, domain.Card{ID: tokenID(n), Name: tokenID(n), Rarity: "TOKEN", Set: "tokens"})
	}
	spec.Chests = append(spec.Chests, domain.ChestSpec{
		ID: "booster", Name: "Booster", Cost: domain.Amount("gems", boosterInGems), Bonus: domain.Amount("dust", 1),
		CardsPerOpen: 1, Weights: map[string]domain.Weight{"TOKEN": 1}, Sets: []string{"tokens"}, Duplicates: domain.DuplicatesAllowed,
	})
	for n := range offers {
		spec.Offers = append(spec.Offers, domain.Offer{
			ID: offerID(n), Name: "Pouch", Cost: domain.Amount(domain.Gold, 10), Gives: domain.Bundle{Currencies: domain.Amount("gems", 30)},
			Limit: domain.Limit{Count: purchasesLimit, Per: domain.Ever},
		})
	}
	spec.Offers = append(spec.Offers, domain.Offer{
		ID: product, Name: "Gems", Products: domain.Products{Studio: product}, Gives: domain.Bundle{Currencies: domain.Amount("gems", gemsBought)},
	})
	path = filepath.Join(t.TempDir(), "catalog.json")
	expect.NoError(t, os.WriteFile(path, expect.Must(json.Marshal(spec)), 0o600))
	return path
}
