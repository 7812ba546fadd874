// Package engineio is the server side of Engine.IO 4, the transport under
// Socket.IO: long polling, WebSocket, and the upgrade from one to the other.
// It carries text only, and every queue, size and wait in it has a bound.
package engineio

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	maxPayload     = 8 << 10   // bytes in a client's message or polling body
	maxQueuedBytes = 256 << 10 // waiting for one slow reader
	packetsPerSec  = 20        // from one client
	packetBurst    = 100
	upgradeTimeout = 10 * time.Second
	closeGrace     = time.Second // for a closing session to send what is queued
)

// A Receiver hears one session.
type Receiver interface {
	// Receive gets the client's messages, one at a time.
	Receive(text []byte)
	// Closed is called once, and may overlap a call of Receive.
	Closed()
}

// Options configure a [Server]. Only Accept is required.
type Options struct {
	// Accept returns the receiver of a new session. An error refuses the session
	// with 503, and its text is shown to the client.
	Accept func(*http.Request, *Session) (Receiver, error)
	// Origins are the foreign origins whose pages may connect.
	Origins []string

	PingInterval, PingTimeout, WriteTimeout time.Duration
}

// Server is the HTTP handler that holds the sessions.
type Server struct {
	options Options
	open    sync.WaitGroup

	mu       sync.Mutex
	sessions map[string]*Session
	stopped  bool
}

// NewServer returns a server with no sessions.
func NewServer(options Options) *Server {
	options.PingInterval = cmp.Or(options.PingInterval, 25*time.Second)
	options.PingTimeout = cmp.Or(options.PingTimeout, 20*time.Second)
	options.WriteTimeout = cmp.Or(options.WriteTimeout, 10*time.Second)
	return &Server{options: options, sessions: map[string]*Session{}}
}

// Close ends every session and refuses new ones. It takes at most a second.
func (s *Server) Close() {
	s.mu.Lock()
	s.stopped = true
	sessions := slices.Collect(maps.Values(s.sessions))
	s.mu.Unlock()
	for _, session := range sessions {
		session.Close()
	}
	s.open.Wait()
}

// The error codes that Engine.IO clients know.
const (
	codeUnknownTransport = iota
	codeUnknownSession
	codeBadHandshakeMethod
	codeBadRequest
	codeForbidden
	codeUnsupportedVersion
)

func refuse(w http.ResponseWriter, status, code int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]any{"code": code, "message": message})
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	query := r.URL.Query()
	transport, id := query.Get("transport"), query.Get("sid")
	switch {
	case !s.allowOrigin(w, r):
		refuse(w, http.StatusForbidden, codeForbidden, "this origin may not connect")
	case r.Method == http.MethodOptions:
		w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		w.WriteHeader(http.StatusNoContent)
	case query.Get("EIO") != "4":
		refuse(w, http.StatusBadRequest, codeUnsupportedVersion, "EIO must be 4: use socket.io-client 3 or later")
	case transport != "polling" && transport != "websocket":
		refuse(w, http.StatusBadRequest, codeUnknownTransport, "transport must be polling or websocket")
	case id != "":
		s.resume(w, r, id, transport)
	case r.Method != http.MethodGet:
		refuse(w, http.StatusBadRequest, codeBadHandshakeMethod, "the handshake must be a GET")
	default:
		s.handshake(w, r, transport)
	}
}

// allowOrigin admits programs, which send no origin, the server's own pages,
// and the listed origins.
func (s *Server) allowOrigin(w http.ResponseWriter, r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	if slices.ContainsFunc(s.options.Origins, func(o string) bool { return strings.EqualFold(o, origin) }) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		// A load balancer's sticky cookie has to travel with each poll.
		w.Header().Set("Access-Control-Allow-Credentials", "true")
		w.Header().Add("Vary", "Origin")
		return true
	}
	parsed, err := url.Parse(origin)
	return err == nil && parsed.Host != "" && strings.EqualFold(parsed.Host, r.Host)
}

func (s *Server) handshake(w http.ResponseWriter, r *http.Request, transport string) {
	session, err := s.newSession(r, transport)
	switch {
	case err != nil:
		w.Header().Set("Retry-After", "1")
		refuse(w, http.StatusServiceUnavailable, codeForbidden, err.Error())
	case transport == "websocket":
		session.openWebSocket(w, r)
	default:
		session.poll(w, r)
	}
}

func (s *Server) resume(w http.ResponseWriter, r *http.Request, id, transport string) {
	s.mu.Lock()
	session := s.sessions[id]
	s.mu.Unlock()
	switch {
	case session == nil:
		refuse(w, http.StatusBadRequest, codeUnknownSession, "unknown session: it has ended, or belongs to another instance")
	case transport == "websocket":
		session.upgrade(w, r)
	case r.Method == http.MethodGet:
		session.poll(w, r)
	case r.Method == http.MethodPost:
		session.post(w, r)
	default:
		refuse(w, http.StatusBadRequest, codeBadRequest, "polling uses GET and POST")
	}
}

func (s *Server) newSession(r *http.Request, transport string) (*Session, error) {
	session := newSession(s, transport)
	receiver, err := s.options.Accept(r, session)
	if err != nil {
		return nil, err
	}

	s.mu.Lock()
	stopped := s.stopped
	if !stopped {
		s.open.Add(1)
		s.sessions[session.id] = session
		session.start(receiver)
	}
	s.mu.Unlock()
	if stopped {
		receiver.Closed()
		return nil, errors.New("the server is stopping")
	}
	return session, nil
}

func (s *Server) forget(session *Session) {
	s.mu.Lock()
	delete(s.sessions, session.id)
	s.mu.Unlock()
	s.open.Done()
}
