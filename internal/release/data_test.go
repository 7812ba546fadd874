package release

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

type object = map[string]any

// witness is what a server said before its database was dumped.
type witness struct {
	// The secrets are those of a throwaway player in a throwaway database.
	Email, RefreshToken, Cookie string
	// Replays must come back byte for byte; Reads may have gained fields.
	Replays, Reads []exchange
	// LeakedSeed was in use at the dump, and was revealed afterwards.
	LeakedSeed string
}

type exchange struct {
	Admin     bool
	Path, Key string
	Request   object
	Answer    string
}

func postgresTool(t *testing.T, name string, args ...string) []byte {
	t.Helper()
	program, err := pgcluster.Program(name)
	if err != nil {
		pgtest.Missing(t, err)
	}
	cmd := exec.Command(program, args...)
	cmd.Stderr = t.Output()
	return expect.Value(cmd.Output())(t)
}

func serve(t *testing.T, databaseURL string) (*apitest.Server, *apitest.Clock) {
	config, clock := apitest.Memory(), apitest.NewClock()
	config.DatabaseURL, config.Clock = databaseURL, clock.Now
	return apitest.Start(t, config), clock
}

// recordData plays all three games, and writes the dump and its witness.
func recordData(t *testing.T, folder string) {
	url := pgtest.URL(t)
	s, _ := serve(t, url)
	p, gone, banned := s.Register("keeper"), s.Register("leaver"), s.Register("banned")
	w := witness{Email: p.Email, RefreshToken: p.RefreshToken}
	w.Cookie, _, _ = strings.Cut(s.Post("/api/sessions", object{"username": p.Email, "password": apitest.Password}).Header.Get("Set-Cookie"), ";")
	player := p.With("Cookie", w.Cookie)
	as := map[bool]*apitest.Client{false: player, true: s.Admin}
	act := func(admin bool, path string, request object) {
		e := exchange{Admin: admin, Path: path, Key: fmt.Sprint("key-", len(w.Replays)), Request: request}
		answer := as[admin].WithKey(e.Key).Post(path, request)
		if answer.Status/100 != 2 {
			t.Fatalf("%s: %s", path, answer.Body)
		}
		e.Answer = string(answer.Body)
		w.Replays = append(w.Replays, e)
	}

	act(true, "/admin/players/1/gold", object{"amount": 5000, "note": "a purchase"})
	player.Post("/me/daily", nil).Want(http.StatusOK)
	for range 14 {
		act(false, "/chests/base/open", object{})
	}
	player.Post("/me/fairness/rotate", object{"client_seed": "mine"}).Want(http.StatusOK)
	catalog := apitest.As[object](s.Admin.Get("/admin/catalog"))
	catalog["chests"].([]any)[0].(object)["guarantees"] = []object{{"rarity": "LEGENDARY", "within": 50}}
	s.Admin.Do(http.MethodPut, "/admin/catalog", catalog).Want(http.StatusOK)
	act(false, "/chests/base/open", object{"expected_cost_gold": 100})

	act(false, "/api/v1/market/buy", object{"itemId": "salt", "quantity": 3})
	act(false, "/api/v1/market/sell", object{"itemId": "salt", "quantity": 1})
	for _, mission := range apitest.As[[]object](player.Get("/api/v1/missions/available")) {
		if mission["minLevel"] == 1.0 && len(mission["requiredItems"].([]any)) == 0 {
			act(false, fmt.Sprint("/api/v1/missions/", mission["id"], "/start"), object{})
			break
		}
	}

	var game string
	for _, rounds := range []int{5, 1} { // one game finished, and one running
		var created struct{ GameID int64 }
		player.Post("/api/user/game", nil).Want(http.StatusCreated).Into(&created)
		game = fmt.Sprint("/api/user/game/", created.GameID)
		for range rounds {
			if next := player.Get(game + "/next"); next.Status == http.StatusOK {
				player.Post(game+"/guess", object{"cardId": apitest.As[object](next)["id"], "position": 1}).Want(http.StatusOK)
			}
		}
	}

	gone.WithKey("k").Post("/chests/base/open", nil).Want(http.StatusOK)
	gone.Do(http.MethodDelete, "/me", object{"password": apitest.Password}).Want(http.StatusNoContent)
	s.Admin.Do(http.MethodPut, fmt.Sprint("/admin/players/", banned.UserID, "/ban"), object{"note": "cheating"}).Want(http.StatusNoContent)
	for _, path := range []string{
		"/me/export", "/me/chests/base/odds", "/me/daily", "/catalog", "/api/v1/player/me", "/api/v1/inventory", "/api/v1/missions/active", game, "/api/user/games",
		"/admin/players/2", "/admin/players/3", "/admin/changes", "/admin/catalog/versions", "/admin/economy?days=1",
	} {
		admin := strings.HasPrefix(path, "/admin")
		w.Reads = append(w.Reads, exchange{Admin: admin, Path: path, Answer: string(as[admin].Get(path).Want(http.StatusOK).Body)})
	}

	dump := postgresTool(t, "pg_dump", "--no-owner", "--no-privileges", url)
	// These lines guard against a hostile server, and older psql does not know them.
	write(t, filepath.Join(folder, "dump.sql"), regexp.MustCompile(`(?m)^\\(un)?restrict .*\n`).ReplaceAll(dump, nil))
	w.LeakedSeed = apitest.As[app.Fairness](player.Post("/me/fairness/rotate", nil)).Revealed.Commitment
	write(t, filepath.Join(folder, "witness.json"), expect.Value(json.MarshalIndent(w, "", " "))(t))
}

