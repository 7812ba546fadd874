package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// newTestRouter takes the length of a token for its player's id.
func newTestRouter(maxInFlight int) *Router {
	return NewRouter(Options{
		MaxInFlight: maxInFlight, Logger: slog.New(slog.DiscardHandler),
		Authenticate: func(_ context.Context, token string) (account.Identity, error) {
			return account.Identity{UserID: int64(len(token))}, nil
		},
	})
}

func serve(router *Router, w http.ResponseWriter, name, token string) {
	defer func() { _ = recover() }() // as net/http does for a broken answer
	method, path, _ := strings.Cut(name, " ")
	r := httptest.NewRequest(method, path, nil)
	r.Header.Set("Authorization", "Bearer "+token)
	router.ServeHTTP(w, r)
}

func call(router *Router, name, token string) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	serve(router, recorder, name, token)
	return recorder
}

// slowClient takes one write each pause, until a deadline is set.
type slowClient struct {
	*httptest.ResponseRecorder
	pause  time.Duration
	hangUp context.CancelFunc
	line   context.Context
}

const never = time.Hour

func startSlowClient(t *testing.T, router *Router, name string, pause time.Duration) *slowClient {
	c := &slowClient{ResponseRecorder: httptest.NewRecorder(), pause: pause}
	c.line, c.hangUp = context.WithCancel(t.Context())
	go serve(router, c, name, "slow")
	synctest.Wait()
	return c
}

func (c *slowClient) Write(data []byte) (int, error) {
	select {
	case <-time.After(c.pause):
		return c.ResponseRecorder.Write(data)
	case <-c.line.Done():
		return 0, os.ErrDeadlineExceeded
	}
}

func (c *slowClient) SetWriteDeadline(time.Time) error {
	c.hangUp()
	return nil
}

func writeSpaces(w io.Writer, kibibytes int) error {
	for range kibibytes {
		_, err := fmt.Fprintf(w, "%1024s", "")
		if err != nil {
			return err
		}
	}
	return nil
}

func TestAClientThatNeverReadsKeepsNobodyOut(t *testing.T) {
	large := make([]byte, 100<<10)
	for _, path := range []string{"/whole", "/streamed", "/page", "/refused"} {
		t.Run(path, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				router := newTestRouter(1)
				router.Player("GET /whole", func(w http.ResponseWriter, _ *http.Request, _ int64) error { return WriteRaw(w, 200, large) })
				router.Player("GET /streamed", func(w http.ResponseWriter, r *http.Request, _ int64) error {
					return WriteStream(w, r, func(w io.Writer) error { return writeSpaces(w, 100) })
				})
				router.Pages(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.Write(large) }), "/page")
				router.Player("GET /refused", func(http.ResponseWriter, *http.Request, int64) error { return ports.ErrRateLimited })
				want := call(router, "GET "+path, "slow")

				for range 100 {
					startSlowClient(t, router, "GET "+path, never)
				}
				began := time.Now()
				got := call(router, "GET "+path, "slow")
				expect.Equal(t, []int{got.Code, got.Body.Len()}, []int{want.Code, want.Body.Len()})
				expect.Equal(t, time.Since(began), 0)
			})
		})
	}
}

func TestAFullOutboxCutsOffTheStalledAndNotTheSlow(t *testing.T) {
	const size = 1 << 20
	synctest.Test(t, func(t *testing.T) {
		router := newTestRouter(1)
		router.outbox.limit = 3 * (size + connectionBytes)
		router.Public("GET /large", func(w http.ResponseWriter, _ *http.Request) error { return WriteRaw(w, 200, make([]byte, size)) })
		router.Public("GET /held", func(w http.ResponseWriter, r *http.Request) error {
			Holding(r, size-1)
			return WriteRaw(w, 200, []byte("1"))
		})
		slow := startSlowClient(t, router, "GET /large", 300*time.Millisecond)
		var stalled []*slowClient
		for _, name := range []string{"GET /held", "GET /large", "GET /large", "GET /large"} {
			time.Sleep(time.Second)
			stalled = append(stalled, startSlowClient(t, router, name, never))
		}
		var cutOff []bool
		for _, client := range stalled {
			cutOff = append(cutOff, client.line.Err() != nil)
		}
		expect.Equal(t, cutOff, []bool{true, true, false, false})

		time.Sleep(2 * never * size / pieceBytes)
		synctest.Wait()
		expect.Equal(t, slow.Body.Len(), size)
		expect.Equal(t, router.outbox.used, 0)
	})
}

func TestOnePlayersReadsWaitWithoutASlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		router := newTestRouter(readsAtOnce + 1)
		var working atomic.Int32
		router.Player("GET /costly", func(w http.ResponseWriter, _ *http.Request, _ int64) error {
			working.Add(1)
			time.Sleep(time.Second)
			return NoContent(w, nil)
		})
		var greedy sync.WaitGroup
		var served atomic.Int32
		for range 20 {
			greedy.Go(func() {
				if call(router, "GET /costly", "greedy").Code == http.StatusNoContent {
					served.Add(1)
				}
			})
			synctest.Wait()
		}
		expect.Equal(t, working.Load(), readsAtOnce)
		expect.Equal(t, call(router, "GET /costly", "other").Code, http.StatusNoContent)
		greedy.Wait()
		expect.Equal(t, served.Load(), 20)
		expect.Equal(t, len(router.readers.lines), 0)
	})
}

func TestAStreamThatFailsNeverLooksComplete(t *testing.T) {
	router := newTestRouter(1)
	router.Public("GET /fails-after/{kibibytes}", func(w http.ResponseWriter, r *http.Request) error {
		kibibytes, _ := IDParam(r, "kibibytes", nil)
		return WriteStream(w, r, func(w io.Writer) error {
			return errors.Join(writeSpaces(w, int(kibibytes)), ports.ErrUnavailable)
		})
	})
	server := httptest.NewServer(router)
	defer server.Close()

	early := expect.Value(server.Client().Get(server.URL + "/fails-after/1"))(t)
	expect.Equal(t, early.StatusCode, http.StatusServiceUnavailable)
	late := expect.Value(server.Client().Get(server.URL + "/fails-after/100"))(t)
	expect.Equal(t, late.StatusCode, http.StatusOK)
	expect.ErrorIs(t, expect.ErrorOf(io.ReadAll(late.Body)), io.ErrUnexpectedEOF)
}

func TestHeadRunsNoGetThatChangesState(t *testing.T) {
	router, dealt := newTestRouter(1), 0
	router.Player("GET /deal", func(w http.ResponseWriter, _ *http.Request, _ int64) error {
		dealt++
		return Reply(w, dealt, nil)
	}, ChangesState)
	head := call(router, "HEAD /deal", "player")
	expect.Prints(t, []any{head.Code, head.Header().Get("Allow")}, "[405 GET]")
	expect.Equal(t, call(router, "GET /deal", "player").Body.String(), "1")
}

func TestAWaitingListHoldsOneItemAndCountsTheOthers(t *testing.T) {
	const itemBytes = 20 << 10
	items := slices.Repeat([]string{strings.Repeat("x", itemBytes)}, 1000)
	listBytes := cap(items) * int(reflect.TypeFor[string]().Size())
	synctest.Test(t, func(t *testing.T) {
		router := newTestRouter(1)
		router.Public("GET /list", func(w http.ResponseWriter, r *http.Request) error { return WriteList(w, r, items) })
		startSlowClient(t, router, "GET /list", never)
		// One item is being sent, and the next is encoded. Each has its quotes and a separator.
		expect.Equal(t, router.outbox.used, connectionBytes+listBytes+2*(itemBytes+3))
	})
}
