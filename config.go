package baule

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/baule-game/baule/internal/dburl"
	"github.com/baule-game/baule/ports"
)

const (
	localEnv = "local"
	// The values in .env.example, which must never guard real players.
	exampleSecret     = "change-me"
	exampleDBPassword = "cardgame"

	minJWTSecretBytes  = 32
	minAdminTokenBytes = 16
)

// Config is everything that [New] needs. The zero value is a local server on the
// memory store. docs/settings.md describes each field under its setting's name,
// which is also the name that errors use.
type Config struct {
	// Env (APP_ENV) is "local" if empty. Anything else demands a database and real secrets.
	Env string

	// DatabaseURL (DATABASE_URL) selects PostgreSQL.
	DatabaseURL      string
	DBMaxConnections int
	// Stores, if set, is used in place of PostgreSQL or the memory store.
	Stores   *Stores
	RedisURL string

	JWTSecret string
	// AccessTTL is 15 minutes, and RefreshTTL 30 days, if zero.
	AccessTTL, RefreshTTL time.Duration
	AdminToken            string

	// GuestsOff (GUESTS=off) turns signing in with a device's secret off.
	GuestsOff bool
	// Issuers (OIDC_<NAME>_…) are the OpenID Connect providers, by name in small letters.
	Issuers map[string]IssuerConfig
	// Each of these is off if it is zero.
	Apple  AppleConfig
	Google GoogleConfig
	Events EventsConfig

	// These name files. Empty means the content that is built in.
	Catalog, MisfortuneDeck, SmugglingBalance string
	// AssetsDir is a folder of card images to serve under /media/.
	AssetsDir string
	// SupportURL is where the pages' "Contact support" leads: an http, https or mailto URL.
	SupportURL string

	// PrivateCollections hides the collections of new profiles.
	PrivateCollections bool
	// DemoAccounts creates two test logins. Nil means only on the memory store.
	DemoAccounts *bool

	RateLimitsOff bool
	// Rates replaces default limits, by the name after RATE_LIMIT_, such as "OPEN".
	// A zero rate lifts its limit.
	Rates          map[string]ports.Rate
	MaxInFlight    int
	TrustedProxies []netip.Prefix
	// CORSOrigins is http://localhost:5173 if it is nil and Env is local.
	CORSOrigins []string

	// Logger is slog's default if nil.
	Logger *slog.Logger
	// Clock is the system's if nil.
	Clock ports.Clock
}

var defaultRates = map[string]ports.Rate{
	"OPEN":            {Burst: 10, Every: time.Second / 5},
	"ROTATE":          {Burst: 20, Every: time.Second},
	"LOGIN":           {Burst: 10, Every: time.Minute / 5},
	"LOGIN_ADDRESS":   {Burst: 200, Every: time.Second / 2},
	"REGISTER":        {Burst: 100, Every: time.Minute / 10},
	"PURCHASE":        {Burst: 60, Every: time.Minute / 10},
	"ACCOUNT":         {Burst: 60, Every: time.Second},
	"EXPORT":          {Burst: 5, Every: time.Minute},
	"MISFORTUNE_DEMO": {Burst: 60, Every: time.Second},
	"MISFORTUNE":      {Burst: 60, Every: time.Second},
	"SMUGGLING":       {Burst: 60, Every: time.Second / 10},
	"SMUGGLING_AUTH":  {Burst: 5, Every: time.Minute / 5},
}

func (c Config) local() bool { return c.Env == "" || c.Env == localEnv }

func (c Config) inMemory() bool { return c.DatabaseURL == "" && c.Stores == nil }

func (c Config) demoAccounts() bool {
	if c.DemoAccounts != nil {
		return *c.DemoAccounts
	}
	return c.inMemory()
}

func (c Config) rate(name string) ports.Rate {
	if c.RateLimitsOff {
		return ports.Rate{}
	}
	if rate, replaced := c.Rates[name]; replaced {
		return rate
	}
	return defaultRates[name]
}

func (c Config) corsOrigins() []string {
	if c.CORSOrigins == nil && c.local() {
		return []string{"http://localhost:5173"}
	}
	return c.CORSOrigins
}

func (c Config) checkDatabase() error {
	if !c.local() && c.inMemory() {
		return fmt.Errorf("with APP_ENV=%s, a database is required: set DATABASE_URL or DB_HOST", c.Env)
	}
	return nil
}

// check reports every other setting that is wrong, without quoting a secret.
func (c Config) check() error {
	var problems []error
	refuse := func(wrong bool, format string, args ...any) {
		if wrong {
			problems = append(problems, fmt.Errorf(format, args...))
		}
	}
	password := ""
	if c.DatabaseURL != "" {
		database, err := dburl.Parse(c.DatabaseURL)
		refuse(err != nil, "DATABASE_URL %v", err)
		if err == nil {
			password = database.ConnConfig.Password
		}
	}
	for name, rate := range c.Rates {
		_, known := defaultRates[name]
		refuse(!known, "RATE_LIMIT_%s is not a limit", name)
		refuse(rate != ports.Rate{} && (rate.Burst < 1 || rate.Every <= 0), "RATE_LIMIT_%s must allow at least one call", name)
	}
	for _, origin := range c.CORSOrigins {
		u, err := url.Parse(origin)
		refuse(err != nil || u.Host == "" || origin != strings.ToLower(u.Scheme+"://"+u.Host) || strings.Contains(origin, "*"),
			"CORS_ORIGINS: %q is not an origin such as https://game.example.com", origin)
	}
	refuse(c.SupportURL != "" && !isSupportLink(c.SupportURL),
		"SUPPORT_URL must be a link such as https://example.com/help or mailto:help@example.com, with no space or password in it")
	refuse(c.AccessTTL < 0 || c.RefreshTTL < 0, "JWT_ACCESS_TTL_MIN and JWT_REFRESH_TTL_DAYS must be positive")
	refuse(c.MaxInFlight < 0 || c.DBMaxConnections < 0, "MAX_IN_FLIGHT and DB_MAX_CONNECTIONS must be positive")
	if !c.local() {
		outside := fmt.Sprintf("with APP_ENV=%s, ", c.Env)
		refuse(password == exampleDBPassword, "%sDB_PASSWORD (or the one in DATABASE_URL) must not be the example's", outside)
		refuse(len(c.JWTSecret) < minJWTSecretBytes, "%sJWT_SECRET must be a random text of at least %d bytes", outside, minJWTSecretBytes)
		refuse(c.AdminToken != "" && len(c.AdminToken) < minAdminTokenBytes,
			"%sADMIN_TOKEN must be a random text of at least %d bytes", outside, minAdminTokenBytes)
		refuse(c.DemoAccounts != nil && *c.DemoAccounts, "%sDEMO_ACCOUNTS must be off", outside)
	}
	c.checkOutside(refuse)
	return errors.Join(problems...)
}

// isSupportLink reports whether every player may be shown link, and follow it.
func isSupportLink(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil || parsed.User != nil || strings.ContainsFunc(link, unicode.IsSpace) {
		return false
	}
	switch parsed.Scheme {
	case "http", "https":
		return parsed.Hostname() != ""
	case "mailto":
		return strings.Contains(parsed.Opaque, "@")
	default:
		return false
	}
}
