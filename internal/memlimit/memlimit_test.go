package memlimit

import (
	"runtime"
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

func TestOnlyATinyHeapGetsBallast(t *testing.T) {
	first := Ballast()
	expect.Equal(t, len(first), ballastBytes)
	large := make([]byte, ballastBytes)
	expect.Equal(t, len(Ballast()), 0)
	runtime.KeepAlive(large)
}
