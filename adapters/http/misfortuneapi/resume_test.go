package misfortuneapi_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

type unfinished struct {
	GameID                            int64
	TotalCardsCollected, WrongGuesses int
}

func wantUnfinishedGames(t *testing.T, s *apitest.Server) {
	t.Helper()
	ada := s.Register("")
	phone, laptop := signIn(s.Client, ada), signIn(s.Client, ada)
	list := func(query string) []unfinished {
		return apitest.As[[]unfinished](laptop.Get("/api/user/games/unfinished" + query))
	}
	wantBody(t, laptop.Get("/api/user/games/unfinished"), "[]")

	older := start(phone, "user")
	older.play(true, false, false)
	start(phone, "user").play(true, true, true)
	newer := start(phone, "user")
	start(phone, "user").play(false, false, false)
	start(newPlayer(s), "user")

	want := []unfinished{{newer.GameID, 3, 0}, {older.GameID, 4, 2}}
	expect.Prints(t, list(""), want)
	expect.Prints(t, list("?limit=1"), want[:1])
	expect.Prints(t, list(fmt.Sprint("?limit=1&before=", newer.GameID)), want[1:])
	laptop.Get("/api/user/games/unfinished?limit=101").Want(http.StatusBadRequest)
	s.Get("/api/user/games/unfinished").Want(http.StatusUnauthorized)

	older.as(laptop, "user").play(false)
	expect.Prints(t, list(""), want[:1])
}

func TestUnfinishedGamesAreListedOnEveryDevice(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, _ *apitest.Clock) { wantUnfinishedGames(t, s) })
}

// releasedStore was written for 1.0.0, whose filter has no UnfinishedOnly.
type releasedStore struct{ ports.MisfortuneStore }

func (s releasedStore) MisfortuneGames(ctx context.Context, userID int64, filter ports.MisfortuneFilter) ([]*misfortune.Game, error) {
	filter.UnfinishedOnly = false
	return s.MisfortuneStore.MisfortuneGames(ctx, userID, filter)
}

func TestUnfinishedGamesOnAStoreThatIgnoresTheFilter(t *testing.T) {
	db := memory.New()
	config := apitest.Memory()
	config.Stores = &baule.Stores{
		Accounts: memory.NewAccounts(db), Chests: memory.NewChests(db), Jobs: memory.NewJobs(db),
		Misfortune: releasedStore{memory.NewMisfortune(db)}, Ping: func(context.Context) error { return nil },
	}
	wantUnfinishedGames(t, apitest.Start(t, config))
}

type lastRound struct {
	Card        card
	Result      string
	SecondsLeft int
}

func (g game) lastRound() *lastRound {
	return apitest.As[struct{ LastRound *lastRound }](g.Get(g.path)).LastRound
}

func TestTheStateTellsHowTheLastRoundStands(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, clock *apitest.Clock) {
		player := newPlayer(s)
		cases := []struct {
			wait        time.Duration
			move        func(game, card)
			result      string
			secondsLeft int
		}{
			{12 * time.Second, func(game, card) {}, "open", 18},
			{time.Minute, func(game, card) {}, "open", 0},
			{time.Second, func(g game, c card) { g.guess(c, g.position(c, true)) }, "correct", 0},
			{33 * time.Second, func(g game, c card) { g.guess(c, g.position(c, false)) }, "wrong", 0},
			{34 * time.Second, func(g game, c card) { g.guess(c, g.position(c, true)) }, "late", 0},
			{34 * time.Second, func(g game, c card) { g.guess(c, g.position(c, false)) }, "late", 0},
			{30 * time.Second, func(g game, c card) { g.timeOut(c) }, "timeout", 0},
		}
		for _, test := range cases {
			g := start(player, "user")
			expect.Prints(t, g.lastRound(), "<nil>")
			dealt := g.next()
			clock.Advance(test.wait)
			test.move(g, dealt)
			withoutIndex := card{ID: dealt.ID, Name: dealt.Name, Image: dealt.Image}
			expect.Equal(t, *g.lastRound(), lastRound{withoutIndex, test.result, test.secondsLeft})
		}
	})
}

func TestANumberedDealStartsNoOtherRound(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, clock *apitest.Clock) {
		g := start(newPlayer(s), "user")
		deal := func(round any) *apitest.Answer { return g.Get(fmt.Sprint(g.path, "/next?round=", round)) }
		wantRefused := func(rounds ...any) {
			t.Helper()
			before := g.Get(g.path).String()
			for _, round := range rounds {
				deal(round).Want(http.StatusBadRequest)
			}
			expect.Prints(t, g.Get(g.path), before)
		}
		wantRefused(2, 0, -1, "one")
		first := apitest.As[card](deal(1))
		clock.Advance(10 * time.Second)
		first.SecondsLeft = 20
		expect.Equal(t, apitest.As[card](deal(1)), first)
		wantRefused(2)

		g.guess(first, g.position(first, true)).Want(http.StatusOK)
		wantRefused(1, 3)

		lapsed := apitest.As[card](deal(2))
		clock.Advance(34 * time.Second)
		wantRefused(2, 3)
		g.timeOut(lapsed).Want(http.StatusOK)
		g.play(true, true)
		wantRefused(4, 5)
	})
}

func TestHeadDealsNoCard(t *testing.T) {
	s := apitest.Start(t, apitest.Memory())
	for _, g := range []game{start(newPlayer(s), "user"), start(s.Client, "demo")} {
		refusal := g.Do(http.MethodHead, g.path+"/next", nil).Want(http.StatusMethodNotAllowed)
		expect.Equal(t, refusal.Header.Get("Allow"), "GET")
		expect.Equal(t, g.state().RoundNumber, 1)
	}
}

func TestTheSharedTokenPlaysToo(t *testing.T) {
	s := apitest.Start(t, apitest.Memory())
	ada, bob := s.Register(""), s.Register("")
	g := start(ada.Client, "user")
	g.play(true)
	withCookie := signIn(s.Client, ada)
	cases := []struct {
		name   string
		client *apitest.Client
		status int
	}{
		{"her cookie", withCookie, http.StatusOK},
		{"her cookie, and a proxy's own token", withCookie.WithToken("not ours"), http.StatusOK},
		{"her token, and a dead cookie", ada.With("Cookie", "baule_session=dead"), http.StatusOK},
		{"another player's token", bob.Client, http.StatusNotFound},
		{"a bad token", s.WithToken("not ours"), http.StatusUnauthorized},
		{"the admin's token", s.Admin, http.StatusUnauthorized},
	}
	for _, test := range cases {
		expect.Equal(t, test.client.Get(g.path).Status, test.status, test.name)
	}
	s.Admin.Do(http.MethodPut, fmt.Sprintf("/admin/players/%d/ban", ada.UserID), nil).Want(http.StatusNoContent)
	ada.Get(g.path).Want(http.StatusForbidden)
}
