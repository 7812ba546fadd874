package load

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"
)

// keysBeforehand is what docs/production.md has an operator run before the upgrade.
var keysBeforehand = []string{
	"ALTER TABLE wallet_transactions ADD COLUMN player_version bigint NOT NULL DEFAULT 0",
	"CREATE UNIQUE INDEX CONCURRENTLY wallet_transactions_key ON wallet_transactions (user_id, player_version, id)",
	"CREATE UNIQUE INDEX CONCURRENTLY chest_opens_key ON chest_opens (id, user_id)",
	"CREATE UNIQUE INDEX CONCURRENTLY chest_open_items_key ON chest_open_items (chest_open_id, user_id, id)",
}

// Upgrade starts this tree on a full database from which release 1.0.0, in binary, is serving.
// It does so twice: as it comes, and with the new keys built beforehand.
func (l *Lab) Upgrade(ctx context.Context, binary string) error {
	released := []string{binary}
	original, err := l.populateBy(ctx, firstReleaseRecipe(released, 10*l.Players))
	if err != nil {
		return err
	}
	err = execute(ctx, original.url, "VACUUM ANALYZE")
	if err != nil {
		return err
	}
	opens, err := count(ctx, original.url, countOpens)
	if err != nil {
		return err
	}
	prepared, err := l.copyOf(ctx, original, "")
	if err != nil {
		return err
	}
	l.printf("%d opens, as it comes\n", opens)
	err = l.upgradeInPlay(ctx, released, original)
	if err != nil {
		return err
	}
	err = execute(ctx, prepared.url, keysBeforehand...)
	if err != nil {
		return err
	}
	l.printf("%d opens, with the keys built beforehand\n", opens)
	return l.upgradeInPlay(ctx, released, prepared)
}

func (l *Lab) upgradeInPlay(ctx context.Context, released []string, players *population) error {
	old, err := l.serve(released, players.url)
	if err != nil {
		return err
	}
	defer old.Kill()
	playing, stopPlaying := context.WithCancel(ctx)
	defer stopPlaying()
	var samples []sample
	var player errgroup.Group
	player.Go(func() (err error) {
		load := traffic{url: old.URL, action: plainOpen.by(players.tokens), connections: 4, duration: time.Hour, perSecond: 100}
		samples, err = load.run(playing)
		return err
	})
	time.Sleep(time.Second)
	upgraded, err := l.serve(l.baule, players.url)
	if err != nil {
		return err
	}
	defer upgraded.Kill()
	time.Sleep(time.Second)
	stopPlaying()
	err = player.Wait()
	if !errors.Is(err, context.Canceled) {
		return fmt.Errorf("play on the released server ended early: %w", err)
	}
	err = l.printMigrationTimes(ctx, players.url)
	if err != nil {
		return err
	}
	l.printf("  the released server's longest time without an open: %.2f s; its answers by status: %v\n",
		longestGap(samples).Seconds(), countStatuses(samples))
	err = l.auditThrough("the released server", old.URL)
	if err != nil {
		return err
	}
	return l.auditThrough("this tree", upgraded.URL)
}

// printMigrationTimes leaves out the last migration, since each one's end is known from the next one's start.
func (l *Lab) printMigrationTimes(ctx context.Context, url string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	rows, err := conn.Query(ctx, `
		SELECT name, extract(epoch FROM lead(applied_at) OVER (ORDER BY name) - applied_at) FROM schema_migrations WHERE name > '0005'`)
	if err != nil {
		return err
	}
	var name string
	var seconds *float64
	_, err = pgx.ForEachRow(rows, []any{&name, &seconds}, func() error {
		if seconds != nil {
			l.printf("  %-28s %6.2f s\n", name, *seconds)
		}
		return nil
	})
	return err
}

func longestGap(samples []sample) (longest time.Duration) {
	var last time.Duration
	for _, s := range samples {
		longest = max(longest, s.ended-last)
		if s.fresh {
			last = s.ended
		}
	}
	return longest
}

func countStatuses(samples []sample) map[int]int {
	statuses := map[int]int{}
	for _, s := range samples {
		statuses[s.status]++
	}
	return statuses
}

func (l *Lab) auditThrough(name, serverURL string) error {
	c, err := dial(serverURL)
	if err != nil {
		return err
	}
	defer c.Close()
	began := time.Now()
	err = c.requireCleanAudit("")
	if err != nil {
		return err
	}
	l.printf("  a clean audit through %s: %.1f s\n", name, time.Since(began).Seconds())
	return nil
}
