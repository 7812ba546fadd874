package socketio

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

var (
	errBadToken = fault.New(fault.Unauthenticated, "INVALID_TOKEN", "the token is not valid")
	errBanned   = fault.New(fault.Forbidden, "BANNED", "banned")
	errOutage   = fault.New(fault.Unavailable, "UNAVAILABLE", "try later")
)

// rig is a server whose tokens are player ids, and whose players start in Rome.
type rig struct {
	testing.TB
	server atomic.Pointer[Server]
	url    string

	troubles, cities sync.Map // by player id
	checks           atomic.Int64
	whileLocating    atomic.Pointer[func()]
}

func newRig(t testing.TB, tweak func(*limits)) *rig {
	r := &rig{TB: t}
	limits := defaultLimits
	limits.verifyEvery = 10 * time.Millisecond
	if tweak != nil {
		tweak(&limits)
	}
	r.server.Store(New(Options{Authenticate: r.authenticate, Locate: r.locate, Logger: slog.New(slog.DiscardHandler), limits: limits}))
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) { r.server.Load().ServeHTTP(w, req) }))
	t.Cleanup(web.Close)
	t.Cleanup(func() { r.server.Load().Close() })
	r.url = web.URL
	return r
}

func (r *rig) restart() { r.server.Swap(New(r.server.Load().options)).Close() }

func (r *rig) authenticate(ctx context.Context, token string) (Identity, error) {
	id, err := strconv.ParseInt(token, 10, 64)
	if err != nil {
		return Identity{}, errBadToken
	}
	verify := func(context.Context) error {
		r.checks.Add(1)
		trouble, _ := r.troubles.Load(int(id))
		err, _ := trouble.(error)
		return err
	}
	return Identity{id, verify}, verify(ctx)
}

func (r *rig) locate(_ context.Context, id int64) (ports.Whereabouts, error) {
	city, _ := r.cities.LoadOrStore(int(id), "rome")
	if hook := r.whileLocating.Load(); hook != nil {
		(*hook)()
	}
	if err, ok := city.(error); ok {
		return ports.Whereabouts{}, err
	}
	return ports.Whereabouts{PlayerID: id, CityID: city.(string), Version: 1}, nil
}

func (r *rig) news(playerID int64, cityID string, payload any) {
	r.server.Load().Publish(ports.LiveEvent{Name: "news", PlayerID: playerID, CityID: cityID, Payload: payload})
}

func (r *rig) eventually(what string, done func() bool) {
	r.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatal("never happened: " + what)
		}
	}
}

// wire is a WebSocket on which a test speaks the protocol itself.
type wire struct {
	testing.TB
	conn *websocket.Conn
}

func (r *rig) tryDial() (wire, error) {
	conn, _, err := websocket.Dial(r.Context(), r.url+"/ws/?EIO=4&transport=websocket", nil)
	w := wire{r.TB, conn}
	if err == nil {
		r.Cleanup(func() { _ = conn.CloseNow() })
		w.hear("0{")
	}
	return w, err
}

func (r *rig) dial() wire {
	r.Helper()
	w, err := r.tryDial()
	if err != nil {
		r.Fatal(err)
	}
	return w
}

func (r *rig) signIn(token string) wire {
	r.Helper()
	return r.dial().say(`40{"token":"` + token + `"}`).hear(`40{"sid":"`)
}

func (w wire) say(text string) wire {
	_ = w.conn.Write(w.Context(), websocket.MessageText, []byte(text))
	return w
}

func (w wire) hear(prefix string) wire {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), 8*time.Second)
	defer cancel()
	if _, got, err := w.conn.Read(ctx); err != nil || !strings.HasPrefix(string(got), prefix) {
		w.Fatalf("heard %.80q, %v; want %q", got, err, prefix)
	}
	return w
}
