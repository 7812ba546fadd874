package report

import (
	"fmt"
	"io"
	"strconv"

	"github.com/baule-game/baule/internal/spreadsheet"
)

// WriteCSV writes the report's rows.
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
	return spreadsheet.WriteCSV(w, records)
}

func csvCell(cell any) string {
	switch cell := cell.(type) {
	case float64:
		return trimZeros(strconv.FormatFloat(cell, 'f', 9, 64))
	case string:
		return spreadsheet.Text(cell)
	}
	return fmt.Sprint(cell)
}
