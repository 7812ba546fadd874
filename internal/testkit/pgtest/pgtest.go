// Package pgtest gives each test an empty PostgreSQL database.
//
// The server is TEST_DATABASE_URL, else a container if a Docker engine answers,
// else a throwaway cluster from the local binaries. With none of them a test
// skips, or fails under CI. A package that uses it calls [Main] from TestMain.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/ory/dockertest/v3"
	"github.com/ory/dockertest/v3/docker"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
)

const emptyTemplate = "template0"

var (
	stop   = func() {}
	server = sync.OnceValues(start)
)

// Main runs the package's tests and then stops the server that they started.
func Main(m *testing.M) {
	defer cleanUp()
	m.Run()
}

// MainWithExample is [Main] for a package with an example that needs an empty database, which it finds
// at EXAMPLE_DATABASE_URL. An example cannot skip itself, so without PostgreSQL this skips it.
func MainWithExample(m *testing.M, example string) {
	defer cleanUp()
	flag.Parse()
	base, err := server()
	if errors.Is(err, pgcluster.ErrNotInstalled) && os.Getenv("CI") == "" {
		fmt.Println("SKIPPED", example+": PostgreSQL is needed")
		_ = flag.Set("test.skip", example)
		m.Run()
		return
	}
	address, drop := createDatabase(mainTest{}, expect.Must(base, err), NewName(), emptyTemplate)
	defer drop()
	_ = os.Setenv("EXAMPLE_DATABASE_URL", address)
	m.Run()
}

// mainTest stands in for a test, where TestMain has none.
type mainTest struct{ testing.TB }

func (mainTest) Helper()                           {}
func (mainTest) Fatal(args ...any)                 { panic(fmt.Sprint(args...)) }
func (mainTest) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

// Missing skips a test for want of a program, or fails it under CI.
func Missing(t testing.TB, reason any) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("no suite may be skipped in CI: %v", reason)
	}
	t.Skipf("skipped: %v", reason)
}

// URL creates a database that is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	return Create(t, serverURL(t), NewName())
}

func serverURL(t testing.TB) string {
	t.Helper()
	base, err := server()
	if errors.Is(err, pgcluster.ErrNotInstalled) {
		Missing(t, "PostgreSQL is needed: set TEST_DATABASE_URL, start Docker, or install the server")
	} else if err != nil {
		t.Fatal(err)
	}
	return base
}

// NewName is one that no database has.
func NewName() string { return "baule_test_" + strings.ToLower(rand.Text()) }

// Create is [URL] on the server of base, under a given name.
func Create(t testing.TB, base, name string) string {
	t.Helper()
	address, drop := createDatabase(t, base, name, emptyTemplate)
	t.Cleanup(drop)
	return address
}

func createDatabase(t testing.TB, base, name, template string) (databaseURL string, drop func()) {
	t.Helper()
	address, err := url.Parse(base)
	if err != nil {
		t.Fatal("TEST_DATABASE_URL must be a postgres:// URL")
	}
	Exec(t, base, "CREATE DATABASE "+name+" TEMPLATE "+template+" ENCODING 'UTF8'")
	address.Path = "/" + name
	return address.String(), func() {
		// The nodes of a Citus cluster would connect to each other again while it is dropped.
		Exec(t, base, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")
		Exec(t, base, "DROP DATABASE "+name+" WITH (FORCE)")
	}
}

// Exec runs SQL on a connection of its own.
func Exec(t testing.TB, databaseURL, statement string, args ...any) {
	t.Helper()
	conn := connect(t, databaseURL)
	defer conn.Close(context.Background())
	if _, err := conn.Exec(context.Background(), statement, args...); err != nil {
		t.Fatalf("%s: %v", statement, err)
	}
}

// Value returns the one value that a query gives.
func Value[T any](t testing.TB, databaseURL, query string, args ...any) (value T) {
	t.Helper()
	conn := connect(t, databaseURL)
	defer conn.Close(context.Background())
	if err := conn.QueryRow(context.Background(), query, args...).Scan(&value); err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	return value
}

func connect(t testing.TB, databaseURL string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(context.Background(), databaseURL)
	if err != nil {
		t.Fatal(err)
	}
	return conn
}

func start() (string, error) {
	if given := os.Getenv("TEST_DATABASE_URL"); given != "" {
		return given, nil
	}
	if pool := dockerEngine(); pool != nil {
		return startContainer(pool)
	}
	cluster, err := pgcluster.New("fsync=off", "max_connections=300")
	if err != nil {
		return "", err
	}
	stop = cluster.Close
	return cluster.URL("postgres"), nil
}

// dockerEngine pings, because NewPool succeeds with no engine.
func dockerEngine() *dockertest.Pool {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if pool, err := dockertest.NewPool(""); err == nil && pool.Client.PingWithContext(ctx) == nil {
		return pool
	}
	return nil
}

func startContainer(pool *dockertest.Pool) (string, error) {
	container, err := pool.RunWithOptions(&dockertest.RunOptions{
		Repository: "postgres", Tag: "15-alpine", Env: []string{"POSTGRES_PASSWORD=test"},
		Cmd:          []string{"postgres", "-c", "fsync=off", "-c", "max_connections=300"},
		PortBindings: map[docker.Port][]docker.PortBinding{"5432/tcp": {{HostIP: "127.0.0.1"}}},
	}, func(host *docker.HostConfig) { host.AutoRemove, host.PublishAllPorts = true, false })
	if err != nil {
		return "", fmt.Errorf("start a PostgreSQL container: %w", err)
	}
	stop = func() { _ = pool.Purge(container) }
	address := "postgres://postgres:test@" + container.GetHostPort("5432/tcp") + "/postgres?sslmode=disable"
	return address, pool.Retry(func() error {
		conn, err := pgx.Connect(context.Background(), address)
		if err != nil {
			return err
		}
		return conn.Close(context.Background())
	})
}
