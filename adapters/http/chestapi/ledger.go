package chestapi

import (
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
)

func (a api) statement(w http.ResponseWriter, r *http.Request, userID int64) error {
	limit, err := rest.PositiveQuery(r, "limit")
	if err != nil {
		return err
	}
	statement, err := a.chests.Statement(r.Context(), userID, app.StatementQuery{
		Currency: r.URL.Query().Get("currency"), Cursor: r.URL.Query().Get("cursor"), Limit: int(min(limit, 1<<30)),
	})
	return rest.Reply(w, statement, err)
}
