package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
)

// begin has the server drop the locks of an instance that froze in mid-unit.
const begin = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '15s'"

// oneConnectionPerWorker lets a unit on Citus change a reference table after it has read all the workers.
const oneConnectionPerWorker = "; SET LOCAL citus.multi_shard_modify_mode = 'sequential'"

// unit is a transaction. It is begun by hand on a connection, since database/sql
// hides pgx inside its own transactions.
type unit struct {
	conn  bun.Conn
	after []func(context.Context)
}

type unitKey struct{ db *DB }

// innermostKey finds the database of the unit that began last.
type innermostKey struct{}

var errNoUnit = errors.New("postgres: the context has no unit of work")

// InUnit runs a program's own statements in the transaction of ctx's unit of work, such as the one that
// app.Service.GrantBundleWith hands on. They have four seconds, and must not end the transaction.
func InUnit(ctx context.Context, statements func(context.Context, *pgx.Conn) error) error {
	db, _ := ctx.Value(innermostKey{}).(*DB)
	if db == nil {
		return errNoUnit
	}
	return db.withConn(ctx, queryTimeout, statements)
}

func (db *DB) unitOf(ctx context.Context) *unit {
	u, _ := ctx.Value(unitKey{db}).(*unit)
	return u
}

// Do implements ports.UnitOfWork, at the isolation level READ COMMITTED.
func (db *DB) Do(ctx context.Context, work func(context.Context) error) error {
	if db.unitOf(ctx) != nil {
		return work(ctx)
	}
	u := &unit{}
	inUnit := context.WithValue(context.WithValue(ctx, unitKey{db}, u), innermostKey{}, db)
	if err := db.commit(inUnit, u, work); err != nil {
		return err
	}
	for _, then := range u.after {
		then(context.WithoutCancel(ctx))
	}
	return nil
}

func (db *DB) commit(ctx context.Context, u *unit, work func(context.Context) error) (err error) {
	acquire, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	if u.conn, err = db.bun.Conn(acquire); err != nil {
		return db.failed(err)
	}
	// The pool closes a connection that comes back inside a transaction.
	defer u.conn.Close()
	statement := begin
	if db.perPlayer.Load() {
		statement += oneConnectionPerWorker
	}
	if err := db.exec(acquire, statement); err != nil {
		return err
	}
	finish := context.WithoutCancel(ctx)
	if err := work(ctx); err != nil {
		_ = db.exec(finish, "ROLLBACK")
		return err
	}
	return db.withConn(finish, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		tag, err := conn.Exec(ctx, "COMMIT")
		if err == nil && tag.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback // work swallowed an error
		}
		return err
	})
}

// AfterCommit implements ports.UnitOfWork.
func (db *DB) AfterCommit(ctx context.Context, then func(context.Context)) {
	if u := db.unitOf(ctx); u != nil {
		u.after = append(u.after, then)
	} else {
		then(ctx)
	}
}

// query runs bun statements in ctx's unit, or else on the pool. Every statement
// goes through here or withConn, which set its deadline and deal with its error.
func (db *DB) query(ctx context.Context, statements func(context.Context, bun.IDB) error) error {
	return db.queryFor(ctx, queryTimeout, statements)
}

func (db *DB) queryFor(ctx context.Context, timeout time.Duration, statements func(context.Context, bun.IDB) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if u := db.unitOf(ctx); u != nil {
		return db.failed(statements(ctx, u.conn))
	}
	return db.failed(statements(ctx, db.bun))
}

// queryInBulk is query for statements that may take minutes. A ping first keeps a database that is down a quick refusal.
func (db *DB) queryInBulk(ctx context.Context, statements func(context.Context, bun.IDB) error) error {
	err := db.Ping(ctx)
	if err != nil {
		return err
	}
	return db.queryFor(ctx, bulkTimeout, statements)
}

// exec runs one statement with bun's ? placeholders.
func (db *DB) exec(ctx context.Context, statement string, args ...any) error {
	return db.query(ctx, func(ctx context.Context, q bun.IDB) error {
		_, err := q.ExecContext(ctx, statement, args...)
		return err
	})
}

// scan runs one statement with bun's ? placeholders, and reads its rows into dest.
func (db *DB) scan(ctx context.Context, dest any, statement string, args ...any) error {
	return db.query(ctx, func(ctx context.Context, q bun.IDB) error {
		return q.NewRaw(statement, args...).Scan(ctx, dest)
	})
}

// withConn is query for pgx itself, which sends arrays and large values in binary.
func (db *DB) withConn(ctx context.Context, timeout time.Duration, statements func(context.Context, *pgx.Conn) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if u := db.unitOf(ctx); u != nil {
		return db.failed(u.conn.Raw(func(conn any) error { return statements(ctx, conn.(*stdlib.Conn).Conn()) }))
	}
	conn, err := db.pool.Acquire(ctx)
	if err != nil {
		return db.failed(err)
	}
	defer conn.Release()
	return db.failed(statements(ctx, conn.Conn()))
}
