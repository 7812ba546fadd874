//go:build unix

package faults

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

func TestBehindPgBouncer(t *testing.T) {
	for _, finding := range newWorldBehind(t, startPgBouncer).play(4, ordinaryFaults[:4]...) {
		t.Error(finding)
	}
}

// startPgBouncer shares a few server connections between transactions.
func startPgBouncer(t *testing.T, postgresPort int) (port int) {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil {
		pgtest.Missing(t, "PgBouncer is not installed")
	}
	if port, err = pgcluster.FreePort(); err != nil {
		t.Fatal(err)
	}
	config := filepath.Join(t.TempDir(), "pgbouncer.ini")
	settings := fmt.Sprintf(`[databases]
postgres = host=127.0.0.1 port=%d user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 6
server_round_robin = 1
server_login_retry = 1
`, postgresPort, port)
	if os.Geteuid() == 0 {
		settings += "user = nobody\n"
	}
	if err := os.WriteFile(config, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	bouncer := exec.Command(program, config)
	if err := bouncer.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = bouncer.Process.Kill(), bouncer.Wait() })
	expect.Eventually(t, "PgBouncer listens", func() bool {
		conn, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		return err == nil && conn.Close() == nil
	})
	return port
}
