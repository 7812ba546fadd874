package smuggling_test

import (
	"math"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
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
	run := expect.Must(g.start(recipeID))
	g.p.Runs[len(g.p.Runs)-1].Succeeds = succeeds
	return expect.Must(g.Claim(g.p, run.ID, later))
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
		near(t, "chance", expect.Must(g.start("listen")).Chance, c.want)
	}
}

func TestLuckFollowsTheChanceShown(t *testing.T) {
	g := newGame(t)
	const runs, chance = 10_000, 0.78 // 0.95 − 0.6 × 0.3 + 0.01
	id, won := g.posted("port", "smuggle").ID, 0.0
	for range runs {
		player, _ := g.NewPlayer()
		if expect.Must(g.StartMission(&player, g.w, id, noon, g.random)).Succeeds {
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
		expect.Equal(t, [4]float64{float64(m.RewardMoney), float64(m.RewardXP), float64(m.RewardReputation), m.Risk}, want, recipe)
	}
}

func TestSuccessPaysAndLootMayExceedTheCapacity(t *testing.T) {
	g := newGame(t)
	expect.Equal(t, g.finish("steal", true).Outcome, smuggling.Succeeded, "outcome")
	expect.Equal(t, [3]int64{g.p.Money, g.p.XP, g.p.Reputation}, [3]int64{1100, 40, 2}, "money, XP, reputation")
	expect.Equal(t, g.Weight(g.p.Cargo), 150, "weight")
	_, err := g.Buy(g.p, g.w, order("tea", 1), later)
	expect.ErrorIs(t, err, smuggling.ErrOverCapacity)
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
		expect.Equal(t, settled.Entry, smuggling.Entry{Amount: -c.fine, Reason: smuggling.MissionFine, Reference: settled.Run.ID}, "entry")
		expect.Equal(t, [3]int64{g.p.Money, g.p.XP, g.p.Reputation}, [3]int64{c.money - c.fine, 0, -3}, "money, XP, reputation")
		expect.Equal(t, len(g.p.Cargo), 0, "loot")
	}
}

func TestAbandoningLosesTheGoods(t *testing.T) {
	g := newGame(t)
	g.p.Cargo = smuggling.Goods{"tea": 3}
	run := expect.Must(g.start("deliver"))
	expect.Equal(t, g.p.Cargo["tea"], 1, "tea after the start")
	expect.Must(g.Abandon(g.p, run.ID))
	expect.Equal(t, [3]int64{g.p.Money, g.p.Cargo["tea"], g.p.Reputation}, [3]int64{1000, 1, -1}, "money, tea, reputation")
	_, err := g.Claim(g.p, run.ID, later)
	expect.ErrorIs(t, err, smuggling.ErrMissionNotFound)
	_, err = g.start("deliver")
	expect.ErrorIs(t, err, smuggling.ErrAlreadyTaken)
}

func TestAClaimWaitsForItsTimeAndSettlesOnce(t *testing.T) {
	g := newGame(t, smugglingtest.Lucky)
	run := expect.Must(g.start("smuggle"))
	_, err := g.Claim(g.p, run.ID, later.Add(-time.Nanosecond))
	expect.ErrorIs(t, err, smuggling.ErrNotFinished)
	expect.Must(g.Claim(g.p, run.ID, later))
	_, err = g.Claim(g.p, run.ID, later)
	expect.ErrorIs(t, err, smuggling.ErrMissionNotFound)
	expect.Equal(t, g.p.Money, 1400, "money")
}

func TestRefusedStarts(t *testing.T) {
	g := newGame(t)
	g.p.Cargo = smuggling.Goods{"tea": 1}
	attempt := func(id string, now time.Time, want error) {
		t.Helper()
		_, err := g.StartMission(g.p, g.w, id, now, g.random)
		expect.ErrorIs(t, err, want)
	}
	attempt("none", noon, smuggling.ErrMissionNotFound)
	attempt(g.posted("hill", "listen").ID, noon, smuggling.ErrWrongCity)
	attempt(g.posted("port", "listen").ID, noon.Add(10*time.Minute), smuggling.ErrMissionExpired)
	attempt(g.posted("port", "deliver").ID, noon, smuggling.ErrInsufficientGoods)
	g.posted("port", "watch").MinLevel = 2
	attempt(g.posted("port", "watch").ID, noon, smuggling.ErrLevelTooLow)
	g.p.Level = 2
	for _, recipe := range []string{"watch", "listen", "steal"} {
		expect.Must(g.start(recipe))
	}
	attempt(g.posted("port", "smuggle").ID, noon, smuggling.ErrTooManyMissions)
	expect.Equal(t, g.p.Cargo["tea"], 1, "tea")
	expect.Equal(t, len(g.Offers(g.p, g.w, noon)), 2, "offers left")
}

func TestLevels(t *testing.T) {
	g := newGame(t)
	for level, xp := range map[int64]int64{1: 100, 2: 282, 3: 519, 4: 800, 9: 2700, 10: 3162, 100: 100_000} {
		expect.Equal(t, g.XPToLeave(level), xp, "XP to leave a level")
	}
	for reward, want := range map[int64][2]int64{99: {1, 99}, 100: {2, 0}, 381: {2, 281}, 382: {3, 0}, 1000: {4, 99}} {
		g := newGame(t)
		g.posted("port", "listen").RewardXP = reward
		g.finish("listen", true)
		expect.Equal(t, [2]int64{g.p.Level, g.p.XP}, want, "level, XP")
	}
}
