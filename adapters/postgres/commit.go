package postgres

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/ports"
)

const (
	// The function's text is in the last of migrations/*_hot_statements.sql.
	commitStatement = "SELECT commit_operations($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)"
	// largeOperation is the number of rows from which an operation leaves the common queue.
	// Ten opens of five cards stay below it.
	largeOperation = 250
)

type commitCall = call[*ports.Operation]

// Commit implements [ports.OperationStore].
func (c *chestStore) Commit(ctx context.Context, operation *ports.Operation) error {
	creates := operation.Version == 0
	if !creates && operation.Revealed == nil {
		return c.commitInTurn(ctx, operation)
	}
	return c.Do(ctx, func(ctx context.Context) error {
		if creates {
			err := c.exec(ctx, "INSERT INTO wallets (user_id) VALUES (?) ON CONFLICT DO NOTHING", operation.UserID)
			if err != nil {
				return err
			}
		}
		err := c.commitInTurn(ctx, operation)
		if err != nil {
			return err
		}
		return c.storeSeeds(ctx, operation)
	})
}

func (c *chestStore) commitInTurn(ctx context.Context, operation *ports.Operation) error {
	if countRows(operation) >= largeOperation {
		return serve(ctx, c.DB, &c.largeCommits, operation)
	}
	return serve(ctx, c.DB, &c.commits, operation)
}

// countRows is about how many rows the operation writes.
func countRows(operation *ports.Operation) int {
	rows := 1
	for _, step := range operation.Steps {
		rows += len(step.Postings) + len(step.Moves)
		if step.Open != nil {
			const openAndReceipt = 2
			rows += openAndReceipt + len(step.Open.Slots)
		}
	}
	return rows
}

func (c *chestStore) storeSeeds(ctx context.Context, operation *ports.Operation) error {
	seeds := operation.Seeds
	// Parameters keep the secret seeds out of the statement's text, which the server may log.
	err := c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `
			INSERT INTO roll_seeds (user_id, server_seed, next_seed, client_seed, era) VALUES ($1, $2, $3, $4, current_seed_era())
			ON CONFLICT (user_id) DO UPDATE SET (server_seed, next_seed, client_seed, era) =
				(excluded.server_seed, excluded.next_seed, excluded.client_seed, CASE WHEN $5 THEN excluded.era ELSE roll_seeds.era END)`,
			operation.UserID, seeds.Server[:], seeds.Next[:], seeds.Client, operation.SeedsRenewed)
		return err
	})
	revealed := operation.Revealed
	if err != nil || revealed == nil {
		return err
	}
	return c.exec(ctx, `
		INSERT INTO revealed_seeds (user_id, player_version, opens, revealed_at, server_seed, client_seed) VALUES (?, ?, ?, ?, ?, ?)`,
		operation.UserID, operation.Version+1, revealed.Opens, operation.At, revealed.Server[:], revealed.Client)
}

func (c *chestStore) commitAll(ctx context.Context, calls []*commitCall) {
	// The statement takes each player once; a second operation has lost the race.
	pending := make([]*commitCall, 0, len(calls))
	for _, call := range calls {
		call.err = ports.ErrStale
		if !slices.ContainsFunc(pending, func(p *commitCall) bool { return p.value.UserID == call.value.UserID }) {
			pending = append(pending, call)
		}
	}
	for len(pending) > 0 {
		stale, err := c.commitTogether(ctx, pending)
		if len(stale) == 0 {
			retryAloneIfRefused(ctx, pending, err, c.commitAll)
			return
		}
		pending = slices.DeleteFunc(pending, func(p *commitCall) bool { return slices.Contains(stale, p.value.UserID) })
	}
}

// commitTogether commits all of the calls, or none and names the stale players.
func (c *chestStore) commitTogether(ctx context.Context, calls []*commitCall) (stale []int64, err error) {
	rows := commitRows{tallies: ports.Tallies{}}
	for _, call := range calls {
		err = rows.add(call.value)
		if err != nil {
			return nil, err
		}
	}
	arguments, err := rows.arguments()
	if err != nil {
		return nil, err
	}
	allBinary := []int16{pgx.BinaryFormatCode}
	err = c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		// Read goes on to the end of the answer, so success means that it committed.
		result := conn.PgConn().ExecParams(ctx, commitStatement, arguments, nil, allBinary, allBinary).Read()
		for _, row := range result.Rows {
			stale = append(stale, int64(binary.BigEndian.Uint64(row[0])))
		}
		return result.Err
	})
	if err != nil {
		return nil, err
	}
	c.foldTotalsSoon()
	return stale, nil
}
