package load

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// tensCrowd is how many times the usual players open ten at once, since two such requests nearly finish a collection.
const tensCrowd = 6

// releaseCase is one target of a release.
type releaseCase struct {
	name, title string
	// leastThroughput is the target, as a multiple of the baseline's.
	leastThroughput float64
	// holdsP99 also asks for a p99 no worse than the baseline's.
	holdsP99 bool
	prepare  func(l *Lab, ctx context.Context, released []string) (baseline, other contestant, err error)
}

// The full databases come last, so that they are never in memory or in a checkpoint beside the others.
var releaseCases = []releaseCase{
	{"new", "this tree over the released build, on a new database", 1.25, true, (*Lab).prepareNew},
	{"ten", "ten at once over single opens", 2, false, (*Lab).prepareTens},
	{"banner", "the banner example over the plain chest", 1, false, (*Lab).prepareBanner},
	{"full", "this tree over the released build, on a full database", 1.25, true, (*Lab).prepareFull},
}

func releaseCaseNames() (names []string) {
	for _, c := range releaseCases {
		names = append(names, c.name)
	}
	return names
}

// Release measures each speed target of a release, where binary is the server of release 1.0.0.
// A void run ends only its own case.
func (l *Lab) Release(ctx context.Context, binary string) error {
	err := l.checkCases(releaseCaseNames())
	if err != nil {
		return err
	}
	err = l.stopAutovacuum(ctx)
	if err != nil {
		return err
	}
	var verdicts []string
	var failures []error
	for _, c := range releaseCases {
		if !l.runsCase(c.name) || ctx.Err() != nil {
			continue
		}
		l.printf("%s: %s\n", c.name, c.title)
		verdict, err := l.judge(ctx, c, []string{binary})
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", c.name, err))
			verdict = fmt.Sprintf("  void: %v\n", err)
		}
		l.printf("%s\n", verdict)
		verdicts = append(verdicts, fmt.Sprintf("%s: %s\n%s", c.name, c.title, verdict))
	}
	if len(verdicts) > 1 {
		l.printf("In all\n%s", strings.Join(verdicts, ""))
	}
	return errors.Join(failures...)
}

func (l *Lab) judge(ctx context.Context, c releaseCase, released []string) (verdict string, err error) {
	baseline, other, err := c.prepare(l, ctx, released)
	if err != nil {
		return "", err
	}
	err = execute(ctx, l.cluster.URL("postgres"), "CHECKPOINT")
	if err != nil {
		return "", err
	}
	result, err := l.compare(pairedRounds, baseline, other)
	if err != nil {
		return "", err
	}
	verdict = fmt.Sprintf("  opens a second: %s (target %.2f or more)\n", result.throughput(), c.leastThroughput)
	verdict += "  p99 of a request: " + result.p99()
	if c.holdsP99 {
		verdict += " (target 1.00 or less)"
	}
	return verdict + "\n", nil
}

// onNewDatabases populates a database once, and returns a contestant that has a copy of it for each run.
func (l *Lab) onNewDatabases(ctx context.Context, name string, r recipe, o order) (contestant, error) {
	players, err := l.populateBy(ctx, r)
	w := l.plainWorkload(r.command, players)
	w.order = o
	return contestant{name, l.onCopies(ctx, w)}, err
}

func (l *Lab) prepareNew(ctx context.Context, released []string) (baseline, other contestant, err error) {
	baseline, err = l.onNewDatabases(ctx, "released", plainRecipe(released, l.Players), plainOpen)
	if err != nil {
		return baseline, other, err
	}
	other, err = l.onNewDatabases(ctx, "this tree", plainRecipe(l.baule, l.Players), plainOpen)
	return baseline, other, err
}

func (l *Lab) prepareTens(ctx context.Context, _ []string) (baseline, other contestant, err error) {
	players, err := l.populateBy(ctx, plainRecipe(l.baule, tensCrowd*l.Players))
	singles := l.plainWorkload(l.baule, players)
	tens := singles
	tens.order = tenAtOnce
	return contestant{"single opens", l.onCopies(ctx, singles)}, contestant{"ten at once", l.onCopies(ctx, tens)}, err
}

func (l *Lab) prepareBanner(ctx context.Context, _ []string) (baseline, other contestant, err error) {
	banner, err := bannerRecipe(ctx, l.baule, l.Players)
	if err != nil {
		return baseline, other, err
	}
	baseline, err = l.onNewDatabases(ctx, "plain chest", plainRecipe(l.baule, l.Players), plainOpen)
	if err != nil {
		return baseline, other, err
	}
	other, err = l.onNewDatabases(ctx, "banner", banner, bannerOpen)
	return baseline, other, err
}

// prepareFull gives this tree a migrated copy of the released build's database. Each keeps its own over the rounds.
func (l *Lab) prepareFull(ctx context.Context, released []string) (baseline, other contestant, err error) {
	old, err := l.populateBy(ctx, firstReleaseRecipe(released, 10*l.Players))
	if err != nil {
		return baseline, other, err
	}
	// The upgrade builds these three keys anew, which must not be to its advantage.
	err = execute(ctx, old.url, "VACUUM ANALYZE",
		"REINDEX INDEX wallet_transactions_pkey", "REINDEX INDEX chest_opens_pkey", "REINDEX INDEX chest_open_items_pkey")
	if err != nil {
		return baseline, other, err
	}
	upgraded, err := l.upgradedCopyOf(ctx, old)
	if err != nil {
		return baseline, other, err
	}
	baseline = contestant{"released", l.inPlace(ctx, l.plainWorkload(released, old))}
	other = contestant{"this tree", l.inPlace(ctx, l.plainWorkload(l.baule, upgraded))}
	return baseline, other, l.emptyBuffers(ctx)
}

func (l *Lab) upgradedCopyOf(ctx context.Context, old *population) (*population, error) {
	upgraded, err := l.copyOf(ctx, old, "STRATEGY FILE_COPY")
	if err != nil {
		return nil, err
	}
	err = l.migrate(l.baule, upgraded)
	if err != nil {
		return nil, err
	}
	return upgraded, execute(ctx, upgraded.url, "VACUUM ANALYZE")
}

// emptyBuffers restarts the cluster, so that no database begins with more of its pages in PostgreSQL's memory than another.
func (l *Lab) emptyBuffers(ctx context.Context) error {
	err := execute(ctx, l.cluster.URL("postgres"), "CHECKPOINT")
	if err != nil {
		return err
	}
	l.cluster.Crash()
	return l.cluster.Start()
}
