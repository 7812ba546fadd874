package datafile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func workbook(t *testing.T, edit func(book *excelize.File) error) []byte {
	t.Helper()
	book := excelize.NewFile()
	err := errors.Join(fillSheet(book, "Sheet1", []any{"My pets"}, nil, []any{"Name", "ID", "Age"},
		[]any{"Rex", "007", 2.25}, nil, []any{"Tom", 8}), edit(book))
	data, writeErr := book.WriteToBuffer()
	if err != nil || writeErr != nil {
		t.Fatal(err, writeErr)
	}
	return data.Bytes()
}

func fillSheet(book *excelize.File, sheet string, rows ...[]any) error {
	_, err := book.NewSheet(sheet)
	for i, row := range rows {
		err = errors.Join(err, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
	}
	return err
}

func TestWorkbooks(t *testing.T) {
	const plain = "4:007|Rex|2.25 6:8|Tom|"
	other := [][]any{{"id", "name"}, {"1", "Bob"}}
	for name, c := range map[string]struct {
		edit          func(book *excelize.File) error
		rows, problem string
	}{
		"merged title": {func(b *excelize.File) error { return b.MergeCell("Sheet1", "A1", "C1") }, plain, ""},
		"text as shown, numbers as stored": {func(b *excelize.File) error {
			style, err := b.NewStyle(&excelize.Style{CustomNumFmt: new("000")})
			return errors.Join(err, b.SetCellStyle("Sheet1", "B4", "C6", style))
		}, "4:007|Rex|2.25 6:008|Tom|", ""},
		"merged down":      {func(b *excelize.File) error { return b.MergeCell("Sheet1", "C4", "C6") }, plain + "2.25", ""},
		"filtered row":     {func(b *excelize.File) error { return b.SetRowVisible("Sheet1", 4, false) }, plain, ""},
		"a sheet of notes": {func(b *excelize.File) error { return fillSheet(b, "Notes", []any{"id"}) }, plain, ""},
		"the named sheet":  {func(b *excelize.File) error { return fillSheet(b, "Pets", other...) }, "2:1|Bob|", ""},
		"a hidden sheet": {func(b *excelize.File) error {
			return errors.Join(fillSheet(b, "Old", other...), b.SetSheetVisible("Old", false))
		}, plain, ""},
		"two tables": {func(b *excelize.File) error { return fillSheet(b, "Old", other...) }, "", `f: the sheets ["Sheet1" "Old"] all hold pets`},
		"formula without a result": {func(b *excelize.File) error { return b.SetCellFormula("Sheet1", "C6", "1+1") },
			"4:007|Rex|2.25", "f:6: age is a formula without a result"},
	} {
		t.Run(name, func(t *testing.T) {
			rows, problems := readPets(workbook(t, c.edit))
			if rows != c.rows {
				t.Errorf("got %s, want %s", rows, c.rows)
			}
			if c.problem == "" {
				wantProblems(t, problems)
			} else {
				wantProblems(t, problems, c.problem)
			}
		})
	}
}

const petsHeader = `<row><c t="str"><v>id</v></c><c t="str"><v>name</v></c></row>`

func zipped(parts map[string]string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range parts {
		part, _ := archive.Create(name)
		_, _ = part.Write([]byte(content))
	}
	_ = archive.Close()
	return data.Bytes()
}

func rawWorkbook(rows, sharedStrings string, merged ...string) []byte {
	merges := ""
	for _, area := range merged {
		merges += `<mergeCell ref="` + area + `"/>`
	}
	const main = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	link := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r1" Type="` +
			relationships + "/" + kind + `" Target="` + target + `"/></Relationships>`
	}
	return zipped(map[string]string{
		"_rels/.rels":                link("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml":            `<workbook` + main + ` xmlns:r="` + relationships + `"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml":   `<worksheet` + main + `><sheetData>` + rows + `</sheetData><mergeCells>` + merges + `</mergeCells></worksheet>`,
		"xl/sharedStrings.xml":       `<sst` + main + `>` + sharedStrings + `</sst>`,
	})
}

func TestMergedCellsAreReadAsShown(t *testing.T) {
	var sheet strings.Builder
	for _, row := range []string{"id name age", "1 Rex 2", "2 Tom 3", "3 Bob 4"} {
		sheet.WriteString(`<row><c t="str"><v>` + strings.ReplaceAll(row, " ", `</v></c><c t="str"><v>`) + "</v></c></row>")
	}
	for name, c := range map[string]struct{ areas, rows string }{
		"down":        {"C2:C3", "2:1|Rex|2 3:2|Tom|2 4:3|Bob|4"},
		"across":      {"B3:C3", "2:1|Rex|2 3:2|Tom| 4:3|Bob|4"},
		"a block":     {"B2:C3", "2:1|Rex| 3:2|Rex| 4:3|Bob|4"},
		"a tall row":  {"A2:A3 B2:B3 C2:C3", "2:1|Rex|2 4:3|Bob|4"},
		"tall header": {"A1:A2 B1:B2 C1:C2", "3:2|Tom|3 4:3|Bob|4"},
	} {
		rows, problems := readPets(rawWorkbook(sheet.String(), "", strings.Fields(c.areas)...))
		expect.NoError(t, problems.Err())
		expect.Equal(t, rows, c.rows, name)
	}
}

func TestNumberFormatsAreReadAsShown(t *testing.T) {
	for _, c := range []struct {
		format string
		value  any
		shown  string
	}{
		{"000", 7, "007"}, {`"C-"0000`, 12, "C-0012"}, {"0.00", 1.1, "1.10"}, {"0", 6.6, "7"}, {"#,##0", 1234, "1,234"},
		{"0%", 0.5, "50%"}, {"00-000", 1002, "01-002"}, {`"S1-"@`, "a", "S1-a"}, {"d-mmm", 46085, "4-Mar"},
		{"General", 1234567890123, "1234567890123"}, {";;;", 7, ""}, {";;;", "a", ""},
	} {
		rows, problems := readPets(workbook(t, func(b *excelize.File) error {
			style, err := b.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
			return errors.Join(err, b.SetCellValue("Sheet1", "B6", c.value), b.SetCellStyle("Sheet1", "B6", "B6", style))
		}))
		if want := "4:007|Rex|2.25 6:" + c.shown + "|Tom|"; rows != want || problems.Len() > 0 {
			t.Errorf("%v as %s: got %s, %v", c.value, c.format, rows, problems.Err())
		}
	}
}

func TestAFormatWithAConditionOrAZeroSectionGivesAWarning(t *testing.T) {
	for _, format := range []string{`[<10]"A"0;"B"0`, `000;;"none"`} {
		_, problems := readPets(workbook(t, func(b *excelize.File) error {
			return expect.ErrorOf(b.NewStyle(&excelize.Style{CustomNumFmt: &format}))
		}))
		expect.Contains(t, strings.Join(problems.Warnings, "\n"), `f: the number format "`+format[:5])
	}
}

func TestBrokenAndOversizedWorkbooksAreRefused(t *testing.T) {
	const tooMany, sharedCell = "too many cells", `<c t="s"><v>0</v></c>`
	longText := "<si><t>" + strings.Repeat("a", 1<<20) + "</t></si>"
	good := rawWorkbook(petsHeader+"<row>"+sharedCell+"</row>", "<si><t>a</t></si>")
	rows, _ := readPets(good)
	expect.Equal(t, rows, "2:a||")
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"zip bomb":               {rawWorkbook(strings.Repeat(" ", MaxBytes), ""), "32 MiB once unpacked"},
		"one text across a row":  {rawWorkbook("<row>"+strings.Repeat(sharedCell, 200)+"</row>", longText), tooMany},
		"one text down a column": {rawWorkbook(petsHeader+strings.Repeat("<row><c/><c/>"+sharedCell+"</row>", 100), longText), tooMany},
		"endless tag":            {rawWorkbook("<row"+strings.Repeat(" a=''", 20_000)+"/>", ""), tooMany},
		"endless styles":         {zipped(map[string]string{"xl/styles.xml": strings.Repeat("<xf/>", 700_000)}), tooMany},
		"broken XML":             {rawWorkbook(petsHeader+`<row><c t="str"><v>a & b</v></c></row>`, ""), "XML syntax error"},
		"cut short":              {good[:len(good)/2], "it is damaged"},
		"OpenDocument":           {zipped(map[string]string{"content.xml": "<a/>"}), "not an .xlsx workbook"},
	} {
		t.Run(name, func(t *testing.T) {
			_, problems := readPets(c.data)
			expect.Contains(t, fmt.Sprint(problems.Err()), "f: the workbook cannot be read: ", c.want)
		})
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(`<row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3" s="1"><f>1</f><v>2</v></c></row><mergeCell ref="A3:A4"/>`, "<si><r><t>a</t></r></si>")
	f.Fuzz(func(t *testing.T, rows, sharedStrings string) {
		problems := new(Problems)
		_, _, complete := pets.Read("f", rawWorkbook(petsHeader+rows, sharedStrings), problems)
		if complete != (problems.Len() == 0) {
			t.Error(complete, problems.Err())
		}
	})
}
