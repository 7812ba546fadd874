package balancefile_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/content"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
)

func builtIn() smuggling.Balance { return balancefile.Default().Balance() }

func TestTheBuiltInWorldIsWholeInBothLanguages(t *testing.T) {
	b := builtIn()
	if len(b.Cities) < 8 || len(b.Items) < 12 || len(b.Events) < 8 {
		t.Errorf("%d cities, %d items, %d events", len(b.Cities), len(b.Items), len(b.Events))
	}
	var texts []smuggling.Text
	tiers := map[string]map[string]bool{"DELIVERY": {}, "THEFT": {}, "SMUGGLING": {}, "INTEL": {}}
	for _, m := range b.Missions {
		texts, tiers[m.Type][m.Difficulty] = append(texts, m.Title), true
		if m.Type == "DELIVERY" && len(m.Requires) == 0 || m.Type == "THEFT" && len(m.Loot) == 0 {
			t.Errorf("mission %s lacks the goods of its type", m.ID)
		}
	}
	for kind, found := range tiers {
		if len(found) < 3 {
			t.Errorf("%s comes in %d difficulties", kind, len(found))
		}
	}
	for _, item := range b.Items {
		texts = append(texts, item.Name)
	}
	for _, city := range b.Cities {
		texts = append(texts, city.Name, city.Description)
	}
	for _, event := range b.Events {
		texts = append(texts, event.Name, event.Description)
	}
	for _, text := range texts {
		if text.EN == "" || text.IT == "" {
			t.Errorf("%+v lacks a language", text)
		}
	}
}

func TestAFileIsReadAsWritten(t *testing.T) {
	asJSON, _ := json.MarshalIndent(smugglingtest.Balance(), "", "\t")
	for name, c := range map[string]struct {
		data string
		want smuggling.Balance
	}{
		"JSON":         {string(asJSON), smugglingtest.Balance()},
		"from Notepad": {"\ufeff" + strings.ReplaceAll(string(content.World), "\n", "\r\n"), builtIn()},
	} {
		path := filepath.Join(t.TempDir(), "mine.yaml")
		if err := os.WriteFile(path, []byte(c.data), 0o600); err != nil {
			t.Fatal(err)
		}
		if rules, err := balancefile.Load(path); err != nil || !reflect.DeepEqual(rules.Balance(), c.want) {
			t.Errorf("%s was misread: %v", name, err)
		}
	}
	if _, err := balancefile.Load(filepath.Join(t.TempDir(), "none.yaml")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestEveryProblemIsNamedByLine(t *testing.T) {
	text := string(content.World)
	var want []string
	for _, mistake := range [][3]string{
		{`  city: \w+`, "  city: atlantis", `unknown city "atlantis"`},
		{`  sell_factor: [\d.]+`, "  sell_factor: 9", "would print money"},
		{`  recovery: [\d.]+`, "  recovery: 0,98", "0,98"},
		{`  per_police:`, "  per_polise:", "per_polise"},
		{`    risk_level: \d+`, "    risk_level: -1", "risk_level is -1"},
	} {
		at := regexp.MustCompile(`(?m)^` + mistake[0]).FindStringIndex(text)
		text = text[:at[0]] + mistake[1] + text[at[1]:]
		want = append(want, fmt.Sprintf(`(?m)^w\.yaml:%d: .*%s`, 1+strings.Count(text[:at[0]], "\n"), mistake[2]))
	}
	_, err := balancefile.Parse("w.yaml", []byte(text))
	for _, pattern := range want {
		if !regexp.MustCompile(pattern).MatchString(fmt.Sprint(err)) {
			t.Errorf("no line matches %s in:\n%v", pattern, err)
		}
	}
}

func TestAnOmittedNumberIsNotReadAsZero(t *testing.T) {
	text := regexp.MustCompile(`(?m)^  base_cost:.*\n`).ReplaceAll(content.World, nil)
	if _, err := balancefile.Parse("w.yaml", text); err == nil || !strings.Contains(err.Error(), "base_cost") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	small, _ := json.Marshal(smugglingtest.Balance())
	f.Add(small)
	f.Fuzz(func(t *testing.T, data []byte) {
		if rules, err := balancefile.Parse("w.yaml", data); (rules == nil) == (err == nil) {
			t.Fatal(rules, err)
		}
	})
}
