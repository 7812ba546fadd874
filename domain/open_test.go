package domain_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/baule-game/baule/domain"
)

func drawSpec(t *rapid.T) domain.CatalogSpec {
	count := rapid.OneOf(rapid.IntRange(1, 4), rapid.IntRange(60, 140))
	spec := specWith(count.Draw(t, "commons"), count.Draw(t, "rares"), count.Draw(t, "legendaries"))
	spec.GoldInitial = rapid.Int64Range(0, 6000).Draw(t, "gold")
	chest := &spec.Chests[0]
	chest.CostGold, chest.AllowProfit = rapid.Int64Range(0, 150).Draw(t, "cost"), true
	chest.CardsPerOpen = rapid.IntRange(1, 12).Draw(t, "slots")
	chest.Weights["RARE"] = domain.Weight(rapid.IntRange(0, 40).Draw(t, "rare weight")) * unit
	if rapid.Bool().Draw(t, "themed") {
		chest.Sets = []string{"set0"}
	}
	for r, id := range rarityIDs {
		spec.Rarities[r].ConversionGold = rapid.Int64Range(0, 30).Draw(t, "conversion")
		if within := rapid.IntRange(0, 6).Draw(t, "within"); within > 0 {
			chest.Guarantees = append(chest.Guarantees, domain.Guarantee{Rarity: id, Within: within})
		}
	}
	return spec
}

// plainOpen is the rule as the manual words it, with no thought for speed.
func plainOpen(spec domain.CatalogSpec, owned map[string]bool, misses map[string]int, source domain.Source) (results []string) {
	chest, best := spec.Chests[0], 0
	for slot := range chest.CardsPerOpen {
		floor := 0
		for _, g := range chest.Guarantees {
			if r := slices.Index(rarityIDs, g.Rarity); slot == chest.CardsPerOpen-1 && misses[g.Rarity] >= g.Within-1 && best < r {
				floor = max(floor, r)
			}
		}
		var total domain.Weight
		for _, id := range rarityIDs[floor:] {
			total += chest.Weights[id]
		}
		r := floor
		for point := domain.Weight(source.Uint64N(uint64(total))); point >= chest.Weights[rarityIDs[r]]; r++ {
			point -= chest.Weights[rarityIDs[r]]
		}
		var missing []string
		for _, card := range spec.Cards {
			if card.Rarity == rarityIDs[r] && !owned[card.ID] && (chest.Sets == nil || slices.Contains(chest.Sets, card.Set)) {
				missing = append(missing, card.ID)
			}
		}
		slices.Sort(missing)
		result := rarityIDs[r]
		if len(missing) > 0 {
			result = missing[source.Uint64N(uint64(len(missing)))]
			owned[result] = true
		}
		results, best = append(results, result), max(best, r)
	}
	for r, id := range rarityIDs {
		if misses[id]++; r <= best {
			misses[id] = 0
		}
	}
	return results
}

func TestOpensConserveGoldAndNeverRepeatACard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec, seed := drawSpec(t), rapid.Uint64().Draw(t, "seed")
		catalog, chest, player := build(t, spec)
		source, twin := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 0))
		ledger, seen, owned, misses := spec.GoldInitial, map[string]bool{}, map[string]bool{}, map[string]int{}
		for range 40 {
			before := player.Clone()
			opening, err := chest.Open(player, source)
			if !reflect.DeepEqual(player.Clone(), before) {
				t.Fatal("deciding changed the player")
			}
			if poor := ledger < chest.Cost(); poor != errors.Is(err, domain.ErrInsufficientGold) {
				t.Fatalf("with %d gold and a cost of %d: %v", ledger, chest.Cost(), err)
			} else if poor {
				break
			}
			player.Apply(opening)
			for _, entry := range opening.Entries() {
				if ledger += entry.Amount; entry.Amount == 0 || ledger < 0 {
					t.Fatalf("entry %+v leaves %d", entry, ledger)
				}
			}
			if player.Wallet.Balance() != ledger {
				t.Fatalf("balance %d, ledger %d", player.Wallet.Balance(), ledger)
			}
			for i, want := range plainOpen(spec, owned, misses, twin) {
				have := opening.Slots[i].Rarity
				if card := opening.Slots[i].Card; card != nil {
					if have = card.ID; seen[have] {
						t.Fatalf("%s came twice", have)
					}
					seen[have] = true
				}
				if have != want {
					t.Fatalf("slot %d gave %s, the plain rule %s", i, have, want)
				}
			}
			for _, g := range chest.Guarantees(player.Counters) {
				if misses[g.Rarity] >= g.Within || g.OpensLeft != g.Within-misses[g.Rarity] {
					t.Fatalf("%+v after %d misses", g, misses[g.Rarity])
				}
			}
		}
		_, packed := player.Collection.Pack()
		if unpacked, err := catalog.Unpack(packed); err != nil || !reflect.DeepEqual(unpacked, player.Collection) || unpacked.Len() != len(seen) {
			t.Fatalf("the collection did not survive packing: %v", err)
		}
	})
}

