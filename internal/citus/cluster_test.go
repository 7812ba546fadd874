package citus_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/citus"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/citustest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// The tests of this file need TEST_CITUS_URL.

// onEachLine is a log that calls a function.
type onEachLine func()

func (call onEachLine) Write(line []byte) (int, error) {
	call()
	return len(line), nil
}

func TestAFullDatabaseIsDistributedThoughEachRunIsCutShort(t *testing.T) {
	database := citustest.Empty(t)
	g := startGame(t, database.URL)
	var players []*regular
	for range 6 {
		player := g.newRegular()
		player.open(2)
		players = append(players, player)
	}
	keys := foreignKeys(t, g.url)

	// Each run is cut a little later after its second line than the one before, and so in another statement.
	citustest.TakeTurn(t)
	runs := 0
	for err := context.Canceled; err != nil; runs++ {
		ctx, cut := context.WithCancel(t.Context())
		var lines int
		log := onEachLine(func() {
			if lines++; lines == 2 {
				time.AfterFunc(time.Duration(5*runs)*time.Millisecond, cut)
			}
		})
		err = citus.Distribute(ctx, g.url, database.Options, slog.New(slog.NewTextHandler(log, nil)))
		if err != nil && ctx.Err() == nil {
			t.Fatal(err)
		}
		cut()
	}
	expect.Equal(t, runs > 3, true, runs, "runs")
	expect.NoError(t, citus.Distribute(t.Context(), g.url, citus.Options{}, quiet))

	wantKeysKept(t, g.url, keys)
	const placed = "SELECT ARRAY(SELECT count(*) FROM citus_tables GROUP BY citus_table_type, colocation_id ORDER BY 1)"
	expect.Equal(t, pgtest.Value[[]int](t, g.url, placed), []int{len(citus.ReferenceTables), len(citus.PlayerTables)})
	expect.Equal(t, pgtest.Value[int](t, g.url, "SELECT pg_relation_size('idempotency_keys')"), 0, "bytes left on the coordinator")
	for _, player := range players {
		expect.Equal(t, apitest.As[app.Open](player.WithKey("key-1").Post("/chests/base/open", nil)).OpenID, player.opens[0], "a replay")
		player.open(2)
		player.wantHistoryInOrder(t)
	}
	g.Admin.WantCleanAudit()
}

func (g game) workerOf(player *regular) (port int) {
	return pgtest.Value[int](g.t, g.url, `
		SELECT nodeport FROM pg_dist_shard_placement WHERE shardid = get_shard_id_for_distribution_column('wallets', $1::bigint)`, player.UserID)
}

func (g game) moveToAnotherWorker(player *regular) {
	pgtest.Exec(g.t, g.url, `
		SELECT citus_move_shard_placement(shardid, p.nodename, p.nodeport, n.nodename, n.nodeport)
		FROM pg_dist_shard_placement p JOIN pg_dist_node n ON n.groupid <> 0 AND (n.nodename, n.nodeport) <> (p.nodename, p.nodeport)
		WHERE shardid = get_shard_id_for_distribution_column('wallets', $1::bigint) LIMIT 1`, player.UserID)
}

func TestHistoryKeepsItsOrderWhenAShardMoves(t *testing.T) {
	g := startGame(t, citustest.URL(t))
	player := g.newRegular()
	player.open(3)
	for range 2 {
		g.moveToAnotherWorker(player)
		player.open(3)
		player.wantHistoryInOrder(t)
	}
	check := apitest.As[app.OpenCheck](g.Admin.Get(fmt.Sprintf("/admin/players/%d/opens/%s/check", player.UserID, player.opens[0])))
	expect.Equal(t, check, app.OpenCheck{OK: true, Verified: 9})
	g.Admin.WantCleanAudit()
}

func TestAnOpenAndItsSeedsBelongToOneWorker(t *testing.T) {
	g := startGame(t, citustest.URL(t))
	player := g.newRegular()
	player.open(3)
	expect.Equal(t, len(readInSmallPages[object](player, "/me/fairness/revealed?")), 0, "seeds that were replaced")
	era := pgtest.Value[string](t, g.url, "SELECT result FROM run_command_on_workers('SELECT current_seed_era()') WHERE nodeport = $1",
		g.workerOf(player))
	expect.Equal(t, pgtest.Value[string](t, g.url, "SELECT era FROM roll_seeds WHERE user_id = $1", player.UserID), era)

	// The worker takes an item's id from its own range, so the commit ran there and not on the coordinator.
	const nodeOfItems = "SELECT ARRAY(SELECT DISTINCT id >> 48 FROM chest_open_items)"
	group := pgtest.Value[int64](t, g.url, "SELECT groupid FROM pg_dist_node WHERE nodeport = $1", g.workerOf(player))
	expect.Equal(t, pgtest.Value[[]int64](t, g.url, nodeOfItems), []int64{group})
}

// The audit reads the nodes at different instants.
func TestTheAuditAndTheTotalsHoldWhilePlayersPlay(t *testing.T) {
	g := startGame(t, citustest.URL(t))
	var stop atomic.Bool
	var playing sync.WaitGroup
	players := []*regular{g.newRegular(), g.newRegular(), g.newRegular()}
	for _, player := range players {
		playing.Go(func() {
			for n := 0; !stop.Load() && n < 900; n++ {
				player.open(1)
				sale := object{"user_id": player.UserID, "product_id": "gems", "transaction_id": fmt.Sprint(player.UserID, "-", n)}
				g.Admin.Post("/admin/purchases", sale).Want(http.StatusOK)
			}
		})
	}
	defer playing.Wait()
	defer stop.Store(true)
	for range 40 {
		g.Admin.WantCleanAudit()
	}
	stop.Store(true)
	playing.Wait()

	expect.Eventually(t, "the totals are folded", func() bool { return pgtest.Value[int](t, g.url, "SELECT count(*) FROM pending_totals") == 0 })
	opens := len(players[0].opens) + len(players[1].opens) + len(players[2].opens)
	expect.Equal(t, pgtest.Value[int](t, g.url, "SELECT sum(amount)::bigint FROM economy_totals WHERE kind = 'opens'"), opens)
}

