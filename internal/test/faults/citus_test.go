//go:build unix

package faults

import (
	"flag"
	"math/rand/v2"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/proctest"
)

var onCitus = flag.Bool("citus", false, "run TestFaultsOnCitus, which needs Citus installed beside PostgreSQL")

const (
	// With so few shards, each has players.
	shardCount  = "8"
	mostWorkers = 4
)

func TestFaultsOnCitus(t *testing.T) {
	if !*onCitus {
		t.Skip("it runs only with -citus")
	}
	c := &citus{t: t, coordinator: newCitusNode(t), workers: []*pgcluster.Cluster{newCitusNode(t), newCitusNode(t)}}
	c.distribute()
	outside := newOutside(t)
	w := newWorldOn(t, c.coordinator, c.coordinator.Port, outside.settings...)
	w.outside = outside
	w.playEverything(slices.Concat(ordinaryFaults, []fault{
		{name: "crash a worker", inject: aroundARegular(c.crashWorkerOf), slow: true},
		{name: "move a shard", inject: aroundARegular(c.moveShardOf), slow: true},
		{name: "add a worker and rebalance", inject: c.addWorker, slow: true},
	}))
}

// aroundARegular aims a fault at one who is playing, and waits for them to recover: the coordinator's games go on anyway.
func aroundARegular(inject func(userID int64, dice *rand.Rand)) func(*world, *rand.Rand) {
	return func(w *world, dice *rand.Rand) {
		p := w.regulars[dice.IntN(len(w.regulars))]
		inject(p.id, dice)
		opens := func() int {
			p.mu.Lock()
			defer p.mu.Unlock()
			return len(p.holdings.opens)
		}
		before := opens()
		expect.Eventually(w.t, "the player opens chests again", func() bool { return opens() > before })
	}
}

// citus is a coordinator, and its workers from the oldest.
type citus struct {
	t           *testing.T
	coordinator *pgcluster.Cluster
	workers     []*pgcluster.Cluster
}

func newCitusNode(t *testing.T) *pgcluster.Cluster {
	node := expect.Value(pgcluster.NewCitusNode("fsync=off", "max_connections=300"))(t)
	t.Cleanup(node.Close)
	return node
}

func (c *citus) url() string { return c.coordinator.URL("postgres") }

func (c *citus) distribute() {
	args := []string{"distribute", "--coordinator", c.coordinator.Address(), "--shards", shardCount}
	for _, worker := range c.workers {
		args = append(args, "--worker", worker.Address())
	}
	command := exec.CommandContext(c.t.Context(), proctest.Binary(c.t), args...)
	command.Dir = c.t.TempDir()
	command.Env = []string{"DATABASE_URL=" + c.url()}
	output, err := command.CombinedOutput()
	if err != nil {
		c.t.Fatalf("%v: %v\n%s", args, err, output)
	}
}

// operate does as an operator does, who runs a command again if it has lost to the load.
func (c *citus) operate(statement string, args ...any) {
	const tries = 3
	conn := expect.Value(pgx.Connect(c.t.Context(), c.url()))(c.t)
	defer conn.Close(c.t.Context())
	for range tries {
		_, err := conn.Exec(c.t.Context(), statement, args...)
		if err == nil {
			return
		}
		c.t.Logf("%s %v: %v", statement, args, err)
		time.Sleep(time.Second)
	}
	c.t.Fatalf("%s failed %d times", statement, tries)
}

// placeOf finds the shard of wallets that has the player, and which of the workers has that.
func (c *citus) placeOf(userID int64) (shard int64, worker int) {
	shard = pgtest.Value[int64](c.t, c.url(), "SELECT get_shard_id_for_distribution_column('wallets', $1::bigint)", userID)
	port := pgtest.Value[int](c.t, c.url(), "SELECT nodeport FROM pg_dist_shard_placement WHERE shardid = $1", shard)
	worker = slices.IndexFunc(c.workers, func(node *pgcluster.Cluster) bool { return node.Port == port })
	if worker < 0 {
		c.t.Fatalf("the wallet of player %d is on no worker", userID)
	}
	return shard, worker
}

func (c *citus) crashWorkerOf(userID int64, _ *rand.Rand) {
	_, worker := c.placeOf(userID)
	c.workers[worker].Crash()
	expect.NoError(c.t, c.workers[worker].Start())
}

// moveShardOf takes the player's shards of the other tables along.
func (c *citus) moveShardOf(userID int64, dice *rand.Rand) {
	shard, from := c.placeOf(userID)
	to := (from + 1 + dice.IntN(len(c.workers)-1)) % len(c.workers)
	c.operate("SELECT citus_move_shard_placement($1, '127.0.0.1', $2::int, '127.0.0.1', $3::int)",
		shard, c.workers[from].Port, c.workers[to].Port)
	_, now := c.placeOf(userID)
	expect.Equal(c.t, now, to, "the worker that has the shard")
}

func (c *citus) addWorker(*world, *rand.Rand) {
	if len(c.workers) == mostWorkers {
		c.removeOldestWorker()
	}
	c.workers = append(c.workers, newCitusNode(c.t))
	c.distribute()
	c.rebalance()
}

func (c *citus) rebalance() {
	c.operate("SELECT rebalance_table_shards()")
	const hasWallets = `SELECT EXISTS (
		SELECT FROM pg_dist_shard JOIN pg_dist_shard_placement USING (shardid) WHERE logicalrelid = 'wallets'::regclass AND nodeport = $1)`
	newest := c.workers[len(c.workers)-1]
	expect.Equal(c.t, pgtest.Value[bool](c.t, c.url(), hasWallets, newest.Port), true, "the new worker has wallets")
}

func (c *citus) removeOldestWorker() {
	oldest := c.workers[0]
	c.operate("SELECT citus_drain_node('127.0.0.1', $1)", oldest.Port)
	// Citus drops the old copies of moved shards later, and could not once the worker is gone.
	c.operate("CALL citus_cleanup_orphaned_resources()")
	c.operate("SELECT citus_remove_node('127.0.0.1', $1)", oldest.Port)
	oldest.Close()
	c.workers = c.workers[1:]
}
