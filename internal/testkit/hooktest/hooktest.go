// Package hooktest stands in for a studio's server that receives events.
package hooktest

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

// Receiver collects the posts that are signed with its secret, and answers 401 to others.
// It checks their timestamps by the real clock, as the Standard Webhooks library does.
type Receiver struct {
	URL, Secret string

	verifier *standardwebhooks.Webhook
	outage   standin.Switch
	requests atomic.Int64

	mu    sync.Mutex
	posts []Post
}

// Post is one request that was accepted.
type Post struct {
	// ID is the webhook-id header.
	ID string
	// Body is as it was sent.
	Body   []byte
	Events []ports.Event
}

// New starts a receiver, which stops with the test.
func New(t testing.TB) *Receiver {
	secret := "whsec_" + base64.StdEncoding.EncodeToString([]byte(rand.Text()))
	receiver := &Receiver{Secret: secret, verifier: expect.Must(standardwebhooks.NewWebhook(secret))}
	receiver.URL = standin.Serve(t, func(w http.ResponseWriter, request *http.Request) {
		receiver.requests.Add(1)
		receiver.outage.Guard(receiver.accept)(w, request)
	})
	return receiver
}

// Set begins or ends an outage, during which nothing is collected.
func (r *Receiver) Set(mode standin.Mode) { r.outage.Set(mode) }

// Requests counts all requests, accepted or not.
func (r *Receiver) Requests() int { return int(r.requests.Load()) }

// Posts returns the accepted posts, in order of arrival.
func (r *Receiver) Posts() []Post {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.posts)
}

// Events returns the events of all accepted posts. One that came twice is there twice.
func (r *Receiver) Events() []ports.Event {
	var events []ports.Event
	for _, post := range r.Posts() {
		events = append(events, post.Events...)
	}
	return events
}

func (r *Receiver) accept(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(request.Body)
	if err != nil || request.Method != http.MethodPost || request.Header.Get("Content-Type") != "application/json" {
		http.Error(w, "not a post of JSON", http.StatusBadRequest)
		return
	}
	err = r.verifier.Verify(body, request.Header)
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnauthorized)
		return
	}
	var payload struct {
		Events []ports.Event `json:"events"`
	}
	err = json.Unmarshal(body, &payload)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.posts = append(r.posts, Post{ID: request.Header.Get(standardwebhooks.HeaderWebhookID), Body: body, Events: payload.Events})
	w.WriteHeader(http.StatusNoContent)
}
