package datafile

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// compoundFileMagic starts an .xls file, and an .xlsx that has a password.
const compoundFileMagic = "\xd0\xcf\x11\xe0"

func (r tableReader) readWorkbook(data []byte) []Row {
	survey, err := surveyWorkbook(data)
	if err != nil {
		r.report(0, "%v", err)
		return nil
	}
	// With both limits equal, excelize writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes})
	if err != nil {
		r.report(0, "%v", damaged(err))
		return nil
	}
	defer book.Close()
	sheet, h, ok := r.chooseSheet(book)
	if !ok {
		return nil
	}
	withStored := slices.ContainsFunc(r.Columns, func(c Column) bool { return c.Number })
	rows := r.readRows(h, sheetRecords(book, sheet, withStored))
	for _, area := range survey.sheet(sheet).merged {
		fillMerged(rows, h, area)
	}
	return r.dropUncalculated(rows, h, survey.sheet(sheet).uncalculated)
}

// fillMerged gives a cell that is merged down over several rows to each of them.
func fillMerged(rows []Row, h header, area string) {
	from, to, _ := strings.Cut(area, ":")
	left, top, _ := excelize.CellNameToCoordinates(from)
	_, bottom, _ := excelize.CellNameToCoordinates(to)
	column := slices.Index(h.positions, left-1)
	first, found := slices.BinarySearchFunc(rows, top, func(row Row, line int) int { return row.Line - line })
	if left == 0 || column < 0 || !found || rows[first].Cells[column] == "" {
		return
	}
	for i := first + 1; i < len(rows) && rows[i].Line <= bottom && rows[i].Cells[column] == ""; i++ {
		rows[i].Cells[column] = rows[first].Cells[column]
	}
}

// dropUncalculated reports the wanted cells whose formula has no stored result,
// as in a workbook that a script wrote.
func (r tableReader) dropUncalculated(rows []Row, h header, references []string) []Row {
	dropped := map[int]bool{}
	for _, reference := range references {
		position, line, _ := excelize.CellNameToCoordinates(reference)
		if column := slices.Index(h.positions, position-1); column >= 0 && line > h.line {
			r.report(line, "%s is a formula without a result: open the workbook in a spreadsheet and save it", r.Columns[column].Name)
			dropped[line] = true
		}
	}
	return slices.DeleteFunc(rows, func(row Row) bool { return dropped[row.Line] })
}

// chooseSheet finds the one visible sheet that has the columns.
func (r tableReader) chooseSheet(book *excelize.File) (sheet string, best header, ok bool) {
	var sheets []string
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		h := r.findHeader(sheetRecords(book, name, false))
		switch {
		case h.complete() && strings.EqualFold(strings.TrimSpace(name), r.Of):
			return name, h, true
		case h.complete():
			sheets, best = append(sheets, name), h
		case len(sheets) == 0 && h.found > best.found:
			best = h
		}
	}
	switch len(sheets) {
	case 0:
		r.reportNoHeader(best)
	case 1:
		return sheets[0], best, true
	default:
		r.report(0, "the sheets %.40q and %.40q both hold %s: call the one to read %q", sheets[0], sheets[1], r.Of, r.Of)
	}
	return "", best, false
}

func sheetRecords(book *excelize.File, sheet string, withStored bool) iter.Seq[record] {
	return func(yield func(record) bool) {
		shown, err := book.Rows(sheet)
		var stored *excelize.Rows
		if err == nil && withStored {
			stored, err = book.Rows(sheet)
		}
		line := 0
		for err == nil && shown.Next() {
			line++
			row := record{line: line}
			row.cells, err = shown.Columns()
			if err == nil && withStored && stored.Next() {
				row.stored, err = stored.Columns(excelize.Options{RawCellValue: true})
			}
			if err == nil && !yield(row) {
				return
			}
		}
		if err == nil {
			err = shown.Error()
		}
		if err != nil {
			yield(record{line: line, broken: "the sheet is damaged: " + err.Error()})
		}
	}
}
