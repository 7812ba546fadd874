package domain_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
)

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	spec := specWith(2, 1, 0)
	spec.GoldInitial = -1
	spec.Cards[1].ID, spec.Cards[2].Name = "C0", "a\x00"
	spec.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "MYTHIC", Within: 0}}
	spec.Chests = append(spec.Chests, domain.ChestSpec{
		ID: "base", Name: "Twin", CardsPerOpen: 101, Sets: []string{"nowhere"},
		Weights: map[string]domain.Weight{"COMMON": 1}, Guarantees: []domain.Guarantee{{Rarity: "RARE", Within: 5}},
	})
	_, err := domain.NewCatalog(spec)
	want := []string{
		"gold_initial: gold_initial is -1", `cards.1.id: id "C0" is repeated`, "cards.2.name: name", "chests.0.weights.LEGENDARY: rarity",
		"chests.0.guarantees.0.within: within is 0", "chests.0.guarantees.0.rarity: unknown rarity", `chests.1.id: id "base" is repeated`,
		"chests.1.cards_per_open: cards_per_open is 101", "chests.1.sets.0: unknown set", `chests.1.guarantees.0: the guarantee of "RARE" cannot be met`,
	}
	lines := strings.Split(fmt.Sprint(err), "\n")
	if len(lines) != len(want) {
		t.Fatalf("got:\n%v", err)
	}
	for i := range want {
		if !strings.HasPrefix(lines[i], want[i]) {
			t.Errorf("got %q, want %q…", lines[i], want[i])
		}
	}
}

func TestAChestMayNotPrintMoney(t *testing.T) {
	for _, c := range []struct {
		cost       int64
		guarantees []domain.Guarantee
		allow, ok  bool
	}{
		// A slot refunds 0.95 × 20 + 0.05 × 420 = 40.
		{cost: 121, ok: true}, {cost: 120}, {cost: 120, allow: true, ok: true},
		{cost: 121, guarantees: []domain.Guarantee{{Rarity: "LEGENDARY", Within: 10}}},
	} {
		spec := specWith(1, 1, 1)
		spec.Rarities[2].ConversionGold = 420
		chest := &spec.Chests[0]
		chest.CostGold, chest.Guarantees, chest.AllowProfit = c.cost, c.guarantees, c.allow
		if _, err := domain.NewCatalog(spec); (err == nil) != c.ok {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestTheEffectiveRateOfAGuarantee(t *testing.T) {
	spec := specWith(1, 1, 1)
	spec.Chests[0].CardsPerOpen = 1
	spec.Chests[0].Weights = map[string]domain.Weight{"COMMON": 99_400_000, "LEGENDARY": 600_000}
	spec.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "LEGENDARY", Within: 90}}
	_, chest, _ := build(t, spec)
	// One drop in each cycle, whose mean length is a truncated geometric series.
	if drop, want := chest.Drops()[2], 0.006/(1-math.Pow(0.994, 90)); drop.Base != 0.006 || math.Abs(drop.Effective-want) > 1e-12 {
		t.Fatalf("%+v, want %v", drop, want)
	}
}

func TestWeightsAreExact(t *testing.T) {
	for text, want := range map[string]domain.Weight{"70": 70 * unit, "0.6": 600_000, ".000001": 1, "1e-3": 1000, "2.5000000": 2_500_000, "0": 0} {
		have, err := domain.ParseWeight(text)
		if again, _ := domain.ParseWeight(have.String()); err != nil || have != want || again != want {
			t.Errorf("%s: %d, %v", text, have, err)
		}
	}
	for _, text := range []string{"", "-1", "0.0000001", "1/3", "0x10", "NaN", "1e99", "1e999999999", "1,5", "1_000"} {
		if have, err := domain.ParseWeight(text); err == nil {
			t.Errorf("%q was read as %s", text, have)
		}
	}
}

func TestTheVersionFollowsTheContent(t *testing.T) {
	spec := specWith(2, 1, 1)
	catalog, _, _ := build(t, spec)
	// Stored opens name versions, so the derivation may never change.
	if catalog.Version() != "c44e60a197e7af0e" {
		t.Fatal(catalog.Version())
	}
	spec.Chests[0].Weights["RARE"]++
	changed, _, _ := build(t, spec)
	var stored domain.CatalogSpec
	if text, _ := json.Marshal(catalog.Spec()); json.Unmarshal(text, &stored) != nil {
		t.Fatal("the JSON does not read back")
	}
	if reread, _, _ := build(t, stored); reread.Version() != catalog.Version() || changed.Version() == catalog.Version() || changed.Layout() != catalog.Layout() {
		t.Fatal(reread.Version(), changed.Version())
	}
}

func TestTimeWindows(t *testing.T) {
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	spec := specWith(2, 2, 2)
	coming := spec.Chests[0]
	coming.ID, coming.AvailableFrom, coming.AvailableUntil = "coming", start, start.Add(time.Hour)
	spec.Chests[0].Sets = []string{"set0"}
	spec.Chests = append(spec.Chests, coming)
	catalog, _, _ := build(t, spec)
	for offset, want := range map[time.Duration]string{-1: "false 1 3", 0: "true 2 6", time.Hour - 1: "true 2 6", time.Hour: "false 2 6"} {
		_, err := catalog.ChestOnSale("coming", start.Add(offset))
		public := catalog.PublicSpec(start.Add(offset))
		if have := fmt.Sprint(err == nil, len(public.Chests), len(public.Cards)); have != want {
			t.Errorf("at %v: on sale, chests and cards are %s, want %s", offset, have, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	spec := specWith(2, 2, 2)
	spring := spec.Chests[0]
	spring.ID, spring.Sets, spring.AvailableFrom = "spring", []string{"set1"}, now.Add(time.Hour)
	spec.Chests = append(spec.Chests, spring)
	spec.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "COMMON", Within: 5}}
	catalog, _, _ := build(t, spec)
	if w := catalog.Warnings(now); len(w) != 2 || !strings.Contains(w[0], "does nothing") || !strings.Contains(w[1], "drop already") {
		t.Fatal(w)
	}
	spec.Chests[0].Guarantees[0].Rarity, spec.Chests[0].Sets = "RARE", []string{"set0"}
	if catalog, _, _ = build(t, spec); len(catalog.Warnings(now)) > 0 {
		t.Fatal(catalog.Warnings(now))
	}
}
