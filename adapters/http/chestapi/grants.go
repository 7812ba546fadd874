package chestapi

import (
	"encoding/json"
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
		Currencies json.RawMessage `json:"currencies"`
		Cards      json.RawMessage `json:"cards"`
		Reason     domain.Reason   `json:"reason"`
		Note       string          `json:"note"`
	}
	key, err := readOrder(r, &body)
	if err != nil {
		return err
	}
	currencies, err := parseAmounts("currencies", body.Currencies)
	if err != nil {
		return err
	}
	cards, err := parseAmounts("cards", body.Cards)
	if err != nil {
		return err
	}
	bundle := domain.Bundle{Currencies: valueOr(currencies, domain.Amounts{}), Cards: valueOr(cards, domain.Amounts{})}
	answer, err := a.chests.GrantBundle(r.Context(), app.BundleGrant{
		UserID: userID, Bundle: bundle, Reason: body.Reason, Note: body.Note, Key: key,
	})
	if err != nil {
		return err
	}
	return writeOrderAnswer(w, r, answer)
}
