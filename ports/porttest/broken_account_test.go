package porttest

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

func brokenAccountStores() brokenStores {
	type user = account.User
	type login = account.Login
	var onlySecret string
	return brokenStores{
		"units of work": brokenUnits(),
		"a failure after any step keeps nothing": outliveRollback(
			"CreateUser", "UpdateUser", "CreateLogin", "UpdateLogin", "DeleteLogin", "DeleteLogins", "RecordChange", "EraseNotes"),
		"a user comes back as stored": {
			"sets no id":                 stores("CreateUser", func(*user) {}),
			"drops microseconds":         gives("User", func(u *user) { u.CreatedAt = u.CreatedAt.Truncate(time.Millisecond) }),
			"leaves UTC":                 gives("User", func(u *user) { u.CreatedAt = u.CreatedAt.In(time.FixedZone("east", 3600)) }),
			"mangles text":               gives("User", func(u *user) { u.Nickname.Text = strings.ReplaceAll(u.Nickname.Text, "🎲", "?") }),
			"finds any id":               fails("User", account.ErrUserNotFound, nil),
			"gives any id access":        fails("Access", account.ErrUserNotFound, nil),
			"finds any email":            fails("UserByEmail", account.ErrUserNotFound, nil),
			"finds any nickname":         fails("UserByNickname", account.ErrUserNotFound, nil),
			"keeps the old password":     updates("UpdateUser", func(old user, u *user) { u.PasswordHash = old.PasswordHash }),
			"returns no user":            gives("UpdateUser", func(u *user) { *u = user{} }),
			"never clears a reset token": updates("UpdateUser", func(old user, u *user) { u.ResetHash = append(u.ResetHash, old.ResetHash...) }),
		},
		"a ban is stored and lifted": {
			"never bans": updates("UpdateUser", func(_ user, u *user) { u.Unban() }),
			"never lifts a ban": updates("UpdateUser", func(old user, u *user) {
				if old.Banned() {
					u.BannedAt = old.BannedAt
				}
			}),
			"gives a banned user access": gives("Access", func(a *account.Access) { a.Banned = false }),
		},
		"names are unique, also in a race": {
			"takes an email twice":              fails("CreateUser", account.ErrEmailTaken, nil),
			"takes a nickname twice":            fails("CreateUser", account.ErrNicknameTaken, nil),
			"blames the nickname for the email": fails("CreateUser", account.ErrEmailTaken, account.ErrNicknameTaken),
			"updates to a taken email":          fails("UpdateUser", account.ErrEmailTaken, nil),
			"updates to a taken nickname":       fails("UpdateUser", account.ErrNicknameTaken, nil),
		},
		"updates of a user do not overlap": {
			"updates without a lock":  updatesUnlocked[user]("UpdateUser"),
			"keeps a failed update":   keepsFailedUpdate[user]("UpdateUser"),
			"updates an unknown user": fails("UpdateUser", account.ErrUserNotFound, nil),
			"locks an unknown user":   fails("LockUser", account.ErrUserNotFound, nil),
			"locks without reading":   ignores("LockUser"),
			"holds no lock":           hasNoUnits,
		},
		"a deleted user frees the names": {
			"uses an id again": on("CreateUser", func(c *call) {
				c.run()
				(*arg[*user](c)).ID = 1
			}),
			"keeps the email":             updates("UpdateUser", func(old user, u *user) { u.Email = old.Email }),
			"gives a deleted user access": gives("Access", func(a *account.Access) { a.Deleted = false }),
			"finds a deleted user's name": fails("UserByNickname", account.ErrUserNotFound, nil),
			"loses a deleted user": on("User", func(c *call) {
				c.run()
				if result[user](c).Deleted() {
					*result[error](c) = account.ErrUserNotFound
				}
			}),
		},
		"search goes by prefix": {
			"ignores the limit":       always("SearchUsers", 99),
			"lists in another order":  reverses[user]("SearchUsers"),
			"reads % as a wildcard":   takes("SearchUsers", func(prefix *string) { *prefix = strings.TrimSuffix(*prefix, "%") }),
			"searches only nicknames": omits("SearchUsers", func(u user) bool { return !strings.HasPrefix(u.Nickname.Key, "seek") }),
		},
		"replaced stamps are listed": {
			"lists none":          ignores("RecentStamps"),
			"lists only one":      gives("RecentStamps", func(list *[]account.Identity) { *list = (*list)[:1] }),
			"lists another stamp": lists("RecentStamps", func(identity *account.Identity) { identity.Stamp++ }),
		},
		"logins are kept and deleted": {
			"loses the tag key":        takes("CreateLogin", func(l *login) { l.TagKey = nil }),
			"finds any login":          fails("Login", account.ErrBadToken, nil),
			"updates an unknown login": fails("UpdateLogin", account.ErrBadToken, nil),
			"lists the newest first":   reverses[login]("Logins"),
			"deletes no login":         ignores("DeleteLogin"),
			"deletes no user's logins": ignores("DeleteLogins"),
			"deletes others' logins":   on("DeleteLogins", alsoForNextUser),
		},
		"updates of a login do not overlap": {
			"updates without a lock": updatesUnlocked[login]("UpdateLogin"),
			"keeps a failed update":  keepsFailedUpdate[login]("UpdateLogin"),
			"keeps the old expiry":   updates("UpdateLogin", func(old login, l *login) { l.ExpiresAt = old.ExpiresAt }),
		},
		"expired and surplus logins are dropped": {
			"keeps expired logins": fails("Login", account.ErrBadToken, nil),
			"keeps one too many":   gives("Logins", func(list *[]login) { *list = append(*list, (*list)[0]) }),
			"drops the oldest, not the first to expire": takes("CreateLogin", func(l *login) {
				l.ExpiresAt = l.CreatedAt.Add(time.Hour)
			}),
		},
		"admin changes page and lose their notes": withPaging[ports.AdminChange]("AdminChanges", map[string]flaw{
			"gives no ids":          lists("AdminChanges", func(change *ports.AdminChange) { change.ID = 0 }),
			"ignores the player":    always("AdminChanges", int64(0)),
			"omits global changes":  omits("AdminChanges", func(change ports.AdminChange) bool { return change.UserID == 0 }),
			"erases no notes":       ignores("EraseNotes"),
			"erases another's note": on("EraseNotes", alsoForNextUser),
		}),
		"an admin's key is used once": {
			"keeps no receipt":     always[*ports.Receipt]("RecordChange", nil),
			"takes a key twice":    fails("RecordChange", ports.ErrStale, nil),
			"re-encodes an answer": loads("AdminReceipt", reencode),
			"invents a receipt":    gives("AdminReceipt", inventReceipt),
			"records the loser's change": on("RecordChange", func(c *call) {
				c.run()
				if errors.Is(*result[error](c), ports.ErrStale) {
					*arg[*ports.Receipt](c) = nil
					c.run()
					*result[error](c) = ports.ErrStale
				}
			}),
		},
		"the first secret stays": {
			"takes the last candidate": on("Secret", func(c *call) { *result[string](c) = *arg[string](c) }),
			"keeps one for all names": on("Secret", func(c *call) {
				if onlySecret == "" {
					onlySecret = *arg[string](c)
				}
				*result[string](c) = onlySecret
			}),
		},
	}
}

func brokenJobStores() brokenStores {
	return brokenStores{
		"units of work": brokenUnits(),
		"only a later period is claimed": {
			"claims every period":        gives("ClaimJob", func(claimed *bool) { *claimed = true }),
			"forgets the previous one":   gives("ClaimJob", func(previous *time.Time) { *previous = time.Time{} }),
			"keeps one period for all":   always("ClaimJob", "job"),
			"keeps a failed run's claim": outlivesRollback("ClaimJob"),
		},
		"one of racing units claims": {
			"lets every racer claim": gives("ClaimJob", func(claimed *bool) { *claimed = true }),
			"makes no unit wait":     hasNoUnits,
		},
	}
}

// alsoForNextUser is a write whose condition is too wide.
func alsoForNextUser(c *call) {
	c.run()
	*arg[int64](c)++
	c.run()
}

// reencode drops the spaces from an answer, as a JSON column does.
func reencode(receipt *ports.Receipt) {
	receipt.Body = slices.DeleteFunc(receipt.Body, func(b byte) bool { return b == ' ' })
}

func inventReceipt(receipt **ports.Receipt) {
	if *receipt == nil {
		*receipt = &ports.Receipt{}
	}
}
