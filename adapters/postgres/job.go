package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/ports"
)

// jobStore implements [ports.JobStore].
type jobStore struct {
	*DB
}

// NewJobs returns the record of periodic jobs in db.
func NewJobs(db *DB) ports.JobStore { return &jobStore{db} }

// ClaimJob implements [ports.JobStore].
func (j *jobStore) ClaimJob(ctx context.Context, name string, period time.Time) (previous time.Time, claimed bool, err error) {
	err = j.Do(ctx, func(ctx context.Context) error {
		var last struct{ Period time.Time }
		// The wait here is for another instance's run of the job.
		err := j.queryFor(ctx, time.Minute, func(ctx context.Context, q bun.IDB) error {
			return q.NewRaw("INSERT INTO jobs (name) VALUES (?) ON CONFLICT (name) DO UPDATE SET period = jobs.period RETURNING period", name).
				Scan(ctx, &last)
		})
		if previous = last.Period.UTC(); err != nil || !period.After(previous) {
			return err
		}
		claimed = true
		return j.exec(ctx, "UPDATE jobs SET period = ? WHERE name = ?", period, name)
	})
	return previous, claimed && err == nil, err
}
