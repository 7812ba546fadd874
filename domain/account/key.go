package account

import (
	"crypto/subtle"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/baule-game/baule/domain/fault"
)

// Scope is a part of the admin's work that a [Key] may do.
type Scope string

// The scopes. Later releases may add more.
const (
	ScopePlayersRead     Scope = "players:read"
	ScopePlayersModerate Scope = "players:moderate"
	ScopePlayersErase    Scope = "players:erase"
	ScopeGrants          Scope = "grants"
	ScopePurchases       Scope = "purchases"
	ScopeSessions        Scope = "sessions"
	ScopeMail            Scope = "mail"
	ScopeCatalogRead     Scope = "catalog:read"
	ScopeCatalogPublish  Scope = "catalog:publish"
	ScopeReports         Scope = "reports"
	ScopeKeys            Scope = "keys"
)

const (
	rootKeyName      = "ADMIN_TOKEN"
	maxKeyNameLength = 64
)

// Refusals about keys.
var (
	ErrMissingScope = fault.New(fault.Forbidden, "MISSING_SCOPE", "this key may not do that")
	ErrKeyNotFound  = fault.New(fault.NotFound, "KEY_NOT_FOUND", "there is no such key")
)

// Key lets one person or one server use some of the admin routes.
type Key struct {
	// ID is 0 for [RootKey].
	ID     int64   `json:"id"`
	Name   string  `json:"name"`
	Scopes []Scope `json:"scopes"`
	// CreatedBy is the name of the key that made it.
	CreatedBy string    `json:"created_by,omitempty"`
	CreatedAt time.Time `json:"created_at,omitzero"`
	// ExpiresAt and EndedAt are zero for never.
	ExpiresAt  time.Time `json:"expires_at,omitzero"`
	EndedAt    time.Time `json:"ended_at,omitzero"`
	SecretHash []byte    `json:"-"`
}

// RootKey is what ADMIN_TOKEN may do: everything.
func RootKey() Key {
	return Key{Name: rootKeyName, Scopes: []Scope{
		ScopePlayersRead, ScopePlayersModerate, ScopePlayersErase, ScopeGrants, ScopePurchases, ScopeSessions,
		ScopeMail, ScopeCatalogRead, ScopeCatalogPublish, ScopeReports, ScopeKeys,
	}}
}

// Require refuses a key that has none of the scopes.
func (k Key) Require(anyOf ...Scope) error {
	if slices.ContainsFunc(anyOf, k.has) {
		return nil
	}
	return ErrMissingScope.Saying("the key %q lacks the scope %s", k.Name, joinScopes(anyOf, " or "))
}

func (k Key) has(scope Scope) bool { return slices.Contains(k.Scopes, scope) }

func joinScopes(scopes []Scope, separator string) string {
	words := make([]string, len(scopes))
	for i, scope := range scopes {
		words[i] = string(scope)
	}
	return strings.Join(words, separator)
}

// Accepts reports whether secret is this key's, and the key still works.
func (k Key) Accepts(secret string, now time.Time) bool {
	isLive := k.EndedAt.IsZero() && (k.ExpiresAt.IsZero() || now.Before(k.ExpiresAt))
	return isLive && subtle.ConstantTimeCompare(digest([]byte(secret)), k.SecretHash) == 1
}

// Make checks the Name, Scopes and ExpiresAt of wanted, and completes it as a key that k makes.
// The new key can do no more than k, and for no longer.
func (k Key) Make(wanted Key, secret string, now time.Time) (Key, error) {
	const lastYear = 9999
	name := strings.TrimSpace(wanted.Name)
	switch {
	case name == "" || utf8.RuneCountInString(name) > maxKeyNameLength || strings.ContainsFunc(name, unstorable):
		return Key{}, fault.InvalidField("name", "must be one line of 1 to %d characters", maxKeyNameLength)
	case Fold(name) == Fold(rootKeyName):
		return Key{}, fault.InvalidField("name", "%s is the admin token's: choose another", rootKeyName)
	case len(wanted.Scopes) == 0:
		return Key{}, fault.InvalidField("scopes", "must list at least one of %s", joinScopes(RootKey().Scopes, ", "))
	case !wanted.ExpiresAt.IsZero() && (!wanted.ExpiresAt.After(now) || wanted.ExpiresAt.Year() > lastYear):
		return Key{}, fault.InvalidField("expires_at", "must be a time in the future")
	}
	for _, scope := range wanted.Scopes {
		if !RootKey().has(scope) {
			return Key{}, fault.InvalidField("scopes", "has %.40q, which is none of %s", scope, joinScopes(RootKey().Scopes, ", "))
		}
		err := k.Require(scope)
		if err != nil {
			return Key{}, err
		}
	}
	if !k.ExpiresAt.IsZero() && (wanted.ExpiresAt.IsZero() || wanted.ExpiresAt.After(k.ExpiresAt)) {
		return Key{}, ErrMissingScope.Saying("this key expires at %s, so one that it makes needs an expires_at no later than that",
			k.ExpiresAt.Format(time.RFC3339))
	}
	scopes := slices.DeleteFunc(RootKey().Scopes, func(scope Scope) bool { return !wanted.has(scope) })
	return Key{
		Name: name, Scopes: scopes, CreatedBy: k.Name, CreatedAt: now, ExpiresAt: wanted.ExpiresAt, SecretHash: digest([]byte(secret)),
	}, nil
}
