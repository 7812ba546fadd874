//go:build unix

package faults

import (
	"flag"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/proctest"
)

var (
	faultCount = flag.Int("faults", 0, "how many faults to inject; 0 is one of each kind")
	seed       = flag.Uint64("seed", 1, "picks the order and the length of the faults")
)

func TestMain(m *testing.M) { proctest.Main(m) }

func TestFaults(t *testing.T) {
	outside := newOutside(t)
	cluster := newCluster(t)
	w := newWorldOn(t, cluster, cluster.Port, outside.settings...)
	w.outside = outside
	w.standby = addStandby(t, cluster)
	w.playEverything(append(slices.Clone(ordinaryFaults), failover))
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
			"ALTER TABLE idempotency_keys DROP CONSTRAINT idempotency_keys_pkey;" +
				rewrite("read_players", "i.key = p.key", "false") + rewrite("commit_operations", "i.key = p.recalled_key", "false"),
			[]string{"gold, but the answers add up to", "dust, but the answers add up to", "of the open", "of the move", "events, but"},
			cutAfterOrders, 2,
		},
		"versions are ignored": {
			"ALTER TABLE chest_opens DROP CONSTRAINT chest_opens_user_id_player_version_key;" +
				rewrite("commit_operations", "w.version = p.version AND w.xmin = coalesce(p.recalled_stored_by, w.xmin)", "true"),
			[]string{"the audit is not clean"}, cutAfterOrders, 4,
		},
		"orders commit in part": {
			rewrite("commit_operations", "nullif(p.limit_uses, '')", "NULL::text") +
				rewrite("add_history", "WHERE NOT m.in_open", "WHERE NOT m.in_open AND m.reason <> 'CARD_SALE'") +
				rewrite("add_history", "ORDINALITY p WHERE p.currency <> 'gold'", "ORDINALITY p WHERE p.currency = 'dust'") +
				rewrite("add_history", "FROM unnest(new_events)", "FROM unnest(new_events) WHERE events NOT LIKE '%card.sold%'"),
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
