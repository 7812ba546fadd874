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

// Column is a column that a [Table] wants. Headers match whatever their letter case, spaces and punctuation.
type Column struct {
	Name string
	// Aliases are other headers for it, used when none is Name.
	Aliases  []string
	Optional bool
	// Chosen says that a person named this header. One spelled exactly so goes before the others, "column 3"
	// is the third, and in JSON "images.small" and "images.0" lead into objects and lists.
	Chosen bool
	// Paragraph keeps a cell's line breaks. It takes any JSON value: a plain list as "a, b", and the rest as JSON.
	Paragraph bool
	// List takes a JSON list, into [Row.Lists].
	List bool
	// Number takes a workbook's cell as stored, not as shown, which may be rounded.
	Number bool
}

// Table describes the table to look for in a file.
type Table struct {
	// Of says what the rows are, such as "cards". Of several sheets with the columns, the one of this name is read.
	Of      string
	Columns []Column
	// More, if given, sees the header and adds columns after Columns.
	More func(header []string) []Column
	// Spread has the keys of JSON objects whose own keys count as headers, as in "names.ja".
	Spread []string
	// Advice ends a message about a header that lacks a column, or has it twice.
	Advice  string
	MaxRows int
	// IsRow is required. It tells the rows that a stray quote took in from a text of several lines.
	IsRow func(cells []string) bool
}

// Row is a row of a table. Cells are trimmed and on one line, one for each of the table's columns.
type Row struct {
	Line  int
	Cells []string
	// Lists has the items of the cells that were JSON lists, by column.
	Lists map[int][]string
}

// record is a row as the file has it.
type record struct {
	line int
	// stored has a workbook's cells without their formats, if they were asked for.
	cells, stored []string
	// broken says why the row cannot be read.
	broken string
}

type tableReader struct {
	Table
	source
	// header is the best one so far.
	header header
	rows   []Row
	// cellBytes counts a workbook's cells, and keptBytes those of rows.
	cellBytes, keptBytes int
}

// IsTable says whether a file's name is that of a table, not of a document.
func IsTable(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods"}, strings.ToLower(filepath.Ext(name)))
}

// IsJSON says whether [Table.Read] takes a file of this name for a JSON list of objects.
func IsJSON(name string) bool { return strings.EqualFold(filepath.Ext(name), ".json") }

// Read reads a .json file, or else a workbook or separated text, whatever the file is called. Headers are the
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
	case IsJSON(name):
		text := Text(name, data, false, problems)
		if problems.Len() == before {
			r.readJSON(text)
		}
	default:
		r.readSeparated(Text(name, data, false, problems))
	}
	if problems.Len() == before {
		r.reportMissing()
	}
	return r.pick(r.header.record), r.rows, problems.Len() == before
}

func quoteAll(texts []string) string { return fmt.Sprintf("%.2000s", fmt.Sprintf("%.40q", texts)) }

// spreadsheetErrors are what a cell shows when its formula fails.
var spreadsheetErrors = []string{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}

func (r *tableReader) readRows(records iter.Seq[record]) {
	r.supplyHeader()
	if !r.settleColumns() {
		return
	}
	headers := r.pick(r.header.record)
	for row := range records {
		cells := r.pick(row)
		failed := slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(spreadsheetErrors, cell) })
		switch {
		case row.broken != "":
			r.report(row.line, "%s", row.broken)
		case row.line <= r.header.line, len(filled(cells)) == 0, slices.Equal(cells, headers), r.isComment(row):
		case failed >= 0:
			r.report(row.line, "%s is %s: its formula failed", r.Columns[failed].Name, cells[failed])
		case !r.keep(Row{Line: row.line, Cells: cells}):
			return
		}
	}
}

// keep adds a row, and says whether the table is still within its limits.
func (r *tableReader) keep(row Row) bool {
	// Columns may share a cell, so the size of the file does not bound that of the rows.
	const emptyCellBytes = 16
	for _, cell := range row.Cells {
		r.keptBytes += max(len(cell), emptyCellBytes)
	}
	for _, items := range row.Lists {
		r.keptBytes += len(items) * emptyCellBytes
	}
	switch {
	case len(r.rows) == r.MaxRows:
		r.report(row.Line, "the table is over the limit of %d %s", r.MaxRows, r.Of)
	case r.keptBytes > maxCellBytes:
		r.report(row.Line, "the columns that are read are over the limit of %d MiB: read fewer", maxCellBytes>>20)
	default:
		r.rows = append(r.rows, row)
		return true
	}
	return false
}

func (r *tableReader) pick(row record) []string {
	cells := make([]string, len(r.Columns))
	for i, position := range r.header.positions {
		from := row.cells
		if r.Columns[i].Number && row.stored != nil {
			from = row.stored
		}
		if position >= 0 && position < len(from) {
			cells[i] = r.Columns[i].clean(from[position])
		}
	}
	return cells
}

var paragraphSpaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ")

// clean returns a copy, since a slice of the cell would keep its whole row in memory.
func (c Column) clean(cell string) string {
	if c.Paragraph {
		return strings.Clone(paragraphSpaces.Replace(trimCell(cell)))
	}
	return strings.Clone(cleanCell(cell))
}

// trimCell also takes off the invisible characters that come with pasted text.
func trimCell(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}

// cleanCell trims a cell, and puts it on one line.
func cleanCell(cell string) string {
	cell = trimCell(cell)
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
