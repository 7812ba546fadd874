package odds_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
)

type tier struct {
	cards  int
	weight float64
}

// spec makes a catalog of one chest. within has each rarity's guarantee, or 0.
func spec(slots int, tiers []tier, within ...int) domain.CatalogSpec {
	var s domain.CatalogSpec
	chest := domain.ChestSpec{ID: "c", Name: "c", CostGold: 100, CardsPerOpen: slots, AllowProfit: true, Weights: map[string]domain.Weight{}}
	for r, tier := range tiers {
		id := fmt.Sprint("R", r)
		s.Rarities = append(s.Rarities, domain.Rarity{ID: id, ConversionGold: int64(3 + 7*r*r)})
		chest.Weights[id] = domain.Weight(math.Round(tier.weight * float64(domain.WeightUnit)))
		for i := range tier.cards {
			s.Cards = append(s.Cards, domain.Card{ID: fmt.Sprint(id, "-", i), Name: "card", Rarity: id})
		}
		if r < len(within) && within[r] > 0 {
			chest.Guarantees = append(chest.Guarantees, domain.Guarantee{Rarity: id, Within: within[r]})
		}
	}
	s.Chests = []domain.ChestSpec{chest}
	return s
}

func build(t testing.TB, slots int, tiers []tier, within ...int) *domain.Catalog {
	t.Helper()
	catalog, err := domain.NewCatalog(spec(slots, tiers, within...))
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func complete(t *testing.T, catalog *domain.Catalog) *odds.Completion {
	t.Helper()
	c, err := odds.Complete(t.Context(), catalog.Chests()[0])
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestOneRareCardHasATruncatedGeometricWait(t *testing.T) {
	// The common card can be the last only if the first open gives the rare one.
	c := complete(t, build(t, 1, []tier{{1, 99.4}, {1, 0.6}}, 0, 90))
	near(t, "the mean", c.MeanOpens, (1-math.Pow(0.994, 90))/0.006+0.006/0.994)
	near(t, "the chance within 89", c.ChanceWithin(89), 1-math.Pow(0.994, 89))
	if c.P50 != 90 || c.ChanceWithin(1) != 0 || c.ChanceWithin(-1) != 0 || c.ChanceWithin(math.MaxInt) != 1 {
		t.Errorf("wrong ends: %d, %v", c.P50, c.ChanceWithin(1))
	}
}

func TestAPercentileThatIsReachedExactlyCounts(t *testing.T) {
	// Two fair cards: half of the players finish in 2 opens.
	if c := complete(t, build(t, 1, []tier{{1, 1}, {1, 1}})); c.P50 != 2 || c.Percentile(0.75) != 3 {
		t.Errorf("got %d and %d, want 2 and 3", c.P50, c.Percentile(0.75))
	}
}

func TestHugeChestsAreRefused(t *testing.T) {
	for name, catalog := range map[string]*domain.Catalog{
		"tiny weight":     build(t, 1, []tier{{1, 1e8}, {5, 1e-6}}),
		"long guarantees": build(t, 1, []tier{{5, 900}, {5, 9}, {5, 2}, {5, 1}}, 0, 800, 900, 1000),
		"many cards":      build(t, 1, []tier{{9000, 90}, {1500, 9}, {200, 1}}, 0, 10, 90),
	} {
		if _, err := odds.Complete(t.Context(), catalog.Chests()[0]); !errors.Is(err, odds.ErrTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// endsLater is a context that ends once it has been asked a number of times.
type endsLater struct {
	context.Context
	asks int
}

func (c *endsLater) Err() error {
	if c.asks--; c.asks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestCompleteStopsWithItsContext(t *testing.T) {
	chest := build(t, 1, []tier{{40, 94.3}, {25, 5.1}, {10, 0.6}}, 0, 10, 90).Chests()[0]
	for _, asks := range []int{0, 30} {
		if _, err := odds.Complete(&endsLater{t.Context(), asks}, chest); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("after %d asks: got %v", asks, err)
		}
	}
}

func TestAChestThatHidesItsCommonCardsIsRefused(t *testing.T) {
	catalog, err := domain.NewCatalog(spec(1, []tier{{3, 90}, {3, 9}}, 0, 1))
	if err != nil {
		return // refused earlier still
	}
	if _, err := odds.Complete(t.Context(), catalog.Chests()[0]); !errors.Is(err, odds.ErrNeverComplete) {
		t.Errorf("got %v", err)
	}
}
