package smuggling_test

import (
	"math"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/smugglingtest"
)

var later = noon.Add(2 * time.Minute)

// posted returns the mission of a recipe on a city's board, as of noon.
func (g game) posted(cityID, recipeID string) *smuggling.Mission {
	g.Tick(g.w, noon, g.random)
	for i, m := range g.w.Missions {
		if m.CityID == cityID && m.RecipeID == recipeID {
			return &g.w.Missions[i]
		}
	}
	panic("no " + recipeID)
}

func (g game) start(recipeID string) (smuggling.Run, error) {
	return g.StartMission(g.p, g.w, g.posted(g.p.CityID, recipeID).ID, noon, g.random)
}

// finish starts a mission and claims it with the given luck.
func (g game) finish(recipeID string, succeeds bool) smuggling.Settlement {
	run := must(g.start(recipeID))
	g.p.Runs[len(g.p.Runs)-1].Succeeds = succeeds
	return must(g.Claim(g.p, run.ID, later))
}

func TestChance(t *testing.T) {
	for _, c := range []struct {
		risk              float64
		level, reputation int64
		city              string
		want              float64
	}{
		{0.1, 1, 0, "port", 0.90},    // 0.95 − 0.06 + 0.01
		{0.5, 4, 100, "hill", 0.69},  // 0.95 − 0.3 + 0.04 + 0.05 − 0.05
		{0.5, 1, -200, "port", 0.56}, // 0.95 − 0.3 + 0.01 − 0.1
		{0, 10, 0, "port", 0.95},     // 1.05, limited
		{1, 1, -1_000, "hill", 0.05}, // −0.19, limited
	} {
		g := newGame(t)
		g.p.Level, g.p.Reputation, g.p.CityID = c.level, c.reputation, c.city
		g.posted(c.city, "listen").Risk = c.risk
		near(t, "chance", must(g.start("listen")).Chance, c.want)
	}
}

func TestLuckFollowsTheChanceShown(t *testing.T) {
	g := newGame(t)
	const runs, chance = 10_000, 0.78 // 0.95 − 0.6 × 0.3 + 0.01
	id, won := g.posted("port", "smuggle").ID, 0.0
	for range runs {
		player, _ := g.NewPlayer()
		if must(g.StartMission(&player, g.w, id, noon, g.random)).Succeeds {
			won++
		}
	}
	if math.Abs(won-runs*chance) > 4*math.Sqrt(runs*chance*(1-chance)) {
		t.Errorf("%v of %d succeeded", won, runs)
	}
}

func TestTypesScaleTheirDifficulty(t *testing.T) {
	g := newGame(t)
	for recipe, want := range map[string][4]float64{
		"deliver": {400, 40, 2, 0.1}, // 200, and 2 tea at 100
		"steal":   {100, 40, 2, 0.1},
		"smuggle": {400, 40, 2, 0.3},
		"listen":  {200, 120, 4, 0.1},
	} {
		m := g.posted("port", recipe)
		equal(t, recipe, [4]float64{float64(m.RewardMoney), float64(m.RewardXP), float64(m.RewardReputation), m.Risk}, want)
	}
}

func TestSuccessPaysAndLootMayExceedTheCapacity(t *testing.T) {
	g := newGame(t)
	equal(t, "outcome", g.finish("steal", true).Outcome, smuggling.Succeeded)
	equal(t, "money, XP, reputation", [3]int64{g.p.Money, g.p.XP, g.p.Reputation}, [3]int64{1100, 40, 2})
	equal(t, "weight", g.Weight(g.p.Cargo), 150)
	_, err := g.Buy(g.p, g.w, order("tea", 1), later)
	refused(t, err, smuggling.ErrOverCapacity)
}

