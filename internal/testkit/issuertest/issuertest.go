// Package issuertest stands in for an OpenID Connect provider.
package issuertest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"maps"
	"math/big"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

// Audience is the audience of a token whose claims name no other.
const Audience = "com.example.game"

// Claims replace a token's defaults: iss, aud, sub "player", iat now, and exp in an hour. A nil value removes one.
type Claims map[string]any

// Issuer serves discovery and keys, and mints tokens.
type Issuer struct {
	// URL is the issuer's name.
	URL string

	clock    ports.Clock
	outage   standin.Switch
	requests atomic.Int64

	mu        sync.Mutex
	rotations int
	published []key // the last one signs
}

type key struct {
	id      string
	private *rsa.PrivateKey
}

// New starts an issuer, which stops with the test. A nil clock is the real one.
func New(t testing.TB, clock ports.Clock) *Issuer {
	issuer := &Issuer{clock: clock}
	issuer.Rotate()
	routes := http.NewServeMux()
	routes.HandleFunc("GET /.well-known/openid-configuration", issuer.serveDiscovery)
	routes.HandleFunc("GET /keys", issuer.serveKeys)
	issuer.URL = standin.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		issuer.requests.Add(1)
		w.Header().Set("Content-Type", "application/json")
		issuer.outage.Guard(routes.ServeHTTP)(w, r)
	})
	return issuer
}

// Set begins or ends an outage.
func (i *Issuer) Set(mode standin.Mode) { i.outage.Set(mode) }

// Requests counts all requests, answered or not.
func (i *Issuer) Requests() int { return int(i.requests.Load()) }

// Rotate publishes a new key, and signs with it from now on. The older keys stay published.
func (i *Issuer) Rotate() {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.published = append(i.published, key{id: rand.Text(), private: standin.RSAKey(i.rotations)})
	i.rotations++
}

// WithdrawOldKeys stops publishing all keys but the newest.
func (i *Issuer) WithdrawOldKeys() {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.published = i.published[len(i.published)-1:]
}

// Token mints a genuine token.
func (i *Issuer) Token(claims Claims) string {
	current := i.currentKey()
	return i.sign(jwt.SigningMethodRS256, current.id, current.private, claims)
}

// Forged mints a token that names the issuer's key, but is signed with a stranger's.
func (i *Issuer) Forged(claims Claims) string {
	return i.sign(jwt.SigningMethodRS256, i.currentKey().id, standin.RSAKey(-1), claims)
}

// OfUnknownKey mints a token with a stranger's key, under a key id that is new each time.
func (i *Issuer) OfUnknownKey(claims Claims) string {
	return i.sign(jwt.SigningMethodRS256, rand.Text(), standin.RSAKey(-1), claims)
}

// Unsigned mints a token whose algorithm is "none".
func (i *Issuer) Unsigned(claims Claims) string {
	return i.sign(jwt.SigningMethodNone, i.currentKey().id, jwt.UnsafeAllowNoneSignatureType, claims)
}

// SignedWithPublicKey mints an HS256 token whose secret is the issuer's public key.
func (i *Issuer) SignedWithPublicKey(claims Claims) string {
	current := i.currentKey()
	public := expect.Must(x509.MarshalPKIXPublicKey(&current.private.PublicKey))
	secret := pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: public})
	return i.sign(jwt.SigningMethodHS256, current.id, secret, claims)
}

func (i *Issuer) currentKey() key {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.published[len(i.published)-1]
}

func (i *Issuer) sign(method jwt.SigningMethod, keyID string, secret any, claims Claims) string {
	now := i.clock.Now()
	all := jwt.MapClaims{"iss": i.URL, "aud": Audience, "sub": "player", "iat": now.Unix(), "exp": now.Add(time.Hour).Unix()}
	maps.Copy(all, claims)
	maps.DeleteFunc(all, func(_ string, value any) bool { return value == nil })
	token := jwt.NewWithClaims(method, all)
	token.Header["kid"] = keyID
	return expect.Must(token.SignedString(secret))
}

func (i *Issuer) serveDiscovery(w http.ResponseWriter, r *http.Request) {
	self := "http://" + r.Host
	_ = json.NewEncoder(w).Encode(map[string]any{
		"issuer":                                self,
		"authorization_endpoint":                self + "/authorize",
		"jwks_uri":                              self + "/keys",
		"response_types_supported":              []string{"id_token"},
		"subject_types_supported":               []string{"public"},
		"id_token_signing_alg_values_supported": []string{"RS256"},
	})
}

func (i *Issuer) serveKeys(w http.ResponseWriter, _ *http.Request) {
	i.mu.Lock()
	defer i.mu.Unlock()
	var keys []map[string]string
	for _, published := range i.published {
		keys = append(keys, map[string]string{
			"kty": "RSA",
			"use": "sig",
			"alg": "RS256",
			"kid": published.id,
			"n":   base64.RawURLEncoding.EncodeToString(published.private.N.Bytes()),
			"e":   base64.RawURLEncoding.EncodeToString(big.NewInt(int64(published.private.E)).Bytes()),
		})
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"keys": keys})
}
