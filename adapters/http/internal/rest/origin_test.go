package rest

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"
)

// addressOf is ClientAddress on a server that trusts 10.0.0.0/8.
func addressOf(peer string, forwarded ...string) string {
	router := &Router{options: Options{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	r := httptest.NewRequestWithContext(context.WithValue(context.Background(), exchangeKey{}, &exchange{router: router}), http.MethodGet, "/", nil)
	r.RemoteAddr, r.Header["X-Forwarded-For"] = peer, forwarded
	return ClientAddress(r)
}

func TestClientAddress(t *testing.T) {
	for _, c := range [][]string{
		{"192.0.2.1", "192.0.2.1:5", "198.51.100.1"},
		{"192.0.2.1", "10.0.0.1:5", "198.51.100.1, 192.0.2.1, 10.0.0.2"},
		{"192.0.2.1", "[::ffff:10.0.0.1]:5", "198.51.100.1", "192.0.2.1:443"},
		{"10.0.0.1", "10.0.0.1:5", "192.0.2.1, unknown"},
		{"2001:db8::/64", "10.0.0.1:5", "2001:db8::1%eth0"},
	} {
		if have := addressOf(c[1], c[2:]...); have != c[0] {
			t.Errorf("%q gave %s, want %s", c[1:], have, c[0])
		}
	}
	if have := ClientAddress(httptest.NewRequest(http.MethodGet, "/", nil)); have != "192.0.2.1" {
		t.Errorf("outside the router: %s", have)
	}
}

func FuzzClientAddress(f *testing.F) {
	f.Add("10.0.0.9, [2001:db8::1]:80")
	f.Fuzz(func(t *testing.T, forged string) {
		for _, have := range []string{addressOf("192.0.2.1:5", forged), addressOf("10.0.0.1:5", forged+", 192.0.2.1")} {
			if have != "192.0.2.1" {
				t.Fatalf("the caller passed for %q", have)
			}
		}
	})
}
