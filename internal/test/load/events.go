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
	err = l.stopAutovacuum(ctx)
	if err != nil {
		return err
	}
	players, err := l.populate(ctx, l.Players, false)
	if err != nil {
		return err
	}
	postingTo := func(path string) func() (figures, error) {
		w := l.plainWorkload(l.baule, players)
		w.settings = []string{"EVENTS_URL=" + receiver.URL + path, "EVENTS_SECRET=" + secret}
		return l.onCopies(ctx, w)
	}
	on := func() (figures, error) {
		arrived.Store(0)
		run, err := postingTo("/up")()
		delivered := float64(arrived.Load()) / float64(run.stored)
		if err == nil && delivered < leastDelivered {
			return run, fmt.Errorf("only %.0f%% of the events had arrived at the end", 100*delivered)
		}
		run.remark = fmt.Sprintf("  %.1f%% delivered", 100*delivered)
		return run, err
	}
	off := contestant{"events off", l.onCopies(ctx, l.plainWorkload(l.baule, players))}
	for _, other := range []contestant{{"events on", on}, {"receiver down", postingTo("/down")}} {
		result, err := l.compare(pairedRounds, off, other)
		if err != nil {
			return err
		}
		l.printf("throughput, %s over %s: %s (target 0.80 or more)\n", other.name, off.name, result.throughput())
	}
	return nil
}
