package deckfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/baule-game/baule/adapters/deckfile"
	"github.com/baule-game/baule/content"
	"github.com/baule-game/baule/domain/misfortune"
)

const (
	svg = `<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0"/></svg>`
	png = "\x89PNG\r\n\x1a\n"
)

// load writes the deck, and pairs of a name and content, into a new folder.
func load(t *testing.T, files ...string) (*misfortune.Deck, string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "art"), 0o700); err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(files); i += 2 {
		if err := os.WriteFile(filepath.Join(dir, files[i]), []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	deck, err := deckfile.Load(filepath.Join(dir, files[0]))
	if err != nil {
		return nil, strings.ReplaceAll(filepath.ToSlash(err.Error()), filepath.ToSlash(dir)+"/", "")
	}
	return deck, ""
}

// filler returns seven good cards, each in the format, which takes its number twice.
func filler(format string) (text string) {
	for n := 91; n <= 97; n++ {
		text += fmt.Sprintf(format, n, n)
	}
	return text
}

func TestEveryFormatGivesTheSameDeck(t *testing.T) {
	book := excelize.NewFile()
	rows := [][]any{{"Name", "Name (IT)", "Bad luck", "Image"}, {"Cold\ncoffee", "Caffè freddo", 12.5, "art/01.svg"}}
	for n := 91; n <= 97; n++ {
		rows = append(rows, []any{fmt.Sprint("m", n), "", n})
	}
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	workbook, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	var first []misfortune.Card
	for _, file := range [][2]string{
		{"deck.yaml", "cards:\n- {name: Cold coffee, name_it: Caffè freddo, badluck: 12.5, image: art/01.svg}\n" + filler("- {name: m%d, badluck: %d}\n")},
		{"deck.csv", "name,name_it,badluck,image\nCold coffee,Caffè freddo,12.5,art/01.svg\n" + filler("m%d,,%d,\n")},
		{"windows.csv", "Name;Italian;Badluck;Picture\r\nCold coffee;Caff\xe8 freddo;12,5;art\\01.svg\r\n" + filler("m%d;;%d;\r\n")},
		{"deck.xlsx", workbook.String()},
	} {
		deck, problems := load(t, file[0], file[1], "art/01.svg", svg)
		if problems != "" {
			t.Fatal(problems)
		}
		if first == nil {
			first = deck.Cards()
		}
		if !reflect.DeepEqual(first, deck.Cards()) || len(deck.Pictures()) != 2 {
			t.Errorf("%s gives %+v", file[0], deck.Cards())
		}
	}
	if card := first[0]; card.Name("it") != "Caffè freddo" || card.Badluck != 12.5 || !regexp.MustCompile(`^cards/[0-9a-f]{32}\.svg$`).MatchString(card.Image) {
		t.Errorf("read %+v", card)
	}
}

func TestEveryProblemIsNamedByLine(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       []string
	}{
		{"d.yaml", "cards:\n- name: a\n  badluck: 101\n- name: a\n  badluck: 91\n  image: none.png\n- name: b\n  badluck: high\n  imgae: x\n" + filler("- {name: m%d, badluck: %d}\n"), []string{
			"d.yaml:3: badluck is 101, out of", `d.yaml:4: the name "a" is repeated`, `d.yaml:6: image "none.png" cannot be used`,
			"d.yaml:8: badluck", "d.yaml:9: ", `d.yaml:10: badluck 91 is already that of "a"`,
		}},
		{"d.csv", "name,badluck,image\na,,\nb,high,\n,5,\nc,6,https://example.com/a.png\nd,7,d.csv\ne,8,big.png\nf,9,cut.svg\n", []string{
			"d.csv: the deck has 7 cards", "d.csv:2: badluck is missing", `d.csv:3: badluck: "high"`, "d.csv:4: name is missing",
			`d.csv:5: image "https://example.com/a.png" cannot be used: it is an address`, `d.csv:6: image "d.csv" cannot be used: it is not an SVG`,
			`d.csv:7: image "big.png" cannot be used: it is over the limit of 1 MiB`, `d.csv:8: image "cut.svg" cannot be used: XML syntax error`,
		}},
		{"d.csv", "name,image\na,\n", []string{"d.csv:1: the header has no column badluck"}},
		{"d.yaml", "cards: []\n", []string{"d.yaml: the deck has 0 cards"}},
		{"d.yaml", "cards: 3\n", []string{"d.yaml:1: cards"}},
		{"d.yaml", "{}\n", []string{"d.yaml:1: "}},
		{"d.yaml", "cards: [\n", []string{"d.yaml:"}},
		{"d.yaml", "cards:\n" + strings.Repeat("- {}\n", 1001), []string{"d.yaml:2: the deck has 1001 cards, over the limit"}},
	} {
		_, problems := load(t, c.name, c.text, "big.png", png+strings.Repeat("x", 1<<20), "cut.svg", svg[:50])
		got := strings.Split(problems, "\n")
		matches := len(got) == len(c.want)
		for i := 0; matches && i < len(got); i++ {
			matches = strings.HasPrefix(got[i], c.want[i])
		}
		if !matches {
			t.Errorf("got\n%s\nwant\n%s", problems, strings.Join(c.want, "…\n"))
		}
	}
}

func TestAPictureLosesItsNameAndNotes(t *testing.T) {
	noted := `<svg xmlns="http://www.w3.org/2000/svg" sodipodi:docname="07.svg"><!-- 7th --><title>07</title><desc/><metadata><a>7</a></metadata><path d="M0 0"/></svg>`
	deck, problems := load(t, "d.csv", "name,badluck,image\na,1,07.svg\nb,2,08.dat\n"+filler("m%d,%d,\n"), "07.svg", noted, "08.dat", png)
	if problems != "" {
		t.Fatal(problems)
	}
	want := []misfortune.Picture{misfortune.NewPicture([]byte(svg), "svg"), misfortune.NewPicture([]byte(png), "png")}
	if got := deck.Pictures()[:2]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACopyOfTheDefaultDeckFindsItsPictures(t *testing.T) {
	text, _ := content.Deck.ReadFile("deck.yaml")
	if deck, problems := load(t, "mine.yaml", string(text)); !reflect.DeepEqual(deck, deckfile.Default()) {
		t.Errorf("the copy differs: %s", problems)
	}
}
