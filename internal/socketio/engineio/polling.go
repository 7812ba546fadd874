package engineio

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

// probedHold is how long a poll is held while the client waits to upgrade. It
// cannot switch until its poll has returned.
const probedHold = 50 * time.Millisecond

// poll answers with what is queued, and waits for something if nothing is.
func (s *Session) poll(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	if !s.polls || s.waiting != nil {
		overlaps := s.polls
		s.mu.Unlock()
		if overlaps {
			s.cancel()
		}
		refuse(w, http.StatusBadRequest, codeBadRequest, "the session is already being read")
		return
	}
	wake := make(chan struct{}, 1)
	s.waiting = wake
	if len(s.queue) > 0 {
		s.wakePoll()
	}
	var timeout <-chan time.Time
	if s.probed {
		timeout = time.After(probedHold)
	}
	s.mu.Unlock()

	// A held poll outlasts the HTTP server's own write timeout.
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Time{})
	select {
	case <-wake:
	case <-timeout:
	case <-s.ctx.Done():
	case <-r.Context().Done():
		s.cancel()
	}

	packets, last := s.endPoll()
	_ = control.SetWriteDeadline(time.Now().Add(s.server.options.WriteTimeout))
	if err := writeText(w, joinPayload(packets)); err != nil || last {
		s.cancel()
	}
}

func (s *Session) endPoll() (packets []Packet, last bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = nil
	switch {
	case s.ctx.Err() != nil:
		return []Packet{{typeClose}}, true
	case !s.polls || len(s.queue) == 0:
		return []Packet{{typeNoop}}, false
	}
	return s.takeQueue(), s.closing
}

func (s *Session) wakePoll() {
	select {
	case s.waiting <- struct{}{}:
	default:
	}
}

// post takes the packets that a polling client sends.
func (s *Session) post(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	polls := s.polls
	s.mu.Unlock()
	if !polls {
		refuse(w, http.StatusBadRequest, codeBadRequest, "the session uses WebSocket")
		return
	}

	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxPayload))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		s.cancel()
		refuse(w, http.StatusRequestEntityTooLarge, codeBadRequest, fmt.Sprintf("the body is over %d bytes", maxPayload))
		return
	}
	packets, malformed := parsePayload(body)
	if err != nil || malformed != nil {
		s.cancel()
		refuse(w, http.StatusBadRequest, codeBadRequest, "the body is not a list of Engine.IO text packets")
		return
	}
	for _, packet := range packets {
		if !s.receive(packet) {
			refuse(w, http.StatusBadRequest, codeBadRequest, "too many packets, or one that a client may not send")
			return
		}
	}
	_ = writeText(w, []byte("ok"))
}

func writeText(w http.ResponseWriter, text []byte) error {
	w.Header().Set("Content-Type", "text/plain; charset=UTF-8")
	_, err := w.Write(text)
	return err
}
