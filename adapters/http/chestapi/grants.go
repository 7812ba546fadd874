package chestapi

import (
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

func (a api) grantGold(w http.ResponseWriter, r *http.Request) error {
	userID, err := rest.UserIDParam(r)
	if err != nil {
		return err
	}
	var body struct {
		Amount int64  `json:"amount"`
		Note   string `json:"note"`
	}
	key, err := readOrder(r, &body)
	if err != nil {
		return err
	}
	answer, err := a.chests.Grant(r.Context(), app.Grant{UserID: userID, Amount: body.Amount, Note: body.Note, Key: key})
	if err != nil {
		return err
	}
	return writeOrderAnswer(w, r, answer)
}

func (a api) grantBundle(w http.ResponseWriter, r *http.Request) error {
	userID, err := rest.UserIDParam(r)
	if err != nil {
		return err
	}
	var body struct {
		rawBundle
		Reason domain.Reason `json:"reason"`
		Note   string        `json:"note"`
	}
	key, err := readOrder(r, &body)
	if err != nil {
		return err
	}
	bundle, err := body.parse()
	if err != nil {
		return err
	}
	answer, err := a.chests.GrantBundle(r.Context(), app.BundleGrant{
		UserID: userID, Bundle: bundle, Reason: body.Reason, Note: body.Note, Key: key,
	})
	if err != nil {
		return err
	}
	return writeOrderAnswer(w, r, answer)
}
