package chests

import (
	"context"
	"errors"
	"runtime"
	"sync"

	"github.com/baule-game/baule/domain"
)

// Limits of a run.
const (
	MaxPlayers = 1_000_000_000
	MaxDays    = 3650
)

// Options says which players to sample.
type Options struct {
	Players int
	Seed    uint64
	// Owned is the share of the chest's cards that players collect, for free and
	// off the record, before they start.
	Owned float64
	// Days, if not 0, is how long players live on their own income.
	Days int
	// Gold, if set, stands in for the catalog's gold_initial.
	Gold *int64
	// Progress, if set, hears how many players are done.
	Progress func(done, of int)

	// economyOnly leaves players unfinished after the last day.
	economyOnly bool
	// workers overrides the number of cores, and tamper the rolls, in tests.
	workers int
	tamper  func(domain.Source) domain.Source
}

// Run samples players on every core. The result depends only on the subject and
// the options. If ctx ends first, Run returns its error, and with it the
// figures of the players done so far, if there are any.
func Run(ctx context.Context, s Subject, o Options) (*Figures, error) {
	f := describe(s)
	_, err := f.checkPace()
	if err != nil {
		return nil, err
	}
	total, err := sample(ctx, s, o)
	if total.players == 0 || err != nil && ctx.Err() == nil {
		return nil, err
	}
	total.fill(f, o)
	return f, err
}

// batch is some consecutive players, and what became of them.
type batch struct {
	first, count int
	finishes     []finish
	tally        tally
	done         chan error
}

// sample plays the batches side by side and adds them up in order, so that even
// rounding is the same on any number of cores. It reuses a few batches, so
// memory does not grow with the players.
func sample(ctx context.Context, s Subject, o Options) (*totals, error) {
	if s.Want != nil && o.Owned > 0 {
		return &totals{}, errors.New("--want is for new players, so it does not go with --owned")
	}
	workers := o.workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	ctx, cancel := context.WithCancel(ctx)
	window := 8 * workers
	todo := make(chan *batch, window)
	var running sync.WaitGroup
	defer running.Wait()
	defer close(todo)
	defer cancel()
	for range workers {
		running.Go(func() {
			p := newPlayer(s, o)
			for b := range todo {
				b.done <- p.playBatch(ctx, b)
			}
		})
	}

	size, next := min(max(o.Players/512, 1), 512), 0
	inOrder := make(chan *batch, window)
	start := func(b *batch) {
		if b.first, b.count = next, min(size, o.Players-next); b.count > 0 {
			next += b.count
			todo <- b
			inOrder <- b
		}
	}
	for range window {
		start(&batch{done: make(chan error, 1)})
	}
	total := newTotals(o.Days, len(s.currencies()))
	for total.players < o.Players {
		b := <-inOrder
		if err := <-b.done; err != nil {
			return total, err
		}
		total.add(b)
		if o.Progress != nil {
			o.Progress(total.players, o.Players)
		}
		start(b)
	}
	return total, nil
}
