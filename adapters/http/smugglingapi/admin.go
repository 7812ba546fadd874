package smugglingapi

import (
	"context"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/ports"
)

func (a api) record(w http.ResponseWriter, r *http.Request) error {
	userID, err := rest.UserIDParam(r)
	if err != nil {
		return err
	}
	record, err := a.Game.Record(r.Context(), userID)
	return rest.Reply(w, map[string]any{"player": record}, err)
}

func history[T any](list func(context.Context, int64, ports.Page) (ports.Paged[T], error)) rest.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		userID, err := rest.UserIDParam(r)
		if err != nil {
			return err
		}
		return rest.ReplyPage(w, r, func(page ports.Page) (ports.Paged[T], error) { return list(r.Context(), userID, page) })
	}
}
