package chestapi

import (
	"context"

	"github.com/baule-game/baule/internal/memlimit"
	"github.com/baule-game/baule/ports"
)

// maxUploads counts the one at work and those that wait.
const maxUploads = 8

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
	restore := memlimit.Tighten()
	return func() {
		restore()
		<-q.working
		<-q.admitted
	}, nil
}
