package accountapi

import (
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app/account"
	rules "github.com/baule-game/baule/domain/account"
)

func (a api) mountIdentities(router *rest.Router) {
	router.Describe(apiName, identityDescription)
	router.Public("GET /auth/providers", a.providers)
	router.Public("POST /auth/guest", a.guest)
	router.Public("POST /auth/external", a.external)
	router.Player("GET /me/identities", a.identities)
	router.Player("POST /me/identities", a.link)
	router.Player("DELETE /me/identities/{provider}", a.unlink)
	router.Admin("POST /admin/sessions", rules.ScopeSessions, a.session)
	router.Admin("GET /admin/players/{user_id}/identities", rules.ScopePlayersRead, a.identitiesOf)
	router.Admin("PUT /admin/players/{user_id}/email", rules.ScopePlayersModerate, a.setEmail)
}

func (a api) providers(w http.ResponseWriter, _ *http.Request) error {
	return rest.Write(w, http.StatusOK, a.accounts.Providers())
}

func (a api) guest(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		DeviceSecret string `json:"device_secret"`
	}
	err := rest.Decode(r, &body)
	if err != nil {
		return err
	}
	signIn, err := a.accounts.SignInGuest(r.Context(), body.DeviceSecret, rest.ClientAddress(r))
	return writeSignIn(w, r, signIn, err)
}

func (a api) external(w http.ResponseWriter, r *http.Request) error {
	var token account.ExternalToken
	err := rest.DecodeGuarding(r, &token, "nonce")
	if err != nil {
		return err
	}
	signIn, err := a.accounts.SignInExternal(r.Context(), token, rest.ClientAddress(r))
	return writeSignIn(w, r, signIn, err)
}

func (a api) session(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Provider string `json:"provider"`
		Subject  string `json:"subject"`
	}
	err := rest.DecodeStrict(r, &body)
	if err != nil {
		return err
	}
	signIn, err := a.accounts.SignInAs(r.Context(), body.Provider, body.Subject)
	return writeSignIn(w, r, signIn, err)
}

func (a api) identities(w http.ResponseWriter, r *http.Request, userID int64) error {
	identities, err := a.accounts.Identities(r.Context(), userID)
	return rest.Reply(w, identities, err)
}

func (a api) identitiesOf(w http.ResponseWriter, r *http.Request) error {
	userID, err := rest.UserIDParam(r)
	if err != nil {
		return err
	}
	return a.identities(w, r, userID)
}

func (a api) setEmail(w http.ResponseWriter, r *http.Request) error {
	userID, err := rest.UserIDParam(r)
	if err != nil {
		return err
	}
	var body struct {
		Email string `json:"email"`
		Note  string `json:"note"`
	}
	err = rest.DecodeStrict(r, &body)
	if err != nil {
		return err
	}
	return rest.NoContent(w, a.accounts.SetEmail(r.Context(), userID, body.Email, body.Note))
}

func (a api) link(w http.ResponseWriter, r *http.Request, userID int64) error {
	var body struct {
		account.LinkRequest
		proof
	}
	err := rest.DecodeStrict(r, &body)
	if err != nil {
		return err
	}
	err = a.accounts.Link(r.Context(), userID, body.LinkRequest, body.read())
	if err != nil {
		return err
	}
	return a.identities(w, r, userID)
}

func (a api) unlink(w http.ResponseWriter, r *http.Request, userID int64) error {
	var body proof
	err := rest.Decode(r, &body)
	if err != nil {
		return err
	}
	return rest.NoContent(w, a.accounts.Unlink(r.Context(), userID, rest.Param(r, "provider"), body.read()))
}

// proof is the part of a body that shows who is asking.
type proof struct {
	CurrentPassword     string `json:"current_password"`
	CurrentDeviceSecret string `json:"current_device_secret"`
	CurrentIDToken      string `json:"current_id_token"`
}

func (p proof) read() account.Proof {
	return account.Proof{Password: p.CurrentPassword, DeviceSecret: p.CurrentDeviceSecret, IDToken: p.CurrentIDToken}
}
