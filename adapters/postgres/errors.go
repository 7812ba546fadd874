package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// brokenConstraintClass starts the code of every error that a key, a check or a foreign key gives.
const brokenConstraintClass = "23"

// classify tells an outage and a lost race from a bug.
func classify(err error) error {
	if err == nil || fault.From(err) != nil {
		return err
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return ports.ErrUnavailable.Because(err)
	}
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch class := server.Code[:min(2, len(server.Code))]; {
		case class == "40": // a deadlock or a serialisation failure
			return ports.ErrStale.Because(err)
		case class == "08", class == "53", class == "57", class == "58", // connection, resources, shutdown, I/O
			server.Code == "25006", server.Code == "25P03", server.Code == "55000", server.Code == "55P03": // a standby; a timeout
			return ports.ErrUnavailable.Because(err)
		}
		return err
	}
	_, network := errors.AsType[net.Error](err)
	if network || pgconn.SafeToRetry(err) || slices.ContainsFunc(lostConnection, func(lost error) bool { return errors.Is(err, lost) }) {
		return ports.ErrUnavailable.Because(err)
	}
	return err
}

var lostConnection = []error{
	context.Canceled, context.DeadlineExceeded, io.EOF, io.ErrUnexpectedEOF,
	driver.ErrBadConn, sql.ErrConnDone, pgconn.ErrConnClosed,
}

// hasCode reports that the server refused with one of these SQLSTATEs.
func hasCode(err error, codes ...string) bool {
	server, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains(codes, server.Code)
}

// refusedAsReadOnly reports an error from a standby, or from a read-only database.
func refusedAsReadOnly(err error) bool { return hasCode(err, "25006") }

// lostALock reports a wait for a lock that timed out, or ended in a deadlock.
func lostALock(err error) bool { return hasCode(err, "55P03", "40P01") }

// isDuplicate reports that err broke a unique constraint.
func isDuplicate(err error) bool { return hasCode(err, "23505") }

// isInternal reports an error to which the server gave no code of its own.
func isInternal(err error) bool { return hasCode(err, "XX000") }

// violatedUnique names the unique constraint that err broke, if it broke one. Citus leaves out the names of its workers'.
func violatedUnique(err error) string {
	if server, ok := errors.AsType[*pgconn.PgError](err); ok && server.Code == "23505" {
		return server.ConstraintName
	}
	return ""
}

// orNotFound replaces "no rows" with a refusal.
func orNotFound(err, refusal error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return refusal
	}
	return err
}
