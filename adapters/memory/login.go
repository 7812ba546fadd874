package memory

import (
	"context"
	"slices"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// CreateLogin implements [ports.LoginStore].
func (a *accountStore) CreateLogin(ctx context.Context, login account.Login) error {
	return a.write(ctx, func(u *unit) error {
		userID := login.Identity.UserID
		older := a.loginsOfUser(userID)
		slices.SortFunc(older, func(x, y account.Login) int { return y.ExpiresAt.Compare(x.ExpiresAt) })
		for i, old := range older {
			if i >= ports.MaxLogins-1 || !old.ExpiresAt.After(login.CreatedAt) {
				a.deleteLogin(u, old)
			}
		}
		put(u, a.logins, string(login.ID), login)
		put(u, a.loginsOf, userID, append(a.loginsOf[userID], string(login.ID)))
		return nil
	})
}

func (a *accountStore) loginsOfUser(userID int64) (logins []account.Login) {
	for _, id := range a.loginsOf[userID] {
		logins = append(logins, a.logins[id])
	}
	return logins
}

func (a *accountStore) deleteLogin(u *unit, login account.Login) {
	userID := login.Identity.UserID
	remove(u, a.logins, string(login.ID))
	put(u, a.loginsOf, userID, slices.DeleteFunc(slices.Clone(a.loginsOf[userID]), func(id string) bool { return id == string(login.ID) }))
}

// Login implements [ports.LoginStore].
func (a *accountStore) Login(ctx context.Context, id []byte) (account.Login, error) {
	defer a.read(ctx)()
	login, ok := a.logins[string(id)]
	if !ok {
		return login, account.ErrBadToken
	}
	return login, nil
}

// Logins implements [ports.LoginStore].
func (a *accountStore) Logins(ctx context.Context, userID int64) ([]account.Login, error) {
	defer a.read(ctx)()
	return a.loginsOfUser(userID), nil
}

// UpdateLogin implements [ports.LoginStore].
func (a *accountStore) UpdateLogin(ctx context.Context, id []byte, change func(*account.Login) error) error {
	return a.write(ctx, func(u *unit) error {
		login, ok := a.logins[string(id)]
		if !ok {
			return account.ErrBadToken
		}
		if err := change(&login); err != nil {
			return err
		}
		put(u, a.logins, string(id), login)
		return nil
	})
}

// DeleteLogin implements [ports.LoginStore].
func (a *accountStore) DeleteLogin(ctx context.Context, id []byte) error {
	return a.write(ctx, func(u *unit) error {
		if login, ok := a.logins[string(id)]; ok {
			a.deleteLogin(u, login)
		}
		return nil
	})
}

// DeleteLogins implements [ports.LoginStore].
func (a *accountStore) DeleteLogins(ctx context.Context, userID int64) error {
	return a.write(ctx, func(u *unit) error {
		for _, login := range a.loginsOfUser(userID) {
			a.deleteLogin(u, login)
		}
		return nil
	})
}
