package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestWarningsAreShownAndStayOutOfTheJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	const catalog = `gold_initial: 0
rarities: [{id: A, conversion_gold: 1}, {id: B, conversion_gold: 1}]
cards: cards.csv
chests: [{id: crate, name: Crate, cost_gold: 5, cards_per_open: 1, weights: {A: 1}}]`
	expect.NoError(t, os.WriteFile("c.yaml", []byte(catalog), 0o600))
	expect.NoError(t, os.WriteFile("cards.csv", []byte("id,name,rarity\na,Caf\xe9,A\nb,Tea,B\n"), 0o600))
	simulate := func(args ...string) (stdout, stderr string) {
		var out, errs strings.Builder
		expect.Equal(t, run(t.Context(), args, &out, &errs), 0)
		return out.String(), errs.String()
	}
	stdout, _ := simulate("check", "c.yaml")
	expect.Contains(t, stdout, "Windows-1252", "a,Café,A", "no chest gives 1 of the cards")
	stdout, stderr := simulate("check", "c.yaml", "--json")
	expect.Equal(t, json.Valid([]byte(stdout)), true)
	expect.Contains(t, stderr, "warning: cards.csv:2: ", "a,Café,A", "warning: no chest gives 1 of the cards")
	_, stderr = simulate("odds", "--catalog", "c.yaml")
	expect.Contains(t, stderr, "a,Café,A")
}
