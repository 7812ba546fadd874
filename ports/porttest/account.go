package porttest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Accounts checks an account store. open is called once, for an empty one.
func Accounts(t *testing.T, open func(*testing.T) ports.AccountStore) {
	store := open(t)
	for name, test := range map[string]func(*testing.T, ports.AccountStore){
		"a user comes back as stored":            userRoundTrip,
		"names are unique, also in a race":       userUniqueness,
		"updates of a user do not overlap":       userUpdates,
		"a deleted user frees the names":         userDeletion,
		"search goes by prefix":                  userSearch,
		"logins are kept, replaced and pruned":   logins,
		"admin changes page and keep their keys": adminLog,
		"a failure after any step keeps nothing": accountRollback,
		"a unit is hidden until it commits":      unitIsolation,
		"the first secret stays":                 secrets,
	} {
		t.Run(name, func(t *testing.T) { test(t, store) })
	}
}

func userRoundTrip(t *testing.T, store ports.AccountStore) {
	ctx, user := t.Context(), createUser(t, store, awkward)
	expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), user, "by id")
	expect.Equal(t, expect.Value(store.UserByEmail(ctx, user.Email.Key))(t), user, "by email")
	expect.Equal(t, expect.Value(store.UserByNickname(ctx, user.Nickname.Key))(t), user, "by nickname")
	expect.ErrorIs(t, expect.ErrorOf(store.User(ctx, 1<<62)), account.ErrUserNotFound, "an unknown id")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, "")), account.ErrUserNotFound, "an unknown email")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByNickname(ctx, "")), account.ErrUserNotFound, "an unknown nickname")

	updated := expect.Value(store.UpdateUser(ctx, user.ID, func(u *account.User) error {
		u.Nickname, u.CollectionPublic = account.Name{Text: "Renamed", Key: "renamed"}, false
		u.OfferReset("token", epoch)
		u.Ban(epoch, 7)
		return nil
	}))(t)
	expect.Equal(t, expect.Value(store.UserByNickname(ctx, "renamed"))(t), updated, "after an update")
	expect.Equal(t, expect.Value(store.Access(ctx, user.ID))(t), account.Access{Stamp: 7, Banned: true}, "the access")
	expect.ErrorIs(t, expect.ErrorOf(store.Access(ctx, 1<<62)), account.ErrUserNotFound, "an unknown id's access")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByNickname(ctx, user.Nickname.Key)), account.ErrUserNotFound, "the old nickname")
	expect.Equal(t, slices.Contains(expect.Value(store.RecentStamps(ctx))(t), updated.Identity()), true, "the new stamp is recent")
}

func userUniqueness(t *testing.T, store ports.AccountStore) {
	ctx, first, second := t.Context(), createUser(t, store, ""), createUser(t, store, "")
	twin := first
	expect.ErrorIs(t, store.CreateUser(ctx, &twin), account.ErrEmailTaken, "both names taken")
	twin = draftUser("")
	twin.Nickname.Key = first.Nickname.Key
	expect.ErrorIs(t, store.CreateUser(ctx, &twin), account.ErrNicknameTaken, "the nickname's key taken")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, twin.Email.Key)), account.ErrUserNotFound, "half a user")
	expect.ErrorIs(t, expect.ErrorOf(store.UpdateUser(ctx, second.ID, func(u *account.User) error {
		u.Nickname, u.PasswordHash = first.Nickname, "other"
		return nil
	})), account.ErrNicknameTaken, "a rename")

	expect.Equal(t, expect.Value(store.User(ctx, second.ID))(t), second, "after the refused rename")

	wanted := draftUser("").Nickname
	expect.Equal(t, race(t, 12, account.ErrNicknameTaken, func(int) error {
		user := draftUser("")
		user.Nickname = wanted
		return store.CreateUser(ctx, &user)
	}), 1, "winners of one nickname")

}

func userUpdates(t *testing.T, store ports.AccountStore) {
	ctx, user := t.Context(), createUser(t, store, "")
	race(t, 12, nil, func(int) error {
		return expect.ErrorOf(store.UpdateUser(ctx, user.ID, func(u *account.User) error {
			u.Stamp++
			u.Nickname.Text += "x"
			return nil
		}))
	})
	expect.Equal(t, race(t, 8, ports.ErrStale, func(int) error {
		return store.Do(ctx, func(ctx context.Context) error {
			if locked, err := store.LockUser(ctx, user.ID); err != nil || !locked.CollectionPublic {
				return cmp.Or[error](err, ports.ErrStale)
			}
			return expect.ErrorOf(store.UpdateUser(ctx, user.ID, func(u *account.User) error { u.CollectionPublic = false; return nil }))
		})
	}), 1, "units that locked and saw the old privacy")

	user.CollectionPublic = false
	expect.ErrorIs(t, expect.ErrorOf(store.UpdateUser(ctx, user.ID, func(u *account.User) error {
		u.Stamp = 0
		return errInjected
	})), errInjected, "a failing change")

	user.Stamp += 12
	user.Nickname.Text += "xxxxxxxxxxxx"
	expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), user, "after 12 updates")
	expect.ErrorIs(t, expect.ErrorOf(store.UpdateUser(ctx, 1<<62, nil)), account.ErrUserNotFound, "an unknown user")
}

