//go:build unix

package faults

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/proctest"
)

var (
	faultCount = flag.Int("faults", len(everyFault), "how many faults to inject")
	seed       = flag.Uint64("seed", 1, "picks the order and the length of the faults")
)

func TestMain(m *testing.M) { proctest.Main(m) }

type fault struct {
	name   string
	inject func(*world, *rand.Rand)
}

// An open commits within its one statement; all other writes end with a COMMIT.
var (
	cutAfterOpen   = fault{"cut after an open's commit", cutAt("save_players(", true)}
	cutAfterCommit = fault{"cut after a COMMIT", cutAt("COMMIT\x00", true)}
	everyFault     = []fault{
		cutAfterOpen, cutAfterCommit,
		{"cut before an open's commit", cutAt("save_players(", false)},
		{"cut before a COMMIT", cutAt("COMMIT\x00", false)},
		{"kill -9 an instance", func(w *world, dice *rand.Rand) {
			victim := &w.servers[dice.IntN(2)]
			victim.Load().Kill()
			victim.Store(proctest.Start(w.t, w.settings...))
		}},
		{"crash PostgreSQL", func(w *world, _ *rand.Rand) {
			w.cluster.Crash()
			if err := w.cluster.Start(); err != nil {
				w.t.Fatal(err)
			}
		}},
		{"stall PostgreSQL", func(w *world, dice *rand.Rand) {
			w.proxy.flowing.Lock()
			defer w.proxy.flowing.Unlock()
			// Half of the stalls outlast the server's timeouts.
			time.Sleep([]time.Duration{500 * time.Millisecond, 4500 * time.Millisecond}[dice.IntN(2)])
		}},
		{"stop Redis", func(w *world, dice *rand.Rand) {
			w.redis.Stop()
			time.Sleep(time.Duration(100+dice.IntN(900)) * time.Millisecond)
			w.redis.Start()
		}},
	}
)

func cutAt(marker string, after bool) func(*world, *rand.Rand) {
	return func(w *world, _ *rand.Rand) {
		c := &cut{marker, after, make(chan struct{})}
		w.proxy.armed.Store(c)
		select {
		case <-c.done:
		case <-time.After(time.Minute):
			w.t.Fatalf("nobody sent %q", marker)
		}
	}
}

// play injects count faults under load, each kind in turn in a seeded order, and
// returns what the server got wrong.
func (w *world) play(count int, kinds ...fault) []string {
	var players []*player
	for i := range 4 {
		players = append(players, newPlayer(w, fmt.Sprint("player", i)))
	}
	actions := func() (total int) {
		for _, p := range players {
			p.mu.Lock()
			total += p.actions
			p.mu.Unlock()
		}
		return total
	}
	var stop atomic.Bool
	var playing sync.WaitGroup
	finish := func() { stop.Store(true); playing.Wait() }
	defer finish()
	for _, p := range players {
		// Several at once for each player, so that the instances race for them.
		for _, act := range []func(){p.openChest, p.openChest, p.openChest, p.smuggle, p.smuggle, p.playMisfortune} {
			playing.Go(func() {
				for !stop.Load() {
					act()
					time.Sleep(5 * time.Millisecond)
				}
			})
		}
	}

	dice, injected := rand.New(rand.NewPCG(*seed, 0)), map[string]int{}
	var order []int
	for n := range count {
		if n%len(kinds) == 0 {
			order = dice.Perm(len(kinds))
		}
		fault := kinds[order[n%len(kinds)]]
		fault.inject(w, dice)
		injected[fault.name]++
		before := actions()
		expect.Eventually(w.t, "play goes on after: "+fault.name, func() bool { return actions() >= before+60 })
	}
	finish()
	w.t.Logf("%d faults %v; %d actions, %d retries, %d replays", count, injected, actions(), w.retries.Load(), w.replays.Load())

	for _, p := range players {
		p.check()
	}
	admin := caller{world: w, token: proctest.AdminToken}
	if audit := admin.must("GET /admin/audit", "", nil); !decode[struct{ OK bool }](audit).OK {
		w.found("the audit is not clean: %.300s", audit.body)
	}
	for i := range w.servers {
		expect.Eventually(w.t, "each instance has recovered", func() bool {
			r, err := players[0].send(w.servers[i].Load().URL, "GET /me/wallet", "", nil)
			return err == nil && r.status == http.StatusOK
		})
	}
	return w.findings
}

func TestFaults(t *testing.T) {
	w := newWorld(t)
	for _, finding := range w.play(*faultCount, everyFault...) {
		t.Error(finding)
	}
	for i := range w.servers {
		for line := range strings.Lines(w.servers[i].Load().Output()) {
			if t.Failed() && strings.Contains(line, `"ERROR"`) {
				t.Log(line)
			}
		}
	}
}

// rewrite is SQL that changes a function of the throwaway database.
func rewrite(function, old, replacement string) string {
	return fmt.Sprintf(`DO $do$ BEGIN EXECUTE replace(pg_get_functiondef('%s'::regproc), $x$%s$x$, $x$%s$x$); END $do$;`, function, old, replacement)
}

func TestTheCheckerCatchesSabotage(t *testing.T) {
	for name, c := range map[string]struct {
		sabotage, symptom string
		fault             fault
		count             int
	}{
		"keys are forgotten": {
			"ALTER TABLE idempotency_keys DROP CONSTRAINT idempotency_keys_pkey;" + rewrite("load_players_bounded", "i.key = p.key", "false"),
			"gold, but the answers add up to", cutAfterOpen, 12,
		},
		"versions are ignored": {
			`ALTER TABLE user_cards DROP CONSTRAINT user_cards_pkey; ALTER TABLE chest_opens DROP CONSTRAINT chest_opens_user_id_player_version_key;` +
				rewrite("save_players", "IS DISTINCT FROM p.version", "IS NULL"),
			"the audit is not clean", cutAfterOpen, 12,
		},
		// The other game commits too, so it takes more cuts to be sure of hitting a trade.
		"a trade's receipt is lost": {
			`CREATE FUNCTION drop_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
			CREATE TRIGGER drop_row BEFORE INSERT ON smuggling_receipts FOR EACH ROW EXECUTE FUNCTION drop_row()`,
			"salt, but the answers add up to", cutAfterCommit, 20,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			pgtest.Exec(t, w.cluster.URL("postgres"), c.sabotage)
			findings := strings.Join(w.play(c.count, c.fault), "\n")
			if !strings.Contains(findings, c.symptom) {
				t.Errorf("no finding says %q:\n%s", c.symptom, findings)
			}
		})
	}
}

func TestADatabaseThatIsDownGives503(t *testing.T) {
	w := newWorld(t)
	p := newPlayer(w, "player")
	want503 := func(state string) {
		routes := []string{"GET /db-check", "POST /chests/base/open", "GET /me/collection", "GET /api/v1/player/me", "POST /api/user/game"}
		for i, r := range expect.AtOnce(len(routes), func(i int) reply {
			r, _ := p.send(w.servers[0].Load().URL, routes[i], "key", nil)
			return r
		}) {
			if r.status != http.StatusServiceUnavailable || r.header.Get("Retry-After") == "" {
				t.Errorf("%s, with the database %s: %d %s", routes[i], state, r.status, r.body)
			}
		}
	}
	w.proxy.flowing.Lock()
	want503("stalled")
	w.proxy.flowing.Unlock()
	w.cluster.Crash()
	want503("stopped")
	if r := p.must("GET /health", "", nil); r.status != http.StatusOK {
		t.Fatal("the process is no longer healthy")
	}
}
