package chests

import (
	"strings"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// fourCards has one chest, whose one slot draws among four cards.
func fourCards(t *testing.T, change func(*domain.ChestSpec)) Subject {
	spec := domain.CatalogSpec{
		Currencies: []domain.Currency{{ID: "gems", Name: "Gems"}},
		Rarities:   []domain.Rarity{{ID: "C", MaxCopies: 2, Conversion: domain.Amount("gems", 3)}},
		Chests: []domain.ChestSpec{{
			ID: "pack", Name: "Pack", CardsPerOpen: 1, Weights: map[string]domain.Weight{"C": 1}, Duplicates: domain.DuplicatesAllowed,
		}},
	}
	for _, id := range []string{"a", "b", "c", "d"} {
		spec.Cards = append(spec.Cards, domain.Card{ID: id, Name: id, Rarity: "C"})
	}
	change(&spec.Chests[0])
	return expect.Value(NewSubject("test", expect.Must(domain.NewCatalog(spec)), ""))(t)
}

func TestAChestWithDuplicatesAndGemsIsSampledInItsOwnCurrency(t *testing.T) {
	subject := fourCards(t, func(chest *domain.ChestSpec) { chest.Cost = domain.Amount("gems", 160) })
	expect.ErrorIs(t, expect.ErrorOf(Exact(t.Context(), subject)), odds.ErrTooLarge)
	figures := expect.Value(Run(t.Context(), subject, Options{Players: 20_000, Seed: 1}))(t)
	const couponCollector = 4 * (1 + 1.0/2 + 1.0/3 + 1.0/4)
	interval := figures.Opens.CI95.Mean
	expect.Equal(t, interval[0] < couponCollector && couponCollector < interval[1], true, "a further copy finishes nothing")
	report := figures.Report()
	expect.Contains(t, report.Method, "1 slot for 160 gems")
	expect.Contains(t, strings.Join(report.Findings, " "), "pays 3 gems")
}

func TestABonusInGoldLowersTheNetCost(t *testing.T) {
	spec := catalogfile.Default().Spec()
	spec.Chests[0].Bonus = domain.Amount(domain.Gold, 7)
	with := expect.Must(NewSubject("", expect.Must(domain.NewCatalog(spec)), ""))
	without := expect.Must(NewSubject("", catalogfile.Default(), ""))
	for name, measure := range map[string]func(Subject) (*Figures, error){
		"exact":   func(s Subject) (*Figures, error) { return Exact(t.Context(), s) },
		"sampled": func(s Subject) (*Figures, error) { return Run(t.Context(), s, Options{Players: 100}) },
	} {
		before, after := expect.Value(measure(without))(t), expect.Value(measure(with))(t)
		saved := (before.NetGold.Mean - after.NetGold.Mean) / after.Opens.Mean
		expect.Equal(t, 6.999 < saved && saved < 7.001, true, name)
	}
}
