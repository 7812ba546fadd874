package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/account"
)

// KeyStore keeps the keys of staff and servers. An [AccountStore] may implement it. Without it, there is only
// the admin token. A store that implements it also keeps the Actor and ActorID of each [AdminChange].
type KeyStore interface {
	// CreateKey stores key and sets its ID, which is above 0.
	CreateKey(ctx context.Context, key *account.Key) error
	// Key refuses with [account.ErrKeyNotFound]. What it and Keys return is the caller's to change.
	Key(ctx context.Context, id int64) (account.Key, error)
	// Keys pages by ID through all keys, also those that have ended.
	Keys(ctx context.Context, page Page) ([]account.Key, error)
	// EndKey sets the key's EndedAt unless it has one, and reports whether it did. An unknown id is no error.
	EndKey(ctx context.Context, id int64, at time.Time) (ended bool, err error)
}

type actorKey struct{}

// WithActor has the record of admin changes name key for all that is done with the context.
// A program that calls the use cases itself may give a key that has only a name.
func WithActor(ctx context.Context, key account.Key) context.Context {
	return context.WithValue(ctx, actorKey{}, key)
}

// ActorOf returns the key given to [WithActor], or the zero key.
func ActorOf(ctx context.Context) account.Key {
	key, _ := ctx.Value(actorKey{}).(account.Key)
	return key
}
