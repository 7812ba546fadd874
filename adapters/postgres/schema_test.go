package postgres_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/baule-game/baule/internal/citus"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/citustest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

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
	t.Run("shared", func(t *testing.T) { wantOnlyOwnRows(t, pgtest.URL(t)) })
	t.Run("per player", func(t *testing.T) { wantOnlyOwnRows(t, citustest.RehearsalURL(t)) })
}

func wantOnlyOwnRows(t *testing.T, url string) {
	type object = map[string]any
	config := apitest.Memory()
	config.DatabaseURL = url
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
	for _, table := range slices.Sorted(slices.Values(citus.PlayerTables)) {
		if !slices.Contains([]string{"card_moves", "mail_claims", "mail_recipients", "revealed_seeds", "roll_seeds"}, table) {
			own = append(own, fmt.Sprint(table, " ", p.UserID))
		}
	}
	expect.Equal(t, written, own, "tables and players written")
}
