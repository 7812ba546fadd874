//go:build unix

package faults

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/standin"
)

type fault struct {
	name   string
	inject func(*world, *rand.Rand)
	// slow marks a kind that takes half a second or more.
	slow bool
}

// mostOfASlowKind keeps a long run to minutes.
const mostOfASlowKind = 50

// The marks are regular expressions.
var (
	// orderMarks pick out the statement of each kind of order, by a text in its rows.
	orderMarks = []string{`"chest_id":"base"`, `"chest_id":"booster"`, "CARD_CRAFT", "CARD_SALE", "OFFER_BUY", grantReason}
	// deliveryMarks pick out the statements that take events, and that remove them once they are delivered.
	// The one that gives them back sets NULL.
	deliveryMarks = []string{`UPDATE event_outbox SET claimed_until = [^N]`, "DELETE FROM event_outbox WHERE id = "}
)

// A player's order commits within its one statement; all other writes end with a COMMIT.
var (
	cutAfterOrders = fault{name: "cut after each kind of order", inject: cutAtEach(orderMarks, true), slow: true}
	cutAfterCommit = fault{name: "cut after a COMMIT", inject: cutAt("COMMIT\x00", true)}
	// ordinaryFaults need neither a standby nor Citus.
	ordinaryFaults = []fault{
		cutAfterOrders, cutAfterCommit,
		{name: "cut before each kind of order", inject: cutAtEach(orderMarks, false), slow: true},
		{name: "cut before a COMMIT", inject: cutAt("COMMIT\x00", false)},
		{name: "cut after one order", inject: cutAtAny(orderMarks, true)},
		{name: "cut before one order", inject: cutAtAny(orderMarks, false)},
		{name: "kill -9 an instance", inject: killInstance, slow: true},
		{name: "crash PostgreSQL", inject: crashPostgres, slow: true},
		{name: "stall PostgreSQL", inject: stallPostgres, slow: true},
		{name: "fail the receiver", inject: failReceiver(standin.Down, 500*time.Millisecond), slow: true},
		{name: "hang the receiver", inject: failReceiver(standin.Hang, 1500*time.Millisecond), slow: true},
		{name: "cut before each step of a delivery", inject: cutAtEach(deliveryMarks, false), slow: true},
		{name: "stop Redis", inject: stopRedis, slow: true},
	}
)

// schedule takes the kinds in turn, each time in a new order, and then spreads the slow ones over the whole run.
func schedule(count int, kinds []fault, dice *rand.Rand) (faults []fault) {
	quick := slices.DeleteFunc(slices.Clone(kinds), func(kind fault) bool { return kind.slow })
	for turn := 0; len(faults) < count; turn++ {
		if turn == mostOfASlowKind && len(quick) > 0 {
			kinds = quick
		}
		for _, i := range dice.Perm(len(kinds)) {
			faults = append(faults, kinds[i])
		}
	}
	faults = faults[:count]
	dice.Shuffle(count, func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	return faults
}

func TestALongRunHasEachKindOftenEnough(t *testing.T) {
	kinds := append(slices.Clone(ordinaryFaults), failover)
	for count, least := range map[int]int64{len(kinds): 1, 2000: 50} {
		times := tally{}
		for _, fault := range schedule(count, kinds, rand.New(rand.NewPCG(*seed, 0))) {
			times.add(fault.name, 1)
		}
		for _, kind := range kinds {
			if times[kind.name] < least || kind.slow && times[kind.name] > least {
				t.Errorf("%d faults have %q %d times", count, kind.name, times[kind.name])
			}
		}
	}
}

func killInstance(w *world, dice *rand.Rand) {
	victim := dice.IntN(len(w.servers))
	w.servers[victim].Load().Kill()
	w.startInstance(victim)
}

// crashPostgres may recover a commit that the standby lacks, and a retry may be told of it. That is
// safe here: the next fault waits for further commits, and they wait for the standby to catch up.
func crashPostgres(w *world, _ *rand.Rand) {
	w.cluster.Crash()
	expect.NoError(w.t, w.cluster.Start())
}

func stallPostgres(w *world, dice *rand.Rand) {
	w.proxy.flowing.Lock()
	defer w.proxy.flowing.Unlock()
	length := 500 * time.Millisecond
	// A third of the stalls outlast the server's timeouts.
	if dice.IntN(3) == 0 {
		length = 4500 * time.Millisecond
	}
	time.Sleep(length)
}

func stopRedis(w *world, dice *rand.Rand) {
	w.redis.Stop()
	time.Sleep(time.Duration(100+dice.IntN(900)) * time.Millisecond)
	w.redis.Start()
}

func cutAt(marker string, after bool) func(*world, *rand.Rand) {
	pattern := regexp.MustCompile(marker)
	return func(w *world, _ *rand.Rand) {
		c := &cut{pattern, after, make(chan struct{})}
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

func cutAtAny(markers []string, after bool) func(*world, *rand.Rand) {
	return func(w *world, dice *rand.Rand) {
		cutAt(markers[dice.IntN(len(markers))], after)(w, dice)
	}
}
