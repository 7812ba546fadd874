package porttest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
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
	same(t, "by id", got(store.User(ctx, user.ID))(t), user)
	same(t, "by email", got(store.UserByEmail(ctx, user.Email.Key))(t), user)
	same(t, "by nickname", got(store.UserByNickname(ctx, user.Nickname.Key))(t), user)
	refused(t, "an unknown id", errorOf(store.User(ctx, 1<<62)), account.ErrUserNotFound)
	refused(t, "an unknown email", errorOf(store.UserByEmail(ctx, "")), account.ErrUserNotFound)
	refused(t, "an unknown nickname", errorOf(store.UserByNickname(ctx, "")), account.ErrUserNotFound)

	updated := got(store.UpdateUser(ctx, user.ID, func(u *account.User) error {
		u.Nickname, u.CollectionPublic = account.Name{Text: "Renamed", Key: "renamed"}, false
		u.OfferReset("token", epoch)
		u.Ban(epoch, 7)
		return nil
	}))(t)
	same(t, "after an update", got(store.UserByNickname(ctx, "renamed"))(t), updated)
	same(t, "the access", got(store.Access(ctx, user.ID))(t), account.Access{Stamp: 7, Banned: true})
	refused(t, "an unknown id's access", errorOf(store.Access(ctx, 1<<62)), account.ErrUserNotFound)
	refused(t, "the old nickname", errorOf(store.UserByNickname(ctx, user.Nickname.Key)), account.ErrUserNotFound)
	same(t, "the new stamp is recent", slices.Contains(got(store.RecentStamps(ctx))(t), updated.Identity()), true)
}

func userUniqueness(t *testing.T, store ports.AccountStore) {
	ctx, first, second := t.Context(), createUser(t, store, ""), createUser(t, store, "")
	twin := first
	refused(t, "both names taken", store.CreateUser(ctx, &twin), account.ErrEmailTaken)
	twin = draftUser("")
	twin.Nickname.Key = first.Nickname.Key
	refused(t, "the nickname's key taken", store.CreateUser(ctx, &twin), account.ErrNicknameTaken)
	refused(t, "half a user", errorOf(store.UserByEmail(ctx, twin.Email.Key)), account.ErrUserNotFound)
	refused(t, "a rename", errorOf(store.UpdateUser(ctx, second.ID, func(u *account.User) error {
		u.Nickname, u.PasswordHash = first.Nickname, "other"
		return nil
	})), account.ErrNicknameTaken)
	same(t, "after the refused rename", got(store.User(ctx, second.ID))(t), second)

	wanted := draftUser("").Nickname
	same(t, "winners of one nickname", race(t, 12, account.ErrNicknameTaken, func(int) error {
		user := draftUser("")
		user.Nickname = wanted
		return store.CreateUser(ctx, &user)
	}), 1)
}

func userUpdates(t *testing.T, store ports.AccountStore) {
	ctx, user := t.Context(), createUser(t, store, "")
	race(t, 12, nil, func(int) error {
		return errorOf(store.UpdateUser(ctx, user.ID, func(u *account.User) error {
			u.Stamp++
			u.Nickname.Text += "x"
			return nil
		}))
	})
	same(t, "units that locked and saw the old privacy", race(t, 8, ports.ErrStale, func(int) error {
		return store.Do(ctx, func(ctx context.Context) error {
			if locked, err := store.LockUser(ctx, user.ID); err != nil || !locked.CollectionPublic {
				return cmp.Or[error](err, ports.ErrStale)
			}
			return errorOf(store.UpdateUser(ctx, user.ID, func(u *account.User) error { u.CollectionPublic = false; return nil }))
		})
	}), 1)
	user.CollectionPublic = false
	refused(t, "a failing change", errorOf(store.UpdateUser(ctx, user.ID, func(u *account.User) error {
		u.Stamp = 0
		return errInjected
	})), errInjected)
	user.Stamp += 12
	user.Nickname.Text += "xxxxxxxxxxxx"
	same(t, "after 12 updates", got(store.User(ctx, user.ID))(t), user)
	refused(t, "an unknown user", errorOf(store.UpdateUser(ctx, 1<<62, nil)), account.ErrUserNotFound)
}

