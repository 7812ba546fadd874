package misfortuneapi_test

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

const miss = `{"gameStatus":%q,"result":"wrong","wrongGuesses":%d}`

func TestAWholeGame(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, _ *apitest.Clock) {
		g := start(newPlayer(s), "user")
		if got := g.state(); !reflect.DeepEqual(got, state{g.InitialCards, 1, 0, "ongoing"}) {
			t.Errorf("a new game is %+v", got)
		}
		dealt := g.Get(g.path + "/next")
		won := apitest.As[card](dealt)
		wantBody(t, dealt, `{"id":%d,"name":%q,"image":%q,"secondsLeft":30}`, won.ID, won.Name, won.Image)
		if cache := dealt.Header.Get("Cache-Control"); cache != "no-store" {
			t.Errorf("next has Cache-Control %q", cache)
		}
		right := g.position(won, true)
		hit := fmt.Sprintf(`{"card":{"id":%d,"name":%q,"image":%q,"badluck":%v},"gameStatus":"ongoing","numPlayerCards":4,"result":"correct"}`,
			won.ID, won.Name, won.Image, badluckOf[won.Name])
		wantBody(t, g.guess(won, right), "%s", hit)
		lost := g.next()
		wrong := g.position(lost, false)
		wantBody(t, g.guess(lost, wrong), miss, "ongoing", 1)
		g.play(true, true)

		end := g.state()
		sorted := slices.IsSortedFunc(end.PlayerCards, func(a, b card) int { return cmp.Compare(a.Badluck, b.Badluck) })
		if !sorted || len(end.PlayerCards) != 6 || end.RoundNumber != 5 || end.WrongGuesses != 1 || end.GameStatus != "won" {
			t.Errorf("the game ended as %+v", end)
		}
		// After the end, a repeat gets its first answer, and nothing else is taken.
		wantBody(t, g.guess(won, right), "%s", hit)
		wantBody(t, g.guess(lost, wrong), miss, "ongoing", 1)
		g.guess(won, right+1).Want(http.StatusBadRequest)
		g.guess(lost, (wrong+4)%5).Want(http.StatusBadRequest)
		g.timeOut(won).Want(http.StatusBadRequest)
		g.Get(g.path + "/next").Want(http.StatusBadRequest)
		if got := g.state(); !reflect.DeepEqual(got, end) {
			t.Errorf("moves after the end left %+v", got)
		}
	})
}

func TestTheServerKeepsTheTime(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, clock *apitest.Clock) {
		g := start(newPlayer(s), "user")
		clock.Advance(time.Hour) // no clock runs before the first card
		c := g.next()
		clock.Advance(28*time.Second + 999*time.Millisecond)
		if again := g.next(); again.ID != c.ID || again.SecondsLeft != 2 {
			t.Errorf("a reload gave %+v", again)
		}
		g.timeOut(c).Want(http.StatusBadRequest)
		clock.Advance(time.Millisecond)
		wantBody(t, g.timeOut(c), miss, "ongoing", 1)
		wantBody(t, g.timeOut(c), miss, "ongoing", 1)
		g.guess(c, g.position(c, true)).Want(http.StatusBadRequest)

		c = g.next()
		clock.Advance(33 * time.Second)
		if answer := g.guess(c, g.position(c, true)); !bytes.Contains(answer.Body, []byte("correct")) {
			t.Errorf("a guess at 33 seconds got %s", answer.Body)
		}
		c = g.next()
		clock.Advance(33*time.Second + time.Millisecond)
		wantBody(t, g.guess(c, g.position(c, true)), miss, "ongoing", 2)

		g.next()
		clock.Advance(34 * time.Second)
		g.Get(g.path + "/next").Want(http.StatusBadRequest)
		if got := g.state(); got.GameStatus != "lost" || got.WrongGuesses != 3 || got.RoundNumber != 5 {
			t.Errorf("a lapsed last round left %+v", got)
		}
	})
}

// Two instances have no queue in common, so on PostgreSQL the database alone decides.
func TestRacesDealAndSettleOnce(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, _ *apitest.Clock) {
		player, other := newPlayer(s), s
		if s.Config.DatabaseURL != "" {
			other = apitest.Start(t, s.Config)
		}
		for range 8 {
			g := start(player, "user")
			via := []game{g, g.as(player.At(other.URL), "user")}
			dealt := expect.AtOnce(16, func(i int) *apitest.Answer { return via[i%2].Get(g.path + "/next") })
			for _, answer := range dealt {
				wantBody(t, answer, "%s", dealt[0].Body)
			}
			c := apitest.As[card](dealt[0])
			guesses := expect.AtOnce(4, func(i int) *apitest.Answer { return via[i%2].guess(c, i) })
			after := g.state()
			if counts := apitest.Statuses(guesses); !maps.Equal(counts, map[int]int{200: 1, 400: 3}) || after.RoundNumber != 2 || len(after.PlayerCards)+after.WrongGuesses != 4 {
				t.Fatalf("guesses got %v, and left %+v", counts, after)
			}
		}
	})
}

