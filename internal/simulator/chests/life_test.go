package chests

import (
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// gemWorld sells 10,000 cards, one at a time, for 10 gems. Nobody finishes, so the days can be added up by hand.
func gemWorld(change func(*domain.CatalogSpec)) Subject {
	s := spec(1, tier{cards: 10_000, weight: 1})
	s.Rarities[0].ConversionGold = 0
	s.DailyGold = 70
	s.Currencies = []domain.Currency{{ID: "gems", Name: "Gems", Initial: 25}, {ID: "dust", Name: "Dust", Cap: 7}}
	s.Chests[0].CostGold = 0
	s.Chests[0].Cost = domain.Amount("gems", 10)
	s.Chests[0].Bonus = domain.Amount("dust", 1)
	change(&s)
	return subjectOf(s)
}

func gemsFor(id string, cost domain.Amounts, gems int64, limit domain.Limit) domain.Offer {
	return domain.Offer{ID: id, Name: id, Cost: cost, Gives: domain.Bundle{Currencies: domain.Amount("gems", gems)}, Limit: limit}
}

func liveFor(t *testing.T, s Subject, days int) (e *Economy, opens []float64) {
	e = expect.Value(Run(t.Context(), s, Options{Players: 2, Days: days, economyOnly: true}))(t).Economy
	for _, day := range e.ByDay {
		opens = append(opens, day.Opens)
	}
	return e, opens
}

func TestPlayersLiveOnFreeOffersAndExchanges(t *testing.T) {
	e, opens := liveFor(t, gemWorld(func(s *domain.CatalogSpec) {
		dated := gemsFor("dated", domain.Amounts{}, 1000, domain.Limit{Count: 1, Per: domain.Ever})
		dated.AvailableFrom = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
		s.Offers = []domain.Offer{
			gemsFor("weekly", domain.Amounts{}, 15, domain.Limit{Count: 2, Per: domain.Week}),
			gemsFor("pouch", domain.Amount(domain.Gold, 200), 10, domain.Limit{}),
			dated,
		}
	}), 8)
	// 25 + 30 gems on the first Monday, a pouch every third day, and 30 more on the next Monday.
	expect.Equal(t, opens, []float64{5, 0, 1, 0, 0, 1, 0, 3})
	expect.Equal(t, e.Currencies, map[string]Flow{"gems": {Granted: 105, Spent: 100, Balance: 5}, "dust": {Refunded: 7, Balance: 7}})
	expect.Equal(t, []float64{e.GoldMade, e.GoldSpent, e.ByDay[7].Balance, e.ByDay[1].Broke}, []float64{560, 400, 160, 1})
}

func TestAPlayerAtTheLimitIsNotBroke(t *testing.T) {
	e, opens := liveFor(t, gemWorld(func(s *domain.CatalogSpec) {
		s.Currencies[0].Initial = 1000
		s.Chests[0].Limit = domain.Limit{Count: 3, Per: domain.Week}
	}), 8)
	expect.Equal(t, opens, []float64{3, 0, 0, 0, 0, 0, 0, 3})
	expect.Equal(t, e.WentBroke.Share, 0.0)
}

func TestAFreeCardCountsForAWant(t *testing.T) {
	s := gemWorld(func(s *domain.CatalogSpec) {
		s.Offers = []domain.Offer{{ID: "gift", Name: "Gift", Gives: domain.Bundle{Cards: domain.Amount("R0-7", 1)}, Limit: domain.Limit{Count: 1, Per: domain.Day}}}
	})
	e, opens := liveFor(t, expect.Must(s.Wanting("R0-7")), 2)
	expect.Equal(t, []any{opens, e.Finished.Share, e.ByDay[1].Owned}, []any{[]float64{0, 0}, 1.0, 0.0001})
}

func TestTuneFindsACostInGems(t *testing.T) {
	s := expect.Must(gemWorld(func(*domain.CatalogSpec) {}).Wanting("R0:4"))
	got := expect.Value(Tune(t.Context(), s, Target{Share: 0.9, Days: 1}, "", Options{Players: 2}))(t)
	expect.Equal(t, got.Report().Findings[0], "Write cost: {gems: 6}. It is the highest cost that meets the target.")
}
