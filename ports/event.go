package ports

import (
	"context"
	"encoding/json"
	"time"
)

// Event tells the studio of one change. It holds no email, nickname, seed or note.
type Event struct {
	// ID is a UUID of version 7, and stays the same when the event is delivered again.
	ID string `json:"id"`
	// Type is such as "chest.opened". Later releases may add more.
	Type      string          `json:"type"`
	UserID    int64           `json:"user_id"`
	CreatedAt time.Time       `json:"created_at"`
	Data      json.RawMessage `json:"data"`
}

// EventStore keeps events until they are delivered. A [ChestStore] may implement it, and
// [OperationStore.Commit] then stores [Operation.Events] with the rest of the operation.
//
// A store may bundle events that it got within the same moment. It then claims and drops whole bundles.
type EventStore interface {
	// AddEvent stores an event in ctx's unit.
	AddEvent(ctx context.Context, event Event) error
	// ClaimEvents takes the oldest events that are under no claim at now, and hides them from
	// other calls until then. It stops once it has limit of them, or more if they are bundled. It
	// may give fewer, or none, while another call is claiming.
	ClaimEvents(ctx context.Context, limit int, now, until time.Time) (EventClaim, error)
	// DeleteEvents removes the events of a claim, which may be empty, even if it has run out.
	DeleteEvents(ctx context.Context, claim EventClaim) error
	// ReleaseEvents ends a claim early, which may be empty. It leaves a later claim of the same events alone.
	ReleaseEvents(ctx context.Context, claim EventClaim) error
	// DropEvents removes the oldest events until at most keep are left, and counts them in [Backlog.Dropped].
	DropEvents(ctx context.Context, keep int64) error
	EventBacklog(ctx context.Context) (Backlog, error)
}

// EventClaim is events that one reader has taken.
type EventClaim struct {
	Events []Event
	// Handles are the store's own way to find them again.
	Handles []string
}

// Backlog counts the events that wait, claimed or not.
type Backlog struct {
	Events int64 `json:"backlog"`
	// OldestAt is zero if none waits.
	OldestAt time.Time `json:"oldest_at,omitzero"`
	// Dropped counts all events that were ever dropped.
	Dropped int64 `json:"dropped"`
}
