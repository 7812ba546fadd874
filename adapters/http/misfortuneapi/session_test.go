package misfortuneapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
)

const current = "/api/sessions/current"

func TestSessions(t *testing.T) {
	onBothStores(t, func(t *testing.T, s *apitest.Server, _ *apitest.Clock) {
		ada := s.Register("Ada")
		s.Get(current).Want(http.StatusUnauthorized)
		s.Get(current + "?optional").Want(http.StatusNoContent)
		s.With("Cookie", "baule_session="+ada.RefreshToken).Get(current).Want(http.StatusUnauthorized)
		for _, wrong := range [][2]string{{ada.Email, "wrong password"}, {"Ada", apitest.Password}, {"a\x00@example.com", "x"}, {"", ""}} {
			login(s.Client, wrong[0], wrong[1]).Want(http.StatusUnauthorized)
		}

		const user = `{"id":%d,"name":"Ada","username":"Ada@example.com"}`
		answer := login(s.Client, "ada@example.com", apitest.Password)
		wantBody(t, answer, user, ada.UserID)
		if cookie := answer.Header.Get("Set-Cookie"); !strings.HasSuffix(cookie, "; HttpOnly; SameSite=Lax") {
			t.Errorf("the cookie is %s", cookie)
		}
		first := signIn(s.Client, ada)
		second := signIn(first, ada)
		first.Get(current).Want(http.StatusUnauthorized)
		wantBody(t, second.Get(current), user, ada.UserID)

		wantBody(t, second.Do(http.MethodDelete, current, nil).Want(http.StatusOK), "")
		second.Get(current).Want(http.StatusUnauthorized)
		second.Post("/api/user/game", nil).Want(http.StatusUnauthorized)
		second.Get("/api/user/games").Want(http.StatusUnauthorized)
	})
}

func TestTheCookieIsSecureOutsideLocal(t *testing.T) {
	config := apitest.Postgres(t)
	config.Env, config.JWTSecret, config.DemoAccounts = "production", strings.Repeat("s", 32), nil
	s := apitest.Start(t, config)
	if cookie := login(s.Client, s.Register("").Email, apitest.Password).Header.Get("Set-Cookie"); !strings.Contains(cookie, "; Secure") {
		t.Errorf("the cookie is %s", cookie)
	}
	login(s.Client, "bob@example.com", "password").Want(http.StatusUnauthorized)
}

func TestDemoAccounts(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		if config.DemoAccounts = nil; config.DatabaseURL != "" {
			config.DemoAccounts = new(true)
			apitest.Start(t, config).Stop()
		}
		s := apitest.Start(t, config)
		login(s.Client, "tommaso@example.com", "password").Want(http.StatusCreated)
		login(s.Client, "bob@example.com", "password").Want(http.StatusCreated)
	})
}

func TestAForeignOriginChangesNothing(t *testing.T) {
	const allowed, foreign = "http://client.example.com", "http://other.example.com"
	config := apitest.Memory()
	config.CORSOrigins = []string{allowed}
	s := apitest.Start(t, config)
	ada := s.Register("")
	player := signIn(s.Client, ada)
	g, demo := start(player, "user"), start(player, "demo")
	for _, c := range []*apitest.Client{
		player.With("Origin", foreign),
		player.With("Origin", "null"),
		player.With("Referer", foreign+"/page"),
		player.With("Sec-Fetch-Site", "cross-site"),
		player.With("Sec-Fetch-Site", "same-site"),
	} {
		login(c, ada.Email, apitest.Password).Want(http.StatusForbidden)
		c.Do(http.MethodDelete, current, nil).Want(http.StatusForbidden)
		for mode, g := range map[string]game{"user": g.as(c, "user"), "demo": demo.as(c, "demo")} {
			c.Post("/api/"+mode+"/game", nil).Want(http.StatusForbidden)
			c.Get(g.path + "/next").Want(http.StatusForbidden)
			g.guess(card{ID: 1}, 0).Want(http.StatusForbidden)
			g.timeOut(card{ID: 1}).Want(http.StatusForbidden)
		}
	}
	if g.state().RoundNumber != 1 || demo.state().RoundNumber != 1 {
		t.Error("a foreign origin started a clock")
	}
	for _, c := range []*apitest.Client{
		player.With("Origin", allowed).With("Sec-Fetch-Site", "same-site"),
		player.With("Origin", s.URL),
		player.With("Referer", s.URL+"/sfortuna"),
		player.With("Origin", "https://behind-a-proxy.example.com").With("Sec-Fetch-Site", "same-origin"),
	} {
		g.as(c, "user").next()
	}
}
