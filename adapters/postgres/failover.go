package postgres

import (
	"context"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule/ports"
)

// cancelGrace is how long a connection that was given up may take to cancel its statement.
const cancelGrace = 500 * time.Millisecond

var errReadOnly = errors.New("it is a standby or read-only, and Baule needs a primary")

// requireWritable keeps connections to a standby, or to a read-only database, out of the pool.
//
// It asks inside a transaction, and leaves that open when it refuses. PgBouncer then
// closes its own connection to that server, which it would otherwise keep for an hour.
func requireWritable(ctx context.Context, conn *pgconn.PgConn) error {
	results, err := conn.Exec(ctx, "BEGIN; SHOW transaction_read_only").ReadAll()
	if err != nil {
		return err
	}
	if string(results[1].Rows[0][0]) == "on" {
		return errReadOnly
	}
	return conn.Exec(ctx, "COMMIT").Close()
}

// failed classifies a statement's error, and first drops the connections that would fail alike.
func (db *DB) failed(err error) error {
	switch {
	case err == nil:
	case refusedAsReadOnly(err):
		db.pool.Reset()
	case errors.Is(err, context.DeadlineExceeded):
		db.closeIdleConnections()
	case db.perPlayer.Load() && isInternal(err):
		// Citus has no code of its own for a worker that is lost while rows are copied to it.
		return ports.ErrUnavailable.Because(err)
	}
	return classify(err)
}

// closeIdleConnections is for a host that has gone silent: each of its connections
// would cost another request its whole timeout. A pool that is only busy has none idle.
func (db *DB) closeIdleConnections() {
	ctx, cancel := context.WithTimeout(context.Background(), cancelGrace)
	defer cancel()
	for _, conn := range db.pool.AcquireAllIdle(ctx) {
		_ = conn.Conn().Close(ctx)
		conn.Release()
	}
}

// limitCancelling bounds one connection's farewell. After a timeout, pgx dials the
// server again to cancel the statement, and then waits for it to hang up. With a silent
// host that takes 15 seconds, during which the connection keeps its place in the pool.
func limitCancelling(_ context.Context, config *pgx.ConnConfig) error {
	var established atomic.Pointer[net.Conn]
	config.AfterConnect = func(_ context.Context, conn *pgconn.PgConn) error {
		established.Store(new(conn.Conn()))
		return nil
	}
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		givenUp := established.Load()
		if givenUp == nil {
			return dial(ctx, network, address)
		}
		closeAfterGrace(*givenUp)
		ctx, cancel := context.WithTimeout(ctx, cancelGrace)
		defer cancel()
		canceller, err := dial(ctx, network, address)
		if err == nil {
			closeAfterGrace(canceller)
		}
		return canceller, err
	}
	return nil
}

func closeAfterGrace(conn net.Conn) {
	time.AfterFunc(cancelGrace, func() { _ = conn.Close() })
}
