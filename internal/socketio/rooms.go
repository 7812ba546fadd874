package socketio

import (
	"maps"
	"slices"
	"sync"

	"github.com/baule-game/baule/ports"
)

// rooms finds the sockets of a player, of a city or of everyone.
type rooms struct {
	mu      sync.RWMutex
	players map[int64]*player
	cities  map[string]map[*player]struct{}
}

type player struct {
	at      ports.Whereabouts
	sockets []*socket // oldest first
	joining int
}

// expect notes the player's journeys until done is called, so that one made
// while a new socket looks up their city is not missed.
func (r *rooms) expect(playerID int64) (done func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.players[playerID]
	if p == nil {
		p = &player{at: ports.Whereabouts{PlayerID: playerID}}
		r.players[playerID] = p
	}
	p.joining++
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		p.joining--
		r.forgetIfGone(p)
	}
}

// join adds a socket of an expected player, and calls greet before any event can
// reach it. It returns the oldest socket if the player now has more than limit.
func (r *rooms) join(s *socket, limit int, greet func()) (surplus *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	greet()
	p := r.players[s.identity.PlayerID]
	p.sockets = append(p.sockets, s)
	if len(p.sockets) > limit {
		surplus = p.sockets[0]
		p.sockets = slices.Delete(p.sockets, 0, 1)
	}
	return surplus
}

func (r *rooms) leave(s *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p := r.players[s.identity.PlayerID]; p != nil {
		p.sockets = slices.DeleteFunc(p.sockets, func(other *socket) bool { return other == s })
		r.forgetIfGone(p)
	}
}

func (r *rooms) forgetIfGone(p *player) {
	if len(p.sockets) == 0 && p.joining == 0 {
		delete(r.cities[p.at.CityID], p)
		delete(r.players, p.at.PlayerID)
	}
}

func (r *rooms) move(to ports.Whereabouts) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.players[to.PlayerID]
	if p == nil || to.Version < p.at.Version {
		return
	}
	delete(r.cities[p.at.CityID], p)
	p.at = to
	if r.cities[to.CityID] == nil {
		r.cities[to.CityID] = map[*player]struct{}{}
	}
	r.cities[to.CityID][p] = struct{}{}
}

// audience returns a copy, so that nothing is locked while it is written to.
func (r *rooms) audience(playerID int64, cityID string) []*socket {
	r.mu.RLock()
	defer r.mu.RUnlock()
	var sockets []*socket
	switch {
	case playerID != 0:
		if p := r.players[playerID]; p != nil {
			sockets = slices.Clone(p.sockets)
		}
	case cityID != "":
		for p := range r.cities[cityID] {
			sockets = append(sockets, p.sockets...)
		}
	default:
		sockets = make([]*socket, 0, len(r.players))
		for _, p := range r.players {
			sockets = append(sockets, p.sockets...)
		}
	}
	return sockets
}

func (r *rooms) playerIDs() []int64 {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return slices.Collect(maps.Keys(r.players))
}
