package datafile

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

const unclosedQuote = `a cell opens a quote (") and does not close it`

// readSeparated takes as separator the one that gives a header.
func (r tableReader) readSeparated(text string) []Row {
	var best header
	for _, separator := range []byte{',', ';', '\t', '|'} {
		records := splitRecords(text, separator)
		h := r.findHeader(records)
		if h.complete() {
			return r.readRows(h, withinHeader(h, separator, records))
		}
		if h.found > best.found {
			best = h
		}
	}
	r.reportNoHeader(best)
	return nil
}

// withinHeader marks the rows whose cells cannot be where the header says.
func withinHeader(h header, separator byte, records iter.Seq[record]) iter.Seq[record] {
	width := len(h.cells)
	// A stray quote runs on to the next one. Unlike prose, the rows in between have
	// separators with no space after them.
	holdsRows := func(cell string) bool {
		return strings.Contains(cell, "\n") &&
			strings.Count(cell, string(separator))-strings.Count(cell, string(separator)+" ") >= max(width-1, 1)
	}
	return func(yield func(record) bool) {
		for row := range records {
			switch {
			case row.line <= h.line:
			case slices.ContainsFunc(row.cells, holdsRows):
				row.broken = unclosedQuote
			case len(row.cells) > width && slices.ContainsFunc(row.cells[width:], isFilled):
				row.broken = fmt.Sprintf("the row has %d cells and the header %d: put text that has %q in double quotes",
					len(row.cells), width, separator)
			}
			if !yield(row) {
				return
			}
		}
	}
}

// splitRecords reads RFC 4180, and stray quotes as text. encoding/csv either
// refuses those or lets one swallow the rows below, and has no bound on a row's cells.
func splitRecords(text string, separator byte) iter.Seq[record] {
	return func(yield func(record) bool) {
		s := splitter{rest: text, line: 1, separator: separator, ends: string(separator) + "\n"}
		var cells []string
		for s.rest != "" {
			row := s.record(cells[:0])
			if cells = row.cells; !yield(row) || row.broken != "" {
				return
			}
		}
	}
}

type splitter struct {
	rest      string
	line      int
	separator byte
	ends      string
}

func (s *splitter) record(cells []string) record {
	row := record{line: s.line, cells: cells}
	for len(row.cells) < maxColumns {
		cell, closed := s.cell()
		if !closed {
			return record{line: s.line, broken: unclosedQuote}
		}
		row.cells = append(row.cells, cell)
		if s.rest == "" {
			return row
		}
		end := s.rest[0]
		if s.rest = s.rest[1:]; end == '\n' {
			s.line++
			return row
		}
	}
	return record{line: row.line, broken: fmt.Sprintf("the row is over the limit of %d cells", maxColumns)}
}

// cell reads up to the next separator or line end.
func (s *splitter) cell() (cell string, closed bool) {
	start := strings.TrimLeft(s.rest, " ")
	if strings.HasPrefix(start, `="`) { // how exports keep Excel from turning 007 into 7
		start = start[1:]
	}
	if strings.HasPrefix(start, `"`) {
		inside, after, closed := cutQuoted(start[1:])
		after = strings.TrimLeft(after, " ")
		if closed && (after == "" || after[0] == s.separator || after[0] == '\n') {
			s.rest = after
			s.line += strings.Count(inside, "\n")
			return strings.ReplaceAll(inside, `""`, `"`), true
		}
		if !closed || strings.ContainsAny(inside, s.ends) {
			return "", false
		}
	}
	end := strings.IndexAny(s.rest, s.ends)
	if end < 0 {
		end = len(s.rest)
	}
	cell, s.rest = s.rest[:end], s.rest[end:]
	return cell, true
}

// cutQuoted cuts text at its first quote that is not doubled.
func cutQuoted(text string) (inside, after string, closed bool) {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return text[:i], text[i+1:], true
		}
		i++
	}
	return "", "", false
}
