package misfortuneapi

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/baule-game/baule/adapters/http/internal/rest"
)

// originGuard wraps the routes that change something. SameSite is not enough: it
// sends the cookie from every origin of the site, and with a link from anywhere.
func originGuard(allowed []string) func(rest.Handler) rest.Handler {
	protection := http.NewCrossOriginProtection()
	return func(handler rest.Handler) rest.Handler {
		return func(w http.ResponseWriter, r *http.Request) error {
			origin := originOf(r)
			// The standard check lets any GET through, and asking for a card starts its clock.
			asPost := &http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: http.Header{
				"Origin": {origin}, "Sec-Fetch-Site": r.Header["Sec-Fetch-Site"],
			}}
			if !slices.Contains(allowed, origin) && protection.Check(asPost) != nil {
				return rest.ErrForeignOrigin
			}
			return handler(w, r)
		}
	}
}

// originOf falls back on the Referer, which is all that a link or an image sends
// over plain HTTP.
func originOf(r *http.Request) string {
	if origin := r.Header.Get("Origin"); origin != "" {
		return origin
	}
	if page, err := url.Parse(r.Referer()); err == nil && page.Host != "" {
		return page.Scheme + "://" + page.Host
	}
	return ""
}
