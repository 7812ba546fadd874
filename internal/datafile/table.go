package datafile

import (
	"bytes"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

const (
	// maxHeaderRow is how far down the header may stand.
	maxHeaderRow = 100
	// maxColumns is as many as a spreadsheet has.
	maxColumns = 16_384
)

// Column is a column that a [Table] wants. Headers match whatever their letter
// case, spaces and punctuation.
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
	// Of says what the rows are, such as "cards". If several sheets of a workbook
	// have the columns, the one of this name is read.
	Of      string
	Columns []Column
	MaxRows int
}

// Row is a row below the header. Cells are trimmed and on one line, one for each of [Table.Columns].
type Row struct {
	Line  int
	Cells []string
}

// record is a row as the file has it. Its slices are reused for the next one.
type record struct {
	line  int
	cells []string
	// stored has a workbook's cells without their formats, if they were asked for.
	stored []string
	// broken says why the row cannot be read.
	broken string
}

// IsTable says whether a file's name is that of a table, not of a document.
func IsTable(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name)))
}

// Read reads a workbook or separated text, whatever the file is called. It leaves
// out empty rows, and rows that it reports; complete is false if it reported any.
func (t Table) Read(name string, data []byte, problems *Problems) (rows []Row, complete bool) {
	before := problems.Len()
	r := tableReader{t, name, problems}
	switch {
	case len(data) > MaxBytes:
		r.report(0, "%v", errTooLarge)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		rows = r.readWorkbook(data)
	case bytes.HasPrefix(data, []byte(compoundFileMagic)):
		r.report(0, "this is an old .xls workbook, or one with a password: save it as .xlsx without a password, or as CSV")
	default:
		if text, ok := Text(name, data, false, problems); ok {
			rows = r.readSeparated(text)
		}
	}
	return rows, problems.Len() == before
}

type tableReader struct {
	Table
	name     string
	problems *Problems
}

func (r tableReader) report(line int, format string, args ...any) {
	r.problems.Add(r.name, line, format, args...)
}

// header is a row read as the table's header.
type header struct {
	line  int
	cells []string
	// positions has the cell of each wanted column, or -1.
	positions []int
	found     int
	missing   []string
	repeated  string
}

func headerKey(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

func (t Table) asHeader(row record) header {
	h := header{line: row.line, cells: slices.Clone(row.cells)}
	keys := make([]string, len(row.cells))
	for i, cell := range row.cells {
		keys[i] = headerKey(cell)
	}
	for _, column := range t.Columns {
		position := -1
		for _, name := range append([]string{column.Name}, column.Aliases...) {
			if position = slices.Index(keys, headerKey(name)); position >= 0 {
				if slices.Contains(keys[position+1:], keys[position]) {
					h.repeated = name
				}
				break
			}
		}
		h.positions = append(h.positions, position)
		if position >= 0 {
			h.found++
		} else if !column.Optional {
			h.missing = append(h.missing, column.Name)
		}
	}
	return h
}

func (h header) complete() bool { return h.found > 0 && len(h.missing) == 0 }

// findHeader returns the first row with every required column, or else the nearest miss.
func (t Table) findHeader(records iter.Seq[record]) (best header) {
	for row := range records {
		if row.line > maxHeaderRow {
			break
		}
		h := t.asHeader(row)
		if h.complete() {
			return h
		}
		if h.found > best.found {
			best = h
		}
	}
	return best
}

func (r tableReader) reportNoHeader(best header) {
	if best.found == 0 {
		r.report(0, "none of the first %d rows is a header with the columns %s", maxHeaderRow, strings.Join(r.asHeader(record{}).missing, ", "))
		return
	}
	r.report(best.line, "the header has no column %s: it has %.200s", strings.Join(best.missing, ", "), fmt.Sprintf("%.40q", best.cells))
}

// spreadsheetErrors are what a cell shows when its formula fails.
var spreadsheetErrors = []string{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}

func (r tableReader) readRows(h header, records iter.Seq[record]) (rows []Row) {
	if h.repeated != "" {
		r.report(h.line, "the header has two columns called %s", h.repeated)
		return nil
	}
	titles := r.pick(h, record{cells: h.cells})
	count := 0
	for row := range records {
		if row.broken != "" {
			r.report(row.line, "%s", row.broken)
			continue
		}
		if row.line <= h.line || isNote(row.cells) {
			continue
		}
		cells := r.pick(h, row)
		if !slices.ContainsFunc(cells, isFilled) || slices.Equal(cells, titles) {
			continue
		}
		if count++; count > r.MaxRows {
			r.report(row.line, "the table is over the limit of %d %s", r.MaxRows, r.Of)
			return nil
		}
		if i := slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(spreadsheetErrors, cell) }); i >= 0 {
			r.report(row.line, "%s is %s: its formula failed", r.Columns[i].Name, cells[i])
			continue
		}
		rows = append(rows, Row{Line: row.line, Cells: cells})
	}
	return rows
}

func (t Table) pick(h header, row record) []string {
	cells := make([]string, len(t.Columns))
	for i, position := range h.positions {
		source := row.cells
		if t.Columns[i].Number && row.stored != nil {
			source = row.stored
		}
		if position >= 0 && position < len(source) {
			cells[i] = strings.Clone(unwrap(trimCell(source[position])))
		}
	}
	return cells
}

// trimCell also drops the invisible characters that come with pasted text.
func trimCell(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

// unwrap puts on one line a cell that was wrapped by hand.
func unwrap(cell string) string {
	if !strings.ContainsAny(cell, "\t\r\n") {
		return cell
	}
	return strings.Join(strings.Fields(cell), " ")
}

func isFilled(cell string) bool { return trimCell(cell) != "" }

// isNote finds an empty row, or one with nothing but a # comment or a Markdown fence.
func isNote(cells []string) bool {
	first := slices.IndexFunc(cells, isFilled)
	if first < 0 {
		return true
	}
	note := strings.HasPrefix(cells[first], "# ") || strings.HasPrefix(cells[first], "```")
	return note && !slices.ContainsFunc(cells[first+1:], isFilled)
}
