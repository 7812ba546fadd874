package citus

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"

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

// addNodes leaves alone those that Citus already has.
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
	if options.Coordinator != (Node{}) {
		_, err = conn.Exec(ctx, `
			SELECT citus_set_coordinator_host($1, $2)
			WHERE NOT EXISTS (SELECT FROM pg_dist_node WHERE (groupid, nodename, nodeport) = (0, $1, $2))`,
			options.Coordinator.Host, options.Coordinator.Port)
		if err != nil {
			return fmt.Errorf("register the coordinator %s: %w", options.Coordinator, err)
		}
	}
	for _, worker := range options.Workers {
		_, err = conn.Exec(ctx, `
			SELECT citus_add_node($1, $2) WHERE NOT EXISTS (SELECT FROM pg_dist_node WHERE (nodename, nodeport) = ($1, $2))`,
			worker.Host, worker.Port)
		if err != nil {
			return fmt.Errorf("add the worker %s, which needs a database of the same name with the citus extension: %w", worker, err)
		}
	}
	return nil
}
