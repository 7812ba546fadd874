package domain_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func weights(common, rare, legendary domain.Weight) map[string]domain.Weight {
	return map[string]domain.Weight{"COMMON": common * unit, "RARE": rare * unit, "LEGENDARY": legendary * unit}
}

func ramp(from int, percent domain.Weight) domain.Ramp {
	return domain.RampOf(domain.RampStep{From: from, Step: percent * unit})
}

// ruledSpec has two chests that share their counters, each with every drop rule.
func ruledSpec() spec {
	written := specWith(60, 30, 10)
	written.GoldInitial = 1e9
	first := domain.ChestSpec{
		ID: "first", Name: "First", CostGold: 100, CounterGroup: "both", Duplicates: domain.DuplicatesAllowed,
		Slots:    []domain.SlotSpec{{Count: 2, Weights: weights(90, 10, 0)}, {Weights: weights(70, 25, 5)}},
		Variants: []domain.Variant{{ID: "radiant", Chance: unit, Slots: []domain.SlotSpec{{Count: 2, Weights: weights(0, 0, 100)}}}},
		Featured: []domain.Featured{{Rarity: "LEGENDARY", Cards: domain.ListOf("L1"), Chance: 50 * unit, SureAfter: 1}},
		Guarantees: []domain.Guarantee{
			{Rarity: "LEGENDARY", Within: 20, FirstWithin: 3, Ramp: ramp(10, 5)},
			{Rarity: "RARE", Within: 4, KeepRarer: true, Reset: domain.ResetByRarer(false)},
		},
	}
	written.Chests = []domain.ChestSpec{first}
	_ = json.Unmarshal(expect.Must(json.Marshal([]domain.ChestSpec{first, first})), &written.Chests)
	written.Chests[1].ID = "second"
	written.Chests[1].Featured[0].Cards = domain.ListOf("L3", "L2")
	return written
}

// script gives the listed numbers, and records the n of each.
type script struct{ numbers, asked []uint64 }

func (s *script) Uint64N(n uint64) uint64 {
	s.asked = append(s.asked, n)
	return s.numbers[len(s.asked)-1]
}

func TestWhichNumbersAnOpenTakes(t *testing.T) {
	const all, noVariant = 100_000_000, 1_000_000
	counter := func(rarity string, misses, losses int, pastFirst bool) domain.Counter {
		return domain.Counter{ChestID: "both", Rarity: rarity, Misses: misses, Losses: losses, PastFirst: pastFirst}
	}
	for _, c := range []struct {
		name           string
		before, after  []domain.Counter
		numbers, asked []uint64
		want           string
	}{{
		name:    "nothing acts",
		numbers: []uint64{noVariant, 0, 0, 0, 0, 69_999_999, 0}, asked: []uint64{all, all, 60, all, 60, all, 60},
		want: "C0 C0 C0", after: []domain.Counter{counter("RARE", 1, 0, false), counter("LEGENDARY", 1, 0, false)},
	}, {
		name:    "a variant, in which a loss makes the next slot sure at once",
		numbers: []uint64{noVariant - 1, 0, 50_000_000, 1, 0, 0}, asked: []uint64{all, all, all, 9, all, 1},
		want: "radiant L2 L1*", after: []domain.Counter{counter("RARE", 1, 0, false), counter("LEGENDARY", 0, 0, true)},
	}, {
		name:    "first_within forces the last slot, and a rarer one leaves the other counter",
		before:  []domain.Counter{counter("RARE", 3, 0, false), counter("LEGENDARY", 2, 0, false)},
		numbers: []uint64{noVariant, 0, 0, 0, 0, 0, 50_000_000, 0}, asked: []uint64{all, all, 60, all, 60, 5_000_000, all, 9},
		want: "C0 C0 L0!", after: []domain.Counter{counter("RARE", 4, 0, false), counter("LEGENDARY", 0, 1, true)},
	}, {
		name:    "keep_rarer takes all but the ramped rarer weight",
		before:  []domain.Counter{counter("RARE", 3, 0, false), counter("LEGENDARY", 10, 0, true)},
		numbers: []uint64{noVariant, 0, 0, 0, 0, 84_999_999, 0}, asked: []uint64{all, all, 60, all, 60, all, 30},
		want: "C0 C0 R0!", after: []domain.Counter{counter("LEGENDARY", 11, 0, true)},
	}, {
		name:    "an earlier slot closes a guarantee, and the ramp wins a featured card",
		before:  []domain.Counter{counter("RARE", 3, 0, false), counter("LEGENDARY", 10, 0, true)},
		numbers: []uint64{noVariant, 90_000_000, 0, 0, 0, 85_000_000, 49_999_999, 0}, asked: []uint64{all, all, 30, all, 60, all, all, 1},
		want: "R0 C0 L1*", after: []domain.Counter{counter("LEGENDARY", 0, 0, true)},
	}} {
		t.Run(c.name, func(t *testing.T) {
			_, chest, player := build(t, ruledSpec())
			player.Counters = c.before
			source := &script{numbers: c.numbers}
			opening := play(t, chest, player, source)
			told := opening.Variant
			for _, slot := range opening.Slots {
				card := slot.Card
				if card == nil {
					card = slot.Drawn
				}
				told += " " + card.ID + map[bool]string{true: "*"}[slot.Featured] + map[bool]string{true: "!"}[slot.Forced]
			}
			expect.Equal(t, strings.TrimSpace(told), c.want)
			expect.Equal(t, source.asked, c.asked)
			expect.Equal(t, player.Counters, c.after)
			expect.Equal(t, player.IsPlain(), c.name == "nothing acts", "the first release knows these counters")
		})
	}
}

