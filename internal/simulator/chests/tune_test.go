package chests

import (
	"math"
	"slices"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestParseTarget(t *testing.T) {
	for text, want := range map[string]Target{
		"90% finish within 30 days":         {Share: 0.9, Days: 30},
		" 50 % of players Finish in 1 OPEN": {Share: 0.5, Opens: 1},
		"12.5% within 7 days":               {Share: 0.125, Days: 7},
		"100% finish within 3 days":         {},
		"90% finish within 0 days":          {},
		"90% finish within 9999 days":       {},
		"0.9 finish within 30 days":         {},
		"90% finish within 1,000 opens":     {},
	} {
		if got, err := ParseTarget(text); got != want || (err == nil) == (want == Target{}) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestTuneFindsTheHighestCost(t *testing.T) {
	// Ten opens, with no refund, on 1,000 + 3 × 79 gold.
	s := spec(1, tier{cards: 10, weight: 1})
	s.GoldInitial, s.DailyGold = 1000, 79
	for _, s.Chests[0].CostGold = range []int64{3, 123, 124, 5000} {
		got := expect.Must(Tune(t.Context(), subjectOf(s), Target{Share: 0.9, Days: 3}, "", Options{Players: 2}))
		if !got.Met || got.Found.Value != 123 {
			t.Errorf("from %v: got %+v", got.Current.Value, got.Found)
		}
	}
	s.GoldInitial, s.DailyGold = 25, 0 // only a cost of 2 would do, and that prints money
	if got := expect.Must(Tune(t.Context(), subjectOf(s), Target{Share: 0.9, Days: 3}, "", Options{Players: 2})); got.Met {
		t.Errorf("got %+v", got.Found)
	}
}

func TestTuneFindsAWeightOnEitherSideOfThePeak(t *testing.T) {
	// Two cards come in two opens with chance 2p(1-p), which is 0.32 at odds of
	// 1 to 4 and of 4 to 1, and never over 0.5.
	tune := func(weight, share float64) *Tuning {
		return expect.Must(Tune(t.Context(), subjectOf(spec(1, tier{1, 8, 0}, tier{1, weight, 0})), Target{Share: share, Opens: 2}, "R1", Options{}))
	}
	for from, want := range map[float64]float64{0.1: 2, 8: 2, 500: 32} {
		if got := tune(from, 0.32); !got.Met || got.Found.Value != want {
			t.Errorf("from %v: got %+v, want %v", from, got.Found, want)
		}
	}
	if got := tune(1, 0.6); got.Met || math.Abs(got.Found.Finished-0.5) > 0.01 {
		t.Errorf("got %+v", got.Found)
	}
}

func TestTuneSaysWhenAGuaranteeAloneMeetsTheTarget(t *testing.T) {
	got := expect.Must(Tune(t.Context(), subjectOf(spec(1, tier{1, 9, 0}, tier{1, 1, 5})), Target{Share: 0.9, Opens: 5}, "R1", Options{}))
	if !got.Met || !got.Unbounded {
		t.Errorf("got %+v", got)
	}
}

func TestCompareGivesTheDifferences(t *testing.T) {
	before, after := spec(1, tier{cards: 4, weight: 1}), spec(1, tier{cards: 6, weight: 1})
	after.Chests[0].CostGold = 50
	after.Chests = append(after.Chests, before.Chests[0])
	after.Chests[1].ID = "new"
	for _, o := range []Options{{}, {Players: 2, Days: 1}} {
		c := expect.Must(Compare(t.Context(), subjectOf(before), subjectOf(after), o))
		differences := map[string]float64{}
		for _, change := range c.Changes {
			differences[change.Figure] = change.Difference
		}
		if differences["opens_to_complete.mean"] != 2 || differences["net_gold_to_complete.mean"] != -100 ||
			!slices.Equal(c.OtherChests, []string{"new"}) || (c.After.Method == "exact") != (o.Days == 0) {
			t.Errorf("got %v, %v by %s", differences, c.OtherChests, c.After.Method)
		}
	}
}

func TestCompareSamplesWhatIsTooLargeToSolve(t *testing.T) {
	large := subjectOf(spec(1, tier{1, 9, 0}, tier{1, 3, 800}, tier{1, 2, 900}, tier{1, 1, 1000}))
	if c := expect.Must(Compare(t.Context(), large, large, Options{Players: 10})); c.Before.Method != "sampled" {
		t.Errorf("got %s", c.Before.Method)
	}
}
