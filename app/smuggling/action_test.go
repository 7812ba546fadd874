package smuggling_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	app "github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
	"github.com/baule-game/baule/ports"
)

func TestATradeRoute(t *testing.T) {
	r := newRig(t)
	ada, bob := r.account("ada"), r.player("bob")
	bought := decode[app.Trade](r.Buy(ctx, ada, "", tea(3))) // her first use
	expect.Prints(t, []any{bought.Total, bought.Player.Money, bought.Player.Name}, "[344 656 ada]")
	expect.Prints(t, r.live.take(), "[leaderboard:updated all market:updated port leaderboard:updated all]")
	expect.Prints(t, expect.Must(r.Market(ctx, bob)).Items[0].Price, "{tea 119 91 1.03 0.97 up}")
	if !strings.Contains(r.live.payloads["market:updated"], `{"itemId":"tea","buyPrice":119,"sellPrice":91,`) {
		t.Errorf("announced %s", r.live.payloads["market:updated"])
	}

	ada.Language = "it"
	expect.Prints(t, expect.Must(r.Inventory(ctx, ada)), "{[{{tea Tè 3} 1}] 3 100}")
	journey := decode[app.Journey](r.Travel(ctx, ada, "", "hill"))
	expect.Prints(t, []any{journey.Cost, journey.Player.CurrentCity}, "[150 {hill Colle}]")
	expect.Prints(t, r.live.take(), "[moved {1 hill 3} leaderboard:updated all]")
	expect.Prints(t, expect.Must(r.Whereabouts(ctx, ada.UserID)), "{1 hill 3}")

	expect.Prints(t, expect.Must(r.Quote(ctx, ada, "tea", 3)).SellTotal, 215+211+207)
	expect.Prints(t, decode[app.Trade](r.Sell(ctx, ada, "", tea(3))).Player.Money, 656-150+633)
	expect.Prints(t, expect.Must(r.Leaderboard(ctx, ports.BoardMoney, 10)), "[{1 ada 1139} {2 bob 1000}]")
	expect.Prints(t, expect.Must(r.Game().Audit(ctx, ports.UserRange{})), "[]")
}

// overtaken lets something happen after its first read of the stocks.
type overtaken struct {
	ports.SmugglingStore
	meanwhile func()
}

func (o *overtaken) Stocks(ctx context.Context, cityID string) (map[smuggling.Stall]smuggling.Stock, error) {
	stocks, err := o.SmugglingStore.Stocks(ctx, cityID)
	if meanwhile := o.meanwhile; meanwhile != nil {
		o.meanwhile = nil
		meanwhile()
	}
	return stocks, err
}

func TestPricesAnnouncedLateAreDatedByTheirReading(t *testing.T) {
	r := newRig(t)
	ada, bob := r.player("ada"), r.player("bob")
	r.restart(func(o *app.Options) {
		o.Store = &overtaken{o.Store, func() { expect.Must(r.Buy(ctx, bob, "", tea(1))) }}
	})
	r.live.prices = nil
	expect.Must(r.Buy(ctx, ada, "", tea(1)))
	if ofBob, ofAda := r.live.prices[0], r.live.prices[1]; !ofAda.AsOf.Before(ofBob.AsOf) {
		t.Errorf("the prices without Bob's trade are as of %v, and those with it as of %v", ofAda.AsOf, ofBob.AsOf)
	}
}

func TestAMissionFromStartToClaim(t *testing.T) {
	r := newRig(t, smugglingtest.Lucky)
	ada, bob := r.player("ada"), r.player("bob")
	run := r.start(ada, "Listen")
	expect.Prints(t, len(expect.Must(r.AvailableMissions(ctx, ada))), 4)
	expect.Prints(t, r.offered(bob, "Listen").ID, run.Mission.ID)
	expect.ErrorIs(t, expect.ErrorOf(r.Claim(ctx, ada, "", run.ID)), smuggling.ErrNotFinished)

	r.now = run.CompletesAt
	expect.Prints(t, expect.Must(r.ActiveMissions(ctx, ada))[0].Claimable, true)
	expect.ErrorIs(t, expect.ErrorOf(r.Claim(ctx, bob, "", run.ID)), smuggling.ErrMissionNotFound)
	claim := decode[app.Claim](r.Claim(ctx, ada, "", run.ID))
	expect.Prints(t, claim, "{{true 200 120 4 [] 0} {1 ada 1200 2 20 282 4 {port Port} 3}}")
	expect.Prints(t, r.live.take(), "[player:notification 1 player:notification 1 leaderboard:updated all]")
	expect.Prints(t, r.live.payloads["player:notification"], `{"level":2,"type":"levelUp"}`)

	expect.ErrorIs(t, expect.ErrorOf(r.Claim(ctx, ada, "", run.ID)), smuggling.ErrAlreadySettled)
	expect.ErrorIs(t, expect.ErrorOf(r.Abandon(ctx, ada, "", run.ID)), smuggling.ErrAlreadySettled)
	expect.ErrorIs(t, expect.ErrorOf(r.Abandon(ctx, bob, "", run.ID)), smuggling.ErrMissionNotFound)
	expect.Prints(t, expect.Must(r.Game().Owner(ctx, run.ID)), ada.UserID)
}

