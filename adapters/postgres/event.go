package postgres

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"

	"github.com/baule-game/baule/ports"
)

// backlogTimeout leaves time to go through millions of waiting events.
const backlogTimeout = time.Minute

// eventHandle names a row and the claim that it is under.
const eventHandle = "concat(id, ' ', extract(epoch FROM claimed_until))"

// claimStatement takes rows, oldest first, until they hold $1 events. A cursor over ids would skip a late commit.
const claimStatement = `
	WITH oldest AS (
		SELECT id, count FROM event_outbox WHERE coalesce(claimed_until <= $2, true) ORDER BY id LIMIT $1
	), wanted AS (
		SELECT id FROM (SELECT id, sum(count) OVER (ORDER BY id) - count AS before FROM oldest) counted WHERE before < $1
	), free AS (
		SELECT id FROM event_outbox WHERE id = ANY (ARRAY(TABLE wanted)) AND coalesce(claimed_until <= $2, true) FOR UPDATE SKIP LOCKED
	), claimed AS (
		UPDATE event_outbox SET claimed_until = $3 WHERE id = ANY (ARRAY(TABLE free)) RETURNING id, claimed_until, events
	)
	SELECT ` + eventHandle + `, events FROM claimed ORDER BY id`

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

// ClaimEvents implements [ports.EventStore].
func (c *chestStore) ClaimEvents(ctx context.Context, limit int, now, until time.Time) (claim ports.EventClaim, _ error) {
	err := c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		rows, err := conn.Query(ctx, claimStatement, limit, now, until)
		if err != nil {
			return err
		}
		var handle string
		var encoded []byte
		_, err = pgx.ForEachRow(rows, []any{&handle, &encoded}, func() error {
			var events []ports.Event
			err := json.Unmarshal(encoded, &events)
			claim.Events = append(claim.Events, events...)
			claim.Handles = append(claim.Handles, handle)
			return err
		})
		return err
	})
	return claim, err
}

// DeleteEvents implements [ports.EventStore].
func (c *chestStore) DeleteEvents(ctx context.Context, claim ports.EventClaim) error {
	return c.exec(ctx, "DELETE FROM event_outbox WHERE id = ?", oneOf("uuid", rowIDsOf(claim)))
}

// ReleaseEvents implements [ports.EventStore]. It spares a row that another reader has claimed since.
func (c *chestStore) ReleaseEvents(ctx context.Context, claim ports.EventClaim) error {
	return c.exec(ctx, "UPDATE event_outbox SET claimed_until = NULL WHERE id = ? AND "+eventHandle+" IN (?)",
		oneOf("uuid", rowIDsOf(claim)), bun.List(claim.Handles))
}

func rowIDsOf(claim ports.EventClaim) []string {
	return convertAll(claim.Handles, func(handle string) string {
		id, _, _ := strings.Cut(handle, " ")
		return id
	})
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
