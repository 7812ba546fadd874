// Package memlimit keeps the heap near its live size while a large file is read.
// By default the garbage collector lets it grow to twice that.
//
// The limit is the whole process's, so it is off until the process's owner calls
// [Enable]. A program that embeds the server keeps its own settings.
package memlimit

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

const (
	// aim is what the process tries to stay under.
	aim = 400 << 20
	// leastRoom is what the file gets in a process that holds much already.
	leastRoom = 256 << 20
	// ballastBytes is the size below which a heap is tiny.
	ballastBytes = 24 << 20
)

var enabled atomic.Bool

// Enable lets [Tighten] act.
func Enable() { enabled.Store(true) }

// Tighten lowers the soft memory limit until restore is called. A lower GOMEMLIMIT
// stays. Calls must not overlap.
func Tighten() (restore func()) {
	if !enabled.Load() {
		return func() {}
	}
	previous := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(previous, max(aim, heldBytes()+leastRoom)))
	return func() {
		// After a large file, the collector's next aim would still be twice its size.
		if heldBytes() > leastRoom/4 {
			runtime.GC()
		}
		debug.SetMemoryLimit(previous)
	}
}

// Ballast returns bytes to keep and never touch. They keep the collector from running many times a second
// on a tiny heap. Beside a large catalog they would only raise the peak, so there are none.
func Ballast() []byte {
	runtime.GC()
	if heldBytes() > ballastBytes {
		return nil
	}
	return make([]byte, ballastBytes)
}

// heldBytes is what no collection can free: the live heap, and the goroutines' stacks.
func heldBytes() int64 {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() + samples[1].Value.Uint64())
}
