package rest

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

const longRequest = 10 * time.Minute

// Admin adds a route for the admin token, and for keys that have the scope. Without an admin token it adds none.
func (rt *Router) Admin(name string, scope account.Scope, handler Handler, traits ...Trait) {
	rt.AdminAnyOf(name, []account.Scope{scope}, handler, traits...)
}

// AdminAnyOf is [Router.Admin] for a route that serves the work of several scopes.
func (rt *Router) AdminAnyOf(name string, scopes []account.Scope, handler Handler, traits ...Trait) {
	rt.Keyed(name, func(w http.ResponseWriter, r *http.Request) error {
		err := ports.ActorOf(r.Context()).Require(scopes...)
		if err != nil {
			return err
		}
		return handler(w, r)
	}, traits...)
}

// Keyed adds a route for any key. The request's context has it as [ports.ActorOf].
func (rt *Router) Keyed(name string, handler Handler, traits ...Trait) {
	if rt.options.AdminToken == "" {
		return
	}
	rt.Public(name, func(w http.ResponseWriter, r *http.Request) error {
		key, err := rt.keyOf(r)
		if err != nil {
			return err
		}
		Annotate(r, slog.Int64("key_id", key.ID))
		return handler(w, r.WithContext(ports.WithActor(r.Context(), key)))
	}, traits...)
}

func (rt *Router) keyOf(r *http.Request) (account.Key, error) {
	if sameSecret(Bearer(r), rt.options.AdminToken) {
		return account.RootKey(), nil
	}
	if rt.options.AuthenticateKey == nil {
		return account.Key{}, account.ErrBadToken.Saying("the admin token is missing or wrong")
	}
	return rt.options.AuthenticateKey(r.Context(), Bearer(r))
}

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
