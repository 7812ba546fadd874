package socketio

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// verifiers is how many sockets are verified at once, so that lookups which miss
// the accounts' cache overlap.
const verifiers = 32

// keepVerifying ends the sockets of players who have lost their access.
func (s *Server) keepVerifying(ctx context.Context) {
	ticker := time.NewTicker(s.options.limits.verifyEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.verifyAll(ctx)
		}
	}
}

func (s *Server) verifyAll(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	sockets := s.rooms.audience(0, "")
	var taken atomic.Int64
	var group sync.WaitGroup
	for range min(verifiers, len(sockets)) {
		group.Go(func() {
			for i := taken.Add(1); i <= int64(len(sockets)) && ctx.Err() == nil; i = taken.Add(1) {
				if socket := sockets[i-1]; asRefusal(socket.identity.Verify(ctx)) != nil {
					socket.disconnect()
				}
			}
		})
	}
	group.Wait()
}

// Relocate looks up the city of every connected player again, in the
// background. Call it when news of a journey may have been lost.
func (s *Server) Relocate() {
	select {
	case s.relocate <- struct{}{}:
	default:
	}
}

func (s *Server) keepRelocating(ctx context.Context) {
	var left []int64
	var retry <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.relocate:
			left = s.rooms.playerIDs()
		case <-retry:
		}
		for len(left) > 0 && s.locate(ctx, left[0]) {
			left = left[1:]
		}
		if len(left) > 0 {
			left = append(left[1:], left[0])
			retry = time.After(s.options.limits.verifyEvery)
		}
	}
}

// locate reports false if it is worth trying again.
func (s *Server) locate(ctx context.Context, playerID int64) bool {
	if ctx.Err() != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	at, err := s.options.Locate(ctx, playerID)
	if err != nil {
		return asRefusal(err) != nil
	}
	s.rooms.move(at)
	return true
}
