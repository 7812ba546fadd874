package rest

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain/fault"
)

// ErrForeignOrigin refuses a browser on an origin that is not allowed.
var ErrForeignOrigin = fault.New(fault.Forbidden, "ORIGIN_NOT_ALLOWED", "this origin is not in CORS_ORIGINS")

// crossOrigin sets the CORS headers, and answers a preflight.
func (rt *Router) crossOrigin(w http.ResponseWriter, r *http.Request) (answered bool, err error) {
	header, origin := w.Header(), r.Header.Get("Origin")
	if len(rt.options.CORSOrigins) > 0 {
		header["Vary"] = []string{"Origin"}
	}
	if origin == "" {
		return false, nil
	}
	preflight := r.Method == http.MethodOptions && r.Header.Get("Access-Control-Request-Method") != ""
	if !slices.Contains(rt.options.CORSOrigins, origin) {
		if preflight {
			return false, ErrForeignOrigin
		}
		return false, nil
	}
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Allow-Credentials", "true")
	header.Set("Access-Control-Expose-Headers", "Idempotent-Replayed, Retry-After, X-Request-Id, ETag, Link")
	if preflight {
		header.Set("Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, PATCH, DELETE")
		header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-None-Match, X-Request-Id")
		header.Set("Access-Control-Max-Age", "600")
		w.WriteHeader(http.StatusNoContent)
	}
	return preflight, nil
}

// ClientAddress is the caller's address for rate limits: the nearest one that is
// not a trusted proxy. An IPv6 caller is their /64, which one subscriber holds whole.
func ClientAddress(r *http.Request) string {
	var trusted []netip.Prefix
	if e, routed := r.Context().Value(exchangeKey{}).(*exchange); routed {
		trusted = e.router.options.TrustedProxies
	}
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return r.RemoteAddr
	}
	address := peer.Addr().Unmap().WithZone("")
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		forwarded, ok := parseHop(strings.TrimSpace(hop))
		if !ok || !slices.ContainsFunc(trusted, func(proxy netip.Prefix) bool { return proxy.Contains(address) }) {
			break
		}
		address = forwarded.Unmap().WithZone("")
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

func parseHop(hop string) (netip.Addr, bool) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), true
	}
	address, err := netip.ParseAddr(hop)
	return address, err == nil
}

// Bearer is the token in the Authorization header, or empty.
func Bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// sameSecret compares digests, so that its time gives away not even the length.
func sameSecret(given, secret string) bool {
	a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(secret))
	return subtle.ConstantTimeCompare(a[:], b[:]) == 1
}
