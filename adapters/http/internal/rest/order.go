package rest

import (
	"context"
	"net/http"

	"github.com/baule-game/baule/ports"
)

// AskOrder serves a lookup or a cancellation of the order that the Idempotency-Key names.
func AskOrder(ask func(ctx context.Context, key string) (ports.Order, error)) Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		key, err := IdempotencyKey(r)
		if err != nil {
			return err
		}
		order, err := ask(r.Context(), key)
		return Reply(w, order, err)
	}
}

// AskOwnOrder is [AskOrder] for the keys of the signed-in player.
func AskOwnOrder(ask func(ctx context.Context, userID int64, key string) (ports.Order, error)) PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, userID int64) error {
		askOwn := func(ctx context.Context, key string) (ports.Order, error) { return ask(ctx, userID, key) }
		return AskOrder(askOwn)(w, r)
	}
}
