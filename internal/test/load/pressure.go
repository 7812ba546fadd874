package load

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	arrivalsPerSecond = 500
	greedyConnections = 64
	loginConnections  = 256
	// crowdConnections is well past the default MAX_IN_FLIGHT.
	crowdConnections = 3000
)

// Pressure shows what a greedy player, a flood of logins and a crowd do to
// players who arrive at a fixed rate.
func (l *Lab) Pressure(ctx context.Context) error {
	players, err := l.populate(ctx, l.Players, true)
	if err != nil {
		return err
	}
	server, err := l.serve(l.baule, players.url)
	if err != nil {
		return err
	}
	defer server.Kill()
	steady := traffic{url: server.URL, action: plainOpen.by(players.tokens[1:]), connections: l.Connections, duration: l.Duration, perSecond: arrivalsPerSecond}
	if _, err := steady.run(ctx); err != nil {
		return err
	}
	login := func(c *conn) (reply, error) {
		return c.call("POST /auth/login", "", `{"email":"nobody@example.com","password":"not the password"}`)
	}
	beside := func(name string, action action, connections int) contestant {
		return contestant{name, func() (figures, error) {
			var group errgroup.Group
			var pressure []sample
			group.Go(func() (err error) {
				pressure, err = traffic{url: server.URL, action: action, connections: connections, duration: l.Duration, backOff: time.Second}.run(ctx)
				return err
			})
			samples, err := steady.run(ctx)
			if pressureErr := group.Wait(); err == nil {
				err = pressureErr
			}
			f := summarise(samples)
			if len(pressure) > 0 || f.refused > 0 {
				f.remark = fmt.Sprintf("   %d refused; the pressure, a second:%s", f.refused, ratesByStatus(pressure))
			}
			return f, err
		}}
	}
	l.printf("The others arrive at %d a second. The figures are theirs.\n", arrivalsPerSecond)
	all, err := l.compete(l.rounds(), beside("alone", nil, 0), beside("a greedy player", plainOpen.by(players.tokens[:1]), greedyConnections),
		beside("a flood of logins", login, loginConnections))
	if err != nil {
		return err
	}
	l.printf("p99 beside a greedy player: %.2f times (target 2 or less)\npeak memory: %.0f MiB (target under 256)\n",
		all[1].p99/all[0].p99, peakMiB(server.PID()))

	_, err = l.compete(1, beside("a crowd past capacity", plainOpen.by(players.tokens), crowdConnections), beside("afterwards", nil, 0))
	l.printf("peak memory after the crowd: %.0f MiB\n", peakMiB(server.PID()))
	return err
}

func ratesByStatus(samples []sample) (text string) {
	rates := map[int]float64{}
	for _, s := range samples {
		rates[s.status] += 1 / samples[len(samples)-1].ended.Seconds()
	}
	for _, status := range slices.Sorted(maps.Keys(rates)) {
		text += fmt.Sprintf(" %.0f×%d", rates[status], status)
	}
	return text
}
