package catalogfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const shop = `gold_initial: 0
rarities: [{id: COMMON, conversion_gold: 1}, {id: RARE, conversion_gold: 2}, {id: Rare, conversion_gold: 3}]
cards: cards.csv
chests:
  - {id: crate, name: Crate, cost_gold: 50, cards_per_open: 1, weights: {COMMON: 1}, sets: [sea]}
`

const firstRows = "id,name,rarity,set,\neel,Eel,COMMON,sea,\n"

func upload(catalog, cards string) (ids, warnings string, err error) {
	read, lines, err := catalogfile.ParseUpload(catalogfile.File{Name: "c", Data: []byte(catalog)}, table(cards))
	if err != nil {
		return "", "", err
	}
	for _, card := range read.Spec().Cards {
		ids += card.ID + ":" + card.Rarity + " "
	}
	return strings.TrimSpace(ids), strings.Join(lines, "\n"), nil
}

func TestTablesThatAreRead(t *testing.T) {
	for name, c := range map[string]struct{ rows, cards, warning string }{
		"another letter case":  {"cod,Cod,Common,sea\nray,Ray,Rare,sea", "eel:COMMON cod:COMMON ray:Rare", ""},
		"a comma in a set":     {`cod,Cod,COMMON,"Salt, Sand"`, "eel:COMMON cod:COMMON", ""},
		"a slash between sets": {"cod,Cod,COMMON,sea/lake", "eel:COMMON cod:COMMON", `cards.csv:3: "sea/lake" is read as the name of one set`},
		"a commented card":     {"# cod,Cod,COMMON,sea", "eel:COMMON", `cards.csv:3: the row that starts with "# cod" is left out`},
		"lines of numbers":     {"cod,Cod,COMMON,sea,\"Sizes:\n1,2,3,4,5\"", "eel:COMMON cod:COMMON", `takes in the line "1,2,3,4,5"`},
		"a wrapped name":       {"cod,\"Old\nCod, Jr\",COMMON,sea", "eel:COMMON cod:COMMON", ""},
	} {
		cards, warnings, err := upload(shop, firstRows+c.rows)
		expect.NoError(t, err)
		expect.Equal(t, cards, c.cards, name)
		expect.Equal(t, warnings == "", c.warning == "", name+": "+warnings)
		expect.Contains(t, warnings, c.warning)
	}
}

func TestTablesThatAreRefused(t *testing.T) {
	var blanks strings.Builder
	for i := range 1200 {
		fmt.Fprintf(&blanks, "t%d,Token,,sea\n", i)
	}
	for name, c := range map[string]struct {
		table string
		want  []string
	}{
		"two rarities fit":      {firstRows + "ray,Ray,rare,sea", []string{`cards.csv:3: unknown rarity "rare"`}},
		"stray quotes in notes": {firstRows + "cod,Cod,COMMON,sea,\"big\nray,Ray,common,sea,9\"", []string{"cards.csv:3: a cell opens a quote"}},
		"stray quotes in names": {firstRows + "cod,\"Cod,COMMON,sea\nray,Ray 9\",COMMON,sea", []string{"cards.csv:3: a cell opens a quote"}},
		"two sets":              {firstRows + "cod,Cod,COMMON,lake; sea", []string{`cards.csv:3: "lake; sea" lists several sets`}},
		"another column of sets": {"id,name,rarity,Set code,Set name\neel,Eel,COMMON,sea,The Sea", []string{
			`c:5: unknown set "sea": no card has it in the column "Set name" of cards.csv`}},
		"no column of sets": {"id,name,rarity,Series\neel,Eel,COMMON,sea", []string{
			`c:5: unknown set "sea": no card has it, since cards.csv has no column called "set"`}},
		"one mistake in many rows": {firstRows + blanks.String() + "ray,Ray,EPIC,sea", []string{
			`cards.csv:3: rarity is missing (1200 cards, such as "t0", `, `cards.csv:1203: unknown rarity "EPIC"`}},
		"one mistake in a few rows": {firstRows + "cod,,COMMON\nray,,COMMON", []string{"cards.csv:3: name is missing", "cards.csv:4: name is missing"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := upload(shop, c.table)
			wantProblems(t, err, c.want...)
		})
	}
}

func TestAnUploadRefusesATableThatItDoesNotUse(t *testing.T) {
	_, _, err := upload(sample, sampleTable)
	wantProblems(t, err, `c:15: the table "cards.csv" came with the catalog, which takes no cards from it`)
}

func TestFilesOnDiskAndUploadedGiveTheSameWarnings(t *testing.T) {
	const cards = "id,name,rarity,set,Artist\neel,Ang\xfaila,COMMON,sea,me\n"
	dir := t.TempDir()
	expect.NoError(t, os.WriteFile(filepath.Join(dir, "c"), []byte(shop), 0o600))
	expect.NoError(t, os.WriteFile(filepath.Join(dir, "cards.csv"), []byte(cards), 0o600))
	_, loaded, err := catalogfile.LoadWithWarnings(filepath.Join(dir, "c"))
	expect.NoError(t, err)
	_, uploaded, _ := upload(shop, cards)
	expect.Equal(t, strings.Join(loaded, "\n"), uploaded)
	expect.Contains(t, uploaded, `cards.csv:2: this is not UTF-8, so it was read as Windows-1252, which gives "eel,Angúila`, `ignored: ["Artist"]`)
}
