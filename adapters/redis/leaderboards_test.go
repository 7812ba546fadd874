package redis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/redistest"
	"github.com/baule-game/baule/ports"
)

var bothBoards = []ports.Board{ports.BoardMoney, ports.BoardReputation}

// truth is a store whose reads a test can interrupt.
type truth struct {
	mu        sync.Mutex
	players   map[int64]ports.Standing
	afterRead func() error // runs once, when the next read has its answer
}

func newTruth(players int64) *truth {
	s := &truth{players: map[int64]ports.Standing{}}
	for id := int64(1); id <= players; id++ {
		s.set(ports.Standing{PlayerID: id, Name: fmt.Sprint("player ", id), Money: id * 7919 % 97, Reputation: id%13 - 6})
	}
	return s
}

func (s *truth) set(p ports.Standing) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.players[p.PlayerID] = p
}

func (s *truth) remove(id int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.players, id)
}

func (s *truth) read(limit int, keep func(id int64) bool, board ports.Board) ([]ports.Standing, error) {
	s.mu.Lock()
	all := slices.DeleteFunc(slices.Collect(maps.Values(s.players)), func(p ports.Standing) bool { return !keep(p.PlayerID) })
	hook := s.afterRead
	s.afterRead = nil
	s.mu.Unlock()
	slices.SortFunc(all, func(a, b ports.Standing) int {
		if board == "" || a.Value(board) == b.Value(board) {
			return cmp.Compare(a.PlayerID, b.PlayerID)
		}
		return cmp.Compare(b.Value(board), a.Value(board))
	})
	var err error
	if hook != nil {
		err = hook()
	}
	return all[:min(limit, len(all))], err
}

func (s *truth) TopStandings(_ context.Context, board ports.Board, limit int) ([]ports.Standing, error) {
	return s.read(limit, func(int64) bool { return true }, board)
}

func (s *truth) StandingsOf(_ context.Context, ids []int64) ([]ports.Standing, error) {
	return s.read(len(ids), func(id int64) bool { return slices.Contains(ids, id) }, "")
}

func (s *truth) StandingsAfter(_ context.Context, after int64, limit int) ([]ports.Standing, error) {
	return s.read(limit, func(id int64) bool { return id > after }, "")
}

// matches reports whether read gives both boards as the store has them.
func (s *truth) matches(read func(ports.Board, int) ([]ports.Standing, bool), limit int) bool {
	return !slices.ContainsFunc(bothBoards, func(board ports.Board) bool {
		got, ok := read(board, limit)
		want, _ := s.TopStandings(context.Background(), board, limit)
		return !ok || !slices.Equal(got, want)
	})
}

func topOf(cache ports.LeaderboardCache) func(ports.Board, int) ([]ports.Standing, bool) {
	return func(board ports.Board, limit int) ([]ports.Standing, bool) {
		return cache.Top(context.Background(), board, limit)
	}
}

// manual is a cache with no workers, so that no audit can cover for a wrong write.
type manual struct {
	*leaderboards
	t      *testing.T
	server *redistest.Server
	store  *truth
}

func newManual(t *testing.T, players int64) manual {
	t.Parallel()
	server, store := redistest.New(t), newTruth(players)
	return manual{newLeaderboards(open(t, server.URL), store), t, server, store}
}

func (m manual) must(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatal(err)
	}
}

func (m manual) change(ids ...int64) error { return m.refresh(m.t.Context(), ids) }

func (m manual) mustMatch() {
	m.t.Helper()
	if !m.store.matches(m.client.readTop, 10_000) {
		m.t.Fatal("Redis differs from the store")
	}
}

func (m manual) mustBeIncomplete() {
	m.t.Helper()
	if top, ok := m.client.readTop(ports.BoardMoney, 100); ok {
		m.t.Fatalf("Redis offers a board of %d", len(top))
	}
}

func TestBoardsKeepEveryValueNameAndTie(t *testing.T) {
	m := newManual(t, 0)
	m.mustBeIncomplete()
	m.must(m.Rebuild(t.Context()))
	m.mustMatch()
	for i, value := range []int64{0, -1, 1, math.MaxInt64, math.MinInt64, 1 << 53, 1<<53 + 1, 5, 5, 5, 5} {
		m.store.set(ports.Standing{PlayerID: int64(i + 1), Name: []string{"zeta", "", "Niccolò \x00 🃏"}[i%3], Money: value, Reputation: ^value})
	}
	m.must(m.Rebuild(t.Context()))
	m.mustMatch()

	m.store.set(ports.Standing{PlayerID: 8, Name: "renamed", Money: 5, Reputation: -6})
	m.store.remove(4)
	m.must(m.change(8, 4, 999))
	m.mustMatch()
}

