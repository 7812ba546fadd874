package daemon

import (
	"fmt"
	"log/slog"
	"net/http"
	"testing"
	"time"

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
