package datafile

import (
	"bytes"
	"encoding/xml"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxCellBytes bounds the cells read from a workbook. Each counts as its text and 4 bytes, empty or not.
const maxCellBytes = 3 * MaxBytes

// sheetXML is what excelize tells only by loading a whole sheet, at many times the memory.
type sheetXML struct {
	Cells []struct {
		Reference string    `xml:"r,attr"`
		Type      string    `xml:"t,attr"`
		Formula   *struct{} `xml:"f"`
		Result    *string   `xml:"v"`
	} `xml:"sheetData>row>c"`
	Merged []struct {
		Area string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`
}

func (r *tableReader) readWorkbook(data []byte) error {
	parts, err := unpack(data)
	if err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), unzipLimits)
	if err != nil {
		return err
	}
	defer book.Close()
	r.checkFormats(book)
	name := r.chooseSheet(book)
	if name == "" {
		return nil
	}
	// This also refuses broken XML, which excelize takes for the end of the sheet.
	var sheet sheetXML
	if err := xml.Unmarshal(parts[sheetPart(book, name, parts["workbook.xml.rels"])], &sheet); err != nil {
		return err
	}
	r.readRows(r.sheetRecords(book, name))
	r.showMerged(sheet)
	reported := map[int]bool{}
	for _, cell := range sheet.Cells {
		position, line, _ := excelize.CellNameToCoordinates(cell.Reference)
		column := slices.Index(r.header.positions, position-1)
		calculated := cell.Formula == nil || cell.Type == "inlineStr" || (cell.Result != nil && (*cell.Result != "" || cell.Type == "str"))
		if !calculated && column >= 0 && line > r.header.line {
			r.report(line, "%s is a formula without a result: open the workbook in a spreadsheet and save it", r.Columns[column].Name)
			reported[line] = true
		}
	}
	r.rows = slices.DeleteFunc(r.rows, func(row Row) bool { return reported[row.Line] })
	return nil
}

var formatCondition = regexp.MustCompile(`\[[<=>]|;.*;`)

// checkFormats looks at the number formats that excelize shows differently from a spreadsheet.
func (r *tableReader) checkFormats(book *excelize.File) {
	if book.Styles == nil || book.Styles.NumFmts == nil {
		return
	}
	for _, format := range book.Styles.NumFmts.NumFmt {
		if strings.EqualFold(format.FormatCode, "General") {
			format.NumFmtID = -1 // or it would round a long id, as in 1.23456789E+12
		} else if formatCondition.MatchString(format.FormatCode) {
			r.warn(0, "the number format %.40q is not applied to zeros or under conditions: check its cells, or save as CSV", format.FormatCode)
		}
	}
}

// sheetPart follows a sheet's relationship to the part that holds it.
func sheetPart(book *excelize.File, name string, relationships []byte) string {
	var list struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		}
	}
	_ = xml.Unmarshal(relationships, &list) // excelize has read the sheet through them
	sheet := book.WorkBook.Sheets.Sheet[slices.Index(book.GetSheetList(), name)]
	for _, relationship := range list.Relationship {
		if relationship.ID == sheet.ID {
			return partName(relationship.Target)
		}
	}
	return ""
}

// showMerged replaces what merged cells hide. Below their first cell they repeat it, and to its right they are empty.
func (r *tableReader) showMerged(sheet sheetXML) {
	repeated := map[int]int{}
	for _, merged := range sheet.Merged {
		from, to, _ := strings.Cut(merged.Area, ":")
		left, top, _ := excelize.CellNameToCoordinates(from)
		right, bottom, _ := excelize.CellNameToCoordinates(to)
		first, hasTop := slices.BinarySearchFunc(r.rows, top, func(row Row, line int) int { return row.Line - line })
		for _, row := range r.rows[first:] {
			if row.Line > bottom || !r.spend(row.Cells) {
				break
			}
			for column, position := range r.header.positions {
				switch {
				case position+1 < left || position+1 > right || (position+1 == left && row.Line == top):
				case position+1 == left && hasTop && r.rows[first].Cells[column] != "":
					row.Cells[column] = r.rows[first].Cells[column]
					repeated[row.Line]++
				default:
					row.Cells[column] = ""
				}
			}
		}
	}
	// A row that shows nothing of its own is the lower part of the one above.
	r.rows = slices.DeleteFunc(r.rows, func(row Row) bool { return len(filled(row.Cells)) == repeated[row.Line] })
}

// chooseSheet finds the one visible sheet that has the columns, and its header.
func (r *tableReader) chooseSheet(book *excelize.File) string {
	sheets := slices.DeleteFunc(book.GetSheetList(), func(name string) bool {
		visible, _ := book.GetSheetVisible(name)
		return !visible || !r.findHeader(r.sheetRecords(book, name))
	})
	named := slices.IndexFunc(sheets, func(name string) bool { return strings.EqualFold(strings.TrimSpace(name), r.Of) })
	switch {
	case len(sheets) == 0:
		return ""
	case len(sheets) > 1 && named < 0:
		r.report(0, "the sheets %s all hold %s: call the one to read %q", quoteAll(sheets), r.Of, r.Of)
		return ""
	case len(sheets) > 1:
		r.warn(0, "the sheets %s all hold %s, and only %q is read", quoteAll(sheets), r.Of, sheets[named])
	}
	r.findHeader(r.sheetRecords(book, sheets[max(named, 0)]))
	return sheets[max(named, 0)]
}

func (r *tableReader) sheetRecords(book *excelize.File, sheet string) iter.Seq[record] {
	withStored := slices.ContainsFunc(r.Columns, func(c Column) bool { return c.Number })
	return func(yield func(record) bool) {
		shown, err := book.Rows(sheet)
		stored, _ := book.Rows(sheet)
		var row record
		for err == nil && shown.Next() {
			row.line++
			row.cells, err = shown.Columns()
			if withStored && stored.Next() {
				row.stored, _ = stored.Columns(excelize.Options{RawCellValue: true})
			}
			if err == nil && (!r.spend(row.cells) || !yield(row)) {
				return
			}
		}
		if err != nil || shown.Error() != nil {
			r.report(row.line, "the sheet is damaged at or after this row")
		}
	}
}

// spend counts cells, and says whether the workbook is still within its limit.
func (r *tableReader) spend(cells []string) bool {
	for _, cell := range cells {
		r.cellBytes += 4 + len(cell)
	}
	if r.cellBytes > maxCellBytes {
		r.report(0, "the workbook cannot be read: %v", errTooManyCells)
	}
	return r.cellBytes <= maxCellBytes
}
