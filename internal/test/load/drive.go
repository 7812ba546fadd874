package load

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// sample is one answered request.
type sample struct {
	ended, took time.Duration
	status      int
	// fresh is a 200 that was no replay.
	fresh       bool
	opens, wins int
}

// traffic is a load of a fixed length.
type traffic struct {
	url         string
	action      action
	connections int
	duration    time.Duration
	// perSecond, if set, is a fixed rate of arrivals. A request's time then counts
	// from when it was due, so a slow server cannot hide its queue. Without it,
	// each connection sends as soon as it is answered.
	perSecond int
	// backOff is how long a connection waits after a 503.
	backOff time.Duration
}

func (t traffic) run(ctx context.Context) ([]sample, error) {
	group, ctx := errgroup.WithContext(ctx)
	began, results := time.Now(), make([][]sample, t.connections)
	var arrivals atomic.Int64
	for i := range results {
		group.Go(func() error {
			c, err := dial(t.url)
			if err != nil {
				return err
			}
			defer c.Close()
			for ctx.Err() == nil {
				due := time.Since(began)
				if t.perSecond > 0 {
					due = time.Duration(arrivals.Add(1)) * time.Second / time.Duration(t.perSecond)
				}
				if due >= t.duration {
					return nil
				}
				time.Sleep(due - time.Since(began))
				answer, err := t.action(c)
				if err != nil {
					return err
				}
				ended := time.Since(began)
				results[i] = append(results[i], sample{
					ended: ended, took: ended - due, status: answer.status,
					fresh: answer.status == http.StatusOK && !answer.replayed,
					opens: answer.opens, wins: answer.wins,
				})
				if answer.status == http.StatusServiceUnavailable {
					time.Sleep(t.backOff)
				}
			}
			return ctx.Err()
		})
	}
	err := group.Wait()
	samples := slices.Concat(results...)
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.ended, b.ended) })
	return samples, err
}

// figures describe a run. The rate is of opens, the times are of requests, in
// milliseconds, and CPU is in microseconds for each open.
type figures struct {
	perSecond, p50, p99                float64
	machineCPU, serverCPU, databaseCPU float64
	// lateNewCards is the share of the last tenth of the opens that gave a new card or copy.
	lateNewCards float64
	// fresh and refused count answers, and opens those in the fresh ones.
	fresh, refused, opens int
	// stored counts the opens of the warm-up too.
	stored int64
	// remark ends the run's line.
	remark string
}

func summarise(samples []sample) (f figures) {
	var times []float64
	for _, s := range samples {
		if s.fresh {
			times = append(times, s.took.Seconds()*1000)
			f.opens += s.opens
		}
	}
	if f.fresh, f.refused = len(times), len(samples)-len(times); f.fresh == 0 {
		return f
	}
	f.perSecond = float64(f.opens) / samples[len(samples)-1].ended.Seconds()
	f.p50, f.p99 = quantile(times, 0.5), quantile(times, 0.99)
	var lateOpens, lateWins int
	for _, s := range samples[len(samples)*9/10:] {
		lateOpens += s.opens
		lateWins += s.wins
	}
	f.lateNewCards = float64(lateWins) / float64(max(1, lateOpens))
	return f
}

func quantile(values []float64, q float64) float64 {
	slices.Sort(values)
	return values[int(q*float64(len(values)-1)+0.5)]
}

// median is that of one figure over several runs.
func median[T any](runs []T, figure func(T) float64) float64 {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = figure(run)
	}
	return quantile(values, 0.5)
}

func medians(runs []figures) figures {
	return figures{
		perSecond:    median(runs, func(f figures) float64 { return f.perSecond }),
		p50:          median(runs, func(f figures) float64 { return f.p50 }),
		p99:          median(runs, func(f figures) float64 { return f.p99 }),
		machineCPU:   median(runs, func(f figures) float64 { return f.machineCPU }),
		serverCPU:    median(runs, func(f figures) float64 { return f.serverCPU }),
		databaseCPU:  median(runs, func(f figures) float64 { return f.databaseCPU }),
		lateNewCards: median(runs, func(f figures) float64 { return f.lateNewCards }),
	}
}
