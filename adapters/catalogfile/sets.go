package catalogfile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/datafile"
)

const (
	// setSeparators stand between the sets in a cell.
	setSeparators = ",;|"
	// maxSets leaves room for a set of each card's own.
	maxSets = domain.MaxCards
)

// setReader reads a table's sets, and catches the slips that would keep a card out of its chests.
type setReader struct {
	*reading
	cells *layout
	// wanted has the sets of the chests, in lower case.
	wanted map[string]bool
	// firstSpellings has the first use of each set by its lower case, and checked every spelling.
	firstSpellings map[string]spelling
	checked        map[string]bool
	// splitsSet says that a bare table's one column of sets has lists.
	splitsSet bool
}

type spelling struct {
	set  string
	line int
}

func (r *reading) newSetReader(cells *layout, rows []datafile.Row) *setReader {
	s := &setReader{
		reading: r, cells: cells,
		wanted: map[string]bool{}, firstSpellings: map[string]spelling{}, checked: map[string]bool{},
	}
	for _, chest := range r.spec.Chests {
		for _, set := range chest.Sets {
			s.wanted[strings.ToLower(set)] = true
		}
	}
	if cells.isBare && isSetsHeader(r.setHeader) {
		// The first release took each cell for one set. That stays, and with it the catalog's
		// version, unless it would keep a card out of a chest that asks for one of its sets.
		s.splitsSet = slices.ContainsFunc(rows, func(row datafile.Row) bool { return s.hidesWanted(row.Cells[cells.set]) })
	}
	return s
}

func isSetsHeader(header string) bool { return datafile.SameHeader(header, "sets") }

// hidesWanted says whether a chest asks for a part of a list such as "sun, moon", and none for the whole of it.
func (s *setReader) hidesWanted(text string) bool {
	return !s.isWanted(text) && slices.ContainsFunc(splitAt(text, setSeparators), s.isWanted)
}

func (s *setReader) isWanted(set string) bool {
	return s.wanted[strings.ToLower(strings.TrimSpace(set))]
}

// fill gives a card its sets. One alone is just its set, which keeps the version of a catalog without the key sets.
func (s *setReader) fill(card *domain.Card, row datafile.Row) {
	var sets []string
	for _, set := range s.listed(row) {
		set = strings.TrimSpace(set)
		if set == "" || slices.Contains(sets, set) {
			continue
		}
		if len(sets) == maxListed {
			s.problems.Add(s.table, row.Line, "the row lists over %d sets, which is more than a card can have", maxListed)
			return
		}
		if !s.check(set, row.Line) {
			return
		}
		sets = append(sets, set)
	}
	if len(sets) > 0 {
		card.Set = sets[0]
	}
	if len(sets) > 1 {
		card.Sets = domain.ListOf(sets...)
	}
}

// listed gives what a row has under set, and then under sets. A cell that a chest asks for whole is one set.
func (s *setReader) listed(row datafile.Row) (sets []string) {
	for _, cell := range []int{s.cells.set, s.cells.sets} {
		text := row.Cells[cell]
		switch {
		case cell == s.cells.set && text == row.Cells[s.cells.sets]: // the two may be one column
		case row.Lists[cell] != nil:
			sets = append(sets, row.Lists[cell]...)
		case cell == s.cells.set && !s.splitsSet, s.isWanted(text):
			sets = append(sets, text)
		default:
			sets = append(sets, splitAt(text, setSeparators)...)
		}
	}
	return sets
}

// check says whether the table is still within its limit of different sets.
func (s *setReader) check(set string, line int) bool {
	switch {
	case s.checked[set]:
	case len(s.checked) == maxSets:
		s.problems.Add(s.table, 0, "the table is over the limit of %d different sets", maxSets)
		return false
	default:
		s.checked[set] = true
		s.checkSpelling(set, line)
		s.checkList(set, line)
	}
	return true
}

// checkSpelling catches the capital that a spreadsheet adds by itself.
func (s *setReader) checkSpelling(set string, line int) {
	first, isKnown := s.firstSpellings[strings.ToLower(set)]
	if isKnown {
		s.problems.Add(s.table, line, "the set %.70q is spelled %.70q on line %d", set, first.set, first.line)
		return
	}
	s.firstSpellings[strings.ToLower(set)] = spelling{set, line}
}

// checkList catches "sun, moon" as one set. A set may have such a name if a chest asks for it whole, or none asks for a part of it.
func (s *setReader) checkList(set string, line int) {
	switch {
	case s.isWanted(set):
	case s.hidesWanted(set):
		s.problems.Add(s.table, line, "%.70q lists several sets, and is read as one: call its column \"sets\", "+
			"or write cards: {file: …, columns: {sets: %.40q}}", set, s.setHeader)
	case s.cells.isBare && isSetsHeader(s.setHeader) && strings.ContainsAny(set, setSeparators):
		s.problems.Warn(s.table, line, "%.70q is read as the name of one set: to split it, write cards: {file: %.200q}",
			set, filepath.Base(s.table))
	case slices.ContainsFunc(splitAt(set, "/+& "), s.isWanted):
		s.problems.Warn(s.table, line, "%.70q is read as the name of one set, which no chest asks for; "+
			"a column of sets is split at commas", set)
	}
}

func splitAt(text, separators string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(separators, c) })
}

// whereSetsAre ends the message about a set that no card of the table has.
func (r *reading) whereSetsAre() string {
	const advice = "write cards: {file: …, columns: {set: its header}}"
	if r.setHeader == "" {
		return fmt.Sprintf(`, since %s has no column called "set" or "sets"; to read another, %s`, filepath.Base(r.table), advice)
	}
	return fmt.Sprintf(" in the column %.40q of %s; to read another, %s", r.setHeader, filepath.Base(r.table), advice)
}
