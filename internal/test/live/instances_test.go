package live

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/instance"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/proctest"
	"github.com/baule-game/baule/internal/testkit/redistest"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
	"github.com/baule-game/baule/internal/testkit/sockettest"
	"github.com/baule-game/baule/ports"
)

// starter returns a way to start processes on one new database and on redis.
func starter(t *testing.T, redis *redistest.Server, edits ...func(*smuggling.Balance)) func() *instance.Instance {
	settings := []string{"DATABASE_URL=" + pgtest.URL(t), "REDIS_URL=" + redis.URL, "SMUGGLING_BALANCE=" + smugglingtest.File(t, edits...)}
	return func() *instance.Instance { return proctest.Start(t, settings...) }
}

// runs counts how often each period of each job was run.
func runs(servers ...*instance.Instance) map[string]int {
	counts := map[string]int{}
	for _, server := range servers {
		for text := range strings.Lines(server.Output()) {
			var line struct{ Msg, Job, Period string }
			if json.Unmarshal([]byte(text), &line) == nil && line.Msg == "job ran" {
				counts[line.Job+" "+line.Period]++
			}
		}
	}
	return counts
}

func TestJobsRunOnceAndOutliveEitherProcess(t *testing.T) {
	t.Parallel()
	node := sockettest.Start(t)
	start := starter(t, redistest.New(t), smugglingtest.Eventful, func(b *smuggling.Balance) {
		s := &b.Schedule
		s.TickSeconds, s.LeaderboardSeconds, s.LocalEventSeconds, s.GlobalEventSeconds = 1, 1, 1, 1
		b.Difficulties[0].DurationSeconds, b.Events[0].DurationSeconds, b.Events[1].DurationSeconds = 1, 1, 1
	})
	jobsGoOn := func(servers ...*instance.Instance) {
		t.Helper()
		before := runs(servers...)
		for _, job := range []string{"tick", "local-event", "global-event", "leaderboards"} {
			expect.Eventually(t, "two more runs of "+job, func() bool {
				fresh := runs(servers...)
				maps.DeleteFunc(fresh, func(run string, _ int) bool { return before[run] > 0 || !strings.HasPrefix(run, "smuggling."+job) })
				return len(fresh) >= 2
			})
		}
	}

	a, b := start(), start()
	anna := apitest.NewClient(t, a.URL).Register("anna")
	onA, onB := node.Connect(sockettest.Default, a.URL, anna.AccessToken), node.Connect(sockettest.Default, b.URL, anna.AccessToken)
	jobsGoOn(a, b)
	for _, socket := range []*sockettest.Client{onA, onB} {
		socket.Next("worldEvent:started")
	}

	a.Kill()
	jobsGoOn(b)
	run := startIntel(t, anna.At(b.URL))
	expect.Contains(t, onB.Next("mission:completed"), run)

	c := start()
	onC := node.Connect(sockettest.WebSocket, c.URL, anna.AccessToken)
	b.Kill()
	jobsGoOn(c)
	run = startIntel(t, anna.At(c.URL))
	expect.Contains(t, onC.Next("mission:completed"), run)

	polling := node.Connect(sockettest.Polling, c.URL, anna.AccessToken)
	if err := c.Stop(); err != nil || strings.Contains(c.Output(), "cut short") {
		t.Errorf("open sockets held up the stop: %v\n%s", err, c.Output())
	}
	expect.Contains(t, polling.Next("disconnect"), "transport")
	for run, count := range runs(a, b, c) {
		if count != 1 {
			t.Errorf("%s ran %d times", run, count)
		}
	}
}

type row struct {
	Rank  int
	Name  string
	Value int64
}

func boardAt(viewer *apitest.Player, url, board string) []row {
	return apitest.As[[]row](viewer.At(url).Get("/api/v1/leaderboard/" + board + "?limit=100"))
}

// expectedBoard ranks the players, oldest first, by what each is told of themselves.
func expectedBoard(players []*apitest.Player, board string) (rows []row) {
	for _, player := range players {
		me := apitest.As[object](player.Get("/api/v1/player/me"))
		rows = append(rows, row{Name: me["name"].(string), Value: int64(me[board].(float64))})
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(b.Value, a.Value) })
	for i := range rows {
		rows[i].Rank = i + 1
	}
	return rows
}

