package socketio

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/sockettest"
)

func TestRealClients(t *testing.T) {
	t.Parallel()
	for _, kind := range []sockettest.Kind{sockettest.Default, sockettest.WebSocket, sockettest.Polling, sockettest.Page} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			r, node := newRig(t, nil), sockettest.Start(t)
			client := node.Dial(kind, r.url, "1")

			// The stream starts at once, so that it runs across the upgrade.
			r.eventually("the sign-in", func() bool { return len(r.server.Load().rooms.audience(1, "")) == 1 })
			for i := range 200 {
				r.news(1, "", []any{i, "città\x1e🃏"})
				time.Sleep(500 * time.Microsecond)
			}
			client.Next("connect")
			for i := range 200 {
				if got, want := client.Next("news"), "["+strconv.Itoa(i)+`,"città\u001e🃏"]`; got != want {
					t.Fatalf("got %s, want %s", got, want)
				}
			}
			if kind == sockettest.Default {
				client.Next("upgrade")
			}
			before := time.Now().Truncate(time.Millisecond)
			if at := client.Ping(); at.Before(before) || at.After(time.Now()) {
				t.Errorf("the ping sent at %v was answered with %v", before, at)
			}

			r.restart()
			client.Next("connect")
			client.Drain("disconnect")

			r.troubles.Store(1, errBanned)
			if kind == sockettest.Page {
				client.Next("refused")
				node.Dial(kind, r.url, "expired", "2").Next("connect")
				node.Dial(kind, r.url, "expired", "forged").Next("refused")
				return
			}
			if got := client.Next("disconnect"); got != `"io server disconnect"` {
				t.Errorf("a ban ended the socket with %s", got)
			}
			refused := node.Dial(kind, r.url, "forged")
			if got := refused.Next("connect_error"); got != `{"message":"the token is not valid","code":"INVALID_TOKEN"}` {
				t.Errorf("a bad token got %s", got)
			}
			if heard := slices.Concat(refused.Drain("connect"), client.Drain("connect")); len(heard) > 0 {
				t.Error("a refused client connected")
			}
		})
	}
}

func TestRealClientRetriesThroughAnOutage(t *testing.T) {
	t.Parallel()
	r, node := newRig(t, nil), sockettest.Start(t)
	r.troubles.Store(1, errOutage)
	client := node.Dial(sockettest.Default, r.url, "1")
	client.Next("disconnect")
	r.troubles.Delete(1)
	client.Next("connect")
}
