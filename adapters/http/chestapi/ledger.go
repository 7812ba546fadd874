package chestapi

import (
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
)

func (a api) statement(w http.ResponseWriter, r *http.Request, userID int64) error {
	limit, err := rest.PositiveQuery(r, "limit")
	if err != nil {
		return err
	}
	statement, err := a.chests.Statement(r.Context(), userID, r.URL.Query().Get("cursor"), int(min(limit, 1<<30)))
	return rest.Reply(w, statement, err)
}
