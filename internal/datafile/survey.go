package datafile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Limits of a workbook, beyond its unpacked size.
const (
	maxParts = 5_000
	// maxHeld bounds the XML elements that excelize keeps in memory: all but rows and cells.
	maxHeld = 600_000
	// maxCells counts the empty cells to the left of a filled one too.
	maxCells = 20_000_000
)

var errTooLargeUnpacked = fmt.Errorf("%w once unpacked", errTooLarge)

// survey is one streaming pass over a workbook before excelize reads it. excelize
// bounds only the unpacked size, takes broken XML for the end of a sheet, and loads
// a whole sheet to tell its merged cells.
type survey struct {
	// sharedLengths has the length of each shared string.
	sharedLengths     []int32
	held, cells, text int

	// A sheet's name leads to a relationship, and that to a part, by its base name.
	relationships, targets map[string]string
	sheets                 map[string]*sheetSurvey
}

type sheetSurvey struct {
	merged []string
	// uncalculated has the formulas that were saved without a result.
	uncalculated []string
}

func surveyWorkbook(data []byte) (*survey, error) {
	if bytes.Count(data, []byte("PK\x01\x02")) > maxParts {
		return nil, fmt.Errorf("the workbook is over the limit of %d parts", maxParts)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		// archive/zip fails on a part that is longer than it declares.
		if size += min(part.UncompressedSize64, MaxBytes+1); size > MaxBytes {
			return nil, errTooLargeUnpacked
		}
	}
	s := &survey{relationships: map[string]string{}, targets: map[string]string{}, sheets: map[string]*sheetSurvey{}}
	parts := slices.Clone(archive.File)
	if i := slices.IndexFunc(parts, func(part *zip.File) bool { return partName(part.Name) == "sharedstrings.xml" }); i > 0 {
		parts[0], parts[i] = parts[i], parts[0]
	}
	for _, part := range parts {
		if name := partName(part.Name); path.Ext(name) == ".xml" || path.Ext(name) == ".rels" {
			if err := s.read(part, name); err != nil {
				return nil, err
			}
		}
	}
	if len(s.relationships) == 0 {
		return nil, errors.New("this is not an .xlsx workbook: save it as .xlsx or as CSV")
	}
	return s, nil
}

func damaged(err error) error { return fmt.Errorf("the workbook is damaged: %.200s", err.Error()) }

func partName(name string) string {
	return strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/")))
}

func (s *survey) sheet(name string) *sheetSurvey {
	return cmp.Or(s.sheets[s.targets[s.relationships[name]]], &sheetSurvey{})
}

func (s *survey) read(part *zip.File, name string) error {
	content, err := part.Open()
	if err != nil {
		return damaged(err)
	}
	defer content.Close()
	p := partSurvey{survey: s, name: name}
	for decoder := xml.NewDecoder(&shortTags{source: content}); ; {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			p.start(token)
		case xml.CharData:
			p.characters(token)
		case xml.EndElement:
			p.end(token.Name.Local)
		}
		switch {
		case errors.Is(err, io.EOF):
			if len(p.merged)+len(p.uncalculated) > 0 {
				s.sheets[name] = &p.sheetSurvey
			}
			return nil
		case errors.Is(err, errLongTag), err != nil && (name == "sharedstrings.xml" || strings.Contains(part.Name, "sheets")):
			return damaged(err)
		case err != nil:
			return nil // an add-in's part, perhaps in UTF-16, holds no cells
		case s.text > MaxBytes:
			return errTooLargeUnpacked
		case s.held > maxHeld || s.cells > maxCells || p.depth > 100 || p.rowCells > maxColumns:
			return errors.New("the workbook has too many cells, texts or styles: copy the table to a new one")
		}
	}
}

var errLongTag = errors.New("a tag or a text in it is over 1 MiB long")

// shortTags fails on an XML tag so long that its attributes would fill the memory.
type shortTags struct {
	source io.Reader
	length int
}

func (s *shortTags) Read(buffer []byte) (int, error) {
	n, err := s.source.Read(buffer)
	if s.length += n; bytes.IndexByte(buffer[:n], '<') >= 0 {
		s.length = 0
	}
	if s.length > 1<<20 {
		return 0, errLongTag
	}
	return n, err
}

// partSurvey is the position in one XML part.
type partSurvey struct {
	*survey
	sheetSurvey
	name    string
	element string
	depth   int

	rowCells, rowWidth int
	cell               surveyedCell
}

type surveyedCell struct {
	reference, kind    string
	formula, hasResult bool
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (p *partSurvey) start(element xml.StartElement) {
	p.depth++
	switch p.element = element.Name.Local; p.element {
	case "row":
		p.rowCells, p.rowWidth = 0, 0
		return
	case "c":
		if p.name == "calcchain.xml" { // lists formulas under the same element name
			return
		}
		p.cell = surveyedCell{reference: attribute(element, "r"), kind: attribute(element, "t")}
		p.rowCells++
		return
	case "f":
		p.cell.formula = true
		return
	case "v":
		p.cell.hasResult = p.cell.kind == "str" // an empty text is a result
		return
	case "is", "t":
		return
	case "si":
		p.sharedLengths = append(p.sharedLengths, 0)
	case "mergeCell":
		p.merged = append(p.merged, attribute(element, "ref"))
	case "sheet":
		p.relationships[attribute(element, "name")] = attribute(element, "id")
	case "Relationship":
		if p.name == "workbook.xml.rels" {
			p.targets[attribute(element, "Id")] = partName(attribute(element, "Target"))
		}
	}
	p.held++
}

func (p *partSurvey) characters(text []byte) {
	switch {
	case p.element == "t" && p.name == "sharedstrings.xml" && len(p.sharedLengths) > 0:
		p.sharedLengths[len(p.sharedLengths)-1] += int32(len(text))
	case p.element == "v" && p.cell.kind == "s":
		p.cell.hasResult = true
		// excelize takes what is not a number for 0, as this does.
		if i, _ := strconv.Atoi(strings.TrimSpace(string(text))); i >= 0 && i < len(p.sharedLengths) {
			p.text += int(p.sharedLengths[i])
		}
	case p.element == "v" || p.element == "t":
		p.cell.hasResult = true
	}
}

func (p *partSurvey) end(element string) {
	p.depth--
	p.element = ""
	if element != "c" || (!p.cell.hasResult && !p.cell.formula) {
		return
	}
	if !p.cell.hasResult {
		p.uncalculated = append(p.uncalculated, p.cell.reference)
	}
	column, _, _ := excelize.CellNameToCoordinates(p.cell.reference)
	width := max(column, p.rowWidth+1)
	p.cells += width - p.rowWidth
	p.rowWidth = width
}