func userDeletion(t *testing.T, store ports.AccountStore) {
	ctx := t.Context()
	for range 2 {
		user := createUser(t, store, "Leaver")
		deleted := expect.Value(store.UpdateUser(ctx, user.ID, func(u *account.User) error { u.Delete(epoch, 9); return nil }))(t)
		expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), deleted, "what is left")
		expect.Equal(t, expect.Value(store.Access(ctx, user.ID))(t), account.Access{Stamp: 9, Deleted: true}, "the access")
		expect.Equal(t, len(expect.Value(store.SearchUsers(ctx, "leaver", 5))(t)), 0, "found by search")
	}
}

func userSearch(t *testing.T, store ports.AccountStore) {
	b, a, percent := createUser(t, store, "seek_é"), createUser(t, store, "seek_z"), createUser(t, store, "seek%")
	expect.Equal(t, expect.Value(store.SearchUsers(t.Context(), "seek_", 1))(t), []account.User{a, a}, "limited, in byte order")
	expect.Equal(t, expect.Value(store.SearchUsers(t.Context(), "seek%", 5))(t), []account.User{percent, percent}, "% is no wildcard")
	expect.Equal(t, expect.Value(store.SearchUsers(t.Context(), "seek_é@", 5))(t), []account.User{b}, "by email")
}

func draftLogin(user account.User, n int, at time.Time) account.Login {
	login, _ := account.NewLogin(account.RefreshLogin, user.Identity(), [32]byte{byte(n), byte(user.ID), byte(user.ID >> 8)}, at, time.Hour)
	return login
}

func logins(t *testing.T, store ports.AccountStore) {
	ctx, user := t.Context(), createUser(t, store, "")
	login := draftLogin(user, 255, epoch)
	expect.NoError(t, store.CreateLogin(ctx, login))
	expect.Equal(t, expect.Value(store.Login(ctx, login.ID))(t), login, "as created")
	race(t, 8, nil, func(int) error {
		return store.UpdateLogin(ctx, login.ID, func(l *account.Login) error {
			l.Salt, l.Previous = append(slices.Clone(l.Salt), 0), []byte{1}
			return nil
		})
	})
	login.Salt, login.Previous = make([]byte, 8), []byte{1}
	expect.Equal(t, expect.Value(store.Logins(ctx, user.ID))(t), []account.Login{login}, "after 8 updates")

	later := epoch.Add(2 * time.Hour)
	for n := range ports.MaxLogins + 2 {
		expect.NoError(t, store.CreateLogin(ctx, draftLogin(user, n, later.Add(time.Duration(n)*time.Second))))
		if n == 0 {
			expect.ErrorIs(t, expect.ErrorOf(store.Login(ctx, login.ID)), account.ErrBadToken, "an expired login")
		}
	}
	kept := expect.Value(store.Logins(ctx, user.ID))(t)
	expect.Equal(t, len(kept), ports.MaxLogins, "logins kept")
	expect.Equal(t, kept[0].CreatedAt, later.Add(2*time.Second), "the oldest kept")
	expect.NoError(t, store.DeleteLogin(ctx, kept[0].ID))
	expect.ErrorIs(t, store.UpdateLogin(ctx, kept[0].ID, nil), account.ErrBadToken, "a deleted login")
	expect.NoError(t, store.DeleteLogins(ctx, user.ID))
	expect.Equal(t, len(expect.Value(store.Logins(ctx, user.ID))(t)), 0, "after deleting all")
}

