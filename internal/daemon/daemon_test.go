package daemon

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func withIdleTimeout(value string) (Settings, error) {
	return SettingsFrom(func(name string) string { return map[string]string{"IDLE_TIMEOUT_SEC": value}[name] })
}

func TestTheIdleTimeoutReachesTheServer(t *testing.T) {
	for value, want := range map[string]time.Duration{"": 2 * time.Minute, "620": 620 * time.Second} {
		s := expect.Value(withIdleTimeout(value))(t)
		server, _, err := s.listen("127.0.0.1:0", http.NotFoundHandler(), slog.Default(), make(chan error, 1))
		expect.NoError(t, err)
		expect.NoError(t, server.Close())
		expect.Equal(t, server.IdleTimeout, want)
	}
	for _, bad := range []string{"0", "2m", "86401"} {
		expect.Contains(t, fmt.Sprint(expect.ErrorOf(withIdleTimeout(bad))), "IDLE_TIMEOUT_SEC", "from 1 to 86400")
	}
}

func TestTheLogSaysThatDotenvWasReadAsWindows1252(t *testing.T) {
	t.Chdir(t.TempDir())
	expect.NoError(t, os.WriteFile(".env", []byte("NOTE=caff\xe8\n"), 0o600))
	s := expect.Value(ReadSettings())(t)
	s.Config = baule.Config{MaxInFlight: -1} // ends the run before it listens
	var log strings.Builder
	expect.Contains(t, fmt.Sprint(Run(t.Context(), s, &log, io.Discard)), "MAX_IN_FLIGHT")
	expect.Contains(t, log.String(), ".env", "Windows-1252")
}
