package engineio

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

func acceptWebSocket(w http.ResponseWriter, r *http.Request) (*websocket.Conn, error) {
	// The origin has been checked already, for both transports alike.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err == nil {
		conn.SetReadLimit(maxPayload)
	}
	return conn, err
}

func (s *Session) openWebSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := acceptWebSocket(w, r)
	if err != nil {
		s.cancel()
		return
	}
	s.useWebSocket(conn)
}

// upgrade moves a polling session to a WebSocket. If that fails, polling goes on.
func (s *Session) upgrade(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	if !s.polls || s.upgrading {
		s.mu.Unlock()
		refuse(w, http.StatusBadRequest, codeBadRequest, "the session already has a WebSocket")
		return
	}
	s.upgrading = true
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.upgrading, s.probed = false, false
	}()

	conn, err := acceptWebSocket(w, r)
	if err != nil {
		return
	}
	if !s.awaitUpgrade(conn) {
		_ = conn.CloseNow()
		return
	}
	s.useWebSocket(conn)
}

// awaitUpgrade reports whether the client sends the upgrade packet. The probe before it
// is optional, as it is for the reference server: socket.io-client-csharp sends none.
func (s *Session) awaitUpgrade(conn *websocket.Conn) bool {
	ctx, cancel := context.WithTimeout(s.ctx, upgradeTimeout)
	defer cancel()
	for range packetBurst {
		packet, err := readPacket(ctx, conn)
		if err != nil {
			return false
		}
		if string(packet) != "2probe" {
			return packet[0] == typeUpgrade
		}
		if conn.Write(ctx, websocket.MessageText, []byte("3probe")) != nil {
			return false
		}
		s.mu.Lock()
		s.probed = true
		s.wakePoll()
		s.mu.Unlock()
	}
	return false
}

func (s *Session) useWebSocket(conn *websocket.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conn, s.polls = conn, false
	s.watchdog = time.AfterFunc(s.server.options.WriteTimeout, s.cancel)
	s.watchdog.Stop()
	s.flush()
	// On a goroutine of its own, so that the request and its deep stack are freed.
	go s.readAll()
}

func readPacket(ctx context.Context, conn *websocket.Conn) (Packet, error) {
	kind, raw, err := conn.Read(ctx)
	if err != nil {
		return nil, err
	}
	if kind != websocket.MessageText {
		return nil, errBadPacket
	}
	return parsePacket(raw)
}

// readAll owns the connection: the end of the session fails its read, and it
// then closes the connection, which fails any write.
func (s *Session) readAll() {
	for {
		packet, err := readPacket(s.ctx, s.conn)
		if err != nil || !s.receive(packet) {
			break
		}
	}
	s.cancel()
	_ = s.conn.CloseNow()
}

func (s *Session) writeQueue() {
	for {
		s.mu.Lock()
		packets, last := s.takeQueue(), s.closing
		if len(packets) == 0 {
			s.writing = false
			s.watchdog.Stop()
			s.mu.Unlock()
			return
		}
		s.watchdog.Reset(s.server.options.WriteTimeout)
		s.mu.Unlock()

		for _, packet := range packets {
			if s.conn.Write(context.Background(), websocket.MessageText, packet) != nil {
				s.cancel()
				break
			}
		}
		if last {
			_ = s.conn.Close(websocket.StatusNormalClosure, "")
			s.cancel()
		}
	}
}
