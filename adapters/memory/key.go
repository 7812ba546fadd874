package memory

import (
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// CreateKey implements [ports.KeyStore]. A key's ID is its place in the list, from 1.
func (a *accountStore) CreateKey(ctx context.Context, key *account.Key) error {
	return a.write(ctx, func(u *unit) error {
		key.ID = int64(len(a.keys)) + 1
		push(u, &a.keys, cloneKey(*key))
		return nil
	})
}

// Key implements [ports.KeyStore].
func (a *accountStore) Key(ctx context.Context, id int64) (account.Key, error) {
	defer a.read(ctx)()
	key := numbered(a.keys, id)
	if key == nil {
		return account.Key{}, account.ErrKeyNotFound
	}
	return cloneKey(*key), nil
}

// Keys implements [ports.KeyStore].
func (a *accountStore) Keys(ctx context.Context, page ports.Page) ([]account.Key, error) {
	defer a.read(ctx)()
	keys := pageOf(a.keys, page, func(key account.Key) int64 { return key.ID })
	for i, key := range keys {
		keys[i] = cloneKey(key)
	}
	return keys, nil
}

func cloneKey(key account.Key) account.Key {
	key.Scopes = slices.Clone(key.Scopes)
	key.SecretHash = slices.Clone(key.SecretHash)
	return key
}

// EndKey implements [ports.KeyStore].
func (a *accountStore) EndKey(ctx context.Context, id int64, at time.Time) (ended bool, _ error) {
	err := a.write(ctx, func(u *unit) error {
		key := numbered(a.keys, id)
		ended = key != nil && key.EndedAt.IsZero()
		if ended {
			set(u, &key.EndedAt, at)
		}
		return nil
	})
	return ended, err
}
