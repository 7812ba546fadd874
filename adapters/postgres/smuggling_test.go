package postgres_test

import (
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/internal/schedule"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

// finishing is how many missions end in each minute of a crowdedWorld.
const finishing = 50

// crowdedWorld is the built-in world with many players, each of whom has one
// mission unclaimed for long and one far from its end.
type crowdedWorld struct {
	game      *smuggling.Service
	ticker    schedule.Scheduler
	now       time.Time
	announced int
}

func (w *crowdedWorld) Moved(ports.Whereabouts) {}

func (w *crowdedWorld) Publish(event ports.LiveEvent) {
	if event.Name == "mission:completed" {
		w.announced++
	}
}

func newCrowdedWorld(b *testing.B, players, minutes int) *crowdedWorld {
	rules := balancefile.Default()
	url, w := pgtest.URL(b), &crowdedWorld{now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	db, clock := openAt(b, url), func() time.Time { return w.now }
	pgtest.Exec(b, url, `
		WITH u AS (
			INSERT INTO users (email, email_key, password_hash, stamp, created_at)
			SELECT n, n, '', 0, now() FROM generate_series(1, $1::int) n RETURNING id)
		INSERT INTO smuggling_players
		SELECT id, 1, 'player' || id, id % 100 = 0, id * 7919 % 1000003, 1, 0, id % 500, 'genova', '{"salt": 1}', '{}', now() FROM u`, players)
	pgtest.Exec(b, url, `
		INSERT INTO smuggling_runs (id, user_id, mission, chance, fine, succeeds, started_at, completes_at)
		SELECT row_number() OVER (), user_id, jsonb_build_object('title', jsonb_build_object('en', repeat('x', 400))), 1, 0, true, $1, $1::timestamptz + due
		FROM (
			SELECT user_id, years * interval '1 year' + user_id * interval '1 second' FROM smuggling_players, unnest('{-1,1}'::int[]) years
			UNION ALL SELECT n, minute * interval '1 minute' FROM generate_series(1, $2::int) n, generate_series(1, $3::int) minute
		) runs (user_id, due)`, w.now, finishing, minutes)
	pgtest.Exec(b, url, "VACUUM ANALYZE") // or autovacuum would do it in mid-measurement
	w.game = smuggling.New(smuggling.Options{Rules: rules, Store: postgres.NewSmuggling(db), Users: postgres.NewAccounts(db), Clock: clock, Live: w})
	w.ticker = schedule.Scheduler{Store: postgres.NewJobs(db), Jobs: w.game.Jobs()[:1], Clock: clock, Logger: slog.New(slog.DiscardHandler)}
	return w
}

// BenchmarkSmugglingScale reports, as medians, what a leaderboard read and the
// minute's job cost with 100,000 players over what they cost with 10,000.
func BenchmarkSmugglingScale(b *testing.B) {
	const minutes = 200
	worlds := [2]*crowdedWorld{newCrowdedWorld(b, 10_000, minutes), newCrowdedWorld(b, 100_000, minutes)}
	read := func(board ports.Board) func(*crowdedWorld) bool {
		return func(w *crowdedWorld) bool {
			ranks, err := w.game.Leaderboard(b.Context(), board, ports.MaxBoardSize)
			return err == nil && len(ranks) == ports.MaxBoardSize
		}
	}
	for name, work := range map[string]func(*crowdedWorld) bool{
		"money": read(ports.BoardMoney), "reputation": read(ports.BoardReputation),
		"tick": func(w *crowdedWorld) bool {
			w.now, w.announced = w.now.Add(time.Minute), 0
			return w.ticker.RunDue(b.Context()) && w.announced == finishing
		},
	} {
		var took [2][]time.Duration
		for range minutes {
			for i, w := range worlds {
				began := time.Now()
				if !work(w) {
					b.Fatalf("%s did not do its work", name)
				}
				took[i] = append(took[i], time.Since(began))
			}
		}
		slices.Sort(took[0])
		slices.Sort(took[1])
		small, large := took[0][minutes/2], took[1][minutes/2]
		b.ReportMetric(large.Seconds()*1000, name+"-ms")
		b.ReportMetric(float64(large)/float64(small), name+"-100k/10k")
	}
	b.ReportMetric(0, "ns/op")
}
