package smuggling_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/smugglingtest"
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func refused(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want the refusal %q", got, want)
	}
}
