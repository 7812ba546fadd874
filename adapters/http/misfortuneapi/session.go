package misfortuneapi

import (
	"errors"
	"log/slog"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	accounts "github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/domain/account"
)

const cookieName = "baule_session"

var errSignedOut = account.ErrBadToken.Saying("you are not signed in")

func writeUser(w http.ResponseWriter, status int, user account.User) error {
	return rest.Write(w, status, map[string]any{"id": user.ID, "username": user.Email.Text, "name": user.Nickname.Text})
}

func (a api) signIn(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Username string `json:"username"`
		Password string `json:"password"`
	}
	if err := rest.Decode(r, &body); err != nil {
		return err
	}
	if body.Username == "" || body.Password == "" {
		return account.ErrBadCredentials.Saying("username and password are required")
	}
	session, err := a.Accounts.StartSession(r.Context(), accounts.Credentials{Email: body.Username, Password: body.Password, Address: rest.ClientAddress(r)})
	if err != nil {
		return err
	}
	// The browser is about to forget its old cookie, and could never end it.
	if err := a.Accounts.EndSession(r.Context(), cookieOf(r)); err != nil {
		return err
	}
	rest.Annotate(r, slog.Int64("user_id", session.User.ID))
	a.setCookie(w, session.Cookie, int(session.Lifetime.Seconds()))
	return writeUser(w, http.StatusCreated, session.User)
}

func (a api) currentSession(w http.ResponseWriter, r *http.Request) error {
	user, err := a.user(r)
	if errors.Is(err, errSignedOut) && r.URL.Query().Has("optional") {
		// A browser logs each 401 as an error, and being a visitor is none.
		return rest.NoContent(w, nil)
	} else if err != nil {
		return err
	}
	return writeUser(w, http.StatusOK, user)
}

func (a api) signOut(w http.ResponseWriter, r *http.Request) error {
	if err := a.Accounts.EndSession(r.Context(), cookieOf(r)); err != nil {
		return err
	}
	a.setCookie(w, "", -1)
	w.WriteHeader(http.StatusOK)
	return nil
}

func (a api) setCookie(w http.ResponseWriter, value string, maxAge int) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: value, Path: "/", MaxAge: maxAge,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: !a.InsecureCookie,
	})
}

func cookieOf(r *http.Request) string {
	if cookie, err := r.Cookie(cookieName); err == nil {
		return cookie.Value
	}
	return ""
}

func (a api) user(r *http.Request) (account.User, error) {
	user, err := a.Accounts.ResumeSession(r.Context(), cookieOf(r))
	if errors.Is(err, account.ErrBadToken) {
		return user, errSignedOut
	} else if err == nil {
		rest.Annotate(r, slog.Int64("user_id", user.ID))
	}
	return user, err
}

// playerID goes by the cookie, or without a live one by the token that the games share.
func (a api) playerID(r *http.Request) (int64, error) {
	user, err := a.user(r)
	token := rest.Bearer(r)
	if token == "" || !errors.Is(err, errSignedOut) {
		return user.ID, err
	}
	identity, err := a.Accounts.Authenticate(r.Context(), token)
	if err != nil {
		return 0, err
	}
	rest.Annotate(r, slog.Int64("user_id", identity.UserID))
	return identity.UserID, nil
}

func (a api) asPlayer(handler rest.PlayerHandler) rest.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		userID, err := a.playerID(r)
		if err != nil {
			return err
		}
		err = rest.TakeTurn(r, userID)
		if err != nil {
			return err
		}
		return handler(w, r, userID)
	}
}

// asVisitor ignores any cookie, so a demo route never finds a player's game.
func asVisitor(handler rest.PlayerHandler) rest.Handler {
	return func(w http.ResponseWriter, r *http.Request) error { return handler(w, r, 0) }
}
