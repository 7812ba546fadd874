package citus_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/citus"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/citustest"
	"github.com/baule-game/baule/internal/testkit/expect"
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
	for range 15 {
		g.Admin.WantCleanAudit()
	}
	stop.Store(true)
	playing.Wait()

	expect.Eventually(t, "the totals are folded", func() bool { return pgtest.Value[int](t, g.url, "SELECT count(*) FROM pending_totals") == 0 })
	opens := len(players[0].opens) + len(players[1].opens) + len(players[2].opens)
	expect.Equal(t, pgtest.Value[int](t, g.url, "SELECT sum(amount)::bigint FROM economy_totals WHERE kind = 'opens'"), opens)
}

func TestAnIncompleteClusterIsRefused(t *testing.T) {
	database := citustest.Empty(t)
	nodes := database.Options
	for cause, options := range map[string]citus.Options{
		"--worker":      {Coordinator: nodes.Coordinator},
		"--coordinator": {Workers: nodes.Workers},
	} {
		expect.Contains(t, fmt.Sprint(citus.Distribute(t.Context(), database.URL, options, quiet)), cause)
	}
	expect.Equal(t, pgtest.Value[int](t, database.URL, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), 0, "tables")
}
