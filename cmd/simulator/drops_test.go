package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

const examples = "../../examples/catalogs/"

func figuresOf(t *testing.T, line string) (figures map[string]any) {
	t.Helper()
	code, stdout, stderr := simulate(t.Context(), line+" --json")
	expect.Equal(t, code, 0, stderr)
	expect.NoError(t, json.Unmarshal([]byte(stdout), &figures))
	return figures
}

func TestOddsGivesTheWaitForACardWithItsCostAndCurve(t *testing.T) {
	figures := figuresOf(t, "odds --want aurora-weaver --budget 12800 --catalog "+examples+"banner")
	opens, cost := figures["opens_to_get"].(map[string]any), figures["cost_to_get"].(map[string]any)
	expect.Equal(t, fmt.Sprintf("%v %.3f %v %v %v", figures["method"], opens["mean"], opens["p50"], opens["p90"], opens["p99"]), "exact 93.446 80 155 161")
	expect.Equal(t, []any{cost["currency"], cost["p50"]}, []any{"gems", 12800.0})
	expect.Equal(t, figures["get_within"].([]any)[80], figures["budgets"].([]any)[0])
	expect.Equal(t, figures["opens_to_complete"], nil)
}

func TestOddsSaysWhatItSampled(t *testing.T) {
	line := "odds --players 100 --catalog " + examples + "banner"
	figures := figuresOf(t, line)
	expect.Equal(t, fmt.Sprint(figures["method"], figures["sampled"]), "mixed[opens_to_complete net_gold_to_complete finish_within budgets]")
	expect.Contains(t, fmt.Sprint(slices.Sorted(maps.Keys(figures))), "featured", "opens_to_complete", "unsolved")
	_, stdout, _ := simulate(t.Context(), line)
	expect.Contains(t, stdout, "computed exactly", "Sampled from 100 new", "Featured cards", "93.45")
}

func TestCheckShowsWhatAGuaranteeDoesToARarerRate(t *testing.T) {
	_, stdout, _ := simulate(t.Context(), "check "+examples+"gacha")
	expect.Contains(t, stdout, "Guarantees that raise a rarer rate", "1.43%", "1.79%")
}

func TestAFoldersCatalogIsNotOverwritten(t *testing.T) {
	inFolder(t)
	expect.NoError(t, os.Rename("a.yaml", "catalog.yaml"))
	for _, name := range []string{"catalog.yaml", "cards.csv"} {
		code, _, stderr := simulate(t.Context(), "check . --csv "+filepath.Join(".", name))
		expect.Equal(t, code, 1)
		expect.Contains(t, stderr, "will not overwrite")
	}
}

func TestCompareCountsInTheChestsCurrency(t *testing.T) {
	_, stdout, _ := simulate(t.Context(), "compare --players 100 "+examples+"banner "+examples+"banner")
	expect.Contains(t, stdout, "Mean gems paid to finish")
}

func TestWantSaysWhereToFindACard(t *testing.T) {
	for want, advice := range map[string]string{"sirocco-prince": "try --chest south", "five": "the rarities are THREE, FOUR, FIVE"} {
		_, _, stderr := simulate(t.Context(), "odds --want "+want+" --catalog "+examples+"banner")
		expect.Contains(t, stderr, advice)
	}
}
