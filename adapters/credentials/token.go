// Package credentials signs access tokens as JWTs and hashes passwords with argon2id.
package credentials

import (
	"strconv"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

const (
	issuer         = "baule"
	maxTokenLength = 1024
)

// NewTokens returns access tokens signed with HS256 under secret.
func NewTokens(secret string) ports.Tokens { return &tokens{secret: []byte(secret)} }

type tokens struct {
	secret []byte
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
	return account.Identity{UserID: userID, Stamp: read.Stamp}, nil
}
