// Package livemerge thins out bursts of live events.
package livemerge

import (
	"sync"
	"time"

	"github.com/baule-game/baule/ports"
)

// The least time between two merged events of one name and audience. An event
// for everyone costs a write to every socket, so it waits longer.
const (
	window         = 250 * time.Millisecond
	everyoneWindow = time.Second
)

type topic struct {
	name     string
	playerID int64
	cityID   string
}

// Merger passes on the first event of a burst at once, and then the latest one
// at the end of each window. Events without Merge all pass at once.
type Merger struct {
	next func(ports.LiveEvent)

	mu   sync.Mutex
	held map[topic]*ports.LiveEvent // nil while an open window has no news
}

// New returns a merger that feeds next, which must not block.
func New(next func(ports.LiveEvent)) *Merger {
	return &Merger{next: next, held: map[topic]*ports.LiveEvent{}}
}

// Publish passes the event on, or holds it until its window ends.
func (m *Merger) Publish(event ports.LiveEvent) {
	if !event.Merge {
		m.next(event)
		return
	}
	key := topic{event.Name, event.PlayerID, event.CityID}
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, open := m.held[key]; open {
		m.held[key] = &event
		return
	}
	m.pass(key, event)
}

func (m *Merger) pass(key topic, event ports.LiveEvent) {
	m.next(event)
	m.held[key] = nil
	wait := window
	if key.playerID == 0 && key.cityID == "" {
		wait = everyoneWindow
	}
	time.AfterFunc(wait, func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if latest := m.held[key]; latest != nil {
			m.pass(key, *latest)
		} else {
			delete(m.held, key)
		}
	})
}
