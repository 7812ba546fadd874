package redis

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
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

func TestABadURLIsRefusedByItsCauseWithoutItsPassword(t *testing.T) {
	for url, cause := range map[string]string{
		"localhost:6379":                                 "must start with redis://",
		"http://:hunter2@localhost":                      "must start with redis://",
		"redis://:hunter2@local host":                    "must be a URL like",
		"redis://:hunter2@localhost/x":                   "database that is not a number",
		"redis://:hunter2@localhost?db=x":                "database that is not a number",
		"redis://:hunter2@localhost/0/1":                 "more than a database number",
		"redis://:12/hunter2@localhost":                  "percent-encoded",
		"redis://:12#hunter2@localhost":                  "percent-encoded",
		"rediss://:hunter2@localhost?ssl_ca_certs=a.pem": "SSL_CERT_FILE",
		"redis://localhost?dial_timeout=hunter2":         "bad value",
		"unix://":                                        "no path",
	} {
		message := fmt.Sprint(expect.ErrorOf(parseURL(url)))
		expect.Contains(t, message, cause)
		expect.Equal(t, strings.Contains(message, "hunter2"), false, message)
	}
}