// blockOtherWorkers locks all that the player's own worker does not have, until the test ends.
func (g game) blockOtherWorkers(player *regular) {
	shards := pgtest.Value[map[string]string](g.t, g.url, `
		SELECT json_object_agg(node, tables) FROM (
			SELECT nodename || ':' || nodeport AS node, string_agg(logicalrelid || '_' || shardid, ', ') AS tables
			FROM pg_dist_shard JOIN pg_dist_shard_placement USING (shardid)
			WHERE logicalrelid::text = ANY ($1) AND nodeport <> $2 GROUP BY 1) nodes`, citus.PlayerTables, g.workerOf(player))
	expect.Equal(g.t, len(shards) > 0, true, "there is another worker")
	for node, tables := range shards {
		address := expect.Value(url.Parse(g.url))(g.t)
		address.Host = node
		conn := expect.Value(pgx.Connect(g.t.Context(), address.String()))(g.t)
		g.t.Cleanup(func() { _ = conn.Close(context.Background()) })
		expect.Value(conn.Exec(g.t.Context(), "BEGIN; SET LOCAL citus.enable_manual_changes_to_shards = on"))(g.t)
		expect.Value(conn.Exec(g.t.Context(), "LOCK TABLE "+tables))(g.t)
	}
}

func TestAPlayerNeedsNoOtherWorker(t *testing.T) {
	g := startGame(t, citustest.URL(t))
	player := g.newRegular()
	admin := fmt.Sprint("/admin/players/", player.UserID)
	g.Admin.WithKey("mail").Post("/admin/mail", object{
		"to": []int64{player.UserID}, "title": "A gift", "text": "For you", "expires_at": "2999-01-01T00:00:00Z",
		"gives": object{"currencies": object{"dust": 5}},
	}).Want(http.StatusOK)
	g.Admin.Post("/admin/fairness/retire-seeds", nil).Want(http.StatusNoContent)
	g.blockOtherWorkers(player)

	player.open(2)
	player.wantHistoryInOrder(t)
	player.WithKey("ten").Post("/chests/base/opens", object{"count": 10}).Want(http.StatusOK)
	player.WithKey("void").Post("/me/order/cancel", nil).Want(http.StatusOK)
	player.Post("/me/fairness/rotate", nil).Want(http.StatusOK)
	player.Post("/me/mail/1/claim", nil).Want(http.StatusOK)
	player.Get("/me/export").Want(http.StatusOK)
	g.Admin.WithKey("gold").Post(admin+"/gold", object{"amount": 5}).Want(http.StatusOK)
	g.Admin.Post("/admin/purchases", object{"user_id": player.UserID, "product_id": "gems", "transaction_id": "t"}).Want(http.StatusOK)
	g.Admin.Get(admin).Want(http.StatusOK)
	g.Admin.Do(http.MethodPut, admin+"/ban", object{"note": "cheating"}).Want(http.StatusNoContent)
}

func TestAWrongClusterIsRefusedBeforeAnyTableIsMade(t *testing.T) {
	database := citustest.Empty(t)
	citustest.TakeTurn(t)
	coordinator, workers := database.Options.Coordinator, database.Options.Workers
	nobody := citus.Node{Host: "127.0.0.1", Port: expect.Value(pgcluster.FreePort())(t)}
	urlOf := func(node citus.Node) string {
		address := expect.Value(url.Parse(database.URL))(t)
		address.Host = node.String()
		return address.String()
	}
	wantRefused := func(at citus.Node, options citus.Options, cause string) {
		t.Helper()
		expect.Contains(t, fmt.Sprint(citus.Distribute(t.Context(), urlOf(at), options, quiet)), cause)
		expect.Equal(t, pgtest.Value[int](t, urlOf(at), "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), 0, "tables")
	}
	wantRefused(coordinator, citus.Options{Coordinator: coordinator}, "name each with --worker")
	wantRefused(coordinator, citus.Options{Workers: workers}, "with --coordinator")
	wantRefused(coordinator, citus.Options{Coordinator: coordinator, Workers: []citus.Node{coordinator}}, "is the coordinator")
	wantRefused(coordinator, citus.Options{Coordinator: coordinator, Workers: []citus.Node{nobody}}, "add the worker "+nobody.String())
	wantRefused(coordinator, citus.Options{Coordinator: nobody, Workers: workers}, "cannot connect to "+nobody.String())
	wantRefused(workers[0], database.Options, "another server than that of DATABASE_URL")

	pgtest.Exec(t, urlOf(workers[1]), "CREATE TABLE schema_migrations ()")
	wantRefused(coordinator, database.Options, "the worker "+workers[1].String()+" has Baule's tables")
	pgtest.Exec(t, urlOf(workers[1]), "DROP TABLE schema_migrations")

	expect.NoError(t, citus.Distribute(t.Context(), database.URL, database.Options, quiet))
	expect.Contains(t, fmt.Sprint(citus.Distribute(t.Context(), urlOf(workers[0]), citus.Options{}, quiet)), "is a worker")
}
