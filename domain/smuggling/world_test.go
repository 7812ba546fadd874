package smuggling_test

import (
	"math"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/smugglingtest"
)

func counts(report smuggling.TickReport) [3]int {
	return [3]int{len(report.Posted), len(report.Removed), len(report.Ended)}
}

func TestTick(t *testing.T) {
	g := newGame(t, smugglingtest.Eventful, smugglingtest.Lucky)
	equal(t, "the first tick", counts(g.Tick(g.w, noon, g.random)), [3]int{10, 0, 0})
	g.RollEvent(g.w, smuggling.Local, noon, g.random)
	run := must(g.start("smuggle"))
	equal(t, "before anything ends", counts(g.Tick(g.w, noon.Add(9*time.Minute), g.random)), [3]int{})

	nextYear := noon.AddDate(1, 0, 0)
	equal(t, "offers that expired unseen", len(g.Offers(g.p, g.w, nextYear)), 0)
	equal(t, "after downtime", counts(g.Tick(g.w, nextYear, g.random)), [3]int{10, 10, 1})
	equal(t, "repeated", counts(g.Tick(g.w, nextYear, g.random)), [3]int{})
	equal(t, "a run that outlived the board", must(g.Claim(g.p, run.ID, nextYear)).Entry.Amount, 400)

	must(g.StartMission(g.p, g.w, g.Offers(g.p, g.w, nextYear)[0].Mission.ID, nextYear, g.random))
	equal(t, "missions remembered as taken", len(g.p.Taken), 1)
}

func TestEventsActWhereAndWhileTheyLast(t *testing.T) {
	g := newGame(t, smugglingtest.Eventful)
	state := func(cityID string, now time.Time) [3]float64 {
		return [3]float64{
			float64(g.listing(cityID, "tea", now).BuyPrice), float64(g.listing(cityID, "gems", now).BuyPrice),
			g.w.PolicePressure(must(g.City(cityID)), now),
		}
	}
	raid, _ := g.RollEvent(g.w, smuggling.Local, noon, g.random)
	equal(t, "in the raid", state("port", noon), [3]float64{168, 12, 3}) // 112 × 1.5, ⌈11.2⌉
	equal(t, "elsewhere", state("hill", noon), [3]float64{280, 14, 2})
	run := must(g.start("listen"))
	near(t, "chance in the raid", run.Chance, 0.80) // 0.90 − 0.05 × 2
	equal(t, "fine in the raid", run.Fine, 180)     // 0.3 × 200 × 3

	g.RollEvent(g.w, smuggling.Global, noon, g.random)
	equal(t, "in both", state("port", noon), [3]float64{336, 23, 1.5})
	equal(t, "in the boom", state("hill", noon), [3]float64{560, 28, 1})
	equal(t, "as the raid ends", state("port", raid.EndsAt), [3]float64{224, 23, 0.5})
	equal(t, "current events", len(g.CurrentEvents(g.w, raid.EndsAt)), 1)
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
	run, lost := must(g.start("steal")), g.posted("port", "steal").ID
	g.w.Events = []smuggling.Event{{CityID: "hill", EndsAt: later}}
	before := g.Rules

	g.Rules = smugglingtest.Rules(t, smugglingtest.Shrunk)
	equal(t, "city", g.CityOf(g.p).ID, "port")
	equal(t, "weight", g.Weight(g.p.Cargo), 0)
	equal(t, "events", len(g.CurrentEvents(g.w, noon)), 0)
	equal(t, "offers", len(g.Offers(g.p, g.w, noon)), 4)
	_, err := g.StartMission(g.p, g.w, lost, noon, g.random)
	refused(t, err, smuggling.ErrMissionExpired)
	_, err = g.Sell(g.p, g.w, order("gems", 1), noon)
	refused(t, err, smuggling.ErrItemNotFound)
	must(g.Buy(g.p, g.w, order("tea", 1), noon))
	equal(t, "the tick", counts(g.Tick(g.w, noon, g.random)), [3]int{1, 6, 0})
	equal(t, "the run pays as promised", must(g.Claim(g.p, run.ID, later)).Entry.Amount, 100)

	equal(t, "weight with the old balance back", before.Weight(g.p.Cargo), 50*5+1)
}