// luck always draws the same number.
type luck uint64

func (l luck) Uint64() uint64 { return uint64(l) }

func TestLuckIsSecretUntilTheClaim(t *testing.T) {
	var seen, claims []string
	for _, draw := range []luck{0, 1<<53 - 1} {
		r := newRig(t)
		r.restart(func(o *app.Options) { o.Random = draw })
		ada := r.player("ada")
		run := r.start(ada, "Steal")
		r.pass(5 * time.Minute)
		all := expect.Must(json.Marshal([]any{run, expect.Must(r.ActiveMissions(ctx, ada)), expect.Must(r.Game().Export(ctx, ada.UserID)), r.live.payloads}))
		seen = append(seen, strings.ReplaceAll(string(all), run.ID, "run"))
		claims = append(claims, string(expect.Must(json.Marshal(decode[app.Claim](r.Claim(ctx, ada, "", run.ID)).Result))))
	}
	expect.Prints(t, seen[0], seen[1])
	expect.Prints(t, claims[0], `{"success":true,"money":100,"xp":40,"reputation":2,"loot":[{"itemId":"gems","name":"Gems","quantity":30}],"fine":0}`)
	expect.Prints(t, claims[1], `{"success":false,"money":0,"xp":0,"reputation":-3,"loot":[],"fine":30}`)
}

type exhausted struct{}

func (exhausted) Take(context.Context, string, ports.Rate) time.Duration { return time.Second }

func TestIdempotencyKeys(t *testing.T) {
	r := newRig(t)
	ada, bob := r.player("ada"), r.player("bob")
	expect.ErrorIs(t, expect.ErrorOf(r.Buy(ctx, ada, "k", tea(99))), smuggling.ErrInsufficientMoney) // not stored
	first := expect.Must(r.Buy(ctx, ada, "k", tea(1)))
	expect.Prints(t, expect.Must(r.Buy(ctx, bob, "k", tea(1))).Replayed, false)
	r.live.take()

	limited := tea(1)
	limited.Limit = new(int64(500))
	for _, err := range []error{
		expect.ErrorOf(r.Buy(ctx, ada, "k", tea(2))), expect.ErrorOf(r.Buy(ctx, ada, "k", limited)),
		expect.ErrorOf(r.Sell(ctx, ada, "k", tea(1))), expect.ErrorOf(r.Travel(ctx, ada, "k", "atlantis")),
	} {
		expect.ErrorIs(t, err, ports.ErrKeyReused)
	}
	expect.ErrorIs(t, expect.ErrorOf(r.Buy(ctx, ada, "è", tea(1))), ports.ErrBadKey)
	expect.Prints(t, expect.Must(r.Buy(ctx, ada, "k", tea(1))), ports.Answer{Body: first.Body, Replayed: true})

	r.restart(func(o *app.Options) { o.Limiter, o.ActionRate = exhausted{}, ports.Rate{Burst: 1, Every: time.Second} })
	expect.Prints(t, expect.Must(r.Buy(ctx, ada, "k", tea(1))), ports.Answer{Body: first.Body, Replayed: true})
	expect.ErrorIs(t, expect.ErrorOf(r.Buy(ctx, ada, "new", tea(1))), ports.ErrRateLimited)
	expect.ErrorIs(t, expect.ErrorOf(r.Buy(ctx, ada, "", tea(1))), ports.ErrRateLimited)
	expect.Prints(t, expect.Must(r.Player(ctx, ada)).Money, 888)
	expect.Prints(t, r.live.take(), "[]")
}

var errDisk = errors.New("the disk is full")

// failing fails the last write of an action, or of a tick.
type failing struct{ ports.SmugglingStore }

func (failing) SaveSmuggler(context.Context, *ports.SmugglerChange) error { return errDisk }

func (failing) RunsCompleting(context.Context, time.Time, time.Time) ([]ports.StoredRun, error) {
	return nil, errDisk
}

