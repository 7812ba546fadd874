package datafile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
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
		"two tables": {func(b *excelize.File) error { return fillSheet(b, "Old", other...) }, "", `f: the sheets "Sheet1" and "Old" both hold pets`},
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

func rawWorkbook(rows, sharedStrings string) []byte {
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
		"xl/worksheets/sheet1.xml":   `<worksheet` + main + `><sheetData>` + rows + `</sheetData></worksheet>`,
		"xl/sharedStrings.xml":       `<sst` + main + `>` + sharedStrings + `</sst>`,
	})
}

func TestBrokenAndOversizedWorkbooksAreRefusedInLittleMemory(t *testing.T) {
	const tooMany = "f: the workbook has too many cells"
	good := rawWorkbook(petsHeader+`<row><c t="s"><v>0</v></c></row>`, "<si><t>a</t></si>")
	if rows, problems := readPets(good); rows != "2:a||" {
		t.Fatalf("the sound workbook gave %q, %v", rows, problems.Err())
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"zip bomb": {rawWorkbook(strings.Repeat(" ", MaxBytes), ""), "f: the file is over the limit of 32 MiB once unpacked"},
		"one text in every cell": {rawWorkbook(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 200),
			"<si><t>"+strings.Repeat("a", 1<<18)+"</t></si>"), "f: the file is over the limit of 32 MiB once unpacked"},
		"far cells":    {rawWorkbook(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 2000), ""), tooMany},
		"endless row":  {rawWorkbook("<row>"+strings.Repeat("<c/>", 20_000)+"</row>", ""), tooMany},
		"endless tag":  {rawWorkbook("<row a='"+strings.Repeat("a", 2<<20)+"'/>", ""), "f: the workbook is damaged: a tag"},
		"broken XML":   {rawWorkbook(petsHeader+`<row><c t="str"><v>a & b</v></c></row>`, ""), "f: the workbook is damaged"},
		"cut short":    {good[:len(good)/2], "f: the workbook is damaged"},
		"OpenDocument": {zipped(map[string]string{"content.xml": "<a/>"}), "f: this is not an .xlsx workbook"},
	} {
		t.Run(name, func(t *testing.T) {
			var problems *Problems
			if spent := allocated(func() { _, problems = readPets(c.data) }); spent > 20 {
				t.Errorf("took %d MiB", spent)
			}
			wantProblems(t, problems, c.want)
		})
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(`<row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3" s="1"><f>1</f><v>2</v></c></row><mergeCell ref="A3:A4"/>`, "<si><r><t>a</t></r></si>")
	f.Fuzz(func(t *testing.T, rows, sharedStrings string) {
		problems := new(Problems)
		if _, complete := pets.Read("f", rawWorkbook(petsHeader+rows, sharedStrings), problems); complete != (problems.Len() == 0) {
			t.Error(complete, problems.Err())
		}
	})
}
