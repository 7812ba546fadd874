package porttest

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Accounts checks an account store. open is called once, for an empty one.
func Accounts(t *testing.T, open func(*testing.T) ports.AccountStore) {
	runInOrder(t, accountCases, open(t))
}

var accountCases = []storeCase[ports.AccountStore]{
	{"units of work", func(t testing.TB, store ports.AccountStore) { unitsOfWork(t, store, userProbes(store)) }},
	{"a failure after any step keeps nothing", accountRollback},
	{"a user comes back as stored", userRoundTrip},
	{"a ban is stored and lifted", userBans},
	{"names are unique, also in a race", userUniqueness},
	{"updates of a user do not overlap", userUpdates},
	{"a deleted user frees the names", userDeletion},
	{"search goes by prefix", userSearch},
	{"replaced stamps are listed", userStamps},
	{"logins are kept and deleted", loginRoundTrip},
	{"updates of a login do not overlap", loginUpdates},
	{"expired and surplus logins are dropped", loginPruning},
	{"admin changes page and lose their notes", adminChanges},
	{"an admin's key is used once", adminReceipts},
	{"the first secret stays", secrets},

	{"users need no email", usersWithoutEmail},
	{"links are kept and deleted", linkRoundTrip},
	{"an identity has one owner, also in a race", linkUniqueness},
	{"a failed unit changes no link", linkRollback},

	{"keys come back as stored, and in pages", keyRoundTrip},
	{"a key ends once", keyEnding},
	{"a failed unit changes no key", keyRollback},
	{"admin changes name their key", changeActors},
}

func userRoundTrip(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	user := createUser(t, store, awkward)
	expectFound := func(when string) {
		expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), user, "by id", when)
		expect.Equal(t, expect.Value(store.UserByEmail(ctx, user.Email.Key))(t), user, "by email", when)
		expect.Equal(t, expect.Value(store.UserByNickname(ctx, user.Nickname.Key))(t), user, "by nickname", when)
	}
	expectFound("as created")
	expect.ErrorIs(t, expect.ErrorOf(store.User(ctx, unknownID)), account.ErrUserNotFound, "an unknown id")
	expect.ErrorIs(t, expect.ErrorOf(store.Access(ctx, unknownID)), account.ErrUserNotFound, "an unknown id's access")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, "")), account.ErrUserNotFound, "an unknown email")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByNickname(ctx, "")), account.ErrUserNotFound, "an unknown nickname")

	old := user
	user.Nickname = account.Name{Text: "Renamed", Key: "renamed"}
	user.PasswordHash, user.CollectionPublic = "$hash$2", false
	user.OfferReset("token", epoch)
	returned, err := store.UpdateUser(ctx, user.ID, func(stored *account.User) error {
		expect.Equal(t, *stored, old, "the user to change")
		*stored = user
		return nil
	})
	expect.Equal(t, expect.Value(returned, err)(t), user, "returned by an update")
	expectFound("after an update")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByNickname(ctx, old.Nickname.Key)), account.ErrUserNotFound, "the old nickname")

	user.ResetHash, user.ResetExpiresAt = old.ResetHash, old.ResetExpiresAt
	expect.NoError(t, updateUser(ctx, store, user.ID, func(stored *account.User) { *stored = user }))
	expect.Equal(t, len(expect.Value(store.User(ctx, user.ID))(t).ResetHash), 0, "the bytes of a used reset token")
}

func userBans(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	id := createUser(t, store, "").ID
	expect.NoError(t, updateUser(ctx, store, id, func(user *account.User) { user.Ban(epoch, 7) }))
	expect.Equal(t, expect.Value(store.Access(ctx, id))(t), account.Access{Stamp: 7, Banned: true}, "the access during a ban")
	expect.Equal(t, expect.Value(store.User(ctx, id))(t).BannedAt, epoch, "the time of the ban")

	expect.NoError(t, updateUser(ctx, store, id, (*account.User).Unban))
	expect.Equal(t, expect.Value(store.Access(ctx, id))(t), account.Access{Stamp: 7}, "the access after a ban")
	expect.Equal(t, expect.Value(store.User(ctx, id))(t).BannedAt.IsZero(), true, "the ban is lifted")
}