func TestDropsPassChiSquare(t *testing.T) {
	catalog, chest, player := build(t, specWith(70, 25, 5))
	player.Collection = catalog.NewCollection("C0", "C64", "R3")
	source, slots := rand.New(rand.NewPCG(1, 2)), 0.0
	rarities, commons := map[string]float64{}, map[string]float64{}
	for range 60_000 {
		opening, _ := chest.Open(player, source)
		for _, slot := range opening.Slots {
			slots++
			if rarities[slot.Rarity]++; slot.Rarity == "COMMON" {
				commons[slot.Card.ID]++
			}
		}
	}
	var byRarity, byCard float64
	for id, share := range map[string]float64{"COMMON": .70, "RARE": .25, "LEGENDARY": .05} {
		byRarity += math.Pow(rarities[id]-share*slots, 2) / (share * slots)
	}
	for _, count := range commons {
		byCard += math.Pow(count-rarities["COMMON"]/68, 2) / (rarities["COMMON"] / 68)
	}
	// The 99.9% points for 2 and 67 degrees of freedom.
	if byRarity > 13.82 || byCard > 108.5 || len(commons) != 68 {
		t.Fatalf("chi-square %.1f for rarities and %.1f for %d commons", byRarity, byCard, len(commons))
	}
}

func TestAnEmptyRarityConvertsInsteadOfRollingAgain(t *testing.T) {
	_, chest, player := build(t, specWith(1, 5, 5))
	opening := play(t, chest, player, lowest{})
	want := []domain.Entry{{Amount: -100, Reason: domain.ChestOpen}, {Amount: 20, Reason: domain.DuplicateConvert}, {Amount: 20, Reason: domain.DuplicateConvert}}
	if describe(opening) != "C0 COMMON COMMON" || !slices.Equal(opening.Entries(), want) || player.Wallet.Balance() != 940 {
		t.Fatalf("%s, %v, %d", describe(opening), opening.Entries(), player.Wallet.Balance())
	}
	player.Wallet = wallet(99)
	if _, err := chest.Open(player, lowest{}); !errors.Is(err, domain.ErrInsufficientGold) {
		t.Fatalf("the refund paid for the open: %v", err)
	}
}

func TestCountersOutliveCatalogs(t *testing.T) {
	withGuarantee := func(within int) (*domain.Chest, domain.Collection) {
		spec := specWith(1, 1, 1)
		if spec.Chests[0].CardsPerOpen = 1; within > 0 {
			spec.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "LEGENDARY", Within: within}}
		}
		catalog, chest, _ := build(t, spec)
		return chest, catalog.NewCollection("C0", "R0", "L0")
	}
	player := &domain.Player{Wallet: wallet(10_000)}
	for i, step := range []struct {
		within int
		source domain.Source
		want   string
	}{
		{9, lowest{}, "COMMON"}, {9, lowest{}, "COMMON"}, {0, lowest{}, "COMMON"},
		{2, lowest{}, "LEGENDARY!"}, // the count was already past the new limit
		{2, lowest{}, "COMMON"}, {0, highest{}, "LEGENDARY"},
		{2, lowest{}, "COMMON"}, // luck reset it while there was no guarantee
		{2, lowest{}, "LEGENDARY!"},
	} {
		var chest *domain.Chest
		chest, player.Collection = withGuarantee(step.within)
		if have := describe(play(t, chest, player, step.source)); have != step.want {
			t.Fatalf("open %d gave %s, want %s", i, have, step.want)
		}
	}
}

func TestACollectionOfAnotherCatalogIsRefused(t *testing.T) {
	_, chest, _ := build(t, specWith(1, 1, 1))
	_, _, player := build(t, specWith(2, 1, 1))
	if _, err := chest.Open(player, lowest{}); err == nil {
		t.Fatal("it opened")
	}
}
