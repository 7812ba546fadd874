package account

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/baule-game/baule/domain/account"
)

// Profile is what a player sees of their own account.
type Profile struct {
	UserID           int64     `json:"user_id"`
	Email            string    `json:"email"`
	Nickname         string    `json:"nickname"`
	CollectionPublic bool      `json:"is_collection_public"`
	CreatedAt        time.Time `json:"created_at"`
}

// ProfileOf leaves out the user's secrets.
func ProfileOf(user account.User) Profile {
	return Profile{user.ID, user.Email.Text, user.Nickname.Text, user.CollectionPublic, user.CreatedAt}
}

// ProfileChange has the fields to change; nil leaves one as it is.
type ProfileChange struct {
	Nickname         *string `json:"nickname"`
	CollectionPublic *bool   `json:"is_collection_public"`
}

// User finds an account by id, also a deleted one.
func (s *Service) User(ctx context.Context, userID int64) (account.User, error) {
	return s.store.User(ctx, userID)
}

// UserByNickname finds an account by any spelling of its nickname.
func (s *Service) UserByNickname(ctx context.Context, nickname string) (account.User, error) {
	name, err := account.ParseNickname(nickname)
	if err != nil {
		return account.User{}, account.ErrUserNotFound
	}
	return s.store.UserByNickname(ctx, name.Key)
}

// UpdateProfile changes the nickname or the privacy of the collection.
func (s *Service) UpdateProfile(ctx context.Context, userID int64, change ProfileChange) (user account.User, err error) {
	err = s.inTurn(ctx, userID, func() error {
		user, err = s.update(ctx, userID, change.apply)
		return err
	})
	return user, err
}

func (c ProfileChange) apply(user *account.User) (err error) {
	if c.CollectionPublic != nil {
		user.CollectionPublic = *c.CollectionPublic
	}
	if c.Nickname != nil {
		user.Nickname, err = account.ParseNickname(*c.Nickname)
	}
	return err
}

// ChangePassword sets a new password and ends every token and cookie.
func (s *Service) ChangePassword(ctx context.Context, userID int64, current, next string) error {
	password, err := account.ParsePassword("new_password", next)
	if err != nil {
		return err
	}
	confirmed, err := s.confirmPassword(ctx, userID, current)
	if err != nil {
		return err
	}
	return s.setPassword(ctx, userID, password, func(user *account.User) error { return user.Access().Accepts(confirmed.Stamp) })
}

// ResetPassword sets a new password with a token from [Service.OfferReset].
func (s *Service) ResetPassword(ctx context.Context, resetToken, next, address string) error {
	password, err := account.ParsePassword("new_password", next)
	if err != nil {
		return err
	}
	if err := s.options.LoginAddressRate.Spend(ctx, s.options.Limiter, "login-address:"+address); err != nil {
		return err
	}
	owner, _, _ := strings.Cut(resetToken, ".")
	userID, _ := strconv.ParseInt(owner, 10, 64)
	check := func(user *account.User) error { return user.CheckReset(resetToken, s.options.Clock.Now()) }
	user, err := s.store.User(ctx, userID)
	if err != nil && !errors.Is(err, account.ErrUserNotFound) {
		return err
	}
	// Checking before the hash too keeps a wrong token cheap.
	if err := check(&user); err != nil {
		return err
	}
	return s.setPassword(ctx, userID, password, check)
}

func (s *Service) setPassword(ctx context.Context, userID int64, password string, allowed func(*account.User) error) error {
	hash, err := s.options.Passwords.Hash(ctx, password)
	if err != nil {
		return err
	}
	_, err = s.update(ctx, userID, func(user *account.User) error {
		if err := allowed(user); err != nil {
			return err
		}
		user.SetPassword(hash, newStamp())
		return nil
	})
	return err
}

func (s *Service) confirmPassword(ctx context.Context, userID int64, typed string) (account.User, error) {
	// Its own allowance, so that strangers guessing at the login cannot block it.
	if err := s.options.LoginRate.Spend(ctx, s.options.Limiter, "confirm:"+strconv.FormatInt(userID, 10)); err != nil {
		return account.User{}, err
	}
	user, err := s.store.User(ctx, userID)
	if err != nil {
		return user, err
	}
	return user, s.matchPassword(ctx, user, typed, account.ErrWrongPassword)
}
