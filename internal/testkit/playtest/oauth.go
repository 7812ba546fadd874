package playtest

import (
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"strings"

	"github.com/golang-jwt/jwt/v5"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/standin"
)

const (
	clientEmail = "purchases@game.invalid"
	scope       = "https://www.googleapis.com/auth/androidpublisher"
	grantType   = "urn:ietf:params:oauth:grant-type:jwt-bearer"
)

// ServiceAccount is a key file whose token_uri is this store's.
func (s *Store) ServiceAccount() []byte {
	key := expect.Must(x509.MarshalPKCS8PrivateKey(standin.RSAKey(0)))
	return expect.Must(json.Marshal(map[string]string{
		"type":           "service_account",
		"project_id":     "game",
		"client_email":   clientEmail,
		"private_key_id": "key-1",
		"private_key":    string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
		"token_uri":      s.URL + "/token",
	}))
}

// SignIns counts the access tokens that were given out.
func (s *Store) SignIns() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.signIns
}

// RevokeAccessTokens ends the access tokens that were given out so far.
func (s *Store) RevokeAccessTokens() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.accessTokens)
}

// serveToken checks the assertion by the real clock, since OAuth libraries sign by that one.
func (s *Store) serveToken(w http.ResponseWriter, r *http.Request) {
	claims := jwt.MapClaims{}
	publicKey := func(*jwt.Token) (any, error) { return &standin.RSAKey(0).PublicKey, nil }
	_, err := jwt.ParseWithClaims(r.PostFormValue("assertion"), claims, publicKey,
		jwt.WithValidMethods([]string{"RS256"}),
		jwt.WithIssuer(clientEmail),
		jwt.WithAudience("http://"+r.Host+"/token"),
		jwt.WithIssuedAt(),
		jwt.WithExpirationRequired(),
	)
	if err != nil || r.PostFormValue("grant_type") != grantType || claims["scope"] != scope {
		answer(w, http.StatusBadRequest, object{"error": "invalid_grant", "error_description": "The assertion is not valid."})
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	accessToken := rand.Text()
	s.accessTokens[accessToken] = true
	s.signIns++
	answer(w, http.StatusOK, object{"access_token": accessToken, "token_type": "Bearer", "expires_in": 3599})
}

// authorized runs next under the store's lock, for a caller that has signed in and names the right app.
func (s *Store) authorized(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		accessToken, isBearer := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		switch {
		case !isBearer || !s.accessTokens[accessToken]:
			refuse(w, http.StatusUnauthorized, "authError")
		case r.PathValue("app") != PackageName:
			refuse(w, http.StatusNotFound, "applicationNotFound")
		default:
			next(w, r)
		}
	}
}
