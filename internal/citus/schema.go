package citus

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// PlayerTables are spread over the workers by user_id, so that all of a player's rows are on one. The first leads the others.
var PlayerTables = []string{
	"wallets", "card_moves", "chest_open_items", "chest_opens", "currency_transactions", "event_outbox", "idempotency_keys",
	"mail_claims", "mail_recipients", "paid_ledger", "pending_totals", "revealed_seeds", "roll_seeds", "user_cards",
	"wallet_balances", "wallet_transactions",
}

// ReferenceTables are copied to every node, since a player's rows refer to them.
//
// users is not among them. Citus lets only one transaction at a time change or lock rows of such
// a table, and none while a worker is down. The players' keys to it lead to wallets instead.
var ReferenceTables = []string{"cards", "chests", "mail", "seed_era"}

// obstacles lists what Citus would refuse in the player tables $1 and the reference tables $2.
const obstacles = `
	SELECT format('the table %s has no primary key', name) FROM unnest($1::text[] || $2::text[]) name
	WHERE NOT EXISTS (SELECT FROM pg_index WHERE indrelid = name::regclass AND indisprimary)
	UNION ALL
	SELECT format('the unique index %s lacks user_id', indexrelid::regclass) FROM pg_index
	WHERE indrelid::regclass::text = ANY ($1) AND (indisunique OR indisexclusion)
		AND NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = indexrelid AND attname = 'user_id' AND attnum <= indnkeyatts)
	UNION ALL
	SELECT format('the table %s has the trigger %s', tgrelid::regclass, tgname) FROM pg_trigger
	WHERE tgrelid::regclass::text = ANY ($1 || $2) AND NOT tgisinternal
	UNION ALL
	SELECT format('the foreign key %s of %s could cross machines', conname, own)
	FROM pg_constraint, text(conrelid::regclass) own, text(confrelid::regclass) other, LATERAL (
		SELECT array_agg(a.attname || ' ' || b.attname) AS pairs FROM unnest(conkey, confkey) pair(own_column, other_column)
		JOIN pg_attribute a ON (a.attrelid, a.attnum) = (conrelid, own_column)
		JOIN pg_attribute b ON (b.attrelid, b.attnum) = (confrelid, other_column)) columns
	WHERE contype = 'f' AND ARRAY[own, other] && ($1 || $2) AND NOT (
		own = ANY ($1 || $2) AND other = ANY ($2)
		OR own = ANY ($1) AND other = ANY ($1) AND 'user_id user_id' = ANY (pairs)
		OR own = ANY ($1) AND other = 'users' AND pairs = '{user_id id}')`

// CheckSchema names all that keeps the tables from being distributed, such as an operator's own trigger. It needs no Citus.
func CheckSchema(ctx context.Context, conn *pgx.Conn) error {
	var found []string
	err := conn.QueryRow(ctx, "SELECT ARRAY("+obstacles+")", PlayerTables, ReferenceTables).Scan(&found)
	if err != nil || len(found) == 0 {
		return err
	}
	slices.Sort(found)
	return fmt.Errorf("the tables cannot be distributed: %s", strings.Join(found, "; "))
}