func TestChestsOfAGroupShareCountersAndLosses(t *testing.T) {
	catalog, first, player := build(t, ruledSpec())
	second := catalog.Chests()[1]
	play(t, first, player, &script{numbers: []uint64{1_000_000, 0, 0, 0, 0, 99_000_000, 99_000_000, 0}})
	expect.Equal(t, second.Guarantees(player.Counters), first.Guarantees(player.Counters))
	expect.Equal(t, second.Guarantees(player.Counters)[1].OpensLeft, 20)
	expect.Equal(t, second.Featured(player.Counters)[0].IsSure, true)
	won := play(t, second, player, &script{numbers: []uint64{1_000_000, 0, 0, 0, 0, 99_000_000, 0}})
	expect.Equal(t, won.Slots[2].Card.ID, "L2", "the first featured card by its id")
}

func TestFeaturedCardsBelongToTheChestWhateverItsSets(t *testing.T) {
	written := ruledSpec()
	written.Chests = written.Chests[:1]
	written.Chests[0].Sets = []string{"set0"}
	legendaries := func() (ids []string) {
		_, chest, player := build(t, written)
		for _, card := range chest.Missing(player.Collection) {
			if card.Rarity == "LEGENDARY" {
				ids = append(ids, card.ID)
			}
		}
		return ids
	}
	expect.Equal(t, legendaries(), []string{"L0", "L1", "L2", "L4", "L6", "L8"})
	written.Chests[0].Featured[0].Chance = 100 * unit
	expect.Equal(t, legendaries(), []string{"L1"}, "where no slot can lose")
}

func TestTheExpectedSlotsAreThoseThatDropUnforced(t *testing.T) {
	_, chest, player := build(t, ruledSpec())
	random := rand.New(rand.NewPCG(5, 6))
	expected, dropped := map[string]float64{}, map[string]float64{}
	for range 20_000 {
		opening := play(t, chest, player, random)
		for rarity, slots := range opening.Expected() {
			expected[rarity] += slots
		}
		for _, slot := range opening.Slots {
			if !slot.Forced {
				dropped[slot.Rarity]++
			}
		}
	}
	for _, rarity := range rarityIDs {
		off := math.Abs(dropped[rarity]-expected[rarity]) / math.Sqrt(expected[rarity])
		expect.Equal(t, off < 3.5, true, fmt.Sprint(rarity, " dropped ", dropped, ", expected ", expected))
	}
}

func TestASpecWithDropRulesSurvivesItsJSON(t *testing.T) {
	catalog, chest, _ := build(t, ruledSpec())
	expect.Equal(t, chest.Spec().CardsPerOpen, 3)
	expect.Equal(t, chest.Spec().Weights, weights(70, 25, 5))
	var read spec
	expect.NoError(t, json.Unmarshal(expect.Must(json.Marshal(catalog.Spec())), &read))
	expect.Equal(t, read, catalog.Spec())
	expect.Equal(t, expect.Must(domain.NewCatalog(read)).Version(), catalog.Version())
}

