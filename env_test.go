package baule_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func fromEnv(settings string) (baule.Config, error) {
	values := map[string]string{}
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		values[name] = value
	}
	return baule.ConfigFromEnv(func(name string) string { return values[name] })
}

func TestABadSettingIsNamed(t *testing.T) {
	production := "APP_ENV=production DATABASE_URL=postgres://u:hunter2@db/x JWT_SECRET=" + strings.Repeat("s", 32) + " "
	if _, err := fromEnv(production); err != nil {
		t.Fatal(err)
	}
	for settings, name := range map[string]string{
		"JWT_ACCESS_TTL_MIN=0": "JWT_ACCESS_TTL_MIN", "JWT_REFRESH_TTL_DAYS=soon": "JWT_REFRESH_TTL_DAYS", "RATE_LIMITS=maybe": "RATE_LIMITS",
		"RATE_LIMIT_OPEN=0/s": "RATE_LIMIT_OPEN", "TRUSTED_PROXIES=proxy": "TRUSTED_PROXIES", "CORS_ORIGINS=*": "CORS_ORIGINS",
		"CORS_ORIGINS=https://a.example/path": "CORS_ORIGINS", "COLLECTION_PUBLIC_DEFAULT=2": "COLLECTION_PUBLIC_DEFAULT",
		"DB_PASSWORD=hunter2": "DB_HOST", "DB_HOST=db DB_NAME=x DB_USER=u DB_PORT=0": "DB_PORT", "DATABASE_URL=postgres://u:hunter2@db:port/x": "DATABASE_URL",
		"DATABASE_URL=postgres://u:hunter2@db/x?sslmode=verify-full&sslrootcert=none.pem": "DATABASE_URL names a CA file",
		"APP_ENV=production": "DATABASE_URL", production + "DATABASE_URL=postgres://u:cardgame@db/x": "DB_PASSWORD",
		production + "DATABASE_URL= DB_HOST=db DB_NAME=x DB_USER=u DB_PASSWORD=cardgame": "DB_PASSWORD",
		production + "JWT_SECRET=": "JWT_SECRET", production + "JWT_SECRET=change-me": "JWT_SECRET", production + "JWT_SECRET=hunter2": "JWT_SECRET",
		production + "ADMIN_TOKEN=hunter2": "ADMIN_TOKEN", production + "DEMO_ACCOUNTS=on": "DEMO_ACCOUNTS",
	} {
		if _, err := fromEnv(settings); !strings.Contains(fmt.Sprint(err), name) || strings.Contains(fmt.Sprint(err), "hunter2") {
			t.Errorf("%s: %v", settings, err)
		}
	}
}

func TestSettingsAreRead(t *testing.T) {
	config, err := fromEnv("DB_HOST=::1 DB_NAME=a?b DB_USER=u DB_PASSWORD=p@s/s#%$ RATE_LIMIT_OPEN=30/m:4 RATE_LIMIT_LOGIN=off CORS_ORIGINS=https://A.example/")
	if err != nil {
		t.Fatal(err)
	}
	db, _ := pgconn.ParseConfig(config.DatabaseURL)
	if have := fmt.Sprintln(db.Host, db.Port, db.Database, db.Password, config.CORSOrigins); have != "::1 5432 a?b p@s/s#%$ [https://a.example]\n" {
		t.Fatal(have)
	}
	if lifted, set := config.Rates["LOGIN"]; !set || lifted != (ports.Rate{}) || config.Rates["OPEN"] != (ports.Rate{Burst: 4, Every: 2 * time.Second}) {
		t.Fatal(config.Rates)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("RATE_LIMIT_OPEN=5/s:10 DB_HOST=[::1] DB_NAME=x DB_USER=u TRUSTED_PROXIES=10.0.0.0/8,::1 CORS_ORIGINS=http://a")
	f.Fuzz(func(t *testing.T, settings string) {
		config, err := fromEnv(settings)
		for name, rate := range config.Rates {
			if err == nil && (rate.Burst > 0) != (rate.Every > 0) {
				t.Fatalf("%s is %+v", name, rate)
			}
		}
	})
}

func TestTheSupportLinkIsAWebOrMailAddress(t *testing.T) {
	for link, allowed := range map[string]bool{
		"https://example.com/help?game=baule#form": true,
		"HTTP://example.com":                       true,
		"mailto:help@example.com?subject=Baule":    true,
		"help@example.com":                         false,
		"example.com/help":                         false,
		"/help":                                    false,
		"https:///help":                            false,
		"https://example.com/get help":             false,
		"https://desk:hunter2@example.com":         false,
		"mailto:":                                  false,
		"javascript:alert(1)":                      false,
	} {
		config, err := baule.ConfigFromEnv(func(name string) string { return map[string]string{"SUPPORT_URL": link}[name] })
		expect.Equal(t, err == nil, allowed, link)
		expect.Equal(t, config.SupportURL, link)
		if !allowed {
			expect.Contains(t, err.Error(), "SUPPORT_URL")
		}
	}
}

func TestTheSupportLinkReachesThePages(t *testing.T) {
	config := baule.Config{SupportURL: "mailto:help@example.com", DemoAccounts: new(false), Logger: slog.New(slog.DiscardHandler)}
	server := expect.Value(baule.New(t.Context(), config))(t)
	defer server.Close()
	page := httptest.NewRecorder()
	server.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/play/", nil))
	expect.Contains(t, page.Body.String(), config.SupportURL)
}
