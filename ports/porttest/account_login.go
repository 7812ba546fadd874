package porttest

import (
	"crypto/rand"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// draftLogin lasts an hour.
func draftLogin(user account.User, at time.Time) account.Login {
	var random [32]byte
	rand.Read(random[:])
	login, _ := account.NewLogin(account.RefreshLogin, user.Identity(), random, at, time.Hour)
	return login
}

func createLogin(t testing.TB, store ports.AccountStore, login account.Login) account.Login {
	t.Helper()
	expect.NoError(t, store.CreateLogin(t.Context(), login))
	return login
}

// addSalt changes what a refresh changes, and leaves one more byte of salt each time.
func addSalt(login *account.Login) error {
	login.Salt = append(slices.Clone(login.Salt), 0)
	login.Current, login.Previous = []byte{2}, []byte{1}
	login.ExpiresAt = login.ExpiresAt.Add(time.Second)
	return nil
}

func loginRoundTrip(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	user := createUser(t, store, "")
	foreign := createLogin(t, store, draftLogin(createUser(t, store, ""), epoch))
	var logins []account.Login
	for i := range 4 {
		login := draftLogin(user, epoch.Add(time.Duration(i)*time.Second))
		login.ExpiresAt = epoch.AddDate(0, 0, 9-i) // the oldest expires last
		logins = append(logins, createLogin(t, store, login))
	}
	expect.Equal(t, expect.Value(store.Login(ctx, logins[0].ID))(t), logins[0], "one login")
	expect.Equal(t, expect.Value(store.Logins(ctx, user.ID))(t), logins, "a user's logins, oldest first")

	expect.NoError(t, store.DeleteLogin(ctx, logins[0].ID))
	expect.ErrorIs(t, expect.ErrorOf(store.Login(ctx, logins[0].ID)), account.ErrBadToken, "a deleted login")
	expect.ErrorIs(t, store.UpdateLogin(ctx, logins[0].ID, addSalt), account.ErrBadToken, "updating a deleted login")
	expect.Equal(t, expect.Value(store.Logins(ctx, user.ID))(t), logins[1:], "after deleting one")

	expect.NoError(t, store.DeleteLogins(ctx, user.ID))
	expect.Equal(t, count(store.Logins(ctx, user.ID))(t), 0, "after deleting all")
	expect.ErrorIs(t, expect.ErrorOf(store.Login(ctx, logins[1].ID)), account.ErrBadToken, "one of them")
	expect.Equal(t, expect.Value(store.Login(ctx, foreign.ID))(t), foreign, "another user's login")
}

func loginUpdates(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	login := createLogin(t, store, draftLogin(createUser(t, store, ""), epoch))
	race(t, 8, nil, func(int) error {
		return store.UpdateLogin(ctx, login.ID, func(login *account.Login) error {
			letOthersIn()
			return addSalt(login)
		})
	})
	for range 8 {
		expect.NoError(t, addSalt(&login))
	}
	expect.Equal(t, expect.Value(store.Login(ctx, login.ID))(t), login, "after 8 updates")

	err := store.UpdateLogin(ctx, login.ID, func(login *account.Login) error {
		login.Current = []byte{3}
		return errInjected
	})
	expect.ErrorIs(t, err, errInjected, "a failing change")
	expect.Equal(t, expect.Value(store.Login(ctx, login.ID))(t), login, "after a failing change")
}

func loginPruning(t testing.TB, store ports.AccountStore) {
	ctx := t.Context()
	user := createUser(t, store, "")
	later := epoch.Add(2 * time.Hour)
	expired := createLogin(t, store, draftLogin(user, epoch))
	foreign := createLogin(t, store, draftLogin(createUser(t, store, ""), later))
	lasting := draftLogin(user, later)
	lasting.ExpiresAt = later.AddDate(1, 0, 0)
	createLogin(t, store, lasting)
	expect.ErrorIs(t, expect.ErrorOf(store.Login(ctx, expired.ID)), account.ErrBadToken, "an expired login")

	var newer []account.Login
	for i := range ports.MaxLogins + 1 {
		newer = append(newer, createLogin(t, store, draftLogin(user, later.Add(time.Duration(i+1)*time.Second))))
	}
	kept := expect.Value(store.Logins(ctx, user.ID))(t)
	expect.Equal(t, len(kept), ports.MaxLogins, "logins kept")
	expect.Equal(t, kept[:2], []account.Login{lasting, newer[2]}, "the oldest of those that expire last")
	expect.Equal(t, expect.Value(store.Login(ctx, foreign.ID))(t), foreign, "another user's login")
}
