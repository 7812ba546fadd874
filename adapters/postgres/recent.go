package postgres

import (
	"math"
	"slices"
	"sync"
	"unique"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/baule-game/baule/domain"
)

const (
	// recentBytes bounds the memory of the recent players. It holds about 55,000 of a small catalog.
	recentBytes = 32 << 20
	// These are about what a player takes, and what each of their counters, limits and refunds adds.
	recentPlayerBytes = 600
	recentItemBytes   = 100
	// loadsAfterAMiss is how many orders load their player after one was recalled in vain. A miss costs its
	// neighbours a second statement, so instances whose players keep changing sides all but stop recalling.
	loadsAfterAMiss = 200
)

// recentPlayer is a player as this instance last loaded or committed them.
type recentPlayer struct {
	version  int64
	storedBy xid
	// player lacks the collection, which is larger than its packed form and would keep an old catalog alive.
	player domain.Player
	packed packedCollection
	layout string
	seeds  domain.Seeds
	era    unique.Handle[string]
	// lastKey is the hash of the last order's key, which is the one that a client repeats.
	lastKey uint64
}

// withoutCollection shares nothing with player that a rule changes in place.
func withoutCollection(player domain.Player) domain.Player {
	player.Collection = domain.Collection{}
	player.Counters = slices.Clone(player.Counters)
	player.Limits = slices.Clone(player.Limits)
	return player
}

func (p *recentPlayer) size() int {
	items := len(p.player.Counters) + len(p.player.Limits) + len(p.player.Standing.Refunds)
	return recentPlayerBytes + items*recentItemBytes + cap(p.packed.owned) + cap(p.packed.extraCopies)
}

// recentPlayers may be out of date at any time. It gives out copies.
type recentPlayers struct {
	mu      sync.Mutex
	players *simplelru.LRU[int64, *recentPlayer]
	bytes   int
	// loadsDue counts the orders that must still load their player.
	loadsDue int
}

func newRecentPlayers() *recentPlayers {
	r := &recentPlayers{}
	evicted := func(_ int64, player *recentPlayer) { r.bytes -= player.size() }
	r.players, _ = simplelru.NewLRU(math.MaxInt, evicted) // fails only for a size below 1
	return r
}

// keep leaves a newer version in place, since a slow load may end after a commit.
func (r *recentPlayers) keep(userID int64, player recentPlayer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	known, isKnown := r.players.Get(userID)
	if !isKnown {
		known = &recentPlayer{}
		r.players.Add(userID, known)
		r.bytes += known.size()
	}
	if known.version == player.version {
		player.lastKey = known.lastKey
	}
	if known.version <= player.version {
		r.replace(known, player)
	}
}

// advance moves a player on from the version before. Their seeds' era stays the one that a load found.
func (r *recentPlayers) advance(userID, versionBefore int64, player recentPlayer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	known, isKnown := r.players.Get(userID)
	switch {
	case !isKnown:
	case known.version == versionBefore:
		player.era = known.era
		r.replace(known, player)
	default:
		r.players.Remove(userID)
	}
}

func (r *recentPlayers) replace(known *recentPlayer, player recentPlayer) {
	r.bytes += player.size() - known.size()
	*known = player
	for r.bytes > recentBytes {
		r.players.RemoveOldest()
	}
}

func (r *recentPlayers) forget(userID int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.players.Remove(userID)
}

// recall knows nobody for a while after a miss.
func (r *recentPlayers) recall(userID int64) (_ recentPlayer, isKnown bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.loadsDue > 0 {
		r.loadsDue--
		return recentPlayer{}, false
	}
	known, isKnown := r.players.Peek(userID)
	if !isKnown {
		return recentPlayer{}, false
	}
	return *known, true
}

func (r *recentPlayers) noteMiss() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.loadsDue += loadsAfterAMiss
}
