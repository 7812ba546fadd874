// Package report writes the simulator's results for people and spreadsheets:
// as text, as one HTML file with charts, and as CSV.
package report

// Report is one result, ready for any of the writers.
type Report struct {
	Title string
	// Method says what was measured, and how.
	Method string
	// Headlines are the few figures that a decision hangs on.
	Headlines []Headline
	// Findings are conclusions and warnings, each a sentence.
	Findings []string
	Charts   []Chart
	Tables   []Table
	// Columns and Rows are the CSV. A cell is a string, an integer or a float64.
	Columns []string
	Rows    [][]any
}

// Headline is one figure with its label, and perhaps a remark.
type Headline struct {
	Label, Value, Remark string
}

// Table is a table for people.
type Table struct {
	Title, Note string
	Header      []string
	Rows        [][]string
	// TextColumns counts the columns after the first that hold words. The rest
	// hold numbers.
	TextColumns int
	// Long tables are folded in HTML, and left out of the text.
	Long bool
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// IsNumeric reports whether the column is aligned to the right.
func (t Table) IsNumeric(column int) bool { return column > t.TextColumns }

// Chart is a line chart over evenly spaced values of X.
type Chart struct {
	Title, Note string
	XTitle      string
	X           []float64
	Series      []Series
	// Share marks values from 0 to 1, shown as percentages.
	Share bool
}

// Series is one line, with a value for each X.
type Series struct {
	Name   string
	Values []float64
}

// Collect maps a list to the values of a series.
func Collect[T any](name string, list []T, value func(T) float64) Series {
	values := make([]float64, len(list))
	for i, element := range list {
		values[i] = value(element)
	}
	return Series{name, values}
}
