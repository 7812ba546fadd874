package smuggling_test

import (
	"math"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
)

func counts(report smuggling.TickReport) [3]int {
	return [3]int{len(report.Posted), len(report.Removed), len(report.Ended)}
}

func TestTick(t *testing.T) {
	g := newGame(t, smugglingtest.Eventful, smugglingtest.Lucky)
	expect.Equal(t, counts(g.Tick(g.w, noon, g.random)), [3]int{10, 0, 0}, "the first tick")
	g.RollEvent(g.w, smuggling.Local, noon, g.random)
	run := expect.Must(g.start("smuggle"))
	expect.Equal(t, counts(g.Tick(g.w, noon.Add(9*time.Minute), g.random)), [3]int{}, "before anything ends")

	nextYear := noon.AddDate(1, 0, 0)
	expect.Equal(t, len(g.Offers(g.p, g.w, nextYear)), 0, "offers that expired unseen")
	expect.Equal(t, counts(g.Tick(g.w, nextYear, g.random)), [3]int{10, 10, 1}, "after downtime")
	expect.Equal(t, counts(g.Tick(g.w, nextYear, g.random)), [3]int{}, "repeated")
	expect.Equal(t, expect.Must(g.Claim(g.p, run.ID, nextYear)).Entry.Amount, 400, "a run that outlived the board")

	expect.Must(g.StartMission(g.p, g.w, g.Offers(g.p, g.w, nextYear)[0].Mission.ID, nextYear, g.random))
	expect.Equal(t, len(g.p.Taken), 1, "missions remembered as taken")
}

func TestEventsActWhereAndWhileTheyLast(t *testing.T) {
	g := newGame(t, smugglingtest.Eventful)
	state := func(cityID string, now time.Time) [3]float64 {
		return [3]float64{
			float64(g.listing(cityID, "tea", now).BuyPrice), float64(g.listing(cityID, "gems", now).BuyPrice),
			g.w.PolicePressure(expect.Must(g.City(cityID)), now),
		}
	}
	raid, _ := g.RollEvent(g.w, smuggling.Local, noon, g.random)
	expect.Equal(t, state("port", noon), [3]float64{168, 12, 3}, "in the raid") // 112 × 1.5, ⌈11.2⌉
	expect.Equal(t, state("hill", noon), [3]float64{280, 14, 2}, "elsewhere")
	run := expect.Must(g.start("listen"))
	near(t, "chance in the raid", run.Chance, 0.80)    // 0.90 − 0.05 × 2
	expect.Equal(t, run.Fine, 180, "fine in the raid") // 0.3 × 200 × 3

	g.RollEvent(g.w, smuggling.Global, noon, g.random)
	expect.Equal(t, state("port", noon), [3]float64{336, 23, 1.5}, "in both")
	expect.Equal(t, state("hill", noon), [3]float64{560, 28, 1}, "in the boom")
	expect.Equal(t, state("port", raid.EndsAt), [3]float64{224, 23, 0.5}, "as the raid ends")
	expect.Equal(t, len(g.CurrentEvents(g.w, raid.EndsAt)), 1, "current events")
	for _, scope := range []smuggling.Scope{smuggling.Local, smuggling.Global} {
		if event, started := g.RollEvent(g.w, scope, noon, g.random); started {
			t.Errorf("%s started on top of itself", event.RecipeID)
		}
	}
}

func TestEventsStartWithTheirChance(t *testing.T) {
	g := newGame(t)
	for scope, chance := range map[smuggling.Scope]float64{smuggling.Local: 0.25, smuggling.Global: 0.2} {
		const rolls = 10_000
		started := 0.0
		for range rolls {
			if _, ok := g.RollEvent(&smuggling.World{}, scope, noon, g.random); ok {
				started++
			}
		}
		if math.Abs(started-rolls*chance) > 4*math.Sqrt(rolls*chance*(1-chance)) {
			t.Errorf("%v %s events in %d rolls", started, scope, rolls)
		}
	}
}

func TestAPlayerWithNothingAlwaysFindsWork(t *testing.T) {
	g := newGame(t, func(b *smuggling.Balance) {
		b.Board.Size, b.Board.MinLifetimeSeconds = 2, 60
		b.Difficulties = append(b.Difficulties, smuggling.Difficulty{ID: "hard", Weight: 1000, MinLevel: 9, DurationSeconds: 1, Money: 1})
		for i := range b.Missions[1:] {
			b.Missions[i].Difficulty = "hard"
		}
	})
	for minute := range 500 {
		now := noon.Add(time.Duration(minute) * time.Minute)
		g.Tick(g.w, now, g.random)
		broke := smuggling.Player{Level: 1, CityID: "hill"}
		for _, offer := range g.Offers(&broke, g.w, now) {
			_, _ = g.StartMission(&broke, g.w, offer.Mission.ID, now, g.random)
		}
		if len(broke.Runs) == 0 {
			t.Fatalf("no work in minute %d", minute)
		}
	}
}

func TestANewBalanceUnderAnOldWorld(t *testing.T) {
	g := newGame(t, smugglingtest.Lucky)
	g.p.CityID, g.p.Cargo = "hill", smuggling.Goods{"gems": 20}
	run, lost := expect.Must(g.start("steal")), g.posted("port", "steal").ID
	g.w.Events = []smuggling.Event{{CityID: "hill", EndsAt: later}}
	before := g.Rules

	g.Rules = smugglingtest.Rules(t, smugglingtest.Shrunk)
	expect.Equal(t, g.CityOf(g.p).ID, "port", "city")
	expect.Equal(t, g.Weight(g.p.Cargo), 0, "weight")
	expect.Equal(t, len(g.CurrentEvents(g.w, noon)), 0, "events")
	expect.Equal(t, len(g.Offers(g.p, g.w, noon)), 4, "offers")
	_, err := g.StartMission(g.p, g.w, lost, noon, g.random)
	expect.ErrorIs(t, err, smuggling.ErrMissionExpired)
	_, err = g.Sell(g.p, g.w, order("gems", 1), noon)
	expect.ErrorIs(t, err, smuggling.ErrItemNotFound)
	expect.Must(g.Buy(g.p, g.w, order("tea", 1), noon))
	expect.Equal(t, counts(g.Tick(g.w, noon, g.random)), [3]int{1, 6, 0}, "the tick")
	expect.Equal(t, expect.Must(g.Claim(g.p, run.ID, later)).Entry.Amount, 100, "the run pays as promised")

	expect.Equal(t, before.Weight(g.p.Cargo), 50*5+1, "weight with the old balance back")
}
