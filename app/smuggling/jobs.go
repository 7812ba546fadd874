package smuggling

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// staleNews is how many ticks back a finished mission is still announced. After
// a longer downtime every client has reconnected and read its missions anew.
const staleNews = 10

// Jobs are the periodic work of the world, at the balance's pace. However many
// periods were missed, each job catches up in one run.
func (s *Service) Jobs() []ports.Job {
	pace := s.rules.Balance().Schedule
	return []ports.Job{
		{Name: "smuggling.tick", Every: seconds(pace.TickSeconds), Run: s.tick},
		{Name: "smuggling.local-event", Every: seconds(pace.LocalEventSeconds), Run: s.eventRoller(smuggling.Local)},
		{Name: "smuggling.global-event", Every: seconds(pace.GlobalEventSeconds), Run: s.eventRoller(smuggling.Global)},
		{Name: "smuggling.leaderboards", Every: seconds(pace.LeaderboardSeconds), Run: s.rebuildLeaderboards},
	}
}

func seconds(n int64) time.Duration { return time.Duration(n) * time.Second }

func (s *Service) tick(ctx context.Context, period, previous time.Time) error {
	world, err := s.eventsOnly(ctx)
	if err != nil {
		return err
	}
	if world.Missions, err = s.store.Missions(ctx, ""); err != nil {
		return err
	}
	report := s.rules.Tick(world, s.options.Clock.Now(), s.random)
	if err := s.store.ChangeMissions(ctx, report.Posted, report.Removed); err != nil {
		return err
	}
	if err := s.store.ChangeEvents(ctx, nil, report.Ended); err != nil {
		return err
	}
	if oldest := period.Add(-staleNews * seconds(s.rules.Balance().Schedule.TickSeconds)); previous.Before(oldest) {
		previous = oldest
	}
	completed, err := s.store.RunsCompleting(ctx, previous, period)
	s.store.AfterCommit(ctx, func(ctx context.Context) {
		for _, event := range report.Ended {
			s.announceEvent("worldEvent:ended", event)
		}
		for _, run := range completed {
			s.announceCompleted(run)
		}
		s.announceMarkets(ctx, world.Events, "")
	})
	return err
}

func (s *Service) eventRoller(scope smuggling.Scope) func(context.Context, time.Time, time.Time) error {
	return func(ctx context.Context, _, _ time.Time) error {
		world, err := s.eventsOnly(ctx)
		if err != nil {
			return err
		}
		event, started := s.rules.RollEvent(world, scope, s.options.Clock.Now(), s.random)
		if !started {
			return nil
		}
		s.store.AfterCommit(ctx, func(ctx context.Context) {
			s.announceEvent("worldEvent:started", event)
			s.announceMarkets(ctx, world.Events, event.CityID)
		})
		return s.store.ChangeEvents(ctx, []smuggling.Event{event}, nil)
	}
}

// rebuildLeaderboards works after the commit, so that reading every player
// holds no unit open. A failure costs nothing: the store answers meanwhile.
func (s *Service) rebuildLeaderboards(job context.Context, _, _ time.Time) error {
	s.store.AfterCommit(job, func(ctx context.Context) {
		// What follows a commit is never cancelled, but this must not hold up a stop.
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(job, cancel)()
		if cache := s.options.Leaderboards; cache != nil {
			if err := cache.Rebuild(ctx); err != nil {
				s.options.Logger.Warn("the leaderboards were not rebuilt", "error", err)
			}
		}
		s.announceLeaderboards()
	})
	return nil
}