func TestASlowWriteNeverUndoesANewerOne(t *testing.T) {
	m := newManual(t, 10)
	m.must(m.Rebuild(t.Context()))
	m.store.afterRead = func() error {
		m.store.set(ports.Standing{PlayerID: 1, Money: 500})
		m.store.remove(2)
		return m.change(1, 2)
	}
	m.must(m.change(1, 2))
	m.mustMatch()

	// Not even after a rebuild has swept away the trace of the removal.
	m.store.afterRead = func() error {
		m.store.remove(3)
		return m.Rebuild(t.Context())
	}
	m.must(m.change(3))
	m.mustMatch()
}

func TestChangesDuringARebuildAreKept(t *testing.T) {
	m := newManual(t, 1200)
	m.must(m.Rebuild(t.Context()))
	for id := range int64(700) {
		m.store.remove(id + 400) // and nobody says so
	}
	m.store.afterRead = func() error {
		m.store.set(ports.Standing{PlayerID: 1, Money: 500})
		m.store.set(ports.Standing{PlayerID: 400, Name: "no longer banned"})
		m.store.remove(2)
		return m.change(1, 2, 400)
	}
	m.must(m.Rebuild(t.Context()))
	m.mustMatch()
}

func TestAPartialBoardIsNeverOffered(t *testing.T) {
	m := newManual(t, 600)
	for _, lost := range append([][]string{boardKeys}, slices.Collect(slices.Chunk(boardKeys, 1))...) {
		m.must(m.Rebuild(t.Context()))
		m.mustMatch()
		m.server.Admin.Del(t.Context(), lost...)
		m.mustBeIncomplete()
		m.must(m.change(1))
		m.mustBeIncomplete()
	}

	for _, interruption := range []func() error{
		func() error { m.server.Flush(); return m.change(1) },
		func() error { return errors.New("the store is down") },
	} {
		m.store.afterRead = func() error { m.store.afterRead = interruption; return nil }
		if m.Rebuild(t.Context()) == nil {
			t.Error("an interrupted rebuild succeeded")
		}
		m.mustBeIncomplete()
	}
}

func TestBoardsAreOfferedOnlyAfterARecentAudit(t *testing.T) {
	m := newManual(t, 300)
	m.must(m.Rebuild(t.Context()))
	offered := func() bool { _, ok := m.Top(t.Context(), ports.BoardMoney, 1); return ok }
	audit := func() {
		expect.Eventually(t, "an audit", func() bool { return m.audit(t.Context()) == nil && offered() })
	}
	if offered() {
		t.Error("offered before any audit")
	}
	audit()
	m.client.connections.Add(1)
	if offered() {
		t.Error("offered from what may be a restarted server")
	}
	audit()
	m.Changed(1)
	m.store.afterRead = func() error { return errors.New("the store is down") }
	if m.writeChanges(t.Context()) == nil || offered() {
		t.Error("offered after a change was lost")
	}
	audit()
	if time.Sleep(auditLasts); offered() {
		t.Error("offered long after the last audit")
	}
}

func TestOneAuditMendsWhatShows(t *testing.T) {
	m := newManual(t, 300)
	m.must(m.Rebuild(t.Context()))
	best, _ := m.store.TopStandings(t.Context(), ports.BoardMoney, 150)
	for _, p := range best[1:] {
		m.store.remove(p.PlayerID)
	}
	m.store.set(ports.Standing{PlayerID: best[0].PlayerID, Name: "ruined", Money: -1, Reputation: -99})
	m.store.set(ports.Standing{PlayerID: 999, Name: "newcomer", Money: 50, Reputation: 50})
	m.must(m.audit(t.Context()))
	if !m.store.matches(m.client.readTop, 100) {
		t.Fatal("Redis differs from the store")
	}
}

