package account

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"time"
)

// LoginKind keeps a cookie from being used as a refresh token, and the reverse.
type LoginKind string

// The kinds of login.
const (
	RefreshLogin LoginKind = "refresh"
	CookieLogin  LoginKind = "cookie"
)

// A token is three parts: the family's name, a secret, and a tag over both. The
// tag tells a spent token, whose reuse ends the family, from a mistyped one.
const (
	partSize  = 16
	tokenSize = 3 * partSize
)

var tokenEncoding = base64.RawURLEncoding.Strict()

// Token is a refresh token or a session cookie.
type Token struct{ raw [tokenSize]byte }

// ParseToken reads what [Token.Reveal] wrote, or refuses with [ErrBadToken].
func ParseToken(text string) (Token, error) {
	raw, err := tokenEncoding.DecodeString(text)
	if err != nil || len(raw) != tokenSize || len(text) != tokenEncoding.EncodedLen(tokenSize) {
		return Token{}, ErrBadToken
	}
	return Token{[tokenSize]byte(raw)}, nil
}

// Reveal returns the text to hand to the client.
func (t Token) Reveal() string { return tokenEncoding.EncodeToString(t.raw[:]) }

// LoginID is the [Login.ID] of the token's family.
func (t Token) LoginID() []byte { return digest(t.raw[:partSize]) }

// Login is one sign-in: a family of tokens, each replacing the one before. It
// holds only hashes, so a copy of it yields no token.
type Login struct {
	ID       []byte
	Kind     LoginKind
	Identity Identity
	// TagKey signs the family's tokens.
	TagKey []byte
	// Current and Previous are the hashes of the newest two tokens.
	Current  []byte
	Previous []byte
	// Salt derives the current token from the previous one, for a repeated call.
	Salt      []byte
	CreatedAt time.Time
	ExpiresAt time.Time
}

// NewLogin starts a family and returns its first token. random must be secret.
func NewLogin(kind LoginKind, identity Identity, random [32]byte, now time.Time, lifetime time.Duration) (Login, Token) {
	login := Login{
		Kind: kind, Identity: identity, TagKey: mac(random[:], []byte("tag")),
		CreatedAt: now, ExpiresAt: now.Add(lifetime),
	}
	token := login.mint(mac(random[:], []byte("family")), mac(random[:], []byte("secret")))
	login.ID, login.Current = token.LoginID(), digest(token.raw[:])
	return login, token
}

// Issued reports whether token is, or ever was, one of this live family's.
func (l *Login) Issued(kind LoginKind, token Token, now time.Time) bool {
	genuine := l.mint(token.raw[:partSize], token.raw[partSize:2*partSize])
	return l.Kind == kind && now.Before(l.ExpiresAt) && hmac.Equal(genuine.raw[:], token.raw[:])
}

// Refresh replaces token with its successor. The token just replaced gets the
// same successor again, since the answer may have been lost. An older one has
// been stolen from someone, so it ends the family: the login then has expired.
func (l *Login) Refresh(token Token, random [32]byte, now time.Time, lifetime time.Duration) (Token, error) {
	if !l.Issued(RefreshLogin, token, now) {
		return Token{}, ErrBadToken
	}
	hash := digest(token.raw[:])
	switch {
	case hmac.Equal(hash, l.Current):
		l.Salt, l.Previous, l.ExpiresAt = slices.Clone(random[:partSize]), hash, now.Add(lifetime)
	case !hmac.Equal(hash, l.Previous):
		l.ExpiresAt = l.CreatedAt
		return Token{}, ErrBadToken
	}
	successor := l.mint(token.raw[:partSize], mac(l.Salt, token.raw[:]))
	l.Current = digest(successor.raw[:])
	return successor, nil
}

func (l *Login) mint(family, secret []byte) Token {
	named := slices.Concat(family, secret)
	return Token{[tokenSize]byte(slices.Concat(named, mac(l.TagKey, named)))}
}

func mac(key, message []byte) []byte {
	h := hmac.New(sha256.New, key)
	h.Write(message)
	return h.Sum(nil)[:partSize]
}

func digest(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}
