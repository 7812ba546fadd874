package redis

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/redistest"
	"github.com/baule-game/baule/ports"
)

// instance records what reaches its sockets.
type instance struct {
	client  *Client
	bus     ports.LivePublisher
	resyncs atomic.Int64

	mu    sync.Mutex
	heard []string
}

func newInstance(t *testing.T, url string) *instance {
	i := &instance{client: open(t, url)}
	i.bus = i.client.Publisher(i, func() { i.resyncs.Add(1) })
	expect.Eventually(t, "the subscription", func() bool { return i.resyncs.Load() > 0 })
	return i
}

func (i *instance) Publish(e ports.LiveEvent) {
	payload, _ := json.Marshal(e.Payload)
	i.note(fmt.Sprintf("%s %d %s %s %t", e.Name, e.PlayerID, e.CityID, payload, e.Merge))
	if !e.AsOf.IsZero() {
		i.note(fmt.Sprint("as of ", e.AsOf.UnixNano()))
	}
}

func (i *instance) Moved(to ports.Whereabouts) { i.note(fmt.Sprint("moved ", to)) }

func (i *instance) note(line string) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.heard = append(i.heard, line)
}

func (i *instance) all() []string {
	i.mu.Lock()
	defer i.mu.Unlock()
	return slices.Clone(i.heard)
}

func (i *instance) hears(t *testing.T, line string) {
	t.Helper()
	expect.Eventually(t, line, func() bool { return slices.Contains(i.all(), line) })
}

func TestNewsKeepsItsTimeAcrossInstances(t *testing.T) {
	t.Parallel()
	server := redistest.New(t)
	a, b := newInstance(t, server.URL), newInstance(t, server.URL)
	a.bus.Publish(ports.LiveEvent{Name: "market", CityID: "bari", Merge: true, AsOf: time.Unix(5, 7)})
	b.hears(t, "as of 5000000007")
}

func TestEveryInstanceHearsEachEventOnceAndInOrder(t *testing.T) {
	t.Parallel()
	server := redistest.New(t)
	a, b := newInstance(t, server.URL), newInstance(t, server.URL)
	server.Admin.Publish(t.Context(), a.bus.(*bus).channel, "not a letter")

	a.bus.Moved(ports.Whereabouts{PlayerID: 7, CityID: "bari", Version: 2})
	want := []string{"moved {7 bari 2}"}
	for n := range 2000 {
		a.bus.Publish(ports.LiveEvent{Name: "news", PlayerID: 7, Payload: n})
		want = append(want, fmt.Sprintf("news 7  %d false", n))
	}
	b.hears(t, want[2000])
	b.bus.Publish(ports.LiveEvent{Name: "reply", CityID: "bari"})
	want = append(want, "reply 0 bari null false")
	for _, i := range []*instance{a, b} {
		if i.hears(t, want[2001]); !slices.Equal(i.all(), want) {
			t.Errorf("heard %d lines, want %d in order", len(i.all()), len(want))
		}
	}
}

func TestBurstsAreMergedBeforeRedis(t *testing.T) {
	t.Parallel()
	server := redistest.New(t)
	a, b := newInstance(t, server.URL), newInstance(t, server.URL)
	for n := range 1000 {
		a.bus.Publish(ports.LiveEvent{Name: "market", CityID: "bari", Payload: n, Merge: true})
	}
	if b.hears(t, "market 0 bari 999 true"); len(b.all()) > 100 {
		t.Errorf("%d events crossed", len(b.all()))
	}
}

func TestDatabasesDoNotHearEachOther(t *testing.T) {
	t.Parallel()
	server := redistest.NewProcess(t)
	staging, a, b := newInstance(t, server.URL+"?db=1"), newInstance(t, server.URL), newInstance(t, server.URL)
	staging.bus.Publish(ports.LiveEvent{Name: "staging"})
	_ = staging.client.Close() // sends what is queued
	a.bus.Publish(ports.LiveEvent{Name: "real"})
	if b.hears(t, "real 0  null false"); len(b.all()) != 1 {
		t.Errorf("heard %q", b.all())
	}
}

func TestJourneysSurviveAnInstanceBeingCutOff(t *testing.T) {
	t.Parallel()
	server := redistest.New(t)
	link := server.Link()
	a, b := newInstance(t, link.URL), newInstance(t, server.URL)

	link.Stall()
	a.bus.Moved(ports.Whereabouts{PlayerID: 7, CityID: "bari", Version: 3})
	a.bus.Moved(ports.Whereabouts{PlayerID: 7, CityID: "rome", Version: 2})
	a.bus.Publish(ports.LiveEvent{Name: "local"})
	b.bus.Moved(ports.Whereabouts{PlayerID: 8, CityID: "pisa", Version: 1})
	a.hears(t, "local 0  null false")
	expect.Eventually(t, "the outage", func() bool { return !a.client.Up() })
	link.Mend()

	b.hears(t, "moved {7 bari 3}")
	expect.Eventually(t, "a looks its players up again", func() bool { return a.resyncs.Load() > 1 })
	b.bus.Publish(ports.LiveEvent{Name: "again"})
	a.hears(t, "again 0  null false")
}

func TestTooManyUntoldJourneysMakeTheOthersLookAgain(t *testing.T) {
	t.Parallel()
	server := redistest.New(t)
	a, b := newInstance(t, server.URL), newInstance(t, server.URL)
	for id := range int64(maxUnsentMoves + 1) {
		a.bus.(*bus).remember(ports.Whereabouts{PlayerID: id + 1})
	}
	a.bus.Publish(ports.LiveEvent{Name: "news"})
	expect.Eventually(t, "b looks its players up again", func() bool { return b.resyncs.Load() > 1 })
}

func TestBusOutlivesARestart(t *testing.T) {
	t.Parallel()
	server := redistest.NewProcess(t)
	a, b := newInstance(t, server.URL), newInstance(t, server.URL)
	server.Stop()
	server.Start()
	expect.Eventually(t, "the subscription", func() bool { return b.resyncs.Load() > 1 })
	a.bus.Moved(ports.Whereabouts{PlayerID: 7, CityID: "bari"})
	b.hears(t, "moved {7 bari 0}")
}
