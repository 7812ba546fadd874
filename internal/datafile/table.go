package datafile

import (
	"bytes"
	"fmt"
	"iter"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// maxHeaderRow is how far down the header may stand.
const maxHeaderRow = 100

// Column is a column that a [Table] wants. Headers match whatever their letter case, spaces and punctuation.
type Column struct {
	Name string
	// Aliases are other headers for it, used when none is Name.
	Aliases  []string
	Optional bool
	// Number takes a workbook's cell as stored, not as shown, which may be rounded.
	Number bool
}

// Table describes the table to look for in a file.
type Table struct {
	// Of says what the rows are, such as "cards". Of several sheets with the columns, the one of this name is read.
	Of      string
	Columns []Column
	MaxRows int
	// IsRow is required. It tells the rows that a stray quote took in from a text of several lines.
	IsRow func(cells []string) bool
}

// Row is a row of a table. Cells are trimmed and on one line, one for each of [Table.Columns].
type Row struct {
	Line  int
	Cells []string
}

// record is a row as the file has it.
type record struct {
	line int
	// stored has a workbook's cells without their formats, if they were asked for.
	cells, stored []string
	// broken says why the row cannot be read.
	broken string
}

// header is a record read as the table's header. positions has the cell of each wanted column, or -1.
type header struct {
	record
	positions                []int
	found, missing, repeated []string
}

type tableReader struct {
	Table
	source
	// header is the best one so far.
	header    header
	rows      []Row
	cellBytes int
}

// IsTable says whether a file's name is that of a table, not of a document.
func IsTable(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name)))
}

// Read reads a workbook or separated text, whatever the file is called. Headers are the
// file's own words for the columns, or "". complete is false if it reported a problem.
func (t Table) Read(name string, data []byte, problems *Problems) (headers []string, rows []Row, complete bool) {
	before := problems.Len()
	r := &tableReader{Table: t, source: source{name, problems}, header: t.asHeader(record{})}
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		if err := r.readWorkbook(data); err != nil {
			r.report(0, "the workbook cannot be read: %.200s", err.Error())
		}
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		r.report(0, "this is an old .xls workbook, or one with a password: save it as .xlsx without a password, or as CSV")
	default:
		r.readSeparated(Text(name, data, false, problems))
	}
	switch missing := strings.Join(r.header.missing, ", "); {
	case missing == "" || problems.Len() > before:
	case r.header.found == nil:
		r.report(0, "none of the first %d rows is a header with the columns %s", maxHeaderRow, missing)
	default:
		r.report(r.header.line, "the header has no column %s: it has %s", missing, quoteAll(r.header.cells))
	}
	return r.pick(r.header.record), r.rows, problems.Len() == before
}

func quoteAll(texts []string) string { return fmt.Sprintf("%.2000s", fmt.Sprintf("%.40q", texts)) }

var notInKeys = regexp.MustCompile(`[^\pL\p{Nd}]+`)

func headerKey(cell string) string { return strings.ToLower(notInKeys.ReplaceAllString(cell, "")) }

func (t Table) asHeader(row record) header {
	h, keys := header{record: row}, make([]string, len(row.cells))
	for i, cell := range row.cells {
		keys[i] = headerKey(cell)
	}
	for _, column := range t.Columns {
		names := append([]string{column.Name}, column.Aliases...)
		name := names[max(0, slices.IndexFunc(names, func(name string) bool { return slices.Contains(keys, headerKey(name)) }))]
		position := slices.Index(keys, headerKey(name))
		h.positions = append(h.positions, position)
		switch {
		case slices.Contains(keys[position+1:], headerKey(name)):
			h.repeated = append(h.repeated, name)
		case position >= 0:
			h.found = append(h.found, name)
		case !column.Optional:
			h.missing = append(h.missing, name)
		}
	}
	return h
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

// spreadsheetErrors are what a cell shows when its formula fails.
var spreadsheetErrors = []string{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}

func (r *tableReader) readRows(records iter.Seq[record]) {
	if r.header.repeated != nil {
		r.report(r.header.line, "the header has two columns called %s", r.header.repeated[0])
		return
	}
	headers := r.pick(r.header.record)
	ignored := slices.DeleteFunc(filled(r.header.cells), func(cell string) bool { return slices.Contains(headers, cleanCell(cell)) })
	if len(ignored) > 0 {
		r.warn(r.header.line, "these columns are ignored: %s", quoteAll(ignored))
	}
	for row := range records {
		cells := r.pick(row)
		failed := slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(spreadsheetErrors, cell) })
		switch {
		case row.broken != "":
			r.report(row.line, "%s", row.broken)
		case row.line <= r.header.line, len(filled(cells)) == 0, slices.Equal(cells, headers), r.isComment(row):
		case len(r.rows) == r.MaxRows:
			r.report(row.line, "the table is over the limit of %d %s", r.MaxRows, r.Of)
			return
		case failed >= 0:
			r.report(row.line, "%s is %s: its formula failed", r.Columns[failed].Name, cells[failed])
		default:
			r.rows = append(r.rows, Row{Line: row.line, Cells: cells})
		}
	}
}

func (r *tableReader) pick(row record) []string {
	cells := make([]string, len(r.Columns))
	for i, position := range r.header.positions {
		from := row.cells
		if r.Columns[i].Number && row.stored != nil {
			from = row.stored
		}
		if position >= 0 && position < len(from) {
			cells[i] = strings.Clone(cleanCell(from[position])) // a slice would keep the whole row in memory
		}
	}
	return cells
}

// cleanCell trims a cell, also of the invisible characters that come with pasted text, and puts it on one line.
func cleanCell(cell string) string {
	cell = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
	if !strings.ContainsAny(cell, "\t\r\n") {
		return cell
	}
	return strings.Join(strings.Fields(cell), " ")
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cleanCell(cell) == "" })
}

// isComment finds a "# comment" or a Markdown fence. A row such as "#1" may be one too, so it gets a warning.
func (r *tableReader) isComment(row record) bool {
	cells := append(filled(row.cells), "")
	rest, spaced := strings.CutPrefix(cleanCell(cells[0]), "# ")
	switch {
	case len(cells) == 2 && (spaced || strings.HasPrefix(rest, "```")):
		return true
	case spaced && !unicode.IsDigit(rune(rest[0])):
		r.warn(row.line, "the row that starts with %.40q is left out as a comment", cells[0])
		return true
	case spaced, strings.HasPrefix(rest, "#"), strings.HasPrefix(rest, "//"):
		r.warn(row.line, "the row that starts with %.40q is read as one of the %s: if it is a comment, delete it", cells[0], r.Of)
	}
	return false
}
