package rest

import (
	"errors"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// outboxBytes is the memory for answers that their clients have yet to read.
	outboxBytes = 64 << 20
	// pieceBytes is how much is sent at a time, which shows who is still reading.
	pieceBytes = 32 << 10
	// connectionBytes stands for the buffers and the stack behind a waiting answer.
	connectionBytes = 64 << 10
	// smallBytes fit in the connection's own buffer, and are not worth counting.
	smallBytes = 4 << 10
)

var errCutOff = errors.New("the client read too slowly, and others needed the memory")

// outbox bounds the memory of the answers that are waiting for their clients. When
// it is full it cuts off the stalled, since refusing newcomers would let one client
// that never reads keep everyone else from large answers.
type outbox struct {
	limit   int
	mu      sync.Mutex
	used    int
	parcels map[*parcel]int // the bytes of each
}

// parcel is one answer on its way to a client.
type parcel struct {
	outbox *outbox
	client http.ResponseWriter
	// held is the memory that the handler keeps between its writes.
	held int
	// movedAt is when the client last took a piece, in Unix nanoseconds.
	movedAt atomic.Int64
	// cutOff is set by another request, which needed this answer's memory.
	cutOff atomic.Bool
}

// Holding declares memory that the handler keeps for as long as it writes, beyond
// the bytes of each write. It counts against the memory for unread answers.
func Holding(r *http.Request, bytes int) { exchangeOf(r).parcel.hold(bytes) }

func (p *parcel) hold(bytes int) {
	if bytes != p.held {
		p.held = bytes
		p.outbox.weigh(p, bytes)
	}
}

func (p *parcel) send(data []byte) (sent int, err error) {
	if p.cutOff.Load() {
		return 0, errCutOff
	}
	if len(data) <= smallBytes {
		return p.client.Write(data)
	}
	defer p.hold(p.held)
	p.hold(p.held + len(data))
	for piece := range slices.Chunk(data, pieceBytes) {
		n, err := p.client.Write(piece)
		sent += n
		if err != nil {
			return sent, err
		}
		p.movedAt.Store(time.Now().UnixNano())
		// A socket takes megabytes without blocking, so many being filled would each use a whole time slice.
		runtime.Gosched()
	}
	return sent, nil
}

// weigh makes room for the parcel's new size. A size of 0 takes it out.
func (o *outbox) weigh(p *parcel, bytes int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.remove(p)
	if bytes == 0 || p.cutOff.Load() {
		return
	}
	bytes += connectionBytes
	for o.used+bytes > o.limit && len(o.parcels) > 0 {
		o.cutOffWorst()
	}
	p.movedAt.Store(time.Now().UnixNano())
	o.parcels[p] = bytes
	o.used += bytes
}

// cutOffWorst picks by size times the time stood still. It runs under the lock,
// which keeps that parcel's handler from returning meanwhile.
func (o *outbox) cutOffWorst() {
	now := time.Now()
	var worst *parcel
	var most float64
	for p, bytes := range o.parcels {
		waste := float64(bytes) * float64(now.UnixNano()-p.movedAt.Load())
		if worst == nil || waste > most {
			worst, most = p, waste
		}
	}
	o.remove(worst)
	worst.cutOff.Store(true)
	// A deadline that has passed ends the write. A writer without deadlines cannot be interrupted.
	_ = http.NewResponseController(worst.client).SetWriteDeadline(now.Add(-time.Second))
}

func (o *outbox) remove(p *parcel) {
	o.used -= o.parcels[p]
	delete(o.parcels, p)
}