func TestProblemsOfTheDropRules(t *testing.T) {
	type chest = domain.ChestSpec
	for want, change := range map[string]func(*chest){
		"cards_per_open: cards_per_open is 5, but slots has 3": func(c *chest) { c.CardsPerOpen = 5 },
		"weights: weights differs":                             func(c *chest) { c.Weights = weights(1, 1, 1) },
		"slots.0.count: count is -1":                           func(c *chest) { c.Slots[0].Count = -1 },
		"slots: slots has 101 slots":                           func(c *chest) { c.Slots[0].Count = 100 },
		"slots: chest \"second\" has 101 entries":              func(c *chest) { c.Slots = slices.Repeat(c.Slots, 50) },
		"slots.0.weights.EPIC: unknown rarity":                 func(c *chest) { c.Slots[0].Weights["EPIC"] = 1 },
		"variants: chest \"second\" has 17 variants":           func(c *chest) { c.Variants = slices.Repeat(c.Variants, 17) },
		"variants.1.id: id \"radiant\" is repeated":            func(c *chest) { c.Variants = slices.Repeat(c.Variants, 2) },
		"variants.0.chance: chance is 101%":                    func(c *chest) { c.Variants[0].Chance = 101 * unit },
		"variants.0.slots: slots has 0 slots":                  func(c *chest) { c.Variants[0].Slots = nil },
		"variants: the chances of the variants add up to 101%": func(c *chest) {
			c.Variants = append(c.Variants, domain.Variant{ID: "other", Chance: 100 * unit, Slots: c.Slots})
		},
		"guarantees.0: the guarantee of \"LEGENDARY\" cannot be met: neither it nor a rarer rarity has a weight in the last slot of variant": func(c *chest) {
			c.Variants[0].Slots[0].Weights = weights(0, 100, 0)
		},
		"guarantees.0.ramp: a ramp is in per cent, so the weights of the last slot must add up to 100, not 20": func(c *chest) {
			c.Slots[1].Weights = weights(14, 5, 1)
		},
		"guarantees.0.ramp.0.from: from is 0":        func(c *chest) { c.Guarantees[0].Ramp = ramp(0, 5) },
		"guarantees.0.ramp.0.step: step is 101%":     func(c *chest) { c.Guarantees[0].Ramp = ramp(1, 101) },
		"guarantees.0.first_within: first_within is": func(c *chest) { c.Guarantees[0].FirstWithin = -1 },
		"guarantees.0.ramp.1.from: from is 5 after 5": func(c *chest) {
			c.Guarantees[0].Ramp = domain.RampOf(domain.RampStep{From: 5}, domain.RampStep{From: 5})
		},
		"guarantees.1: a ramp and keep_rarer give exactly \"RARE\"": func(c *chest) { c.Sets = []string{"lonely"} },
		"featured.0: a loss has no card to draw":                    func(c *chest) { c.Sets = []string{"lonely"} },
		"featured.0.cards.0: card \"R1\" is \"RARE\"":               func(c *chest) { c.Featured[0].Cards = domain.ListOf("R1") },
		"featured.0.cards.0: unknown card":                          func(c *chest) { c.Featured[0].Cards = domain.ListOf("L") },
		"featured.0.cards.1: card \"L1\" is featured twice":         func(c *chest) { c.Featured[0].Cards = domain.ListOf("L1", "L1") },
		"featured.0.cards: cards has 0 cards":                       func(c *chest) { c.Featured[0].Cards = domain.List{} },
		"featured.1: rarity \"LEGENDARY\" is featured twice":        func(c *chest) { c.Featured = slices.Repeat(c.Featured, 2) },
		"featured.0.sure_after: sure_after is -1":                   func(c *chest) { c.Featured[0].SureAfter = -1 },
		"featured.0.chance: chance is 0% and there is no":           func(c *chest) { c.Featured[0].Chance, c.Featured[0].SureAfter = 0, 0 },
		"featured.0: rarity \"LEGENDARY\" is featured, but has no weight": func(c *chest) {
			c.Slots, c.Variants, c.Guarantees = c.Slots[:1], nil, nil
		},
		"counter_group: chests \"first\" and \"second\" share the counters of group \"both\", so they must have the same cost": func(c *chest) {
			c.CostGold = 99
		},
		"must have the same slots":      func(c *chest) { c.Slots[0].Count = 1 },
		"must have the same variants":   func(c *chest) { c.Variants = nil },
		"must have the same guarantees": func(c *chest) { c.Guarantees[0].FirstWithin = 4 },
		"guarantees: the guarantees of chest \"second\" are too large": func(c *chest) {
			c.Guarantees[1] = domain.Guarantee{Rarity: "RARE", Within: 1000, Reset: domain.ResetByRarer(false)}
			c.Guarantees[0] = domain.Guarantee{Rarity: "LEGENDARY", Within: 1000}
			c.Variants, c.Slots = nil, c.Slots[1:]
		},
	} {
		written := ruledSpec()
		written.Cards[0].Set = "lonely"
		written.Cards[92].Set = "lonely"
		change(&written.Chests[1])
		_, err := domain.NewCatalog(written)
		expect.Equal(t, strings.Contains(fmt.Sprint(err), want), true, fmt.Sprint(want, " in ", err))
	}
}

