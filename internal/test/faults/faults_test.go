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
	"github.com/baule-game/baule/internal/testkit/standin"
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

// orderMarks pick out the statement of each kind of order, by a text in its rows.
var orderMarks = []string{`"chest_id":"base"`, `"chest_id":"booster"`, "CARD_CRAFT", "CARD_SALE", "OFFER_BUY", grantReason}

// deliveryMarks pick out the statements that take events, and that remove them once they are delivered.
var deliveryMarks = []string{"UPDATE event_outbox SET claimed_until = $3", "DELETE FROM event_outbox WHERE id = "}

// A player's order commits within its one statement; all other writes end with a COMMIT.
var (
	cutAfterOrders = fault{"cut after each kind of order", cutAtEach(orderMarks, true)}
	cutAfterCommit = fault{"cut after a COMMIT", cutAt("COMMIT\x00", true)}
	everyFault     = []fault{
		cutAfterOrders, cutAfterCommit,
		{"cut before each kind of order", cutAtEach(orderMarks, false)},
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
		{"fail the receiver", failReceiver(standin.Down, 500*time.Millisecond)},
		{"hang the receiver", failReceiver(standin.Hang, 1500*time.Millisecond)},
		{"cut before each step of a delivery", cutAtEach(deliveryMarks, false)},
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

func cutAtEach(markers []string, after bool) func(*world, *rand.Rand) {
	return func(w *world, dice *rand.Rand) {
		for _, marker := range markers {
			cutAt(marker, after)(w, dice)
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
	var stop atomic.Bool
	var playing sync.WaitGroup
	finish := func() { stop.Store(true); playing.Wait() }
	defer finish()
	for i, p := range players {
		// Half of the players keep to gold and single opens, which take a shorter path through the store.
		order := []func(){p.openChest, p.trade}[i%2]
		// Several at once for each player, so that the instances race for them.
		for _, act := range []func(){order, order, order, p.smuggle, p.smuggle, p.playMisfortune} {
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
		before := w.actions()
		expect.Eventually(w.t, "play goes on after: "+fault.name, func() bool { return w.actions() >= before+60 })
	}
	finish()
	w.t.Logf("%d faults %v; %d actions %v; %d retries, %d replays, %d orders given up",
		count, injected, w.actions(), w.answered, w.retries.Load(), w.replays.Load(), w.givenUp.Load())

	for _, p := range players {
		p.check()
	}
	w.checkEvents(players)
	admin := w.admin()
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
	for _, kind := range []string{
		"open", "ten opens", "craft", "sell", "offer", "limit reached", "grant", "purchase", "refund", "mail", "smuggling", "misfortune",
	} {
		if w.actions(kind) == 0 {
			t.Errorf("the run had no %s", kind)
		}
	}
	for i := range w.servers {
		for line := range strings.Lines(w.servers[i].Load().Output()) {
			if t.Failed() && strings.Contains(line, `"ERROR"`) {
				t.Log(line)
			}
		}
	}
}

// rewrite is SQL that changes a function of the throwaway database. It fails if the function lacks the old text.
func rewrite(function, old, replacement string) string {
	return fmt.Sprintf(`DO $do$ DECLARE source text := pg_get_functiondef('%[1]s'::regproc); BEGIN
		ASSERT strpos(source, $x$%[2]s$x$) > 0, 'the sabotage no longer fits %[1]s';
		EXECUTE replace(source, $x$%[2]s$x$, $x$%[3]s$x$);
	END $do$;`, function, old, replacement)
}

func TestTheCheckerCatchesSabotage(t *testing.T) {
	for name, c := range map[string]struct {
		sabotage string
		symptoms []string
		fault    fault
		count    int
	}{
		"keys are forgotten": {
			"ALTER TABLE idempotency_keys DROP CONSTRAINT idempotency_keys_pkey;" + rewrite("read_players", "i.key = p.key", "false"),
			[]string{"gold, but the answers add up to", "dust, but the answers add up to", "of the open", "of the move", "events, but"},
			cutAfterOrders, 2,
		},
		"versions are ignored": {
			"ALTER TABLE chest_opens DROP CONSTRAINT chest_opens_user_id_player_version_key;" +
				rewrite("commit_operations", "IS DISTINCT FROM p.version", "IS NULL"),
			[]string{"the audit is not clean"}, cutAfterOrders, 4,
		},
		"orders commit in part": {
			rewrite("commit_operations", "nullif(p.limit_uses, '')", "NULL::text") +
				rewrite("commit_operations", "WHERE NOT m.in_open", "WHERE NOT m.in_open AND m.reason <> 'CARD_SALE'") +
				rewrite("commit_operations", "ORDINALITY p WHERE p.currency <> 'gold'", "ORDINALITY p WHERE p.currency = 'dust'") +
				rewrite("commit_operations", "FROM unnest(new_events)", "FROM unnest(new_events) WHERE events NOT LIKE '%card.sold%'"),
			[]string{"events, but", "past its limit", "but the timeline adds up to", "gems, but the ledger adds up to", "the audit is not clean"},
			cutAfterOrders, 3,
		},
		// The other game commits too, so it takes more cuts to be sure of hitting a trade.
		"a trade's receipt is lost": {
			`CREATE FUNCTION drop_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
			CREATE TRIGGER drop_row BEFORE INSERT ON smuggling_receipts FOR EACH ROW EXECUTE FUNCTION drop_row()`,
			[]string{"salt, but the answers add up to"}, cutAfterCommit, 20,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			pgtest.Exec(t, w.cluster.URL("postgres"), c.sabotage)
			findings := strings.Join(w.play(c.count, c.fault), "\n")
			expect.Contains(t, findings, c.symptoms...)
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