func TestFailureFines(t *testing.T) {
	for _, c := range []struct {
		city        string
		money, fine int64
	}{
		{"port", 1000, 30}, // 0.3 × 100 × 1
		{"hill", 1000, 60}, // 0.3 × 100 × 2
		{"hill", 59, 59},
		{"hill", 0, 0},
	} {
		g := newGame(t)
		g.p.CityID, g.p.Money = c.city, c.money
		settled := g.finish("steal", false)
		equal(t, "entry", settled.Entry, smuggling.Entry{Amount: -c.fine, Reason: smuggling.MissionFine, Reference: settled.Run.ID})
		equal(t, "money, XP, reputation", [3]int64{g.p.Money, g.p.XP, g.p.Reputation}, [3]int64{c.money - c.fine, 0, -3})
		equal(t, "loot", len(g.p.Cargo), 0)
	}
}

func TestAbandoningLosesTheGoods(t *testing.T) {
	g := newGame(t)
	g.p.Cargo = smuggling.Goods{"tea": 3}
	run := must(g.start("deliver"))
	equal(t, "tea after the start", g.p.Cargo["tea"], 1)
	must(g.Abandon(g.p, run.ID))
	equal(t, "money, tea, reputation", [3]int64{g.p.Money, g.p.Cargo["tea"], g.p.Reputation}, [3]int64{1000, 1, -1})
	_, err := g.Claim(g.p, run.ID, later)
	refused(t, err, smuggling.ErrMissionNotFound)
	_, err = g.start("deliver")
	refused(t, err, smuggling.ErrAlreadyTaken)
}

func TestAClaimWaitsForItsTimeAndSettlesOnce(t *testing.T) {
	g := newGame(t, smugglingtest.Lucky)
	run := must(g.start("smuggle"))
	_, err := g.Claim(g.p, run.ID, later.Add(-time.Nanosecond))
	refused(t, err, smuggling.ErrNotFinished)
	must(g.Claim(g.p, run.ID, later))
	_, err = g.Claim(g.p, run.ID, later)
	refused(t, err, smuggling.ErrMissionNotFound)
	equal(t, "money", g.p.Money, 1400)
}

func TestRefusedStarts(t *testing.T) {
	g := newGame(t)
	g.p.Cargo = smuggling.Goods{"tea": 1}
	attempt := func(id string, now time.Time, want error) {
		t.Helper()
		_, err := g.StartMission(g.p, g.w, id, now, g.random)
		refused(t, err, want)
	}
	attempt("none", noon, smuggling.ErrMissionNotFound)
	attempt(g.posted("hill", "listen").ID, noon, smuggling.ErrWrongCity)
	attempt(g.posted("port", "listen").ID, noon.Add(10*time.Minute), smuggling.ErrMissionExpired)
	attempt(g.posted("port", "deliver").ID, noon, smuggling.ErrInsufficientGoods)
	g.posted("port", "watch").MinLevel = 2
	attempt(g.posted("port", "watch").ID, noon, smuggling.ErrLevelTooLow)
	g.p.Level = 2
	for _, recipe := range []string{"watch", "listen", "steal"} {
		must(g.start(recipe))
	}
	attempt(g.posted("port", "smuggle").ID, noon, smuggling.ErrTooManyMissions)
	equal(t, "tea", g.p.Cargo["tea"], 1)
	equal(t, "offers left", len(g.Offers(g.p, g.w, noon)), 2)
}

func TestLevels(t *testing.T) {
	g := newGame(t)
	for level, xp := range map[int64]int64{1: 100, 2: 282, 3: 519, 4: 800, 9: 2700, 10: 3162, 100: 100_000} {
		equal(t, "XP to leave a level", g.XPToLeave(level), xp)
	}
	for reward, want := range map[int64][2]int64{99: {1, 99}, 100: {2, 0}, 381: {2, 281}, 382: {3, 0}, 1000: {4, 99}} {
		g := newGame(t)
		g.posted("port", "listen").RewardXP = reward
		g.finish("listen", true)
		equal(t, "level, XP", [2]int64{g.p.Level, g.p.XP}, want)
	}
}