func TestAGameIsItsPlayersAlone(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, clock *apitest.Clock) {
		owner, stranger := newPlayer(s), newPlayer(s)
		g, demo := start(owner, "user"), start(owner, "demo")
		c := g.next()
		clock.Advance(30 * time.Second)
		for _, attempt := range []struct {
			game
			want int
		}{{g.as(stranger, "user"), 404}, {g.as(owner, "demo"), 404}, {demo.as(owner, "user"), 404}, {g.as(s.Client, "user"), 401}} {
			attempt.Get(attempt.path).Want(attempt.want)
			attempt.Get(attempt.path + "/next").Want(attempt.want)
			attempt.guess(c, 0).Want(attempt.want)
			attempt.timeOut(c).Want(attempt.want)
		}
		if got := g.state(); len(got.PlayerCards) != 3 || got.WrongGuesses != 0 || demo.state().RoundNumber != 1 {
			t.Errorf("others left the game at %+v", got)
		}
	})
}

func TestBadInputChangesNothing(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, _ *apitest.Clock) {
		g := start(newPlayer(s), "user")
		c := g.next()
		if body := string(g.guess(c, 7).Body); !strings.Contains(body, "from 0 to the size of the hand") {
			t.Errorf("a position that no hand has got %s", body)
		}
		for want, bodies := range map[int][]string{
			422: {``, `{}`, `{"cardId":ID}`, `{"position":0}`, `{"cardId":ID,"position":null}`, `{"cardId":ID,"position":1.5}`, `{"cardId":ID,"position":-1}`,
				`{"cardId":ID,"position":4}`, `{"cardId":ID,"position":1e400}`, `{"cardId":ID,"position":"1"}`, `{"cardId":ID,"position":[1]}`,
				`{"cardId":0.5,"position":0}`, `{"cardId":9007199254740993,"position":0}`, `{"cardId":true,"position":0}`},
			404: {`{"cardId":7,"position":0}`, fmt.Sprintf(`{"cardId":%d,"position":0}`, g.InitialCards[0].ID)},
			400: {`[]`, `{"cardId":`, "{\"a\":\"\xff\"}", `{"a":` + strings.Repeat("[", 20_000)},
			413: {strings.Repeat(" ", 70_000)},
		} {
			for _, body := range bodies {
				g.Post(g.path+"/guess", strings.ReplaceAll(body, "ID", fmt.Sprint(c.ID))).Want(want)
			}
		}
		g.Post(g.path+"/timeout", `{}`).Want(http.StatusUnprocessableEntity)
		g.timeOut(g.InitialCards[0]).Want(http.StatusNotFound)
		for _, id := range []string{"0", "-1", "abc", "%00", "1.5", "99999999999999999999"} {
			g.Get("/api/user/game/" + id).Want(http.StatusNotFound)
		}
		if body := g.Get("/api/user/nothing").Want(http.StatusNotFound).Body; !bytes.HasPrefix(body, []byte(`{"error":"`)) {
			t.Errorf("an unknown route says %s", body)
		}
		g.Post(g.path+"/guess", fmt.Sprintf(`{"cardId":%d,"position":%d.0}`, c.ID, g.position(c, true))).Want(http.StatusOK)
		if got := g.state(); len(got.PlayerCards) != 4 || got.WrongGuesses != 0 {
			t.Errorf("the round was not open any more: %+v", got)
		}
	})
}

func TestDemosLastOneRoundAndOneDay(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, clock *apitest.Clock) {
		kept := start(newPlayer(s), "user")
		var demo game
		for right, want := range map[bool]string{true: "won", false: "lost"} {
			demo = start(s.Client, "demo")
			demo.play(right)
			demo.Get(demo.path + "/next").Want(http.StatusBadRequest)
			if got := demo.state().GameStatus; got != want {
				t.Errorf("the demo is %s, want %s", got, want)
			}
		}
		clock.Advance(23 * time.Hour)
		young := start(s.Client, "demo")
		clock.Advance(2 * time.Hour)
		expect.Eventually(t, "the old demo is removed", func() bool { return demo.Get(demo.path).Status == http.StatusNotFound })
		young.state()
		kept.state()
	})
}

func TestCreationIsRateLimited(t *testing.T) {
	config, rate := apitest.Memory(), ports.Rate{Burst: 1, Every: time.Hour}
	config.RateLimitsOff, config.Rates = false, map[string]ports.Rate{"MISFORTUNE": rate, "MISFORTUNE_DEMO": rate}
	s := apitest.Start(t, config)
	player := newPlayer(s)
	for _, mode := range []string{"user", "demo"} {
		g := start(player, mode)
		player.Post("/api/"+mode+"/game", nil).Want(http.StatusTooManyRequests)
		g.play(true)
	}
	start(newPlayer(s), "user")
}