func TestPlayersSeeTheirOwnTrade(t *testing.T) {
	t.Parallel()
	store := newTruth(200)
	cache := open(t, redistest.New(t).URL).Leaderboards(store)
	money := int64(1000)
	for seen := 0; seen < 20; {
		expect.Eventually(t, "the boards", func() bool { return store.matches(topOf(cache), 1) })
		money++
		store.set(ports.Standing{PlayerID: 5, Money: money})
		cache.Changed(5)
		if top, ok := cache.Top(t.Context(), ports.BoardMoney, 1); ok {
			if seen++; top[0].Money != money {
				t.Fatalf("the board shows %d after a trade to %d", top[0].Money, money)
			}
		}
	}
}

func TestBoardsMendThemselves(t *testing.T) {
	t.Parallel()
	for name, disturb := range map[string]func(server *redistest.Server, link *redistest.Link, play func()){
		"races":   func(_ *redistest.Server, _ *redistest.Link, play func()) { play() },
		"flush":   func(s *redistest.Server, _ *redistest.Link, play func()) { s.Flush(); play() },
		"restart": func(s *redistest.Server, _ *redistest.Link, play func()) { s.Stop(); play(); s.Start() },
		"old snapshot": func(s *redistest.Server, _ *redistest.Link, play func()) {
			s.Save()
			play()
			s.Stop()
			s.Start()
		},
		"one instance cut off for good": func(_ *redistest.Server, l *redistest.Link, play func()) { l.Stall(); play() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, store := redistest.NewProcess(t), newTruth(700)
			link := server.Link()
			caches := []ports.LeaderboardCache{open(t, server.URL).Leaderboards(store), open(t, link.URL).Leaderboards(store)}
			expect.Eventually(t, "the first build", func() bool { return store.matches(topOf(caches[0]), 100) })

			disturb(server, link, func() {
				var players sync.WaitGroup
				for i, cache := range caches {
					random := rand.New(rand.NewPCG(1, uint64(i)))
					players.Go(func() {
						for range 500 {
							id := 1 + random.Int64N(700)
							if random.IntN(5) == 0 {
								store.remove(id)
							} else {
								store.set(ports.Standing{PlayerID: id, Name: fmt.Sprint(random.Int()), Money: random.Int64N(120), Reputation: random.Int64N(9)})
							}
							cache.Changed(id)
							time.Sleep(100 * time.Microsecond)
						}
					})
				}
				players.Wait()
			})
			expect.Eventually(t, "right boards from Redis", func() bool { return store.matches(topOf(caches[0]), 100) })
		})
	}
}

// ladder is a store of any size that costs nothing to read: the lower the id, the richer.
type ladder int64

func (n ladder) StandingsAfter(_ context.Context, after int64, limit int) (page []ports.Standing, _ error) {
	for id := after + 1; id <= min(int64(n), after+int64(limit)); id++ {
		page = append(page, ports.Standing{PlayerID: id, Name: fmt.Sprintf("player %06d", id), Money: 1e6 - id, Reputation: -id})
	}
	return page, nil
}

func (n ladder) TopStandings(ctx context.Context, _ ports.Board, limit int) ([]ports.Standing, error) {
	return n.StandingsAfter(ctx, 0, limit)
}

func (ladder) StandingsOf(context.Context, []int64) ([]ports.Standing, error) {
	return nil, errors.ErrUnsupported
}

// BenchmarkTop reads 100 rows among 10,000 players and among 100,000 in turn.
func BenchmarkTop(b *testing.B) {
	var caches [2]ports.LeaderboardCache
	var rebuild time.Duration
	for i, players := range []ladder{10_000, 100_000} {
		client := open(b, redistest.New(b).URL)
		start := time.Now()
		if err := newLeaderboards(client, players).Rebuild(b.Context()); err != nil {
			b.Fatal(err)
		}
		rebuild = time.Since(start)
		caches[i] = client.Leaderboards(players)
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, cache := range caches {
			expect.Eventually(b, "a read from Redis", func() bool {
				start := time.Now()
				top, _ := cache.Top(b.Context(), ports.BoardMoney, 100)
				spent[i] += time.Since(start)
				return len(top) == 100
			})
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(spent[1].Microseconds())/float64(b.N), "µs/read-100k")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "x-10k")
	b.ReportMetric(rebuild.Seconds(), "s/rebuild-100k")
}
