package catalogfile_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// docs/drops.md has the sources of the figures in this file.

func example(t *testing.T, name string) *domain.Catalog {
	t.Helper()
	catalog, warnings, err := catalogfile.LoadWithWarnings("../../examples/catalogs/" + name)
	expect.NoError(t, err)
	expect.Equal(t, len(warnings)+len(catalog.Warnings(time.Time{})), 0, warnings, catalog.Warnings(time.Time{}))
	expect.NoError(t, readsBack(catalog))
	return catalog
}

func TestTheBannerHasItsPublishedFigures(t *testing.T) {
	catalog := example(t, "banner")
	for id, featured := range map[string]string{"banner": "aurora-weaver", "south": "sirocco-prince"} {
		chest, _ := catalog.Chest(id)
		drops := chest.Drops()
		expect.Equal(t, fmt.Sprintf("%.4f%% %.3f%%", 100*drops[2].Effective, 100*drops[1].Effective), "1.6052% 13.057%")

		five := expect.Value(odds.WaitForRarity(t.Context(), chest, "FIVE", 1))(t)
		one := expect.Value(odds.WaitForCard(t.Context(), chest, featured, 1))(t)
		seven := expect.Value(odds.WaitForCard(t.Context(), chest, featured, 7))(t)
		expect.Equal(t, fmt.Sprintf("%.3f %.3f %.3f", five.MeanOpens, one.MeanOpens, seven.MeanOpens), "62.297 93.446 654.122")
		expect.Equal(t, []int{one.P50, one.P90, one.P99}, []int{80, 155, 161})
	}
}

func TestTheBoostersHaveTheirPublishedFigures(t *testing.T) {
	catalog := example(t, "boosters")
	var rarities []string
	for _, r := range catalog.Rarities() {
		rarities = append(rarities, fmt.Sprint(r.MostCopies(), ", ", r.CraftCost, ", ", r.SellFor))
	}
	expect.Equal(t, rarities, []string{"2, 40 dust, 5 dust", "2, 100 dust, 20 dust", "2, 400 dust, 100 dust", "1, 1600 dust, 400 dust"})

	for _, chest := range catalog.Chests() {
		expect.Equal(t, chest.Slots(), 5)
		expect.Equal(t, chest.Spec().Duplicates == domain.DuplicatesAllowed, false)
		drops := chest.Drops()
		expect.Equal(t, fmt.Sprintf("%.3f %.3f", 1/drops[2].PerOpen, 1/drops[3].PerOpen), "5.000 20.000", "opens for an epic, and a legendary")

		rare := chest.Guarantees(nil)[0]
		expect.Equal(t, fmt.Sprint(rare.Rarity, rare.OpensLeft), "RARE1")
		first := expect.Value(odds.WaitForRarity(t.Context(), chest, "LEGENDARY", 1))(t)
		second := expect.Value(odds.WaitForRarity(t.Context(), chest, "LEGENDARY", 2))(t)
		expect.Equal(t, []int{first.Percentile(1), second.Percentile(1)}, []int{10, 10 + 40})

		legendary := odds.Disclose(chest).Layouts[0].Guarantees[1]
		expect.Equal(t, legendary.FirstOpens[1:], []odds.DisclosedOpens{{First: 10, Last: 10, Chance: 1, OrRarer: 1}})
		expect.Equal(t, legendary.Opens[1:], []odds.DisclosedOpens{{First: 40, Last: 40, Chance: 1, OrRarer: 1}})
	}
}

func TestThePocketPackHasItsPublishedFigures(t *testing.T) {
	catalog := example(t, "pocket")
	pack, _ := catalog.Chest("pack")
	var rows []string
	for _, layout := range odds.Disclose(pack).Layouts {
		for _, slots := range layout.Slots {
			percents := make([]float64, len(slots.Rarities))
			for r, chance := range slots.Rarities {
				percents[r] = 100 * chance
			}
			rows = append(rows, fmt.Sprintf("%.6g: %d-%d %.6g", layout.Chance, slots.First, slots.Last, percents))
		}
	}
	expect.Equal(t, rows, []string{
		"0.9995: 1-3 [100 0 0 0 0 0 0 0]",
		"0.9995: 4-4 [0 90 5 1.666 2.572 0.5 0.222 0.04]",
		"0.9995: 5-5 [0 60 20 6.664 10.288 2 0.888 0.16]",
		"0.0005: 1-5 [0 0 0 0 40 50 5 5]",
	})
	terms := fmt.Sprint(pack.Price().IsZero(), ", ", pack.Spec().Limit, ", ", pack.Spec().Bonus, ", ", catalog.Spec().Currencies[0].Cap)
	expect.Equal(t, terms, "true, 2 a day, 5 points, 2500")
	for _, rarity := range catalog.Rarities() {
		expect.Equal(t, rarity.CraftCost.Get("points") > 0, true, rarity.ID)
	}
}