func userUniqueness(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	first, second := createUser(t, store, ""), createUser(t, store, "")
	for _, c := range []struct {
		what string
		take func(*account.User)
		want error
	}{
		{"the email's key", func(user *account.User) { user.Email.Key = first.Email.Key }, account.ErrEmailTaken},
		{"the nickname's key", func(user *account.User) { user.Nickname.Key = first.Nickname.Key }, account.ErrNicknameTaken},
		{"both names", func(user *account.User) { user.Email, user.Nickname = first.Email, first.Nickname }, account.ErrEmailTaken},
	} {
		draft := draftUser("")
		newcomer := draft
		c.take(&newcomer)
		expect.ErrorIs(t, store.CreateUser(ctx, &newcomer), c.want, "a new user takes", c.what)
		expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, draft.Email.Key)), account.ErrUserNotFound, "half a user", c.what)
		expect.ErrorIs(t, expect.ErrorOf(store.UserByNickname(ctx, draft.Nickname.Key)), account.ErrUserNotFound, "half a user", c.what)

		err := updateUser(ctx, store, second.ID, func(user *account.User) {
			user.PasswordHash = "other"
			c.take(user)
		})
		expect.ErrorIs(t, err, c.want, "an update takes", c.what)
		expect.Equal(t, expect.Value(store.User(ctx, second.ID))(t), second, "after the refused update", c.what)
	}

	wanted := draftUser("").Nickname
	winners := race(t, 12, account.ErrNicknameTaken, func(int) error {
		user := draftUser("")
		user.Nickname = wanted
		return store.CreateUser(ctx, &user)
	})
	expect.Equal(t, winners, 1, "winners of one nickname")
}

func userUpdates(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	user := createUser(t, store, "")
	lengthen := func(user *account.User) {
		user.Stamp++
		user.Nickname.Text += "x"
	}
	race(t, 8, nil, func(int) error {
		return updateUser(ctx, store, user.ID, func(user *account.User) {
			letOthersIn()
			lengthen(user)
		})
	})
	for range 8 {
		lengthen(&user)
	}
	expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), user, "after 8 updates")

	_, err := store.UpdateUser(ctx, user.ID, func(user *account.User) error {
		lengthen(user)
		return errInjected
	})
	expect.ErrorIs(t, err, errInjected, "a failing change")
	expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), user, "after a failing change")
	expect.ErrorIs(t, updateUser(ctx, store, unknownID, lengthen), account.ErrUserNotFound, "updating an unknown user")

	lock := func(ctx context.Context) error {
		expect.Equal(t, expect.Value(store.LockUser(ctx, user.ID))(t), user, "the locked user")
		return nil
	}
	update := func(ctx context.Context) error { return updateUser(ctx, store, user.ID, lengthen) }
	expect.Equal(t, duringUnit(t, store, nil, lock, update), true, "an update waited for the lock")

	winners := race(t, 8, ports.ErrStale, func(int) error {
		return store.Do(ctx, func(ctx context.Context) error {
			locked, err := store.LockUser(ctx, user.ID)
			if err != nil {
				return err
			}
			if !locked.CollectionPublic {
				return ports.ErrStale
			}
			return updateUser(ctx, store, user.ID, func(user *account.User) { user.CollectionPublic = false })
		})
	})
	expect.Equal(t, winners, 1, "units that locked and saw the old privacy")
	err = store.Do(ctx, func(ctx context.Context) error { return expect.ErrorOf(store.LockUser(ctx, unknownID)) })
	expect.ErrorIs(t, err, account.ErrUserNotFound, "locking an unknown user")
}

func userDeletion(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	var ids []int64
	for range 2 {
		user := createUser(t, store, "Leaver")
		expect.Equal(t, slices.Contains(ids, user.ID), false, "an id is used again")
		ids = append(ids, user.ID)

		left := user
		left.Delete(epoch, 9)
		expect.NoError(t, updateUser(ctx, store, user.ID, func(user *account.User) { user.Delete(epoch, 9) }))
		expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), left, "what is left")
		expect.Equal(t, expect.Value(store.Access(ctx, user.ID))(t), account.Access{Stamp: 9, Deleted: true}, "the access")
		expect.Equal(t, count(store.SearchUsers(ctx, "leaver", 5))(t), 0, "found by search")
		for _, key := range []string{user.Email.Key, user.Nickname.Key, ""} {
			expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, key)), account.ErrUserNotFound, "by the email", key)
			expect.ErrorIs(t, expect.ErrorOf(store.UserByNickname(ctx, key)), account.ErrUserNotFound, "by the nickname", key)
		}
	}
}

