package memory

import (
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/ports"
)

type waitingEvent struct {
	ports.Event
	claimedUntil time.Time
}

// AddEvent implements [ports.EventStore].
func (c *chestStore) AddEvent(ctx context.Context, event ports.Event) error {
	return c.write(ctx, func(u *unit) error {
		push(u, &c.events, &waitingEvent{Event: event})
		return nil
	})
}

// ClaimEvents implements [ports.EventStore].
func (c *chestStore) ClaimEvents(ctx context.Context, limit int, now, until time.Time) (claim ports.EventClaim, _ error) {
	err := c.write(ctx, func(u *unit) error {
		for _, waiting := range c.events {
			if len(claim.Events) == limit {
				break
			}
			if !waiting.claimedUntil.After(now) {
				set(u, &waiting.claimedUntil, until)
				claim.Events = append(claim.Events, waiting.Event)
				claim.Handles = append(claim.Handles, waiting.ID)
			}
		}
		return nil
	})
	return claim, err
}

// DeleteEvents implements [ports.EventStore].
func (c *chestStore) DeleteEvents(ctx context.Context, claim ports.EventClaim) error {
	return c.write(ctx, func(u *unit) error {
		isClaimed := claimed(claim)
		set(u, &c.events, slices.DeleteFunc(slices.Clone(c.events), isClaimed))
		return nil
	})
}

// ReleaseEvents implements [ports.EventStore].
func (c *chestStore) ReleaseEvents(ctx context.Context, claim ports.EventClaim) error {
	return c.write(ctx, func(u *unit) error {
		for _, waiting := range where(c.events, claimed(claim)) {
			set(u, &waiting.claimedUntil, time.Time{})
		}
		return nil
	})
}

func claimed(claim ports.EventClaim) func(*waitingEvent) bool {
	ids := map[string]bool{}
	for _, id := range claim.Handles {
		ids[id] = true
	}
	return func(waiting *waitingEvent) bool { return ids[waiting.ID] }
}

// DropEvents implements [ports.EventStore].
func (c *chestStore) DropEvents(ctx context.Context, keep int64) error {
	return c.write(ctx, func(u *unit) error {
		excess := max(0, int64(len(c.events))-keep)
		set(u, &c.events, c.events[excess:])
		set(u, &c.droppedEvents, c.droppedEvents+excess)
		return nil
	})
}

// EventBacklog implements [ports.EventStore].
func (c *chestStore) EventBacklog(ctx context.Context) (ports.Backlog, error) {
	defer c.read(ctx)()
	backlog := ports.Backlog{Events: int64(len(c.events)), Dropped: c.droppedEvents}
	if len(c.events) > 0 {
		backlog.OldestAt = c.events[0].CreatedAt
	}
	return backlog, nil
}
