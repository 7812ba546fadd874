package smugglingapi_test

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app/smuggling"
	rules "github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
)

// arena is one instance on the memory store, and two on PostgreSQL, where a
// player's queue in each process must not be what keeps them safe.
type arena struct {
	*apitest.Server
	clock *apitest.Clock
	urls  []string
}

func newArena(t *testing.T, config baule.Config, edits ...func(*rules.Balance)) arena {
	s, clock := start(t, config, edits...)
	a := arena{s, clock, []string{s.URL}}
	if config.DatabaseURL != "" {
		a.urls = append(a.urls, apitest.Start(t, s.Config).URL)
	}
	return a
}

func (a arena) via(p *apitest.Player, i int) *apitest.Client { return p.At(a.urls[i%len(a.urls)]) }

// storm posts n requests at once, and counts the answers by status.
func (a arena) storm(p *apitest.Player, n int, request func(i int) (path string, body any)) map[int]int {
	return apitest.Statuses(expect.AtOnce(n, func(i int) *apitest.Answer {
		path, body := request(i)
		return a.via(p, i).Post(v1+path, body)
	}))
}

func always(path string, body any) func(int) (string, any) {
	return func(int) (string, any) { return path, body }
}

func TestOnePlayerRacing(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		a := newArena(t, config, smugglingtest.Lucky, func(b *rules.Balance) { b.Cargo.Capacity = 1000 })
		p := a.Register("")
		// These are also the first use. 1000 pays 112, 115, 117, 119, 122, 124, 127 and 129.
		expect.Prints(t, a.storm(p, 30, always("/market/buy", tea(1))), "map[200:8 409:22]")
		expect.Prints(t, me(p).Money, 35)
		expect.Prints(t, a.storm(p, 30, always("/market/sell", tea(1))), "map[200:8 409:22]")
		money := me(p).Money
		expect.Prints(t, a.storm(p, 20, always("/player/travel", object{"cityId": "hill"})), "map[200:1 409:19]")

		ids := board(p)
		expect.Prints(t, a.storm(p, 20, always("/missions/"+ids["Smuggle"]+"/start", nil)), "map[201:1 409:19]")
		others := slices.Collect(maps.Values(ids))
		expect.Prints(t, a.storm(p, 30, func(i int) (string, any) { return "/missions/" + others[i%5] + "/start", nil }), "map[201:2 409:28]")
		runs := apitest.As[[]smuggling.ActiveMission](p.Get(v1 + "/missions/active"))
		expect.Prints(t, len(runs), 3)

		a.clock.Advance(2 * time.Minute)
		expect.Prints(t, a.storm(p, 20, always("/missions/"+runs[0].ID+"/claim", nil)), "map[200:1 409:19]")
		expect.Prints(t, me(p).Money, money-150+400)
		expect.Prints(t, a.storm(p, 20, func(i int) (string, any) {
			return "/missions/" + runs[1].ID + []string{"/claim", "/abandon"}[i/2%2], nil
		}), "map[200:1 409:19]")

		money = me(p).Money
		answers := expect.AtOnce(30, func(i int) *apitest.Answer { return a.via(p, i).WithKey("one").Post(v1+"/market/buy", tea(1)) })
		for _, answer := range answers {
			expect.Prints(t, answer.Want(200), string(answers[0].Body))
		}
		expect.Prints(t, me(p).Money, money-280)
		a.Admin.WantCleanAudit()
	})
}

