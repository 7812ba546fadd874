package rest

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"runtime"
)

// errHeadAnswered stops making a body that nobody will get.
var errHeadAnswered = errors.New("a HEAD request needs no body")

// newProducers leaves half of the cores to everything else.
func newProducers() chan struct{} { return make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)) }

// WriteStream answers 200 with the JSON that produce writes, a piece at a time.
// If produce fails within the first piece the client gets its error, and after
// that a broken connection, so that a part never looks like the whole.
func WriteStream(w http.ResponseWriter, r *http.Request, produce func(io.Writer) error) error {
	s := &stream{w: w, r: r, producers: exchangeOf(r).producers}
	defer s.pause()
	err := produce(s)
	if errors.Is(err, errHeadAnswered) {
		return nil
	}
	if err != nil {
		return err
	}
	s.pause()
	return s.send(s.piece)
}

// WriteList answers 200 with an array, an item at a time. It is for items that are
// small in memory, because they share their texts, and may be large as JSON.
func WriteList[T any](w http.ResponseWriter, r *http.Request, items []T) error {
	Holding(r, cap(items)*int(reflect.TypeFor[T]().Size()))
	return WriteStream(w, r, func(body io.Writer) error {
		separator := "["
		for _, item := range items {
			encoded, err := json.Marshal(item)
			if err != nil {
				return err
			}
			_, err = body.Write(append([]byte(separator), encoded...))
			if err != nil {
				return err
			}
			separator = ","
		}
		end := "]"
		if len(items) == 0 {
			end = "[]"
		}
		_, err := io.WriteString(body, end)
		return err
	})
}

// stream gathers small writes into pieces. Past the first piece, a route's streams
// take turns to make the next one, and none has the turn while its client reads.
type stream struct {
	w         http.ResponseWriter
	r         *http.Request
	piece     []byte
	producers chan struct{}
	producing bool
}

func (s *stream) Write(data []byte) (int, error) {
	if len(s.piece)+len(data) <= pieceBytes {
		s.piece = append(s.piece, data...)
		return len(data), nil
	}
	s.pause()
	// data waits in memory too, while the piece before it is sent.
	parcel := &exchangeOf(s.r).parcel
	parcel.hold(parcel.held + len(data))
	err := s.send(s.piece)
	parcel.hold(parcel.held - len(data))
	if err != nil {
		return 0, err
	}
	if s.r.Method == http.MethodHead {
		// Without a flush, net/http would give the length of this piece as that of the body.
		_ = http.NewResponseController(s.w).Flush()
		return 0, errHeadAnswered
	}
	s.piece = s.piece[:0]
	if len(data) < pieceBytes {
		s.piece = append(s.piece, data...)
	} else if err := s.send(data); err != nil {
		return 0, err
	}
	return len(data), s.resume()
}

// Holding lets a use case, which has no request, call [Holding].
func (s *stream) Holding(bytes int) { Holding(s.r, bytes) }

func (s *stream) send(data []byte) error {
	s.w.Header().Set("Content-Type", "application/json")
	_, err := s.w.Write(data)
	return err
}

func (s *stream) pause() {
	if s.producing {
		s.producing = false
		<-s.producers
	}
}

func (s *stream) resume() error {
	select {
	case s.producers <- struct{}{}:
		s.producing = true
		return nil
	case <-s.r.Context().Done():
		return s.r.Context().Err()
	}
}
