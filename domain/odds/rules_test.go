package odds_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// Every chance of a mixed catalog is in quarters, so that all its paths can be walked.
const quarter = 25 * domain.WeightUnit

type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dice) slots() (slots []domain.SlotSpec) {
	for range 1 + d.IntN(2) {
		weights := map[string]domain.Weight{}
		for range 4 {
			weights[[]string{"R0", "R0", "R0", "R1", "R1", "R2"}[d.IntN(6)]] += quarter
		}
		slots = append(slots, domain.SlotSpec{Weights: weights})
	}
	return slots
}

func (d dice) guarantee(rarity string) domain.Guarantee {
	g := domain.Guarantee{Rarity: rarity, Within: 1 + d.IntN(4), KeepRarer: d.oneIn(2), Reset: domain.ResetByRarer(d.oneIn(2))}
	if d.oneIn(3) {
		g.FirstWithin = 1 + d.IntN(3)
	}
	if d.oneIn(2) {
		steps := []domain.RampStep{{From: 1 + d.IntN(2), Step: quarter}, {From: 3, Step: quarter * domain.Weight(d.IntN(3))}}
		g.Ramp = domain.RampOf(steps[:1+d.IntN(2)]...)
	}
	return g
}

// mixedCatalog has one chest of three rarities, with a random mix of every rule.
func (d dice) mixedCatalog() *domain.Catalog {
	for {
		written := spec(0, []tier{{1, 0}, {1 + d.IntN(2), 0}, {1 + d.IntN(3), 0}})
		written.GoldInitial = 1e9
		written.Rarities[1].MaxCopies = 1 + d.IntN(3)
		written.Rarities[2].MaxCopies = 1 + d.IntN(2)
		chest := &written.Chests[0]
		chest.Weights = nil
		chest.Slots = d.slots()
		if d.oneIn(2) {
			chest.Duplicates = domain.DuplicatesAllowed
		}
		if d.oneIn(3) {
			chest.Variants = []domain.Variant{{ID: "v", Chance: quarter, Slots: d.slots()}}
		}
		for _, rarity := range []string{"R1", "R2"} {
			if !d.oneIn(4) {
				chest.Guarantees = append(chest.Guarantees, d.guarantee(rarity))
			}
			if d.oneIn(3) {
				cards := []string{rarity + "-0", rarity + "-1"}[:1+d.IntN(2)]
				chest.Featured = append(chest.Featured, domain.Featured{
					Rarity: rarity, Cards: domain.ListOf(cards...), Chance: quarter * domain.Weight(d.IntN(5)), SureAfter: d.IntN(3),
				})
			}
		}
		catalog, err := domain.NewCatalog(written)
		if err == nil {
			return catalog
		}
	}
}

func forMixedCatalogs(t *testing.T, count int, check func(*testing.T, dice, *domain.Catalog)) {
	for i := range count {
		d := dice{rand.New(rand.NewPCG(uint64(i), 12))}
		catalog := d.mixedCatalog()
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Log(string(expect.Must(json.Marshal(catalog.Spec()))))
			check(t, d, catalog)
		})
	}
}

func drawnID(slot domain.Slot) string {
	for _, card := range []*domain.Card{slot.Card, slot.Drawn} {
		if card != nil {
			return card.ID
		}
	}
	return ""
}

// walked is one state of a player, with each different way that the next open can go.
type walked struct {
	player domain.Player
	ways   []way
}

type way struct {
	to      int
	chance  float64
	variant string
	slots   []domain.Slot
}

