package account

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// ChangePassword sets a new password and ends every token and cookie.
func (s *Service) ChangePassword(ctx context.Context, userID int64, current, next string) error {
	_, err := s.ChangePasswordOnce(ctx, userID, current, next, "")
	return err
}

// ChangePasswordOnce is [Service.ChangePassword] under an idempotency key, which may be empty.
func (s *Service) ChangePasswordOnce(ctx context.Context, userID int64, current, next, key string) (ports.Answer, error) {
	password, err := account.ParsePassword("new_password", next)
	if err != nil {
		return ports.Answer{}, err
	}
	// The receipt's hash is quick to guess at, so the passwords stay out of it.
	receipt, err := s.playerReceipt(key, "POST /me/password")
	if err != nil {
		return ports.Answer{}, err
	}
	answer, err := once.Do(ctx, s.receiptsOf(userID), receipt, func() ([]byte, error) {
		return noContent, s.changePassword(ctx, userID, current, password, receipt)
	})
	if err != nil || !answer.Replayed {
		return answer, err
	}
	// So only the account can tell whether this is the request that the key answered.
	_, err = s.confirmPassword(ctx, userID, password)
	if errors.Is(err, account.ErrWrongPassword) {
		err = ports.ErrKeyReused
	}
	return answer, err
}

func (s *Service) changePassword(ctx context.Context, userID int64, current, password string, receipt *ports.Receipt) error {
	confirmed, err := s.confirmPassword(ctx, userID, current)
	if err != nil {
		return err
	}
	hash, err := s.options.Passwords.Hash(ctx, password)
	if err != nil {
		return err
	}
	return s.store.Do(ctx, func(ctx context.Context) error {
		_, err := s.update(ctx, userID, func(user *account.User) error {
			if err := user.Access().Accepts(confirmed.Stamp); err != nil {
				return err
			}
			user.SetPassword(hash, newStamp())
			return nil
		})
		if err != nil {
			return err
		}
		return s.keepReceipt(ctx, userID, receipt, noContent)
	})
}

// ResetPassword sets a new password with a token from [Service.OfferReset].
// It also lifts a lock-out that wrong guesses have caused, and removes the devices and the
// outside providers, which whoever had the old password may have linked.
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
	user, err := s.store.User(ctx, userID)
	if err != nil && !errors.Is(err, account.ErrUserNotFound) {
		return err
	}
	// Checking before the hash too keeps a wrong token cheap.
	now := s.options.Clock.Now()
	if err := user.CheckReset(resetToken, now); err != nil {
		return err
	}
	hash, err := s.options.Passwords.Hash(ctx, password)
	if err != nil {
		return err
	}
	reset := func(user *account.User) error {
		err := user.CheckReset(resetToken, now)
		if err != nil {
			return err
		}
		user.SetPassword(hash, newStamp())
		user.RememberReset(address, now)
		return nil
	}
	return s.store.Do(ctx, func(ctx context.Context) error {
		_, err := s.update(ctx, userID, reset)
		if err != nil {
			return err
		}
		return s.deleteOwnLinks(ctx, userID)
	})
}

func (s *Service) confirmPassword(ctx context.Context, userID int64, typed string) (account.User, error) {
	user, err := s.beginConfirming(ctx, userID)
	if err != nil {
		return account.User{}, err
	}
	return user, s.matchPassword(ctx, user, typed, account.ErrWrongPassword)
}
