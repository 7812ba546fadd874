package catalogfile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/datafile"
)

// The places of a card's fields in [cardColumns], and so in a row.
const (
	idCell = iota
	nameCell
	rarityCell
	setCell
	imageCell
)

var cardColumns = []datafile.Column{
	idCell:     {Name: "id", Aliases: []string{"card id"}},
	nameCell:   {Name: "name", Aliases: []string{"card name"}},
	rarityCell: {Name: "rarity", Aliases: []string{"card rarity"}},
	setCell:    {Name: "set", Aliases: []string{"card set", "sets", "set id", "set name"}, Optional: true},
	imageCell:  {Name: "image", Aliases: []string{"card image", "images", "image url"}, Optional: true},
}

// readTable needs the rarities and the chests to be decoded already.
func (r *reading) readTable(file File) {
	table := datafile.Table{
		Of: "cards", MaxRows: domain.MaxCards, Columns: cardColumns,
		IsRow: func(cells []string) bool { return len(r.raritiesLike(cells[rarityCell])) > 0 },
	}
	headers, rows, complete := table.Read(file.Name, file.Data, &r.problems)
	r.table, r.setHeader, r.cardsLost = file.Name, headers[setCell], !complete
	r.spec.Cards, r.rows = make([]domain.Card, len(rows)), make([]int, len(rows))
	for i, row := range rows {
		r.spec.Cards[i], r.rows[i] = r.cardOf(row.Cells), row.Line
	}
	r.checkSetSpellings()
	r.checkSetLists()
}

func (r *reading) cardOf(cells []string) domain.Card {
	card := domain.Card{ID: cells[idCell], Name: cells[nameCell], Rarity: cells[rarityCell], Set: cells[setCell], Image: cells[imageCell]}
	if fitting := r.raritiesLike(card.Rarity); len(fitting) == 1 {
		card.Rarity = fitting[0]
	}
	return card
}

// raritiesLike lists the catalog's rarities that text spells, in any letter case.
func (r *reading) raritiesLike(text string) (ids []string) {
	for _, rarity := range r.spec.Rarities {
		if strings.EqualFold(rarity.ID, text) {
			ids = append(ids, rarity.ID)
		}
	}
	return ids
}

// checkSetSpellings catches the capital that a spreadsheet adds by itself, which
// would keep a card out of its set's chests.
func (r *reading) checkSetSpellings() {
	firstCard, reported := map[string]int{}, map[string]bool{}
	for i, card := range r.spec.Cards {
		key := strings.ToLower(card.Set)
		first, seen := firstCard[key]
		if !seen {
			firstCard[key] = i
			continue
		}
		if other := r.spec.Cards[first].Set; other != card.Set && !reported[card.Set] {
			reported[card.Set] = true
			r.problems.Add(r.table, r.rows[i], "the set %.70q is spelled %.70q on line %d", card.Set, other, r.rows[first])
		}
	}
}

// checkSetLists catches a cell such as "sun, moon", which would keep its card out of the chests of both.
// A set may have such a name if a chest asks for it whole, or none asks for a part of it.
func (r *reading) checkSetLists() {
	wanted := map[string]bool{}
	for _, chest := range r.spec.Chests {
		for _, set := range chest.Sets {
			wanted[strings.ToLower(set)] = true
		}
	}
	isWanted := func(set string) bool { return wanted[strings.ToLower(strings.TrimSpace(set))] }
	seen := map[string]bool{}
	for i, card := range r.spec.Cards {
		if seen[card.Set] || isWanted(card.Set) {
			continue
		}
		seen[card.Set] = true
		switch {
		case slices.ContainsFunc(splitAt(card.Set, ",;|"), isWanted):
			r.problems.Add(r.table, r.rows[i], "%.70q lists several sets, and a card has only one: "+
				"keep one, or add this text whole to the sets of its chests", card.Set)
		case slices.ContainsFunc(splitAt(card.Set, "/+& "), isWanted):
			r.problems.Warn(r.table, r.rows[i], "%.70q is read as the name of one set, which no chest asks for", card.Set)
		}
	}
}

func splitAt(text, separators string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(separators, c) })
}

// whereSetsAre ends the message about a set that no card of the table has.
func (r *reading) whereSetsAre() string {
	if r.setHeader == "" {
		return fmt.Sprintf(`, since %s has no column called "set"`, filepath.Base(r.table))
	}
	return fmt.Sprintf(` in the column %.40q of %s; to read another column, call it "set"`, r.setHeader, filepath.Base(r.table))
}
