package report

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const lineWidth = 96

// WriteText writes the report for a terminal, without charts and long tables.
func (r *Report) WriteText(w io.Writer) error {
	var b strings.Builder
	fmt.Fprintln(&b, r.Title)
	writeWrapped(&b, "", r.Method)
	if len(r.Headlines) > 0 {
		headlines := Table{TextColumns: 2}
		for _, h := range r.Headlines {
			headlines.Add(h.Label, h.Value, h.Remark)
		}
		b.WriteString("\n")
		writeRows(&b, headlines, headlines.Rows)
	}
	if len(r.Findings) > 0 {
		b.WriteString("\n")
	}
	for _, finding := range r.Findings {
		writeWrapped(&b, "* ", finding)
	}
	for _, table := range r.Tables {
		if !table.Long {
			fmt.Fprintf(&b, "\n%s\n", table.Title)
			writeRows(&b, table, append([][]string{table.Header}, table.Rows...))
			writeWrapped(&b, "  ", table.Note)
		}
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func writeRows(b *strings.Builder, table Table, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columnsOf(cell))
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			if padding := strings.Repeat(" ", widths[i]-columnsOf(cell)); table.IsNumeric(i) {
				line += "  " + padding + cell
			} else {
				line += "  " + cell + padding
			}
		}
		fmt.Fprintln(b, strings.TrimRight(line, " "))
	}
}

func writeWrapped(b *strings.Builder, prefix, text string) {
	line := ""
	for _, word := range strings.Fields(text) {
		if line != "" && len(prefix)+columnsOf(line+word) > lineWidth {
			fmt.Fprintln(b, prefix+strings.TrimSpace(line))
			prefix, line = strings.Repeat(" ", len(prefix)), ""
		}
		line += word + " "
	}
	if line != "" {
		fmt.Fprintln(b, prefix+strings.TrimSpace(line))
	}
}

// columnsOf is the room that a terminal gives to the text.
func columnsOf(text string) (columns int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.Is(unicode.Mn, r):
			columns++
		}
	}
	return columns
}