func userDeletion(t *testing.T, store ports.AccountStore) {
	ctx := t.Context()
	for range 2 {
		user := createUser(t, store, "Leaver")
		deleted := got(store.UpdateUser(ctx, user.ID, func(u *account.User) error { u.Delete(epoch, 9); return nil }))(t)
		same(t, "what is left", got(store.User(ctx, user.ID))(t), deleted)
		same(t, "the access", got(store.Access(ctx, user.ID))(t), account.Access{Stamp: 9, Deleted: true})
		same(t, "found by search", len(got(store.SearchUsers(ctx, "leaver", 5))(t)), 0)
	}
}

func userSearch(t *testing.T, store ports.AccountStore) {
	b, a, percent := createUser(t, store, "seek_é"), createUser(t, store, "seek_z"), createUser(t, store, "seek%")
	same(t, "limited, in byte order", got(store.SearchUsers(t.Context(), "seek_", 1))(t), []account.User{a, a})
	same(t, "% is no wildcard", got(store.SearchUsers(t.Context(), "seek%", 5))(t), []account.User{percent, percent})
	same(t, "by email", got(store.SearchUsers(t.Context(), "seek_é@", 5))(t), []account.User{b})
}

func draftLogin(user account.User, n int, at time.Time) account.Login {
	login, _ := account.NewLogin(account.RefreshLogin, user.Identity(), [32]byte{byte(n), byte(user.ID), byte(user.ID >> 8)}, at, time.Hour)
	return login
}

func logins(t *testing.T, store ports.AccountStore) {
	ctx, user := t.Context(), createUser(t, store, "")
	login := draftLogin(user, 255, epoch)
	must(t, store.CreateLogin(ctx, login))
	same(t, "as created", got(store.Login(ctx, login.ID))(t), login)
	race(t, 8, nil, func(int) error {
		return store.UpdateLogin(ctx, login.ID, func(l *account.Login) error {
			l.Salt, l.Previous = append(slices.Clone(l.Salt), 0), []byte{1}
			return nil
		})
	})
	login.Salt, login.Previous = make([]byte, 8), []byte{1}
	same(t, "after 8 updates", got(store.Logins(ctx, user.ID))(t), []account.Login{login})

	later := epoch.Add(2 * time.Hour)
	for n := range ports.MaxLogins + 2 {
		must(t, store.CreateLogin(ctx, draftLogin(user, n, later.Add(time.Duration(n)*time.Second))))
		if n == 0 {
			refused(t, "an expired login", errorOf(store.Login(ctx, login.ID)), account.ErrBadToken)
		}
	}
	kept := got(store.Logins(ctx, user.ID))(t)
	same(t, "logins kept", len(kept), ports.MaxLogins)
	same(t, "the oldest kept", kept[0].CreatedAt, later.Add(2*time.Second))
	must(t, store.DeleteLogin(ctx, kept[0].ID))
	refused(t, "a deleted login", store.UpdateLogin(ctx, kept[0].ID, nil), account.ErrBadToken)
	must(t, store.DeleteLogins(ctx, user.ID))
	same(t, "after deleting all", len(got(store.Logins(ctx, user.ID))(t)), 0)
}

