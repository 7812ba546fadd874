package engineio

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// Session is one client's connection, on whichever transport it uses now.
type Session struct {
	server *Server
	id     string // a secret: whoever knows it can poll
	ctx    context.Context
	cancel context.CancelFunc

	receiving sync.Mutex // guards the next two, and orders calls of Receive
	allowance float64
	lastHeard time.Time

	mu          sync.Mutex
	receiver    Receiver
	queue       []Packet
	queuedBytes int
	closing     bool
	heartbeat   *time.Timer
	owesPong    bool

	polls     bool          // the transport is long polling
	waiting   chan struct{} // wakes the poll that is being held
	upgrading bool          // a WebSocket is open beside the polling
	probed    bool          // and the client is about to switch to it

	conn     *websocket.Conn
	writing  bool
	watchdog *time.Timer // ends a write that takes too long
}

func newSession(server *Server, transport string) *Session {
	s := &Session{server: server, id: rand.Text(), polls: transport == "polling", allowance: packetBurst}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	upgrades := "[]"
	if s.polls {
		upgrades = `["websocket"]`
	}
	s.Send(fmt.Appendf(nil, `%c{"sid":%q,"upgrades":%s,"pingInterval":%d,"pingTimeout":%d,"maxPayload":%d}`,
		typeOpen, s.id, upgrades, server.options.PingInterval.Milliseconds(), server.options.PingTimeout.Milliseconds(), maxPayload))
	return s
}

func (s *Session) start(receiver Receiver) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.receiver = receiver
	s.heartbeat = time.AfterFunc(s.server.options.PingInterval, s.beat)
	context.AfterFunc(s.ctx, s.release)
}

func (s *Session) release() {
	s.mu.Lock()
	s.closing, s.queue = true, nil
	s.heartbeat.Stop()
	s.mu.Unlock()
	s.receiver.Closed()
	s.server.forget(s)
}

// Context ends with the session.
func (s *Session) Context() context.Context { return s.ctx }

// Send queues a packet and never waits. A client that has fallen too far behind
// is dropped instead.
func (s *Session) Send(packet Packet) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.enqueue(packet)
}

// Close ends the session once the client has what is queued, or after a second.
func (s *Session) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing {
		s.enqueue(Packet{typeClose})
		s.closing = true
		time.AfterFunc(closeGrace, s.cancel)
	}
}

func (s *Session) enqueue(packet Packet) {
	if s.closing {
		return
	}
	if s.queuedBytes+len(packet) > maxQueuedBytes {
		s.closing = true
		s.cancel()
		return
	}
	s.queue = append(s.queue, packet)
	s.queuedBytes += len(packet)
	s.flush()
}

// flush sets the transport going. An idle socket has no writing goroutine.
func (s *Session) flush() {
	s.wakePoll()
	if s.conn != nil && !s.writing && len(s.queue) > 0 {
		s.writing = true
		go s.writeQueue()
	}
}

func (s *Session) takeQueue() []Packet {
	packets := s.queue
	s.queue, s.queuedBytes = nil, 0
	return packets
}

func (s *Session) beat() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.owesPong {
		s.cancel()
	} else if !s.closing {
		s.owesPong = true
		s.enqueue(Packet{typePing})
		s.heartbeat.Reset(s.server.options.PingTimeout)
	}
}

func (s *Session) pong() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.owesPong && !s.closing {
		s.owesPong = false
		s.heartbeat.Reset(s.server.options.PingInterval)
	}
}

// receive handles a client's packet. It reports false, and ends the session, if
// the client may not send it.
func (s *Session) receive(packet Packet) bool {
	s.receiving.Lock()
	defer s.receiving.Unlock()
	now := time.Now()
	s.allowance = min(packetBurst, s.allowance+now.Sub(s.lastHeard).Seconds()*packetsPerSec) - 1
	s.lastHeard = now

	switch kind := packet[0]; {
	case s.allowance < 0, kind == typeOpen, kind == typePing, kind == typeUpgrade:
		s.cancel()
		return false
	case kind == typeClose:
		s.cancel()
	case kind == typePong:
		s.pong()
	case kind == typeMessage && s.ctx.Err() == nil:
		s.receiver.Receive(packet[1:])
	}
	return true
}
