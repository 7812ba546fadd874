package datafile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// maxRowBytes bounds a row, for each of whose cells encoding/csv takes 40 bytes.
const maxRowBytes = 2 << 20

// readSeparated takes as separator the one that gives a header.
func (r *tableReader) readSeparated(text string) {
	for _, separator := range []string{",", ";", "\t", "|"} {
		if r.findHeader(splitRecords(mendQuotes(text[:min(len(text), maxRowBytes/4)], separator), separator, nil)) {
			r.readRows(splitRecords(mendQuotes(text, separator), separator, r.misplaced))
			return
		}
	}
}

// misplaced says why a row's cells are not where the header says, if so.
func (r *tableReader) misplaced(row record, separator string) string {
	width := len(r.header.cells)
	wrapped := slices.IndexFunc(row.cells, func(cell string) bool { return strings.Contains(cell, "\n") })
	switch {
	case row.line > r.header.line && len(row.cells) > width && len(filled(row.cells[width:])) > 0:
		return fmt.Sprintf("the row has %d cells and the header %d: put text that has %q in double quotes", len(row.cells), width, separator)
	case row.line <= r.header.line || wrapped < 0:
		return ""
	}
	// Two stray quotes are valid CSV, and join the rows between them. Read as text, those are rows again.
	lines := strings.Split(strings.Join(row.cells[wrapped:], separator), "\n")
	startsAsRow := r.IsRow(r.pick(record{cells: slices.Concat(row.cells[:wrapped], strings.Split(lines[0], separator))}))
	for _, line := range lines[1:] {
		cells := r.pick(record{cells: strings.Split(line, separator)})
		if startsAsRow && r.IsRow(cells) {
			return `a cell opens a quote (") that takes in the rows below: remove it, or put the cell in quotes and double its own`
		}
		if len(filled(cells)) > 1 && !strings.Contains(line, separator+" ") { // prose has a space after its commas
			r.warn(row.line, `a cell in quotes (") takes in the line %.40q: if that is a row, remove the quote`, line)
		}
	}
	return ""
}

// splitRecords reads RFC 4180. check, if given, says what else is wrong with a row.
func splitRecords(text, separator string, check func(row record, separator string) string) iter.Seq[record] {
	return func(yield func(record) bool) {
		limited := &io.LimitedReader{R: strings.NewReader(text)}
		reader := csv.NewReader(limited)
		reader.Comma, reader.FieldsPerRecord = rune(separator[0]), -1
		for more := true; more; {
			limited.N = maxRowBytes
			cells, err := reader.Read()
			if wrong, broken := errors.AsType[*csv.ParseError](err); broken {
				yield(record{line: wrong.StartLine, broken: `a cell opens a quote (") and does not close it`})
			}
			if err != nil {
				return
			}
			row := record{cells: cells}
			row.line, _ = reader.FieldPos(0)
			if limited.N == 0 {
				row = record{line: row.line, broken: "the row is over the limit of 2 MiB"}
			} else if check != nil {
				row.broken = check(row, separator)
			}
			more = yield(row) && limited.N > 0
		}
	}
}

// mendQuotes rewrites what people type and encoding/csv refuses: spaces around quotes,
// ="007" for text, and quotes that are text, as in 12" or "Big" Tom. With LazyQuotes
// it would take the last of those for the start of a cell, and lose the rows below.
func mendQuotes(text, separator string) string {
	sound := true
	for row := range splitRecords(text, separator, nil) {
		sound = row.broken == ""
	}
	if sound {
		return text
	}
	withQuote := regexp.MustCompile(fmt.Sprintf(` *=?"(?:[^"]|"")*"[^%s\n]*|[^%[1]s\n"]*"[^%[1]s\n]*`, separator))
	return withQuote.ReplaceAllStringFunc(text, func(cell string) string {
		bare := strings.TrimPrefix(strings.Trim(cell, " "), "=")
		inside, opens := strings.CutPrefix(bare, `"`)
		_, after, closes := strings.Cut(strings.ReplaceAll(inside, `""`, ""), `"`)
		if opens && (!closes || after == "" || strings.ContainsAny(inside, separator+"\n")) {
			return bare
		}
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	})
}
