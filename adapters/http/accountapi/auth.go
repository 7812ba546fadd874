package accountapi

import (
	"log/slog"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/domain/fault"
)

type signIn struct {
	Email    string `json:"email"`
	Password string `json:"password"`
	Nickname string `json:"nickname"`
}

func (s signIn) credentials(r *http.Request) account.Credentials {
	return account.Credentials{Email: s.Email, Password: s.Password, Address: rest.ClientAddress(r)}
}

func (a api) register(w http.ResponseWriter, r *http.Request) error {
	var body signIn
	if err := rest.Decode(r, &body); err != nil {
		return err
	}
	signIn, err := a.accounts.Register(r.Context(), body.credentials(r), body.Nickname)
	return writeSignIn(w, r, signIn, err)
}

func (a api) login(w http.ResponseWriter, r *http.Request) error {
	var body signIn
	if err := rest.Decode(r, &body); err != nil {
		return err
	}
	signIn, err := a.accounts.Login(r.Context(), body.credentials(r))
	return writeSignIn(w, r, signIn, err)
}

func (a api) refresh(w http.ResponseWriter, r *http.Request) error {
	token, err := refreshToken(r)
	if err != nil {
		return err
	}
	signIn, err := a.accounts.Refresh(r.Context(), token)
	return writeSignIn(w, r, signIn, err)
}

func (a api) logout(w http.ResponseWriter, r *http.Request) error {
	token, err := refreshToken(r)
	if err != nil {
		return err
	}
	return rest.NoContent(w, a.accounts.Logout(r.Context(), token))
}

func (a api) resetPassword(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		ResetToken  string `json:"reset_token"`
		NewPassword string `json:"new_password"`
	}
	if err := rest.Decode(r, &body); err != nil {
		return err
	}
	return rest.NoContent(w, a.accounts.ResetPassword(r.Context(), body.ResetToken, body.NewPassword, rest.ClientAddress(r)))
}

func refreshToken(r *http.Request) (string, error) {
	var body struct {
		RefreshToken string `json:"refresh_token"`
	}
	err := rest.Decode(r, &body)
	if err == nil && body.RefreshToken == "" {
		err = fault.InvalidField("refresh_token", "is required")
	}
	return body.RefreshToken, err
}

func writeSignIn(w http.ResponseWriter, r *http.Request, signIn account.SignIn, err error) error {
	if err != nil {
		return err
	}
	rest.Annotate(r, slog.Int64("user_id", signIn.User.ID))
	body := map[string]any{
		"user_id": signIn.User.ID, "nickname": signIn.User.Nickname.Text, "access_token": signIn.AccessToken,
		"refresh_token": signIn.RefreshToken, "token_type": "Bearer", "expires_in": int(signIn.ExpiresIn.Seconds()),
	}
	if signIn.IDToken != "" {
		body["id_token"] = signIn.IDToken
	}
	if signIn.IsNew {
		return rest.Write(w, http.StatusCreated, body)
	}
	return rest.Write(w, http.StatusOK, body)
}
