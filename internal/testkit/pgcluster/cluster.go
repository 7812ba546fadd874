// Package pgcluster runs a throwaway PostgreSQL from the machine's own binaries,
// for tests and the load tool.
package pgcluster

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
)

// ErrNotInstalled reports a machine without a PostgreSQL server.
var ErrNotInstalled = errors.New("no PostgreSQL server binaries were found (initdb on PATH, or in the usual places)")

// Cluster is a server on a loopback port.
type Cluster struct {
	Port     int
	dir      string
	settings []string
	server   *exec.Cmd
	exited   chan struct{}
}

// Program finds one of PostgreSQL's programs, from the same release as the server.
func Program(name string) (string, error) {
	var found []string
	for _, pattern := range []string{"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/opt/homebrew/opt/postgresql*/bin"} {
		matches, _ := filepath.Glob(filepath.Join(pattern, "initdb"))
		found = append(found, matches...)
	}
	if onPath, err := exec.LookPath("initdb"); err == nil {
		if onPath, err = filepath.EvalSymlinks(onPath); err == nil {
			found = append(found, onPath)
		}
	}
	if len(found) == 0 {
		return "", ErrNotInstalled
	}
	return filepath.Join(filepath.Dir(found[len(found)-1]), name), nil
}

// FreePort returns a loopback port that was free a moment ago.
func FreePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port, nil
}

// New creates and starts a cluster. Each setting is "name=value".
func New(settings ...string) (*Cluster, error) {
	return create(settings, "initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C")
}

// NewStandby copies c with pg_basebackup, and starts the copy as its streaming standby.
func (c *Cluster) NewStandby() (*Cluster, error) {
	return create(c.settings, "pg_basebackup", "--dbname", c.URL("postgres"), "--write-recovery-conf", "--checkpoint=fast")
}

// create starts a cluster on the files that program makes.
func create(settings []string, program string, args ...string) (_ *Cluster, err error) {
	c := &Cluster{settings: settings}
	if c.dir, err = os.MkdirTemp("", "baule-pg-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			c.Close()
		}
	}()
	makeFiles, err := c.command(program, append(args, "-D", "data", "--no-sync")...)
	if err != nil {
		return nil, err
	}
	if output, err := makeFiles.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	if c.Port, err = FreePort(); err != nil {
		return nil, err
	}
	return c, c.Start()
}

func (c *Cluster) command(name string, args ...string) (*exec.Cmd, error) {
	program, err := Program(name)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(program, args...)
	cmd.Dir = c.dir
	return cmd, asUnprivileged(cmd, c.dir)
}

// URL is the address of a database in the cluster.
func (c *Cluster) URL(database string) string {
	return fmt.Sprintf("postgres://postgres@127.0.0.1:%d/%s?sslmode=disable", c.Port, database)
}

// PID is the process id of the running server.
func (c *Cluster) PID() int { return c.server.Process.Pid }

// Start starts a stopped cluster on its old port, and waits until it answers.
func (c *Cluster) Start() error {
	args := []string{"-D", "data", "-p", strconv.Itoa(c.Port)}
	for _, setting := range slices.Concat([]string{"listen_addresses=127.0.0.1", "unix_socket_directories="}, c.settings) {
		args = append(args, "-c", setting)
	}
	server, err := c.command("postgres", args...)
	if err != nil {
		return err
	}
	logPath := filepath.Join(c.dir, "log")
	log, err := os.Create(logPath)
	if err != nil {
		return err
	}
	defer log.Close()
	server.Stderr = log
	if err := server.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	c.server, c.exited = server, exited
	go func() {
		_ = server.Wait()
		close(exited)
	}()

	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	for {
		if conn, err := pgx.Connect(ctx, c.URL("postgres")); err == nil {
			return conn.Close(ctx)
		}
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-exited:
		case <-ctx.Done():
		}
		output, _ := os.ReadFile(logPath)
		return fmt.Errorf("PostgreSQL did not start:\n%s", output)
	}
}

// Crash stops the server without a checkpoint, so the next start has to recover.
func (c *Cluster) Crash() {
	if c.server != nil {
		_ = c.server.Process.Signal(immediateStop)
		<-c.exited
		c.server = nil
	}
}

// Close stops the cluster and removes its files.
func (c *Cluster) Close() {
	c.Crash()
	_ = os.RemoveAll(c.dir)
}
