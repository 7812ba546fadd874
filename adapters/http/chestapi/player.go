package chestapi

import (
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
)

func (a api) claimDaily(w http.ResponseWriter, r *http.Request, userID int64) error {
	if err := rest.Decode(r, &struct{}{}); err != nil {
		return err
	}
	return own(a.chests.ClaimDaily)(w, r, userID)
}

func (a api) rotate(w http.ResponseWriter, r *http.Request, userID int64) error {
	var body struct {
		ClientSeed *string `json:"client_seed"`
	}
	if err := rest.DecodeStrict(r, &body); err != nil {
		return err
	}
	fairness, err := a.chests.RotateSeed(r.Context(), userID, body.ClientSeed)
	return rest.Reply(w, fairness, err)
}