func TestTheMoneyCheckCountsRampsAndVariants(t *testing.T) {
	written := ruledSpec()
	written.Chests = written.Chests[:1]
	written.Rarities[2].ConversionGold = 1000
	written.Chests[0].AllowProfit = true
	_, chest, _ := build(t, written)
	refund := 0.0
	for _, drop := range chest.Drops() {
		refund += drop.PerOpen * float64(drop.Rarity.ConversionGold)
	}
	written.Chests[0].AllowProfit = false
	written.Chests[0].CostGold = int64(refund) + 1
	build(t, written)
	written.Chests[0].CostGold--
	_, err := domain.NewCatalog(written)
	expect.Equal(t, strings.Contains(fmt.Sprint(err), "prints money"), true)
}

func TestWarningsOfTheDropRules(t *testing.T) {
	written := ruledSpec()
	written.Chests[1].AvailableFrom = monday.Add(time.Hour)
	for i := range written.Chests {
		written.Chests[i].Guarantees[0].Ramp = ramp(20, 5)
	}
	catalog, _, _ := build(t, written)
	warnings := catalog.Warnings(monday)
	expect.Equal(t, warnings[0], `chest "first": the ramp of "LEGENDARY" starts at open 20, when the guarantee is due already`)
	expect.Equal(t, strings.Contains(warnings[2], `its featured cards drop already, such as "L2", "L3"`), true, warnings[2])
}

func TestASlipInADropRuleGetsAWarning(t *testing.T) {
	for want, slip := range map[string]func(*domain.ChestSpec){
		"first_within is 21 and within is 20": func(c *domain.ChestSpec) { c.Guarantees[0].FirstWithin = 21 },
		"rises by under 0.1% an open": func(c *domain.ChestSpec) {
			c.Guarantees[0].Ramp = domain.RampOf(domain.RampStep{From: 10, Step: 6 * unit / 100})
		},
		`variant "radiant" has a chance of 0%`: func(c *domain.ChestSpec) { c.Variants[0].Chance = 0 },
		`only "RARE" resets its guarantee, and it never drops`: func(c *domain.ChestSpec) {
			c.Slots = []domain.SlotSpec{{Weights: weights(95, 0, 5)}}
			c.Guarantees[1].KeepRarer = false
		},
		`chests "first" and "second" share their counters but differ in bonus`: func(c *domain.ChestSpec) {
			if c.ID == "second" {
				c.Bonus = domain.AmountsOf(map[string]int64{domain.Gold: 10})
			}
		},
	} {
		written := ruledSpec()
		warnings := func() string {
			catalog, _, _ := build(t, written)
			return strings.Join(catalog.Warnings(monday), "\n")
		}
		expect.Equal(t, strings.Contains(warnings(), want), false, want)
		slip(&written.Chests[0])
		slip(&written.Chests[1])
		expect.Contains(t, warnings(), want)
	}
}

// BenchmarkOpenWithEveryRule reports what such an open costs, as a multiple of a plain one with as many slots.
func BenchmarkOpenWithEveryRule(b *testing.B) {
	plain := specWith(60, 30, 10)
	plain.GoldInitial = 1e9
	pcg := rand.New(rand.NewPCG(1, 2))
	for name, source := range map[string]func() domain.Source{
		"fair": func() domain.Source { return domain.NewFairSource(domain.ServerSeed{}, "seed", pcg.Int64()) },
		"pcg":  func() domain.Source { return pcg },
	} {
		b.Run("source="+name, func(b *testing.B) {
			const turn = 30 // opens of a new player, so that most slots give a card
			var took [2]time.Duration
			catalogs := []*domain.Catalog{expect.Must(domain.NewCatalog(plain)), expect.Must(domain.NewCatalog(ruledSpec()))}
			for b.Loop() {
				for i, catalog := range catalogs {
					player, _ := catalog.Enrol()
					chest := catalog.Chests()[0]
					began := time.Now()
					for range turn {
						play(b, chest, &player, source())
					}
					took[i] += time.Since(began)
				}
			}
			b.ReportMetric(float64(took[0])/float64(b.N*turn), "ns/op")
			b.ReportMetric(float64(took[1])/float64(took[0]), "x-with-every-rule")
		})
	}
}
