package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/baule-game/baule/internal/testkit/instance"
)

const (
	countOpens         = "SELECT count(*) FROM chest_opens"
	countRevealedSeeds = "SELECT count(*) FROM revealed_seeds"
	leastNewCards      = 0.4
)

// workload is a server, its players, and what they ask of it.
type workload struct {
	command, settings []string
	players           *population
	order             order
	connections       int
}

func (l *Lab) plainWorkload(command []string, players *population) workload {
	return workload{command: command, players: players, order: plainOpen, connections: l.Connections}
}

// measure refuses a run that was not honest work: every answer must be a fresh
// 200 that is in the database, and collectors must still be winning cards.
func (l *Lab) measure(ctx context.Context, w workload) (figures, error) {
	server, err := l.serve(w.command, w.players.url, slices.Concat(w.players.settings, w.settings)...)
	if err != nil {
		return figures{}, err
	}
	defer server.Kill()
	before, err := countRows(ctx, w.players)
	if err != nil {
		return figures{}, err
	}
	if !l.Cold {
		err = w.players.visit(ctx, server.URL, "GET /me/wallet")
		if err != nil {
			return figures{}, err
		}
	}
	load := traffic{url: server.URL, action: w.order.by(w.players.tokens), connections: w.connections, duration: l.Duration / 4}
	samples, err := load.run(ctx)
	if err != nil {
		return figures{}, err
	}
	warmUp := summarise(samples)
	var profiling errgroup.Group
	if l.Profile != "" && w.command[0] == l.baule[0] {
		profiling.Go(func() error { return l.saveProfile(server) })
	}
	load.duration = l.Duration
	machine, own, database := machineCPU(), processCPU(server.PID()), w.players.databaseCPU()
	samples, err = load.run(ctx)
	if err != nil {
		return figures{}, err
	}
	f := summarise(samples)
	f.machineCPU = (machineCPU() - machine) / float64(f.opens)
	f.serverCPU = (processCPU(server.PID()) - own) / float64(f.opens)
	f.databaseCPU = (w.players.databaseCPU() - database) / float64(f.opens)

	after, err := countRows(ctx, w.players)
	f.stored = after.opens - before.opens
	switch answered := int64(warmUp.opens + f.opens); {
	case err != nil:
		return f, err
	case f.refused > 0:
		return f, fmt.Errorf("%d answers were not fresh 200s", f.refused)
	case f.stored != answered:
		return f, fmt.Errorf("%d opens were answered, but %d stored", answered, f.stored)
	case after.revealedSeeds != before.revealedSeeds:
		return f, errors.New("seeds were replaced during the run: their era was not the current one")
	case f.lateNewCards < leastNewCards:
		return f, fmt.Errorf("only %.0f%% of the last opens gave a new card: use more --players", 100*f.lateNewCards)
	}
	return f, profiling.Wait()
}

// onCopies returns a run of the workload that leaves its players as they are, for the next run.
func (l *Lab) onCopies(ctx context.Context, original workload) func() (figures, error) {
	return func() (run figures, err error) {
		w := original
		w.players, err = l.copyOf(ctx, original.players, "")
		if err != nil {
			return run, err
		}
		run, err = l.measure(ctx, w)
		if err != nil {
			return run, err
		}
		return run, l.drop(ctx, w.players)
	}
}

// inPlace returns a run on players who cannot be copied each time. It does the vacuum that the run has made due.
func (l *Lab) inPlace(ctx context.Context, w workload) func() (figures, error) {
	return func() (figures, error) {
		run, err := l.measure(ctx, w)
		if err != nil {
			return run, err
		}
		return run, execute(ctx, w.players.url, "VACUUM")
	}
}

type rowCounts struct{ opens, revealedSeeds int64 }

func countRows(ctx context.Context, p *population) (counts rowCounts, err error) {
	counts.opens, err = count(ctx, p.url, countOpens)
	if err != nil {
		return counts, err
	}
	counts.revealedSeeds, err = count(ctx, p.url, countRevealedSeeds)
	return counts, err
}

func (p *population) databaseCPU() (microseconds float64) {
	for _, node := range p.nodes {
		microseconds += familyCPU(node.PID())
	}
	return microseconds
}

func (l *Lab) saveProfile(server *instance.Instance) error {
	answer, err := http.Get(fmt.Sprintf("http://%s/debug/pprof/profile?seconds=%.0f", server.Logged("serving metrics", "address"), l.Duration.Seconds()))
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	profile, err := io.ReadAll(answer.Body)
	if err != nil {
		return err
	}
	return os.WriteFile(l.Profile, profile, 0o600)
}
