package citus

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Node is a server of the cluster, as the other servers reach it.
type Node struct {
	Host string
	Port int
}

// UnmarshalText reads HOST:PORT.
func (n *Node) UnmarshalText(text []byte) error {
	host, portText, err := net.SplitHostPort(string(text))
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if err != nil || portErr != nil || host == "" || port == 0 {
		return fmt.Errorf("%q is no address: write HOST:PORT, such as worker1:5432", text)
	}
	*n = Node{host, int(port)}
	return nil
}

func (n Node) String() string { return net.JoinHostPort(n.Host, strconv.Itoa(n.Port)) }

var (
	errNoCitus       = errors.New("the database server has not loaded Citus: install it, and put citus first in shared_preload_libraries")
	errNoWorker      = errors.New("the database has no worker: name each with --worker HOST:PORT")
	errNoCoordinator = errors.New("the workers do not know the coordinator: give its address with --coordinator HOST:PORT")
	errOnAWorker     = errors.New("the database is a worker: point DATABASE_URL at the coordinator")
)

// checkNodes refuses, before anything is changed, a cluster that the options would leave incomplete.
func checkNodes(ctx context.Context, conn *pgx.Conn, options Options) error {
	var isLoaded, hasExtension bool
	err := conn.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM pg_settings WHERE name = 'citus.shard_count'), to_regclass('pg_dist_node') IS NOT NULL`,
	).Scan(&isLoaded, &hasExtension)
	if err != nil {
		return err
	}
	var isWorker, knowsCoordinator, hasWorkers bool
	if isLoaded && hasExtension {
		err = conn.QueryRow(ctx, `
			SELECT (SELECT groupid <> 0 FROM pg_dist_local_group),
				EXISTS (SELECT FROM pg_dist_node WHERE groupid = 0), EXISTS (SELECT FROM pg_dist_node WHERE groupid <> 0)`,
		).Scan(&isWorker, &knowsCoordinator, &hasWorkers)
	}
	switch {
	case err != nil:
		return err
	case !isLoaded:
		return errNoCitus
	case isWorker:
		return errOnAWorker
	case !hasWorkers && len(options.Workers) == 0:
		return errNoWorker
	case !knowsCoordinator && options.Coordinator == Node{}:
		return errNoCoordinator
	}
	return nil
}

// addNodes registers all of the nodes or none, and leaves alone those that Citus already has.
func addNodes(ctx context.Context, conn *pgx.Conn, options Options) error {
	_, err := conn.Exec(ctx, "CREATE EXTENSION IF NOT EXISTS citus")
	if err != nil {
		return err
	}
	// A run that was killed may have left its locks on the workers.
	_, err = conn.Exec(ctx, "SELECT recover_prepared_transactions()")
	if err != nil {
		return err
	}
	return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		err := register(ctx, tx, options)
		if err != nil {
			return err
		}
		return checkCluster(ctx, tx)
	})
}

func register(ctx context.Context, tx pgx.Tx, options Options) error {
	if options.Coordinator != (Node{}) {
		_, err := tx.Exec(ctx, `
			SELECT citus_set_coordinator_host($1, $2)
			WHERE NOT EXISTS (SELECT FROM pg_dist_node WHERE (groupid, nodename, nodeport) = (0, $1, $2))`,
			options.Coordinator.Host, options.Coordinator.Port)
		if err != nil {
			return fmt.Errorf("register the coordinator %s: %w", options.Coordinator, err)
		}
	}
	for _, worker := range options.Workers {
		var isCoordinator bool
		err := tx.QueryRow(ctx, "SELECT groupid = 0 FROM pg_dist_node WHERE (nodename, nodeport) = ($1, $2)", worker.Host, worker.Port).
			Scan(&isCoordinator)
		if errors.Is(err, pgx.ErrNoRows) {
			_, err = tx.Exec(ctx, "SELECT citus_add_node($1, $2)", worker.Host, worker.Port)
		}
		if err != nil {
			return fmt.Errorf("add the worker %s: %w\n%s", worker, err, workerNeeds)
		}
		if isCoordinator {
			return fmt.Errorf("--worker %s is the coordinator", worker)
		}
	}
	return nil
}

const workerNeeds = "A worker is another server than that of DATABASE_URL, with a database of the same name and the citus extension in it."

// clusterFaults lists what would fail the copy, or the cluster later on.
const clusterFaults = `
	SELECT format('%s:%s cannot connect to %s:%s', from_nodename, from_nodeport, to_nodename, to_nodeport)
	FROM citus_check_cluster_node_health() WHERE NOT result
	UNION ALL
	SELECT format('the worker %s:%s has Baule''s tables of its own: give it an empty database', nodename, nodeport)
	FROM run_command_on_workers($$SELECT to_regclass('schema_migrations') IS NOT NULL$$) WHERE result = 't'`

func checkCluster(ctx context.Context, tx pgx.Tx) error {
	var faults []string
	err := tx.QueryRow(ctx, "SELECT ARRAY("+clusterFaults+")").Scan(&faults)
	if err != nil || len(faults) == 0 {
		return err
	}
	return fmt.Errorf("the cluster is not ready: %s", strings.Join(faults, "; "))
}
