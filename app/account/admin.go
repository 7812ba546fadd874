package account

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

const searchLimit = 20

var errResetMade = fault.New(fault.Conflict, "RESET_ALREADY_MADE", "this key has made its reset token, which is not kept: use a new key")

// SupportProfile is what the support desk sees of an account. A deleted one has
// no email and no nickname.
type SupportProfile struct {
	Profile
	Banned  bool `json:"is_banned"`
	Deleted bool `json:"is_deleted"`
}

// SupportProfileOf leaves out the user's secrets.
func SupportProfileOf(user account.User) SupportProfile {
	return SupportProfile{ProfileOf(user), user.Banned(), user.Deleted()}
}

// Search finds players by user id, by a game's reference such as an open's id,
// and by the start of a nickname or an email, in that order.
func (s *Service) Search(ctx context.Context, query string) ([]account.User, error) {
	query, err := account.ParseNote("q", query)
	if err != nil {
		return nil, err
	}
	if query == "" {
		return nil, fault.InvalidField("q", "is required: an email, a nickname, a user id or an open id")
	}
	typedID, _ := strconv.ParseInt(query, 10, 64)
	ids := []int64{typedID}
	for _, game := range s.games {
		if game.Owner != nil {
			owner, err := game.Owner(ctx, query)
			if err != nil {
				return nil, err
			}
			ids = append(ids, owner)
		}
	}
	var users []account.User
	for _, id := range slices.DeleteFunc(ids, func(id int64) bool { return id <= 0 }) {
		if user, err := s.store.User(ctx, id); err == nil {
			users = append(users, user)
		} else if !errors.Is(err, account.ErrUserNotFound) {
			return nil, err
		}
	}
	byName, err := s.store.SearchUsers(ctx, account.Fold(query), searchLimit)
	for _, user := range byName {
		if !slices.ContainsFunc(users, func(found account.User) bool { return found.ID == user.ID }) {
			users = append(users, user)
		}
	}
	return users, err
}

// Ban shuts the player out of every game. Banning a banned player does nothing.
func (s *Service) Ban(ctx context.Context, userID int64, note string) error {
	_, err := s.SetBan(ctx, BanChange{UserID: userID, Banned: true, Note: note})
	return err
}

// Unban lifts a ban, if there is one.
func (s *Service) Unban(ctx context.Context, userID int64, note string) error {
	_, err := s.SetBan(ctx, BanChange{UserID: userID, Note: note})
	return err
}

// BanChange asks for a ban, or to lift one.
type BanChange struct {
	UserID int64
	Banned bool
	Note   string
	// Key is an idempotency key, or empty. All of the admin's keys are one namespace.
	Key string
}

// SetBan is [Service.Ban] or [Service.Unban], at most once for a key.
func (s *Service) SetBan(ctx context.Context, ban BanChange) (ports.Answer, error) {
	change := ports.AdminChange{Action: "UNBAN", UserID: ban.UserID, Note: ban.Note}
	eventType := event.AccountUnbanned
	if ban.Banned {
		change.Action = "BAN"
		eventType = event.AccountBanned
	}
	return s.recorded(ctx, change, ban.Key, func(ctx context.Context, now time.Time) (changed bool, err error) {
		_, err = s.update(ctx, ban.UserID, func(user *account.User) error {
			changed = user.Banned() != ban.Banned
			if ban.Banned {
				user.Ban(now, newStamp())
			} else {
				user.Unban()
			}
			return nil
		})
		if err != nil || !changed {
			return false, err
		}
		return true, s.emit(ctx, eventType, ban.UserID, nil)
	})
}

// OfferReset returns a token that is good once at [Service.ResetPassword]. It
// replaces any earlier one.
func (s *Service) OfferReset(ctx context.Context, userID int64, note string) (token string, expiresAt time.Time, err error) {
	return s.OfferResetOnce(ctx, userID, note, "")
}

// OfferResetOnce is [Service.OfferReset], at most once for a key, which may be empty. The
// token is not stored, so a key that comes again is refused, and its order's result is null.
func (s *Service) OfferResetOnce(ctx context.Context, userID int64, note, key string) (token string, expiresAt time.Time, err error) {
	token = strconv.FormatInt(userID, 10) + "." + rand.Text()
	change := ports.AdminChange{Action: "PASSWORD_RESET", UserID: userID, Note: note}
	answer, err := s.recorded(ctx, change, key, func(ctx context.Context, now time.Time) (bool, error) {
		user, err := s.update(ctx, userID, func(user *account.User) error {
			if !user.HasEmail() {
				return account.ErrNoEmail
			}
			user.OfferReset(token, now)
			return nil
		})
		expiresAt = user.ResetExpiresAt
		return true, err
	})
	if err != nil {
		return "", time.Time{}, err
	}
	if answer.Replayed {
		return "", time.Time{}, errResetMade
	}
	return token, expiresAt, nil
}

// SetEmail gives an account an email, as for a guest who has lost their device. It ends every token,
// and nobody knows the password until [Service.OfferReset] has let the player choose one.
func (s *Service) SetEmail(ctx context.Context, userID int64, text, note string) error {
	email, err := account.ParseEmail(text)
	if err != nil {
		return err
	}
	hash, err := s.options.Passwords.Hash(ctx, rand.Text())
	if err != nil {
		return err
	}
	change := ports.AdminChange{Action: "SET_EMAIL", UserID: userID, Note: note}
	_, err = s.recorded(ctx, change, "", func(ctx context.Context, _ time.Time) (changed bool, _ error) {
		_, err := s.update(ctx, userID, func(user *account.User) error {
			changed = user.Email != email
			if changed {
				user.Email = email
				user.SetPassword(hash, newStamp())
			}
			return nil
		})
		return changed, err
	})
	return err
}

// adminWork carries out an admin's request, and reports whether that changed anything.
type adminWork func(ctx context.Context, now time.Time) (changed bool, err error)

// recorded runs work, at most once for a key, which may be empty. In the same unit
// it adds change to the record of admin changes.
func (s *Service) recorded(ctx context.Context, change ports.AdminChange, key string, work adminWork) (ports.Answer, error) {
	note, err := account.ParseNote("note", change.Note)
	if err != nil {
		return ports.Answer{}, err
	}
	change.Note = note
	change.CreatedAt = s.options.Clock.Now()
	receipt, err := once.Receipt(key, change.Action, change.UserID, note)
	if err != nil {
		return ports.Answer{}, err
	}
	if receipt != nil {
		receipt.Body = noContent
	}
	workAndRecord := func(ctx context.Context) error {
		changed, err := work(ctx, change.CreatedAt)
		if err != nil {
			return err
		}
		return once.Record(ctx, s.store, change, changed, receipt)
	}
	return once.Do(ctx, s.store.AdminReceipt, receipt, func() ([]byte, error) {
		return noContent, s.store.Do(ctx, workAndRecord)
	})
}

// AdminChanges lists the record of admin changes, newest first: one player's, or
// all of it for userID 0.
func (s *Service) AdminChanges(ctx context.Context, userID int64, page ports.Page) (ports.Paged[ports.AdminChange], error) {
	return paging.List(page, s.readChanges(ctx, userID), changeID)
}
