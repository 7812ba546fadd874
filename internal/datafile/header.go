package datafile

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// maxHeaderRow is how far down the header may stand.
const maxHeaderRow = 100

// header is a record read as the table's header. positions has the cell of each wanted column, or -1.
type header struct {
	record
	positions                []int
	found, missing, repeated []string
}

var notInKeys = regexp.MustCompile(`[^\pL\p{Nd}]+`)

// headerKey composes accents first, since a Mac may save them apart from their letters.
func headerKey(cell string) string {
	return strings.ToLower(notInKeys.ReplaceAllString(norm.NFC.String(cell), ""))
}

// SameHeader says whether two headers name the same column.
func SameHeader(a, b string) bool { return headerKey(a) == headerKey(b) }

func (t Table) asHeader(row record) header {
	h := header{record: row}
	keys := make([]string, len(row.cells))
	for i, cell := range row.cells {
		keys[i] = headerKey(cell)
	}
	for _, column := range t.Columns {
		name, position, isRepeated := column.locate(row.cells, keys)
		h.positions = append(h.positions, position)
		switch {
		case isRepeated:
			h.repeated = append(h.repeated, name)
		case position >= 0:
			h.found = append(h.found, name)
		case !column.Optional && !slices.Contains(h.missing, name):
			h.missing = append(h.missing, name)
		}
	}
	return h
}

// locate finds the column among a header's cells and their keys, and says by which of its names. position is -1 if it is not there.
func (c Column) locate(cells, keys []string) (name string, position int, isRepeated bool) {
	if c.Chosen {
		isExact := func(cell string) bool { return cleanCell(cell) == c.Name }
		position = slices.IndexFunc(cells, isExact)
		if position >= 0 {
			return c.Name, position, slices.ContainsFunc(cells[position+1:], isExact)
		}
	}
	for _, name := range append([]string{c.Name}, c.Aliases...) {
		key := headerKey(name)
		position = slices.Index(keys, key)
		if position >= 0 && key != "" {
			return name, position, slices.Contains(keys[position+1:], key)
		}
	}
	if c.place() <= len(cells) {
		return c.Name, c.place() - 1, false
	}
	return c.Name, -1, false
}

// place is 3 for a column chosen as "column 3", and 0 for one that goes by its header.
func (c Column) place() int {
	digits, isNumbered := strings.CutPrefix(headerKey(c.Name), "column")
	number, err := strconv.Atoi(digits)
	if !c.Chosen || !isNumbered || err != nil {
		return 0
	}
	return number
}

// supplyHeader gives a table that has no header one above its first row, which would otherwise be taken for it.
func (r *tableReader) supplyHeader() {
	needsHeader := func(c Column) bool { return !c.Optional && c.place() == 0 }
	if slices.ContainsFunc(r.Columns, needsHeader) || !r.IsRow(r.pick(r.header.record)) {
		return
	}
	supplied := record{line: r.header.line - 1}
	for i := range r.header.cells {
		supplied.cells = append(supplied.cells, "column "+strconv.Itoa(i+1))
	}
	r.header = r.asHeader(supplied)
}

// findHeader takes the first row with every required column, or else keeps the nearest miss.
func (r *tableReader) findHeader(records iter.Seq[record]) bool {
	for row := range records {
		if row.line > maxHeaderRow {
			break
		}
		h := r.asHeader(row)
		if h.missing == nil || (r.header.missing != nil && len(h.found) > len(r.header.found)) {
			r.header = h
		}
		if h.missing == nil {
			return true
		}
	}
	return false
}

// settleColumns adds the columns that the header brings, warns of those left over, and says whether rows can be read.
func (r *tableReader) settleColumns() bool {
	if r.More != nil {
		r.Columns = slices.Concat(r.Columns, r.More(r.header.cells))
		r.header = r.asHeader(r.header.record)
	}
	if r.header.repeated != nil {
		r.report(r.header.line, "the header has two columns called %s%s", r.header.repeated[0], r.Advice)
		return false
	}
	read := r.pick(r.header.record)
	var ignored []string
	for position, cell := range r.header.cells {
		// A JSON object is read if one of its keys is.
		holdsRead := func(path string) bool { return IsJSON(r.name) && strings.HasPrefix(path, cell+".") }
		if cleanCell(cell) != "" && !slices.Contains(r.header.positions, position) && !slices.ContainsFunc(read, holdsRead) {
			ignored = append(ignored, cell)
		}
	}
	if len(ignored) > 0 {
		r.warn(r.header.line, "these columns are ignored: %s", quoteAll(ignored))
	}
	return true
}

func (r *tableReader) reportMissing() {
	missing := strings.Join(r.header.missing, ", ")
	switch {
	case missing == "":
	case IsJSON(r.name):
		r.report(r.header.line, "no object has the key %.500s: they have %s%s", missing, quoteAll(r.header.cells), r.Advice)
	case r.header.found == nil:
		r.report(0, "none of the first %d rows is a header with the columns %.500s%s", maxHeaderRow, missing, r.Advice)
	default:
		r.report(r.header.line, "the header has no column %.500s: it has %s%s", missing, quoteAll(r.header.cells), r.Advice)
	}
}
