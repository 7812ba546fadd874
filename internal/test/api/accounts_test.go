package api

import (
	"fmt"
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

func TestSigningUpAndIn(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		clock := apitest.NewClock()
		config.Clock, config.JWTSecret = clock.Now, "change-me"
		s := apitest.Start(t, config)
		p := s.Register("José")
		register := func(email, nickname string) *apitest.Answer {
			return s.Post("/auth/register", object{"email": email, "nickname": nickname, "password": apitest.Password})
		}
		register(" JOSE\u0301@Example.com", "other").WantError(http.StatusConflict, "EMAIL_TAKEN")
		register("other@example.com", "JOSE\u0301").WantError(http.StatusConflict, "NICKNAME_TAKEN")
		wantBody(t, login(s.Client, "other@example.com", apitest.Password).Want(http.StatusUnauthorized), string(login(s.Client, p.Email, "wrong password").Body))
		login(s.Client, strings.ToUpper(p.Email), apitest.Password).Want(http.StatusOK)
		if ledger := allPages[app.Transaction](p.Client, "/me/transactions", 1); len(ledger) != 1 || ledger[0].Reason != "REGISTER_BONUS" || ledger[0].Amount != 1000 {
			t.Fatalf("%+v", ledger)
		}
		if _, err := jwt.Parse(p.AccessToken, func(*jwt.Token) (any, error) { return []byte("change-me"), nil }, jwt.WithoutClaimsValidation()); err == nil {
			t.Fatal("the example's secret signed a token")
		}
		s.WithToken(p.RefreshToken).Get("/me/wallet").Want(http.StatusUnauthorized)

		clock.Advance(15 * time.Minute)
		p.Get("/me/wallet").WantError(http.StatusUnauthorized, "INVALID_TOKEN")
		repeated := expect.AtOnce(6, func(int) *apitest.Answer { return refresh(s.Client, p.RefreshToken) })
		second := apitest.As[apitest.Player](repeated[0])
		for _, answer := range repeated {
			if apitest.As[apitest.Player](answer).RefreshToken != second.RefreshToken {
				t.Fatal("two successors of one token")
			}
		}
		s.WithToken(second.AccessToken).Get("/me/wallet").Want(http.StatusOK)
		third := apitest.As[apitest.Player](refresh(s.Client, second.RefreshToken))
		refresh(s.Client, p.RefreshToken).Want(http.StatusUnauthorized)
		refresh(s.Client, third.RefreshToken).Want(http.StatusUnauthorized)

		out, idle := apitest.As[apitest.Player](login(s.Client, p.Email, apitest.Password)), apitest.As[apitest.Player](login(s.Client, p.Email, apitest.Password))
		s.Post("/auth/logout", object{"refresh_token": out.RefreshToken}).Want(http.StatusNoContent)
		refresh(s.Client, out.RefreshToken).Want(http.StatusUnauthorized)
		clock.Advance(30 * 24 * time.Hour)
		refresh(s.Client, idle.RefreshToken).Want(http.StatusUnauthorized)
	})
}

func TestPrivacy(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Clock = apitest.NewClock().Now
		s := apitest.Start(t, config)
		owner, friend := s.Register("Zoë"), s.Register("friend")
		wantBody(t, friend.Get("/users/ZO%C3%8B/collection"), "[]")
		openBase(owner)
		wantBody(t, friend.Get("/users/zoë/collection"), string(owner.Get("/me/collection").Body))
		wantBody(t, friend.Get("/users/zoë"), `{"created_at":"2030-01-15T12:00:00Z","is_collection_public":true,"nickname":"Zoë"}`)
		s.Get("/users/zoë/collection").Want(http.StatusUnauthorized)

		owner.Do(http.MethodPatch, "/me/profile", object{"nickname": "FRIEND", "is_collection_public": false}).Want(http.StatusConflict)
		friend.Get("/users/zoë/collection").Want(http.StatusOK)
		owner.Do(http.MethodPatch, "/me/profile", object{"nickname": "hermit", "is_collection_public": false}).Want(http.StatusOK)
		friend.Get("/users/hermit/collection").WantError(http.StatusForbidden, "COLLECTION_PRIVATE")
		owner.Get("/users/hermit/collection").Want(http.StatusOK)
		friend.Get("/users/zoë").Want(http.StatusNotFound)
	})
}

