package catalogfile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
)

const inlineCards = `cards:
  - {id: 007, name: no, rarity: COMMON, set: forest}
  - {id: 1e3, name: Owl, rarity: RARE, set: forest, image: /owl.png}
`

const sample = `gold_initial: 1000
rarities:
  - {id: COMMON, conversion_gold: 20}
  - {id: RARE, conversion_gold: 30}
chests:
  - id: base
    name: Base
    cost_gold: 100
    cards_per_open: 3
    weights: {COMMON: 99.4%, RARE: 0.6%}
    sets: [forest]
    guarantees:
      - {rarity: RARE, within: 10}
    available_from: 2027-01-01T01:00:00+01:00
` + inlineCards

const sampleTable = "Cards\n\nRarity;ID;Name;Set;Image\nCOMMON;007;no;forest;\nRARE;1e3;Owl;forest;/owl.png\n"

var withTable = strings.Replace(sample, inlineCards, "cards: cards.csv\n", 1)

var sampleSpec = domain.CatalogSpec{
	GoldInitial: 1000,
	Rarities:    []domain.Rarity{{ID: "COMMON", ConversionGold: 20}, {ID: "RARE", ConversionGold: 30}},
	Cards: []domain.Card{
		{ID: "007", Name: "no", Rarity: "COMMON", Set: "forest"},
		{ID: "1e3", Name: "Owl", Rarity: "RARE", Set: "forest", Image: "/owl.png"},
	},
	Chests: []domain.ChestSpec{{
		ID: "base", Name: "Base", CostGold: 100, CardsPerOpen: 3, Sets: []string{"forest"},
		Weights:       map[string]domain.Weight{"COMMON": 99_400_000, "RARE": 600_000},
		Guarantees:    []domain.Guarantee{{Rarity: "RARE", Within: 10}},
		AvailableFrom: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC),
	}},
}

func wantSample(t *testing.T, catalog *domain.Catalog, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if got := catalog.Spec(); !reflect.DeepEqual(got, sampleSpec) {
		t.Errorf("got %+v", got)
	}
}

// wantProblems checks that each problem starts with its wanted text, and that there is no other.
func wantProblems(t *testing.T, err error, want ...string) {
	t.Helper()
	failure, ok := errors.AsType[*catalogfile.Error](err)
	if !ok {
		t.Fatalf("got %v, want %q", err, want)
	}
	lines := strings.Split(failure.Error(), "\n")
	ok = len(lines) == len(want)
	for i := 0; ok && i < len(want); i++ {
		ok = strings.HasPrefix(lines[i], want[i])
	}
	if !ok {
		t.Errorf("got:\n%v\nwant:\n%s", err, strings.Join(want, "\n"))
	}
}

func table(text string) catalogfile.File {
	return catalogfile.File{Name: "cards.csv", Data: []byte(text)}
}

func TestCardsInlineOrInATable(t *testing.T) {
	catalog, err := catalogfile.Parse("c", []byte(sample))
	wantSample(t, catalog, err)
	catalog, err = catalogfile.Parse("c", []byte(withTable), table(sampleTable))
	wantSample(t, catalog, err)
}

func TestOnlyLoadReadsTheDisk(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "c.yaml")
	_, err := catalogfile.Load(path)
	wantProblems(t, err, path+": ")
	if err := os.WriteFile(path, []byte(withTable), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err = catalogfile.Load(path)
	wantProblems(t, err, path+`:15: the card table "cards.csv" cannot be read`)
	if err := os.WriteFile(filepath.Join(dir, "cards.csv"), []byte(sampleTable), 0o600); err != nil {
		t.Fatal(err)
	}
	catalog, err := catalogfile.Load(path)
	wantSample(t, catalog, err)

	t.Chdir(dir)
	_, err = catalogfile.Parse("c.yaml", []byte(withTable))
	wantProblems(t, err, `c.yaml:15: the card table "cards.csv" cannot be read: no table came with the catalog`)
}

