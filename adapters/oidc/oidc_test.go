package oidc

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/issuertest"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

type claims = issuertest.Claims

var (
	start   = time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)
	outages = map[string]standin.Mode{"down": standin.Down, "hanging": standin.Hang}
)

type fixture struct {
	*issuer
	provider *issuertest.Issuer
	elapsed  atomic.Int64
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{}
	clock := func() time.Time { return start.Add(time.Duration(f.elapsed.Load())) }
	f.provider = issuertest.New(t, clock)
	f.issuer = New(Options{Issuer: f.provider.URL, Audiences: []string{"web", issuertest.Audience}, Clock: clock}).(*issuer)
	f.keys.interval = time.Hour
	f.keys.patience = time.Minute
	return f
}

func (f *fixture) advance(by time.Duration) { f.elapsed.Add(int64(by)) }

func (f *fixture) check(token string) error {
	return expect.ErrorOf(f.Verify(context.Background(), token))
}

func TestGenuineTokens(t *testing.T) {
	f := newFixture(t)
	expect.Equal(t, f.provider.Requests(), 0, "requests of New")
	longest := strings.Repeat("s", 255)
	for name, c := range map[string]struct {
		claims         claims
		subject, nonce string
	}{
		"plain":             {nil, "player", ""},
		"with a nonce":      {claims{"nonce": "n-1"}, "player", "n-1"},
		"other audience":    {claims{"aud": "web"}, "player", ""},
		"several audiences": {claims{"aud": []string{"stranger", "web"}}, "player", ""},
		"longest subject":   {claims{"sub": longest}, longest, ""},
	} {
		got := expect.Value(f.Verify(t.Context(), f.provider.Token(c.claims)))(t)
		expect.Equal(t, got, ports.IDToken{Issuer: f.provider.URL, Subject: c.subject, Nonce: c.nonce, IssuedAt: start}, name)
	}
	expect.Equal(t, f.provider.Requests(), 2, "discovery and keys, once")
}

func TestRealClock(t *testing.T) {
	provider := issuertest.New(t, nil)
	verifier := New(Options{Issuer: provider.URL, Audiences: []string{issuertest.Audience}})
	expect.Value(verifier.Verify(t.Context(), provider.Token(nil)))(t)
}

func TestRefusedTokens(t *testing.T) {
	f := newFixture(t)
	mint := f.provider.Token
	for name, c := range map[string]struct{ token, cause string }{
		"forged":          {f.provider.Forged(nil), "signature"},
		"unknown key":     {f.provider.OfUnknownKey(nil), "does not publish"},
		"expired":         {mint(claims{"exp": start.Unix() - 1}), "expired"},
		"no expiry":       {mint(claims{"exp": nil}), "expired"},
		"not yet valid":   {mint(claims{"nbf": start.Unix() + 600}), "not before"},
		"wrong issuer":    {mint(claims{"iss": "https://issuer.invalid"}), "different provider"},
		"Google's issuer": {mint(claims{"iss": "accounts.google.com"}), "different provider"},
		"wrong audience":  {mint(claims{"aud": "stranger"}), "audience"},
		"no audience":     {mint(claims{"aud": nil}), "audience"},
		"empty subject":   {mint(claims{"sub": ""}), "subject"},
		"long subject":    {mint(claims{"sub": strings.Repeat("s", 256)}), "subject"},
		"NUL in subject":  {mint(claims{"sub": "a\x00b"}), "subject"},
		"broken subject":  {mint(claims{"sub": json.RawMessage(`"a\ud800"`)}), "subject"},
	} {
		t.Run(name, func(t *testing.T) {
			err := f.check(c.token)
			expect.ErrorIs(t, err, ports.ErrBadIDToken)
			expect.Contains(t, err.Error(), c.cause)
		})
	}
}

func TestGarbageCostsNoRequest(t *testing.T) {
	f := newFixture(t)
	f.provider.Set(standin.Down)
	encode := base64.RawURLEncoding.EncodeToString
	for name, c := range map[string]struct{ token, cause string }{
		"empty":    {"", "not a JWT"},
		"dots":     {"a.b.c", "not a JWT"},
		"not JSON": {encode([]byte(`{"alg":"RS256"}`)) + ".AAAA.AAAA", "not a JWT"},
		"unsigned": {f.provider.Unsigned(nil), "algorithm"},
		"HS256":    {f.provider.SignedWithPublicKey(nil), "algorithm"},
		"too long": {f.provider.Token(claims{"padding": strings.Repeat("p", maxTokenBytes)}), "longer"},
	} {
		err := f.check(c.token)
		expect.ErrorIs(t, err, ports.ErrBadIDToken, name)
		expect.Contains(t, err.Error(), c.cause)
	}
	expect.Equal(t, f.provider.Requests(), 0)
}

func TestGoogleHasOneSpelling(t *testing.T) {
	const google = "https://accounts.google.com"
	f := newFixture(t)
	// The keys still come from the stand-in.
	f.options.Issuer = google
	for _, spelling := range []string{google, "accounts.google.com"} {
		got := expect.Value(f.Verify(t.Context(), f.provider.Token(claims{"iss": spelling})))(t)
		expect.Equal(t, got.Issuer, google)
	}
}

func TestOutageBeforeTheFirstToken(t *testing.T) {
	for name, mode := range outages {
		f := newFixture(t)
		f.keys.timeout = 30 * time.Millisecond
		f.provider.Set(mode)
		expect.ErrorIs(t, f.check(f.provider.Token(nil)), ports.ErrIssuerDown, name)

		f.keys.timeout = fetchTimeout
		f.provider.Set(standin.Up)
		expect.NoError(t, f.check(f.provider.Token(nil)))
	}
}