// walkStates tells states apart by their counters, as far as any rule of a mixed catalog
// reaches, and by their copies of the given cards.
func walkStates(t *testing.T, catalog *domain.Catalog, cards []string) []*walked {
	chest := catalog.Chests()[0]
	var states []*walked
	known := map[string]int{}
	find := func(player domain.Player) int {
		var key []int
		for _, g := range chest.Guarantees(player.Counters) {
			key = append(key, min(g.Misses, 6), g.OpensLeft, map[bool]int{true: 1}[g.IsFirst])
		}
		for _, featured := range chest.Featured(player.Counters) {
			key = append(key, min(featured.Losses, featured.SureAfter))
		}
		for _, card := range cards {
			key = append(key, player.Collection.Copies(card))
		}
		text := fmt.Sprint(key)
		if _, ok := known[text]; !ok {
			known[text] = len(states)
			states = append(states, &walked{player: player})
		}
		return known[text]
	}
	start, _ := catalog.Enrol()
	find(start)
	for i := 0; i < len(states); i++ {
		s, seen := states[i], map[string]int{}
		everyOpeningBy(t, quarter, chest, &s.player, func(opening *domain.Opening, chance float64) {
			key := opening.Variant
			for _, slot := range opening.Slots {
				key += slot.Rarity + drawnID(slot) + map[bool]string{true: "*"}[slot.Featured]
			}
			if _, ok := seen[key]; !ok {
				after := s.player.Clone()
				after.Apply(opening)
				seen[key] = len(s.ways)
				s.ways = append(s.ways, way{find(after), 0, opening.Variant, slices.Clone(opening.Slots)})
			}
			s.ways[seen[key]].chance += chance
		})
	}
	return states
}

func TestTheLongRunOfEveryRuleEqualsAWalk(t *testing.T) {
	forMixedCatalogs(t, 80, func(t *testing.T, _ dice, catalog *domain.Catalog) {
		states := walkStates(t, catalog, nil)
		chances := make([]float64, len(states))
		chances[0] = 1
		for range 600 {
			next := make([]float64, len(states))
			for i, s := range states {
				next[i] += chances[i] / 2 // a lazy walk settles even where the counters cycle
				for _, way := range s.ways {
					next[way.to] += chances[i] / 2 * way.chance
				}
			}
			chances = next
		}
		means := map[string]float64{}
		for i, s := range states {
			for _, way := range s.ways {
				means[way.variant] += chances[i] * way.chance
				for n, slot := range way.slots {
					for _, key := range []string{"all", slot.Rarity, fmt.Sprint(slot.Rarity, slot.Featured), fmt.Sprint(way.variant, n+1, slot.Rarity)} {
						means[key] += chances[i] * way.chance
					}
				}
			}
		}
		chest := catalog.Chests()[0]
		for _, drop := range chest.Drops() {
			near(t, "the share of "+drop.Rarity.ID, drop.Effective, means[drop.Rarity.ID]/means["all"])
			near(t, "the slots of "+drop.Rarity.ID, drop.PerOpen, means[drop.Rarity.ID])
		}
		disclosure := odds.Disclose(chest)
		for _, pool := range disclosure.Pools {
			key := fmt.Sprint(pool.Rarity.ID, pool.Featured)
			near(t, "the slots of "+key, pool.PerOpen, means[key])
		}
		for _, layout := range disclosure.Layouts {
			near(t, "the chance of layout "+layout.Variant, layout.Chance, means[layout.Variant])
			for _, slots := range layout.Slots {
				total := 0.0
				for _, chance := range slots.Pools {
					total += chance
				}
				near(t, "the sum over the pools", total, 1)
				for r, chance := range slots.LongRun {
					key := fmt.Sprint(layout.Variant, slots.First, fmt.Sprint("R", r))
					near(t, "the long run of "+key, chance, means[key]/layout.Chance)
				}
			}
		}
	})
}

