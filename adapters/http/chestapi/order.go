package chestapi

import (
	"context"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/ports"
)

// order serves a question about the order that the Idempotency-Key names.
func order(ask func(ctx context.Context, userID int64, key string) (ports.Order, error)) rest.PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, userID int64) error {
		key, err := rest.IdempotencyKey(r)
		if err != nil {
			return err
		}
		answer, err := ask(r.Context(), userID, key)
		return rest.Reply(w, answer, err)
	}
}
