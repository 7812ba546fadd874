package report

import (
	"encoding/csv"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestMarkupStaysTextInHTML(t *testing.T) {
	const name = `<b>"x"&</b>`
	r := Report{
		Title: name, Method: name, Headlines: []Headline{{name, name, name}}, Findings: []string{name},
		Tables: []Table{{Title: name, Note: name, Header: []string{name}, Rows: [][]string{{name}}}},
		Charts: []Chart{{Title: name, Note: name, XTitle: name, X: []float64{0, 1}, Series: []Series{{name, []float64{1, 2}}, {name, []float64{0, 0}}}}},
	}
	var page strings.Builder
	if err := r.WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	_, svg, _ := strings.Cut(page.String(), "<svg")
	svg, _, _ = strings.Cut(svg, "</svg>")
	if strings.Contains(page.String(), "<b>") || !strings.Contains(svg, "&lt;b&gt;") || strings.Contains(page.String(), "ZgotmplZ") {
		t.Errorf("got %s", page.String())
	}
	for _, outside := range []string{"<script", "src=", "href=", "url("} {
		if strings.Contains(page.String(), outside) {
			t.Errorf("the page has %s", outside)
		}
	}
}

func TestChartsOfOddDataAreDrawn(t *testing.T) {
	for _, values := range [][]float64{{0}, {0, 0}, {5, 5, 5}, {-3, 4}, {1e-9, 2e-9}, {0, 9e15}} {
		x := []float64{1, 2, 3}[:len(values)]
		if svg, err := draw(Chart{X: x, Series: []Series{{"", values}}}); err != nil || strings.Contains(string(svg), "NaN") {
			t.Errorf("%v: %v", values, err)
		}
	}
}

func TestFormulasStayTextInCSV(t *testing.T) {
	r := Report{Columns: []string{"=a"}, Rows: [][]any{{"=1+1"}, {" @x"}, {"-2"}, {"a;=1"}, {"a-b, \"c\""}, {"<b>é"}, {-2.5}, {1e-7}, {3}}}
	var file strings.Builder
	if err := r.WriteCSV(&file); err != nil {
		t.Fatal(err)
	}
	text, marked := strings.CutPrefix(file.String(), "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	want := []string{"'=a", "'=1+1", "' @x", "'-2", "a;'=1", "a-b, \"c\"", "<b>é", "-2.5", "0.0000001", "3"}
	if got := slices.Concat(rows...); err != nil || !marked || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNumbers(t *testing.T) {
	for _, pair := range [][2]string{
		{Number(-123456.7), "-123,457"}, {Number(100), "100"}, {Number(999.96), "1,000"}, {Number(math.Copysign(0, -1)), "0"},
		{Percent(0.006), "0.6%"}, {Percent(0.0000123), "0.00123%"}, {Percent(0.999999), ">99.99%"}, {Percent(1), "100%"},
		{Count(1, "day"), "1 day"}, {Count(1200, "day"), "1,200 days"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %s, want %s", pair[0], pair[1])
		}
	}
}

func TestTextColumnsLineUp(t *testing.T) {
	r := Report{Title: "T", Tables: []Table{{Title: "A", Header: []string{"Name", "N"}, Rows: [][]string{{"伝説級", "10"}}}, {Title: "B", Long: true}}}
	var text strings.Builder
	if err := r.WriteText(&text); err != nil || text.String() != "T\n\nA\n  Name     N\n  伝説級  10\n" {
		t.Errorf("got %q, %v", text.String(), err)
	}
}
