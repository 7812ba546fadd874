//go:build unix

package faults

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
)

const (
	// Each round has new regulars. So however long the run, none uses up the offers or has a history too long to replay.
	faultsInARound = 200
	regularCount   = 4
	// So many actions must be answered after a fault, before the next one comes.
	actionsAfterSlow  = 60
	actionsAfterQuick = 20
	progressEvery     = 100
)

// playEverything is the run that the flags ask for, in a world that has visitors.
func (w *world) playEverything(kinds []fault) {
	for _, finding := range w.play(cmp.Or(*faultCount, len(kinds)), kinds...) {
		w.t.Error(finding)
	}
	for _, kind := range slices.Sorted(maps.Keys(actions)) {
		if w.actions(kind) == 0 {
			w.t.Errorf("the run had no %s", kind)
		}
	}
}

// run is the faults of one call of play.
type run struct {
	*world
	dice  *rand.Rand
	began time.Time
	total int
	// injected counts the faults so far, and took has their time by kind, until play went on.
	injected int
	byKind   tally
	took     map[string]time.Duration
}

// play injects count faults under load, in a seeded order, and returns what the server got wrong.
func (w *world) play(count int, kinds ...fault) []string {
	r := &run{
		world: w, dice: rand.New(rand.NewPCG(*seed, 0)), began: time.Now(), total: count, byKind: tally{}, took: map[string]time.Duration{},
	}
	for round := range slices.Chunk(schedule(count, kinds, r.dice), faultsInARound) {
		// All are checked at the end. This tells of a loss sooner.
		for _, p := range w.regulars {
			p.check()
		}
		r.playRound(round)
	}
	for _, kind := range kinds {
		w.t.Logf("%s: %d times, in %v", kind.name, r.byKind[kind.name], r.took[kind.name].Round(time.Millisecond))
	}
	w.t.Logf("%d faults; %d accounts; %d actions %v; %d retries, %d replays, %d orders given up",
		count, len(w.accounts), w.actions(), w.answered, w.retries.Load(), w.replays.Load(), w.givenUp.Load())

	checksBegan := time.Now()
	w.checkAll()
	w.t.Logf("the checks took %v", time.Since(checksBegan).Round(time.Millisecond))
	return w.findings
}

func (r *run) playRound(faults []fault) {
	r.regulars = nil
	for i := range regularCount {
		r.regulars = append(r.regulars, newPlayer(r.world, fmt.Sprintf("player%d-%d", r.injected, i)))
	}
	stop := r.startPlaying()
	defer stop()
	for _, fault := range faults {
		r.inject(fault)
	}
}

func (r *run) inject(fault fault) {
	began := time.Now()
	fault.inject(r.world, r.dice)
	goal := r.actions() + actionsAfterQuick
	if fault.slow {
		goal = r.actions() + actionsAfterSlow
	}
	expect.Eventually(r.t, "play goes on after: "+fault.name, func() bool { return r.actions() >= goal })
	r.injected++
	r.byKind.add(fault.name, 1)
	r.took[fault.name] += time.Since(began)
	if r.injected%progressEvery != 0 {
		return
	}
	r.mu.Lock()
	findings := len(r.findings)
	r.mu.Unlock()
	r.t.Logf("%d of %d faults after %v: %d actions, %d retries, %d findings",
		r.injected, r.total, time.Since(r.began).Round(time.Second), r.actions(), r.retries.Load(), findings)
}

// startPlaying starts the regulars and the visitors. stop lets each finish what they have begun.
func (w *world) startPlaying() (stop func()) {
	ctx, cancel := context.WithCancel(w.t.Context())
	var playing sync.WaitGroup
	for i, p := range w.regulars {
		// Half of the players keep to gold and single opens, which take a shorter path through the store.
		order := []func(){p.openChest, p.trade}[i%2]
		// Several at once for each player, so that the instances race for them.
		for _, act := range []func(){order, order, order, p.smuggle, p.smuggle, p.playMisfortune} {
			playing.Go(func() {
				for ctx.Err() == nil {
					act()
					time.Sleep(5 * time.Millisecond)
				}
			})
		}
	}
	if w.outside != nil {
		for _, visit := range visits {
			playing.Go(func() { visit.repeat(ctx, w) })
		}
	}
	return func() {
		cancel()
		playing.Wait()
	}
}

func (w *world) checkAll() {
	for _, p := range w.accounts {
		p.check()
	}
	w.checkEvents()
	w.checkChanges()
	if w.outside != nil {
		w.checkMailToAll()
		w.checkConsumed()
	}
	audit := w.admin().must("GET /admin/audit", "", nil)
	if !decode[struct{ OK bool }](audit).OK {
		w.found("the audit is not clean: %.300s", audit.body)
	}
	for i := range w.servers {
		expect.Eventually(w.t, "each instance has recovered", func() bool {
			r, err := w.regulars[0].send(w.servers[i].Load().URL, "GET /me/wallet", "", nil)
			return err == nil && r.status == http.StatusOK
		})
	}
}
