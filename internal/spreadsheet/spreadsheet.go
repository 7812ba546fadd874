// Package spreadsheet writes CSV that is safe to open in one.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"io"
	"regexp"
	"unicode"
)

// formula finds where a spreadsheet would start one: at the start of a cell, or
// after a semicolon in a country where that is the separator.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

// Text gives a leading apostrophe to what a spreadsheet would run as a formula.
func Text(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }

// WriteCSV writes the records, whose texts have been through [Text].
func WriteCSV(w io.Writer, records [][]string) error {
	var body bytes.Buffer
	err := csv.NewWriter(&body).WriteAll(records)
	if err != nil {
		return err
	}
	// Excel needs the mark to read UTF-8. Other programs prefer a file without it.
	mark := ""
	if bytes.ContainsFunc(body.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		mark = "\uFEFF"
	}
	_, err = io.WriteString(w, mark+body.String())
	return err
}
