package load

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/baule-game/baule/internal/testkit/instance"
)

// TextbookCommand is the argument with which this program serves the baseline.
const TextbookCommand = "serve-textbook"

const (
	countOpens    = "SELECT count(*) FROM chest_opens"
	leastNewCards = 0.4
)

// Speed compares Baule with the textbook transaction and with pgbench, on a new
// database and on a full one.
func (l *Lab) Speed(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	textbook := []string{self, TextbookCommand}
	full, err := l.populate(ctx, 10*l.Players, true)
	if err != nil {
		return err
	}
	pgbench, err := l.preparePgbench(ctx)
	if err != nil {
		return err
	}
	all, err := l.compete(l.rounds(),
		contestant{"(a) Baule, new", l.onOwnDatabase(ctx, l.baule, false)},
		contestant{"(b) textbook, new", l.onOwnDatabase(ctx, textbook, false)},
		contestant{"(c) pgbench", pgbench},
		contestant{"(a) Baule, full", func() (figures, error) { return l.measure(ctx, l.baule, full) }},
		contestant{"(b) textbook, full", func() (figures, error) { return l.measure(ctx, textbook, full) }},
	)
	if err != nil {
		return err
	}
	for database, pair := range [][2]figures{{all[0], all[1]}, {all[3], all[4]}} {
		a, b := pair[0], pair[1]
		l.printf("%-5s a/b %.2f (target 5)   a/c %.2f (target 1.2)   p99 a/b %.2f (target 0.25 or less)\n",
			[]string{"new:", "full:"}[database], a.perSecond/b.perSecond, a.perSecond/all[2].perSecond, a.p99/b.p99)
	}
	return nil
}

// Once measures Baule alone on a new database, for profiling.
func (l *Lab) Once(ctx context.Context) error {
	_, err := l.compete(l.rounds(), contestant{"(a) Baule, new", l.onOwnDatabase(ctx, l.baule, false)})
	return err
}

// onOwnDatabase returns a run that populates a database of its own each time.
func (l *Lab) onOwnDatabase(ctx context.Context, command []string, history bool) func() (figures, error) {
	return func() (figures, error) {
		players, err := l.populate(ctx, l.Players, history)
		if err != nil {
			return figures{}, err
		}
		return l.measure(ctx, command, players)
	}
}

// measure refuses a run that was not honest work: every answer must be a fresh
// 200 that is in the database, and collectors must still be winning cards.
func (l *Lab) measure(ctx context.Context, command []string, players *population, settings ...string) (figures, error) {
	server, err := l.serve(command, players.url, settings...)
	if err != nil {
		return figures{}, err
	}
	defer server.Kill()
	stored, err := count(ctx, players.url, countOpens)
	if err != nil {
		return figures{}, err
	}
	load := traffic{url: server.URL, action: opensBy(players.tokens), connections: l.Connections, duration: l.Duration / 4}
	warmUp, err := load.run(ctx)
	if err != nil {
		return figures{}, err
	}
	var profiling errgroup.Group
	if l.Profile != "" && command[0] == l.baule[0] {
		profiling.Go(func() error { return l.saveProfile(server) })
	}
	load.duration = l.Duration
	machine, own, database := machineCPU(), processCPU(server.PID()), familyCPU(l.cluster.PID())
	samples, err := load.run(ctx)
	if err != nil {
		return figures{}, err
	}
	f := summarise(samples)
	f.machineCPU = (machineCPU() - machine) / float64(f.fresh)
	f.serverCPU = (processCPU(server.PID()) - own) / float64(f.fresh)
	f.databaseCPU = (familyCPU(l.cluster.PID()) - database) / float64(f.fresh)

	storedNow, err := count(ctx, players.url, countOpens)
	f.stored = storedNow - stored
	switch answered := int64(summarise(warmUp).fresh + f.fresh); {
	case err != nil:
		return f, err
	case f.refused > 0:
		return f, fmt.Errorf("%d answers were not fresh 200s", f.refused)
	case f.stored != answered:
		return f, fmt.Errorf("%d opens were answered, but %d stored", answered, f.stored)
	case f.lateNewCards < leastNewCards:
		return f, fmt.Errorf("only %.0f%% of the last opens gave a new card: use more --players", 100*f.lateNewCards)
	}
	return f, profiling.Wait()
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
