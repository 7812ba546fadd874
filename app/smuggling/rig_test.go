package smuggling_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/memory"
	app "github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/schedule"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
	"github.com/baule-game/baule/ports"
)

var ctx = context.Background()

// rig is the service on the memory store, with a clock that tests move, and
// with its first jobs run.
type rig struct {
	*app.Service
	t       *testing.T
	options app.Options
	jobs    ports.JobStore
	now     time.Time
	live    recorder
}

func newRig(t *testing.T, edits ...func(*smuggling.Balance)) *rig {
	db := memory.New()
	r := &rig{t: t, jobs: memory.NewJobs(db), now: time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC)}
	r.options = app.Options{
		Rules: smugglingtest.Rules(t, slices.Insert(edits, 0, smugglingtest.Calm)...), Store: memory.NewSmuggling(db), Users: memory.NewAccounts(db),
		Clock: func() time.Time { return r.now }, Random: rand.NewPCG(1, 2), Live: &r.live,
	}
	r.restart(func(*app.Options) {})
	r.pass(0)
	return r
}

// restart makes a new service on the same store.
func (r *rig) restart(edit func(*app.Options)) {
	edit(&r.options)
	r.Service = app.New(r.options)
}

// pass moves the clock, and runs the jobs that are due.
func (r *rig) pass(d time.Duration) {
	r.t.Helper()
	r.now = r.now.Add(d)
	scheduler := schedule.Scheduler{Store: r.jobs, Jobs: r.Jobs(), Clock: r.options.Clock, Logger: slog.New(slog.DiscardHandler)}
	if !scheduler.RunDue(ctx) {
		r.t.Fatal("a job failed")
	}
}

// account makes an account that has not played yet.
func (r *rig) account(name string) app.Caller {
	user := account.User{Email: account.Name{Text: name, Key: name}, Nickname: account.Name{Text: name, Key: name}}
	expect.Must(0, r.options.Users.CreateUser(ctx, &user))
	return app.Caller{UserID: user.ID}
}

// player makes an account that has played, and forgets the live events so far.
func (r *rig) player(name string) app.Caller {
	caller := r.account(name)
	expect.Must(r.Player(ctx, caller))
	r.live.take()
	return caller
}

func (r *rig) offered(caller app.Caller, title string) app.Mission {
	missions := expect.Must(r.AvailableMissions(ctx, caller))
	return missions[slices.IndexFunc(missions, func(m app.Mission) bool { return m.Title == title })]
}

func (r *rig) start(caller app.Caller, title string) app.ActiveMission {
	return decode[app.ActiveMission](r.StartMission(ctx, caller, "", r.offered(caller, title).ID))
}

// recorder keeps live events as "name audience", and the last payload of each name.
type recorder struct {
	heard    []string
	payloads map[string]string
	// prices has every market:updated.
	prices []ports.LiveEvent
}

func (r *recorder) Publish(e ports.LiveEvent) {
	audience := "all"
	if e.PlayerID != 0 {
		audience = fmt.Sprint(e.PlayerID)
	} else if e.CityID != "" {
		audience = e.CityID
	}
	if e.Name == "market:updated" {
		r.prices = append(r.prices, e)
	}
	if r.payloads == nil {
		r.payloads = map[string]string{}
	}
	r.heard, r.payloads[e.Name] = append(r.heard, e.Name+" "+audience), string(expect.Must(json.Marshal(e.Payload)))
}

func (r *recorder) Moved(to ports.Whereabouts) { r.heard = append(r.heard, fmt.Sprint("moved ", to)) }

func (r *recorder) take() []string {
	heard := r.heard
	r.heard = nil
	return heard
}

func tea(quantity int64) smuggling.Order { return smuggling.Order{ItemID: "tea", Quantity: quantity} }

func decode[T any](answer ports.Answer, err error) (value T) {
	expect.Must(0, json.Unmarshal(expect.Must(answer, err).Body, &value))
	return value
}
