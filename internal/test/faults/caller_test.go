//go:build unix

package faults

import (
	"bytes"
	"encoding/json"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/baule-game/baule/internal/testkit/proctest"
)

// caller is one player's, or the studio's, credentials.
type caller struct {
	*world
	token, cookie string
	// unlucky loses a quarter of the answers to its changes, since the faults alone seldom hit a rare action.
	unlucky bool
}

func (w *world) admin() caller { return caller{world: w}.admin() }

func (c caller) admin() caller { return c.with(proctest.AdminToken) }

func (c caller) with(token string) caller {
	return caller{world: c.world, token: token, unlucky: c.unlucky}
}

type reply struct {
	status int
	body   []byte
	header http.Header
	// lost counts the tries before this one, whose outcome is unknown.
	lost int64
}

func decode[T any](r reply) (value T) {
	_ = json.Unmarshal(r.body, &value)
	return value
}

// call does as a careful client does: it sends the same request, with the same
// key, to either instance until one gives a final answer.
func (c caller) call(route, key string, body any) reply {
	var lost int64
	for deadline := time.Now().Add(3 * time.Minute); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
		r, err := c.send(c.servers[rand.IntN(2)].Load().URL, route, key, body)
		if err != nil || r.status == http.StatusServiceUnavailable {
			if c.t.Failed() {
				break // the fault may never be lifted
			}
			c.retries.Add(1)
			lost++
			continue
		}
		if r.header.Get("Idempotent-Replayed") != "" {
			c.replays.Add(1)
		}
		if r.status >= 500 {
			c.found("%s: %d %s", route, r.status, r.body)
		}
		if c.unlucky && !strings.HasPrefix(route, "GET ") && rand.IntN(4) == 0 {
			lost++
			continue
		}
		r.lost = lost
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

// mustOnce is must for a request whose repeat is refused, as a second deletion is. What follows has to show that it was done.
func (c caller) mustOnce(route, key string, body any) reply {
	r := c.call(route, key, body)
	isRefusedRepeat := r.lost > 0 && r.status/100 == 4
	if r.status/100 != 2 && !isRefusedRepeat {
		c.found("%s: %d %s", route, r.status, r.body)
	}
	return r
}

// mustFail is call for a request that has to be refused with the status.
func (c caller) mustFail(status int, route, key string, body any) {
	r := c.call(route, key, body)
	if r.status != status {
		c.found("%s should get %d, but got %d %s", route, status, r.status, r.body)
	}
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
	return reply{status: response.StatusCode, body: read, header: response.Header}, err
}
