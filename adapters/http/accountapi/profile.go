package accountapi

import (
	"cmp"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

func (a api) profile(w http.ResponseWriter, r *http.Request, userID int64) error {
	user, err := a.accounts.User(r.Context(), userID)
	return rest.Reply(w, a.accounts.FullProfileOf(user), err)
}

func (a api) updateProfile(w http.ResponseWriter, r *http.Request, userID int64) error {
	var change account.ProfileChange
	if err := rest.DecodeStrict(r, &change); err != nil {
		return err
	}
	key, err := rest.IdempotencyKey(r)
	if err != nil {
		return err
	}
	answer, err := a.accounts.UpdateProfileOnce(r.Context(), userID, change, key)
	if err != nil {
		return err
	}
	return rest.WriteAnswer(w, http.StatusOK, answer)
}

func (a api) changePassword(w http.ResponseWriter, r *http.Request, userID int64) error {
	var body struct {
		CurrentPassword string `json:"current_password"`
		NewPassword     string `json:"new_password"`
	}
	if err := rest.Decode(r, &body); err != nil {
		return err
	}
	key, err := rest.IdempotencyKey(r)
	if err != nil {
		return err
	}
	answer, err := a.accounts.ChangePasswordOnce(r.Context(), userID, body.CurrentPassword, body.NewPassword, key)
	if err != nil {
		return err
	}
	return rest.WriteAnswer(w, http.StatusNoContent, ports.Answer{Replayed: answer.Replayed})
}

func (a api) delete(w http.ResponseWriter, r *http.Request, userID int64) error {
	var body struct {
		Password string `json:"password"`
		proof
	}
	if err := rest.Decode(r, &body); err != nil {
		return err
	}
	if body.proof == (proof{}) {
		return rest.NoContent(w, a.accounts.Delete(r.Context(), userID, body.Password))
	}
	body.CurrentPassword = cmp.Or(body.CurrentPassword, body.Password)
	if body.Password != "" && body.Password != body.CurrentPassword {
		return fault.InvalidField("password", "differs from current_password: send one of them")
	}
	return rest.NoContent(w, a.accounts.DeleteWithProof(r.Context(), userID, body.read()))
}

func (a api) publicProfile(w http.ResponseWriter, r *http.Request, _ int64) error {
	user, err := a.accounts.UserByNickname(r.Context(), rest.Param(r, "nickname"))
	return rest.Reply(w, map[string]any{
		"nickname": user.Nickname.Text, "is_collection_public": user.CollectionPublic, "created_at": user.CreatedAt,
	}, err)
}