func TestOneSlipIsOneProblem(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"gold_initial: 1000", "gold_initial: -1", "c:1: gold_initial is -1, out of the range"},
		{"rarities:", "rarites:", `c:2: unknown key "rarites": did you mean "rarities"?`},
		{"{id: RARE,", "{ib: RARE,", `c:4: unknown key "ib"`},
		{"conversion_gold: 30", "conversion_gold: 2000000000000", "c:4: conversion_gold is 2000000000000, out of"},
		{"cost_gold: 100", "cost: 100", "c:8: cost needs a currency, as in {gold: 100}"},
		{"cost_gold: 100", "cost_gold: lots", `c:8: cost_gold: "lots" is not a whole number`},
		{"    cost_gold: 100\n", "", "c:6: cost_gold is missing"},
		{"cost_gold: 100", "cost_gold: 61", `c:8: chest "base" prints money`},
		{"cost_gold: 100", "cost_gold: 1\n    alow_profit: true", `c:9: unknown key "alow_profit"`},
		{"0.6%", "0.5%", "c:10: the weights add up to 99.9%, not 100%"},
		{"0.6%", "0.6", "c:10: some weights are percentages"},
		{"0.6%", "0.6000001%", `c:10: "RARE" in weights: the weight 0.6000001 has more than six decimals`},
		{"{COMMON: 99.4%, RARE: 0.6%}", "\n      COMMON: 99\n      RARE: 0,6", `c:12: "RARE" in weights: "0,6" is not a weight`},
		{"{COMMON: 99.4%, RARE: 0.6%}", "{COMMON: 99,4, RARE: 1}", `c:10: "4" in weights has no value`},
		{"RARE: 0.6%", "RAER: 0.6%", `c:10: unknown rarity "RAER"`},
		{"[forest]", "[forst]", `c:11: unknown set "forst"`},
		{"99.4%, RARE: 0.6%", "100%, RARE: 0", `c:13: the guarantee of "RARE" cannot be met`},
		{"within: 10", "within: 0", "c:13: within is 0"},
		{"cards:\n", "crads:\n", `c:15: unknown key "crads"`},
		{inlineCards, "cards: []", "c:15: the catalog has no cards"},
		{inlineCards, "cards: many", "c:15: cards must be a list, or the name of"},
		{"id: 1e3", "id: '007'", `c:17: id "007" is repeated`},
		{"Owl, rarity: RARE", "Owl, rarity: rare", `c:17: unknown rarity "rare"`},
		{"Owl, rarity: RARE", "Owl, rarty: RARE", `c:17: unknown key "rarty"`},
		{"Owl, rarity: RARE", "Owl, rarity: COMMON", `c:10: rarity "RARE" has a weight but no card`},
	} {
		t.Run(c.to, func(t *testing.T) {
			_, err := catalogfile.Parse("c", []byte(strings.Replace(sample, c.from, c.to, 1)))
			wantProblems(t, err, c.want)
		})
	}
}

func TestProblemsOfBothFilesComeTogether(t *testing.T) {
	text := strings.NewReplacer("name: Base", "nome: Base", "within: 10", "within: 5000").Replace(withTable)
	_, err := catalogfile.Parse("c", []byte(text), table(sampleTable+"\nRARE;007;Twin\nEPIC;9;;Forest\nRARE;10;a;b;c;d\n"))
	wantProblems(t, err,
		`c:7: unknown key "nome"`,
		"c:13: within is 5000",
		`cards.csv:7: id "007" is repeated`,
		`cards.csv:8: the set "Forest" is spelled "forest" on line 4`,
		"cards.csv:8: name is missing",
		`cards.csv:8: unknown rarity "EPIC"`,
		"cards.csv:9: the row has 6 cells")

	_, err = catalogfile.Parse("c", []byte(withTable), table("id,name\n1,a\n"))
	wantProblems(t, err, "cards.csv:1: the header has no column rarity")
}

func manyCards(format string, count int) string {
	var cards strings.Builder
	for i := range count {
		fmt.Fprintf(&cards, format, i, []string{"COMMON", "RARE"}[i%2])
	}
	return cards.String()
}

