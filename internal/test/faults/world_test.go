//go:build unix

package faults

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/content"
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
	t        *testing.T
	cluster  *pgcluster.Cluster
	proxy    *proxy
	redis    *redistest.Server
	receiver *hooktest.Receiver
	settings []string
	servers  [2]atomic.Pointer[instance.Instance]
	client   *http.Client

	retries, replays, givenUp atomic.Int64
	mu                        sync.Mutex
	findings                  []string
	// answered counts the actions by kind.
	answered tally
}

func newCluster(t *testing.T) *pgcluster.Cluster {
	if _, err := pgcluster.Program("postgres"); err != nil {
		pgtest.Missing(t, err)
	}
	// A crash loses what was not flushed, so commits stay synchronous, also with a
	// standby. Recovery would sync every file first, which only a power cut needs.
	cluster := expect.Value(pgcluster.New("synchronous_commit=remote_apply", "fsync=off"))(t)
	t.Cleanup(cluster.Close)
	return cluster
}

func newWorld(t *testing.T) *world { return newWorldBehind(t, directly) }

// directly puts nothing before PostgreSQL's port.
func directly(_ *testing.T, port int) int { return port }

// newWorldBehind lets front put something before PostgreSQL's port.
func newWorldBehind(t *testing.T, front func(t *testing.T, port int) int) *world {
	w := &world{
		t: t, cluster: newCluster(t), redis: redistest.NewProcess(t), receiver: hooktest.New(t), answered: tally{},
		client: &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 64}},
	}
	w.proxy = newProxy(t, front(t, w.cluster.Port))

	// Smugglers start rich, so that they can trade for as long as the run lasts.
	balance := filepath.Join(t.TempDir(), "world.yaml")
	if err := os.WriteFile(balance, []byte(strings.Replace(string(content.World), "money: 1000\n", "money: 1000000\n", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	w.settings = []string{
		"DATABASE_URL=postgres://postgres@" + w.proxy.address + "/postgres?sslmode=disable", "REDIS_URL=" + w.redis.URL,
		"CATALOG=" + writeCatalog(t), "SMUGGLING_BALANCE=" + balance, "JWT_ACCESS_TTL_MIN=1440", "LOG_LEVEL=info",
		"EVENTS_URL=" + w.receiver.URL, "EVENTS_SECRET=" + w.receiver.Secret, "EVENTS_TIMEOUT_SEC=1",
	}
	for i := range w.servers {
		w.servers[i].Store(proctest.Start(t, w.settings...))
	}
	return w
}

// found records something that the server got wrong.
func (w *world) found(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.findings = append(w.findings, fmt.Sprintf(format, args...))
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

// caller is one player's, or the studio's, credentials.
type caller struct {
	*world
	token, cookie string
}

func (w *world) admin() caller { return caller{world: w, token: proctest.AdminToken} }

type reply struct {
	status int
	body   []byte
	header http.Header
}

func decode[T any](r reply) (value T) {
	_ = json.Unmarshal(r.body, &value)
	return value
}

// call does as a careful client does: it sends the same request, with the same
// key, to either instance until one gives a final answer.
func (c caller) call(route, key string, body any) reply {
	for deadline := time.Now().Add(3 * time.Minute); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
		r, err := c.send(c.servers[rand.IntN(2)].Load().URL, route, key, body)
		if err != nil || r.status == http.StatusServiceUnavailable {
			if c.t.Failed() {
				break // the fault may never be lifted
			}
			c.retries.Add(1)
			continue
		}
		if r.header.Get("Idempotent-Replayed") != "" {
			c.replays.Add(1)
		}
		if r.status >= 500 {
			c.found("%s: %d %s", route, r.status, r.body)
		}
		return r
	}
	c.found("%s was never answered", route)
	return reply{}
}

// must is call for a request that no rule refuses.
func (c caller) must(route, key string, body any) reply {
	r := c.call(route, key, body)
	if r.status/100 != 2 {
		c.found("%s: %d %s", route, r.status, r.body)
	}
	return r
}

func (c caller) send(url, route, key string, body any) (reply, error) {
	method, path, _ := strings.Cut(route, " ")
	var encoded []byte
	if body != nil {
		encoded, _ = json.Marshal(body)
	}
	request, err := http.NewRequest(method, url+path, bytes.NewReader(encoded))
	if err != nil {
		return reply{}, err
	}
	for name, value := range map[string]string{"Authorization": "Bearer " + c.token, "Cookie": c.cookie, "Idempotency-Key": key} {
		if value != "" {
			request.Header.Set(name, value)
		}
	}
	response, err := c.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, read, response.Header}, err
}
