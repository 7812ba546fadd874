package socketio

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/socketio/engineio"
)

// linger is how long a client that was turned away has to hang up. If the server
// hung up at once, the client would take it for an outage and reconnect.
const linger = time.Second

type state uint8

const (
	anonymous state = iota
	signedIn
	ended
)

// socket is one client, from its handshake on.
type socket struct {
	server       *Server
	session      *engineio.Session
	known, leave func()

	mu       sync.Mutex
	state    state
	identity Identity    // set once, before the socket joins the rooms
	deadline *time.Timer // closes a session that is not signed in
}

func (s *Server) accept(r *http.Request, session *engineio.Session) (engineio.Receiver, error) {
	known, leave, err := s.door.enter(s.options.Address(r))
	if err != nil {
		return nil, err
	}
	deadline := time.AfterFunc(s.options.limits.signInTimeout, session.Close)
	return &socket{server: s, session: session, known: known, leave: leave, deadline: deadline}, nil
}

// Receive implements [engineio.Receiver].
func (s *socket) Receive(text []byte) {
	s.mu.Lock()
	state := s.state
	s.mu.Unlock()
	if state == ended {
		return
	}

	p, err := parsePacket(text)
	switch {
	case err != nil:
		s.hangUp()
	case p.namespace != mainNamespace:
		if p.kind == typeConnect {
			s.session.Send(encodeRefusal(p.namespace, "UNKNOWN_NAMESPACE", "Invalid namespace"))
		}
	case state == anonymous && p.kind == typeConnect:
		s.signIn(p.token())
	case state == anonymous, p.kind == typeConnect, p.kind == typeDisconnect:
		s.hangUp()
	case p.kind == typeEvent && p.ackID != "" && p.eventName() == "client:ping":
		now := fmt.Appendf(nil, `[{"serverTime":%q}]`, time.Now().UTC().Format("2006-01-02T15:04:05.000Z"))
		s.session.Send(packet{kind: typeAck, ackID: p.ackID, data: now}.encode())
	}
}

// Closed implements [engineio.Receiver].
func (s *socket) Closed() {
	s.end()
	s.deadline.Stop()
	s.leave()
}

func (s *socket) signIn(token string) {
	ctx, cancel := context.WithTimeout(s.session.Context(), lookupTimeout)
	defer cancel()
	err := s.join(ctx, token)
	if refusal := asRefusal(err); refusal != nil {
		s.turnAway(encodeRefusal(mainNamespace, refusal.Code, refusal.Message))
	} else if err != nil {
		// Clients give up after a connect_error, but retry after a lost connection.
		if s.session.Context().Err() == nil && fault.From(err) == nil {
			s.server.options.Logger.Warn("a socket could not sign in", "error", err)
		}
		s.hangUp()
	}
}

// asRefusal returns nil for a failure that may pass by itself.
func asRefusal(err error) *fault.Error {
	refusal := fault.From(err)
	if refusal == nil || refusal.Kind == fault.Unavailable || refusal.Kind == fault.RateLimited {
		return nil
	}
	return refusal
}

func (s *socket) join(ctx context.Context, token string) error {
	options, rooms := &s.server.options, &s.server.rooms
	identity, err := options.Authenticate(ctx, token)
	if err != nil {
		return err
	}
	defer rooms.expect(identity.PlayerID)()
	at, err := options.Locate(ctx, identity.PlayerID)
	if err != nil {
		return err
	}
	rooms.move(at)

	var surplus *socket
	s.mu.Lock()
	if s.state == anonymous {
		s.state, s.identity = signedIn, identity
		s.deadline.Stop()
		s.known()
		// Not the session's id: clients show this one around, and that one is a secret.
		greeting := packet{kind: typeConnect, data: fmt.Appendf(nil, `{"sid":%q}`, rand.Text())}.encode()
		surplus = rooms.join(s, options.limits.perPlayer, func() { s.session.Send(greeting) })
	}
	s.mu.Unlock()
	if surplus != nil {
		surplus.disconnect()
	}
	return nil
}

// end takes the socket out of the rooms, and reports whether this call did it.
func (s *socket) end() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.state
	s.state = ended
	if was == signedIn {
		s.server.rooms.leave(s)
	}
	return was != ended
}

func (s *socket) hangUp() {
	s.end()
	s.session.Close()
}

// disconnect ends the socket in a way that tells its client not to reconnect.
func (s *socket) disconnect() { s.turnAway(packet{kind: typeDisconnect}.encode()) }

func (s *socket) turnAway(farewell engineio.Packet) {
	if s.end() {
		s.session.Send(farewell)
		s.deadline.Reset(linger)
	}
}
