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
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
	"github.com/baule-game/baule/ports"
)

func TestAFinishedMissionIsAnnouncedOnce(t *testing.T) {
	r := newRig(t)
	ada, bob := r.player("ada"), r.player("bob")
	run := r.start(ada, "Steal") // ends on the stroke of the second minute
	expect.Must(r.Abandon(ctx, bob, "", r.start(bob, "Steal").ID))
	r.live.take()
	for _, news := range []string{"", "mission:completed 1 ", ""} {
		r.pass(time.Minute)
		expect.Prints(t, r.live.take(), "["+news+"market:updated port market:updated hill]")
	}
	expect.Prints(t, r.live.payloads["mission:completed"],
		`{"missionId":"`+run.Mission.ID+`","playerMissionId":"`+run.ID+`","title":"Steal","translations":{"it":{"title":"Ruba"}}}`)
}

func TestEventsStartActAndEnd(t *testing.T) {
	r := newRig(t, smugglingtest.Eventful)
	expect.Prints(t, r.live.take(), "[market:updated port market:updated hill worldEvent:started all market:updated port "+
		"worldEvent:started all market:updated port market:updated hill leaderboard:updated all]")
	ada := r.player("ada")
	expect.Prints(t, decode[app.Trade](r.Buy(ctx, ada, "", tea(1))).Total, 336) // 112 × 1.5 × 2
	expect.Prints(t, expect.Must(r.City(ctx, ada, "port")).PolicePressure, 1.5)
	expect.Prints(t, r.start(ada, "Listen").Mission.SuccessChance, 0.875)
	expect.Must(r.Travel(ctx, ada, "", "hill"))
	expect.Prints(t, []int{len(expect.Must(r.Events(ctx, ada))), len(expect.Must(r.Market(ctx, ada)).Events)}, "[2 1]")

	r.pass(10 * time.Minute)
	if ended := r.live.payloads["worldEvent:ended"]; !strings.Contains(ended, `"kind":"raid"`) || !strings.Contains(ended, `"name":"Retata"`) {
		t.Errorf("announced %s", ended)
	}
	expect.Prints(t, expect.Must(r.Events(ctx, ada))[0].CityID, "<nil>")
}

func TestOneRunOfEachJobCatchesUpWithDowntime(t *testing.T) {
	r := newRig(t, smugglingtest.Eventful, smugglingtest.Lucky)
	ada := r.player("ada")
	expect.Must(r.Buy(ctx, ada, "", tea(2)))
	run := r.start(ada, "Deliver")
	r.live.take()

	r.pass(72 * time.Hour)
	news := slices.DeleteFunc(r.live.take(), func(heard string) bool { return strings.HasSuffix(strings.Fields(heard)[0], ":updated") })
	expect.Prints(t, news, "[worldEvent:ended all worldEvent:ended all worldEvent:started all worldEvent:started all]")
	expect.Prints(t, expect.Must(r.Market(ctx, ada)).Items[0].Demand, 1)
	expect.Prints(t, len(expect.Must(r.AvailableMissions(ctx, ada))), 5)
	expect.Prints(t, len(expect.Must(r.options.Store.Missions(ctx, ""))), 10)
	expect.Prints(t, decode[app.Claim](r.Claim(ctx, ada, "", run.ID)).Money, 400)
}

func TestACityAndAnItemLeaveTheBalance(t *testing.T) {
	r := newRig(t, smugglingtest.Lucky)
	ada, whole := r.player("ada"), r.options.Rules
	expect.Must(r.Travel(ctx, ada, "", "hill"))
	expect.Must(r.Buy(ctx, ada, "", smuggling.Order{ItemID: "gems", Quantity: 2}))
	run := r.start(ada, "Steal")

	r.restart(func(o *app.Options) { o.Rules = smugglingtest.Rules(t, smugglingtest.Shrunk) })
	expect.Prints(t, expect.Must(r.Player(ctx, ada)).CurrentCity.ID, "port")
	expect.Prints(t, expect.Must(r.Whereabouts(ctx, ada.UserID)).CityID, "port")
	expect.Prints(t, expect.Must(r.Inventory(ctx, ada)), "{[] 0 100}")
	expect.Prints(t, decode[app.Trade](r.Buy(ctx, ada, "", tea(1))).Total, 112)
	expect.Prints(t, expect.Must(r.Market(ctx, ada)).Items[0].Demand, 1.01)
	r.pass(2 * time.Minute)
	expect.Prints(t, len(expect.Must(r.options.Store.Missions(ctx, ""))), 5)
	expect.Prints(t, decode[app.Claim](r.Claim(ctx, ada, "", run.ID)).Loot, "[{gems gems 30}]")
	expect.Prints(t, expect.Must(r.Record(ctx, ada.UserID)).Cargo, "[{gems gems 32} {tea Tea 1}]")

	r.restart(func(o *app.Options) { o.Rules = whole })
	expect.Prints(t, expect.Must(r.Inventory(ctx, ada)).TotalWeight, 161)
	expect.Prints(t, expect.Must(r.Game().Audit(ctx, ports.UserRange{})), "[]")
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
	expect.Prints(t, []any{running.Err(), c.rebuilds}, "[context canceled 0]")
}
