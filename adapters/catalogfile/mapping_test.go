package catalogfile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// tidePool has its cards on line 4, and a chest of the set "sea".
const tidePool = `gold_initial: 0
rarities: [{id: COMMON, conversion_gold: 1}]
chests: [{id: crate, name: Crate, cost_gold: 50, cards_per_open: 1, weights: {COMMON: 1}, sets: [sea]}]
cards: `

// readCards uploads tidePool with this value of cards, and with a table of the name that it has.
func readCards(cards, text string) (_ *domain.Catalog, warnings string, _ error) {
	file := catalogfile.File{Name: "t.csv", Data: []byte(text)}
	for _, name := range []string{"t.tsv", "t.xlsx", "t.json"} {
		if strings.Contains(cards, name) {
			file.Name = name
		}
	}
	catalog, lines, err := catalogfile.ParseUpload(catalogfile.File{Name: "c", Data: []byte(tidePool + cards)}, file)
	return catalog, strings.Join(lines, "\n"), err
}

// wantCards compares a catalog with the one that has these cards inline.
func wantCards(t *testing.T, catalog *domain.Catalog, inline string) {
	t.Helper()
	want := expect.Value(catalogfile.Parse("c", []byte(tidePool+"["+inline+"]")))(t)
	expect.Equal(t, string(expect.Must(json.Marshal(catalog.Spec().Cards))), string(expect.Must(json.Marshal(want.Spec().Cards))))
	expect.Equal(t, catalog.Version(), want.Version())
}

func workbookOf(t *testing.T, tsv string) string {
	t.Helper()
	book := excelize.NewFile()
	for i, line := range strings.Split(tsv, "\n") {
		cells := strings.Split(line, "\t")
		expect.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &cells))
	}
	return expect.Value(book.WriteToBuffer())(t).String()
}

func TestOneMappingReadsEveryFormat(t *testing.T) {
	const tsv = "Number\tCard title\tTier\tsets\tname_ja\tAttack\n007\tEel\tcommon\tsea; lake\tうなぎ\t1.50\n008\tBubble\t\tsea\n009\tCod\tCOMMON\tsea"
	for name, text := range map[string]string{
		"t.tsv":  tsv,
		"t.csv":  strings.ReplaceAll(tsv, "\t", ","),
		"t.xlsx": workbookOf(t, tsv),
		"t.json": `[{"Number": "007", "Card title": "Eel", "Tier": "common", "sets": ["sea", "lake"], "name_ja": "うなぎ", "Attack": 1.50},
			{"Number": "008", "Card title": "Bubble", "Tier": null}, {"Number": "009", "Card title": "Cod", "Tier": "COMMON", "sets": "sea"}]`,
	} {
		t.Run(name, func(t *testing.T) {
			catalog, warnings, err := readCards("{file: "+name+
				", columns: {id: Number, name: Card title, rarity: Tier}, attributes: [attack], skip_without_rarity: true}", text)
			expect.NoError(t, err)
			wantCards(t, catalog, `{id: 007, name: Eel, rarity: COMMON, sets: [sea, lake], names: {ja: うなぎ}, attributes: {attack: 1.50}},
				{id: 009, name: Cod, rarity: COMMON, set: sea}`)
			expect.Contains(t, warnings, `skipped for having no rarity: 1 of 3 rows, such as "Bubble"`)
		})
	}
}

