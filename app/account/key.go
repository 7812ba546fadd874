package account

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// keyPattern has a key's id and its secret. The prefix lets a scanner find one that has leaked.
var keyPattern = regexp.MustCompile(`^baule_([1-9]\d{0,17})_([A-Z2-7]{26,64})$`)

var (
	errBadKey = account.ErrBadToken.Saying("the admin token or key is missing, wrong, expired or ended")
	errNoKeys = fault.New(fault.Conflict, "STORE_UNSUPPORTED", "this server's store keeps no keys: it must implement ports.KeyStore")
)

// AuthenticateKey returns the key that has this secret. It reads the store each time, so an ended key stops at once.
func (s *Service) AuthenticateKey(ctx context.Context, secret string) (account.Key, error) {
	keys, hasKeys := s.store.(ports.KeyStore)
	parts := keyPattern.FindStringSubmatch(secret)
	if !hasKeys || parts == nil {
		return account.Key{}, errBadKey
	}
	id, _ := strconv.ParseInt(parts[1], 10, 64) // the pattern has bounded it
	key, err := keys.Key(ctx, id)
	if err != nil && !errors.Is(err, account.ErrKeyNotFound) {
		return account.Key{}, err
	}
	if !key.Accepts(parts[2], s.options.Clock.Now()) {
		return account.Key{}, errBadKey
	}
	return key, nil
}

// CreatedKey is a key with its secret, which is not kept.
type CreatedKey struct {
	account.Key
	Secret string `json:"secret"`
}

// CreateKey makes a key with the Name, Scopes and ExpiresAt of wanted. It can do no more than maker.
func (s *Service) CreateKey(ctx context.Context, maker, wanted account.Key) (CreatedKey, error) {
	keys, hasKeys := s.store.(ports.KeyStore)
	if !hasKeys {
		return CreatedKey{}, errNoKeys
	}
	secret := rand.Text()
	wanted.ExpiresAt = wanted.ExpiresAt.UTC().Truncate(time.Microsecond)
	key, err := maker.Make(wanted, secret, s.options.Clock.Now())
	if err != nil {
		return CreatedKey{}, err
	}
	err = s.store.Do(ctx, func(ctx context.Context) error {
		err := keys.CreateKey(ctx, &key)
		if err != nil {
			return err
		}
		return s.recordKey(ctx, "CREATE_KEY", key, true)
	})
	if err != nil {
		return CreatedKey{}, err
	}
	return CreatedKey{key, fmt.Sprintf("baule_%d_%s", key.ID, secret)}, nil
}

// EndKey ends a key for good. The keys that it has made go on.
func (s *Service) EndKey(ctx context.Context, id int64) error {
	keys, hasKeys := s.store.(ports.KeyStore)
	if !hasKeys {
		return errNoKeys
	}
	return s.store.Do(ctx, func(ctx context.Context) error {
		key, err := keys.Key(ctx, id)
		if err != nil {
			return err
		}
		ended, err := keys.EndKey(ctx, id, s.options.Clock.Now())
		if err != nil {
			return err
		}
		return s.recordKey(ctx, "END_KEY", key, ended)
	})
}

func (s *Service) recordKey(ctx context.Context, action string, key account.Key, changed bool) error {
	change := ports.AdminChange{Action: action, Detail: fmt.Sprintf("#%d %s", key.ID, key.Name), CreatedAt: s.options.Clock.Now()}
	return once.Record(ctx, s.store, change, changed, nil)
}

// Keys lists all keys, newest first.
func (s *Service) Keys(ctx context.Context, page ports.Page) (ports.Paged[account.Key], error) {
	keys, hasKeys := s.store.(ports.KeyStore)
	if !hasKeys {
		return ports.Paged[account.Key]{}, nil
	}
	read := func(page ports.Page) ([]account.Key, error) { return keys.Keys(ctx, page) }
	return paging.List(page, read, func(key account.Key) int64 { return key.ID })
}
