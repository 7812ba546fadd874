package misfortuneapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/deckfile"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type object = map[string]any

type card struct {
	ID          int64
	Name, Image string
	Badluck     float64
	SecondsLeft int
}

type state struct {
	PlayerCards               []card
	RoundNumber, WrongGuesses int
	GameStatus                string
}

// badluckOf has the built-in deck's indexes by name, in every language.
var badluckOf = func() map[string]float64 {
	indexes := map[string]float64{}
	for _, card := range deckfile.Default().Cards() {
		for _, name := range card.Names {
			indexes[name] = card.Badluck
		}
	}
	return indexes
}()

// onBothStores runs test against a server whose clock stands still.
func onBothStores(t *testing.T, test func(*testing.T, *apitest.Server, *apitest.Clock)) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		clock := apitest.NewClock()
		config.Clock = clock.Now
		test(t, apitest.Start(t, config), clock)
	})
}

func login(c *apitest.Client, email, password string) *apitest.Answer {
	return c.Post("/api/sessions", object{"username": email, "password": password})
}

// signIn returns a client that sends the player's cookie.
func signIn(c *apitest.Client, player *apitest.Player) *apitest.Client {
	cookie, _, _ := strings.Cut(login(c, player.Email, apitest.Password).Want(http.StatusCreated).Header.Get("Set-Cookie"), ";")
	return c.With("Cookie", cookie)
}

func newPlayer(s *apitest.Server) *apitest.Client { return signIn(s.Client, s.Register("")) }

type game struct {
	*apitest.Client
	GameID       int64
	InitialCards []card
	path         string
}

func start(c *apitest.Client, mode string) game {
	g := game{Client: c}
	c.Post("/api/"+mode+"/game", nil).Want(http.StatusCreated).Into(&g)
	return g.as(c, mode)
}

// as is the same game, asked for by another client or on the other routes.
func (g game) as(c *apitest.Client, mode string) game {
	g.Client, g.path = c, fmt.Sprintf("/api/%s/game/%d", mode, g.GameID)
	return g
}

func (g game) state() state { return apitest.As[state](g.Get(g.path)) }

func (g game) next() card { return apitest.As[card](g.Get(g.path + "/next")) }

func (g game) guess(c card, position int) *apitest.Answer {
	return g.Post(g.path+"/guess", object{"cardId": c.ID, "position": position})
}

func (g game) timeOut(c card) *apitest.Answer {
	return g.Post(g.path+"/timeout", object{"cardId": c.ID})
}

func (g game) position(c card, right bool) (position int) {
	hand := g.state().PlayerCards
	for _, held := range hand {
		if held.Badluck < badluckOf[c.Name] {
			position++
		}
	}
	if !right {
		position = (position + 1) % (len(hand) + 1)
	}
	return position
}

// play answers one round rightly or wrongly for each argument.
func (g game) play(rightly ...bool) (shown []card) {
	for _, right := range rightly {
		c := g.next()
		g.guess(c, g.position(c, right)).Want(http.StatusOK)
		shown = append(shown, c)
	}
	return shown
}

func wantBody(t *testing.T, answer *apitest.Answer, format string, args ...any) {
	t.Helper()
	if want := fmt.Sprintf(format, args...); answer.Status >= 300 || string(answer.Body) != want {
		t.Errorf("got %d %s\nwant %s", answer.Status, answer.Body, want)
	}
}
