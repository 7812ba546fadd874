package odds_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
)

// These tests know no formula. They walk every path of the real opening code.

// pathSource replays a list of choices, and counts through all such lists. It
// needs weights that are multiples of unit, so that one number stands for each.
type pathSource struct {
	unit            domain.Weight
	choices, limits []uint64
	at              int
	chance          float64
}

func (s *pathSource) Uint64N(n uint64) uint64 {
	step := uint64(1)
	if n >= uint64(s.unit) {
		step = uint64(s.unit)
	}
	if s.at == len(s.choices) {
		s.choices, s.limits = append(s.choices, 0), append(s.limits, n/step)
	}
	s.at++
	s.chance /= float64(n / step)
	return s.choices[s.at-1] * step
}

func everyOpening(t *testing.T, chest *domain.Chest, player *domain.Player, visit func(*domain.Opening, float64)) {
	everyOpeningBy(t, domain.WeightUnit, chest, player, visit)
}

func everyOpeningBy(t *testing.T, unit domain.Weight, chest *domain.Chest, player *domain.Player, visit func(*domain.Opening, float64)) {
	source := pathSource{unit: unit}
	var opening domain.Opening
	for {
		source.at, source.chance = 0, 1
		if err := chest.OpenInto(&opening, player, &source); err != nil {
			t.Fatal(err)
		}
		visit(&opening, source.chance)
		last := len(source.choices) - 1
		for last >= 0 && source.choices[last]+1 == source.limits[last] {
			last--
		}
		if last < 0 {
			return
		}
		source.choices, source.limits = source.choices[:last+1], source.limits[:last+1]
		source.choices[last]++
	}
}

type state struct {
	player   domain.Player
	finished bool
	moves    map[int]float64
	refund   float64
	// slots is the mean number of slots of each rarity, and cards the chance of each card.
	slots, cards map[string]float64
}

// everyState finds all that a new player can become. Cards of one rarity are
// alike, so states that differ only in which ones are owned are merged.
func everyState(t *testing.T, catalog *domain.Catalog, start domain.Player) []*state {
	chest := catalog.Chests()[0]
	var states []*state
	known := map[string]int{}
	find := func(player domain.Player) int {
		key := fmt.Sprint(chest.Guarantees(player.Counters))
		missing := chest.Missing(player.Collection)
		for _, card := range missing {
			key += card.Rarity
		}
		if _, ok := known[key]; !ok {
			known[key] = len(states)
			player.Wallet, _ = domain.NewWallet(1e6)
			states = append(states, &state{player, len(missing) == 0, map[int]float64{}, 0, map[string]float64{}, map[string]float64{}})
		}
		return known[key]
	}
	find(start)
	for i := 0; i < len(states); i++ {
		s, seen := states[i], map[string]int{}
		everyOpening(t, chest, &s.player, func(opening *domain.Opening, chance float64) {
			s.refund += chance * float64(opening.ConvertedGold)
			rarities := ""
			for _, slot := range opening.Slots {
				rarities += slot.Rarity
				s.slots[slot.Rarity] += chance
				if slot.Card != nil {
					s.cards[slot.Card.ID] += chance
				}
			}
			if _, ok := seen[rarities]; !ok {
				after := s.player.Clone()
				after.Apply(opening)
				seen[rarities] = find(after)
			}
			s.moves[seen[rarities]] += chance
		})
	}
	return states
}

func step(states []*state, chances []float64) []float64 {
	next := make([]float64, len(states))
	for i, s := range states {
		for to, chance := range s.moves {
			next[to] += chances[i] * chance
		}
	}
	return next
}

