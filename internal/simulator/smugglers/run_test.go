package smugglers

import (
	"context"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/domain/smuggling"
)

// play runs the default balance, after a change if there is one.
func play(t *testing.T, o Options, change func(*smuggling.Balance)) *Result {
	t.Helper()
	rules := balancefile.Default()
	if change != nil {
		balance := rules.Balance()
		change(&balance)
		var err error
		if rules, err = smuggling.NewRules(balance); err != nil {
			t.Fatal(err)
		}
	}
	result, err := Run(t.Context(), "test", rules, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wantVerdict(t *testing.T, check Check, passed bool) {
	t.Helper()
	if check.Passed != passed {
		t.Errorf("%s: got %v. %s", check.Aim, check.Passed, check.Detail)
	}
}

func stingy(b *smuggling.Balance) {
	b.Difficulties = slices.Clone(b.Difficulties)
	for i := range b.Difficulties {
		b.Difficulties[i].Money, b.Difficulties[i].DurationSeconds = 5, 900
	}
}

func TestANewPlayerMakesProgressInTenMinutes(t *testing.T) {
	o := Options{Bots: 10, Days: 1, Minutes: 10}
	for o.Seed = range 2 {
		wantVerdict(t, play(t, o, nil).checkProgress(), true)
	}
	wantVerdict(t, play(t, o, stingy).checkProgress(), false)
}

func TestNoStyleMakesTheOthersPointless(t *testing.T) {
	// By day 7 the mission runners have reached the hardest missions.
	result := play(t, Options{Bots: 10, Days: 7, Minutes: 30, Seed: 1}, nil)
	wantVerdict(t, result.checkStyles(), true)
	trader, runner := result.Styles[0].ByDay[7], result.Styles[1].ByDay[7]
	if trader.Wealth <= runner.Wealth || runner.Reputation <= trader.Reputation || runner.Level < 10 {
		t.Errorf("trade should lead on money, and missions on reputation and levels: %+v against %+v", trader, runner)
	}
	wantVerdict(t, play(t, Options{Bots: 2, Days: 1, Minutes: 30}, stingy).checkStyles(), false)
}

func TestNobodyIsStuckWithNoMoneyAndNoGoods(t *testing.T) {
	o := Options{Bots: 9, Days: 1, Minutes: 45, Broke: true}
	for o.Seed = range 2 {
		result := play(t, o, nil)
		wantVerdict(t, result.Checks[0], true)
		for _, s := range result.Styles {
			if start, end := s.ByDay[0], s.ByDay[1]; start.Richest != 0 || end.Poorest < float64(result.StartingMoney) {
				t.Errorf("seed %d: the poorest %s went from %v to %v", o.Seed, s.Style, start.Richest, end.Poorest)
			}
		}
	}
	wantVerdict(t, play(t, o, stingy).Checks[0], false)
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	o := Options{Bots: 1, Days: 1, Minutes: 30, Seed: 7}
	first, again := play(t, o, nil), play(t, o, nil)
	if o.Seed++; !reflect.DeepEqual(first, again) || reflect.DeepEqual(first.Styles, play(t, o, nil).Styles) {
		t.Error("the result should follow from the seed")
	}
	for _, s := range first.Styles {
		// What the ledger does not explain is the cargo on board.
		cargo := s.ByDay[1].Wealth - (float64(first.StartingMoney) + s.Market + s.MissionMoney - s.Fares)
		if cargo < 0 || cargo > 6000 || cargo != math.Round(cargo) {
			t.Errorf("%s: %v is not accounted for", s.Style, cargo)
		}
	}
	if err := first.Report().WriteHTML(io.Discard); err != nil {
		t.Error(err)
	}
}

func TestRunStopsWithItsContext(t *testing.T) {
	rules := balancefile.Default()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, "test", rules, Options{Bots: 1, Days: MaxDays, Minutes: 10, Progress: func(int, int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
