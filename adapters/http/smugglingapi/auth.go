package smugglingapi

import (
	"context"
	"log/slog"
	"net/http"
	"strings"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/domain/fault"
)

type identity struct {
	User struct {
		ID       int64  `json:"id"`
		Email    string `json:"email"`
		Username string `json:"username"`
	} `json:"user"`
	Player smuggling.Player `json:"player"`
}

func (a api) me(ctx context.Context, caller smuggling.Caller) (me identity, err error) {
	user, err := a.Accounts.User(ctx, caller.UserID)
	if err != nil {
		return me, err
	}
	me.User.ID, me.User.Email, me.User.Username = user.ID, user.Email.Text, user.Nickname.Text
	me.Player, err = a.Game.Player(ctx, caller)
	return me, err
}

// signIn reads the body of a sign-up or a login, and spends one of the address's
// attempts at it.
func (a api) signIn(r *http.Request, attempt string) (_ account.Credentials, username string, _ error) {
	var body struct {
		Email    string `json:"email"`
		Password string `json:"password"`
		Username string `json:"username"`
	}
	address := rest.ClientAddress(r)
	err := rest.Decode(r, &body)
	if err == nil {
		err = a.AuthRate.Spend(r.Context(), a.Limiter, "smuggling-"+attempt+":"+address)
	}
	return account.Credentials{Email: body.Email, Password: body.Password, Address: address}, body.Username, err
}

func (a api) register(w http.ResponseWriter, r *http.Request) error {
	credentials, username, err := a.signIn(r, "register")
	if err != nil {
		return err
	}
	signIn, err := a.Accounts.Register(r.Context(), credentials, username)
	if refusal := fault.From(err); refusal != nil {
		// This API's word for a nickname.
		return refusal.Saying("%s", strings.Replace(refusal.Message, "nickname", "username", 1))
	} else if err != nil {
		return err
	}
	return a.writeSignIn(w, r, http.StatusCreated, signIn)
}

func (a api) login(w http.ResponseWriter, r *http.Request) error {
	credentials, _, err := a.signIn(r, "login")
	if err != nil {
		return err
	}
	signIn, err := a.Accounts.Login(r.Context(), credentials)
	if err != nil {
		return err
	}
	return a.writeSignIn(w, r, http.StatusOK, signIn)
}

func (a api) refresh(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		RefreshToken string `json:"refreshToken"`
	}
	if err := rest.Decode(r, &body); err != nil {
		return err
	}
	if body.RefreshToken == "" {
		return fault.InvalidField("refreshToken", "is required")
	}
	signIn, err := a.Accounts.Refresh(r.Context(), body.RefreshToken)
	if err != nil {
		return err
	}
	return a.writeSignIn(w, r, http.StatusOK, signIn)
}

func (a api) writeSignIn(w http.ResponseWriter, r *http.Request, status int, signIn account.SignIn) error {
	rest.Annotate(r, slog.Int64("user_id", signIn.User.ID))
	me, err := a.me(r.Context(), callerOf(w, r, signIn.User.ID))
	if err != nil {
		return err
	}
	return rest.Write(w, status, struct {
		Token        string `json:"token"`
		RefreshToken string `json:"refreshToken"`
		identity
	}{signIn.AccessToken, signIn.RefreshToken, me})
}
