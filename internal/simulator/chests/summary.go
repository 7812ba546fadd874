package chests

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/domain"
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
	chests := report.Table{
		Title: "Chests", Note: "Refund is what an open gives back to a finished collector, on average.",
		Header: []string{"Chest", "Name", "On sale", "Guarantees", "Cost", "Slots", "Cards", "Refund"}, TextColumns: 3,
	}
	for _, chest := range catalog.Chests() {
		f := describe(Subject{source, catalog, chest})
		chests.Add(f.Chest, chest.Spec().Name, window(chest.Spec()), guarantees(chest), report.Whole(f.CostGold),
			report.Whole(chest.Slots()), report.Whole(f.Cards), report.Number(f.FinishedRefund))
	}

	cards := report.Table{Title: "Cards", Header: []string{"Card", "Id", "Rarity", "Set"}, TextColumns: 3, Long: true}
	byRarity := map[string]int{}
	for i, card := range spec.Cards {
		byRarity[card.Rarity]++
		r.Rows = append(r.Rows, []any{card.ID, card.Name, card.Rarity, card.Set, card.Image})
		if i < maxListedCards {
			cards.Add(card.Name, card.ID, card.Rarity, card.Set)
		} else {
			cards.Note = "The first " + report.Count(maxListedCards, "card") + "."
		}
	}
	rarities := report.Table{Title: "Rarities", Header: []string{"Rarity", "Cards", "Refund"}}
	for _, rarity := range spec.Rarities {
		rarities.Add(rarity.ID, report.Whole(byRarity[rarity.ID]), report.Whole(rarity.ConversionGold))
	}
	r.Tables = []report.Table{rarities, chests, cards}
	return r
}

func window(chest domain.ChestSpec) string {
	var ends []string
	if !chest.AvailableFrom.IsZero() {
		ends = append(ends, "from "+chest.AvailableFrom.Format(time.RFC3339))
	}
	if !chest.AvailableUntil.IsZero() {
		ends = append(ends, "until "+chest.AvailableUntil.Format(time.RFC3339))
	}
	if len(ends) == 0 {
		return "always"
	}
	return strings.Join(ends, " ")
}

func guarantees(chest *domain.Chest) string {
	var list []string
	for _, g := range chest.Guarantees(nil) {
		list = append(list, fmt.Sprintf("%s within %d", g.Rarity, g.Within))
	}
	if len(list) == 0 {
		return "none"
	}
	return strings.Join(list, ", ")
}