func TestAFailedWriteChangesAndAnnouncesNothing(t *testing.T) {
	r := newRig(t)
	ada := r.player("ada")
	market, board := expect.Must(r.Market(ctx, ada)), expect.Must(r.options.Store.Missions(ctx, ""))
	r.restart(func(o *app.Options) { o.Store = failing{o.Store} })
	expect.ErrorIs(t, expect.ErrorOf(r.Buy(ctx, ada, "k", tea(3))), errDisk)
	r.now = r.now.Add(time.Hour)
	expect.ErrorIs(t, r.jobs.Do(ctx, func(ctx context.Context) error { return r.Jobs()[0].Run(ctx, r.now, time.Time{}) }), errDisk)
	expect.Prints(t, expect.Must(r.Market(ctx, ada)), market)
	expect.Prints(t, expect.Must(r.options.Store.Missions(ctx, "")), board)
	expect.Prints(t, r.live.take(), "[]")
}

func TestTheLifeOfAnAccount(t *testing.T) {
	r := newRig(t)
	ada, idle := r.player("ada"), r.account("idle")
	expect.Must(r.Buy(ctx, ada, "k", tea(1)))
	change := func(caller app.Caller, edit func(*account.User)) {
		user := expect.Must(r.options.Users.UpdateUser(ctx, caller.UserID, func(u *account.User) error { edit(u); return nil }))
		expect.Must(0, r.Game().Changed(ctx, user))
	}
	board := func() []app.Rank { return expect.Must(r.Leaderboard(ctx, ports.BoardMoney, 10)) }

	change(ada, func(u *account.User) { u.Nickname.Text = "Ada" })
	change(idle, func(u *account.User) { u.Ban(r.now, 1) })
	expect.ErrorIs(t, expect.ErrorOf(r.Player(ctx, idle)), account.ErrBanned)
	expect.Prints(t, expect.Must(r.Record(ctx, idle.UserID)), "<nil>")
	expect.ErrorIs(t, expect.ErrorOf(r.Record(ctx, 99)), account.ErrUserNotFound)
	expect.Prints(t, board(), "[{1 Ada 888}]")

	change(ada, func(u *account.User) { u.Ban(r.now, 1) })
	expect.ErrorIs(t, expect.ErrorOf(r.Sell(ctx, ada, "", tea(1))), account.ErrBanned)
	expect.Prints(t, board(), "[]")
	change(ada, (*account.User).Unban)
	expect.Prints(t, board(), "[{1 Ada 888}]")

	change(ada, func(u *account.User) { u.Delete(r.now, 2) })
	expect.Must(0, r.Game().Erase(ctx, ada.UserID))
	expect.Prints(t, board(), "[]")
	expect.Prints(t, expect.Must(r.options.Store.Smuggler(ctx, ada.UserID)).Name, "")
	expect.Prints(t, expect.Must(r.options.Store.SmugglerReceipt(ctx, ada.UserID, "k")), "<nil>")
	expect.Prints(t, len(expect.Must(r.Transactions(ctx, ada.UserID, ports.Page{})).Items), 2)
	expect.Prints(t, expect.Must(r.Game().Audit(ctx, ports.UserRange{})), "[]")
}

// cache is a leaderboard cache that has an answer, or none.
type cache struct {
	top      []ports.Standing
	changed  []int64
	rebuilds int
}

func (c *cache) Changed(id int64)              { c.changed = append(c.changed, id) }
func (c *cache) Rebuild(context.Context) error { c.rebuilds++; return errDisk }
func (c *cache) Top(context.Context, ports.Board, int) ([]ports.Standing, bool) {
	return c.top, c.top != nil
}

func TestLeaderboardsUseTheCacheOnlyWhenItAnswers(t *testing.T) {
	r, c := newRig(t), &cache{}
	r.restart(func(o *app.Options) { o.Leaderboards = c })
	ada, bob := r.player("ada"), r.player("bob")
	expect.Must(r.Abandon(ctx, ada, "", r.start(ada, "Steal").ID))
	expect.Prints(t, c.changed, []int64{ada.UserID, bob.UserID, ada.UserID})
	expect.Prints(t, expect.Must(r.Leaderboard(ctx, ports.BoardReputation, 10)), "[{1 bob 0} {2 ada -1}]")
	c.top = []ports.Standing{{Name: "cached", Reputation: 7}}
	expect.Prints(t, expect.Must(r.Leaderboard(ctx, ports.BoardReputation, 10)), "[{1 cached 7}]")
	r.pass(15 * time.Minute)
	expect.Prints(t, c.rebuilds, 1)
}
