package chestapi

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/baule-game/baule/ports"
)

const (
	// maxUploads counts the one at work and those that wait.
	maxUploads = 8
	// uploadMemory is what the process aims to stay under during an upload.
	uploadMemory = 400 << 20
	// uploadRoom is the least that an upload gets, in a process that holds much already.
	uploadRoom = 256 << 20
)

var errTooManyUploads = ports.ErrBusy.Saying("other catalogs are being uploaded: try again in a moment")

// uploads is shared by all the servers of a process, as its memory is.
var uploads = uploadQueue{admitted: make(chan struct{}, maxUploads), working: make(chan struct{}, 1)}

// uploadQueue takes uploads one at a time, since reading one can take hundreds of MiB.
type uploadQueue struct {
	admitted, working chan struct{}
}

// takeTurn waits for the uploads ahead. The caller must call end when it has finished.
func (q uploadQueue) takeTurn(ctx context.Context) (end func(), err error) {
	select {
	case q.admitted <- struct{}{}:
	default:
		return nil, errTooManyUploads
	}
	select {
	case q.working <- struct{}{}:
	case <-ctx.Done():
		<-q.admitted
		return nil, ctx.Err()
	}
	restore := limitMemory()
	return func() {
		restore()
		<-q.working
		<-q.admitted
	}, nil
}

// limitMemory keeps the garbage collector from letting the heap grow to twice the
// size of a parsed file, as it does by default. A lower GOMEMLIMIT stays.
func limitMemory() (restore func()) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	previous := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(previous, max(uploadMemory, int64(live[0].Value.Uint64())+uploadRoom)))
	return func() {
		// After a large file, the collector's next aim would still be twice its size.
		metrics.Read(live)
		if live[0].Value.Uint64() > uploadRoom/4 {
			runtime.GC()
		}
		debug.SetMemoryLimit(previous)
	}
}
