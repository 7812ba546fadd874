package load

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	limitsRow      = "%-14s %9s %16s %8s  %s\n"
	maxOpenTime    = time.Second
	opensPerSecond = 20
)

// Limits strains a server at the stated limits in each known way, and fails if it
// takes too much memory, or if another player's opens are slow or refused.
func (l *Lab) Limits(ctx context.Context) error {
	err := l.checkCases(limitCaseNames())
	if err != nil {
		return err
	}
	world, err := l.populateLarge(ctx)
	if err != nil {
		return err
	}
	l.printf(limitsRow, "", "peak MiB", "slowest open, ms", "refused", "the strain's answers")
	var missed []string
	for _, c := range limitCases {
		if !l.runsCase(c.name) {
			continue
		}
		met, err := l.tryLimit(ctx, world, c)
		if err != nil {
			l.printf("%-14s failed: %v\n", c.name, err)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if !met {
			missed = append(missed, c.name)
		}
	}
	if len(missed) > 0 {
		return fmt.Errorf("these cases failed, or were over a limit: %s", strings.Join(missed, ", "))
	}
	return nil
}

func limitCaseNames() (names []string) {
	for _, c := range limitCases {
		names = append(names, c.name)
	}
	return names
}

// tryLimit starts a server for the case alone, so that the peak is the case's own.
func (l *Lab) tryLimit(ctx context.Context, world *largeWorld, c limitCase) (met bool, err error) {
	server, err := l.serve(l.baule, world.url, fmt.Sprint("MAX_IN_FLIGHT=", crowdSize))
	if err != nil {
		return false, err
	}
	defer server.Kill()
	aSecondOfOpens := traffic{
		url: server.URL, action: plainOpen.by(world.tokens[:bystander+1]), connections: 4, duration: time.Second, perSecond: opensPerSecond,
	}
	_, err = aSecondOfOpens.run(ctx) // to warm up
	if err != nil {
		return false, err
	}
	t := &trial{largeWorld: world, serverURL: server.URL, until: time.Now().Add(l.Duration), statuses: map[int]int{}}
	defer t.hangUp()
	strained := make(chan error, 1)
	go func() { strained <- c.strain(t, ctx) }()

	var opens []sample
	for err == nil && len(strained) == 0 {
		var more []sample
		more, err = aSecondOfOpens.run(ctx)
		opens = append(opens, more...)
	}
	strainErr := <-strained
	err = errors.Join(err, strainErr, t.stallErr)
	if err != nil {
		return false, err
	}

	var slowest time.Duration
	for _, open := range opens {
		slowest = max(slowest, open.took)
	}
	peak, refused := peakMiB(server.PID()), summarise(opens).refused
	l.printf(limitsRow, c.name, fmt.Sprintf("%.0f", peak), fmt.Sprint(slowest.Milliseconds()), fmt.Sprint(refused), t.describe())
	if len(t.statuses) > 0 && t.statuses[http.StatusOK] == 0 {
		return false, errors.New("the run is void, since the strain itself was never served")
	}
	return peak < c.maxMiB && slowest < maxOpenTime && refused == 0, nil
}

func (t *trial) describe() string {
	var parts []string
	for _, status := range slices.Sorted(maps.Keys(t.statuses)) {
		parts = append(parts, fmt.Sprintf("%d×%d", t.statuses[status], status))
	}
	if t.largest >= 1<<20 {
		parts = append(parts, fmt.Sprintf("up to %.1f MiB", float64(t.largest)/(1<<20)))
	}
	if len(t.stalled) > 0 {
		parts = append(parts, fmt.Sprintf("%d connections unread", len(t.stalled)))
	}
	return strings.Join(parts, ", ")
}
