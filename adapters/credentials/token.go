// Package credentials signs access tokens as JWTs and hashes passwords with argon2id.
package credentials

import (
	"crypto/sha256"
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

const (
	issuer         = "baule"
	maxTokenLength = 1024
	maxVerified    = 100_000
)

// NewTokens returns access tokens signed with HS256 under secret.
func NewTokens(secret string) ports.Tokens {
	verified, _ := lru.New[[sha256.Size]byte, proof](maxVerified) // fails only for a size below 1
	return &tokens{secret: []byte(secret), verified: verified}
}

type tokens struct {
	secret []byte
	// verified has the tokens read lately, by digest: parsing one costs about as
	// much as deciding an open.
	verified *lru.Cache[[sha256.Size]byte, proof]
}

type proof struct {
	identity  account.Identity
	expiresAt time.Time
}

type claims struct {
	jwt.RegisteredClaims
	Stamp int64 `json:"stamp,string"`
}

func (t *tokens) Issue(identity account.Identity, now, expiresAt time.Time) (string, error) {
	return jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		RegisteredClaims: jwt.RegisteredClaims{
			Issuer: issuer, Subject: strconv.FormatInt(identity.UserID, 10),
			IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(expiresAt),
		},
		Stamp: identity.Stamp,
	}).SignedString(t.secret)
}

func (t *tokens) Read(token string, now time.Time) (account.Identity, error) {
	if len(token) > maxTokenLength {
		return account.Identity{}, account.ErrBadToken
	}
	digest := sha256.Sum256([]byte(token))
	if known, ok := t.verified.Get(digest); ok && now.Before(known.expiresAt) {
		return known.identity, nil
	}
	var read claims
	_, err := jwt.ParseWithClaims(token, &read, func(*jwt.Token) (any, error) { return t.secret, nil },
		jwt.WithValidMethods([]string{"HS256"}), jwt.WithIssuer(issuer), jwt.WithExpirationRequired(),
		jwt.WithStrictDecoding(), jwt.WithTimeFunc(func() time.Time { return now }))
	if err != nil {
		return account.Identity{}, account.ErrBadToken
	}
	userID, err := strconv.ParseInt(read.Subject, 10, 64)
	if err != nil {
		return account.Identity{}, account.ErrBadToken
	}
	identity := account.Identity{UserID: userID, Stamp: read.Stamp}
	t.verified.Add(digest, proof{identity, read.ExpiresAt.Time})
	return identity, nil
}
