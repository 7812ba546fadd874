package chests

import (
	"maps"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/simulator/report"
)

// price is what one open costs. A free chest costs 0 gold.
func (s Subject) price() (currency string, amount int64) {
	for currency, amount := range s.Chest.Price().All() {
		return currency, amount
	}
	return domain.Gold, 0
}

// paid is the price of some opens, as in "320 gems".
func (s Subject) paid(opens float64) string {
	currency, amount := s.price()
	return report.Number(opens*float64(amount)) + " " + currency
}

// refunds is the mean of each currency that an open gives back to a finished collector, bonus included.
func (s Subject) refunds() map[string]float64 {
	refunds := map[string]float64{}
	for currency, amount := range s.Chest.Spec().Bonus.All() {
		refunds[currency] += float64(amount)
	}
	for _, drop := range s.Chest.Drops() {
		for currency, amount := range drop.Rarity.Refund().All() {
			refunds[currency] += drop.PerOpen * float64(amount)
		}
	}
	return refunds
}

// moneyText lists sums of currencies. Gold alone is a bare number.
func moneyText[N int64 | float64](sums map[string]N) string {
	format := func(sum N) string {
		if float64(sum) == float64(int64(sum)) {
			return report.Whole(int64(sum))
		}
		return report.Number(float64(sum))
	}
	_, hasGold := sums[domain.Gold]
	if len(sums) == 0 || (len(sums) == 1 && hasGold) {
		return format(sums[domain.Gold])
	}
	var parts []string
	for _, currency := range slices.Sorted(maps.Keys(sums)) {
		parts = append(parts, format(sums[currency])+" "+currency)
	}
	return strings.Join(parts, " and ")
}

func amountsText(amounts domain.Amounts) string { return moneyText(maps.Collect(amounts.All())) }

func (s Subject) pricedInGold() bool { return s.Chest.Spec().Cost.IsZero() }
