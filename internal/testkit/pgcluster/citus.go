package pgcluster

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
)

// citusSettings are those that docs/citus.md asks of every node.
var citusSettings = []string{"shared_preload_libraries=citus", "wal_level=logical", "citus.recover_2pc_interval=2s"}

// NewCitusNode is [New] with the Citus extension in the database postgres. Citus must be installed beside the binaries.
func NewCitusNode(settings ...string) (*Cluster, error) {
	node, err := New(slices.Concat(citusSettings, settings)...)
	if err != nil {
		return nil, err
	}
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, node.URL("postgres"))
	if err == nil {
		defer conn.Close(ctx)
		_, err = conn.Exec(ctx, "CREATE EXTENSION citus")
	}
	if err != nil {
		node.Close()
		return nil, err
	}
	return node, nil
}

// Address is the host and port at which other nodes reach this one.
func (c *Cluster) Address() string { return fmt.Sprint("127.0.0.1:", c.Port) }
