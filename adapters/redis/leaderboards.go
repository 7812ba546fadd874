package redis

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	playersPerWrite = 500
	maxUnwritten    = 50_000
	// writePause lets the changes of a busy instance share one read of the store.
	writePause = 10 * time.Millisecond

	auditEvery  = time.Second
	auditRounds = 5
	// auditLasts bounds how long a change that Redis never heard of can go unseen.
	auditLasts = 3 * time.Second

	rebuildClaimKey = "baule:boards:rebuilding"
	rebuildClaim    = 5 * time.Second
)

type leaderboards struct {
	client        *Client
	source        ports.StandingSource
	wake, rebuild chan struct{}

	mu      sync.Mutex
	changed map[int64]struct{}
	// written is closed once every change reported so far is in Redis. It is nil
	// when none is waiting.
	written chan struct{}
	// The last audit vouches for the boards until then, on the connections it knew.
	vouchedUntil       time.Time
	vouchedConnections int64
}

// Leaderboards returns a copy of source in sorted sets. It builds itself at the
// first start and after a flush.
func (c *Client) Leaderboards(source ports.StandingSource) ports.LeaderboardCache {
	l := newLeaderboards(c, source)
	c.workers.Go(l.keepCurrent)
	c.workers.Go(l.keepRebuilding)
	return l
}

func newLeaderboards(c *Client, source ports.StandingSource) *leaderboards {
	return &leaderboards{
		client: c, source: source, changed: map[int64]struct{}{},
		wake: make(chan struct{}, 1), rebuild: make(chan struct{}, 1),
	}
}

func (l *leaderboards) Changed(playerID int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.changed) == 0 {
		l.written = make(chan struct{})
	}
	if len(l.changed) < maxUnwritten {
		l.changed[playerID] = struct{}{}
	} else {
		l.vouchedUntil = time.Time{}
	}
	signal(l.wake)
}

func (l *leaderboards) Top(ctx context.Context, board ports.Board, limit int) ([]ports.Standing, bool) {
	known := board == ports.BoardMoney || board == ports.BoardReputation
	if !known || limit < 1 || limit > ports.MaxBoardSize || !l.vouched() {
		return nil, false
	}
	// Players see their own last trade.
	l.mu.Lock()
	written := l.written
	l.mu.Unlock()
	if written != nil {
		select {
		case <-written:
		case <-ctx.Done():
			return nil, false
		case <-time.After(l.client.patience / 2):
			return nil, false
		}
	}
	if top, ok := l.client.readTop(board, limit); ok && l.vouched() {
		return top, true
	}
	return nil, false
}

func (l *leaderboards) vouched() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.client.usable(&l.client.boards) && time.Now().Before(l.vouchedUntil) && l.vouchedConnections == l.client.connections.Load()
}

func (l *leaderboards) vouch(until time.Time, connections int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.vouchedUntil, l.vouchedConnections = until, connections
}

func (l *leaderboards) keepCurrent() {
	ticker := time.NewTicker(auditEvery)
	defer ticker.Stop()
	failing := false
	for step := l.audit; ; {
		ctx, cancel := context.WithTimeout(l.client.ctx, auditLasts)
		err := step(ctx)
		cancel()
		if err != nil && !failing {
			l.report("the leaderboards could not be updated", err)
		}
		failing = err != nil

		if !l.client.pause(writePause) {
			return
		}
		select {
		case <-l.client.ctx.Done():
			return
		case <-l.wake:
			step = l.writeChanges
		case <-ticker.C:
			step = l.audit
		}
	}
}

// report leaves out what the client has logged already, and what mends itself.
func (l *leaderboards) report(message string, err error) {
	if l.client.usable(&l.client.boards) && l.client.ctx.Err() == nil && !errors.Is(err, errBoardsLost) {
		l.client.logger.Warn(message, "error", err)
	}
}

