package memory

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// accountStore implements [ports.AccountStore].
type accountStore struct {
	*DB
	lastUserID int64
	users      map[int64]account.User
	byEmail    map[string]int64
	byNickname map[string]int64
	stamped    map[int64]time.Time

	logins   map[string]account.Login
	loginsOf map[int64][]string

	changes  []ports.AdminChange
	receipts map[string]ports.Receipt
	secrets  map[string]string

	linkOwners map[linkKey]int64
	linksOf    map[int64][]account.Link
	keys       []account.Key
}

// NewAccounts returns empty accounts in db.
func NewAccounts(db *DB) ports.AccountStore {
	return &accountStore{
		DB: db, users: map[int64]account.User{}, byEmail: map[string]int64{}, byNickname: map[string]int64{},
		stamped: map[int64]time.Time{}, logins: map[string]account.Login{}, loginsOf: map[int64][]string{},
		receipts: map[string]ports.Receipt{}, secrets: map[string]string{},
		linkOwners: map[linkKey]int64{}, linksOf: map[int64][]account.Link{},
	}
}

// CreateUser implements [ports.UserStore].
func (a *accountStore) CreateUser(ctx context.Context, user *account.User) error {
	return a.write(ctx, func(u *unit) error {
		a.lastUserID++ // not undone: an id is never used again
		user.ID = a.lastUserID
		return a.putUser(u, *user)
	})
}

func (a *accountStore) putUser(u *unit, user account.User) error {
	if owner, taken := a.byEmail[user.Email.Key]; taken && owner != user.ID {
		return account.ErrEmailTaken
	}
	if owner, taken := a.byNickname[user.Nickname.Key]; taken && owner != user.ID {
		return account.ErrNicknameTaken
	}
	old := a.users[user.ID]
	remove(u, a.byEmail, old.Email.Key)
	remove(u, a.byNickname, old.Nickname.Key)
	if user.HasEmail() {
		put(u, a.byEmail, user.Email.Key, user.ID)
	}
	if !user.Deleted() {
		put(u, a.byNickname, user.Nickname.Key, user.ID)
	}
	put(u, a.users, user.ID, user)
	return nil
}

func (a *accountStore) user(id int64) (account.User, error) {
	user, ok := a.users[id]
	if !ok {
		return user, account.ErrUserNotFound
	}
	return user, nil
}

// User implements [ports.UserStore].
func (a *accountStore) User(ctx context.Context, id int64) (account.User, error) {
	defer a.read(ctx)()
	return a.user(id)
}

// Access implements [ports.UserStore].
func (a *accountStore) Access(ctx context.Context, id int64) (account.Access, error) {
	user, err := a.User(ctx, id)
	return user.Access(), err
}

// UserByEmail implements [ports.UserStore].
func (a *accountStore) UserByEmail(ctx context.Context, key string) (account.User, error) {
	defer a.read(ctx)()
	return a.user(a.byEmail[key])
}

// UserByNickname implements [ports.UserStore].
func (a *accountStore) UserByNickname(ctx context.Context, key string) (account.User, error) {
	defer a.read(ctx)()
	return a.user(a.byNickname[key])
}

// SearchUsers implements [ports.UserStore].
func (a *accountStore) SearchUsers(ctx context.Context, prefix string, limit int) (users []account.User, _ error) {
	defer a.read(ctx)()
	for _, index := range []map[string]int64{a.byNickname, a.byEmail} {
		keys := slices.DeleteFunc(slices.Collect(maps.Keys(index)), func(key string) bool { return !strings.HasPrefix(key, prefix) })
		slices.Sort(keys)
		for _, key := range keys[:min(limit, len(keys))] {
			users = append(users, a.users[index[key]])
		}
	}
	return users, nil
}

// LockUser implements [ports.UserStore]. A unit already excludes all others.
func (a *accountStore) LockUser(ctx context.Context, id int64) (account.User, error) {
	return a.User(ctx, id)
}

// UpdateUser implements [ports.UserStore].
func (a *accountStore) UpdateUser(ctx context.Context, id int64, change func(*account.User) error) (user account.User, err error) {
	err = a.write(ctx, func(u *unit) error {
		if user, err = a.user(id); err != nil {
			return err
		}
		if err := change(&user); err != nil {
			return err
		}
		if user.Stamp != a.users[id].Stamp {
			maps.DeleteFunc(a.stamped, func(_ int64, at time.Time) bool { return time.Since(at) > ports.StampWindow })
			put(u, a.stamped, id, time.Now())
		}
		return a.putUser(u, user)
	})
	return user, err
}

// RecentStamps implements [ports.UserStore].
func (a *accountStore) RecentStamps(ctx context.Context) (recent []account.Identity, _ error) {
	defer a.read(ctx)()
	for id := range a.stamped {
		recent = append(recent, account.Identity{UserID: id, Stamp: a.users[id].Stamp})
	}
	return recent, nil
}

// Secret implements [ports.AccountStore].
func (a *accountStore) Secret(ctx context.Context, name, candidate string) (secret string, err error) {
	err = a.write(ctx, func(u *unit) error {
		if _, kept := a.secrets[name]; !kept {
			put(u, a.secrets, name, candidate)
		}
		secret = a.secrets[name]
		return nil
	})
	return secret, err
}