func TestCachedKeysOutlastAnOutageForADay(t *testing.T) {
	for name, mode := range outages {
		f := newFixture(t)
		expect.NoError(t, f.check(f.provider.Token(nil)))
		f.keys.timeout = 30 * time.Millisecond
		f.provider.Set(mode)

		f.advance(keysUsableFor - time.Second)
		expect.NoError(t, f.check(f.provider.Token(nil)))
		expect.ErrorIs(t, f.check(f.provider.OfUnknownKey(nil)), ports.ErrIssuerDown, name)
		f.advance(time.Second)
		expect.ErrorIs(t, f.check(f.provider.Token(nil)), ports.ErrIssuerDown, name)
	}
}

func TestCachedKeyDoesNotWaitOutAHang(t *testing.T) {
	f := newFixture(t)
	expect.NoError(t, f.check(f.provider.Token(nil)))
	f.keys.patience = time.Millisecond
	f.provider.Set(standin.Hang)
	f.advance(keysFreshFor)
	began := time.Now()
	expect.NoError(t, f.check(f.provider.Token(nil)))
	expect.Equal(t, time.Since(began) < fetchTimeout/2, true)
}

func TestCallerThatLeavesSpoilsNoFetch(t *testing.T) {
	f := newFixture(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, _ = f.Verify(ctx, f.provider.Token(nil))
	expect.NoError(t, f.check(f.provider.Token(nil)))
	expect.Equal(t, f.provider.Requests(), 2)
}

func TestRotationAndWithdrawal(t *testing.T) {
	f := newFixture(t)
	old := f.provider.Token(nil)
	expect.NoError(t, f.check(old))
	f.provider.Rotate()
	expect.NoError(t, f.check(f.provider.Token(nil)))
	expect.NoError(t, f.check(old))

	f.provider.WithdrawOldKeys()
	f.advance(keysFreshFor)
	expect.ErrorIs(t, f.check(old), ports.ErrBadIDToken)
	expect.NoError(t, f.check(f.provider.Token(nil)))
}

func TestTokensShareAFetch(t *testing.T) {
	f := newFixture(t)
	token := f.provider.Token(nil)
	for _, err := range expect.AtOnce(20, func(int) error { return f.check(token) }) {
		expect.NoError(t, err)
	}
	expect.Equal(t, f.provider.Requests(), 2)
}

func TestUnknownKeysArePaced(t *testing.T) {
	for name, c := range map[string]struct {
		mode     standin.Mode
		want     error
		requests int
	}{
		"up":   {standin.Up, ports.ErrBadIDToken, 2 * fetchBurst},
		"down": {standin.Down, ports.ErrIssuerDown, fetchBurst},
	} {
		f := newFixture(t)
		f.provider.Set(c.mode)
		for range 3 * fetchBurst {
			expect.ErrorIs(t, f.check(f.provider.OfUnknownKey(nil)), c.want, name)
		}
		expect.Equal(t, f.provider.Requests(), c.requests, name)

		f.provider.Set(standin.Up)
		f.provider.Rotate()
		f.keys.burstRestoredAt = f.keys.burstRestoredAt.Add(-f.keys.interval)
		expect.NoError(t, f.check(f.provider.Token(nil)))
	}
}

func TestOddAnswers(t *testing.T) {
	const discovery = `{"issuer":"SELF","jwks_uri":"SELF/keys"}`
	padding := strings.Repeat(" ", maxAnswerBytes)
	for name, c := range map[string]struct {
		discovery, keys string
		want            error
	}{
		"a web page":       {"<html>", "", ports.ErrIssuerDown},
		"another issuer":   {`{"issuer":"other","jwks_uri":"SELF/keys"}`, `{"keys":[]}`, ports.ErrIssuerDown},
		"huge discovery":   {padding + discovery, `{"keys":[]}`, ports.ErrIssuerDown},
		"huge keys":        {discovery, padding + `{"keys":[]}`, ports.ErrIssuerDown},
		"no set of keys":   {discovery, `{}`, ports.ErrIssuerDown},
		"all withdrawn":    {discovery, `{"keys":[]}`, ports.ErrBadIDToken},
		"unusable entries": {discovery, `{"keys":[{"kty":"new"},{"kty":"oct","k":"AAAA"}]}`, ports.ErrBadIDToken},
	} {
		url := standin.Serve(t, func(w http.ResponseWriter, r *http.Request) {
			answer := c.discovery
			if r.URL.Path == "/keys" {
				answer = c.keys
			}
			_, _ = fmt.Fprint(w, strings.ReplaceAll(answer, "SELF", "http://"+r.Host))
		})
		_, err := New(Options{Issuer: url}).Verify(t.Context(), issuertest.New(t, nil).Token(nil))
		expect.ErrorIs(t, err, c.want, name)
	}
}

func TestHTTPSIssuerCannotLeadToHTTP(t *testing.T) {
	plain := issuertest.New(t, nil)
	secure := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, `{"issuer":"https://%s","jwks_uri":"%s/keys"}`, r.Host, plain.URL)
	}))
	defer secure.Close()
	source := newKeySource(secure.URL)
	guarded := source.client.Transport.(guardedTransport)
	guarded.next = secure.Client().Transport
	source.client.Transport = guarded

	_, err := source.fetch(t.Context())
	expect.Contains(t, fmt.Sprint(err), "over https")
	expect.Equal(t, plain.Requests(), 0)
}
