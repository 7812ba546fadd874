package citus_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/citus"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/citustest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// The tests of this file need no Citus.

func TestMain(m *testing.M) { pgtest.Main(m) }

type object = map[string]any

var quiet = slog.New(slog.DiscardHandler)

// game is a server whose chest costs gold and pays dust, so that an open writes both ledgers.
type game struct {
	*apitest.Server
	t   *testing.T
	url string
}

func startGame(t *testing.T, url string) game {
	config := apitest.Memory()
	config.DatabaseURL = url
	g := game{apitest.Start(t, config), t, url}
	g.Admin.Do(http.MethodPut, "/admin/catalog", object{
		"gold_initial": 100_000,
		"currencies":   []object{{"id": "dust", "name": "Dust"}, {"id": "gems", "name": "Gems"}},
		"rarities":     []object{{"id": "COMMON", "max_copies": 2, "conversion": object{"dust": 1}}},
		"cards":        []object{{"id": "fox", "name": "Fox", "rarity": "COMMON"}},
		"chests":       []object{{"id": "base", "name": "Base", "cost_gold": 100, "cards_per_open": 3, "weights": object{"COMMON": 1}}},
		"offers": []object{
			{"id": "gems", "name": "Gems", "products": object{"studio": "gems"}, "gives": object{"currencies": object{"gems": 10}}},
		},
	}).Want(http.StatusOK)
	return g
}

// regular is a player, and their opens from the newest.
type regular struct {
	*apitest.Player
	opens []string
}

func (g game) newRegular() *regular { return &regular{Player: g.Register("")} }

func (r *regular) open(times int) {
	for range times {
		open := apitest.As[app.Open](r.WithKey(fmt.Sprint("key-", len(r.opens))).Post("/chests/base/open", nil))
		r.opens = slices.Insert(r.opens, 0, open.OpenID)
	}
}

func readInSmallPages[T any](r *regular, path string) (items []T) {
	for cursor, more := "", true; more; more = cursor != "" {
		page := apitest.As[struct {
			Items      []T
			NextCursor string `json:"next_cursor"`
		}](r.Get(path + "limit=2&cursor=" + cursor))
		items, cursor = append(items, page.Items...), page.NextCursor
	}
	return items
}

func (r *regular) wantHistoryInOrder(t *testing.T) {
	t.Helper()
	var timeline []string
	for _, item := range readInSmallPages[struct{ Open app.Open }](r, "/me/timeline?") {
		timeline = append(timeline, item.Open.OpenID)
	}
	expect.Equal(t, timeline, r.opens, "the timeline")

	for _, query := range []string{"", "currency=dust&", "currency=all&"} {
		var opens []string
		below := int64(1 << 53)
		for _, line := range readInSmallPages[struct {
			ID     int64
			OpenID string `json:"reference_id"`
		}](r, "/me/transactions?"+query) {
			expect.Equal(t, line.ID < below, true, "the id", line.ID, "follows", below, "in", query)
			below = line.ID
			if line.OpenID != "" {
				opens = append(opens, line.OpenID)
			}
		}
		expect.Equal(t, slices.Compact(opens), r.opens, "the ledger", query)
	}
}

// foreignKeys leaves out a worker's copies, whose names end in the number of a shard.
func foreignKeys(t *testing.T, url string) []string {
	return pgtest.Value[[]string](t, url, `
		SELECT ARRAY(SELECT conname::text FROM pg_constraint WHERE contype = 'f' AND convalidated AND conname !~ '_\d+$' ORDER BY 1)`)
}

func wantKeysKept(t *testing.T, url string, before []string) {
	t.Helper()
	lost := slices.DeleteFunc(slices.Clone(before), func(name string) bool { return slices.Contains(foreignKeys(t, url), name) })
	expect.Equal(t, lost, []string{"wallets_user_id_fkey"}, "the foreign keys that are gone")
}

func checkSchema(t *testing.T, url string) error {
	conn := expect.Value(pgx.Connect(t.Context(), url))(t)
	defer conn.Close(context.Background())
	return citus.CheckSchema(t.Context(), conn)
}

// coordinatorTables are written by no open.
const coordinatorTables = `^(users|user_profiles|logins|identities|admin_.*|secrets|jobs|purchases|catalog_.*|economy_totals|` +
	`event_drops|distribution|schema_migrations|misfortune_.*|smuggling_.*)$`