func userSearch(t testing.TB, store ports.AccountStore) {
	accented, plain, percent := createUser(t, store, "seek_é"), createUser(t, store, "seek_z"), createUser(t, store, "seek%")
	byEmail := draftUser("")
	byEmail.Email = account.Name{Text: "seek_a@example.com", Key: "seek_a@example.com"}
	expect.NoError(t, store.CreateUser(t.Context(), &byEmail))
	createUser(t, store, "hide and seek_")
	for _, c := range []struct {
		what, prefix string
		limit        int
		want         []account.User
	}{
		{"by nickname and then by email, in byte order", "seek_", 5, []account.User{plain, accented, byEmail, plain, accented}},
		{"the limit holds for each", "seek_", 1, []account.User{plain, byEmail}},
		{"% is no wildcard", "seek%", 5, []account.User{percent, percent}},
		{"by email alone", "seek_é@", 5, []account.User{accented}},
	} {
		expect.Equal(t, expect.Value(store.SearchUsers(t.Context(), c.prefix, c.limit))(t), c.want, c.what)
	}
}

func userStamps(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	var want []account.Identity
	for _, change := range []func(*account.User){
		func(user *account.User) { user.Stamp = 7 },
		func(user *account.User) { user.Ban(epoch, 7) },
		func(user *account.User) { user.Delete(epoch, 7) },
	} {
		id := createUser(t, store, "").ID
		expect.NoError(t, updateUser(ctx, store, id, change))
		want = append(want, account.Identity{UserID: id, Stamp: 7})
	}
	// Neither a read nor another kind of update takes a user off the list.
	expect.Value(store.RecentStamps(ctx))(t)
	expect.NoError(t, updateUser(ctx, store, want[0].UserID, func(user *account.User) { user.CollectionPublic = false }))
	recent := expect.Value(store.RecentStamps(ctx))(t)
	for _, identity := range want {
		expect.Equal(t, slices.Contains(recent, identity), true, fmt.Sprintf("%+v is in %+v", identity, recent))
	}
}

func accountRollback(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	old, newcomer := createUser(t, store, ""), draftUser("")
	login := createLogin(t, store, draftLogin(old, epoch))
	change := ports.AdminChange{Action: "GOLD", UserID: old.ID, Note: "kept", CreatedAt: epoch}
	expect.NoError(t, store.RecordChange(ctx, change, nil))
	changes := expect.Value(store.AdminChanges(ctx, old.ID, wholeList))(t)
	receipt := awkwardReceipt("rolled back")

	unchanged := func() {
		expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, newcomer.Email.Key)), account.ErrUserNotFound, "the new user")
		expect.Equal(t, expect.Value(store.UserByNickname(ctx, old.Nickname.Key))(t), old, "the old user")
		expect.Equal(t, expect.Value(store.Logins(ctx, old.ID))(t), []account.Login{login}, "the logins")
		expect.Equal(t, expect.Value(store.AdminChanges(ctx, old.ID, wholeList))(t), changes, "the admin's changes")
		expect.Equal(t, expect.Value(store.AdminReceipt(ctx, receipt.Key))(t), nil, "the receipt")
	}
	failAfterEachStep(t, store, store, unchanged,
		func(ctx context.Context) error { return store.CreateUser(ctx, &newcomer) },
		func(ctx context.Context) error { return store.CreateLogin(ctx, draftLogin(old, epoch)) },
		func(ctx context.Context) error { return store.UpdateLogin(ctx, login.ID, addSalt) },
		func(ctx context.Context) error { return store.DeleteLogin(ctx, login.ID) },
		func(ctx context.Context) error { return store.DeleteLogins(ctx, old.ID) },
		func(ctx context.Context) error { return store.RecordChange(ctx, change, &receipt) },
		func(ctx context.Context) error { return store.EraseNotes(ctx, old.ID) },
		func(ctx context.Context) error {
			return updateUser(ctx, store, old.ID, func(user *account.User) { user.Delete(epoch, 3) })
		})
	expect.Equal(t, expect.Value(store.AdminReceipt(ctx, receipt.Key))(t), &receipt, "the receipt after the commit")
}

func secrets(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	expect.Equal(t, expect.Value(store.Secret(ctx, "first", awkward))(t), awkward, "a new secret")
	expect.Equal(t, expect.Value(store.Secret(ctx, "first", "later"))(t), awkward, "a secret that is kept")
	expect.Equal(t, expect.Value(store.Secret(ctx, "second", "other"))(t), "other", "another name's secret")

	values := make([]string, 8)
	race(t, len(values), nil, func(i int) (err error) {
		values[i], err = store.Secret(ctx, "raced", fmt.Sprint("candidate ", i))
		return err
	})
	expect.Equal(t, len(slices.Compact(values)), 1, "different secrets")
}
