package account

import (
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/baule-game/baule/domain/fault"
)

// The providers that Baule itself is.
const (
	EmailProvider  = "email"
	DeviceProvider = "device"
)

// studioPrefix starts the provider of a studio's own server.
const studioPrefix = "studio:"

const (
	// MaxLinks is the most links of one account.
	MaxLinks = 20

	minDeviceSecret = 32
	maxDeviceSecret = 256
	maxSubject      = 255
)

// Refusals about the ways into an account.
var (
	ErrIdentityTaken     = fault.New(fault.Conflict, "IDENTITY_TAKEN", "that identity belongs to another account")
	ErrIdentityNotFound  = fault.New(fault.NotFound, "IDENTITY_NOT_FOUND", "the account has no identity of that provider")
	ErrLastIdentity      = fault.New(fault.Conflict, "LAST_IDENTITY", "the last way into an account cannot be removed")
	ErrTooManyIdentities = fault.New(fault.Conflict, "TOO_MANY_IDENTITIES", "an account has at most 20 identities beside its email")
	ErrWrongProof        = fault.New(fault.Forbidden, "WRONG_PROOF", "the proof is not a fresh one of this account")
	ErrNoEmail           = fault.New(fault.Conflict, "NO_EMAIL", "the account has no email, so it has no password to reset: give it an email first")
)

var providerPattern = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,31}$`)

// Link is a way into an account other than its email. The HTTP API and its refusals call both
// identities. The type [Identity] is something else: whom an access token belongs to.
type Link struct {
	// Issuer and Subject together belong to one account. A provider that is renamed keeps them.
	Issuer, Subject string
	Provider        string
	UserID          int64
	CreatedAt       time.Time
}

// IsProviderName reports whether an OpenID Connect provider may have this name.
func IsProviderName(name string) bool {
	return providerPattern.MatchString(name) && name != EmailProvider && name != DeviceProvider
}

// DeviceLink keeps only a hash of the secret. A quick one will do, since the client draws the secret at random.
func DeviceLink(field, secret string) (Link, error) {
	length := utf8.RuneCountInString(secret)
	if length < minDeviceSecret || length > maxDeviceSecret || strings.ContainsFunc(secret, unstorable) {
		return Link{}, fault.InvalidField(field, "must be %d to %d random characters", minDeviceSecret, maxDeviceSecret)
	}
	return Link{Issuer: DeviceProvider, Subject: hexDigest(secret), Provider: DeviceProvider}, nil
}

// StudioLink is a player whom the studio's own server has signed in. No issuer can have its namespace.
func StudioLink(provider, subject string) (Link, error) {
	if !providerPattern.MatchString(provider) {
		return Link{}, fault.InvalidField("provider", "must be a word such as steam: up to 32 small letters, digits, _ and -")
	}
	if subject == "" || len(subject) > maxSubject || strings.ContainsFunc(subject, unstorable) {
		return Link{}, fault.InvalidField("subject", "must be 1 to %d bytes of text, without control characters", maxSubject)
	}
	return Link{Issuer: studioPrefix + provider, Subject: subject, Provider: studioPrefix + provider}, nil
}

// IsFromStudio reports a link that the studio's own server has made.
func (l Link) IsFromStudio() bool { return strings.HasPrefix(l.Provider, studioPrefix) }

// Is reports whether both are the same identity.
func (l Link) Is(other Link) bool { return l.Issuer == other.Issuer && l.Subject == other.Subject }

func hexDigest(text string) string { return hex.EncodeToString(digest([]byte(text))) }

// HasEmail reports whether the account can be signed into with a password.
func (u *User) HasEmail() bool { return u.Email.Key != "" }

// SetEmail gives the account an email, or changes it. A password that replaces another ends every token.
func (u *User) SetEmail(email Name, passwordHash string, freshStamp int64) {
	if !u.HasEmail() || passwordHash == u.PasswordHash {
		freshStamp = u.Stamp
	}
	u.Email = email
	u.SetPassword(passwordHash, freshStamp)
}

// Unlink checks that the account has the provider, and another way in that works. It removes an email itself.
func (u *User) Unlink(provider string, links []Link, works func(Link) bool) error {
	isEmail := provider == EmailProvider && u.HasEmail()
	isLinked := slices.ContainsFunc(links, func(link Link) bool { return link.Provider == provider })
	keepsLink := slices.ContainsFunc(links, func(link Link) bool { return link.Provider != provider && works(link) })
	keepsEmail := u.HasEmail() && !isEmail
	switch {
	case !isEmail && !isLinked:
		return ErrIdentityNotFound
	case !keepsLink && !keepsEmail:
		return ErrLastIdentity
	case isEmail:
		u.Email = Name{}
		u.SetPassword("", u.Stamp)
	}
	return nil
}
