package chests

import (
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func subjectOf(spec domain.CatalogSpec) Subject {
	return must(NewSubject("test", must(domain.NewCatalog(spec)), ""))
}

func base() Subject { return must(NewSubject("default", catalogfile.Default(), "base")) }

func gacha() Subject {
	return must(NewSubject("gacha", must(catalogfile.Load(examples+"gacha/catalog.yaml")), ""))
}

// shipped has every chest of every catalog that comes with Baule.
func shipped(t *testing.T) (subjects []Subject) {
	paths := append(must(filepath.Glob(examples+"*.yaml")), must(filepath.Glob(examples+"*/*.yaml"))...)
	if len(paths) < 3 {
		t.Fatalf("found only %v", paths)
	}
	for _, path := range append(paths, "../../../content/catalog.yaml") {
		catalog := must(catalogfile.Load(path))
		for _, chest := range catalog.Chests() {
			subjects = append(subjects, Subject{filepath.Base(path), catalog, chest})
		}
	}
	return subjects
}
