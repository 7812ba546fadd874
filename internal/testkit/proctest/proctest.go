// Package proctest starts real server processes for a test. A package that uses
// it calls [Main] from TestMain, in place of pgtest.Main.
package proctest

import (
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/baule-game/baule/internal/testkit/instance"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// AdminToken is that of every server that [Start] starts.
const AdminToken = "admin-token-for-tests"

var (
	buildDir string
	build    = sync.OnceValues(func() (_ string, err error) {
		if buildDir, err = os.MkdirTemp("", "baule-build-"); err != nil {
			return "", err
		}
		return instance.Build(buildDir)
	})
)

// Main runs the package's tests, and removes the binary and the database server.
func Main(m *testing.M) {
	defer func() { _ = os.RemoveAll(buildDir) }()
	pgtest.Main(m)
}

// Binary is cmd/api, built once for the package.
func Binary(t testing.TB) string {
	t.Helper()
	binary, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return binary
}

// Launch starts a server without waiting for it. It has its rate limits off, and
// is killed when the test ends. Each setting is "NAME=value".
func Launch(t testing.TB, settings ...string) *instance.Instance {
	t.Helper()
	server, err := instance.Launch(t.TempDir(), []string{Binary(t)},
		append([]string{"RATE_LIMITS=off", "ADMIN_TOKEN=" + AdminToken}, settings...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		server.Kill()
		// With -race in GOFLAGS, as in CI, the server is built with the detector too.
		if _, report, raced := strings.Cut(server.Output(), "WARNING: DATA RACE"); raced {
			t.Errorf("the server had a data race:%.4000s", report)
		}
	})
	return server
}

// Start is [Launch], and waits until the server listens.
func Start(t testing.TB, settings ...string) *instance.Instance {
	t.Helper()
	server := Launch(t, settings...)
	if err := server.Await(); err != nil {
		t.Fatal(err)
	}
	return server
}
