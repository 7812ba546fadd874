package baule

import (
	"cmp"
	"maps"
	"math"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/settings"
	"github.com/baule-game/baule/ports"
)

// This file has the settings of the services outside: issuers, app stores, and the receiver of events.

// IssuerConfig is one OpenID Connect provider.
type IssuerConfig struct {
	// Issuer is its URL. The providers "apple" and "google" need none.
	Issuer string
	// Audiences are the client ids of the game.
	Audiences []string
}

// AppleConfig (APPLE_…) sets up the App Store.
type AppleConfig struct {
	BundleID string
	AppID    int64
	// RootCA names a PEM file whose certificates replace Apple's root.
	RootCA string
}

// GoogleConfig (GOOGLE_…) sets up Google Play.
type GoogleConfig struct {
	PackageName string
	// ServiceAccount names the account's JSON key file.
	ServiceAccount string
	// PlayURL replaces the address of Google's API.
	PlayURL string
}

// EventsConfig (EVENTS_…) says where the events go: to URL, or else to Receiver.
type EventsConfig struct {
	URL, Secret string
	Receiver    ports.EventReceiver
	// Timeout bounds one delivery. It is 10 seconds, and MaxBacklog 1,000,000, if zero.
	Timeout    time.Duration
	MaxBacklog int64
}

var (
	knownIssuers  = map[string]string{"apple": "https://appleid.apple.com", "google": "https://accounts.google.com"}
	issuerSetting = regexp.MustCompile(`^OIDC_([A-Z0-9_]+)_(ISSUER|AUDIENCES)$`)
)

func (c Config) issuerURL(name string) string {
	return cmp.Or(c.Issuers[name].Issuer, knownIssuers[name])
}

func (c *Config) readOutside(r *settings.Reader, names []string) {
	c.GuestsOff = !r.Bool("GUESTS", true)
	c.Issuers = readIssuers(r, names)
	c.Apple = AppleConfig{
		BundleID: r.Text("APPLE_BUNDLE_ID"), AppID: int64(r.Int("APPLE_APP_ID", 0, 1, math.MaxInt)), RootCA: r.Text("APPLE_ROOT_CA"),
	}
	c.Google = GoogleConfig{
		PackageName: r.Text("GOOGLE_PACKAGE_NAME"), ServiceAccount: r.Text("GOOGLE_SERVICE_ACCOUNT"), PlayURL: r.Text("GOOGLE_PLAY_URL"),
	}
	c.Events = EventsConfig{
		URL: r.Text("EVENTS_URL"), Secret: r.Text("EVENTS_SECRET"),
		Timeout:    time.Duration(r.Int("EVENTS_TIMEOUT_SEC", 0, 1, 120)) * time.Second,
		MaxBacklog: int64(r.Int("EVENTS_MAX_BACKLOG", 0, 1, 10_000_000)),
	}
}

func readIssuers(r *settings.Reader, names []string) (issuers map[string]IssuerConfig) {
	providers := map[string]bool{"APPLE": true, "GOOGLE": true}
	for _, name := range names {
		parts := issuerSetting.FindStringSubmatch(name)
		if parts != nil {
			providers[parts[1]] = true
		}
	}
	for provider := range providers {
		issuer := IssuerConfig{Issuer: r.Text("OIDC_" + provider + "_ISSUER"), Audiences: r.List("OIDC_" + provider + "_AUDIENCES")}
		if issuer.Issuer == "" && issuer.Audiences == nil {
			continue
		}
		if issuers == nil {
			issuers = map[string]IssuerConfig{}
		}
		issuers[strings.ToLower(provider)] = issuer
	}
	return issuers
}

func (c Config) checkOutside(refuse func(wrong bool, format string, args ...any)) {
	const aURL = "must be an https URL; http will do for this machine, or with APP_ENV=local"
	for _, name := range slices.Sorted(maps.Keys(c.Issuers)) {
		setting := "OIDC_" + strings.ToUpper(name)
		refuse(!account.IsProviderName(name), "%s_ISSUER: a provider's name has up to 32 letters, digits and _, and is not EMAIL or DEVICE", setting)
		refuse(!c.isSafeURL(c.issuerURL(name)), "%s_ISSUER %s", setting, aURL)
		refuse(len(c.Issuers[name].Audiences) == 0, "%s_AUDIENCES is missing: list the game's client ids", setting)
	}
	refuse(c.Apple.BundleID == "" && c.Apple != AppleConfig{}, "APPLE_BUNDLE_ID is missing, though other APPLE_ settings are set")
	if c.Google != (GoogleConfig{}) {
		refuse(c.Google.PackageName == "" || c.Google.ServiceAccount == "", "Google Play needs both GOOGLE_PACKAGE_NAME and GOOGLE_SERVICE_ACCOUNT")
		refuse(c.Google.PlayURL != "" && !c.isSafeURL(c.Google.PlayURL), "GOOGLE_PLAY_URL %s", aURL)
	}
	events := c.Events
	refuse((events.URL == "") != (events.Secret == ""), "events need both EVENTS_URL and EVENTS_SECRET")
	refuse(events.URL != "" && events.Receiver != nil, "events go to EVENTS_URL or to Config.Events.Receiver: set one")
	refuse(events.Timeout < 0 || events.MaxBacklog < 0, "EVENTS_TIMEOUT_SEC and EVENTS_MAX_BACKLOG must be positive")
}

// isSafeURL refuses an address at which somebody on the way could vouch for a player or a purchase.
func (c Config) isSafeURL(text string) bool {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" {
		return false
	}
	address, _ := netip.ParseAddr(parsed.Hostname())
	isNear := c.local() || address.IsLoopback() || parsed.Hostname() == "localhost"
	return parsed.Scheme == "https" || parsed.Scheme == "http" && isNear
}