func TestWhatEndsTokensOnEveryInstance(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		servers := twoInstances(t, config)
		s := servers[0]
		renewed, banned, deleted, reset := s.Register(""), s.Register(""), s.Register(""), s.Register("")
		for _, p := range []*apitest.Player{renewed, banned, deleted, reset} {
			balanceOf(p.Client)
			balanceOf(p.At(servers[1].URL))
		}
		renewed.Post("/me/password", object{"current_password": "not the one", "new_password": "brand new one"}).WantError(http.StatusForbidden, "WRONG_PASSWORD")
		renewed.Post("/me/password", object{"current_password": apitest.Password, "new_password": "brand new one"}).Want(http.StatusNoContent)
		s.Admin.Do(http.MethodPut, adminPath(banned, "/ban"), object{"note": "cheating"}).Want(http.StatusNoContent)
		openWith(banned.At(servers[1].URL), "k").WantError(http.StatusForbidden, "ACCOUNT_BANNED")
		deleted.Do(http.MethodDelete, "/me", object{"password": apitest.Password}).Want(http.StatusNoContent)
		offer := object{"reset_token": apitest.As[object](s.Admin.Post(adminPath(reset, "/password-reset"), nil))["reset_token"], "new_password": "brand new one"}
		uses := expect.AtOnce(3, func(int) *apitest.Answer { return s.Post("/auth/reset-password", offer) })
		if statuses := apitest.Statuses(uses); !maps.Equal(statuses, map[int]int{204: 1, 400: 2}) {
			t.Fatal(statuses)
		}

		for p, status := range map[*apitest.Player]int{renewed: 401, banned: 403, deleted: 401, reset: 401} {
			p.Get("/me/wallet").Want(status)
			refresh(s.Client, p.RefreshToken).Want(http.StatusUnauthorized)
			login(s.Client, p.Email, apitest.Password).Want(status)
			expect.Eventually(t, "the other instance refuses the token", func() bool { return p.At(servers[1].URL).Get("/me/wallet").Status == status })
		}
		login(s.Client, renewed.Email, "brand new one").Want(http.StatusOK)
		login(s.Client, reset.Email, "brand new one").Want(http.StatusOK)
		s.Admin.Do(http.MethodDelete, adminPath(banned, "/ban"), nil).Want(http.StatusNoContent)
		banned.Get("/me/wallet").Want(http.StatusUnauthorized)
		back := apitest.As[apitest.Player](login(s.Client, banned.Email, apitest.Password))
		openWith(s.WithToken(back.AccessToken), "k").Want(http.StatusOK)
	})
}

func TestExportAndDeletion(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p := s.Register("marker")
		p.Post("/me/fairness/rotate", object{"client_seed": "marker seed"}).Want(http.StatusOK)
		open := apitest.As[app.Open](openWith(p.Client, "marker key"))
		s.Admin.WithKey("order").Post(adminPath(p, "/gold"), object{"amount": 90_000, "note": "for marker"}).Want(http.StatusOK)

		export := string(p.Get("/me/export").Want(http.StatusOK).Body)
		for _, part := range []string{p.Email, "marker seed", "marker key", "for marker", open.OpenID, *open.Items[0].CardID, "REGISTER_BONUS"} {
			if !strings.Contains(export, part) {
				t.Errorf("the export lacks %q", part)
			}
		}
		inUse := apitest.As[app.Fairness](p.Post("/me/fairness/rotate", nil)).Revealed.ServerSeed
		if strings.Contains(export, inUse) || strings.Contains(export, "argon2") {
			t.Error("the export has a secret")
		}

		p.Do(http.MethodDelete, "/me", object{"password": "not the one"}).Want(http.StatusForbidden)
		expect.AtOnce(4, func(worker int) bool {
			if worker == 0 {
				return p.Do(http.MethodDelete, "/me", object{"password": apitest.Password}).Want(http.StatusNoContent) != nil
			}
			for i := 0; openWith(p.Client, fmt.Sprint("marker", worker, i)).Status == http.StatusOK; i++ {
				continue
			}
			return true
		})
		s.Admin.WithKey("late").Post(adminPath(p, "/gold"), object{"amount": 5, "note": "for marker"}).Want(http.StatusNotFound)
		s.Admin.WantCleanAudit()
		for _, path := range []string{adminPath(p, ""), adminPath(p, "/opens"), adminPath(p, "/revealed-seeds"), "/admin/changes", "/admin/players?q=marker"} {
			if body := s.Admin.Get(path).Want(http.StatusOK).Body; strings.Contains(string(body), "marker") {
				t.Errorf("%s still has %s", path, body)
			}
		}
		if config.DatabaseURL != "" {
			if tables := pgtest.Value[[]string](t, config.DatabaseURL, `SELECT ARRAY(SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'
				AND query_to_xml('TABLE ' || schemaname || '.' || tablename, false, false, '')::text LIKE '%marker%')`); len(tables) > 0 {
				t.Errorf("personal data is left in %v", tables)
			}
		}
		if again := s.Register("marker"); again.UserID == p.UserID || balanceOf(again.Client) != 1000 {
			t.Fatal("the old account came back")
		}
	})
}

