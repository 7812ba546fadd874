package datafile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

var pets = Table{Of: "pets", MaxRows: 5, Columns: []Column{
	{Name: "id", Aliases: []string{"pet id"}}, {Name: "name"}, {Name: "age", Optional: true, Number: true},
}, IsRow: func(cells []string) bool { return cells[1] == "Rex" || cells[1] == "Tom" }}

// readPets renders rows as line:cell|cell|cell.
func readPets(data []byte) (string, *Problems) {
	problems := new(Problems)
	_, rows, _ := pets.Read("f", data, problems)
	var lines []string
	for _, row := range rows {
		lines = append(lines, fmt.Sprintf("%d:%s", row.Line, strings.Join(row.Cells, "|")))
	}
	return strings.Join(lines, " "), problems
}

func TestSeparatedTables(t *testing.T) {
	for text, want := range map[string]string{
		"id,name\n007,no\n1e3,Rex":                           "2:007|no| 3:1e3|Rex|",
		"sep=;\nid;name;age\n1;Rex, Jr;2,5\n":                "3:1|Rex, Jr|2,5",
		"id\tname\tage\n1\t\t3\n":                            "2:1||3",
		"id|name\n1|Rex\n":                                   "2:1|Rex|",
		"My pets, by name\n\n,Notes, NAME ,Pet ID\n,x,Rex,1": "4:1|Rex|",
		"id,name,x\n\n,,\n,,note\n# cats\nid,name,x\n#1,Tom": "7:#1|Tom|",
		"id,name,x\n1,Rex,\"a, b, c,\nd\"\n2,Tom,,,\n":       "2:1|Rex| 4:2|Tom|",
		"id,name\n1, \"A, \"\"B\"\"\" \n2,\"Sir\nRex\"\n":    `2:1|A, "B"| 3:2|Sir Rex|`,
		"id,name\n1,12\" Rex\n2,\"Big\" Tom\n":               `2:1|12" Rex| 3:2|"Big" Tom|`,
		"id,name\n=\"007\",=1+1\n\u200b8\u00a0,<b>":          "2:007|=1+1| 3:8|<b>|",
		"id\tname\tage\n1\t\"Big\" Tom\t\n2\t\t\"3\"":        `2:1|"Big" Tom| 3:2||3`,
		"id|name\n1| \"a|b\" \n2|6\"":                        `2:1|a|b| 3:2|6"|`,
		"```csv\nid,name\n1,Rex\n```":                        "3:1|Rex|",
	} {
		if got, problems := readPets([]byte(text)); got != want || problems.Len() > 0 {
			t.Errorf("%q\ngot  %s\nwant %s\n%v", text, got, want, problems.Err())
		}
	}
}

func TestSeparatedTableProblems(t *testing.T) {
	for text, want := range map[string]string{
		"1,Rex":                                             "f: none of the first 100 rows is a header with the columns id, name",
		"\nid;nome\n1;Rex":                                  `f:2: the header has no column name: it has ["id" "nome"]`,
		"id,name,Name\n":                                    "f:1: the header has two columns called name",
		"id,name\n1,Rex, Jr":                                "f:2: the row has 3 cells and the header 2",
		"id,name,x\n1,Rex,\"oops\n2,Tom,\n":                 "f:2: a cell opens a quote",
		"id,name,x\n1,Rex,\"\n2,Tom,\"\n":                   "f:2: a cell opens a quote",
		"id,name,x\n1,\"Rex,a\n2,Tom\",b\n":                 "f:2: a cell opens a quote",
		"id,name,x\n1,\"Rex, 2\" tall\",b\n":                "f:2: a cell opens a quote",
		"id,name\n1,#REF!":                                  "f:2: name is #REF!",
		"id,name\n" + strings.Repeat("1,a\n", 6):            "f:7: the table is over the limit of 5 pets",
		"id,name\n" + strings.Repeat(",", maxRowBytes+9000): "f:2: the row is over the limit of 2 MiB",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 rest":             "f: this is an old .xls workbook",
	} {
		_, problems := readPets([]byte(text))
		wantProblems(t, problems, want)
	}
}

func TestWhatATableLeavesOutIsNamed(t *testing.T) {
	for name, c := range map[string]struct{ text, rows, warning string }{
		"nothing":         {"id,name,\n# cats\n1,Tom,", "3:1|Tom|", ""},
		"other columns":   {"id,Colour,name,Pet ID\n1,red,Rex,9", "2:1|Rex|", `f:1: these columns are ignored: ["Colour" "Pet ID"]`},
		"commented rows":  {"id,name\n1,Rex\n# z,Tom\n# y,Bob", "2:1|Rex|", `f:3: the row that starts with "# z" is left out as a comment (and more`},
		"a number sign":   {"id,name\n#1,Rex", "2:#1|Rex|", `f:2: the row that starts with "#1" is read as one of the pets`},
		"a spaced number": {"id,name\n# 1,Rex", "2:# 1|Rex|", `f:2: the row that starts with "# 1" is read as one of the pets`},
		"a doubtful line": {"id,name,\n1,Rex,\"a\n2,Bob,6\"", "2:1|Rex|", `f:2: a cell in quotes (") takes in the line "2,Bob,6"`},
		"wrapped prose":   {"id,name,\n1,Rex,\"a\nb, c, d\"", "2:1|Rex|", ""},
	} {
		rows, problems := readPets([]byte(c.text))
		expect.NoError(t, problems.Err())
		expect.Equal(t, rows, c.rows, name)
		expect.Equal(t, len(problems.Warnings), min(len(c.warning), 1), name)
		expect.Contains(t, strings.Join(problems.Warnings, "\n"), c.warning)
	}
}

func TestParseDecimal(t *testing.T) {
	for text, want := range map[string]float64{"12.5": 12.5, "12,5": 12.5, "0,125": .125, "-3": -3, "1E2": 100} {
		if got, err := ParseDecimal(text); got != want || err != nil {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "1,000", "1.000,5", "NaN", "Inf", "0x10", "1_0", "5%"} {
		if got, err := ParseDecimal(text); err == nil {
			t.Errorf("%s: read as %v", text, got)
		}
	}
}

func FuzzTable(f *testing.F) {
	f.Add([]byte("Title\nid;name;age\n=\"1\"; \"a\"\"\nb\";2\n"))
	f.Add(rawWorkbook(petsHeader+`<row><c t="s"><v>0</v></c></row>`, "<si><t>a</t></si>"))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, rows, _ := pets.Read("f", data, new(Problems))
		for i, row := range rows {
			if len(row.Cells) != 3 || i >= pets.MaxRows || (i > 0 && row.Line <= rows[i-1].Line) {
				t.Errorf("row %d: %+v", i, row)
			}
		}
	})
}
