package rest

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/baule-game/baule/domain/account"
)

const longRequest = 10 * time.Minute

// UserIDParam is the {user_id} of an admin route.
func UserIDParam(r *http.Request) (int64, error) {
	userID, err := IDParam(r, "user_id", account.ErrUserNotFound)
	if err == nil {
		Annotate(r, slog.Int64("user_id", userID))
	}
	return userID, err
}

// Note reads a body that is empty or {"note"}.
func Note(r *http.Request) (string, error) {
	var body struct {
		Note string `json:"note"`
	}
	err := DecodeStrict(r, &body)
	return body.Note, err
}

// AllowTime lifts the server's timeouts for an upload or an audit.
func AllowTime(w http.ResponseWriter) {
	controller, deadline := http.NewResponseController(w), time.Now().Add(longRequest)
	// A writer without deadlines has none to lift.
	_, _ = controller.SetReadDeadline(deadline), controller.SetWriteDeadline(deadline)
}