func TestMappingsThatAreRead(t *testing.T) {
	const eel = "{id: e, name: Eel, rarity: COMMON, set: sea}"
	const object = `{"id": "e", "name": "Eel", "rarity": "COMMON", "set": "sea"}`
	eelWith := func(keys string) string { return strings.Replace(eel, "set: sea", keys, 1) }
	for name, c := range map[string]struct{ cards, table, want, warning string }{
		"two fields share a column": {"{file: t.csv, columns: {id: name}}", "name,rarity,set\nEel,COMMON,sea",
			"{id: Eel, name: Eel, rarity: COMMON, set: sea}", ""},
		"an id of two columns": {"{file: t.csv, columns: {id: [set, No.]}}", "No.,name,rarity,set\n4,Eel,COMMON,sea",
			"{id: sea-4, name: Eel, rarity: COMMON, set: sea}", ""},
		"a column without a header": {"{file: t.csv, columns: {id: column 1}}", ",name,rarity,set\ne,Eel,COMMON,sea", eel, ""},
		"no header at all": {"{file: t.csv, columns: {id: column 1, name: column 2, rarity: column 3, set: column 4}}",
			"e;Eel;COMMON;sea\nc;Cod;COMMON", eel + ", {id: c, name: Cod, rarity: COMMON}", ""},
		"places under a header":           {"{file: t.csv, columns: {id: column 1, name: column 2, rarity: column 3}}", "a,b,c,set\ne,Eel,COMMON,sea", eel, ""},
		"an accent apart from its letter": {"{file: t.csv, columns: {rarity: Rareté}}", "id,name,Rarete\u0301,set\ne,Eel,COMMON,sea", eel, ""},
		"a header of punctuation":         {"{file: t.csv, columns: {id: '#'}}", "#,name,rarity,set\ne,Eel,COMMON,sea", eel, ""},
		"the mapping goes first":          {"{file: t.csv, columns: {id: code}}", "id,code,name,rarity,set\n1,e,Eel,COMMON,sea", eel, `ignored: ["id"]`},
		"every separator of sets": {"{file: t.csv}", "id,name,rarity,sets\ne,Eel,COMMON,\"sea, a;b | c,,sea\"",
			eelWith("sets: [sea, a, b, c]"), ""},
		"set beside sets": {"{file: t.csv}", "id,name,rarity,set,sets\ne,Eel,COMMON,lake,sea|lake", eelWith("sets: [lake, sea]"), ""},
		"sets under another header": {"{file: t.csv, columns: {sets: Packs}}", "id,name,rarity,Packs\ne,Eel,COMMON,sea|lake",
			eelWith("sets: [sea, lake]"), ""},
		"languages": {"{file: t.csv, columns: {name_ko: name_kr}}", "id,name,rarity,set,Name (DE),name_pt_br,name_kr,name_it\ne,Eel,COMMON,sea,Aal,Enguia,장어,",
			eelWith("set: sea, names: {de: Aal, pt-BR: Enguia, ko: 장어}"), ""},
		"name_id is no language": {"{file: t.csv}", "id,name,rarity,set,name_id\ne,Eel,COMMON,sea,12", eel, `"name_id" is not read as a language`},
		"an attribute under another header": {"{file: t.csv, attributes: [text], columns: {text: Rules}}",
			"id,name,rarity,set,Rules\r\ne,Eel,COMMON,sea,\"Slips.\r\nBites.\"", eelWith(`set: sea, attributes: {text: "Slips.\nBites."}`), ""},
		"a row that is there twice": {"{file: t.csv}", "id,name,rarity,set\ne,Eel,COMMON,sea\ne,Eel,COMMON,sea", eel,
			`t.csv:3: skipped for repeating an earlier row in every column that is read: 1 of 2 rows, such as "e"`},
		"JSON without a mapping": {"t.json", `[{"id": "e", "name": "Eel", "rarity": "COMMON", "sets": ["sea", "a, b"], "names": {"de": "Aal"}}]`,
			eelWith(`sets: [sea, "a, b"], names: {de: Aal}`), ""},
		"JSON from an API":  {"t.json", `{"page": 1, "data": {"cards": [` + object + `]}}`, eel, "only what is under"},
		"JSON of a page":    {"t.json", `{"count": 1, "results": [` + object + `], "next": null}`, eel, `"count" holds no cards, and is left out`},
		"JSON lists by set": {"{file: t.json, columns: {set: $key}}", `{"lake": [], "sea" : [{"id": "e", "name": "Eel", "rarity": "COMMON"}]}`, eel, ""},
		"JSON objects by id": {"{file: t.json, columns: {id: $key}}",
			`{"e": {"name": "Eel", "rarity": "COMMON", "set": "sea"}, "c": {"name": "Cod", "rarity": "COMMON"}}`,
			eel + ", {id: c, name: Cod, rarity: COMMON}", ""},
		"JSON paths and nested values": {"{file: t.json, columns: {name: titles.0, image: art.small}, attributes: [tags, cost]}",
			`[{"id": "e", "titles": ["Eel", "E"], "rarity": "COMMON", "set": "sea", "art": {"small": "/e"}, "tags": ["a", 1], "cost": {"x": 2}}]`,
			eelWith(`set: sea, image: /e, attributes: {tags: "a, 1", cost: '{"x":2}'}`), ""},
	} {
		t.Run(name, func(t *testing.T) {
			catalog, warnings, err := readCards(c.cards, c.table)
			expect.NoError(t, err)
			wantCards(t, catalog, c.want)
			expect.Equal(t, warnings == "", c.warning == "", warnings)
			expect.Contains(t, warnings, c.warning)
		})
	}
}

