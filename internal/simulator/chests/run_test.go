package chests

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestTheOutputIsTheSameOnAnyNumberOfCores(t *testing.T) {
	output := func(workers int, seed uint64) string {
		f := expect.Must(Run(t.Context(), base(), Options{Players: 1100, Seed: seed, Days: 5, Owned: 0.9, workers: workers}))
		f.Sample.Seed = 0
		return string(expect.Must(json.Marshal(f)))
	}
	want := output(1, 5)
	if output(7, 5) != want {
		t.Error("the cores changed the output")
	}
	if output(1, 6) == want {
		t.Error("the seed did not change the output")
	}
}

func TestDaysWorkedOutByHand(t *testing.T) {
	// Five cards at two an open: the third open finishes, and refunds one slot.
	s := spec(2, tier{cards: 5, weight: 1})
	s.GoldInitial, s.DailyGold = 160, 45
	f := expect.Must(Run(t.Context(), subjectOf(s), Options{Players: 3, Days: 5}))
	want := []Day{
		{Day: 1, Owned: 0.8, Opens: 2, GoldGranted: 205, GoldMade: 205, GoldSpent: 200, Balance: 5},
		{Day: 2, Broke: 1, Owned: 0.8, GoldGranted: 45, GoldMade: 45, Balance: 50},
		{Day: 3, Broke: 1, Owned: 0.8, GoldGranted: 45, GoldMade: 45, Balance: 95},
		{Day: 4, Finished: 1, Owned: 1, Opens: 1, GoldGranted: 45, GoldRefunded: 2, GoldMade: 47, GoldSpent: 100, Balance: 42},
		{Day: 5, Finished: 1, Owned: 1, GoldGranted: 45, GoldMade: 45, Balance: 87},
	}
	e := f.Economy
	if !reflect.DeepEqual(e.ByDay, want) {
		t.Errorf("got %+v", e.ByDay)
	}
	if *e.DaysToComplete.P90 != 4 || e.WentBroke.Share != 1 || e.OpensBeforeBroke != 2 || e.GoldMade-e.GoldSpent != 87 || f.NetGold.Mean != 298 {
		t.Errorf("got %+v, and %v net gold", e, f.NetGold.Mean)
	}
	if rich := expect.Must(Run(t.Context(), subjectOf(s), Options{Players: 3, Days: 1, Gold: new(int64(255))})).Economy; rich.Finished.Share != 1 || rich.WentBroke.Share != 0 {
		t.Errorf("with just enough gold: %+v", rich)
	}
}

func TestCompletionCoversThoseWhoRunOutOfDays(t *testing.T) {
	free := expect.Must(Run(t.Context(), base(), Options{Players: 200}))
	poor := expect.Must(Run(t.Context(), base(), Options{Players: 200, Days: 2}))
	if poor.Economy.Finished.Share != 0 || poor.Economy.DaysToComplete.P50 != nil || !reflect.DeepEqual(free.Opens, poor.Opens) {
		t.Errorf("got %+v, want %+v", poor.Opens, free.Opens)
	}
}

func TestVeteransStartWithTheirShare(t *testing.T) {
	s := subjectOf(spec(1, tier{cards: 10, weight: 1}))
	for owned, opens := range map[float64]float64{0: 10, 0.7: 3, 0.75: 2, 1: 0} {
		f := expect.Must(Run(t.Context(), s, Options{Players: 2, Owned: owned}))
		if f.Opens.Mean != opens || f.NetGold.Mean != 100*opens {
			t.Errorf("owning %v: %v opens for %v gold", owned, f.Opens.Mean, f.NetGold.Mean)
		}
	}
}

func TestIntervalsCoverTheTruthAbout95TimesIn100(t *testing.T) {
	s := subjectOf(spec(1, tier{cards: 2, weight: 2}, tier{cards: 2, weight: 1}))
	exact := expect.Must(Exact(t.Context(), s))
	covered := map[string]int{}
	count := func(name string, i Interval, truth float64) {
		if i[0] <= truth && truth <= i[1] {
			covered[name]++
		}
	}
	for seed := range uint64(200) {
		f := expect.Must(Run(t.Context(), s, Options{Players: 150, Seed: seed}))
		count("mean", f.Opens.CI95.Mean, exact.Opens.Mean)
		count("gold", f.NetGold.CI95.Mean, exact.NetGold.Mean)
		count("budget", *f.budget(6).CI95, exact.budget(6).Chance)
		count("p90", f.Opens.CI95.P90, float64(exact.Opens.P90))
	}
	for _, name := range []string{"mean", "gold", "budget", "p90"} {
		// A percentile is whole, so its interval covers more than it has to.
		if covered[name] < 180 || covered[name] > 197 && name != "p90" {
			t.Errorf("%s: covered %d times in 200", name, covered[name])
		}
	}
}

func TestAPercentileIsTheLeastValueThatReachesIt(t *testing.T) {
	h := newHistogram(map[int]int{3: 5, 7: 4, 20: 1})
	if h.Percentile(0.5) != 3 || h.Percentile(0.9) != 7 || h.Percentile(0.99) != 20 || h.ChanceWithin(2) != 0 || h.ChanceWithin(19) != 0.9 {
		t.Errorf("got %+v", h)
	}
}

func TestMemoryIsFlatAndAnInterruptedRunKeepsItsPlayers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var heap []float64
	watch := func(done, _ int) {
		if done == 10*512 || done == 300*512 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap = append(heap, float64(stats.HeapAlloc))
		}
		if len(heap) == 2 {
			cancel()
		}
	}
	f, err := Run(ctx, subjectOf(spec(1, tier{cards: 1, weight: 1})), Options{Players: MaxPlayers, Progress: watch, workers: 2})
	if !errors.Is(err, context.Canceled) || !f.Sample.Interrupted || f.Sample.Players < 300*512 || f.Opens.Mean != 1 {
		t.Fatalf("got %v, %+v", err, f.Sample)
	}
	if growth := heap[1] - heap[0]; growth > 4*290*512 {
		t.Errorf("the heap grew by %v bytes", growth)
	}
}

func TestChestsThatWouldRunForEverAreRefused(t *testing.T) {
	_, err := Run(t.Context(), subjectOf(spec(1, tier{1, 1e8, 0}, tier{1, 1e-6, 0})), Options{Players: 2})
	if err == nil || !strings.Contains(err.Error(), "R1 cards") {
		t.Errorf("got %v", err)
	}
	if _, err = Run(t.Context(), subjectOf(spec(1, tier{1, 1, 0}, tier{1, 1, 1})), Options{Players: 2}); !errors.Is(err, odds.ErrNeverComplete) {
		t.Errorf("got %v", err)
	}
}

func TestBudgetsInOpensAndGold(t *testing.T) {
	f := expect.Must(Exact(t.Context(), subjectOf(spec(1, tier{cards: 1, weight: 1}, tier{cards: 1, weight: 1}))))
	f.AskBudgets([]int{2}, []int64{399, math.MaxInt64})
	for i, want := range []float64{0.5, 0.75, 1} {
		if math.Abs(f.Budgets[i].Chance-want) > 1e-9 {
			t.Errorf("got %+v, want %v", f.Budgets[i], want)
		}
	}
}

func TestSummaryNamesCardsThatNoChestGives(t *testing.T) {
	s := subjectOf(spec(1, tier{cards: 2100, weight: 1}, tier{cards: 2}))
	if got := Summary("test", s.Catalog, nil).Findings; len(got) != 1 || !strings.Contains(got[0], `2 of the cards, such as "R1-0", "R1-1"`) {
		t.Errorf("got %q", got)
	}
}
