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
	// With both limits equal, excelize writes no temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes})
	if err != nil {
		r.report(0, "this is not a readable .xlsx workbook: %v", err)
		return nil
	}
	defer book.Close()
	sheet, h, ok := r.chooseSheet(book)
	if !ok {
		return nil
	}
	withStored := slices.ContainsFunc(r.Columns, func(c Column) bool { return c.Number })
	return r.readRows(h, sheetRecords(book, sheet, withStored))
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