func TestTwoProcessesThroughRedisFailures(t *testing.T) {
	t.Parallel()
	node, redis := sockettest.Start(t), redistest.NewProcess(t)
	start := starter(t, redis, func(b *smuggling.Balance) {
		b.Start.Money, b.Cargo.Capacity = 1_000_000, 10_000
		b.Schedule = smuggling.Schedule{TickSeconds: 1e6, LeaderboardSeconds: 1e6, LocalEventSeconds: 1e6, GlobalEventSeconds: 1e6}
	})
	redis.Stop()
	a, b := start(), start()
	redis.Start()

	api := apitest.NewClient(t, a.URL)
	var players []*apitest.Player
	for _, name := range []string{"anna", "bruno", "zeno", "carla", "dario"} {
		players = append(players, api.Register(name))
	}
	anna, bruno := players[0], players[1]
	annaOnB := node.Connect(sockettest.Default, b.URL, anna.AccessToken)

	boardsAreRight := func(when string) {
		t.Helper()
		for _, board := range []string{"money", "reputation"} {
			want := expectedBoard(players, board)
			expect.Eventually(t, fmt.Sprint(when, ": the boards are ", want), func() bool {
				return slices.Equal(boardAt(anna, a.URL, board), want) && slices.Equal(boardAt(anna, b.URL, board), want)
			})
		}
	}
	// Only a forged row shows that an answer came from Redis.
	boardsComeFromRedis := func(when string) {
		t.Helper()
		rename := func(from, to string) bool {
			const key = "baule:boards:money"
			for _, member := range redis.Admin.ZRange(t.Context(), key, 0, -1).Val() {
				if strings.Contains(member, from) {
					swap := redis.Admin.TxPipeline()
					swap.ZRem(t.Context(), key, member)
					swap.ZAdd(t.Context(), key, goredis.Z{Member: strings.Replace(member, from, to, 1)})
					_, err := swap.Exec(t.Context())
					return err == nil
				}
			}
			return false
		}
		expect.Eventually(t, when+": a rebuild", func() bool { return rename("zeno", "forged") })
		for _, url := range []string{a.URL, b.URL} {
			expect.Eventually(t, when+": a read from Redis", func() bool {
				return slices.ContainsFunc(boardAt(anna, url, "money"), func(r row) bool { return r.Name == "forged" })
			})
		}
		rename("forged", "zeno")
		boardsAreRight(when)
	}
	bought := 0
	tradeCrosses := func(city string) {
		t.Helper()
		annaOnB.Drain("market:updated")
		expect.Eventually(t, "a trade on a is heard on b", func() bool {
			buyTea(bruno.Client, 1)
			bought++
			time.Sleep(100 * time.Millisecond)
			return strings.Contains(strings.Join(annaOnB.Drain("market:updated"), ""), `"cityId":"`+city+`"`)
		})
	}

	boardsAreRight("at the start")
	tradeCrosses("port")
	boardsComeFromRedis("at the start")
	travel(anna.Client, "hill")
	travel(bruno.Client, "hill")
	tradeCrosses("hill")

	redis.Flush()
	buyTea(anna.At(b.URL), 3)
	if got, want := boardAt(anna, b.URL, "money"), expectedBoard(players, "money"); !slices.Equal(got, want) {
		t.Errorf("after a flush and one trade the board is %v, want %v", got, want)
	}
	boardsComeFromRedis("after a flush")

	redis.Save()
	redis.Stop()
	travel(anna.Client, "port")
	travel(bruno.Client, "port")
	bruno.Do("PATCH", "/me/profile", object{"nickname": "brunello"}).Want(http.StatusOK)
	api.WithToken(proctest.AdminToken).Do("PUT", fmt.Sprintf("/admin/players/%d/ban", players[3].UserID), object{"note": "test"}).Want(http.StatusNoContent)
	players[4].Do("DELETE", "/me", object{"password": apitest.Password}).Want(http.StatusNoContent)
	players = players[:3]
	boardsAreRight("while Redis is stopped")

	redis.Start()
	boardsComeFromRedis("after a restart from an old snapshot")
	tradeCrosses("port")

	if cargo := apitest.As[struct{ TotalWeight int }](bruno.At(b.URL).Get("/api/v1/inventory")); cargo.TotalWeight != bought {
		t.Errorf("Bruno has %d of the %d units that he bought", cargo.TotalWeight, bought)
	}
	api.WithToken(proctest.AdminToken).WantCleanAudit()
	for _, server := range []*instance.Instance{a, b} {
		for line := range strings.Lines(server.Output()) {
			if strings.Contains(line, `"level":"ERROR"`) || strings.HasPrefix(line, "redis:") {
				t.Errorf("logged %s", line)
			}
		}
	}
}

func TestInstancesShareRateLimits(t *testing.T) {
	t.Parallel()
	redis, config := redistest.NewProcess(t), apitest.Postgres(t)
	config.RedisURL, config.RateLimitsOff = redis.URL, false
	config.Rates = map[string]ports.Rate{"OPEN": {Burst: 4, Every: time.Hour}}
	a, b := apitest.Start(t, config), apitest.Start(t, config)
	allowed := func() (count int) {
		player := a.Register("")
		for i := range 12 {
			answer := player.At([]string{a.URL, b.URL}[i%2]).WithKey(fmt.Sprint("key-", i)).Post("/chests/base/open", nil)
			if answer.Status == http.StatusOK {
				count++
			} else {
				answer.WantError(http.StatusTooManyRequests, "RATE_LIMITED")
			}
		}
		return count
	}
	// A busy machine can make Redis count as down for a moment.
	shared := func() bool { return allowed() == 4 }

	expect.Eventually(t, "one allowance for both", shared)
	redis.Stop()
	if got := allowed(); got != 8 {
		t.Errorf("without Redis, %d opens were allowed, want 4 on each instance", got)
	}
	metrics := httptest.NewRecorder()
	a.Metrics().ServeHTTP(metrics, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	if !strings.Contains(metrics.Body.String(), "\nbaule_redis_up 0\n") {
		t.Error("the metrics do not show the outage")
	}
	redis.Start()
	expect.Eventually(t, "one allowance again", shared)
}

func TestAWrongRedisURLStopsTheStart(t *testing.T) {
	_, err := baule.New(t.Context(), baule.Config{RedisURL: "localhost:6379"})
	expect.Contains(t, fmt.Sprint(err), "REDIS_URL must start with redis://")
}
