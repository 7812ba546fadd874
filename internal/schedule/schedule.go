// Package schedule runs periodic jobs once across all instances.
package schedule

import (
	"context"
	"log/slog"
	"time"

	"github.com/baule-game/baule/ports"
)

// pollEvery is real time, so that a test's clock is followed promptly too.
const pollEvery = 250 * time.Millisecond

// retryAfter spaces the attempts at a job that fails.
const retryAfter = 2 * time.Second

// Scheduler runs Jobs. Every instance runs one; the store picks who does the work.
type Scheduler struct {
	Store  ports.JobStore
	Jobs   []ports.Job
	Clock  ports.Clock
	Logger *slog.Logger
	// Observe, if set, is told of each run on this instance, and of each failure to claim one.
	Observe func(job string, took time.Duration, err error)

	// settled is the last period of each job that this instance knows to be done.
	settled map[string]time.Time
}

// Run calls [Scheduler.RunDue] until ctx ends.
func (s *Scheduler) Run(ctx context.Context) {
	for pause := pollEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		pause = pollEvery
		if !s.RunDue(ctx) {
			pause = retryAfter
		}
	}
}

// RunDue runs, in order, each job whose period nobody has run. It reports
// whether none failed.
func (s *Scheduler) RunDue(ctx context.Context) (ok bool) {
	if s.settled == nil {
		s.settled = map[string]time.Time{}
	}
	ok = true
	for _, job := range s.Jobs {
		period := s.Clock.Now().Truncate(job.Every)
		if !period.After(s.settled[job.Name]) {
			continue
		}
		err := s.run(ctx, job, period)
		if err == nil {
			s.settled[job.Name] = period
			continue
		}
		ok = false
		if ctx.Err() == nil {
			s.Logger.Error("job failed", "job", job.Name, "period", period, "error", err)
		}
	}
	return ok
}

func (s *Scheduler) run(ctx context.Context, job ports.Job, period time.Time) error {
	began, ran := time.Now(), false
	err := s.Store.Do(ctx, func(ctx context.Context) error {
		previous, claimed, err := s.Store.ClaimJob(ctx, job.Name, period)
		ran = claimed
		if err != nil || !claimed {
			return err
		}
		return job.Run(ctx, period, previous)
	})
	if (ran || err != nil) && s.Observe != nil {
		s.Observe(job.Name, time.Since(began), err)
	}
	if ran && err == nil {
		s.Logger.Info("job ran", "job", job.Name, "period", period)
	}
	return err
}
