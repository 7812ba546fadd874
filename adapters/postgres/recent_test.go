package postgres

import (
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestRecentPlayersKeepToTheirBytes(t *testing.T) {
	recent := newRecentPlayers()
	large := recentPlayer{version: 1, packed: packedCollection{owned: make([]byte, recentBytes/4)}}
	for userID := range int64(10) {
		recent.keep(userID, recentPlayer{version: 1})
		recent.advance(userID, 1, large)
	}
	expect.Equal(t, recent.players.Keys(), []int64{7, 8, 9})
	for _, userID := range recent.players.Keys() {
		recent.forget(userID)
	}
	expect.Equal(t, recent.bytes, 0)
}

func TestARecentPlayerNeverGoesBackOrSkipsAVersion(t *testing.T) {
	recent := newRecentPlayers()
	recent.keep(1, recentPlayer{version: 5})
	recent.keep(1, recentPlayer{version: 4})
	player, _ := recent.recall(1)
	expect.Equal(t, player.version, 5, "after a slow load")

	recent.advance(1, 6, recentPlayer{version: 7})
	_, isKnown := recent.recall(1)
	expect.Equal(t, isKnown, false, "after a commit whose load it has not seen")
}

func TestNobodyIsRecalledForAWhileAfterAMiss(t *testing.T) {
	recent := newRecentPlayers()
	recent.keep(1, recentPlayer{version: 1})
	recent.noteMiss()
	for order := range loadsAfterAMiss + 1 {
		_, isKnown := recent.recall(1)
		expect.Equal(t, isKnown, order == loadsAfterAMiss, "order", order)
	}
}
