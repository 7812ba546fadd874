package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"unicode"
)

// formula finds where a spreadsheet would start one: at the start of a cell, or
// after a semicolon in a country where that is the separator.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

// WriteCSV writes the report's rows. Text that a spreadsheet would run as a
// formula gets a leading apostrophe.
func (r *Report) WriteCSV(w io.Writer) error {
	records := [][]string{make([]string, len(r.Columns))}
	for i, column := range r.Columns {
		records[0][i] = csvCell(column)
	}
	for _, row := range r.Rows {
		record := make([]string, len(row))
		for i, cell := range row {
			record[i] = csvCell(cell)
		}
		records = append(records, record)
	}
	var body bytes.Buffer
	if err := csv.NewWriter(&body).WriteAll(records); err != nil {
		return err
	}
	// Excel needs the mark to read UTF-8. Other programs prefer a file without it.
	mark := ""
	if bytes.ContainsFunc(body.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		mark = "\uFEFF"
	}
	_, err := io.WriteString(w, mark+body.String())
	return err
}

func csvCell(cell any) string {
	switch cell := cell.(type) {
	case float64:
		return trimZeros(strconv.FormatFloat(cell, 'f', 9, 64))
	case string:
		return formula.ReplaceAllString(cell, "$1'$2")
	}
	return fmt.Sprint(cell)
}
