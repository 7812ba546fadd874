package chests

import (
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestParseRates(t *testing.T) {
	for text, want := range map[string][]Rate{
		"LEGENDARY every 20 opens":                       {{"LEGENDARY", 20, 0}},
		" Super rare  AT 12.5 %":                         {{"Super rare", 0, 0.125}},
		"A every 1 open, B at 1%, and C every 2.5 opens": {{"A", 1, 0}, {"B", 0, 0.01}, {"C", 2.5, 0}},
		"90% finish within 30 days":                      nil,
	} {
		expect.Equal(t, expect.Value(ParseRates(text))(t), want, text)
	}
	for _, text := range []string{"A every 0 opens", "A at 0%", "A at 100%", "A at 1% and A at 2%"} {
		expect.Equal(t, expect.ErrorOf(ParseRates(text)) != nil, true, text)
	}
}

func tuneRates(t *testing.T, s Subject, text string) *RateTuning {
	return expect.Value(TuneRates(t.Context(), s, expect.Must(ParseRates(text))))(t)
}

func TestTheBoostersWeightsAreThoseThatTuneFinds(t *testing.T) {
	boosters := example("boosters")
	guessed := expect.Value(boosters.changed(func(chest *domain.ChestSpec) {
		boosters.shiftWeight(chest, "EPIC", 10*domain.WeightUnit)
		boosters.shiftWeight(chest, "LEGENDARY", 3*domain.WeightUnit)
	}))(t)
	got := tuneRates(t, guessed, "EPIC every 5 opens and LEGENDARY every 20 opens")
	expect.Equal(t, got.Met, true)
	expect.Equal(t, got.Found.Weights, boosters.Chest.Spec().Weights)
}

func TestTuneMeetsAShareUnderARampAndInALastSlot(t *testing.T) {
	got := tuneRates(t, example("banner"), "FIVE at 1.6%")
	expect.Equal(t, fmt.Sprintf("%v %.7f", got.Met, got.Found.Rates[0].Share), "true 0.0160000")
	expect.Contains(t, got.Report().Findings[0], "FOUR: 5.1%, FIVE: 0.5", "for each chest of the group banners")

	// 0.0005 × 5 × 0.05 + 0.9995 × (0.0004 + w) = 1 / 100
	got = tuneRates(t, example("pocket"), "MYTHIC every 100 opens")
	expect.Equal(t, got.Found.Weights["MYTHIC"].String(), "0.947994")
}

func TestTuneSaysWhyARateCannotBeMet(t *testing.T) {
	got := tuneRates(t, example("banner"), "FIVE at 1%")
	expect.Equal(t, got.Met, false, "the guarantee alone gives more")
	got = tuneRates(t, example("banner"), "FIVE at 99%")
	expect.Equal(t, got.Met, false)
	got = tuneRates(t, gacha(), "5-star at 50%")
	expect.Contains(t, got.Refusal, "allow_profit")
	expect.Contains(t, expect.ErrorOf(TuneRates(t.Context(), gacha(), []Rate{{"3-star", 2, 0}})).Error(), "commonest")
}

func TestTuneKeepsARampsWeightsAtAHundred(t *testing.T) {
	s := expect.Must(example("banner").Wanting("aurora-weaver"))
	got := expect.Value(Tune(t.Context(), s, Target{Share: 0.5, Opens: 60}, "FIVE", Options{}))(t)
	expect.Equal(t, got.Met && !got.Unbounded && got.Found.Finished < 0.505, true, got.Found)
	expect.Contains(t, got.Report().Findings[0], "Write weights: {THREE: 9")
}