func TestTheNextOpenOfEveryRuleEqualsAWalk(t *testing.T) {
	forMixedCatalogs(t, 80, func(t *testing.T, d dice, catalog *domain.Catalog) {
		chest := catalog.Chests()[0]
		player, _ := catalog.Enrol()
		for range 5 {
			draws, chances := map[string]float64{}, map[string]float64{}
			refund := 0.0
			everyOpeningBy(t, quarter, chest, &player, func(opening *domain.Opening, chance float64) {
				refund += chance * float64(opening.ConvertedGold)
				seen := map[string]bool{}
				for _, slot := range opening.Slots {
					for _, key := range []string{slot.Rarity, drawnID(slot)} {
						draws[key] += chance
						if !seen[key] {
							chances[key] += chance
						}
						seen[key] = true
					}
				}
			})
			next := odds.Next(chest, &player)
			near(t, "the refund", next.ExpectedRefund, refund)
			for _, rarity := range next.Rarities {
				near(t, "the chance of "+rarity.Rarity, rarity.Chance, chances[rarity.Rarity])
				near(t, "the slots of "+rarity.Rarity, rarity.Slots, draws[rarity.Rarity])
			}
			for _, pool := range next.Pools {
				total := pool.Empty
				for card := range pool.Cards() {
					got := pool.Card(player.Collection.Copies(card.ID))
					near(t, "the chance of "+card.ID, got.Chance, chances[card.ID])
					near(t, "the draws of "+card.ID, got.Draws, draws[card.ID])
					total += got.Draws
				}
				near(t, "the sum over a pool", total, pool.Slots)
			}
			player.Apply(expect.Must(chest.Open(&player, d)))
		}
	})
}

func TestTheWaitOfEveryRuleEqualsAWalk(t *testing.T) {
	solved := 0
	forMixedCatalogs(t, 60, func(t *testing.T, d dice, catalog *domain.Catalog) {
		chest := catalog.Chests()[0]
		r := 1 + d.IntN(2)
		rarity := catalog.Rarities()[r]
		alike := slices.DeleteFunc(cardIDs(catalog), func(id string) bool { return id[:2] != rarity.ID })
		card, copies := alike[d.IntN(len(alike))], 1+d.IntN(rarity.MostCopies())
		if chest.Spec().Duplicates == domain.DuplicatesAllowed {
			alike = nil
		}
		states := walkStates(t, catalog, alike)
		forCard, err := odds.WaitForCard(t.Context(), chest, card, copies)
		if errors.Is(err, odds.ErrNeverComes) {
			unfinished := walkWait(states, 1, func(slot domain.Slot) bool { return drawnID(slot) == card })
			expect.Equal(t, unfinished[60] > 1e-3, true, "the card may never come")
			near(t, "the chance of that", unfinished[60], unfinished[50])
			return
		}
		expect.NoError(t, err)
		solved++
		checkWait(t, forCard, walkWait(states, copies, func(slot domain.Slot) bool { return drawnID(slot) == card }))
		forRarity := expect.Value(odds.WaitForRarity(t.Context(), chest, rarity.ID, 2))(t)
		checkWait(t, forRarity, walkWait(states, 2, func(slot domain.Slot) bool { return slot.Rarity == rarity.ID }))
	})
	expect.Equal(t, solved > 40, true, "most waits end")
}

// walkWait gives the chance that each number of opens, up to 60, has fewer wanted slots than count.
func walkWait(states []*walked, count int, wanted func(domain.Slot) bool) (unfinished []float64) {
	chances := make([]float64, len(states)*count)
	chances[0] = 1
	for range 61 {
		next, total := make([]float64, len(chances)), 0.0
		for i, chance := range chances {
			total += chance
			for _, way := range states[i/count].ways {
				has := i % count
				for _, slot := range way.slots {
					if wanted(slot) {
						has++
					}
				}
				if has < count {
					next[way.to*count+has] += chance * way.chance
				}
			}
		}
		unfinished, chances = append(unfinished, total), next
	}
	return unfinished
}

func checkWait(t *testing.T, got *odds.Wait, unfinished []float64) {
	t.Helper()
	mean := 0.0
	for n, chance := range unfinished {
		near(t, fmt.Sprint("the chance within ", n), got.ChanceWithin(n), 1-chance)
		mean += chance
	}
	if unfinished[len(unfinished)-1] < 1e-11 {
		near(t, "the mean", got.MeanOpens, mean)
	}
}