// writeChanges forgets the changes that it fails to write. The audit brings in
// those that show, and the next rebuild the rest.
func (l *leaderboards) writeChanges(ctx context.Context) error {
	l.mu.Lock()
	changed, written := l.changed, l.written
	l.changed = map[int64]struct{}{}
	l.mu.Unlock()
	if len(changed) == 0 {
		return nil
	}

	err := l.refresh(ctx, slices.Collect(maps.Keys(changed)))
	l.mu.Lock()
	defer l.mu.Unlock()
	if err != nil {
		l.vouchedUntil = time.Time{}
	}
	if l.written == written {
		l.written = nil
	}
	close(written)
	return err
}

func (l *leaderboards) refresh(ctx context.Context, playerIDs []int64) error {
	t, err := l.client.takeTicket()
	if err != nil {
		return err
	}
	for ids := range slices.Chunk(playerIDs, playersPerWrite) {
		standings, err := l.source.StandingsOf(ctx, ids)
		if err != nil {
			return err
		}
		if err := t.write(standings, ids); err != nil {
			return err
		}
	}
	return nil
}

// audit makes the visible part of the boards right, whatever was lost: it writes
// the store's best players, and reads again everyone else who shows in Redis.
func (l *leaderboards) audit(ctx context.Context) error {
	began := time.Now()
	t, err := l.client.takeTicket()
	if err != nil {
		return err
	}
	if !t.complete {
		signal(l.rebuild)
		return nil
	}
	connections := l.client.connections.Load()
	for _, board := range []ports.Board{ports.BoardMoney, ports.BoardReputation} {
		best, err := l.source.TopStandings(ctx, board, ports.MaxBoardSize)
		if err != nil {
			return err
		}
		if err := t.write(best, nil); err != nil {
			return err
		}
	}
	for range auditRounds {
		doubtful, err := t.olderOnShow()
		if err != nil {
			return err
		}
		if len(doubtful) == 0 {
			l.vouch(began.Add(auditLasts), connections)
			return nil
		}
		if err := l.refresh(ctx, doubtful); err != nil {
			return err
		}
	}
	l.vouch(time.Time{}, 0)
	signal(l.rebuild)
	return nil
}

// keepRebuilding rebuilds when an audit asks, unless another instance is at it.
func (l *leaderboards) keepRebuilding() {
	for {
		select {
		case <-l.client.ctx.Done():
			return
		case <-l.rebuild:
		}
		var claimed bool
		err := l.client.call(&l.client.boards, backgroundTimeout, func(ctx context.Context) (err error) {
			claimed, err = l.client.redis.SetNX(ctx, rebuildClaimKey, "", rebuildClaim).Result()
			return err
		})
		if claimed {
			err = l.Rebuild(l.client.ctx)
		}
		if err != nil {
			l.report("the leaderboards could not be rebuilt", err)
		}
		// The audits that ran meanwhile have asked again.
		select {
		case <-l.rebuild:
		default:
		}
	}
}

// Rebuild is safe beside another one: the claim only saves work.
func (l *leaderboards) Rebuild(ctx context.Context) error {
	defer l.claim(0)
	t, err := l.client.takeTicket()
	if err == nil {
		err = l.copyAll(ctx, t)
	}
	for more := true; more && err == nil; {
		var reply []string
		reply, err = t.do("sweep", playersPerWrite)
		more = len(reply) > 0
	}
	if err != nil {
		return fmt.Errorf("rebuild the leaderboards: %w", err)
	}
	return nil
}

func (l *leaderboards) copyAll(ctx context.Context, t ticket) error {
	for after := int64(0); ctx.Err() == nil; {
		page, err := l.source.StandingsAfter(ctx, after, playersPerWrite)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := t.write(page, nil); err != nil {
			return err
		}
		l.claim(rebuildClaim)
		after = page[len(page)-1].PlayerID
	}
	return ctx.Err()
}

// claim extends the claim on rebuilding, or ends it with 0.
func (l *leaderboards) claim(d time.Duration) {
	_ = l.client.call(&l.client.boards, backgroundTimeout, func(ctx context.Context) error {
		return l.client.redis.PExpire(ctx, rebuildClaimKey, d).Err()
	})
}