func TestLimits(t *testing.T) {
	_, err := catalogfile.Parse("c", []byte(withTable), table("id,name,rarity\n"+manyCards("%d,a,%s\n", domain.MaxCards+1)))
	wantProblems(t, err, "cards.csv:100002: the table is over the limit of 100000 cards")
	_, err = catalogfile.Parse("c", []byte(sample+strings.Repeat("  - a\n", domain.MaxCards-1)))
	wantProblems(t, err, "c:16: the catalog has 100001 cards, over the limit of 100000")
	_, err = catalogfile.Parse("c", []byte(strings.Replace(sample, "chests:\n", "chests:\n"+strings.Repeat("  - {}\n", 1000), 1)))
	wantProblems(t, err, "c:6: the catalog has 1001 chests, over the limit of 1000")
	_, err = catalogfile.Parse("c", make([]byte, catalogfile.MaxBytes+1))
	wantProblems(t, err, "c: the file is over the limit of 32 MiB")
}

func TestExamplesLoad(t *testing.T) {
	for name, cards := range map[string]int{"starter.yaml": 8, "bazaar.yaml": 12, "seasons.yaml": 23, "gacha/catalog.yaml": 38} {
		if catalog, err := catalogfile.Load("../../examples/catalogs/" + name); err != nil || len(catalog.Spec().Cards) != cards {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func readsBack(catalog *domain.Catalog) error {
	data, _ := json.Marshal(catalog.Spec())
	again, err := catalogfile.Parse("c", data)
	if err == nil && again.Version() != catalog.Version() {
		err = fmt.Errorf("%s read back as %+v", data, again.Spec())
	}
	return err
}

func TestJSONReadsBackToTheSameVersion(t *testing.T) {
	base, _ := domain.NewCatalog(sampleSpec)
	texts := rapid.OneOf(rapid.StringMatching(`[^\pC\pZ]\PC{0,10}[^\pC\pZ]`),
		rapid.SampledFrom([]string{"null", "~", "<<", "007", "a\u2028b", "\ufeffa", "\uffff", "😀", `<"\/>`}))
	rapid.Check(t, func(t *rapid.T) {
		spec, text := base.Spec(), texts.Draw(t, "text")
		spec.Rarities[0].ID, spec.Cards[0] = text, domain.Card{ID: text, Name: text, Rarity: text, Set: text, Image: text}
		chest := &spec.Chests[0]
		chest.Sets, chest.AllowProfit = append(chest.Sets, text), true
		chest.Weights = map[string]domain.Weight{text: domain.Weight(rapid.Int64Range(0, int64(domain.MaxWeight)).Draw(t, "weight")), "RARE": 1}
		chest.AvailableFrom = time.Unix(0, rapid.Int64Min(0).Draw(t, "from"))
		catalog, err := domain.NewCatalog(spec)
		if err == nil {
			err = readsBack(catalog)
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(sample, "")
	f.Add(withTable, sampleTable)
	f.Fuzz(func(t *testing.T, text, cards string) {
		catalog, err := catalogfile.Parse("c", []byte(text), table(cards))
		if err == nil {
			if err := readsBack(catalog); err != nil {
				t.Error(err)
			}
		} else if failure, ok := errors.AsType[*catalogfile.Error](err); !ok || len(failure.Problems) == 0 {
			t.Errorf("refused without a cause: %v", err)
		}
	})
}

// BenchmarkParse reads 100,000 cards, against encoding/json and the domain alone.
func BenchmarkParse(b *testing.B) {
	asYAML := []byte(sample + manyCards("  - {id: card-%d, name: Card %[1]d, rarity: %s, set: forest}\n", domain.MaxCards-2))
	asCSV := table("id,name,rarity,set\n" + manyCards("card-%d,Card %[1]d,%s,forest\n", domain.MaxCards))
	catalog, err := catalogfile.Parse("c", asYAML)
	if err != nil {
		b.Fatal(err)
	}
	asJSON, _ := json.Marshal(catalog.Spec())
	for name, data := range map[string][]byte{"yaml": asYAML, "json": asJSON, "csv": []byte(withTable)} {
		b.Run(name, func(b *testing.B) {
			var baseline time.Duration
			for b.Loop() {
				if _, err := catalogfile.Parse("c", data, asCSV); err != nil {
					b.Fatal(err)
				}
				b.StopTimer()
				start, spec := time.Now(), domain.CatalogSpec{}
				_ = json.Unmarshal(asJSON, &spec)
				_, _ = domain.NewCatalog(spec)
				baseline += time.Since(start)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(baseline), "x-baseline")
		})
	}
}