func adminLog(t *testing.T, store ports.AccountStore) {
	ctx, user := t.Context(), createUser(t, store, "")
	change := ports.AdminChange{Action: "GOLD", UserID: user.ID, Detail: "5", Note: awkward, CreatedAt: epoch}
	receipt := ports.Receipt{Key: `k'"?\`, RequestHash: "h", Body: []byte(`{"z": 1,  "a":2}`)}
	expect.Equal(t, expect.Value(store.AdminReceipt(ctx, receipt.Key))(t), nil, "an unknown key")
	expect.Equal(t, race(t, 8, ports.ErrStale, func(int) error { return store.RecordChange(ctx, change, &receipt) }), 1, "winners of one key")
	expect.Equal(t, expect.Value(store.AdminReceipt(ctx, receipt.Key))(t), &receipt, "the receipt")
	expect.NoError(t, store.RecordChange(ctx, change, nil))
	expect.NoError(t, store.RecordChange(ctx, ports.AdminChange{Action: "OTHER", Note: "kept", CreatedAt: epoch}, nil))

	own := expect.Value(store.AdminChanges(ctx, user.ID, ports.Page{Limit: 5}))(t)
	expect.Equal(t, len(own), 2, "one player's changes")
	change.ID = own[1].ID
	expect.Equal(t, expect.Value(store.AdminChanges(ctx, user.ID, ports.Page{Before: own[0].ID, Limit: 5}))(t), []ports.AdminChange{change}, "the second page")
	expect.NoError(t, store.EraseNotes(ctx, user.ID))
	all := expect.Value(store.AdminChanges(ctx, 0, ports.Page{Limit: 3}))(t)
	expect.Equal(t, []string{all[0].Note, all[1].Note, all[2].Note}, []string{"kept", "", ""}, "notes after erasing")
}

func accountRollback(t *testing.T, store ports.AccountStore) {
	ctx, old, user, committed := t.Context(), createUser(t, store, ""), draftUser(""), 0
	login := draftLogin(old, 0, epoch)
	expect.NoError(t, store.CreateLogin(ctx, login))
	unchanged := func() {
		expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, user.Email.Key)), account.ErrUserNotFound, "the new user")
		expect.Equal(t, expect.Value(store.UserByNickname(ctx, old.Nickname.Key))(t), old, "the old user")
		expect.Equal(t, expect.Value(store.Logins(ctx, old.ID))(t), []account.Login{login}, "the logins")
		expect.Equal(t, expect.Value(store.AdminReceipt(ctx, "rollback"))(t), nil, "the receipt")
		expect.Equal(t, committed, 0, "calls after commit")
	}
	erase := func(ctx context.Context) error {
		return expect.ErrorOf(store.UpdateUser(ctx, old.ID, func(u *account.User) error { u.Delete(epoch, 3); return nil }))
	}
	func() {
		defer func() { expect.Equal[any](t, recover(), errInjected, "the panic") }()
		_ = store.Do(ctx, func(ctx context.Context) error { expect.NoError(t, erase(ctx)); panic(errInjected) })
	}()
	failAfterEachStep(t, store, unchanged,
		func(ctx context.Context) error {
			store.AfterCommit(ctx, func(ctx context.Context) {
				committed++
				expect.NoError(t, expect.ErrorOf(store.User(ctx, user.ID)))
			})
			return store.Do(ctx, func(ctx context.Context) error { return store.CreateUser(ctx, &user) })
		},
		func(ctx context.Context) error { return store.CreateLogin(ctx, draftLogin(old, 1, epoch)) },
		func(ctx context.Context) error { return store.DeleteLogins(ctx, old.ID) },
		erase,
		func(ctx context.Context) error {
			return store.RecordChange(ctx, ports.AdminChange{Action: "X", CreatedAt: epoch}, &ports.Receipt{Key: "rollback", RequestHash: "h", Body: []byte("{}")})
		})
	expect.Equal(t, committed, 1, "calls after commit")
}

func unitIsolation(t *testing.T, store ports.AccountStore) {
	user, seen := draftUser(""), make(chan error, 1)
	expect.ErrorIs(t, store.Do(t.Context(), func(ctx context.Context) error {
		expect.NoError(t, store.CreateUser(ctx, &user))
		expect.Equal(t, expect.Value(store.User(ctx, user.ID))(t), user, "inside the unit")

		go func() { seen <- expect.ErrorOf(store.UserByEmail(t.Context(), user.Email.Key)) }()
		time.Sleep(50 * time.Millisecond)
		return errInjected
	}), errInjected, "the unit")

	expect.ErrorIs(t, <-seen, account.ErrUserNotFound, "outside the unit")
}

func secrets(t *testing.T, store ports.AccountStore) {
	values := make([]string, 8)
	race(t, len(values), nil, func(i int) (err error) {
		values[i], err = store.Secret(t.Context(), "name", fmt.Sprint("candidate ", i))
		return err
	})
	expect.Equal(t, len(slices.Compact(values)), 1, "different secrets")
}

// Jobs checks a job store. open is called once, for an empty one.
func Jobs(t *testing.T, open func(*testing.T) ports.JobStore) {
	store := open(t)
	claim := func(period, wantPrevious time.Time, outcome error) error {
		return store.Do(t.Context(), func(ctx context.Context) error {
			previous, claimed, err := store.ClaimJob(ctx, "job", period)
			switch {
			case err != nil:
				return err
			case !claimed:
				return ports.ErrStale
			case previous != wantPrevious:
				return fmt.Errorf("the previous period is %v, want %v", previous, wantPrevious)
			}
			return outcome
		})
	}
	expect.ErrorIs(t, claim(epoch, time.Time{}, errInjected), errInjected, "a run that fails")
	expect.Equal(t, race(t, 8, ports.ErrStale, func(int) error { return claim(epoch, time.Time{}, nil) }), 1, "runs of the first period")
	expect.Equal(t, race(t, 8, ports.ErrStale, func(int) error { return claim(epoch.Add(time.Hour), epoch, nil) }), 1, "runs of a later period")
	expect.ErrorIs(t, claim(epoch.Add(time.Minute), epoch, nil), ports.ErrStale, "an earlier period")
}
