package ports

import (
	"context"
	"time"
)

// Job is periodic work that runs once in each period, on one instance.
type Job struct {
	Name string
	// Every is the period. Periods are aligned to UTC, and a job that has never
	// run, or has missed some, runs once as soon as an instance is up.
	Every time.Duration
	// Run works inside the unit that claims the period, so a failure or a crash
	// leaves the period to be run again. period is the start of this one, and
	// previous that of the last one run, or zero.
	Run func(ctx context.Context, period, previous time.Time) error
}

// JobStore remembers the last period of each job.
type JobStore interface {
	UnitOfWork
	// ClaimJob records period as the job's last, unless it is not later than the
	// recorded one. Of units that race for a period, one claims it, and the others
	// wait for that one to end.
	ClaimJob(ctx context.Context, name string, period time.Time) (previous time.Time, claimed bool, err error)
}
