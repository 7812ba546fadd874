package load

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"time"

	"github.com/baule-game/baule/internal/testkit/pgcluster"
)

const citusWorkers = 2

// nodeSettings follow clusterSettings, and so replace those of the same name.
var nodeSettings = []string{"shared_buffers=512MB", "autovacuum=off"}

// Citus compares plain opens on PostgreSQL with those on a coordinator and two workers,
// under load and then one at a time. All nodes share this machine's cores.
func (l *Lab) Citus(ctx context.Context) error {
	var nodes []*pgcluster.Cluster
	for range 1 + citusWorkers {
		node, err := pgcluster.NewCitusNode(slices.Concat(clusterSettings, nodeSettings)...)
		if err != nil {
			return fmt.Errorf("start a Citus node: %w", err)
		}
		defer node.Close()
		nodes = append(nodes, node)
	}
	distributed, err := l.populateCitus(ctx, nodes)
	if err != nil {
		return err
	}
	err = l.stopAutovacuum(ctx)
	if err != nil {
		return err
	}
	plain, err := l.populate(ctx, l.Players, true)
	if err != nil {
		return err
	}
	l.printf("From %d connections. The database's CPU is that of all its nodes.\n", l.Connections)
	loaded, err := l.compareWithCitus(ctx, plain, distributed, l.Connections)
	if err != nil {
		return err
	}
	l.printf("A lone open, from one connection\n")
	lone, err := l.compareWithCitus(ctx, plain, distributed, 1)
	if err != nil {
		return err
	}
	l.printf("Citus over PostgreSQL\n")
	l.printf("  opens a second: %s\n", loaded.throughput())
	l.printf("  the database's CPU for an open: %s\n", loaded.databaseCPU())
	l.printf("  p50 of a lone open: %s\n", lone.p50())
	return nil
}

func (l *Lab) compareWithCitus(ctx context.Context, plain, distributed *population, connections int) (comparison, error) {
	onPlain, onCitus := l.plainWorkload(l.baule, plain), l.plainWorkload(l.baule, distributed)
	onPlain.connections, onCitus.connections = connections, connections
	return l.compare(l.rounds(), contestant{"PostgreSQL", l.onCopies(ctx, onPlain)}, contestant{"Citus", l.inPlace(ctx, onCitus)})
}

// populateCitus fills the first of the nodes, and then spreads its players over the others.
func (l *Lab) populateCitus(ctx context.Context, nodes []*pgcluster.Cluster) (*population, error) {
	coordinator, workers := nodes[0], nodes[1:]
	players := &population{name: "postgres", url: coordinator.URL("postgres"), nodes: nodes}
	withHistory := plainRecipe(l.baule, l.Players)
	withHistory.script += historyScript
	err := l.fill(ctx, players, withHistory)
	if err != nil {
		return nil, err
	}
	opens, err := count(ctx, players.url, countOpens)
	if err != nil {
		return nil, err
	}
	distribute := exec.CommandContext(ctx, l.baule[0], "distribute", "--coordinator", coordinator.Address())
	for _, worker := range workers {
		distribute.Args = append(distribute.Args, "--worker", worker.Address())
	}
	distribute.Dir, distribute.Env = l.dir, []string{"DATABASE_URL=" + players.url}
	began := time.Now()
	output, err := distribute.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("distribute: %w\n%s", err, output)
	}
	l.printf("Distributing %d opens took %.1f s.\n", opens, time.Since(began).Seconds())
	err = execute(ctx, players.url, "VACUUM ANALYZE")
	if err != nil {
		return nil, err
	}
	return players, l.renewSeeds(ctx, players)
}

// renewSeeds spares the runs that work. A worker has an era of its own, so seeds that have moved to it are replaced at their first use.
func (l *Lab) renewSeeds(ctx context.Context, players *population) error {
	server, err := l.serve(l.baule, players.url)
	if err != nil {
		return err
	}
	defer server.Kill()
	return players.visit(ctx, server.URL, "GET /me/fairness")
}