func TestManyPlayersRacing(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		a := newArena(t, config, func(b *rules.Balance) { b.Start.Money = 100_000 })
		players := expect.AtOnce(6, func(int) *apitest.Player { return a.Register("") })

		// Together they pay what one order of the same size would.
		quote := apitest.As[smuggling.Quote](players[0].Get(v1 + "/market/quote?itemId=tea&quantity=48"))
		paid := int64(0)
		for _, answer := range expect.AtOnce(48, func(i int) *apitest.Answer { return a.via(players[i%6], i/6).Post(v1+"/market/buy", tea(1)) }) {
			paid += apitest.As[smuggling.Trade](answer).Total
		}
		expect.Prints(t, []any{paid, market(players[0]).Items[0].Demand}, []any{quote.BuyTotal, 1.48})

		// Then everything at once, while the clock and the jobs move on. Each answer
		// says what it did to the money and to the tea.
		type effect struct{ money, tea int64 }
		play := func(c *apitest.Client, random *rand.Rand) (e effect) {
			post := func(path string, body any) (done struct{ Total, Cost, Money, Fine int64 }, count int64) {
				answer := c.Post(v1+path, body)
				if answer.Status == 409 || answer.Status == 404 {
					return done, 0
				} else if answer.Status > 201 {
					t.Errorf("%s: %d %s", path, answer.Status, answer.Body)
				}
				answer.Into(&done)
				return done, 1
			}
			switch random.IntN(5) {
			case 0:
				done, n := post("/market/buy", tea(3))
				return effect{-done.Total, 3 * n}
			case 1:
				done, n := post("/market/sell", tea(4))
				return effect{done.Total, -4 * n}
			case 2:
				done, _ := post("/player/travel", object{"cityId": []string{"port", "hill"}[random.IntN(2)]})
				return effect{-done.Cost, 0}
			case 3:
				for _, m := range apitest.As[[]smuggling.Mission](c.Get(v1 + "/missions/available")) {
					_, n := post("/missions/"+m.ID+"/start", nil)
					e.tea -= 2 * n * int64(len(m.RequiredItems))
				}
				a.clock.Advance(20 * time.Second)
				return e
			}
			runs := apitest.As[[]smuggling.ActiveMission](c.Get(v1 + "/missions/active"))
			if len(runs) > 3 {
				t.Errorf("%d active missions", len(runs))
			}
			for _, run := range runs {
				done, _ := post("/missions/"+run.ID+"/claim", nil)
				e.money += done.Money - done.Fine
			}
			return e
		}
		want := make([]effect, len(players))
		for i, p := range players {
			want[i] = effect{me(p).Money, 8}
		}
		for i, effects := range expect.AtOnce(24, func(i int) (effects []effect) {
			for random := rand.New(rand.NewPCG(uint64(i), 0)); len(effects) < 12; {
				effects = append(effects, play(a.via(players[i%6], i/6), random))
			}
			return effects
		}) {
			for _, e := range effects {
				want[i%6] = effect{want[i%6].money + e.money, want[i%6].tea + e.tea}
			}
		}
		for i, p := range players {
			have := effect{money: me(p).Money}
			if cargo := apitest.As[smuggling.Inventory](p.Get(v1 + "/inventory")).Items; len(cargo) > 0 && cargo[0].ItemID == "tea" {
				have.tea = cargo[0].Quantity
			}
			expect.Prints(t, have, want[i])
		}
		a.Admin.WantCleanAudit()
	})
}

func TestABanDuringTheFirstUseIsNotMissed(t *testing.T) {
	a := newArena(t, apitest.Postgres(t))
	watcher := a.Register("")
	for range 4 {
		p := a.Register("")
		for _, answer := range expect.AtOnce(6, func(i int) *apitest.Answer {
			if i == 0 {
				return a.Admin.Do("PUT", support(p, "/ban"), nil)
			}
			return a.via(p, i).Post(v1+"/market/buy", tea(1))
		}) {
			if answer.Status >= 500 {
				t.Errorf("%d %s", answer.Status, answer.Body)
			}
		}
	}
	expect.Prints(t, watcher.Get(v1+"/leaderboard/money"), "[]")
}

// jobLog counts the runs of each job from the instances' logs.
type jobLog struct {
	slog.Handler
	mu   sync.Mutex
	runs map[string]int
}

func (*jobLog) Enabled(context.Context, slog.Level) bool { return true }

func (l *jobLog) Handle(_ context.Context, record slog.Record) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	record.Attrs(func(attr slog.Attr) bool {
		if record.Message == "job ran" && attr.Key == "job" {
			l.runs[attr.Value.String()]++
		}
		return true
	})
	return nil
}

func (l *jobLog) count(job string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.runs["smuggling."+job]
}

func TestEachJobRunsOnceAcrossInstances(t *testing.T) {
	config, log := apitest.Postgres(t), &jobLog{Handler: slog.DiscardHandler, runs: map[string]int{}}
	config.Logger = slog.New(log)
	first, clock := start(t, config, smugglingtest.Eventful)
	servers := append(expect.AtOnce(2, func(int) *apitest.Server { return apitest.Start(t, first.Config) }), first)
	jobs := []string{"tick", "local-event", "global-event", "leaderboards"}
	for hour := 1; hour <= 4; hour++ {
		if hour == 3 {
			first.Stop()
		}
		clock.Advance(time.Hour)
		expect.Eventually(t, fmt.Sprint("the jobs of hour ", hour), func() bool {
			return !slices.ContainsFunc(jobs, func(job string) bool { return log.count(job) <= hour })
		})
	}
	for _, s := range servers {
		s.Stop()
	}
	for _, job := range jobs {
		expect.Prints(t, []any{job, log.count(job)}, []any{job, 5})
	}
	expect.Prints(t, pgtest.Value[[]int](t, config.DatabaseURL,
		"SELECT ARRAY[(SELECT count(*) FROM smuggling_missions), (SELECT count(*) FROM smuggling_events)]"), "[10 2]")
}
