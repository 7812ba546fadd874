package smuggling_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
)

var noon = time.Date(2030, 5, 1, 12, 0, 0, 0, time.UTC)

// game is one player in an empty world.
type game struct {
	*smuggling.Rules
	p      *smuggling.Player
	w      *smuggling.World
	random *rand.Rand
}

func newGame(t testing.TB, edits ...func(*smuggling.Balance)) game {
	t.Helper()
	rules := smugglingtest.Rules(t, edits...)
	player, _ := rules.NewPlayer()
	return game{rules, &player, &smuggling.World{}, rand.New(rand.NewPCG(1, 2))}
}
