package memory

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/baule-game/baule/ports"
)

type waitingEvent struct {
	ports.Event
	claimedUntil time.Time
}

// handle names the event and the claim that it is under.
func (w *waitingEvent) handle() string {
	return w.ID + " " + strconv.FormatInt(w.claimedUntil.UnixMicro(), 10)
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
				claim.Handles = append(claim.Handles, waiting.handle())
			}
		}
		return nil
	})
	return claim, err
}

// DeleteEvents implements [ports.EventStore]. It moves the kept events of the list's
// front up to the rest, so that a delivery never copies a long backlog.
func (c *chestStore) DeleteEvents(ctx context.Context, claim ports.EventClaim) error {
	return c.write(ctx, func(u *unit) error {
		handles := handlesByID(claim)
		front := c.frontWith(handles)
		kept := where(front, func(waiting *waitingEvent) bool { return handles[waiting.ID] == "" })
		deleted := len(front) - len(kept)
		for i, waiting := range kept {
			set(u, &front[deleted+i], waiting)
		}
		c.cutEvents(u, deleted)
		return nil
	})
}

// ReleaseEvents implements [ports.EventStore]. It spares an event that another reader has claimed since.
func (c *chestStore) ReleaseEvents(ctx context.Context, claim ports.EventClaim) error {
	return c.write(ctx, func(u *unit) error {
		handles := handlesByID(claim)
		for _, waiting := range c.frontWith(handles) {
			if handles[waiting.ID] == waiting.handle() {
				set(u, &waiting.claimedUntil, time.Time{})
			}
		}
		return nil
	})
}

func handlesByID(claim ports.EventClaim) map[string]string {
	handles := map[string]string{}
	for _, handle := range claim.Handles {
		id, _, _ := strings.Cut(handle, " ")
		handles[id] = handle
	}
	return handles
}

// frontWith is the list up to the last of these events.
func (c *chestStore) frontWith(handles map[string]string) []*waitingEvent {
	length, missing := 0, len(handles)
	for i := 0; i < len(c.events) && missing > 0; i++ {
		if handles[c.events[i].ID] != "" {
			length = i + 1
			missing--
		}
	}
	return c.events[:length]
}

// cutEvents removes the first n. Their places are emptied, since the list's array outlives them.
func (c *chestStore) cutEvents(u *unit, n int) {
	for i := range n {
		set(u, &c.events[i], nil)
	}
	set(u, &c.events, c.events[n:])
}

// DropEvents implements [ports.EventStore].
func (c *chestStore) DropEvents(ctx context.Context, keep int64) error {
	return c.write(ctx, func(u *unit) error {
		excess := max(0, int64(len(c.events))-keep)
		c.cutEvents(u, int(excess))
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
