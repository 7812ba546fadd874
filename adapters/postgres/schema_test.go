package postgres_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

// These tests keep the chest game ready to be spread over machines by user_id.

var playerTables = []string{
	"card_moves", "chest_open_items", "chest_opens", "currency_transactions", "event_outbox", "idempotency_keys",
	"mail_claims", "mail_recipients", "paid_ledger", "pending_totals",
	"revealed_seeds", "roll_seeds", "user_cards", "wallet_balances", "wallet_transactions", "wallets",
}

// referenceTables would be copied to every machine.
var referenceTables = []string{"cards", "catalog_state", "catalog_versions", "chests", "mail", "seed_era", "users"}

// ownKeyTables are keyed by a value of their own, such as a shop's transaction. No open writes them.
var ownKeyTables = []string{"admin_keys", "event_drops", "identities", "purchases"}

// otherTables are written by no open: the folded totals, the accounts, and the other games.
const otherTables = `^(economy_totals|user_profiles|logins|admin_changes|secrets|jobs|schema_migrations|misfortune_.*|smuggling_.*)$`

func TestEveryKeyOfAPlayersTableHasThePlayer(t *testing.T) {
	url := pgtest.URL(t)
	expect.NoError(t, openAndClose(url))
	wantNone := func(what, query string, args ...any) {
		t.Helper()
		found := pgtest.Value[[]string](t, url, "SELECT ARRAY("+query+")", args...)
		if len(found) > 0 {
			t.Errorf("%s: %v", what, found)
		}
	}
	wantNone("tables that this test does not list", `
		SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() AND tablename <> ALL ($1) AND tablename !~ $2`,
		slices.Concat(playerTables, referenceTables, ownKeyTables), otherTables)
	wantNone("tables without a primary key", `
		SELECT name FROM unnest($1::text[]) name WHERE NOT EXISTS (SELECT FROM pg_index WHERE indrelid = name::regclass AND indisprimary)`,
		slices.Concat(playerTables, ownKeyTables))
	wantNone("unique keys without user_id", `
		SELECT indexrelid::regclass::text FROM pg_index WHERE indrelid::regclass::text = ANY ($1) AND (indisunique OR indisexclusion)
			AND NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = indexrelid AND attname = 'user_id' AND attnum <= indnkeyatts)`,
		playerTables)
	wantNone("foreign keys that could cross machines", `
		SELECT conname::text FROM pg_constraint
		WHERE contype = 'f' AND ARRAY[conrelid::regclass::text, confrelid::regclass::text] && $1 AND confrelid::regclass::text <> ALL ($2)
			AND NOT (ARRAY[conrelid::regclass::text, confrelid::regclass::text] <@ $1 AND EXISTS (
				SELECT FROM unnest(conkey, confkey) pair(own, other)
				JOIN pg_attribute a ON (a.attrelid, a.attnum, a.attname) = (conrelid, pair.own, 'user_id')
				JOIN pg_attribute b ON (b.attrelid, b.attnum, b.attname) = (confrelid, pair.other, 'user_id')))`,
		playerTables, referenceTables)
}

// noteWrites has each table note the transaction and the player of every row that is written.
const noteWrites = `
	CREATE TABLE written (transaction_id xid8, table_name text, user_id text);
	CREATE FUNCTION note_write() RETURNS trigger LANGUAGE plpgsql AS $$
	BEGIN
		INSERT INTO written VALUES (pg_current_xact_id(), TG_TABLE_NAME, coalesce(to_jsonb(NEW), to_jsonb(OLD)) ->> 'user_id');
		RETURN NULL;
	END $$;
	DO $$
	DECLARE name text;
	BEGIN
		FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'written' LOOP
			EXECUTE format('CREATE TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON %I FOR EACH ROW EXECUTE FUNCTION note_write()', name);
		END LOOP;
	END $$`

func TestAnOpenWritesOnlyRowsOfItsPlayer(t *testing.T) {
	type object = map[string]any
	config := apitest.Postgres(t)
	config.Events.Receiver = func(context.Context, []ports.Event) error { return nil }
	s := apitest.Start(t, config)
	s.Admin.Do(http.MethodPut, "/admin/catalog", object{
		"gold_initial": 100,
		"currencies":   []object{{"id": "dust", "name": "Dust"}},
		"rarities":     []object{{"id": "COMMON", "max_copies": 2, "conversion": object{"dust": 1}}},
		"cards":        []object{{"id": "fox", "name": "Fox", "rarity": "COMMON"}},
		"chests":       []object{{"id": "base", "name": "Base", "cost_gold": 100, "cards_per_open": 3, "weights": object{"COMMON": 1}}},
	}).Want(http.StatusOK)
	p := s.Register("")
	pgtest.Exec(t, config.DatabaseURL, `UPDATE wallets SET standing = '{"customer": true, "paid": {"gold": 100}}'`)
	pgtest.Exec(t, config.DatabaseURL, noteWrites)
	p.WithKey("k").Post("/chests/base/open", nil).Want(http.StatusOK)

	written := pgtest.Value[[]string](t, config.DatabaseURL, `SELECT ARRAY(
		SELECT DISTINCT concat(table_name, ' ', user_id) COLLATE "C" FROM written
		WHERE transaction_id IN (SELECT transaction_id FROM written WHERE table_name = 'chest_opens') ORDER BY 1)`)
	var own []string
	for _, table := range playerTables {
		if !slices.Contains([]string{"card_moves", "mail_claims", "mail_recipients", "revealed_seeds", "roll_seeds"}, table) {
			own = append(own, fmt.Sprint(table, " ", p.UserID))
		}
	}
	expect.Equal(t, written, own, "tables and players written")
}