func adminLog(t *testing.T, store ports.AccountStore) {
	ctx, user := t.Context(), createUser(t, store, "")
	change := ports.AdminChange{Action: "GOLD", UserID: user.ID, Detail: "5", Note: awkward, CreatedAt: epoch}
	receipt := ports.Receipt{Key: `k'"?\`, RequestHash: "h", Body: []byte(`{"z": 1,  "a":2}`)}
	same(t, "an unknown key", got(store.AdminReceipt(ctx, receipt.Key))(t), nil)
	same(t, "winners of one key", race(t, 8, ports.ErrStale, func(int) error { return store.RecordChange(ctx, change, &receipt) }), 1)
	same(t, "the receipt", got(store.AdminReceipt(ctx, receipt.Key))(t), &receipt)
	must(t, store.RecordChange(ctx, change, nil))
	must(t, store.RecordChange(ctx, ports.AdminChange{Action: "OTHER", Note: "kept", CreatedAt: epoch}, nil))

	own := got(store.AdminChanges(ctx, user.ID, ports.Page{Limit: 5}))(t)
	same(t, "one player's changes", len(own), 2)
	change.ID = own[1].ID
	same(t, "the second page", got(store.AdminChanges(ctx, user.ID, ports.Page{Before: own[0].ID, Limit: 5}))(t), []ports.AdminChange{change})
	must(t, store.EraseNotes(ctx, user.ID))
	all := got(store.AdminChanges(ctx, 0, ports.Page{Limit: 3}))(t)
	same(t, "notes after erasing", []string{all[0].Note, all[1].Note, all[2].Note}, []string{"kept", "", ""})
}

func accountRollback(t *testing.T, store ports.AccountStore) {
	ctx, old, user, committed := t.Context(), createUser(t, store, ""), draftUser(""), 0
	login := draftLogin(old, 0, epoch)
	must(t, store.CreateLogin(ctx, login))
	unchanged := func() {
		refused(t, "the new user", errorOf(store.UserByEmail(ctx, user.Email.Key)), account.ErrUserNotFound)
		same(t, "the old user", got(store.UserByNickname(ctx, old.Nickname.Key))(t), old)
		same(t, "the logins", got(store.Logins(ctx, old.ID))(t), []account.Login{login})
		same(t, "the receipt", got(store.AdminReceipt(ctx, "rollback"))(t), nil)
		same(t, "calls after commit", committed, 0)
	}
	erase := func(ctx context.Context) error {
		return errorOf(store.UpdateUser(ctx, old.ID, func(u *account.User) error { u.Delete(epoch, 3); return nil }))
	}
	func() {
		defer func() { same[any](t, "the panic", recover(), errInjected) }()
		_ = store.Do(ctx, func(ctx context.Context) error { must(t, erase(ctx)); panic(errInjected) })
	}()
	failAfterEachStep(t, store, unchanged,
		func(ctx context.Context) error {
			store.AfterCommit(ctx, func(ctx context.Context) {
				committed++
				must(t, errorOf(store.User(ctx, user.ID)))
			})
			return store.Do(ctx, func(ctx context.Context) error { return store.CreateUser(ctx, &user) })
		},
		func(ctx context.Context) error { return store.CreateLogin(ctx, draftLogin(old, 1, epoch)) },
		func(ctx context.Context) error { return store.DeleteLogins(ctx, old.ID) },
		erase,
		func(ctx context.Context) error {
			return store.RecordChange(ctx, ports.AdminChange{Action: "X", CreatedAt: epoch}, &ports.Receipt{Key: "rollback", RequestHash: "h", Body: []byte("{}")})
		})
	same(t, "calls after commit", committed, 1)
}

func unitIsolation(t *testing.T, store ports.AccountStore) {
	user, seen := draftUser(""), make(chan error, 1)
	refused(t, "the unit", store.Do(t.Context(), func(ctx context.Context) error {
		must(t, store.CreateUser(ctx, &user))
		same(t, "inside the unit", got(store.User(ctx, user.ID))(t), user)
		// A store may make the reader wait, so the unit cannot wait for the reader.
		go func() { seen <- errorOf(store.UserByEmail(t.Context(), user.Email.Key)) }()
		time.Sleep(50 * time.Millisecond)
		return errInjected
	}), errInjected)
	refused(t, "outside the unit", <-seen, account.ErrUserNotFound)
}

func secrets(t *testing.T, store ports.AccountStore) {
	values := make([]string, 8)
	race(t, len(values), nil, func(i int) (err error) {
		values[i], err = store.Secret(t.Context(), "name", fmt.Sprint("candidate ", i))
		return err
	})
	same(t, "different secrets", len(slices.Compact(values)), 1)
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
	refused(t, "a run that fails", claim(epoch, time.Time{}, errInjected), errInjected)
	same(t, "runs of the first period", race(t, 8, ports.ErrStale, func(int) error { return claim(epoch, time.Time{}, nil) }), 1)
	same(t, "runs of a later period", race(t, 8, ports.ErrStale, func(int) error { return claim(epoch.Add(time.Hour), epoch, nil) }), 1)
	refused(t, "an earlier period", claim(epoch.Add(time.Minute), epoch, nil), ports.ErrStale)
}
