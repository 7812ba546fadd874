package datafile

import (
	"encoding/json"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/baule-game/baule/internal/testkit/expect"
)

type place struct {
	Name string `json:"name"`
	Size int    `json:"size,omitempty"`
}

type world struct {
	Wait   string             `json:"wait,omitempty"`
	Texts  []string           `json:"texts,omitempty"`
	Counts []int              `json:"counts,omitempty"`
	Rates  map[string]float64 `json:"rates,omitempty"`
	Times  []time.Time        `json:"times,omitempty"`
	Places []place            `json:"places,omitempty"`
	Home   place              `json:"home,omitempty"`
	Open   bool               `json:"open,omitempty"`
}

func decodeWorld(text string) (world, *Value, *Problems) {
	var w world
	problems := new(Problems)
	doc := ParseDocument("f", []byte(text), problems)
	if doc != nil {
		doc.Decode(&w)
	}
	return w, doc, problems
}

func TestDecode(t *testing.T) {
	noon := time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)
	for text, want := range map[string]world{
		"texts: [007, 1e3, no, 1.10, 0x1F, 2027-01-01, 'null']": {Texts: []string{"007", "1e3", "no", "1.10", "0x1F", "2027-01-01", "null"}},
		`{"texts": [1.10, "\ud83d\ude00 \/ \"", true]}`:         {Texts: []string{"1.10", "😀 / \"", "true"}},
		"{\n\t\"open\": true, # why\n}":                         {Open: true},
		"counts: [010, 1_000, 1e3, 5.0, '7', -2]":               {Counts: []int{10, 1000, 1000, 5, 7, -2}},
		"rates: {007: .5, no: 1.250, null: 2}":                  {Rates: map[string]float64{"007": .5, "no": 1.25, "null": 2}},
		"---\nwait: 90s\nopen: Yes\nhome:\n---\n":               {Wait: "90s", Open: true},
		"home: {name: a} #1":                                    {Home: place{Name: "a"}},
		"times: [2027-01-31T12:00:00Z, 2027-01-31 13:00 +01:00, 2027-01-31 12:00:00 UTC, 2027-01-31]": {
			Times: []time.Time{noon, noon, noon, noon.Add(-12 * time.Hour)}},
		"home: &h {name: a, size: 2}\nplaces: [*h, {name: b, <<: *h}, {<<: [{size: 3}, *h]}]": {
			Home: place{"a", 2}, Places: []place{{"a", 2}, {"b", 2}, {"a", 3}}},
	} {
		if got, _, problems := decodeWorld(text); problems.Len() > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngot %+v, %v", text, got, problems.Err())
		}
	}
}

func TestDecodeReportsEveryProblemOnItsLine(t *testing.T) {
	_, _, problems := decodeWorld(`open: perhaps
places:
  - nmae: a
  - size: 2
  - name: a
    name: b
  - {name: Hello, you there}
  - name: null
  - just text
counts: [1.5, 4e40, 1.000, many]
rates: {a: "0,5"}
texts: {a: b}
times: [01/02/2027]
zzzzzzzz: 1
`)
	wantProblems(t, problems,
		`f:1: open: "perhaps" is neither true nor false`,
		`f:3: unknown key "nmae": did you mean "name"?`,
		`f:4: name is missing from an item of places`,
		`f:6: the key "name" is repeated: it is also on line 5`,
		`f:7: unknown key "you there": inside { }, put text that has a comma in quotes`,
		`f:8: name has no value: put null in quotes`,
		`f:9: an item of places must be a mapping`,
		`f:10: an item of counts: "1.5" is not a whole number`,
		`f:10: an item of counts: 4e40 is out of range`,
		`f:10: an item of counts: "1.000" is ambiguous`,
		`f:10: an item of counts: "many" is not a whole number`,
		`f:11: "a" in rates: "0,5" is not a number`,
		`f:12: texts must be a list`,
		`f:13: an item of times: "01/02/2027" is not a time`,
		`f:14: unknown key "zzzzzzzz": the nearest is`)
}

func TestBrokenSyntaxNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "f: the file is empty",
		"# only this":                          "f: the file is empty",
		"home:\n\tname: a":                     "f:2: this is not valid YAML: found character that cannot start any token; indent with plain spaces",
		"open: no\nhome:\n  name: a: b":        "f:3: this is not valid YAML: mapping values are not allowed in this context; check",
		"open:\u00a0no\nwait: 1s":              "f:2: this is not valid YAML: mapping values are not allowed in this context; replace the no-break",
		"home:\n  name: Card #1":               `f:2: "#1" is read as a comment`,
		"home:\n  name: !Bang":                 `f:2: "!Bang" is read as a YAML tag`,
		"open: no\n---\nopen: yes":             "f:2: a second document starts here",
		"open: no\nhome: *nobody":              "f:2: this is not valid YAML: unknown anchor",
		"home: {<<: text}":                     "f:1: << takes a mapping",
		"{\"open\": true,\n\"home\": }}":       "f:2: this is not valid JSON",
		"{\"open\": true,\n\"open\": false\n}": `f:2: the key "open" is repeated`,
	} {
		_, _, problems := decodeWorld(text)
		wantProblems(t, problems, want)
	}
}

func TestReportFindsTheLineAndSkipsWhatFailed(t *testing.T) {
	for _, text := range []string{
		"places:\n- name: a\n  size: 1\n- name: b\n  size: big\n- size: 3\n",
		"{\"places\": [\n{\"name\": \"a\",\n\"size\": 1},\n{\"name\": \"b\",\n\"size\": \"big\"},\n{\"size\": 3}]}",
	} {
		_, doc, problems := decodeWorld(text)
		doc.Report([]string{"places", "0", "size"}, "too small")
		doc.Report([]string{"places", "1", "size"}, "follows from line 5")
		doc.Report([]string{"places", "1", "absent"}, "near enough")
		doc.Report([]string{"places", "2", "name"}, "follows from line 6")
		wantProblems(t, problems, "f:3: too small", "f:4: near enough", "f:5: size:", "f:6: name is missing")
	}
}

func TestProblemsAreCapped(t *testing.T) {
	_, _, problems := decodeWorld("counts:\n" + strings.Repeat("- x\n", 500))
	if list := problems.List(); len(list) != MaxProblems+1 || list[MaxProblems].Message != "there are more problems than these 100" {
		t.Errorf("%d problems, the last: %v", len(list), list[len(list)-1])
	}
}

// allocated returns the MiB that run allocates in all.
func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

func TestOversizedDocumentsAreRefusedInBoundedMemory(t *testing.T) {
	aliases := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 8))
	}
	// The comment leaves little room for the tokens that pile up.
	crowded := "#" + strings.Repeat("a,", MaxValues/2-32_000) + "\n"
	const piled = "start each item with a dash"
	for name, c := range map[string]struct{ text, want string }{
		"tiny values":       {"a: [" + strings.Repeat("1,", MaxValues/2) + "]", "2000000 keys and values"},
		"tiny pairs":        {strings.Repeat("- [a: b, c: d]\n", MaxValues/7), "2000000 keys and values"},
		"stray strings":     {crowded + "a: [" + strings.Repeat(`""`, 50_000), piled},
		"a list in a list":  {crowded + "list: [[" + strings.Repeat(`[""""""""""""],`, 3000), piled},
		"a list in a quote": {crowded + "a: '\nlist: ['\nb:\n- [" + strings.Repeat(`[""""""""""""],`, 3000), piled},
		"many aliases":      {aliases, "keys and values once its aliases are expanded"},
		"long aliases":      {"a: &a " + strings.Repeat("x", 1<<16) + "\nb: [" + strings.Repeat("*a,", 600) + "]", "32 MiB once its aliases"},
		"alias of itself":   {"a: &a [*a]", "inside its own anchor"},
		"deep YAML":         {strings.Repeat("- ", 50_000), "nested more than 32"},
		"deep JSON":         {strings.Repeat("[", 33) + strings.Repeat("]", 33), "nested more than 32"},
		"a tag's prefix":    {"%TAG !a! b\n---\na: 1", "remove the %TAG line"},
	} {
		var problems Problems
		data := []byte(c.text)
		spent := allocated(func() { ParseDocument("f", data, &problems) })
		if err := problems.Err(); err == nil || !strings.Contains(err.Error(), c.want) || spent > 60 {
			t.Errorf("%s: %d MiB, %v", name, spent, err)
		}
	}
}

