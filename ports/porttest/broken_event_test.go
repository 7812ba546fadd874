package porttest

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

type brokenEvents struct {
	sound ports.EventStore
	flaw  flaw
}

func (s brokenEvents) AddEvent(ctx context.Context, event ports.Event) error {
	return through(s.flaw, "AddEvent", s.sound.AddEvent)(ctx, event)
}

func (s brokenEvents) ClaimEvents(ctx context.Context, limit int, now, until time.Time) (ports.EventClaim, error) {
	return through(s.flaw, "ClaimEvents", s.sound.ClaimEvents)(ctx, limit, now, until)
}

func (s brokenEvents) DeleteEvents(ctx context.Context, claim ports.EventClaim) error {
	return through(s.flaw, "DeleteEvents", s.sound.DeleteEvents)(ctx, claim)
}

func (s brokenEvents) ReleaseEvents(ctx context.Context, claim ports.EventClaim) error {
	return through(s.flaw, "ReleaseEvents", s.sound.ReleaseEvents)(ctx, claim)
}

func (s brokenEvents) DropEvents(ctx context.Context, keep int64) error {
	return through(s.flaw, "DropEvents", s.sound.DropEvents)(ctx, keep)
}

func (s brokenEvents) EventBacklog(ctx context.Context) (ports.Backlog, error) {
	return through(s.flaw, "EventBacklog", s.sound.EventBacklog)(ctx)
}

func brokenEventStores() brokenStores {
	type claim = ports.EventClaim
	type backlog = ports.Backlog
	type operation = ports.Operation
	return brokenStores{
		"a claim hides the oldest events until it ends": {
			"ignores the limit":      always("ClaimEvents", 99),
			"gives the newest first": gives("ClaimEvents", func(c *claim) { slices.Reverse(c.Events) }),
			"ends a claim too early": shifts("ClaimEvents", -time.Microsecond),
			"ends a claim too late":  shifts("ClaimEvents", time.Microsecond),
			"deletes nothing":        ignores("DeleteEvents"),
			"releases nothing":       ignores("ReleaseEvents"),
			"releases a later claim": releasesLastClaim(),
			"rounds a large number":  takes("AddEvent", roundNumbers),
		},
		"racing readers get each event once": {
			"hides nothing": always("ClaimEvents", epoch),
			"loses an event": gives("ClaimEvents", func(c *claim) {
				c.Events = c.Events[:min(1, len(c.Events))]
			}),
			"reads, and then claims": on("ClaimEvents", func(c *call) {
				until := *arg[time.Time](c)
				always("ClaimEvents", epoch)(c)
				letOthersIn()
				*arg[time.Time](c) = until
				c.method.Call(c.args)
			}),
		},
		"an event that commits late is delivered": {"reads on from the last id": keepsCursor()},
		"the oldest events are dropped and counted": {
			"drops nothing":          ignores("DropEvents"),
			"drops all":              always("DropEvents", int64(0)),
			"keeps one too many":     takes("DropEvents", func(keep *int64) { *keep++ }),
			"counts no drops":        gives("EventBacklog", func(b *backlog) { b.Dropped = 0 }),
			"counts one drop only":   gives("EventBacklog", func(b *backlog) { b.Dropped = min(b.Dropped, 3) }),
			"knows no oldest":        gives("EventBacklog", func(b *backlog) { b.OldestAt = time.Time{} }),
			"dates an empty backlog": gives("EventBacklog", func(b *backlog) { b.OldestAt = draftEvent(0, 0).CreatedAt }),
		},
		"only a committed operation has its events stored": {
			"stores no events":          stores("Commit", func(o *operation) { o.Events = nil }),
			"stores the first only":     stores("Commit", func(o *operation) { o.Events = o.Events[:min(1, len(o.Events))] }),
			"stores a stale one's":      keepsEventsOfFailed(true),
			"stores a refused one's":    keepsEventsOfFailed(false),
			"stores no new player's":    dropsEventsOf(func(o *operation) bool { return o.Version == 0 }),
			"stores none without steps": dropsEventsOf(func(o *operation) bool { return len(o.Steps) == 0 }),
		},
		"a failed unit keeps no event": outliveRollback("AddEvent", "Commit"),
	}
}

func roundNumbers(event *ports.Event) {
	var data any
	_ = json.Unmarshal(event.Data, &data)
	event.Data = expect.Must(json.Marshal(data))
}

// releasesLastClaim does not tell a claim from a later one of the same events.
func releasesLastClaim() flaw {
	var last ports.EventClaim
	return func(c *call) {
		if c.name == "ReleaseEvents" && reflect.DeepEqual(arg[ports.EventClaim](c).Events, last.Events) {
			*arg[ports.EventClaim](c) = last
		}
		gives("ClaimEvents", func(claim *ports.EventClaim) { last = *claim })(c)
	}
}

// keepsCursor never gives an event whose id is below one that it gave before.
func keepsCursor() flaw {
	var cursor string
	return gives("ClaimEvents", func(claim *ports.EventClaim) {
		claim.Events = slices.DeleteFunc(claim.Events, func(event ports.Event) bool { return event.ID < cursor })
		for _, event := range claim.Events {
			cursor = max(cursor, event.ID)
		}
	})
}

func dropsEventsOf(isChosen func(*ports.Operation) bool) flaw {
	return stores("Commit", func(operation *ports.Operation) {
		if isChosen(operation) {
			operation.Events = nil
		}
	})
}

// keepsEventsOfFailed delivers the events of commits that were stale, or of those that were refused.
func keepsEventsOfFailed(stale bool) flaw {
	var mu sync.Mutex
	var kept []ports.Event
	return func(c *call) {
		c.run()
		mu.Lock()
		defer mu.Unlock()
		switch {
		case c.name == "ClaimEvents":
			claim := result[ports.EventClaim](c)
			claim.Events = append(claim.Events, kept...)
		case c.name == "Commit" && c.failed() && errors.Is(*result[error](c), ports.ErrStale) == stale:
			kept = append(kept, (*arg[*ports.Operation](c)).Events...)
		}
	}
}
