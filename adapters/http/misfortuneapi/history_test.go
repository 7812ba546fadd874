package misfortuneapi_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

func TestHistory(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, clock *apitest.Clock) {
		player := newPlayer(s)
		wantBody(t, player.Get("/api/user/games"), "[]")
		won, rounds := start(player, "user"), []bool{true, false, true, true}
		var cards []string
		for _, c := range won.InitialCards {
			cards = append(cards, fmt.Sprintf(`{"id":%d,"name":%q,"roundNumber":null,"isWon":true,"isInitial":true}`, c.ID, c.Name))
		}
		for i, c := range won.play(rounds...) {
			cards = append(cards, fmt.Sprintf(`{"id":%d,"name":%q,"roundNumber":%d,"isWon":%t,"isInitial":false}`, c.ID, c.Name, i+1, rounds[i]))
		}
		clock.Advance(time.Minute)
		start(player, "user").play(true)
		start(player, "demo").play(true)
		lost := start(player, "user")
		lost.play(false, false, false)

		wantBody(t, player.Get(fmt.Sprint("/api/user/games?before=", lost.GameID)),
			`[{"gameId":%d,"status":"won","startedAt":"2030-01-15T12:00:00Z","totalCardsCollected":6,"cards":[%s]}]`, won.GameID, strings.Join(cards, ","))
		type listed struct{ GameID int64 }
		for query, want := range map[string][]listed{"": {{lost.GameID}, {won.GameID}}, "?limit=1": {{lost.GameID}}} {
			if got := apitest.As[[]listed](player.Get("/api/user/games" + query)); !slices.Equal(got, want) {
				t.Errorf("%q lists %v, want %v", query, got, want)
			}
		}
		for _, query := range []string{"limit=0", "limit=2001", "before=x"} {
			player.Get("/api/user/games?" + query).Want(http.StatusBadRequest)
		}
		wantBody(t, newPlayer(s).Get("/api/user/games"), "[]")
	})
}

func TestExportKeepsSecretsAndDeletionErases(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, _ *apitest.Clock) {
		ada := s.Register("")
		g, others := start(signIn(s.Client, ada), "user"), start(newPlayer(s), "user")
		shown := append(g.play(true, false), g.next())

		export := ada.Get("/me/export")
		games := apitest.As[struct {
			Misfortune struct {
				Games []struct {
					ID     int64
					Rounds []struct{ Result string }
				}
			}
		}](export).Misfortune.Games
		if got, want := fmt.Sprint(games), fmt.Sprintf("[{%d [{correct} {wrong} {open}]}]", g.GameID); got != want {
			t.Errorf("exported %s, want %s", got, want)
		}
		named := 0
		for name := range badluckOf {
			if bytes.Contains(export.Body, []byte(name)) {
				named++
			}
		}
		if indexes := bytes.Count(export.Body, []byte("badluck")); indexes != 4 || named != 3+len(shown) {
			t.Errorf("the export has %d indexes and %d cards: %s", indexes, named, export.Body)
		}

		ada.Do(http.MethodDelete, "/me", object{"password": apitest.Password}).Want(http.StatusNoContent)
		g.Get(g.path).Want(http.StatusUnauthorized)
		others.play(true)
		// The cookie is dead, so what remains can only be seen from inside.
		var left strings.Builder
		if err := s.Accounts().Export(t.Context(), ada.UserID, &left); err != nil || !strings.Contains(left.String(), `"misfortune":{"games":[]}`) {
			t.Errorf("deletion left %s, %v", &left, err)
		}
		if url := s.Config.DatabaseURL; url != "" {
			const rows = "SELECT (SELECT count(*) FROM misfortune_rounds WHERE user_id = $1) + (SELECT count(*) FROM misfortune_initial_cards WHERE user_id = $1)"
			if left := pgtest.Value[int](t, url, rows, ada.UserID); left != 0 {
				t.Errorf("deletion left %d rows", left)
			}
		}
	})
}
