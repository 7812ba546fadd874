package postgres

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/baule-game/baule/ports"
)

// backlogTimeout leaves time to go through millions of waiting events.
const backlogTimeout = time.Minute

// isUnclaimed takes the time.
const isUnclaimed = "coalesce(claimed_until <= ?, true)"

// dropStatement counts back from the newest row to the first that must go. The lower bound makes the rest a range of the index.
const dropStatement = `
	WITH counted AS (
		SELECT id, sum(count) OVER (ORDER BY id DESC) AS from_here FROM event_outbox
	), gone AS (
		DELETE FROM event_outbox
		WHERE id >= (SELECT id FROM event_outbox ORDER BY id LIMIT 1)
			AND id <= (SELECT id FROM counted WHERE from_here > ? ORDER BY id DESC LIMIT 1)
		RETURNING count
	)
	UPDATE event_drops SET dropped = dropped + (SELECT coalesce(sum(count), 0) FROM gone)`

// eventRowOf bundles the events of one statement, which spares each its own row and index entry.
func eventRowOf(events []ports.Event) (eventRow, error) {
	first := events[0]
	id, err := uuid.Parse(first.ID)
	if err != nil {
		return eventRow{}, err
	}
	encoded, err := json.Marshal(events)
	return eventRow{ID: id, UserID: first.UserID, CreatedAt: first.CreatedAt, Count: int64(len(events)), Events: string(encoded)}, err
}

// AddEvent implements [ports.EventStore].
func (c *chestStore) AddEvent(ctx context.Context, event ports.Event) error {
	row, err := eventRowOf([]ports.Event{event})
	if err != nil {
		return err
	}
	return c.exec(ctx, "INSERT INTO event_outbox (id, user_id, created_at, count, events) VALUES (?, ?, ?, ?, ?)",
		row.ID, row.UserID, row.CreatedAt, row.Count, row.Events)
}

// ClaimEvents implements [ports.EventStore]. It takes rows, since a cursor over ids would skip a late commit.
func (c *chestStore) ClaimEvents(ctx context.Context, limit int, now, until time.Time) (claim ports.EventClaim, _ error) {
	wanted, err := c.oldestEventRows(ctx, limit, now)
	if err != nil || len(wanted) == 0 {
		return claim, err
	}
	// The condition is tested again under each row's lock, so two readers never get the same one.
	type claimedRow struct{ ID, Events string }
	var rows []claimedRow
	claimEnd := until.UTC().Truncate(time.Microsecond).Format(time.RFC3339Nano)
	err = c.scan(ctx, &rows, "UPDATE event_outbox SET claimed_until = ? WHERE id = ? AND "+isUnclaimed+" RETURNING id, events",
		claimEnd, oneOf("uuid", wanted), now)
	if err != nil {
		return claim, err
	}
	slices.SortFunc(rows, func(a, b claimedRow) int { return strings.Compare(a.ID, b.ID) })
	for _, row := range rows {
		var events []ports.Event
		err = json.Unmarshal([]byte(row.Events), &events)
		if err != nil {
			return claim, err
		}
		claim.Events = append(claim.Events, events...)
		claim.Handles = append(claim.Handles, row.ID+" "+claimEnd)
	}
	return claim, nil
}

// oldestEventRows lists unclaimed rows until they hold limit events.
func (c *chestStore) oldestEventRows(ctx context.Context, limit int, now time.Time) (ids []string, _ error) {
	var rows []struct {
		ID    string
		Count int
	}
	err := c.scan(ctx, &rows, "SELECT id, count FROM event_outbox WHERE "+isUnclaimed+" ORDER BY id LIMIT ?", now, limit)
	for _, row := range rows {
		if limit <= 0 {
			break
		}
		ids = append(ids, row.ID)
		limit -= row.Count
	}
	return ids, err
}

// DeleteEvents implements [ports.EventStore].
func (c *chestStore) DeleteEvents(ctx context.Context, claim ports.EventClaim) error {
	ids, _ := rowsOf(claim)
	if len(ids) == 0 {
		return nil
	}
	return c.exec(ctx, "DELETE FROM event_outbox WHERE id = ?", oneOf("uuid", ids))
}

// ReleaseEvents implements [ports.EventStore]. It spares a row that another reader has claimed since.
func (c *chestStore) ReleaseEvents(ctx context.Context, claim ports.EventClaim) error {
	ids, claimEnd := rowsOf(claim)
	if len(ids) == 0 {
		return nil
	}
	return c.exec(ctx, "UPDATE event_outbox SET claimed_until = NULL WHERE id = ? AND claimed_until = ?", oneOf("uuid", ids), claimEnd)
}

// rowsOf reads a claim's handles, each of which has a row's id and the end of the claim.
func rowsOf(claim ports.EventClaim) (ids []string, claimEnd string) {
	for _, handle := range claim.Handles {
		var id string
		id, claimEnd, _ = strings.Cut(handle, " ")
		ids = append(ids, id)
	}
	return ids, claimEnd
}

// DropEvents implements [ports.EventStore].
func (c *chestStore) DropEvents(ctx context.Context, keep int64) error {
	return c.queryFor(ctx, backlogTimeout, func(ctx context.Context, q bun.IDB) error {
		_, err := q.ExecContext(ctx, dropStatement, keep)
		return err
	})
}

// EventBacklog implements [ports.EventStore].
func (c *chestStore) EventBacklog(ctx context.Context) (backlog ports.Backlog, _ error) {
	err := c.scan(ctx, &backlog, `
		SELECT (SELECT coalesce(sum(count), 0) FROM event_outbox) AS events,
			(SELECT created_at FROM event_outbox ORDER BY id LIMIT 1) AS oldest_at, dropped
		FROM event_drops`)
	backlog.OldestAt = backlog.OldestAt.UTC()
	return backlog, err
}
