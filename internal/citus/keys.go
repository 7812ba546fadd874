package citus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// foreignKeys gives, for the tables $1, the statements that drop their foreign keys and those that add them
// again. A key to users comes back as one to wallets, which is on the same worker. That of wallets itself cannot.
const foreignKeys = `
	SELECT array_agg(format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)),
		array_agg(format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
			replace(pg_get_constraintdef(oid), 'REFERENCES users(id)', 'REFERENCES wallets(user_id)'))
		) FILTER (WHERE (conrelid, confrelid) <> ('wallets'::regclass, 'users'::regclass))
	FROM pg_constraint WHERE contype = 'f' AND conrelid::regclass::text = ANY ($1)`

// dropForeignKeys stops the chest game, until [addForeignKeys]. Citus cannot move a table that has them.
func dropForeignKeys(ctx context.Context, conn *pgx.Conn) error {
	for {
		err := pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error { return dropForeignKeysIn(ctx, tx) })
		server, isRefusal := errors.AsType[*pgconn.PgError](err)
		lostToARequest := isRefusal && server.Code == "40P01"
		if !lostToARequest {
			return err
		}
	}
}

func dropForeignKeysIn(ctx context.Context, tx pgx.Tx) error {
	var areDropped bool
	err := tx.QueryRow(ctx, "SELECT dropped_keys IS NOT NULL FROM distribution").Scan(&areDropped)
	if err != nil || areDropped {
		return err
	}
	tables := slices.Concat(PlayerTables, ReferenceTables)
	var drops, adds []string
	err = tx.QueryRow(ctx, foreignKeys, tables).Scan(&drops, &adds)
	if err != nil {
		return err
	}
	// An open locks wallets first too.
	_, err = tx.Exec(ctx, "LOCK TABLE "+strings.Join(tables, ", ")+", users;"+strings.Join(drops, ";"))
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, "UPDATE distribution SET dropped_keys = $1, per_player = false", adds)
	return err
}

// addForeignKeys checks every row against the keys, and lets the chest game go on.
func addForeignKeys(ctx context.Context, conn *pgx.Conn) error {
	return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		var adds []string
		err := tx.QueryRow(ctx, "SELECT dropped_keys FROM distribution").Scan(&adds)
		if err != nil {
			return err
		}
		// Citus takes a key to a reference table only in a transaction that has used one connection to each worker.
		for _, statement := range slices.Insert(adds, 0, "SET LOCAL citus.multi_shard_modify_mode = 'sequential'") {
			_, err = tx.Exec(ctx, statement)
			if err != nil {
				return fmt.Errorf("%s: %w", statement, err)
			}
		}
		_, err = tx.Exec(ctx, "UPDATE distribution SET dropped_keys = NULL, per_player = true")
		return err
	})
}

// Rehearse gives a plain database the keys and the statements of a distributed one, for tests where there is no Citus.
func Rehearse(ctx context.Context, conn *pgx.Conn) error {
	err := dropForeignKeys(ctx, conn)
	if err != nil {
		return err
	}
	return addForeignKeys(ctx, conn)
}
