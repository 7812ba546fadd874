package memlimit

import (
	"runtime/debug"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestTheLimitIsLoweredOnlyOnceEnabled(t *testing.T) {
	usual := debug.SetMemoryLimit(-1)
	enabled.Store(false)
	restore := Tighten()
	expect.Equal(t, debug.SetMemoryLimit(-1), usual, "in an embedder's process")
	restore()

	Enable()
	restore = Tighten()
	expect.Equal(t, debug.SetMemoryLimit(-1), min(usual, aim), "in our own")
	restore()
	expect.Equal(t, debug.SetMemoryLimit(-1), usual, "afterwards")
}
