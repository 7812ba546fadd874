package appstore

import (
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// maxSignedBytes is several times a notification, which holds up to three chains.
const maxSignedBytes = 64 << 10

// payload is a struct that embeds [envelope].
type payload interface {
	jwt.Claims
	signedAt(clock ports.Clock) time.Time
}

// envelope is what all of Apple's payloads share.
type envelope struct {
	jwt.RegisteredClaims
	SignedDate int64 `json:"signedDate"`
}

func (e envelope) signedAt(clock ports.Clock) time.Time {
	if e.SignedDate == 0 {
		return clock.Now()
	}
	return time.UnixMilli(e.SignedDate).UTC()
}

// verify decodes signed into the payload, which is to be trusted only if there is no error.
func (s *store) verify(signed string, into payload) error {
	if len(signed) > maxSignedBytes {
		return ports.ErrBadTransaction.Saying("the signed data is longer than %d bytes", maxSignedBytes)
	}
	leafKey := func(token *jwt.Token) (any, error) {
		if token.Method != jwt.SigningMethodES256 {
			return nil, ports.ErrBadTransaction.Saying("the signature's algorithm is not ES256")
		}
		return s.trustedKey(token.Header["x5c"], into.signedAt(s.options.Clock))
	}
	_, err := jwt.ParseWithClaims(signed, into, leafKey, jwt.WithTimeFunc(s.options.Clock.Now))
	refusal := fault.From(err)
	switch {
	case err == nil:
		return nil
	case refusal != nil:
		return refusal
	case errors.Is(err, jwt.ErrTokenSignatureInvalid):
		return ports.ErrBadTransaction.Saying("the signature does not match the certificate")
	default:
		return ports.ErrBadTransaction.Saying("the signed data is not a valid JWS").Because(err)
	}
}
