// Package load measures a real server on a throwaway PostgreSQL, over loopback.
// docs/performance.md has the method and the figures.
package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/internal/testkit/instance"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
)

const (
	jwtSecret  = "a secret for throwaway servers only"
	adminToken = "a-token-for-throwaway-servers"
)

// clusterSettings leave commits durable, and give every contestant a database that
// fits in memory and is between two checkpoints.
var clusterSettings = []string{
	"fsync=on", "synchronous_commit=on", "full_page_writes=on",
	"shared_buffers=3GB", "max_wal_size=16GB", "checkpoint_timeout=30min", "max_connections=200",
}

// Options are the sizes of a measurement.
type Options struct {
	Players     int           `default:"5000" help:"Players in a new database. That for tens has six times as many, and a full one ten."`
	Connections int           `default:"64" help:"Connections that open chests."`
	Rounds      int           `help:"How often each contestant runs; medians are reported. The default is 9 for release and events, and else 3."`
	Duration    time.Duration `default:"8s" help:"Length of each measured run, after a quarter as much to warm up."`
	Cold        bool          `help:"Let the players open chests without first reading their wallets, so that the server has not seen them."`
	Profile     string        `placeholder:"FILE" type:"path" help:"Write a CPU profile of Baule's last run."`
	Case        []string      `placeholder:"NAME" help:"Run only these cases of limits, or of release: new, ten, banner, full."`
	NameLength  int           `default:"200" help:"Characters in each card's name, for limits."`
}

// Validate bounds the sizes.
func (o *Options) Validate() error {
	if o.Players < 2 || o.Players > 1_000_000 || o.Connections < 1 || o.Connections > 150 ||
		o.Rounds < 0 || o.Rounds > 100 || o.Duration < time.Second || o.Duration > time.Hour {
		return errors.New("the limits are 2 to 1,000,000 players, 1 to 150 connections, 1 to 100 rounds, and 1s to 1h a run")
	}
	if o.NameLength < 5 || o.NameLength > 200 {
		return errors.New("a card's name has 5 to 200 characters")
	}
	return o.checkCases(slices.Concat(limitCaseNames(), releaseCaseNames()))
}

func (o *Options) checkCases(known []string) error {
	for _, name := range o.Case {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no case %q: there are %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}

func (o *Options) runsCase(name string) bool {
	return len(o.Case) == 0 || slices.Contains(o.Case, name)
}

// Lab is a cluster and a server binary to measure with.
type Lab struct {
	Options
	out       io.Writer
	dir       string
	baule     []string
	cluster   *pgcluster.Cluster
	databases int
}

// Run sets a lab up, runs an experiment that prints to out, and cleans up.
func Run(ctx context.Context, options Options, out io.Writer, experiment func(*Lab, context.Context) error) (err error) {
	lab := &Lab{Options: options, out: out}
	if lab.dir, err = os.MkdirTemp("", "baule-load-"); err != nil {
		return err
	}
	defer os.RemoveAll(lab.dir)
	binary, err := instance.Build(lab.dir)
	if err != nil {
		return err
	}
	lab.baule = []string{binary}
	if lab.cluster, err = pgcluster.New(clusterSettings...); err != nil {
		return err
	}
	defer lab.cluster.Close()
	return experiment(lab, ctx)
}

// rounds is the number that was asked for, or else the usual one.
func (l *Lab) rounds() int { return cmp.Or(l.Rounds, 3) }

func (l *Lab) printf(format string, args ...any) { fmt.Fprintf(l.out, format, args...) }

func (l *Lab) createDatabase(ctx context.Context, options string) (name string, err error) {
	l.databases++
	name = fmt.Sprint("load", l.databases)
	return name, execute(ctx, l.cluster.URL("postgres"), "CREATE DATABASE "+name+" "+options)
}

// stopAutovacuum keeps the statistics of a database that is copied for each run as they are,
// and one run's vacuum out of the next.
func (l *Lab) stopAutovacuum(ctx context.Context) error {
	return execute(ctx, l.cluster.URL("postgres"), "ALTER SYSTEM SET autovacuum = off", "SELECT pg_reload_conf()")
}

func (l *Lab) serve(command []string, databaseURL string, settings ...string) (*instance.Instance, error) {
	settings = append(settings, "DATABASE_URL="+databaseURL, "JWT_SECRET="+jwtSecret, "ADMIN_TOKEN="+adminToken,
		"RATE_LIMITS=off", "METRICS_ADDR=127.0.0.1:0", "PPROF=on")
	return instance.Start(l.dir, command, settings...)
}

func execute(ctx context.Context, url string, statements ...string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, statement := range statements {
		if _, err := conn.Exec(ctx, statement); err != nil {
			return fmt.Errorf("%.60s: %w", statement, err)
		}
	}
	return nil
}

func count(ctx context.Context, url, query string) (n int64, err error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return 0, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, query).Scan(&n)
	return n, err
}
