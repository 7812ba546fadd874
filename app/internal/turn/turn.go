// Package turn queues one player's requests in the process, so that they do not
// race each other in the store. It is only for speed, never for safety.
package turn

import (
	"context"
	"errors"
	"sync"

	"github.com/baule-game/baule/ports"
)

// maxWaiting keeps one player from filling the server's room for requests.
const maxWaiting = 256

// Queue hands out turns by player. The zero value is ready.
type Queue struct {
	mu    sync.Mutex
	lines map[int64]*line
}

type line struct {
	turn    chan struct{}
	waiting int
	// outage is what the request ahead failed with, if the store was down.
	outage error
}

// Do runs work when it is the player's turn.
func (q *Queue) Do(ctx context.Context, userID int64, work func() error) error {
	line := q.join(userID)
	if line == nil {
		return ports.ErrBusy
	}
	defer q.leave(userID, line)
	select {
	case line.turn <- struct{}{}:
		defer func() { <-line.turn }()
	case <-ctx.Done():
		return ports.ErrBusy.Because(ctx.Err())
	}
	// Without this, each in the line would sit through a timeout of its own.
	if line.outage != nil {
		return line.outage
	}
	err := work()
	if errors.Is(err, ports.ErrUnavailable) && ctx.Err() == nil {
		line.outage = err
		q.disband(userID, line)
	}
	return err
}

func (q *Queue) join(userID int64) *line {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lines[userID]
	if l == nil {
		if q.lines == nil {
			q.lines = map[int64]*line{}
		}
		l = &line{turn: make(chan struct{}, 1)}
		q.lines[userID] = l
	}
	if l.waiting == maxWaiting {
		return nil
	}
	l.waiting++
	return l
}

func (q *Queue) leave(userID int64, l *line) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if l.waiting--; l.waiting == 0 && q.lines[userID] == l {
		delete(q.lines, userID)
	}
}

// disband lets later requests start a line of their own.
func (q *Queue) disband(userID int64, l *line) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.lines[userID] == l {
		delete(q.lines, userID)
	}
}
