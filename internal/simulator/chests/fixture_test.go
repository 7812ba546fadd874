package chests

import (
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const examples = "../../../examples/catalogs/"

type tier struct {
	cards  int
	weight float64
	within int
}

func spec(slots int, tiers ...tier) domain.CatalogSpec {
	var s domain.CatalogSpec
	chest := domain.ChestSpec{ID: "c", Name: "c", CostGold: 100, CardsPerOpen: slots, Weights: map[string]domain.Weight{}}
	for r, tier := range tiers {
		id := fmt.Sprint("R", r)
		s.Rarities = append(s.Rarities, domain.Rarity{ID: id, ConversionGold: int64(2 + 3*r)})
		chest.Weights[id] = domain.Weight(math.Round(tier.weight * float64(domain.WeightUnit)))
		for i := range tier.cards {
			s.Cards = append(s.Cards, domain.Card{ID: fmt.Sprint(id, "-", i), Name: "card", Rarity: id})
		}
		if tier.within > 0 {
			chest.Guarantees = append(chest.Guarantees, domain.Guarantee{Rarity: id, Within: tier.within})
		}
	}
	s.Chests = []domain.ChestSpec{chest}
	return s
}

func subjectOf(spec domain.CatalogSpec) Subject {
	return expect.Must(NewSubject("test", expect.Must(domain.NewCatalog(spec)), ""))
}

func base() Subject { return expect.Must(NewSubject("default", catalogfile.Default(), "base")) }

func gacha() Subject { return example("gacha") }

func example(name string) Subject {
	return expect.Must(NewSubject(name, expect.Must(catalogfile.Load(examples+name)), ""))
}

// shipped has every chest of every catalog that comes with Baule.
func shipped(t *testing.T) (subjects []Subject) {
	paths := append(expect.Must(filepath.Glob(examples+"*.yaml")), expect.Must(filepath.Glob(examples+"*/*.yaml"))...)
	if len(paths) < 3 {
		t.Fatalf("found only %v", paths)
	}
	for _, path := range append(paths, "../../../content/catalog.yaml") {
		catalog := expect.Must(catalogfile.Load(path))
		for _, chest := range catalog.Chests() {
			subjects = append(subjects, Subject{Source: path, Catalog: catalog, Chest: chest})
		}
	}
	return subjects
}
