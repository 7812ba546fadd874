//go:build unix

package faults

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/hooktest"
	"github.com/baule-game/baule/internal/testkit/instance"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/proctest"
	"github.com/baule-game/baule/internal/testkit/redistest"
)

type object = map[string]any

// world is two instances on one PostgreSQL and one Redis.
type world struct {
	t *testing.T
	// cluster is the primary, or Citus' coordinator. Only a run with failovers has a standby.
	cluster, standby *pgcluster.Cluster
	proxy            *proxy
	redis            *redistest.Server
	receiver         *hooktest.Receiver
	// outside is nil in a world that has no visitors.
	outside  *outside
	settings []string
	servers  [2]atomic.Pointer[instance.Instance]
	client   *http.Client
	// regulars are the players of the present round.
	regulars []*player

	retries, replays, givenUp atomic.Int64
	mu                        sync.Mutex
	findings                  []string
	// answered counts the actions by kind.
	answered tally
	// unanswered counts the lost tries of the actions that take no key, each of which may have been carried out.
	unanswered tally
	// accounts has everyone who has signed up.
	accounts []*player
}

func newCluster(t *testing.T) *pgcluster.Cluster {
	if _, err := pgcluster.Program("postgres"); err != nil {
		pgtest.Missing(t, err)
	}
	// A crash loses what was not flushed, so commits stay synchronous, also with a
	// standby. Recovery would sync every file first, which only a power cut needs.
	settings := []string{"synchronous_commit=remote_apply", "fsync=off"}
	// After a crash, commits wait for the standby. It must come back at once, and find the WAL that it lacks.
	settings = append(settings, "wal_retrieve_retry_interval=50ms", "wal_keep_size=256MB")
	cluster := expect.Value(pgcluster.New(settings...))(t)
	t.Cleanup(cluster.Close)
	return cluster
}

func newWorld(t *testing.T) *world { return newWorldBehind(t, directly) }

// directly puts nothing before PostgreSQL's port.
func directly(_ *testing.T, port int) int { return port }

// newWorldBehind lets front put something before PostgreSQL's port.
func newWorldBehind(t *testing.T, front func(t *testing.T, port int) int) *world {
	cluster := newCluster(t)
	return newWorldOn(t, cluster, front(t, cluster.Port))
}

// newWorldOn starts the instances with further settings, on a cluster that they reach through port.
func newWorldOn(t *testing.T, cluster *pgcluster.Cluster, port int, settings ...string) *world {
	w := &world{
		t: t, cluster: cluster, proxy: newProxy(t, port), redis: redistest.NewProcess(t), receiver: hooktest.New(t),
		client:   &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 64}},
		answered: tally{}, unanswered: tally{},
	}
	w.settings = slices.Concat(settings, []string{
		"DATABASE_URL=postgres://postgres@" + w.proxy.address + "/postgres?sslmode=disable", "REDIS_URL=" + w.redis.URL,
		"CATALOG=" + writeCatalog(t), "SMUGGLING_BALANCE=" + writeBalance(t), "JWT_ACCESS_TTL_MIN=1440", "LOG_LEVEL=info",
		"EVENTS_URL=" + w.receiver.URL, "EVENTS_SECRET=" + w.receiver.Secret, "EVENTS_TIMEOUT_SEC=1", "DEMO_ACCOUNTS=off",
	})
	for i := range w.servers {
		w.startInstance(i)
	}
	return w
}

// startInstance has a failed test show the instance's errors, which explain a 500, also if it was killed long before.
func (w *world) startInstance(i int) {
	server := proctest.Start(w.t, w.settings...)
	w.servers[i].Store(server)
	w.t.Cleanup(func() {
		if !w.t.Failed() {
			return
		}
		for line := range strings.Lines(server.Output()) {
			if strings.Contains(line, `"ERROR"`) {
				w.t.Log(strings.TrimSpace(line))
			}
		}
	})
}

// found records something that the server got wrong. It logs the first ones at once, for whoever watches a long run.
func (w *world) found(format string, args ...any) {
	const mostLogged = 100
	finding := fmt.Sprintf(format, args...)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.findings = append(w.findings, finding)
	if len(w.findings) <= mostLogged {
		w.t.Logf("found at %s: %s", time.Now().Format(time.TimeOnly), finding)
	}
}

func (w *world) count(action string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.answered.add(action, 1)
}

// actions is how many of these kinds were answered, or of every kind if none is given.
func (w *world) actions(kinds ...string) (total int64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for kind, count := range w.answered {
		if len(kinds) == 0 || slices.Contains(kinds, kind) {
			total += count
		}
	}
	return total
}
