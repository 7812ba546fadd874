// Package standin has what the stand-ins for outside services share: outages and RSA keys.
package standin

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

// Mode is how a stand-in treats requests.
type Mode int

// The modes.
const (
	// Up answers as the real service does.
	Up Mode = iota
	// Down answers 503.
	Down
	// Hang answers nothing until the caller gives up. If the mode changes first, it answers 503.
	Hang
)

// Switch holds a [Mode]. The zero value is [Up].
type Switch struct {
	mu      sync.Mutex
	mode    Mode
	changed chan struct{}
}

// Set changes the mode, and ends the requests that hang.
func (s *Switch) Set(mode Mode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changed != nil {
		close(s.changed)
	}
	s.mode = mode
	s.changed = make(chan struct{})
}

// Guard passes requests to next while the mode is [Up].
func (s *Switch) Guard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		mode, changed := s.mode, s.changed
		s.mu.Unlock()
		if mode == Up {
			next(w, r)
			return
		}
		// The server notices that a caller has left only after the body is read.
		_, _ = io.Copy(io.Discard, r.Body)
		if mode == Hang {
			select {
			case <-changed:
			case <-r.Context().Done():
			}
		}
		http.Error(w, "out of service", http.StatusServiceUnavailable)
	}
}

// Serve serves on a free loopback port until the test ends, and returns the URL.
func Serve(t testing.TB, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		// Close alone would wait for the requests that hang.
		_ = server.Listener.Close()
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}
