package postgres

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/baule-game/baule/ports"
)

// The functions' text is in the last of migrations/*_hot_statements.sql.
const (
	sharedCommit = "SELECT * FROM commit_operations($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)"
	// Citus hands a function to the player's worker only if it is called like this, with no FROM.
	playerCommit = "SELECT commit_operation($11, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10)"
)

// largeOperation is the number of rows from which an operation leaves the common queue.
// Ten opens of five cards stay below it.
const largeOperation = 250

// commit is an operation on its way into the database.
type commit struct {
	*ports.Operation
	// recalled is zero if the player was loaded.
	recalled recalledState

	// packed is the collection as it was sent, and storedBy the transaction that stored it.
	packed   packedCollection
	storedBy xid
}

type commitCall = call[*commit]

// requestKey is empty if the request had no key of the player's.
func (c *commit) requestKey() string {
	switch {
	case c.Receipt != nil:
		return c.Receipt.Key
	case len(c.Steps) > 0 && c.Steps[0].Open != nil:
		return c.Steps[0].Open.Receipt.Key
	}
	return ""
}

// countRows is about how many rows the operation writes.
func (c *commit) countRows() int {
	rows := 1
	for _, step := range c.Steps {
		rows += len(step.Postings) + len(step.Moves)
		if step.Open != nil {
			const openAndReceipt = 2
			rows += openAndReceipt + len(step.Open.Slots)
		}
	}
	return rows
}

// Commit implements [ports.OperationStore].
func (c *chestStore) Commit(ctx context.Context, operation *ports.Operation) error {
	creates := operation.Version == 0
	if !creates && operation.Revealed == nil {
		return c.commitInTurn(ctx, &commit{Operation: operation})
	}
	return c.Do(ctx, func(ctx context.Context) error {
		if creates {
			err := c.createWallet(ctx, operation.UserID)
			if err != nil {
				return err
			}
		}
		err := c.commitInTurn(ctx, &commit{Operation: operation})
		if err != nil {
			return err
		}
		return c.storeSeeds(ctx, operation)
	})
}

func (c *chestStore) commitInTurn(ctx context.Context, operation *commit) (err error) {
	switch {
	case c.perPlayer.Load():
		err = c.commitAlone(ctx, operation)
	case operation.countRows() >= largeOperation:
		err = c.staleIfDistributed(ctx, serve(ctx, c.DB, &c.largeCommits, operation))
	default:
		err = c.staleIfDistributed(ctx, serve(ctx, c.DB, &c.commits, operation))
	}
	// A unit may still be rolled back.
	if err != nil || c.unitOf(ctx) != nil {
		c.recent.forget(operation.UserID)
		return err
	}
	c.rememberCommit(operation)
	return nil
}

func (c *chestStore) commitAlone(ctx context.Context, operation *commit) error {
	player := binary.BigEndian.AppendUint64(nil, uint64(operation.UserID))
	isStale := false
	err := c.sendRows(ctx, playerCommit, []*commitCall{{value: operation}}, player, func(_ *pgtype.Map, answer [][]byte) error {
		isStale = answer[0] == nil
		operation.storedBy = xidOf(answer[0])
		return nil
	})
	if isStale {
		return ports.ErrStale
	}
	return err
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
	err = c.sendRows(ctx, sharedCommit, calls, nil, func(types *pgtype.Map, answer [][]byte) error {
		for _, call := range calls {
			call.value.storedBy = xidOf(answer[0])
		}
		return types.Scan(pgtype.Int8ArrayOID, pgx.BinaryFormatCode, answer[1], &stale)
	})
	return stale, err
}

// sendRows runs a statement whose arguments are the calls' rows, and then player if that is not nil.
func (c *chestStore) sendRows(
	ctx context.Context, statement string, calls []*commitCall, player []byte, read func(*pgtype.Map, [][]byte) error,
) error {
	rows := newCommitRows()
	defer rows.release()
	for _, call := range calls {
		err := rows.add(call.value)
		if err != nil {
			return err
		}
	}
	arguments, err := rows.arguments()
	if err != nil {
		return err
	}
	if player != nil {
		arguments = append(arguments, player)
	}
	allBinary := []int16{pgx.BinaryFormatCode}
	return c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		// Read goes on to the end of the answer, so success means that it committed.
		result := conn.PgConn().ExecParams(ctx, statement, arguments, nil, allBinary, allBinary).Read()
		if result.Err != nil {
			return result.Err
		}
		c.foldTotalsSoon()
		return read(conn.TypeMap(), result.Rows[0])
	})
}
