package redis

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/redistest"
	"github.com/baule-game/baule/ports"
)

// always is a local limiter with one answer.
type always time.Duration

func (a always) Take(context.Context, string, ports.Rate) time.Duration { return time.Duration(a) }

var tenThenHourly = ports.Rate{Burst: 10, Every: time.Hour}

func TestInstancesShareOneAllowance(t *testing.T) {
	t.Parallel()
	server := redistest.New(t)
	limiters := []ports.Limiter{open(t, server.URL).Limiter(always(0)), open(t, server.URL).Limiter(always(0))}
	hungUp, cancel := context.WithCancel(t.Context())
	cancel()

	var allowed atomic.Int64
	var group sync.WaitGroup
	for i := range 60 {
		group.Go(func() {
			if wait := limiters[i%2].Take(hungUp, "login:anna@example.com", tenThenHourly); wait == 0 {
				allowed.Add(1)
			} else if wait > time.Hour || wait < 59*time.Minute {
				t.Errorf("asked to wait %v", wait)
			}
		})
	}
	group.Wait()
	if allowed.Load() != 10 {
		t.Errorf("%d calls were allowed", allowed.Load())
	}
	keys := server.Admin.Keys(t.Context(), "*").Val()
	if ttl := server.Admin.TTL(t.Context(), keys[0]).Val(); len(keys) != 1 || strings.Contains(keys[0], "anna") || ttl.Round(time.Hour) != 10*time.Hour {
		t.Errorf("Redis holds %q for %v", keys, ttl)
	}
	if limiters[0].Take(t.Context(), "login:bruno@example.com", tenThenHourly) != 0 {
		t.Error("one key blocked another")
	}
}

func TestWaitingAsLongAsAskedIsEnough(t *testing.T) {
	t.Parallel()
	limiter := open(t, redistest.New(t).URL).Limiter(always(0))
	rate := ports.Rate{Burst: 2, Every: 200 * time.Millisecond}
	var wait time.Duration
	expect.Eventually(t, "a refusal", func() bool { wait = limiter.Take(t.Context(), "key", rate); return wait > 0 })
	time.Sleep(wait + time.Millisecond)
	if again := limiter.Take(t.Context(), "key", rate); again != 0 {
		t.Errorf("after %v, asked to wait %v more", wait, again)
	}
}

func TestLimiterFallsBackAndRecovers(t *testing.T) {
	t.Parallel()
	for _, fault := range []string{"stopped", "stalled", "full"} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			server := redistest.NewProcess(t)
			link := server.Link()
			memory := func(bytes string) func() {
				return func() { server.Admin.ConfigSet(t.Context(), "maxmemory", bytes) }
			}
			steps := map[string][2]func(){
				"stopped": {server.Stop, server.Start}, "stalled": {link.Stall, link.Mend}, "full": {memory("1"), memory("0")},
			}[fault]

			const localAnswer = 7
			steps[0]()
			client := openImpatient(t, link.URL)
			limiter := client.Limiter(always(localAnswer))
			for _, key := range []string{"broken from the start", "broken later"} {
				// Were each of these to wait for Redis, the test would time out.
				for range 10_000 {
					if wait := limiter.Take(t.Context(), "fresh "+key, tenThenHourly); wait != localAnswer {
						t.Fatalf("%s: got %v", key, wait)
					}
				}
				if time.Sleep(2 * retryEvery); client.Up() {
					t.Fatalf("%s: Redis counts as up", key)
				}
				steps[1]()
				expect.Eventually(t, "a refusal from Redis", func() bool { return limiter.Take(t.Context(), key, tenThenHourly) > time.Minute })
				steps[0]()
			}
			steps[1]()
		})
	}
}

// BenchmarkTake holds one check of a limit against a bare round trip.
func BenchmarkTake(b *testing.B) {
	server := redistest.New(b)
	limiter := open(b, server.URL).Limiter(always(0))
	var take, ping time.Duration
	for n := 0; b.Loop(); n++ {
		began := time.Now()
		limiter.Take(b.Context(), "open:"+strconv.Itoa(n), tenThenHourly)
		taken := time.Now()
		server.Admin.Ping(b.Context())
		take, ping = take+taken.Sub(began), ping+time.Since(taken)
	}
	if keys := server.Admin.DBSize(b.Context()).Val(); keys != int64(b.N) {
		b.Fatalf("Redis counted %d of %d calls", keys, b.N)
	}
	b.ReportMetric(float64(take)/float64(b.N), "ns/op")
	b.ReportMetric(float64(take)/float64(ping), "x-ping")
}