func TestTheSchemaFollowsTheRulesOfCitus(t *testing.T) {
	url := startGame(t, pgtest.URL(t)).url
	unplaced := pgtest.Value[[]string](t, url, `
		SELECT ARRAY(SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() AND tablename <> ALL ($1) AND tablename !~ $2)`,
		slices.Concat(citus.PlayerTables, citus.ReferenceTables), coordinatorTables)
	expect.Equal(t, unplaced, []string{}, "tables that have no place on a cluster")
	expect.NoError(t, checkSchema(t, url))

	pgtest.Exec(t, url, `
		CREATE UNIQUE INDEX own_index ON chest_opens (id) INCLUDE (user_id);
		CREATE TRIGGER own_trigger BEFORE UPDATE ON wallets FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger();
		CREATE TABLE own_table (user_id bigint REFERENCES wallets, card_id text REFERENCES cards, owner bigint REFERENCES users);
		ALTER TABLE card_moves ADD open_id uuid REFERENCES chest_opens (id), ADD purchase_id uuid REFERENCES purchases;
		ALTER TABLE paid_ledger DROP CONSTRAINT paid_ledger_pkey`)
	expect.Prints(t, checkSchema(t, url), "the tables cannot be distributed: "+
		"the foreign key card_moves_open_id_fkey of card_moves could cross machines; "+
		"the foreign key card_moves_purchase_id_fkey of card_moves could cross machines; "+
		"the foreign key own_table_card_id_fkey of own_table could cross machines; "+
		"the foreign key own_table_user_id_fkey of own_table could cross machines; "+
		"the table paid_ledger has no primary key; the table wallets has the trigger own_trigger; the unique index own_index lacks user_id")
}

func TestADatabaseWithoutCitusIsLeftAsItIs(t *testing.T) {
	url := pgtest.URL(t)
	options := citus.Options{Workers: []citus.Node{{Host: "127.0.0.1", Port: 1}}}
	if pgtest.Value[bool](t, url, "SELECT current_setting('shared_preload_libraries') ~ 'citus'") {
		t.Skip("skipped: TEST_DATABASE_URL has Citus")
	}
	expect.Contains(t, fmt.Sprint(citus.Distribute(t.Context(), url, options, quiet)), "has not loaded Citus")
	expect.Equal(t, pgtest.Value[int](t, url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), 0, "tables")
}

func TestANodeIsAHostAndAPort(t *testing.T) {
	for text, want := range map[string]citus.Node{"worker1:5432": {Host: "worker1", Port: 5432}, "[::1]:6": {Host: "::1", Port: 6}} {
		var node citus.Node
		expect.NoError(t, node.UnmarshalText([]byte(text)))
		expect.Equal(t, node, want)
	}
	for _, text := range []string{"", "worker1", ":5432", "worker1:0", "worker1:65536", "worker1:port", "postgres://worker1:5432"} {
		expect.Contains(t, fmt.Sprint(new(citus.Node).UnmarshalText([]byte(text))), "write HOST:PORT")
	}
}

func TestARunningServerFollowsTheSwitchAndTheWayBack(t *testing.T) {
	g := startGame(t, pgtest.URL(t))
	busy, idle := g.newRegular(), g.newRegular()
	idle.open(2)
	busy.open(2)
	keys := foreignKeys(t, g.url)

	pgtest.Exec(t, g.url, "UPDATE distribution SET dropped_keys = '{}'")
	busy.WithKey("early").Post("/chests/base/open", nil).WantError(http.StatusServiceUnavailable, "DATABASE_UNAVAILABLE")
	pgtest.Exec(t, g.url, "UPDATE distribution SET dropped_keys = NULL")
	citustest.Rehearse(t, g.url)
	wantKeysKept(t, g.url, keys)
	lastShared := pgtest.Value[int64](t, g.url, "SELECT last_value FROM wallet_transactions_id_seq")
	idle.open(1)
	busy.open(5)
	expect.Equal(t, pgtest.Value[int64](t, g.url, "SELECT last_value FROM wallet_transactions_id_seq"), lastShared, "the sequence")

	manual := expect.Value(os.ReadFile("../../docs/citus.md"))(t)
	pgtest.Exec(t, g.url, string(regexp.MustCompile("(?s)## Going back.*?```sql(.*?)```").FindSubmatch(manual)[1]))
	expect.Equal(t, foreignKeys(t, g.url), keys)
	again := startGame(t, g.url)
	for _, player := range []*regular{busy, idle} {
		player.Client = player.At(again.URL)
		player.open(2)
		player.wantHistoryInOrder(t)
	}
	expect.Equal(t, pgtest.Value[int64](t, g.url, "SELECT last_value FROM wallet_transactions_id_seq") > lastShared, true, "it is used again")
	again.Admin.WantCleanAudit()
}