func tinyCatalogs(t *testing.T) []*domain.Catalog {
	catalogs := []*domain.Catalog{
		// Each has a band that is surely complete long before another.
		build(t, 1, []tier{{1, 3}, {1, 1}, {30, 1}}, 2, 0, 5),
		build(t, 1, []tier{{60, 1}, {1, 1}, {1, 1}}, 0, 3, 4),
		build(t, 1, []tier{{40, 2}, {1, 1}, {14, 1}}, 0, 3, 5),
		build(t, 2, []tier{{2, 3}, {1, 1}, {1, 1}, {2, 1}}, 0, 2, 3, 5),
		// The guarantee leaves no room for a common card but in the first slot.
		build(t, 2, []tier{{3, 3}, {2, 1}}, 0, 1),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for len(catalogs) < 40 {
		tiers, within := make([]tier, 1+random.IntN(4)), []int{}
		slots := 1 + random.IntN(min(3, 6-len(tiers)))
		for r := range tiers {
			tiers[r] = tier{1 + random.IntN(2), float64(random.IntN(3))}
			// A one-slot chest with a guarantee within 1 never gives its common cards.
			within = append(within, random.IntN(2)*(1+random.IntN(5)+1/slots))
		}
		if catalog, err := domain.NewCatalog(spec(slots, tiers, within...)); err == nil {
			catalogs = append(catalogs, catalog)
		}
	}
	return catalogs
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*max(1, math.Abs(want))) {
		t.Fatalf("%s is %.12g, want %.12g", what, got, want)
	}
}

func TestOddsEqualBruteForce(t *testing.T) {
	for i, catalog := range tinyCatalogs(t) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			chest := catalog.Chests()[0]
			t.Logf("%+v", chest.Spec())
			player, _ := catalog.NewPlayer()
			states := everyState(t, catalog, player)
			checkNext(t, chest, states)
			checkCompletion(t, chest, states)

			player.Collection = catalog.NewCollection(cardIDs(catalog)...)
			checkLongRun(t, chest, everyState(t, catalog, player))
		})
	}
}

func cardIDs(catalog *domain.Catalog) (ids []string) {
	for _, card := range catalog.Spec().Cards {
		ids = append(ids, card.ID)
	}
	return ids
}

func checkNext(t *testing.T, chest *domain.Chest, states []*state) {
	for _, s := range states {
		next, missing := odds.Next(chest, &s.player), chest.Missing(s.player.Collection)
		near(t, "the expected refund", next.ExpectedRefund, s.refund)
		for _, rarity := range next.Rarities {
			cards := slices.DeleteFunc(slices.Clone(missing), func(c domain.Card) bool { return c.Rarity != rarity.Rarity })
			near(t, "the count of missing cards", float64(rarity.Missing), float64(len(cards)))
			for _, card := range cards {
				near(t, "the chance of "+card.ID, rarity.CardChance, s.cards[card.ID])
			}
		}
	}
}

func checkCompletion(t *testing.T, chest *domain.Chest, states []*state) {
	got, err := odds.Complete(t.Context(), chest)
	if err != nil {
		t.Fatal(err)
	}
	chances := make([]float64, len(states))
	chances[0] = 1
	var opens, gold float64
	percentiles := map[float64]int{}
	for n, unfinished := 0, 1.0; unfinished > 1e-13; n++ {
		unfinished = 0
		for i, s := range states {
			if !s.finished {
				unfinished += chances[i]
				gold += chances[i] * (float64(chest.Cost()) - s.refund)
			}
		}
		near(t, fmt.Sprint("the chance within ", n), got.ChanceWithin(n), 1-unfinished)
		for _, p := range []float64{0.5, 0.9, 0.99} {
			if 1-unfinished < p-1e-12 {
				percentiles[p] = n + 1
			}
		}
		opens, chances = opens+unfinished, step(states, chances)
	}
	near(t, "the mean of the opens", got.MeanOpens, opens)
	near(t, "the mean net gold", got.MeanNetGold, gold)
	if got.P50 != percentiles[0.5] || got.P90 != percentiles[0.9] || got.P99 != percentiles[0.99] {
		t.Errorf("the percentiles are %d, %d, %d, want %v", got.P50, got.P90, got.P99, percentiles)
	}
}

func checkLongRun(t *testing.T, chest *domain.Chest, states []*state) {
	chances := make([]float64, len(states))
	chances[0] = 1
	for range 500 {
		for i, moved := range step(states, chances) {
			chances[i] = (chances[i] + moved) / 2 // a lazy walk settles even where the counters cycle
		}
	}
	for _, drop := range chest.Drops() {
		var share float64
		for i, s := range states {
			share += chances[i] * s.slots[drop.Rarity.ID] / float64(chest.Slots())
		}
		near(t, "the effective chance of "+drop.Rarity.ID, drop.Effective, share)
	}
}
