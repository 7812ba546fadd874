// Package socketio sends live events to signed-in players over Socket.IO 5.
// It knows who is connected and in which city, and no rule of the game.
package socketio

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/baule-game/baule/internal/livemerge"
	"github.com/baule-game/baule/internal/socketio/engineio"
	"github.com/baule-game/baule/ports"
)

const (
	maxEventBytes   = 32 << 10
	maxQueuedEvents = 16384
	lookupTimeout   = 5 * time.Second
)

// Identity is who holds a socket.
type Identity struct {
	PlayerID int64
	// Verify is called every second, and ends the socket by returning a refusal.
	// An outage does not end it.
	Verify func(context.Context) error
}

// Options configure a [Server]. Authenticate and Locate are required.
type Options struct {
	Authenticate func(ctx context.Context, token string) (Identity, error)
	Locate       func(ctx context.Context, playerID int64) (ports.Whereabouts, error)
	// Address names the client for the limit on sockets that have not signed in.
	Address func(*http.Request) string
	// Origins are the foreign origins whose pages may connect.
	Origins []string
	Logger  *slog.Logger

	limits limits // zero outside tests
}

type limits struct {
	sockets, anonymous, anonymousPerAddress, perPlayer int
	signInTimeout, verifyEvery                         time.Duration
}

var defaultLimits = limits{
	sockets: 20_000, anonymous: 2000, anonymousPerAddress: 200, perPlayer: 10,
	signInTimeout: 10 * time.Second, verifyEvery: time.Second,
}

// Server is the HTTP handler for the sockets of one instance, and the
// [ports.LivePublisher] that reaches them.
type Server struct {
	options Options
	engine  *engineio.Server
	door    door
	rooms   rooms

	merger   *livemerge.Merger
	events   chan ports.LiveEvent
	dropped  atomic.Int64
	relocate chan struct{}

	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New returns a running server. Close it when done.
func New(options Options) *Server {
	options.limits = cmp.Or(options.limits, defaultLimits)
	options.Logger = cmp.Or(options.Logger, slog.Default())
	if options.Address == nil {
		options.Address = peerAddress
	}
	s := &Server{
		options:  options,
		door:     door{limits: options.limits, byAddress: map[string]int{}},
		rooms:    rooms{players: map[int64]*player{}, cities: map[string]map[*player]struct{}{}},
		events:   make(chan ports.LiveEvent, maxQueuedEvents),
		relocate: make(chan struct{}, 1),
	}
	s.engine = engineio.NewServer(engineio.Options{Accept: s.accept, Origins: options.Origins})
	s.merger = livemerge.New(s.enqueue)

	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.workers.Go(func() { s.deliverAll(ctx) })
	s.workers.Go(func() { s.keepVerifying(ctx) })
	s.workers.Go(func() { s.keepRelocating(ctx) })
	return s
}

func peerAddress(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	return host
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.engine.ServeHTTP(w, r) }

// Close ends every socket in a way that makes its client reconnect.
func (s *Server) Close() {
	s.stop()
	s.workers.Wait()
	s.engine.Close()
}

// Sockets returns how many connections are open, signed in or not.
func (s *Server) Sockets() int { return s.door.count() }

// Publish implements [ports.LivePublisher].
func (s *Server) Publish(event ports.LiveEvent) { s.merger.Publish(event) }

// Moved implements [ports.LivePublisher].
func (s *Server) Moved(to ports.Whereabouts) { s.rooms.move(to) }

func (s *Server) enqueue(event ports.LiveEvent) {
	select {
	case s.events <- event:
	default:
		s.dropped.Add(1)
	}
}

func (s *Server) deliverAll(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-s.events:
			s.deliver(event)
		}
		if len(s.events) == 0 {
			if n := s.dropped.Swap(0); n > 0 {
				s.options.Logger.Warn("live events were dropped under load", "count", n)
			}
		}
	}
}

func (s *Server) deliver(event ports.LiveEvent) {
	audience := s.rooms.audience(event.PlayerID, event.CityID)
	if len(audience) == 0 {
		return
	}
	encoded, err := encodeEvent(event.Name, event.Payload)
	if err != nil {
		s.options.Logger.Error("a live event cannot be sent", "event", event.Name, "error", err)
		return
	}
	for _, socket := range audience {
		socket.session.Send(encoded)
	}
}
