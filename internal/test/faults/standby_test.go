//go:build unix

package faults

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

// healsWithin is the promise of docs/production.md.
const healsWithin = 5 * time.Second

var onStandby = flag.Duration("standby", 300*time.Millisecond, "how long the address stays at the standby")

func TestStandby(t *testing.T) {
	for name, front := range map[string]func(*testing.T, int) int{"direct": directly, "behind PgBouncer": startPgBouncer} {
		t.Run(name, func(t *testing.T) {
			// address is the database's. PgBouncer's own connections go through it too.
			var address *proxy
			w := newWorldBehind(t, func(t *testing.T, port int) int {
				address = newProxy(t, port)
				return front(t, address.port)
			})
			standby := addStandby(t, w.cluster)
			w.standby = standby
			wantThePrimaryPicked(t, standby, w.cluster)
			watcher := newPlayer(w, "watcher")
			watcher.buyGold(100_000)
			era := func(c *pgcluster.Cluster) string {
				return pgtest.Value[string](t, c.URL("postgres"), "SELECT current_seed_era()")
			}
			firstEra := era(w.cluster)

			detour := fault{name: "point the address at the standby, and back", inject: func(w *world, _ *mathrand.Rand) {
				address.pointAt(standby.Port)
				address.eachLink((*link).hangUp)
				time.Sleep(*onStandby)
				w.wantDBCheck(http.StatusServiceUnavailable)
				address.pointAt(w.cluster.Port)
				watcher.wantOpensToHeal("the detour")
				wantNoClients(t, standby)
			}}
			promotion := fault{name: "crash the primary, and promote the standby", inject: func(w *world, _ *mathrand.Rand) {
				w.failOver(address)
				watcher.wantOpensToHeal("the failover")
			}}
			w.play(1, inOrder(detour, promotion))
			for _, finding := range w.findings {
				t.Error(finding)
			}
			expect.Equal(t, era(standby) != firstEra, true, "a failover starts a new era of seeds")
		})
	}
}

// inOrder is one fault made of several, with some play before each.
func inOrder(faults ...fault) fault {
	return fault{name: "several in order", slow: true, inject: func(w *world, dice *mathrand.Rand) {
		for _, fault := range faults {
			time.Sleep(200 * time.Millisecond)
			fault.inject(w, dice)
		}
	}}
}

// wantThePrimaryPicked starts on a URL that lists both nodes, and on one with only the standby.
func wantThePrimaryPicked(t *testing.T, standby, primary *pgcluster.Cluster) {
	both := fmt.Sprintf("postgres://postgres@127.0.0.1:%d,127.0.0.1:%d/postgres?sslmode=disable", standby.Port, primary.Port)
	db := expect.Value(postgres.Open(t.Context(), postgres.Options{URL: both}))(t)
	defer db.Close()
	expect.NoError(t, db.Ping(t.Context()))

	_, err := postgres.Open(t.Context(), postgres.Options{URL: standby.URL("postgres")})
	expect.Contains(t, fmt.Sprint(err), "needs a primary")
}

// wantNoClients looks for connections that were left behind, each of which would fail an open now and then.
func wantNoClients(t *testing.T, standby *pgcluster.Cluster) {
	const others = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
	expect.Eventually(t, "every connection to the standby is closed", func() bool {
		return pgtest.Value[int](t, standby.URL("postgres"), others) == 0
	})
}

func (w *world) wantDBCheck(status int) {
	w.t.Helper()
	for i := range w.servers {
		r := expect.Value(caller{world: w}.send(w.servers[i].Load().URL, "GET /db-check", "", nil))(w.t)
		expect.Equal(w.t, r.status, status, "/db-check")
	}
}

// wantOpensToHeal waits until each instance has sold several chests in a row, since
// one could succeed on the only good connection of a pool.
func (p *player) wantOpensToHeal(after string) {
	const inARow = 3
	began := time.Now()
	for i := range p.servers {
		key := rand.Text()
		for sold := 0; sold < inARow; {
			r := expect.Value(p.send(p.servers[i].Load().URL, "POST /chests/base/open", key, nil))(p.t)
			if r.status == http.StatusOK {
				p.bookOpen(r)
				sold++
				key = rand.Text()
				continue
			}
			if time.Since(began) > healsWithin {
				p.t.Fatalf("%v after %s, an open still gets %d %s", healsWithin, after, r.status, r.body)
			}
			sold = 0
			time.Sleep(20 * time.Millisecond)
		}
	}
	p.t.Logf("opens worked on both instances %v after %s", time.Since(began).Round(time.Millisecond), after)
	p.wantDBCheck(http.StatusOK)
}

// With no requests that time out or hang up, only the check of a new connection can make PgBouncer close its own.
func TestAQuietPoolMakesPgBouncerLeaveTheStandby(t *testing.T) {
	primary := newCluster(t)
	address := newProxy(t, primary.Port)
	url := fmt.Sprintf("postgres://postgres@127.0.0.1:%d/postgres?sslmode=disable", startPgBouncer(t, address.port))
	db := expect.Value(postgres.Open(t.Context(), postgres.Options{URL: url}))(t)
	t.Cleanup(db.Close)
	standby := addStandby(t, primary)

	address.pointAt(standby.Port)
	address.eachLink((*link).hangUp)
	expect.Eventually(t, "the standby is refused", func() bool {
		return strings.Contains(fmt.Sprint(errors.Unwrap(db.Ping(t.Context()))), "needs a primary")
	})
	address.pointAt(primary.Port)
	wantNoClients(t, standby)
	expect.NoError(t, db.Ping(t.Context()))
}

func TestAReadOnlyDatabaseFailsTheCheckUntilItIsWritable(t *testing.T) {
	w := newWorld(t)
	p := newPlayer(w, "player")
	url := w.cluster.URL("postgres")
	setReadOnly := func(value string) {
		pgtest.Exec(t, url, "ALTER SYSTEM SET default_transaction_read_only = "+value)
		pgtest.Exec(t, url, "SELECT pg_reload_conf()")
		expect.Eventually(t, "the setting is read", func() bool {
			return pgtest.Value[string](t, url, "SHOW transaction_read_only") == value
		})
	}
	// The instances' connections stay open through this.
	setReadOnly("on")
	w.wantDBCheck(http.StatusServiceUnavailable)
	expect.Contains(t, w.servers[0].Load().Output(), "read-only")
	setReadOnly("off")
	p.wantOpensToHeal("the database became writable")
}

func TestConnectionsToASilentHostAreGivenUpTogether(t *testing.T) {
	const poolSize = 4
	cluster := newCluster(t)
	address := newProxy(t, cluster.Port)
	url := fmt.Sprintf("postgres://postgres@%s/postgres?sslmode=disable", address.address)
	db := expect.Value(postgres.Open(t.Context(), postgres.Options{URL: url, MaxConnections: poolSize}))(t)
	t.Cleanup(db.Close)
	pingWithin := func(patience time.Duration) error {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		return db.Ping(ctx)
	}

	for _, inUse := range []int{1, poolSize} {
		expect.Eventually(t, "the pool is full", func() bool {
			expect.AtOnce(4*poolSize, func(int) error { return db.Ping(t.Context()) })
			return db.Stats().Idle == poolSize
		})
		address.eachLink((*link).silence)
		for _, err := range expect.AtOnce(inUse, func(int) error { return pingWithin(100 * time.Millisecond) }) {
			expect.ErrorIs(t, err, ports.ErrUnavailable)
		}
		expect.NoError(t, pingWithin(healsWithin))
	}
}
