package chestapi

import (
	"bytes"
	"compress/flate"
	"context"
	"io"
	"math"
	"net/http"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/ports"
)

// encodingsBytes is the memory for encoded catalogs.
const encodingsBytes = 32 << 20

// encoding is a catalog answer. It is kept compressed, so that many versions of a
// large catalog fit, and asking for them in turn rebuilds none.
type encoding struct {
	tag        string
	compressed []byte
}

// encodings keeps the catalog answers that were last asked for. They need no token
// and may be megabytes, so each is encoded once and shared.
type encodings struct {
	mu    sync.Mutex
	kept  *simplelru.LRU[string, encoding]
	bytes int
	// making has the answers that are being encoded.
	making singleflight.Group
	// rebuilding is held while an old version is rebuilt and encoded.
	rebuilding sync.Mutex
	// listingCards is held while the cards are encoded in a language, which takes a copy of them all.
	listingCards sync.Mutex
}

func newEncodings() *encodings {
	kept, _ := simplelru.NewLRU[string, encoding](math.MaxInt, nil) // fails only for a size below 1
	return &encodings{kept: kept}
}

// get returns the answer under key, and calls encode if there is none. A caller
// who hangs up stops waiting, and encode goes on for the others.
func (e *encodings) get(ctx context.Context, key string, encode func() (encoding, error)) (encoding, error) {
	kept, known := e.find(key)
	if known {
		return kept, nil
	}
	made := e.making.DoChan(key, func() (any, error) {
		kept, known := e.find(key)
		if known {
			return kept, nil
		}
		made, err := encode()
		if err == nil {
			e.keep(key, made)
		}
		return made, err
	})
	select {
	case result := <-made:
		return result.Val.(encoding), result.Err
	case <-ctx.Done():
		return encoding{}, ports.ErrBusy.Because(ctx.Err())
	}
}

func (e *encodings) find(key string) (encoding, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.kept.Get(key)
}

func (e *encodings) keep(key string, made encoding) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.kept.Add(key, made)
	e.bytes += cap(made.compressed)
	for e.bytes > encodingsBytes && e.kept.Len() > 1 {
		_, oldest, _ := e.kept.RemoveOldest()
		e.bytes -= cap(oldest.compressed)
	}
}

func compress(tag string, write func(io.Writer) error) (encoding, error) {
	var compressed bytes.Buffer
	compressor, _ := flate.NewWriter(&compressed, flate.BestSpeed) // fails only for an unknown level
	err := write(compressor)
	if err != nil {
		return encoding{}, err
	}
	err = compressor.Close()
	return encoding{tag, bytes.Clone(compressed.Bytes())}, err
}

func (e encoding) send(w http.ResponseWriter, r *http.Request) error {
	const decompressorBytes = 64 << 10
	rest.Holding(r, decompressorBytes)
	return rest.WriteStream(w, r, func(body io.Writer) error {
		_, err := io.CopyBuffer(body, flate.NewReader(bytes.NewReader(e.compressed)), make([]byte, 4<<10))
		return err
	})
}
