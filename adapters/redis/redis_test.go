package redis

import (
	"log/slog"
	"strings"
	"testing"
	"time"
)

// open returns a client that a busy machine cannot make give up.
func open(t testing.TB, url string) *Client {
	c := openImpatient(t, url)
	c.patience = 10 * time.Second
	return c
}

func openImpatient(t testing.TB, url string) *Client {
	t.Helper()
	c, err := Open(url, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func TestABadURLIsRefusedWithoutQuotingItsPassword(t *testing.T) {
	for _, url := range []string{"localhost:6379", "http://:hunter2@localhost", "redis://:hunter2@local host", "redis://:hunter2@localhost/x", "redis://:hunter2@localhost?db=x", "redis://:12/hunter2@localhost"} {
		if _, err := Open(url, nil); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}
