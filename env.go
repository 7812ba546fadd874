package baule

import (
	"cmp"
	"errors"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/baule-game/baule/internal/settings"
	"github.com/baule-game/baule/ports"
)

// ConfigFromEnv reads the settings of docs/settings.md through get, such as
// os.Getenv. Its error names every setting that is wrong.
//
// get cannot list its settings, so OIDC providers other than Apple and Google are found by
// the names in the process's environment. For another source, use [ConfigFromSettings].
func ConfigFromEnv(get func(name string) string) (Config, error) {
	return ConfigFromSettings(get, settings.Environment{}.Names())
}

// ConfigFromSettings is [ConfigFromEnv] for a source whose settings have these names.
func ConfigFromSettings(get func(name string) string, names []string) (Config, error) {
	r := settings.NewReader(get)
	config := Config{
		Env:                r.Text("APP_ENV"),
		DatabaseURL:        readDatabaseURL(r),
		DBMaxConnections:   r.Int("DB_MAX_CONNECTIONS", 0, 2, 1000),
		RedisURL:           r.Text("REDIS_URL"),
		JWTSecret:          r.Secret("JWT_SECRET"),
		AccessTTL:          time.Duration(r.Int("JWT_ACCESS_TTL_MIN", 0, 1, 24*60)) * time.Minute,
		RefreshTTL:         time.Duration(r.Int("JWT_REFRESH_TTL_DAYS", 0, 1, 3650)) * 24 * time.Hour,
		AdminToken:         r.Text("ADMIN_TOKEN"),
		Catalog:            r.Text("CATALOG"),
		MisfortuneDeck:     r.Text("MISFORTUNE_DECK"),
		SmugglingBalance:   r.Text("SMUGGLING_BALANCE"),
		AssetsDir:          r.Text("ASSETS_DIR"),
		SupportURL:         r.Text("SUPPORT_URL"),
		PrivateCollections: !r.Bool("COLLECTION_PUBLIC_DEFAULT", true),
		DemoAccounts:       r.Switch("DEMO_ACCOUNTS"),
		RateLimitsOff:      !r.Bool("RATE_LIMITS", true),
		Rates:              readRates(r),
		MaxInFlight:        r.Int("MAX_IN_FLIGHT", 0, 1, 1_000_000),
		TrustedProxies:     readProxies(r),
		CORSOrigins:        r.List("CORS_ORIGINS"),
	}
	config.readOutside(r, names)
	for i, origin := range config.CORSOrigins {
		config.CORSOrigins[i] = strings.ToLower(strings.TrimSuffix(origin, "/"))
	}
	if err := errors.Join(r.Err(), config.check()); err != nil {
		return config, errors.Join(err, config.checkDatabase())
	}
	// A missing database alone is left to New, since the caller may yet set Stores.
	return config, nil
}

func readDatabaseURL(r *settings.Reader) string {
	if given := r.Text("DATABASE_URL"); given != "" {
		return given
	}
	host, name, user, password := r.Text("DB_HOST"), r.Text("DB_NAME"), r.Text("DB_USER"), r.Secret("DB_PASSWORD")
	port := r.Int("DB_PORT", 5432, 1, 65535)
	if host+name+user+password+r.Text("DB_PORT") == "" {
		return ""
	}
	// Half a database must not turn into the memory store, which would lose everything.
	for _, setting := range []string{"DB_HOST", "DB_NAME", "DB_USER"} {
		if r.Text(setting) == "" {
			r.Refuse(setting, "is missing, though other DB_ settings are set")
		}
	}
	address := url.URL{Scheme: "postgres", User: url.UserPassword(user, password), Path: "/" + name}
	if strings.HasPrefix(host, "/") {
		address.RawQuery = url.Values{"host": {host}, "port": {strconv.Itoa(port)}}.Encode()
	} else {
		address.Host = net.JoinHostPort(strings.Trim(host, "[]"), strconv.Itoa(port))
	}
	if _, err := url.Parse(address.String()); err != nil {
		r.Refuse("DB_HOST", "is %q: write a host name or an address, without a port", host)
		return ""
	}
	return address.String()
}

var (
	ratePattern = regexp.MustCompile(`^([1-9]\d{0,5})/(s|m|h)(?::([1-9]\d{0,5}))?$`)
	ratePeriods = map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour}
)

func readRates(r *settings.Reader) map[string]ports.Rate {
	rates := map[string]ports.Rate{}
	for _, name := range slices.Sorted(maps.Keys(defaultRates)) {
		setting := "RATE_LIMIT_" + name
		text := r.Text(setting)
		if parts := ratePattern.FindStringSubmatch(text); parts != nil {
			count, _ := strconv.Atoi(parts[1])
			burst, _ := strconv.Atoi(cmp.Or(parts[3], parts[1]))
			rates[name] = ports.Rate{Burst: burst, Every: ratePeriods[parts[2]] / time.Duration(count)}
		} else if text == "off" {
			rates[name] = ports.Rate{}
		} else if text != "" {
			r.Refuse(setting, "is %q: write a rate such as 5/s, 30/m or 100/h, with an optional burst as in 5/s:10, or off", text)
		}
	}
	return rates
}

func readProxies(r *settings.Reader) (proxies []netip.Prefix) {
	for _, text := range r.List("TRUSTED_PROXIES") {
		if address, err := netip.ParseAddr(text); err == nil {
			proxies = append(proxies, netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()))
		} else if prefix, err := netip.ParsePrefix(text); err == nil {
			proxies = append(proxies, prefix)
		} else {
			r.Refuse("TRUSTED_PROXIES", "has %q: write addresses or ranges, such as 10.0.0.0/8", text)
		}
	}
	return proxies
}