func TestALongTopLevelListNeedsNoRoomForAPile(t *testing.T) {
	for _, start := range []string{"\nplaces: [", "\nplaces:\n  ["} {
		text := start + strings.Repeat("\n  {name: a, size: 1},", 10_000) + "]"
		feed := newYAMLFeed(text, 0)
		var document yaml.Node
		expect.NoError(t, expect.Must(yaml.NewLoader(feed, yaml.WithPlugin(feed))).Load(&document))
		items := document.Content[0].Content[1].Content
		expect.Equal(t, len(items), 10_000)
		expect.Equal(t, items[0].Line, strings.Count(start, "\n")+2)
	}
}

func countNodes(n *yaml.Node) int {
	count := 1
	for _, child := range n.Content {
		count += countNodes(child)
	}
	return count
}

func TestYAMLCostBoundsTheTree(t *testing.T) {
	for _, item := range []string{
		"a", "a: b", "a:", "? a", "- - a", "{a, b}", "{{a}, {b}}", "[a: b, c: d]", "[? a, ? b]", "{a}: b", "[{}: a, []: b]", "[\n   a: b,\n   c: d]",
	} {
		text := strings.Repeat("- "+item+"\n", 20)
		var document yaml.Node
		expect.NoError(t, yaml.Load([]byte(text), &document))
		if cost, nodes := yamlCost(text)-len(text)/88, countNodes(document.Content[0])-1; cost < nodes {
			t.Errorf("%q: the cost is %d, for %d nodes", item, cost, nodes)
		}
	}
}

func TestTheMostCardsFitInEveryStyle(t *testing.T) {
	image := "https://example.com/" + strings.Repeat("a", 220) + "?a=1&b=2"
	for _, card := range []string{
		"  - id: a\n    name: 'Rex, the Bold #1'\n    rarity: A\n    set: a\n    image: " + image + "\n",
		"  - {id: a, name: Rex, rarity: A, set: a, image: '" + image + "'}\n",
		"  - {id: a, name: 'Rex, the Bold #1', rarity: A, set: a, image: a.png}\n",
		"  {id: a, name: Rex, rarity: A, set: a, image: '" + image + "'},\n",
	} {
		if cost := yamlCost(strings.Repeat(card, 100)) * 1000; cost > MaxValues {
			t.Errorf("100,000 of %q cost %d", card, cost)
		}
	}
}

func FuzzDocument(f *testing.F) {
	f.Add("home: &h {name: a, size: 2}\nplaces: [*h, {name: b, <<: *h}]\ntimes: [2027-01-31]\nrates: {a: 1e3}\nwait: 1s")
	f.Add(`{"texts": ["a\"", null, 1e3], "counts": [1], "open": true}`)
	f.Fuzz(func(t *testing.T, text string) {
		_, doc, problems := decodeWorld(text)
		if doc == nil && problems.Len() == 0 {
			t.Error("refused without a cause")
		}
	})
}

// FuzzJSON holds the nodes to encoding/json.
func FuzzJSON(f *testing.F) {
	f.Add(`{"a": [1, "b\\", {"c": null}], "\u00e9": true}`)
	f.Fuzz(func(t *testing.T, text string) {
		text = "[" + strings.ReplaceAll(text, "\r", "\n") + "]"
		if !utf8.ValidString(text) || !json.Valid([]byte(text)) {
			return
		}
		root, wrong := parse(text)
		if wrong != nil {
			return
		}
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		var compare func(n node)
		compare = func(n node) {
			token, _ := decoder.Token()
			if _, opens := token.(json.Delim); opens != (n.kind >= listKind) || (token == nil) != (n.kind == nullKind) ||
				(n.kind == scalarKind && fmt.Sprint(token) != n.text) {
				t.Fatalf("got %+v, want %v", n, token)
			} else if opens {
				for _, child := range n.children {
					compare(child)
				}
				if decoder.More() {
					t.Fatal("values are missing")
				}
				_, _ = decoder.Token()
			}
		}
		compare(root)
	})
}