func TestMappingsThatAreRefused(t *testing.T) {
	const rows = "id,name,rarity,set\ne,Eel,COMMON,sea\n"
	const object = `{"id": "e", "name": "Eel", "rarity": "COMMON", "set": "sea"}`
	for name, c := range map[string]struct{ cards, table, want string }{
		"no file":             {"{columns: {id: name}}", rows, "c:4: file is missing from cards"},
		"a file of no table":  {"{file: t.pdf}", rows, "c:4: file must be the name of a .csv, .tsv, .xlsx or .json file"},
		"another file":        {"\n  attributes: []\n  file: u.csv", rows, `c:6: the card table "u.csv" cannot be read: the table that came`},
		"a misspelt key":      {"\n  file: t.csv\n  colums: {id: name}", rows, `c:6: unknown key "colums": did you mean "columns"?`},
		"a misspelt field":    {"{file: t.csv, columns: {rarty: Tier}}", rows, `c:4: unknown key "rarty" in columns: did you mean "rarity"?`},
		"the wrong way round": {"{file: t.csv, columns: {Number: id}}", rows, `c:4: unknown key "Number" in columns: the card's field comes first`},
		"an attribute twice":  {"{file: t.csv, attributes: [set, set]}", rows, `c:4: the attribute "set" is repeated`},
		"a missing column":    {"{file: t.csv, columns: {id: Number}}", rows, `t.csv:1: the header has no column Number: it has ["id" "name"`},
		"a missing attribute": {"{file: t.csv, attributes: [attack]}", rows, "t.csv:1: the header has no column attack"},
		"no mapping": {"t.csv", "No,name,rarity\n1,Eel,COMMON",
			`t.csv:1: the header has no column id: it has ["No" "name" "rarity"]; say which is which in the catalog`},
		"no rarity": {"{file: t.csv}", rows + "b,Bubble,,sea",
			"t.csv:3: rarity is missing; to leave such rows out, write cards: {file: …, skip_without_rarity: true}"},
		"one id for two cards": {"{file: t.csv}", rows + "e,Elver,COMMON,sea",
			`t.csv:3: id "e" is repeated; if no column is unique, make the id of several columns`},
		"broken JSON":           {"t.json", "[\n" + object + ",\n]", "t.json:3: this is not valid JSON"},
		"JSON of one card":      {"t.json", object, "t.json:1: the file must be a list of objects"},
		"JSON of one number":    {"t.json", "7", "t.json:1: the file must be a list of objects"},
		"JSON without cards":    {"t.json", "[]", "t.json:1: the list has no cards"},
		"JSON with a stray":     {"t.json", "[" + object + ",\n7]", `t.json:2: each of the cards must be an object, and "7" is not`},
		"JSON without a key":    {"t.json", `[{"name": "Eel", "rarity": "COMMON"}]`, `t.json:1: no object has the key id: they have ["name" "rarity"]`},
		"JSON with a key twice": {"t.json", `[{"id": "f", ` + object[1:] + "]", `t.json:1: the key "id" is repeated`},
		"JSON on one line":      {"t.json", "[" + object + `, {"id": "c", "rarity": "COMMON"}]`, `t.json:1: name is missing, at the card "c"`},
		"JSON lines in groups":  {"t.json", "{\"a\": [" + object + "],\n\"b\": [\n" + `{"id": "c", "rarity": "COMMON"}]}`, "t.json:3: name is missing"},
		"JSON with two images": {"t.json", `[{"image": {"small": "/s", "large": "/l"}, ` + object[1:] + "]",
			`t.json:1: "image" holds several values: choose one, such as "image.small"`},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := readCards(c.cards, c.table)
			wantProblems(t, err, c.want)
		})
	}
}

// The first release loaded these tables, and took from them only the cards that are wanted here.
func TestATableWithoutAMappingKeepsItsVersion(t *testing.T) {
	const eel = "{id: e, name: Eel, rarity: COMMON, set: sea}"
	for name, c := range map[string]struct{ table, want, warning string }{
		"a language": {"id,name,rarity,set,name_de\ne,Eel,COMMON,sea,Aal", eel,
			`to read the columns ["name_de"] too, write cards: {file: "t.csv"}`},
		"a language twice": {"id,name,rarity,set,name_de,Name DE\ne,Eel,COMMON,sea,Aal,Aal", eel, `["name_de" "Name DE"] too`},
		"sets beside set":  {"id,name,rarity,set,Sets\ne,Eel,COMMON,sea,lake", eel, `to read the columns ["Sets"] too`},
		"a list of sets that no chest asks for": {"id,name,rarity,sets\ne,Eel,COMMON,sea\nc,Cod,COMMON,a;b",
			eel + ", {id: c, name: Cod, rarity: COMMON, set: a;b}", `t.csv:3: "a;b" is read as the name of one set: to split it`},
	} {
		t.Run(name, func(t *testing.T) {
			catalog, warnings, err := readCards("t.csv", c.table)
			expect.NoError(t, err)
			wantCards(t, catalog, c.want)
			expect.Contains(t, warnings, c.warning)
		})
	}
}

// Read as the first release did, this table would keep the eel out of its chest.
func TestSetsAreSplitWithoutAMappingWhenAChestAsksForAPart(t *testing.T) {
	catalog, warnings, err := readCards("t.csv", "id,name,rarity,Sets\nc,Cod,COMMON,a;b\ne,Eel,COMMON,lake|sea")
	expect.NoError(t, err)
	wantCards(t, catalog, "{id: c, name: Cod, rarity: COMMON, sets: [a, b]}, {id: e, name: Eel, rarity: COMMON, sets: [lake, sea]}")
	expect.Equal(t, warnings, "")
}
