package misfortuneapi_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/deckfile"
	"github.com/baule-game/baule/internal/testkit/apitest"
)

func TestNamesFollowAcceptLanguage(t *testing.T) {
	s := apitest.Start(t, apitest.Memory())
	g := start(s.Client, "demo")
	var names map[string]string
	for _, c := range deckfile.Default().Cards() {
		if c.Image == g.next().Image {
			names = c.Names
		}
	}
	for header, want := range map[string]string{
		"": "en", "it": "it", "IT-ch": "it", "en-GB,it;q=0.9": "en", "en;q=0.2, it;q=0.8": "it", "de,it;q=0.5,en;q=0.1": "it",
		"it;q=0": "en", "fr": "en", "*": "en", ";;,=": "en", strings.Repeat("x-", 4000): "en",
	} {
		if got := g.as(s.With("Accept-Language", header), "demo").next().Name; got != names[want] {
			t.Errorf("%.30q gave %q, want it in %s", header, got, want)
		}
	}
}

func TestNothingServedHintsAtAnIndex(t *testing.T) {
	// An id that followed from the card, or from its place in the deck, would be the same on every server.
	ids := map[int64]bool{}
	for range 2 {
		s, seen := apitest.Start(t, apitest.Memory()), map[int64]bool{}
		for range 20 {
			for _, c := range start(s.Client, "demo").InitialCards {
				if seen[c.ID] = true; ids[c.ID] {
					t.Fatalf("two servers gave a card the id %d", c.ID)
				}
			}
		}
		ids = seen
	}

	s := apitest.Start(t, apitest.Memory())
	path := "/public/" + start(s.Client, "demo").next().Image
	picture := s.Get(path).Want(http.StatusOK)
	header := picture.Header
	if !bytes.HasPrefix(picture.Body, []byte("<svg")) || header.Get("Content-Type") != "image/svg+xml" || header.Get("Last-Modified") != "" ||
		!strings.Contains(header.Get("Content-Security-Policy"), "sandbox") || path != "/public/cards/"+strings.Trim(header.Get("ETag"), `"`)+".svg" {
		t.Errorf("%s has the headers %v", path, header)
	}
	s.With("If-None-Match", header.Get("ETag")).Get(path).Want(http.StatusNotModified)
	for _, path := range []string{"/public/", "/public/cards/", "/public/deck.yaml", "/public/deck/goat.svg", "/public/cards/goat.svg",
		"/public/cards/%00", "/public/cards/" + strings.Repeat("0", 32) + ".svg", "/assets/deck.yaml"} {
		s.Get(path).Want(http.StatusNotFound)
	}
}

func deckFile(t *testing.T, cards int) string {
	text, path := "name,badluck\n", filepath.Join(t.TempDir(), "office.csv")
	for i := range cards {
		text += fmt.Sprintf("office mishap %d,%d\n", i, i+1)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestABadDeckStopsTheStart(t *testing.T) {
	config := apitest.Memory()
	config.MisfortuneDeck = deckFile(t, 101)
	if _, err := baule.New(t.Context(), config); err == nil || !strings.Contains(err.Error(), "office.csv:102: badluck is 101") {
		t.Errorf("got %v", err)
	}
}

func TestGamesAndCookiesSurviveARestartWithAnotherDeck(t *testing.T) {
	config, clock := apitest.Postgres(t), apitest.NewClock()
	config.Clock = clock.Now
	s := apitest.Start(t, config)
	player := newPlayer(s)
	start(player, "user").play(false, false, false)
	g := start(player, "user")
	g.play(true)
	open, before, history := g.next(), g.state(), player.Get("/api/user/games").Body
	picture := s.Get("/public/" + open.Image).Body
	s.Stop()

	clock.Advance(10 * time.Second)
	config.MisfortuneDeck = deckFile(t, 8)
	s = apitest.Start(t, config)
	player = player.At(s.URL)
	g, open.SecondsLeft = g.as(player, "user"), 20
	if got := g.next(); got != open || !reflect.DeepEqual(g.state(), before) {
		t.Errorf("the round is now %+v, and was %+v", got, open)
	}
	wantBody(t, player.Get("/api/user/games"), "%s", history)
	wantBody(t, s.Get("/public/"+open.Image), "%s", picture)
	if g.play(true, true); g.state().GameStatus != "won" {
		t.Errorf("the old deck's answers left %+v", g.state())
	}
	if c := start(player, "user").next(); !strings.HasPrefix(c.Name, "office mishap") {
		t.Errorf("a new game deals %q", c.Name)
	}
}
