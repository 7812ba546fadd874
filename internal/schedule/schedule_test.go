package schedule_test

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/schedule"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

type unreachableStore struct{ ports.JobStore }

func (unreachableStore) Do(context.Context, func(context.Context) error) error {
	return ports.ErrUnavailable
}

func TestAJobThatCannotBeClaimedCountsAsFailed(t *testing.T) {
	var observed error
	scheduler := schedule.Scheduler{
		Store: unreachableStore{}, Jobs: []ports.Job{{Name: "tick", Every: time.Minute}}, Logger: slog.New(slog.DiscardHandler),
		Observe: func(_ string, _ time.Duration, err error) { observed = err },
	}
	expect.Equal(t, scheduler.RunDue(t.Context()), false)
	expect.ErrorIs(t, observed, ports.ErrUnavailable)
}
