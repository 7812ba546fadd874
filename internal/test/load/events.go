package load

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// leastDelivered is the share of a run's events that must have arrived by its end. A server that
// fell behind would otherwise be fast by putting the work off.
const leastDelivered = 0.9

// Events compares opens with events on and off, and then with a receiver that is down. The receiver
// checks each signature, on the same cores.
func (l *Lab) Events(ctx context.Context) error {
	secret := base64.StdEncoding.EncodeToString([]byte(rand.Text()))
	verifier, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return err
	}
	var arrived atomic.Int64
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil || r.URL.Path == "/down" || verifier.Verify(body, r.Header) != nil {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		arrived.Add(int64(bytes.Count(body, []byte(`"chest.opened"`))))
	}))
	defer receiver.Close()
	postingTo := func(path string) (figures, error) {
		return l.measureOnNewDatabase(ctx, l.baule, "EVENTS_URL="+receiver.URL+path, "EVENTS_SECRET="+secret)
	}
	off := func() (figures, error) { return l.measureOnNewDatabase(ctx, l.baule) }
	on := func() (figures, error) {
		arrived.Store(0)
		run, err := postingTo("/up")
		delivered := float64(arrived.Load()) / float64(run.stored)
		if err == nil && delivered < leastDelivered {
			return run, fmt.Errorf("only %.0f%% of the events had arrived at the end", 100*delivered)
		}
		run.remark = fmt.Sprintf("  %.1f%% delivered", 100*delivered)
		return run, err
	}
	err = l.compare(&side{name: "events off", run: off}, &side{name: "events on", run: on}, 0.8)
	if err != nil {
		return err
	}
	down := func() (figures, error) { return postingTo("/down") }
	return l.compare(&side{name: "events off", run: off}, &side{name: "receiver down", run: down}, 0.8)
}
