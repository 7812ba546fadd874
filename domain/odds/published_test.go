package odds_test

import (
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const percent = domain.WeightUnit

func bannerSpec() domain.CatalogSpec {
	written := spec(1, []tier{{13, 94.3}, {20, 5.1}, {8, 0.6}})
	written.GoldInitial = 1e9
	chest := &written.Chests[0]
	chest.Duplicates = domain.DuplicatesAllowed
	chest.Guarantees = []domain.Guarantee{
		{Rarity: "R2", Within: 90, Ramp: domain.RampOf(domain.RampStep{From: 74, Step: 6 * percent})},
		{Rarity: "R1", Within: 10, Ramp: domain.RampOf(domain.RampStep{From: 9, Step: 51 * percent}), KeepRarer: true, Reset: domain.ResetByRarer(false)},
	}
	chest.Featured = []domain.Featured{{Rarity: "R2", Cards: domain.ListOf("R2-0"), Chance: 50 * percent, SureAfter: 1}}
	return written
}

func firstChest(t testing.TB, written domain.CatalogSpec) *domain.Chest {
	return expect.Value(domain.NewCatalog(written))(t).Chests()[0]
}

// docs/drops.md has the sources of these figures.
func TestABannerHasItsPublishedFigures(t *testing.T) {
	chest := firstChest(t, bannerSpec())
	drops := chest.Drops()
	expect.Equal(t, fmt.Sprintf("%.4f %.3f", 100*drops[2].Effective, 100*drops[1].Effective), "1.6052 13.057")
	rarest := expect.Value(odds.WaitForRarity(t.Context(), chest, "R2", 1))(t)
	one := expect.Value(odds.WaitForCard(t.Context(), chest, "R2-0", 1))(t)
	seven := expect.Value(odds.WaitForCard(t.Context(), chest, "R2-0", 7))(t)
	expect.Equal(t, fmt.Sprintf("%.3f %.3f %.3f", rarest.MeanOpens, one.MeanOpens, seven.MeanOpens), "62.297 93.446 654.122")
	expect.Equal(t, []int{one.P50, one.P90, one.P99}, []int{80, 155, 161})
}

func TestTheDisclosureFollowsARampOpenByOpen(t *testing.T) {
	var rows []string
	for _, g := range odds.Disclose(firstChest(t, bannerSpec())).Layouts[0].Guarantees {
		for _, opens := range append(g.Opens[:2:2], g.Opens[len(g.Opens)-1]) {
			rows = append(rows, fmt.Sprintf("%s %d-%d %.3f %.3f", g.Rarity, opens.First, opens.Last, opens.Chance, opens.OrRarer))
		}
	}
	expect.Equal(t, rows, []string{
		"R1 1-8 0.051 0.057", "R1 9-9 0.561 0.567", "R1 10-10 0.994 1.000",
		"R2 1-73 0.006 0.006", "R2 74-74 0.066 0.066", "R2 90-90 1.000 1.000",
	})
}

func TestOnlyAGuaranteeWithoutKeepRarerLiftsTheRarerRates(t *testing.T) {
	written := spec(1, []tier{{1, 90}, {1, 9}, {1, 1}}, 0, 1)
	lifts, whole := odds.Lifts(expect.Must(domain.NewCatalog(written)))
	expect.Equal(t, fmt.Sprintf("%.4v %v", lifts, whole), "[{c R1 R2 0.01 0.1}] true")

	written.Chests[0].Guarantees[0].KeepRarer = true
	lifts, _ = odds.Lifts(expect.Must(domain.NewCatalog(written)))
	expect.Equal(t, len(lifts), 0)
	near(t, "the rarer rate", firstChest(t, written).Drops()[2].Effective, 0.01)
}

func TestTheWaitInALargePoolWithoutDuplicates(t *testing.T) {
	// All cards are alike, so one card's copies have, on average, the middle place among all draws.
	written := spec(1, []tier{{120, 1}})
	written.Rarities[0].MaxCopies = 2
	chest := firstChest(t, written)
	first := expect.Value(odds.WaitForCard(t.Context(), chest, "R0-7", 1))(t)
	second := expect.Value(odds.WaitForCard(t.Context(), chest, "R0-7", 2))(t)
	near(t, "the sum of the means", first.MeanOpens+second.MeanOpens, 241)

	_, err := odds.WaitForCard(t.Context(), chest, "R0-7", 3)
	expect.ErrorIs(t, err, odds.ErrNeverComes)
}

func TestAWaitThatIsTooLongIsRefused(t *testing.T) {
	_, err := odds.WaitForCard(t.Context(), build(t, 1, []tier{{1, 1e8}, {5, 1e-6}}).Chests()[0], "R1-0", 1)
	expect.ErrorIs(t, err, odds.ErrTooLarge)
}

func TestOwnOddsAtTheLimitsAddUp(t *testing.T) {
	written := spec(domain.MaxSlots, []tier{{6, 1}})
	written.Rarities[0].MaxCopies = 60
	catalog := expect.Value(domain.NewCatalog(written))(t)
	player, _ := catalog.Enrol()
	for i, id := range cardIDs(catalog) {
		player.Collection.Restore(id, 11*i)
	}
	pool, total := odds.Next(catalog.Chests()[0], &player).Pools[0], 0.0
	for i := range pool.Size {
		total += pool.Card(11 * i).Draws
	}
	near(t, "the draws of all cards", total, domain.MaxSlots)
}

func BenchmarkWaitForSevenCopies(b *testing.B) {
	chest := firstChest(b, bannerSpec())
	for b.Loop() {
		expect.Must(odds.WaitForCard(b.Context(), chest, "R2-0", 7))
	}
}