// restored is a server on a release's dump, with the dump's player signed in.
type restored struct {
	*apitest.Server
	clock       *apitest.Clock
	witness     witness
	player      *apitest.Client
	accessToken string
}

// restore loads a dump as docs/production.md says.
func restore(t *testing.T, folder string) restored {
	var r restored
	expect.NoError(t, json.Unmarshal(expect.Value(os.ReadFile(filepath.Join(folder, "witness.json")))(t), &r.witness))
	url := pgtest.URL(t)
	postgresTool(t, "psql", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=on", "--file", filepath.Join(folder, "dump.sql"), url)
	r.Server, r.clock = serve(t, url)
	r.accessToken = apitest.As[apitest.Player](r.Post("/auth/refresh", object{"refresh_token": r.witness.RefreshToken})).AccessToken
	r.player = r.WithToken(r.accessToken).With("Cookie", r.witness.Cookie)
	return r
}

func (r restored) clientFor(e exchange) *apitest.Client {
	if e.Admin {
		return r.Admin
	}
	return r.player
}

func (r restored) wantReplays(t *testing.T) {
	t.Helper()
	for _, e := range r.witness.Replays {
		again := r.clientFor(e).WithKey(e.Key).Post(e.Path, e.Request)
		if string(again.Body) != e.Answer || again.Header.Get("Idempotent-Replayed") == "" {
			t.Errorf("%s with %s:\nthen %s\nnow  %s", e.Path, e.Key, e.Answer, again.Body)
		}
	}
}

// oldOpens are the ids of the opens in the dump, oldest first.
func (r restored) oldOpens(t *testing.T) (ids []string) {
	for _, e := range r.witness.Replays {
		if strings.HasSuffix(e.Path, "/open") {
			var open app.Open
			expect.NoError(t, json.Unmarshal([]byte(e.Answer), &open))
			ids = append(ids, open.OpenID)
		}
	}
	return ids
}

// wantVerified replays the player's whole history in the client, which must find this many opens.
func (r restored) wantVerified(t *testing.T, opens int) {
	t.Helper()
	login := &client.Login{Server: r.URL, UserID: 1, AccessToken: r.accessToken}
	verifier := client.Client{Server: client.Server{URL: r.URL}, Memory: &client.Memory{Login: login}}
	verdict := expect.Value(verifier.Verify(t.Context(), true))(t)
	if !verdict.OK || verdict.Verified != opens || len(verdict.PartialCatalogs) > 0 {
		t.Errorf("of %d opens: %+v, with the difference %+v", opens, verdict, verdict.Difference)
	}
}

func wantCleanAudit(t *testing.T, s *apitest.Server) {
	t.Helper()
	audit := s.Admin.Get("/admin/audit")
	if apitest.As[object](audit)["ok"] != true {
		t.Errorf("the audit: %s", audit.Body)
	}
}

// openData holds a dump to its witness.
func openData(t *testing.T, folder string) {
	r := restore(t, folder)
	s, w, player := r.Server, r.witness, r.player
	for _, e := range w.Reads {
		var then any
		_ = json.Unmarshal([]byte(e.Answer), &then)
		wantKept(t, e.Path, then, apitest.As[any](r.clientFor(e).Get(e.Path)))
	}
	r.wantReplays(t)

	// A catalog whose content reads differently from its version is refused.
	catalogs := apitest.As[struct{ Items []ports.CatalogVersion }](s.Admin.Get("/admin/catalog/versions")).Items
	expect.Equal(t, len(catalogs) >= 2, true, "the dump has a retired catalog")
	for _, catalog := range catalogs {
		s.Admin.Get("/admin/catalog/versions/" + catalog.Version).Want(http.StatusOK)
	}

	r.clock.Advance(time.Minute)
	s.Post("/auth/login", object{"email": w.Email, "password": apitest.Password}).Want(http.StatusOK)
	if open := apitest.As[app.Open](player.WithKey("new").Post("/chests/base/open", nil)); open.Roll.Commitment == w.LeakedSeed {
		t.Error("an open was rolled under a seed that was revealed after the backup")
	}
	player.Post("/api/v1/market/sell", object{"itemId": "salt", "quantity": 1}).Want(http.StatusOK)
	player.Post("/api/user/game", nil).Want(http.StatusCreated)
	s.Register("newcomer")
	r.wantVerified(t, len(r.oldOpens(t))+1)
	wantCleanAudit(t, s)
}

// wantKept allows objects to have gained fields, and nothing else to differ.
func wantKept(t *testing.T, at string, then, now any) {
	t.Helper()
	switch then := then.(type) {
	case object:
		fields, _ := now.(object)
		for name, value := range then {
			wantKept(t, at+"."+name, value, fields[name])
		}
	case []any:
		items, _ := now.([]any)
		if len(items) != len(then) {
			t.Errorf("%s had %d items, and has %d", at, len(then), len(items))
			return
		}
		for i := range then {
			wantKept(t, fmt.Sprint(at, ".", i), then[i], items[i])
		}
	default:
		if then != now && !isSameChance(at, then, now) {
			t.Errorf("%s was %v, and is %v", at, then, now)
		}
	}
}

// isSameChance lets a computed probability differ in its last bits, which follow the order of the additions.
func isSameChance(at string, then, now any) bool {
	was, _ := then.(float64)
	is, isNumber := now.(float64)
	return strings.HasSuffix(at, ".probability") && isNumber && math.Abs(is-was) <= 1e-15*was
}
