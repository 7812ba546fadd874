package chests

import (
	"math"
	"slices"

	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/simulator/report"
)

// maxListedCards keeps an HTML report small enough to mail.
const maxListedCards = 2000

func (f *Figures) rarityTable() report.Table {
	t := report.Table{
		Title:  "Rarities",
		Note:   "Base and effective are the chances of one slot, without and with the guarantees. Opens is a rough estimate of what the rarity takes alone.",
		Header: []string{"Rarity", "Cards", "Base", "Effective", "Guarantee", "Refund", "Opens"},
	}
	showsSample := f.Sample != nil && f.Want == nil
	if showsSample {
		t.Header = append(t.Header, "Observed", "Last card")
		t.Note += " Last card is the share of players who finish on it."
	}
	for _, r := range f.Rarities {
		row := []string{
			r.Rarity, report.Whole(r.Cards), report.Percent(r.Base), report.Percent(r.Effective),
			r.guarantee(), amountsText(r.refund), report.Number(math.Round(f.shownOpensFor(r))),
		}
		if showsSample {
			row = append(row, report.Percent(*r.Observed), report.Percent(*r.Last))
		}
		t.Add(row...)
	}
	return t
}

func (r RarityFigures) guarantee() string {
	if r.Within == 0 {
		return "-"
	}
	return "within " + report.Whole(r.Within)
}

func (f *Figures) budgetTable() report.Table {
	t := report.Table{
		Title: "Chance to finish within a budget", Note: "Gold paid is the price of those opens, before refunds.",
		Header: []string{"Opens", "Gold paid", "Chance"},
	}
	currency, price := f.subject.price()
	if !f.subject.pricedInGold() {
		t.Note = "Paid is the price of those opens, before refunds."
		t.Header[1] = "Paid, in " + currency
	}
	if f.Sample != nil {
		t.Header = append(t.Header, "Range")
	}
	budgets := f.Budgets
	if len(budgets) == 0 {
		for _, chance := range []float64{0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99} {
			budgets = append(budgets, f.budget(f.distribution.Percentile(chance)))
		}
		budgets = slices.CompactFunc(budgets, func(a, b Budget) bool { return a.Opens == b.Opens })
	}
	for _, b := range budgets {
		row := []string{report.Whole(b.Opens), report.Number(float64(b.Opens) * float64(price)), report.Percent(b.Chance)}
		if b.CI95 != nil {
			row = append(row, b.CI95.text(report.Percent))
		}
		t.Add(row...)
	}
	return t
}

func (f *Figures) cardTable() report.Table {
	t := report.Table{
		Title: "Cards", Header: []string{"Card", "Id", "Rarity", "Set", "Chance in the first open"}, TextColumns: 3, Long: true,
	}
	player, _ := f.subject.Catalog.NewPlayer()
	chances := map[string]string{}
	for _, pool := range odds.Next(f.subject.Chest, &player).Pools {
		chance := report.Percent(pool.Card(0).Chance)
		for card := range pool.Cards() {
			chances[card.ID] = chance
		}
	}
	cards := f.subject.Chest.Missing(player.Collection)
	if len(cards) > maxListedCards {
		cards, t.Note = cards[len(cards)-maxListedCards:], "The rarest "+report.Count(maxListedCards, "card")+"."
	}
	for _, card := range slices.Backward(cards) {
		t.Add(card.Name, card.ID, card.Rarity, card.Set, chances[card.ID])
	}
	return t
}

// featuredTables is empty for a chest without featured cards.
func (f *Figures) featuredTables() []report.Table {
	if len(f.Featured) == 0 {
		return nil
	}
	t := report.Table{
		Title:  "Featured cards",
		Note:   "Exact. The opens and their price are for one given card of the rarity, from a new player's first open.",
		Header: []string{"Rarity", "Cards", "Wins", "Mean opens", "Mean paid", "Half within", "90% within", "99% within"},
	}
	for _, featured := range f.Featured {
		wait := []string{"too large", "-", "-", "-", "-"}
		if opens := featured.Opens; opens != nil {
			wait = []string{report.Number(opens.Mean), f.subject.paid(opens.Mean), report.Whole(opens.P50), report.Whole(opens.P90), report.Whole(opens.P99)}
		}
		t.Add(append([]string{featured.Rarity, report.Whole(featured.Cards), report.Percent(featured.Wins)}, wait...)...)
	}
	return []report.Table{t}
}
