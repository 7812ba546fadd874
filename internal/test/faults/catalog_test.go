//go:build unix

package faults

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/content"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const (
	// Tokens are the cards that traders open, craft, sell and are granted.
	tokens         = 12
	mostCopies     = 3
	boosterInGems  = 10
	purchasesLimit = 3
	// A trader uses up one offer after another, so that a whole round keeps meeting limits.
	offers = 300
	// product is sold for money.
	product    = "gems"
	gemsBought = 120
)

func tokenID(n int) string { return fmt.Sprint("token-", n) }
func offerID(n int) string { return fmt.Sprint("pouch-", n) }

// catalogSpec adds gems, dust, tokens and offers to the built-in catalog, whose chests never give a token.
func catalogSpec() domain.CatalogSpec {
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
		ID: product, Name: "Gems", Products: domain.Products{Apple: product, Google: product, Studio: product},
		Gives: domain.Bundle{Currencies: domain.Amount("gems", gemsBought)},
	})
	return spec
}

func writeCatalog(t *testing.T) (path string) {
	return writeFile(t, "catalog.json", expect.Must(json.Marshal(catalogSpec())))
}

// writeBalance makes smugglers rich enough to trade for a whole round. Any of them can take any mission, which lasts a second.
func writeBalance(t *testing.T) (path string) {
	balance := string(content.World)
	for pattern, replacement := range map[string]string{
		`money: 1000\n`:                "money: 1000000\n",
		`min_level: \d+`:               "min_level: 1",
		`duration_seconds: \d+, money`: "duration_seconds: 1, money",
		` +requires: \{.*\n`:           "",
	} {
		balance = regexp.MustCompile(pattern).ReplaceAllString(balance, replacement)
	}
	return writeFile(t, "world.yaml", []byte(balance))
}

func writeFile(t *testing.T, name string, data []byte) (path string) {
	path = filepath.Join(t.TempDir(), name)
	expect.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}
