// Package smugglers plays bots through Contrabbandieri on its real rules, to
// show what a balance file does to each style of play.
package smugglers

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
)

// ActionTime is what a bot takes over one trade, journey, start or claim. Travel
// is instant, so this is what limits a trader.
const ActionTime = 10 * time.Second

// Limits of a run.
const (
	MaxBots    = 1000
	MaxDays    = 365
	MinMinutes = tenMinutes
	MaxMinutes = 720
)

const (
	day = 24 * time.Hour
	// awake is the part of each day in which sessions start.
	awake = 12 * time.Hour
)

// Options says who plays, and for how long.
type Options struct {
	// Bots is the number of each style.
	Bots int    `json:"bots_per_style"`
	Days int    `json:"days"`
	Seed uint64 `json:"seed"`
	// Minutes is the length of each bot's daily session.
	Minutes int `json:"minutes_a_day"`
	// Broke starts the bots with no money, spread over the cities.
	Broke bool `json:"broke"`
	// Progress, if set, hears how many days are done.
	Progress func(done, of int) `json:"-"`
}

// Run plays the bots in one shared world. The same options give the same result.
func Run(ctx context.Context, source string, rules *smuggling.Rules, o Options) (*Result, error) {
	g := &game{
		rules: rules, balance: rules.Balance(), random: rand.New(rand.NewPCG(o.Seed, 1)), now: time.Unix(0, 0),
		sales: map[smuggling.Stall]int64{}, purchases: map[smuggling.Stall]int64{},
	}
	bots := g.newBots(o)
	record := newRecorder(g, bots)
	jobs := g.jobs(record)
	for d := range o.Days {
		for _, b := range bots {
			b.busyUntil = g.now.Add(time.Duration(g.random.Int64N(int64(awake/ActionTime))) * ActionTime)
			b.sessionEnd = b.busyUntil.Add(time.Duration(o.Minutes) * time.Minute)
		}
		for end := g.now.Add(day); g.now.Before(end); g.now = g.now.Add(ActionTime) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for _, j := range jobs {
				j.runIfDue(g.now)
			}
			if err := g.moveBots(bots, record); err != nil {
				return nil, fmt.Errorf("day %d: %w", d+1, err)
			}
		}
		record.endDay()
		if o.Progress != nil {
			o.Progress(d+1, o.Days)
		}
	}
	return record.result(source, o), nil
}

func (g *game) newBots(o Options) []*bot {
	var bots []*bot
	for i := range o.Bots {
		for _, style := range styles {
			b := &bot{game: g, style: style, trust: 0.9, lastSeen: map[string]time.Time{}, gains: map[smuggling.Reason]int64{}}
			b.memory.Stocks = map[smuggling.Stall]smuggling.Stock{}
			if b.player, _ = g.rules.NewPlayer(); o.Broke {
				b.player.Money, b.player.CityID = 0, g.balance.Cities[i%len(g.balance.Cities)].ID
			}
			bots = append(bots, b)
		}
	}
	return bots
}

func (g *game) moveBots(bots []*bot, record *recorder) error {
	for i, b := range bots {
		if g.now.Before(b.busyUntil) || !g.now.Before(b.sessionEnd) {
			continue
		}
		actions, err := b.turn()
		if err != nil {
			return fmt.Errorf("the rules refused a %s: %w", b.style, err)
		}
		took := time.Duration(actions) * ActionTime
		b.busyUntil, b.played = g.now.Add(took), b.played+took
		record.afterTurn(i)
	}
	return nil
}

type job struct {
	every time.Duration
	run   func()
	next  time.Time
}

func (j *job) runIfDue(now time.Time) {
	for ; !now.Before(j.next); j.next = j.next.Add(j.every) {
		j.run()
	}
}

// jobs are the server's schedule, and the recorder's look at the prices.
func (g *game) jobs(record *recorder) []*job {
	s := g.balance.Schedule
	every := func(seconds int64, run func()) *job { return &job{time.Duration(seconds) * time.Second, run, g.now} }
	return []*job{
		every(s.TickSeconds, func() { g.rules.Tick(&g.world, g.now, g.random) }),
		every(s.LocalEventSeconds, func() { g.rules.RollEvent(&g.world, smuggling.Local, g.now, g.random) }),
		every(s.GlobalEventSeconds, func() { g.rules.RollEvent(&g.world, smuggling.Global, g.now, g.random) }),
		{priceInterval, record.samplePrices, g.now},
	}
}
