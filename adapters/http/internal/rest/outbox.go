package rest

import (
	"errors"
	"net/http"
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

// outbox bounds the memory of the writes that are waiting for their clients. When
// it is full it cuts off the stalled, since refusing newcomers would let one client
// that never reads keep everyone else from large answers.
type outbox struct {
	limit   int
	mu      sync.Mutex
	used    int
	parcels []*parcel
}

// parcel is one write under way.
type parcel struct {
	to    *exchange
	bytes int
	// movedAt is when the client last took a piece.
	movedAt atomic.Pointer[time.Time]
}

func (p *parcel) moved() { p.movedAt.Store(new(time.Now())) }

// waste grows with a parcel's size and with the time that it has stood still.
func (p *parcel) waste(now time.Time) float64 {
	return float64(p.bytes) * now.Sub(*p.movedAt.Load()).Seconds()
}

func (o *outbox) send(e *exchange, data []byte) (sent int, err error) {
	if e.cutOff.Load() {
		return 0, errCutOff
	}
	if len(data)+e.holding <= smallBytes {
		return e.ResponseWriter.Write(data)
	}
	p := &parcel{to: e, bytes: len(data) + e.holding + connectionBytes}
	p.moved()
	o.add(p)
	defer o.done(p)
	for piece := range slices.Chunk(data, pieceBytes) {
		n, err := e.ResponseWriter.Write(piece)
		sent += n
		if err != nil {
			return sent, err
		}
		p.moved()
	}
	return sent, nil
}

func (o *outbox) add(p *parcel) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.used+p.bytes > o.limit && len(o.parcels) > 0 {
		o.cutOffWorst()
	}
	o.parcels = append(o.parcels, p)
	o.used += p.bytes
}

// cutOffWorst runs under the lock, which keeps the parcel's handler from returning meanwhile.
func (o *outbox) cutOffWorst() {
	now := time.Now()
	worst := o.parcels[0]
	for _, p := range o.parcels {
		if p.waste(now) > worst.waste(now) {
			worst = p
		}
	}
	o.remove(worst)
	worst.to.cutOff.Store(true)
	// A deadline that has passed ends the write. A writer without deadlines cannot be interrupted.
	_ = http.NewResponseController(worst.to.ResponseWriter).SetWriteDeadline(now.Add(-time.Second))
}

func (o *outbox) done(p *parcel) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.remove(p)
}

func (o *outbox) remove(p *parcel) {
	i := slices.Index(o.parcels, p)
	if i >= 0 {
		o.parcels = slices.Delete(o.parcels, i, i+1)
		o.used -= p.bytes
	}
}

// Holding declares memory that the handler keeps for as long as it writes, beyond
// the bytes of each write. It counts against the memory for unread answers.
func Holding(r *http.Request, bytes int) { exchangeOf(r).holding = bytes }
