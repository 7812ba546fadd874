// Package oidc checks the ID tokens of an OpenID Connect provider.
package oidc

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	gooidc "github.com/coreos/go-oidc/v3/oidc"
	"github.com/go-jose/go-jose/v4"

	"github.com/baule-game/baule/ports"
)

const (
	maxTokenBytes   = 16 << 10
	maxSubjectBytes = 255
)

// algorithms has only those with a public key: anyone could sign an HMAC with a published key.
var algorithms = []jose.SignatureAlgorithm{
	jose.RS256, jose.RS384, jose.RS512,
	jose.PS256, jose.PS384, jose.PS512,
	jose.ES256, jose.ES384, jose.ES512,
	jose.EdDSA,
}

// Options name one provider.
type Options struct {
	// Issuer is the provider's URL, exactly as its discovery document spells it.
	Issuer string
	// Audiences are the game's client ids. A token must name one of them.
	Audiences []string
	Clock     ports.Clock
}

type issuer struct {
	options Options
	keys    *keyCache
}

// New makes no request. The provider's keys are fetched when a token first needs them.
func New(options Options) ports.Issuer {
	return &issuer{options: options, keys: newKeyCache(newKeySource(options.Issuer).fetch, options.Clock)}
}

func (i *issuer) Verify(ctx context.Context, token string) (ports.IDToken, error) {
	header, err := readHeader(token)
	if err != nil {
		return ports.IDToken{}, err
	}
	keys, err := i.keys.find(ctx, header.KeyID)
	if err != nil {
		return ports.IDToken{}, err
	}
	verifier := gooidc.NewVerifier(i.options.Issuer, &gooidc.StaticKeySet{PublicKeys: keys}, &gooidc.Config{
		SupportedSigningAlgs: []string{header.Algorithm},
		// The library takes only one audience, so checkClaims does this.
		SkipClientIDCheck: true,
		Now:               i.options.Clock.Now,
	})
	verified, err := verifier.Verify(ctx, token)
	if err != nil {
		return ports.IDToken{}, refusalOf(err)
	}
	err = i.checkClaims(verified)
	if err != nil {
		return ports.IDToken{}, err
	}
	return ports.IDToken{
		// Not the token's own spelling, of which Google has two.
		Issuer:   i.options.Issuer,
		Subject:  verified.Subject,
		Nonce:    verified.Nonce,
		IssuedAt: verified.IssuedAt.UTC(),
	}, nil
}

// readHeader refuses what no key could make valid, before it costs a request.
func readHeader(token string) (jose.Header, error) {
	if len(token) > maxTokenBytes {
		return jose.Header{}, ports.ErrBadIDToken.Saying("the ID token is longer than %d bytes", maxTokenBytes)
	}
	parsed, err := jose.ParseSignedCompact(token, algorithms)
	_, wrongAlgorithm := errors.AsType[*jose.ErrUnexpectedSignatureAlgorithm](err)
	if wrongAlgorithm {
		return jose.Header{}, ports.ErrBadIDToken.Saying("the ID token is not signed with a public-key algorithm")
	}
	if err != nil || !json.Valid(parsed.UnsafePayloadWithoutVerification()) {
		return jose.Header{}, ports.ErrBadIDToken.Saying("the ID token is not a JWT")
	}
	return parsed.Signatures[0].Header, nil
}

func refusalOf(err error) error {
	_, expired := errors.AsType[*gooidc.TokenExpiredError](err)
	if expired {
		return ports.ErrBadIDToken.Saying("the ID token has expired")
	}
	return ports.ErrBadIDToken.Saying("the ID token is not valid: %.300s", strings.TrimPrefix(err.Error(), "oidc: "))
}

func (i *issuer) checkClaims(token *gooidc.IDToken) error {
	isOurs := func(audience string) bool { return slices.Contains(i.options.Audiences, audience) }
	if !slices.ContainsFunc(token.Audience, isOurs) {
		return ports.ErrBadIDToken.Saying("the ID token is meant for another audience: %.100q", strings.Join(token.Audience, " "))
	}
	if token.Subject == "" || len(token.Subject) > maxSubjectBytes || strings.ContainsFunc(token.Subject, isNotText) {
		return ports.ErrBadIDToken.Saying("the ID token's subject must be 1 to %d bytes of text", maxSubjectBytes)
	}
	return nil
}

// isNotText includes U+FFFD, since JSON decoding turns all invalid bytes into it, which would merge two subjects.
func isNotText(r rune) bool {
	return r == utf8.RuneError || unicode.IsControl(r)
}
