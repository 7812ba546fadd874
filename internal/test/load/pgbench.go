package load

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/baule-game/baule/internal/testkit/pgcluster"
)

// preparePgbench returns a run of pgbench's built-in TPC-B-like transaction. It
// has a branch for each client, as its manual asks, so that it measures the
// machine and not one contended row.
func (l *Lab) preparePgbench(ctx context.Context) (func() (figures, error), error) {
	program, err := pgcluster.Program("pgbench")
	if err != nil {
		return nil, err
	}
	name, err := l.createDatabase(ctx, "")
	if err != nil {
		return nil, err
	}
	url := l.cluster.URL(name)
	clients := strconv.Itoa(l.Connections)
	pgbench := func(args ...string) error {
		if output, err := exec.CommandContext(ctx, program, append(args, url)...).CombinedOutput(); err != nil {
			return fmt.Errorf("pgbench: %w\n%s", err, output)
		}
		return nil
	}
	run := func() (figures, error) {
		logs, err := os.MkdirTemp(l.dir, "pgbench-")
		if err != nil {
			return figures{}, err
		}
		machine := machineCPU()
		seconds := strconv.Itoa(int((l.Duration + l.Duration/4).Seconds()))
		if err := pgbench("-M", "prepared", "-c", clients, "-j", "2", "-T", seconds, "-l", "--log-prefix", filepath.Join(logs, "log")); err != nil {
			return figures{}, err
		}
		machine = machineCPU() - machine
		samples, total, err := readPgbenchLogs(logs, l.Duration/4)
		f := summarise(samples)
		f.machineCPU = machine / float64(total)
		return f, err
	}
	return run, pgbench("-i", "-q", "-I", "dtGvp", "-s", clients)
}

// readPgbenchLogs leaves out the warm-up, in which the clients also connect.
func readPgbenchLogs(dir string, warmUp time.Duration) (samples []sample, total int, err error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "log*"))
	var first, last time.Duration
	var all []sample
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, 0, err
		}
		for line := range strings.Lines(string(content)) {
			var client, number, script int
			var took, seconds, micros time.Duration
			if _, err := fmt.Sscan(line, &client, &number, &took, &script, &seconds, &micros); err != nil {
				return nil, 0, fmt.Errorf("pgbench logged %q: %w", line, err)
			}
			ended := seconds*time.Second + micros*time.Microsecond
			if last = max(last, ended); first == 0 || ended < first {
				first = ended
			}
			all = append(all, sample{ended: ended, took: took * time.Microsecond, fresh: true, opens: 1})
		}
	}
	for _, s := range all {
		if s.ended >= first+warmUp {
			s.ended = last - first - warmUp
			samples = append(samples, s)
		}
	}
	return samples, len(all), nil
}
