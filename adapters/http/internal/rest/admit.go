package rest

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	// readsAtOnce bounds the memory and the CPU that one player's large answers take.
	readsAtOnce = 4
	maxTurnWait = 20 * time.Second
)

// takeSlot counts the request against MaxInFlight, or refuses it.
func (e *exchange) takeSlot() error {
	select {
	case e.router.inFlight <- struct{}{}:
		e.hasSlot = true
		return nil
	default:
		return ports.ErrBusy
	}
}

func (e *exchange) freeSlot() {
	if e.hasSlot {
		e.hasSlot = false
		<-e.router.inFlight
	}
}

// endWork gives up all that others may be waiting for. It runs before the first
// byte of an answer, since from then on the client sets the pace.
func (e *exchange) endWork() {
	e.freeSlot()
	if e.endTurn != nil {
		e.endTurn()
		e.endTurn = nil
	}
}

// StepAside stops counting the request against MaxInFlight. Call it before a use
// case that waits in a bounded line of its own, so that the line keeps nobody else out.
func StepAside(r *http.Request) { exchangeOf(r).freeSlot() }

// TakeTurn makes a GET wait while the player has too many others at work.
// [Router.Player] calls it; a route with another kind of login must do so itself.
func TakeTurn(r *http.Request, userID int64) error {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		return nil
	}
	e := exchangeOf(r)
	e.freeSlot()
	endTurn, err := e.router.readers.await(r.Context(), userID)
	if err != nil {
		return err
	}
	e.endTurn = endTurn
	return e.takeSlot()
}

// readers has a line for each player who is reading. The zero value is ready.
type readers struct {
	mu    sync.Mutex
	lines map[int64]*readerLine
}

type readerLine struct {
	turns   chan struct{}
	members int
}

func (rs *readers) await(ctx context.Context, userID int64) (endTurn func(), err error) {
	line := rs.join(userID)
	ctx, cancel := context.WithTimeout(ctx, maxTurnWait)
	defer cancel()
	select {
	case line.turns <- struct{}{}:
		return func() {
			<-line.turns
			rs.leave(userID, line)
		}, nil
	case <-ctx.Done():
		rs.leave(userID, line)
		return nil, ports.ErrBusy.Because(ctx.Err())
	}
}

func (rs *readers) join(userID int64) *readerLine {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.lines == nil {
		rs.lines = map[int64]*readerLine{}
	}
	line := rs.lines[userID]
	if line == nil {
		line = &readerLine{turns: make(chan struct{}, readsAtOnce)}
		rs.lines[userID] = line
	}
	line.members++
	return line
}

func (rs *readers) leave(userID int64, line *readerLine) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	line.members--
	if line.members == 0 {
		delete(rs.lines, userID)
	}
}
