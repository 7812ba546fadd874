package chests

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/simulator/report"
)

// Summary lays out a valid catalog. Its CSV is the card table.
func Summary(source string, catalog *domain.Catalog, fileWarnings []string) *report.Report {
	spec := catalog.Spec()
	r := &report.Report{
		Title:  source + " is valid",
		Method: "Version " + catalog.Version() + ".",
		Headlines: []report.Headline{
			{Label: "Cards", Value: report.Whole(len(spec.Cards))},
			{Label: "Chests", Value: report.Whole(len(spec.Chests))},
			{Label: "Starting gold", Value: report.Whole(spec.GoldInitial)},
			{Label: "Daily gold", Value: report.Whole(spec.DailyGold)},
		},
		Columns:  []string{"id", "name", "rarity", "set", "image"},
		Findings: slices.Concat(fileWarnings, catalog.Warnings(time.Now())),
	}
	cards := report.Table{Title: "Cards", Header: []string{"Card", "Id", "Rarity", "Set"}, TextColumns: 3, Long: true}
	byRarity := map[string]int{}
	for i, card := range spec.Cards {
		byRarity[card.Rarity]++
		r.Rows = append(r.Rows, []any{card.ID, card.Name, card.Rarity, setsText(card), card.Image})
		if i < maxListedCards {
			cards.Add(card.Name, card.ID, card.Rarity, setsText(card))
		} else {
			cards.Note = "The first " + report.Count(maxListedCards, "card") + "."
		}
	}
	rarities := report.Table{Title: "Rarities", Header: []string{"Rarity", "Cards", "Refund"}}
	if !catalog.IsPlain() {
		rarities.Header = append(rarities.Header, "Copies", "Craft for", "Sell for")
	}
	for _, rarity := range spec.Rarities {
		row := []string{
			rarity.ID, report.Whole(byRarity[rarity.ID]), amountsText(rarity.Refund()),
			report.Whole(rarity.MostCopies()), optional(rarity.CraftCost), optional(rarity.SellFor),
		}
		rarities.Add(row[:len(rarities.Header)]...)
	}
	r.Tables = slices.Concat(
		currencyTables(spec), []report.Table{rarities, chestTable(catalog, refundPatience)}, liftTables(catalog),
		offerTables(spec), restrictionTables(spec), []report.Table{cards},
	)
	return r
}

// refundPatience keeps a check short, though a thousand chests with dozens of long guarantees take a minute to solve.
const refundPatience = 2 * time.Second

func chestTable(catalog *domain.Catalog, patience time.Duration) report.Table {
	table := report.Table{
		Title: "Chests", Note: "Refund is what an open gives back to a finished collector, on average.",
		Header: []string{"Chest", "Name", "On sale", "Guarantees", "Cost", "Slots", "Cards", "Refund"}, TextColumns: 3,
	}
	deadline := time.Now().Add(patience)
	isWhole := true
	for _, chest := range catalog.Chests() {
		subject := Subject{Catalog: catalog, Chest: chest}
		refund := "?"
		isWhole = time.Now().Before(deadline)
		if isWhole {
			refund = moneyText(subject.refunds())
		}
		spec := chest.Spec()
		table.Add(spec.ID, spec.Name, window(spec.AvailableFrom, spec.AvailableUntil, spec.Limit), guarantees(chest), amountsText(chest.Price()),
			report.Whole(chest.Slots()), report.Whole(subject.countCards()), refund)
	}
	if !isWhole {
		table.Note += " Solving all of them would take long: odds --chest gives one that is marked ?."
	}
	return table
}

// liftTables is empty unless some guarantee raises a rarer rate.
func liftTables(catalog *domain.Catalog) []report.Table {
	lifts, whole := odds.Lifts(catalog)
	table := report.Table{
		Title:  "Guarantees that raise a rarer rate",
		Note:   "Without keep_rarer, the rarer rarities share a guaranteed slot by their weights. These are long-run shares of all slots.",
		Header: []string{"Chest", "Guarantee", "Raises", "From", "To"}, TextColumns: 2,
	}
	for _, lift := range lifts {
		table.Add(lift.ChestID, lift.Guarantee, lift.Rarity, report.Percent(lift.Without), report.Percent(lift.With))
	}
	if !whole {
		table.Note += " There is more, which takes too long to solve."
	} else if len(lifts) == 0 {
		return nil
	}
	return []report.Table{table}
}

func optional(amounts domain.Amounts) string {
	if amounts.IsZero() {
		return "-"
	}
	return amounts.String()
}

func setsText(card domain.Card) string {
	return cmp.Or(strings.Join(slices.Collect(card.Sets.All()), ", "), card.Set)
}

// currencyTables and offerTables are empty for a catalog that has none.
func currencyTables(spec domain.CatalogSpec) []report.Table {
	if len(spec.Currencies) == 0 {
		return nil
	}
	table := report.Table{Title: "Currencies", Header: []string{"Currency", "Name", "At the start", "Cap"}, TextColumns: 1}
	for _, currency := range spec.Currencies {
		ceiling := "none"
		if currency.Cap > 0 {
			ceiling = report.Whole(currency.Cap)
		}
		table.Add(currency.ID, currency.Name, report.Whole(currency.Initial), ceiling)
	}
	return []report.Table{table}
}

func offerTables(spec domain.CatalogSpec) []report.Table {
	if len(spec.Offers) == 0 {
		return nil
	}
	table := report.Table{Title: "Offers", Header: []string{"Offer", "Name", "On sale", "Cost", "Gives", "Cards"}, TextColumns: 5}
	for _, offer := range spec.Offers {
		cost := optional(offer.Cost)
		if offer.IsForMoney() {
			cost = "real money"
		}
		table.Add(offer.ID, offer.Name, window(offer.AvailableFrom, offer.AvailableUntil, offer.Limit),
			cost, optional(offer.Gives.Currencies), optional(offer.Gives.Cards))
	}
	return []report.Table{table}
}

func restrictionTables(spec domain.CatalogSpec) []report.Table {
	if len(spec.Restrictions) == 0 {
		return nil
	}
	table := report.Table{Title: "Restrictions", Header: []string{"Countries", "Age", "Paid currency a month"}, TextColumns: 2}
	for _, restriction := range spec.Restrictions {
		countries := strings.Join(slices.Collect(restriction.Countries.All()), " ")
		age := "any"
		if restriction.UnderAge > 0 {
			age = fmt.Sprint("under ", restriction.UnderAge)
		}
		table.Add(cmp.Or(countries, "any"), age, restriction.PaidPerMonth.String())
	}
	return []report.Table{table}
}

func window(from, until time.Time, limit domain.Limit) string {
	var terms []string
	if !from.IsZero() {
		terms = append(terms, "from "+from.Format(time.RFC3339))
	}
	if !until.IsZero() {
		terms = append(terms, "until "+until.Format(time.RFC3339))
	}
	if limit != (domain.Limit{}) {
		terms = append(terms, limit.String())
	}
	return cmp.Or(strings.Join(terms, " "), "always")
}

func guarantees(chest *domain.Chest) string {
	var list []string
	for _, g := range chest.Guarantees(nil) {
		text := fmt.Sprintf("%s within %d", g.Rarity, g.Within)
		if g.FirstWithin > 0 {
			text += fmt.Sprintf(" (first %d)", g.FirstWithin)
		}
		if !g.Ramp.IsZero() {
			text += fmt.Sprintf(" (rising from %d)", g.Ramp.Steps()[0].From)
		}
		list = append(list, text)
	}
	if len(list) == 0 {
		return "none"
	}
	return strings.Join(list, ", ")
}
