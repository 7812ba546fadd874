// Package redistest gives tests a real Redis server, and ways to break it.
package redistest

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// Server is an empty Redis database that lasts as long as its test.
type Server struct {
	// URL is what REDIS_URL should be.
	URL string
	// Admin is a connection for the test's own commands.
	Admin *goredis.Client

	t       testing.TB
	dir     string
	process *exec.Cmd
}

// New returns a database on the server at TEST_REDIS_URL, whose databases 1 to
// 15 it may flush. Without that setting it is [NewProcess].
func New(t testing.TB) *Server {
	t.Helper()
	shared := os.Getenv("TEST_REDIS_URL")
	if shared == "" {
		return NewProcess(t)
	}
	address, err := url.Parse(shared)
	if err != nil {
		t.Fatal("TEST_REDIS_URL is not a URL")
	}
	query := address.Query()
	inDatabase := func(n int) string {
		query.Set("db", strconv.Itoa(n))
		address.RawQuery = query.Encode()
		return address.String()
	}

	// Packages are tested side by side, so each test claims a database.
	claims := connect(t, inDatabase(0))
	for try := 0; ; try++ {
		n := 1 + try%15
		key := "baule:test:" + strconv.Itoa(n)
		claimed, err := claims.SetNX(t.Context(), key, t.Name(), 10*time.Minute).Result()
		if err != nil {
			t.Fatalf("TEST_REDIS_URL: %v", err)
		}
		if claimed {
			t.Cleanup(func() { claims.Del(context.Background(), key) })
			s := &Server{URL: inDatabase(n), Admin: connect(t, inDatabase(n)), t: t}
			s.Flush()
			return s
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// NewProcess starts a redis-server that the test may stop. Without that program
// the test is skipped, or fails under CI.
func NewProcess(t testing.TB) *Server {
	t.Helper()
	if _, err := exec.LookPath("redis-server"); err != nil {
		pgtest.Missing(t, err)
	}
	// A socket file cannot be taken by someone else between Stop and Start, as a
	// port can. Its path must be short, which t.TempDir's is not.
	dir, err := os.MkdirTemp("", "redis")
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{URL: "unix://" + filepath.Join(dir, "socket"), t: t, dir: dir}
	t.Cleanup(func() {
		s.Stop()
		_ = os.RemoveAll(dir)
	})
	s.Admin = connect(t, s.URL)
	s.Start()
	return s
}

func connect(t testing.TB, rawURL string) *goredis.Client {
	t.Helper()
	options, err := goredis.ParseURL(rawURL)
	if err != nil {
		t.Fatal(err)
	}
	client := goredis.NewClient(options)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// Start starts a stopped process again, with the data of the last [Server.Save].
func (s *Server) Start() {
	s.t.Helper()
	if s.dir == "" {
		s.t.Fatal("only a server from NewProcess can be restarted")
	}
	socket := filepath.Join(s.dir, "socket")
	_ = os.Remove(socket)
	s.process = exec.Command("redis-server", "--port", "0", "--unixsocket", socket, "--dir", s.dir, "--save", "")
	if err := s.process.Start(); err != nil {
		s.t.Fatal(err)
	}
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if _, err := os.Stat(socket); err == nil && s.Admin.Ping(context.Background()).Err() == nil {
			return
		}
	}
	s.t.Fatal("redis-server did not start")
}

// Stop kills the process.
func (s *Server) Stop() {
	s.t.Helper()
	if s.dir == "" {
		s.t.Fatal("only a server from NewProcess can be stopped")
	}
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	s.process = nil
}

// Save writes a snapshot.
func (s *Server) Save() {
	s.t.Helper()
	if err := s.Admin.Save(context.Background()).Err(); err != nil {
		s.t.Fatal(err)
	}
}

// Flush empties the database.
func (s *Server) Flush() {
	s.t.Helper()
	if err := s.Admin.FlushDB(context.Background()).Err(); err != nil {
		s.t.Fatal(err)
	}
}