func TestTheSupportDeskDeletesAPlayer(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p, banned := s.Register("marker"), s.Register("")
		openBase(p)
		s.Admin.WithKey("order").Post(adminPath(p, "/gold"), object{"amount": 5, "note": "for marker"}).Want(http.StatusOK)
		s.Admin.Do(http.MethodPut, adminPath(banned, "/ban"), object{"note": "cheat"}).Want(http.StatusNoContent)

		p.Do(http.MethodDelete, adminPath(p, ""), object{"note": "me"}).Want(http.StatusUnauthorized)
		s.Admin.Do(http.MethodDelete, adminPath(p, ""), object{"note": strings.Repeat("n", 501)}).Want(http.StatusBadRequest)
		openBase(p)

		for _, gone := range []*apitest.Player{p, banned} {
			s.Admin.Do(http.MethodDelete, adminPath(gone, ""), object{"note": "asked by letter"}).Want(http.StatusNoContent)
			s.Admin.Do(http.MethodDelete, adminPath(gone, ""), object{"note": "again"}).Want(http.StatusNotFound)
			gone.Get("/me/wallet").Want(http.StatusUnauthorized)
			login(s.Client, gone.Email, apitest.Password).Want(http.StatusUnauthorized)
		}
		if record := string(s.Admin.Get("/admin/changes").Body); strings.Contains(record, "marker") || strings.Count(record, "asked by letter") != 2 {
			t.Error(record)
		}
		s.Admin.WantCleanAudit()
	})
}

func TestLoginLimits(t *testing.T) {
	config := apitest.Memory()
	config.RateLimitsOff, config.Clock = false, apitest.NewClock().Now
	config.Rates = map[string]ports.Rate{"LOGIN": {Burst: 2, Every: time.Minute}, "LOGIN_ADDRESS": {Burst: 4, Every: time.Minute}}
	for _, trusted := range []bool{false, true} {
		if trusted {
			config.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
		}
		s := apitest.Start(t, config)
		var statuses []int
		for i, email := range []string{"a@example.com", "A@example.com", "a@example.com", "b@example.com", "c@example.com"} {
			statuses = append(statuses, login(s.With("X-Forwarded-For", fmt.Sprintf("192.0.2.99, 192.0.2.%d, 127.0.0.2", i)), email, "short").Status)
		}
		if want := map[bool]string{false: "[401 401 429 401 429]", true: "[401 401 429 401 401]"}[trusted]; fmt.Sprint(statuses) != want {
			t.Errorf("behind a trusted proxy %v: %v, want %s", trusted, statuses, want)
		}
	}
}

func TestAPasswordResetLiftsTheLockOut(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		clock := apitest.NewClock()
		config.RateLimitsOff, config.Clock = false, clock.Now
		config.Rates = map[string]ports.Rate{"LOGIN": {Burst: 2, Every: 24 * time.Hour}}
		config.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
		s := apitest.Start(t, config)
		p := s.Register("")
		phone := s.With("X-Forwarded-For", "192.0.2.1")
		laptop := s.With("X-Forwarded-For", "192.0.2.2")
		guesser := s.With("X-Forwarded-For", "192.0.2.3")
		lockOut := func() {
			for login(guesser, p.Email, "short").Status != http.StatusTooManyRequests {
				continue
			}
		}
		lockOut()
		login(phone, p.Email, apitest.Password).Want(http.StatusTooManyRequests)

		token := apitest.As[object](s.Admin.Post(adminPath(p, "/password-reset"), nil))["reset_token"]
		reset := object{"reset_token": token, "new_password": "another horse"}
		phone.Post("/auth/reset-password", reset).Want(http.StatusNoContent)
		phone.Post("/auth/reset-password", reset).WantError(http.StatusBadRequest, "INVALID_RESET_TOKEN")
		login(laptop, p.Email, "another horse").Want(http.StatusOK)

		lockOut()
		login(phone, p.Email, "another horse").Want(http.StatusOK)
		clock.Advance(time.Hour)
		login(phone, p.Email, "another horse").Want(http.StatusTooManyRequests)
	})
}
