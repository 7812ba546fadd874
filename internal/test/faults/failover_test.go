//go:build unix

package faults

import (
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// failover leaves a primary with a synchronous standby, as it found one. Play goes on while the new standby is copied.
var failover = fault{name: "fail over to the standby", slow: true, inject: func(w *world, _ *rand.Rand) {
	w.failOver(w.proxy)
	w.standby = addStandby(w.t, w.cluster)
}}

// failOver crashes the primary for good, promotes the standby, and moves the address to it.
func (w *world) failOver(address *proxy) {
	old := w.cluster
	old.Crash()
	w.wantDBCheck(http.StatusServiceUnavailable)
	isPromoted := pgtest.Value[bool](w.t, w.standby.URL("postgres"), "SELECT pg_promote()")
	expect.Equal(w.t, isPromoted, true, "the standby is promoted")
	address.pointAt(w.standby.Port)
	w.cluster, w.standby = w.standby, nil
	old.Close()
}

// addStandby returns a synchronous standby, which has every commit that was answered. It is copied
// before the primary is told to wait for it, so once promoted it waits for no standby of its own.
func addStandby(t *testing.T, primary *pgcluster.Cluster) *pgcluster.Cluster {
	standby := expect.Value(primary.NewStandby())(t)
	t.Cleanup(standby.Close)
	url := primary.URL("postgres")
	pgtest.Exec(t, url, "ALTER SYSTEM SET synchronous_standby_names = '*'")
	pgtest.Exec(t, url, "SELECT pg_reload_conf()")
	expect.Eventually(t, "the standby is synchronous", func() bool {
		return pgtest.Value[bool](t, url, "SELECT EXISTS (SELECT FROM pg_stat_replication WHERE sync_state = 'sync')")
	})
	return standby
}
