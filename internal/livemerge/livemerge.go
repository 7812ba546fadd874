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
	held map[topic]*burst
}

// burst is a topic's open window.
type burst struct {
	latest ports.LiveEvent
	unsent bool
}

// New returns a merger that feeds next, which must not block.
func New(next func(ports.LiveEvent)) *Merger {
	return &Merger{next: next, held: map[topic]*burst{}}
}

// Publish passes the event on, or holds it until its window ends. It drops one
// that newer news of the same burst has overtaken.
func (m *Merger) Publish(event ports.LiveEvent) {
	if !event.Merge {
		m.next(event)
		return
	}
	key := topic{event.Name, event.PlayerID, event.CityID}
	m.mu.Lock()
	defer m.mu.Unlock()
	if b := m.held[key]; b == nil {
		m.pass(key, event)
	} else if !event.AsOf.Before(b.latest.AsOf) {
		b.latest, b.unsent = event, true
	}
}

func (m *Merger) pass(key topic, event ports.LiveEvent) {
	m.next(event)
	m.held[key] = &burst{latest: event}
	wait := window
	if key.playerID == 0 && key.cityID == "" {
		wait = everyoneWindow
	}
	time.AfterFunc(wait, func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if b := m.held[key]; b.unsent {
			m.pass(key, b.latest)
		} else {
			delete(m.held, key)
		}
	})
}
