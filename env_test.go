package baule_test

import (
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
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
	return baule.ConfigFromSettings(func(name string) string { return values[name] }, slices.Collect(maps.Keys(values)))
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
		"GUESTS=some": "GUESTS", "OIDC_ACME_ISSUER=https://id.example": "OIDC_ACME_AUDIENCES", "OIDC_ACME_AUDIENCES=app": "OIDC_ACME_ISSUER",
		"OIDC_EMAIL_ISSUER=https://id.example OIDC_EMAIL_AUDIENCES=app":           "OIDC_EMAIL_ISSUER",
		production + "OIDC_ACME_ISSUER=http://id.example OIDC_ACME_AUDIENCES=app": "OIDC_ACME_ISSUER must be an https URL",
		"APPLE_APP_ID=1": "APPLE_BUNDLE_ID", "GOOGLE_PACKAGE_NAME=com.example": "GOOGLE_SERVICE_ACCOUNT",
		"EVENTS_URL=https://u:hunter2@hooks.example": "EVENTS_SECRET", "EVENTS_MAX_BACKLOG=0": "EVENTS_MAX_BACKLOG",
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

func TestIssuersAreFoundInTheEnvironment(t *testing.T) {
	t.Setenv("OIDC_MY_ID_ISSUER", "https://id.example")
	t.Setenv("OIDC_MY_ID_AUDIENCES", "phone, web")
	t.Setenv("OIDC_APPLE_AUDIENCES", "com.example.game")
	expect.Equal(t, expect.Value(baule.ConfigFromEnv(os.Getenv))(t).Issuers, map[string]baule.IssuerConfig{
		"my_id": {Issuer: "https://id.example", Audiences: []string{"phone", "web"}},
		"apple": {Audiences: []string{"com.example.game"}},
	})
}

func TestABadFileOrSecretStopsTheStart(t *testing.T) {
	for settings, cause := range map[string]string{
		"APPLE_BUNDLE_ID=a APPLE_ROOT_CA=go.mod":                         "APPLE_ROOT_CA has no certificate",
		"GOOGLE_PACKAGE_NAME=a GOOGLE_SERVICE_ACCOUNT=go.mod":            "GOOGLE_SERVICE_ACCOUNT cannot be used",
		`GOOGLE_PACKAGE_NAME=a GOOGLE_SERVICE_ACCOUNT={"key":"hunter2"}`: "GOOGLE_SERVICE_ACCOUNT must name the key file",
		"EVENTS_URL=https://hooks.example EVENTS_SECRET=hunter2":         "EVENTS_SECRET",
		"EVENTS_URL=hunter2 EVENTS_SECRET=" + strings.Repeat("abcd", 8):  "EVENTS_URL",
	} {
		_, err := baule.New(t.Context(), expect.Value(fromEnv(settings))(t))
		expect.Contains(t, fmt.Sprint(err), cause)
		expect.Equal(t, strings.Contains(fmt.Sprint(err), "hunter2"), false, err)
	}
}
