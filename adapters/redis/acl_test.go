package redis

import (
	"log/slog"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/redistest"
	"github.com/baule-game/baule/ports"
)

// documentedACL is the rule of docs/production.md.
func documentedACL(t *testing.T) string {
	manual := expect.Value(os.ReadFile("../../docs/production.md"))(t)
	return string(regexp.MustCompile(`ACL SETUSER baule on >\S+ (.*)`).FindSubmatch(manual)[1])
}

// restricted is an instance that uses every part of Redis, as a user with an ACL.
type restricted struct {
	*instance
	t       *testing.T
	server  *redistest.Server
	limiter ports.Limiter
	boards  ports.LeaderboardCache

	logMu sync.Mutex
	log   strings.Builder
}

func newRestricted(t *testing.T, exceptions string) *restricted {
	r := &restricted{instance: &instance{}, t: t, server: redistest.NewProcess(t)}
	r.setACL("on >hunter2 " + documentedACL(t) + " " + exceptions)
	address := strings.Replace(r.server.URL, "unix://", "unix://baule:hunter2@", 1) + "?db=1"
	r.client = expect.Value(Open(address, slog.New(slog.NewTextHandler(r, nil))))(t)
	t.Cleanup(func() { _ = r.client.Close() })
	r.client.patience = 10 * time.Second
	r.bus = r.client.Publisher(r.instance, func() { r.resyncs.Add(1) })
	r.limiter = r.client.Limiter(always(0))
	r.boards = r.client.Leaderboards(newTruth(3))
	return r
}

func (r *restricted) setACL(rules string) {
	command := []any{"ACL", "SETUSER", "baule"}
	for rule := range strings.FieldsSeq(rules) {
		command = append(command, rule)
	}
	expect.NoError(r.t, r.server.Admin.Do(r.t.Context(), command...).Err())
}

func (r *restricted) Write(line []byte) (int, error) {
	r.logMu.Lock()
	defer r.logMu.Unlock()
	return r.log.Write(line)
}

func (r *restricted) logged() string {
	r.logMu.Lock()
	defer r.logMu.Unlock()
	return r.log.String()
}

// play uses each part once, and reports whether the limits and the boards came from Redis.
func (r *restricted) play() (limited, ranked bool) {
	r.bus.Publish(ports.LiveEvent{Name: "news"})
	_, ranked = r.boards.Top(r.t.Context(), ports.BoardMoney, 3)
	return r.limiter.Take(r.t.Context(), "key", ports.Rate{Burst: 1, Every: time.Hour}) > 0, ranked
}

func (r *restricted) wantAllToWork() {
	expect.Eventually(r.t, "every part works", func() bool {
		limited, ranked := r.play()
		return limited && ranked && r.resyncs.Load() > 0 && r.client.Up()
	})
}

func TestARefusedPartIsLoggedOnceShownAndRetried(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		exception, part string
		limited, ranked bool
	}{
		"no channels":           {"resetchannels", "receiving live events", true, true},
		"no SUBSCRIBE":          {"-subscribe", "receiving live events", true, true},
		"no PUBLISH":            {"-publish", "sending live events", true, true},
		"a command in a script": {"-hmget", "leaderboards", true, false},
		"no keys for limits":    {"resetkeys ~baule:boards:*", "rate limits", false, true},
		"no scripts":            {"-evalsha", "rate limits", false, false},
		"another password":      {"resetpass >other", "rate limits", false, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRestricted(t, c.exception)
			expect.Eventually(t, "the refusal is logged, and the other parts work", func() bool {
				limited, ranked := r.play()
				return limited == c.limited && ranked == c.ranked && strings.Contains(r.logged(), c.part)
			})
			time.Sleep(2 * retryEvery)
			r.play()
			expect.Equal(t, r.client.Up(), false, "up")
			expect.Equal(t, strings.Count(r.logged(), c.part), 1, r.logged())
			expect.Equal(t, strings.Contains(r.logged(), "hunter2"), false, r.logged())

			r.setACL(">hunter2 " + documentedACL(t))
			r.wantAllToWork()
			expect.Contains(t, r.logged(), "redis is back")
		})
	}
}

func TestChannelsThatAreTakenAwayAreMissedAndRegained(t *testing.T) {
	t.Parallel()
	r := newRestricted(t, "")
	r.wantAllToWork()
	expect.Equal(t, r.logged(), "", "the log under the documented ACL")
	r.setACL("resetchannels")
	expect.Eventually(t, "the loss shows", func() bool { return !r.client.Up() })
	r.setACL("&baule:*")
	expect.Eventually(t, "the players are looked up again", func() bool { return r.resyncs.Load() > 1 && r.client.Up() })
}

// A probe that left out a command would turn its part on again, only to be refused again.
func TestTheBoardsProbeRunsEveryCommandOfTheScript(t *testing.T) {
	t.Parallel()
	r := newRestricted(t, "")
	commands := map[string]bool{"SET": true, "PEXPIRE": true} // for the claim on rebuilding
	for _, call := range regexp.MustCompile(`redis\.call\('(\w+)'`).FindAllStringSubmatch(boardsSource, -1) {
		commands[call[1]] = true
	}
	for command := range commands {
		r.setACL("-" + command)
		expect.Equal(t, isRefusal(r.client.probeBoards(t.Context())), true, command)
		r.setACL("+" + command)
		expect.NoError(t, r.client.probeBoards(t.Context()))
	}
}
