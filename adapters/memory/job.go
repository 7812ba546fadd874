package memory

import (
	"context"
	"time"

	"github.com/baule-game/baule/ports"
)

// jobStore implements [ports.JobStore].
type jobStore struct {
	*DB
	periods map[string]time.Time
}

// NewJobs returns a record in db of jobs that have never run.
func NewJobs(db *DB) ports.JobStore { return &jobStore{db, map[string]time.Time{}} }

// ClaimJob implements [ports.JobStore].
func (j *jobStore) ClaimJob(ctx context.Context, name string, period time.Time) (previous time.Time, claimed bool, err error) {
	err = j.write(ctx, func(u *unit) error {
		if previous = j.periods[name]; period.After(previous) {
			put(u, j.periods, name, period)
			claimed = true
		}
		return nil
	})
	return previous, claimed, err
}
