package main

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
)

const catalog = `gold_initial: 300
daily_gold: 50
rarities: [{id: "<b>", conversion_gold: 5}, {id: "=1+1", conversion_gold: 9}]
cards: cards.csv
chests:
  - {id: one, name: "<b>", cost_gold: 50, cards_per_open: 1, weights: {"<b>": 1, "=1+1": 1}}
`

const cards = "id,name,rarity\n007,<b>,<b>\nsum,=1+1,=1+1\n"

func inFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"a.yaml": catalog, "cards.csv": cards,
		"b.yaml":   strings.Replace(catalog, "cost_gold: 50", "cost_gold: 80", 1),
		"bad.yaml": strings.Replace(catalog, "cost_gold", "cost_gould", 1),
		"big.yaml": strings.Replace(catalog, `"<b>": 1, "=1+1": 1`, `"<b>": 99999, "=1+1": 0.000001`, 1),
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// simulate splits the line at spaces; a _ stands for a space within an argument.
func simulate(ctx context.Context, line string) (code int, stdout, stderr string) {
	args := strings.Fields(line)
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "_", " ")
	}
	var out, errs strings.Builder
	code = run(ctx, args, &out, &errs)
	return code, out.String(), errs.String()
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryCommandWritesEveryFormatAndKeepsNamesAsText(t *testing.T) {
	inFolder(t)
	for line, want := range map[string]string{
		"check a.yaml":                                       "a.yaml is valid",
		"odds --catalog a.yaml --budget 199":                 "75%",
		"run --catalog a.yaml --players 50":                  "from 50 new",
		"run --catalog a.yaml --players 50 --days 1":         "Finish in 1 day",
		"run --catalog a.yaml --players 5 --owned 100%":      "5 veterans",
		"compare a.yaml b.yaml":                              "+30 (+60.0%)",
		"compare a.yaml a.yaml --days 3 --players 9":         "No figure",
		"tune 70%_in_2_days --catalog a.yaml":                "cost_gold: 135",
		"tune 32%_in_2_opens --catalog a.yaml --weight =1+1": "=1+1: 0.25",
		"smuggling --bots 1 --days 1 --minutes 10":           "Mission runner",
	} {
		code, stdout, stderr := simulate(t.Context(), line+" --html r.html --csv r.csv")
		if code != 0 || !strings.Contains(stdout, want) || stderr != "" {
			t.Fatalf("%s: exit %d\n%s%s", line, code, stdout, stderr)
		}
		page, rows := read(t, "r.html"), read(t, "r.csv")
		if strings.Contains(page, "<b>") || strings.Contains(line, "yaml") && !strings.Contains(page, "&lt;b&gt;") || strings.Contains(stdout+page+rows, "NaN") {
			t.Errorf("%s: the page is\n%s", line, page)
		}
		if strings.Count(rows, "\n") < 2 || strings.Contains(rows, ",=") || strings.Contains(rows, "\n=") {
			t.Errorf("%s: the rows are\n%s", line, rows)
		}
		if line == "check a.yaml" && !strings.Contains(rows, "007,<b>,<b>,,\nsum,'=1+1,'=1+1,,\n") {
			t.Errorf("the cards are\n%s", rows)
		}
		if code, stdout, _ = simulate(t.Context(), line+" --json"); code != 0 || !json.Valid([]byte(stdout)) {
			t.Errorf("%s --json: exit %d\n%s", line, code, stdout)
		}
	}
}

func TestOddsAndRunShareTheirFields(t *testing.T) {
	inFolder(t)
	for _, command := range []string{"odds", "run"} {
		var got struct {
			Opens struct{ Mean, P50, P90, P99 float64 } `json:"opens_to_complete"`
			Gold  struct{ Mean float64 }                `json:"net_gold_to_complete"`
		}
		_, stdout, _ := simulate(t.Context(), command+" --json --catalog a.yaml")
		// 3 opens at 50, and one slot converts: for 5 or for 9.
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || int(got.Opens.Mean*10+0.5) != 30 ||
			got.Opens.P50 < 2 || got.Opens.P90 != 5 || got.Opens.P99 != 8 || got.Gold.Mean < 141 || got.Gold.Mean > 145 {
			t.Errorf("%s: got %+v, %v", command, got, err)
		}
	}
}

func TestCheckPrintsACatalogReadyToPublish(t *testing.T) {
	inFolder(t)
	_, stdout, _ := simulate(t.Context(), "check a.yaml --json")
	printed, err := catalogfile.Parse("body", []byte(stdout))
	if original, _ := catalogfile.Load("a.yaml"); err != nil || printed.Version() != original.Version() {
		t.Errorf("%v\n%s", err, stdout)
	}
}

func TestExitCodesAndMessages(t *testing.T) {
	inFolder(t)
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"", 0, "Usage"},
		{"run --help", 0, "--players"},
		{"--version", 0, "simulator "},
		{"odds", 0, "Base chest"},
		{"check bad.yaml", 1, "bad.yaml:6"},
		{"check bad.yaml --json", 1, `"line": 6`},
		{"check absent.yaml", 1, "absent.yaml"},
		{"odds --chest absent", 1, "it has base, "},
		{"odds --catalog big.yaml", 0, "too many opens to sample"},
		{"odds --want absent", 1, `no card and no rarity with the id "absent"`},
		{"odds --want RARE:0", 1, "from 1 to 255"},
		{"odds --catalog a.yaml --want 007:2", 1, "max_copies, which is 1"},
		{"run --want RARE --owned 5%", 1, "does not go with --owned"},
		{"tune RARE_at_5% --weight RARE", 2, "takes no --weight"},
		{"tune absent_at_5%", 1, `"absent"`},
		{"tune LEGENDARY_every_0.01_opens", 1, "cannot be met"},
		{"compare default a.yaml", 1, `a.yaml has no chest "base"`},
		{"odds --html absent/r.html", 1, "no folder absent"},
		{"check a.yaml --csv cards.csv", 1, "will not overwrite"},
		{"compare a.yaml b.yaml --html ./b.yaml", 1, "will not overwrite"},
		{"tune 90%_in_9_opens", 1, "--weight"},
		{"tune 90%_in_9_opens --weight absent", 1, "absent"},
		{"tune 90%_in_2_opens --catalog a.yaml --weight <b>", 1, "cannot be met"},
		{"smuggling --balance a.yaml", 1, "a.yaml:1"},
		{"tune soon", 2, "not a target"},
		{"run --players 0", 2, "--players is 0"},
		{"run --days 0", 2, "--days is 0"},
		{"run --gold 5", 2, "needs --days"},
		{"run --owned 0.8", 2, "such as 80%"},
		{"run --owned NaN%", 2, "such as 80%"},
		{"odds --budget 1,000", 2, "--budget"},
		{"odds --opens=-1", 2, "--opens is -1"},
		{"smuggling --minutes 1", 2, "--minutes is 1"},
		{"walk", 2, "walk"},
	} {
		if code, stdout, stderr := simulate(t.Context(), c.line); code != c.code || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%s: exit %d\n%s%s", c.line, code, stdout, stderr)
		}
	}
	if read(t, "cards.csv") != cards {
		t.Error("the card table was overwritten")
	}
}

func TestAnInterruptEndsEveryLongCommand(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"odds", "run --players 1000000000", "compare default default", "tune 90%_in_30_days", "smuggling"} {
		if code, _, stderr := simulate(ctx, line); code != exitInterrupted || !strings.Contains(stderr, "interrupted") {
			t.Errorf("%s: exit %d, %s", line, code, stderr)
		}
	}
}
