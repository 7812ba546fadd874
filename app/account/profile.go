package account

import (
	"context"
	"encoding/json"
	"time"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Profile is what a player sees of their own account.
type Profile struct {
	UserID           int64     `json:"user_id"`
	Email            string    `json:"email"`
	Nickname         string    `json:"nickname"`
	CollectionPublic bool      `json:"is_collection_public"`
	CreatedAt        time.Time `json:"created_at"`
	// StoreAccountToken is the UUID to give Apple as appAccountToken, and Google as obfuscatedAccountId.
	StoreAccountToken string `json:"store_account_token,omitempty"`
}

// ProfileOf leaves out the user's secrets. It has no StoreAccountToken: see [Service.FullProfileOf].
func ProfileOf(user account.User) Profile {
	return Profile{
		UserID: user.ID, Email: user.Email.Text, Nickname: user.Nickname.Text,
		CollectionPublic: user.CollectionPublic, CreatedAt: user.CreatedAt,
	}
}

// FullProfileOf is [ProfileOf] with the StoreAccountToken, which takes the service's secret.
func (s *Service) FullProfileOf(user account.User) Profile {
	profile := ProfileOf(user)
	profile.StoreAccountToken = s.options.StoreTokens.Of(user.ID)
	return profile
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

// UpdateProfileOnce is [Service.UpdateProfile] under an idempotency key, which may
// be empty. The answer is a [Profile] as JSON.
func (s *Service) UpdateProfileOnce(ctx context.Context, userID int64, change ProfileChange, key string) (ports.Answer, error) {
	request, err := json.Marshal(change)
	if err != nil {
		return ports.Answer{}, err
	}
	// Three parts, since an open has two: no request to one route is a request to another.
	receipt, err := s.playerReceipt(key, "PATCH", "/me/profile", string(request))
	if err != nil {
		return ports.Answer{}, err
	}
	var profile []byte
	update := func(ctx context.Context) error {
		user, err := s.update(ctx, userID, change.apply)
		if err != nil {
			return err
		}
		profile, err = json.Marshal(s.FullProfileOf(user))
		if err != nil {
			return err
		}
		return s.keepReceipt(ctx, userID, receipt, profile)
	}
	return once.Do(ctx, s.receiptsOf(userID), receipt, func() ([]byte, error) {
		err := s.inTurn(ctx, userID, func() error { return s.store.Do(ctx, update) })
		return profile, err
	})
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
