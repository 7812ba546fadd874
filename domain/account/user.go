package account

import (
	"crypto/hmac"
	"crypto/sha256"
	"crypto/subtle"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// Refusals about accounts.
var (
	ErrUserNotFound      = fault.New(fault.NotFound, "USER_NOT_FOUND", "there is no such player")
	ErrEmailTaken        = fault.New(fault.Conflict, "EMAIL_TAKEN", "that email already has an account")
	ErrNicknameTaken     = fault.New(fault.Conflict, "NICKNAME_TAKEN", "that nickname is taken")
	ErrBadCredentials    = fault.New(fault.Unauthenticated, "INVALID_CREDENTIALS", "the email or the password is wrong")
	ErrWrongPassword     = fault.New(fault.Forbidden, "WRONG_PASSWORD", "the password is wrong")
	ErrBadToken          = fault.New(fault.Unauthenticated, "INVALID_TOKEN", "the token is missing, expired or no longer valid")
	ErrBadResetToken     = fault.New(fault.Invalid, "INVALID_RESET_TOKEN", "the reset token is wrong, used or expired")
	ErrBanned            = fault.New(fault.Forbidden, "ACCOUNT_BANNED", "this account is banned")
	ErrCollectionPrivate = fault.New(fault.Forbidden, "COLLECTION_PRIVATE", "this player's collection is private")
)

const resetLifetime = time.Hour

// User is an account with its profile. A deleted one keeps only its ID and times.
type User struct {
	ID               int64
	Email            Name
	Nickname         Name
	PasswordHash     string
	CollectionPublic bool
	CreatedAt        time.Time
	// BannedAt and DeletedAt are zero unless that has happened.
	BannedAt  time.Time
	DeletedAt time.Time
	// Stamp is a random number that every token carries. Replacing it ends them all.
	Stamp int64
	// ResetHash is the SHA-256 of the pending password reset token, the mark that
	// [User.RememberReset] left, or nil.
	ResetHash      []byte
	ResetExpiresAt time.Time
}

// Identity is what a token proves.
type Identity struct {
	UserID int64
	Stamp  int64
}

// Identity is what a token issued now would prove.
func (u *User) Identity() Identity { return Identity{u.ID, u.Stamp} }

// Banned reports whether the account is banned.
func (u *User) Banned() bool { return !u.BannedAt.IsZero() }

// Deleted reports whether the account has been deleted.
func (u *User) Deleted() bool { return !u.DeletedAt.IsZero() }

// Access is the part of an account that decides whether its tokens work.
type Access struct {
	Stamp           int64
	Banned, Deleted bool
}

// Access is what a token is checked against.
func (u *User) Access() Access { return Access{u.Stamp, u.Banned(), u.Deleted()} }

// Accepts refuses a token's stamp if the account may no longer be used with it.
func (a Access) Accepts(stamp int64) error {
	switch {
	case a.Deleted:
		return ErrBadToken
	case a.Banned:
		return ErrBanned
	case a.Stamp != stamp:
		return ErrBadToken
	}
	return nil
}

// ShowCollectionTo refuses anyone but the owner when the collection is private.
func (u *User) ShowCollectionTo(viewerID int64) error {
	if !u.CollectionPublic && viewerID != u.ID {
		return ErrCollectionPrivate
	}
	return nil
}

// SetPassword replaces the password, which ends every token and a pending reset.
func (u *User) SetPassword(hash string, freshStamp int64) {
	u.PasswordHash, u.Stamp = hash, freshStamp
	u.ResetHash, u.ResetExpiresAt = nil, time.Time{}
}

// Ban bans the account and ends its tokens.
func (u *User) Ban(now time.Time, freshStamp int64) {
	if !u.Banned() {
		u.BannedAt, u.Stamp = now, freshStamp
	}
}

// Unban lifts a ban. The player has to sign in again.
func (u *User) Unban() { u.BannedAt = time.Time{} }

// Delete erases the personal data and ends every token.
func (u *User) Delete(now time.Time, freshStamp int64) {
	*u = User{ID: u.ID, CreatedAt: u.CreatedAt, DeletedAt: now, Stamp: freshStamp}
}

// OfferReset makes token the one way to set a password without the old one.
func (u *User) OfferReset(token string, now time.Time) {
	sum := sha256.Sum256([]byte(token))
	u.ResetHash, u.ResetExpiresAt = sum[:], now.Add(resetLifetime)
}

// CheckReset refuses a token other than the pending one.
func (u *User) CheckReset(token string, now time.Time) error {
	sum := sha256.Sum256([]byte(token))
	if subtle.ConstantTimeCompare(sum[:], u.ResetHash) != 1 || !now.Before(u.ResetExpiresAt) {
		return ErrBadResetToken
	}
	return nil
}

// RememberReset notes, for an hour, the network address that has just reset the password.
func (u *User) RememberReset(address string, now time.Time) {
	u.ResetHash = u.markOf(address)
	u.ResetExpiresAt = now.Add(resetLifetime)
}

// WasResetFrom reports whether [User.RememberReset] noted this address.
func (u *User) WasResetFrom(address string, now time.Time) bool {
	return hmac.Equal(u.ResetHash, u.markOf(address)) && now.Before(u.ResetExpiresAt)
}

// markOf is keyed with a secret, so nobody can turn it into a reset token.
func (u *User) markOf(address string) []byte {
	mac := hmac.New(sha256.New, []byte(u.PasswordHash))
	mac.Write([]byte(address))
	return mac.Sum(nil)
}
