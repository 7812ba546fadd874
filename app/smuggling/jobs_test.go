package smuggling_test

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	app "github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/schedule"
	"github.com/baule-game/baule/internal/smugglingtest"
	"github.com/baule-game/baule/ports"
)

func TestAFinishedMissionIsAnnouncedOnce(t *testing.T) {
	r := newRig(t)
	ada, bob := r.player("ada"), r.player("bob")
	run := r.start(ada, "Steal") // ends on the stroke of the second minute
	must(r.Abandon(ctx, bob, "", r.start(bob, "Steal").ID))
	r.live.take()
	for _, news := range []string{"", "mission:completed 1 ", ""} {
		r.pass(time.Minute)
		same(t, r.live.take(), "["+news+"market:updated port market:updated hill]")
	}
	same(t, r.live.payloads["mission:completed"],
		`{"missionId":"`+run.Mission.ID+`","playerMissionId":"`+run.ID+`","title":"Steal","translations":{"it":{"title":"Ruba"}}}`)
}

func TestEventsStartActAndEnd(t *testing.T) {
	r := newRig(t, smugglingtest.Eventful)
	same(t, r.live.take(), "[market:updated port market:updated hill worldEvent:started all market:updated port "+
		"worldEvent:started all market:updated port market:updated hill leaderboard:updated all]")
	ada := r.player("ada")
	same(t, decode[app.Trade](r.Buy(ctx, ada, "", tea(1))).Total, 336) // 112 × 1.5 × 2
	same(t, must(r.City(ctx, ada, "port")).PolicePressure, 1.5)
	same(t, r.start(ada, "Listen").Mission.SuccessChance, 0.875)
	must(r.Travel(ctx, ada, "", "hill"))
	same(t, []int{len(must(r.Events(ctx, ada))), len(must(r.Market(ctx, ada)).Events)}, "[2 1]")

	r.pass(10 * time.Minute)
	if ended := r.live.payloads["worldEvent:ended"]; !strings.Contains(ended, `"kind":"raid"`) || !strings.Contains(ended, `"name":"Retata"`) {
		t.Errorf("announced %s", ended)
	}
	same(t, must(r.Events(ctx, ada))[0].CityID, "<nil>")
}

func TestOneRunOfEachJobCatchesUpWithDowntime(t *testing.T) {
	r := newRig(t, smugglingtest.Eventful, smugglingtest.Lucky)
	ada := r.player("ada")
	must(r.Buy(ctx, ada, "", tea(2)))
	run := r.start(ada, "Deliver")
	r.live.take()

	r.pass(72 * time.Hour)
	news := slices.DeleteFunc(r.live.take(), func(heard string) bool { return strings.HasSuffix(strings.Fields(heard)[0], ":updated") })
	same(t, news, "[worldEvent:ended all worldEvent:ended all worldEvent:started all worldEvent:started all]")
	same(t, must(r.Market(ctx, ada)).Items[0].Demand, 1)
	same(t, len(must(r.AvailableMissions(ctx, ada))), 5)
	same(t, len(must(r.options.Store.Missions(ctx, ""))), 10)
	same(t, decode[app.Claim](r.Claim(ctx, ada, "", run.ID)).Money, 400)
}

func TestACityAndAnItemLeaveTheBalance(t *testing.T) {
	r := newRig(t, smugglingtest.Lucky)
	ada, whole := r.player("ada"), r.options.Rules
	must(r.Travel(ctx, ada, "", "hill"))
	must(r.Buy(ctx, ada, "", smuggling.Order{ItemID: "gems", Quantity: 2}))
	run := r.start(ada, "Steal")

	r.restart(func(o *app.Options) { o.Rules = smugglingtest.Rules(t, smugglingtest.Shrunk) })
	same(t, must(r.Player(ctx, ada)).CurrentCity.ID, "port")
	same(t, must(r.Whereabouts(ctx, ada.UserID)).CityID, "port")
	same(t, must(r.Inventory(ctx, ada)), "{[] 0 100}")
	same(t, decode[app.Trade](r.Buy(ctx, ada, "", tea(1))).Total, 112)
	same(t, must(r.Market(ctx, ada)).Items[0].Demand, 1.01)
	r.pass(2 * time.Minute)
	same(t, len(must(r.options.Store.Missions(ctx, ""))), 5)
	same(t, decode[app.Claim](r.Claim(ctx, ada, "", run.ID)).Loot, "[{gems gems 30}]")
	same(t, must(r.Record(ctx, ada.UserID)).Cargo, "[{gems gems 32} {tea Tea 1}]")

	r.restart(func(o *app.Options) { o.Rules = whole })
	same(t, must(r.Inventory(ctx, ada)).TotalWeight, 161)
	same(t, must(r.Game().Audit(ctx, ports.UserRange{})), "[]")
}

// endlessRebuild is a cache whose rebuild is under way when the server stops.
type endlessRebuild struct {
	cache
	stop func()
}

func (c *endlessRebuild) Rebuild(ctx context.Context) error {
	c.stop()
	select {
	case <-ctx.Done():
	case <-time.After(time.Minute):
		c.rebuilds++
	}
	return ctx.Err()
}

func TestAStopCutsARebuildShort(t *testing.T) {
	running, stop := context.WithCancel(ctx)
	defer stop()
	r, c := newRig(t), &endlessRebuild{stop: stop}
	r.restart(func(o *app.Options) { o.Leaderboards = c })
	r.now = r.now.Add(15 * time.Minute)
	(&schedule.Scheduler{Store: r.jobs, Jobs: r.Jobs(), Clock: r.options.Clock, Logger: slog.New(slog.DiscardHandler)}).RunDue(running)
	same(t, []any{running.Err(), c.rebuilds}, "[context canceled 0]")
}
