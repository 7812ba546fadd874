package catalogfile

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/datafile"
)

// joinAdvice is for a table in which no single column tells the cards apart.
const joinAdvice = ", make the id of several columns, as in cards: {file: …, columns: {id: [Set, Number]}}"

// readTable needs the rarities and the chests to be decoded already.
func (r *reading) readTable(file File, m mapping) {
	cells := newLayout(m)
	table := datafile.Table{
		Of: "cards", MaxRows: domain.MaxCards, Columns: slices.Clone(cells.columns), More: cells.addLanguages,
		Spread: []string{"name", "names", "attributes"},
		Advice: "; say which is which in the catalog, as in cards: {file: …, columns: {id: Number}}",
		IsRow:  func(row []string) bool { return len(r.raritiesLike(row[cells.rarity])) > 0 },
	}
	headers, rows, complete := table.Read(file.Name, file.Data, &r.problems)
	r.table = file.Name
	r.cardsLost = !complete
	r.setHeader = cmp.Or(headers[cells.set], headers[cells.sets])
	r.warnOfUnread(cells, headers)
	if m.skipWithoutRarity {
		rows = r.skipWithoutRarity(rows, cells)
	}
	if !m.isBare {
		rows = r.skipRepeats(rows, cells)
	}
	sets := r.newSetReader(cells, rows)
	r.spec.Cards = make([]domain.Card, len(rows))
	r.rows = make([]int, len(rows))
	for i, row := range rows {
		r.spec.Cards[i] = r.cardOf(row.Cells, cells)
		r.rows[i] = row.Line
		sets.fill(&r.spec.Cards[i], row)
		rows[i] = datafile.Row{} // frees its cells
	}
}

// warnOfUnread says how to read the columns that look meant to be read, and are not among headers.
func (r *reading) warnOfUnread(cells *layout, headers []string) {
	for _, header := range cells.doubtful {
		if !slices.Contains(headers, header) {
			r.problems.Warn(r.table, 0, "the column %.40q is not read as a language: if it is one, "+
				"put it under its tag in the catalog's columns, as in name_ko: %.40[1]q", header)
		}
	}
	unread := slices.DeleteFunc(cells.needMapping, func(header string) bool { return slices.Contains(headers, header) })
	if len(unread) > 0 {
		r.problems.Warn(r.table, 0, "to read the columns %.40q too, write cards: {file: %.200q}",
			unread[:min(len(unread), maxListed)], filepath.Base(r.table))
	}
}

// skipRepeats leaves out a row that says exactly what an earlier one does, as when a list has a card once for each deck.
func (r *reading) skipRepeats(rows []datafile.Row, cells *layout) []datafile.Row {
	firstRows := make(map[string]datafile.Row, len(rows))
	var repeats []datafile.Row
	kept := slices.DeleteFunc(rows, func(row datafile.Row) bool {
		id := idOf(row.Cells, cells)
		first, isKnown := firstRows[id]
		if !isKnown {
			firstRows[id] = row
			return false
		}
		isRepeat := id != "" && slices.Equal(first.Cells, row.Cells) && maps.EqualFunc(first.Lists, row.Lists, slices.Equal)
		if isRepeat {
			repeats = append(repeats, row)
		}
		return isRepeat
	})
	if len(repeats) > 0 {
		r.problems.Warn(r.table, repeats[0].Line, "skipped for repeating an earlier row in every column that is read: "+
			"%d of %d rows, such as %.70q; if they are other cards%s", len(repeats), len(rows), idOf(repeats[0].Cells, cells), joinAdvice)
	}
	return kept
}

func (r *reading) skipWithoutRarity(rows []datafile.Row, cells *layout) []datafile.Row {
	lacksRarity := func(row datafile.Row) bool { return row.Cells[cells.rarity] == "" }
	at := slices.IndexFunc(rows, lacksRarity)
	if at < 0 {
		return rows
	}
	first := rows[at]
	kept := slices.DeleteFunc(rows, lacksRarity)
	r.problems.Warn(r.table, first.Line, "skipped for having no rarity: %d of %d rows, such as %.70q",
		len(rows)-len(kept), len(rows), cmp.Or(first.Cells[cells.name], idOf(first.Cells, cells)))
	return kept
}

// cardOf leaves the sets out.
func (r *reading) cardOf(row []string, cells *layout) domain.Card {
	card := domain.Card{
		ID: idOf(row, cells), Name: row[cells.name], Rarity: row[cells.rarity], Image: row[cells.image],
		Names: textsOf(row, cells.names), Attributes: textsOf(row, cells.attributes),
	}
	fitting := r.raritiesLike(card.Rarity)
	if len(fitting) == 1 {
		card.Rarity = fitting[0]
	}
	return card
}

func idOf(row []string, cells *layout) string {
	var parts []string
	for _, cell := range cells.idParts {
		if row[cell] != "" {
			parts = append(parts, row[cell])
		}
	}
	return strings.Join(parts, "-")
}

// textsOf leaves the empty cells out.
func textsOf(row []string, cells map[string]int) domain.Texts {
	texts := map[string]string{}
	for key, cell := range cells {
		if row[cell] != "" {
			texts[key] = row[cell]
		}
	}
	return domain.TextsOf(texts)
}

// reportCard puts one of the domain's problems on a card's row.
func (r *reading) reportCard(index int, message string) {
	line := r.rows[index]
	// JSON may have all its cards on one line.
	sharesLine := slices.Contains(r.rows[max(index-1, 0):index], line) || (index+1 < len(r.rows) && r.rows[index+1] == line)
	if sharesLine {
		card := r.spec.Cards[index]
		message += fmt.Sprintf(", at the card %.70q", cmp.Or(card.ID, card.Name))
	}
	if strings.HasPrefix(message, "rarity is missing") {
		message += "; to leave such rows out, write cards: {file: …, skip_without_rarity: true}"
	}
	if strings.HasPrefix(message, "id ") && strings.Contains(message, " is repeated") {
		message += "; if no column is unique" + joinAdvice
	}
	r.problems.Add(r.table, line, "%s", message)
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
