package chestapi

import (
	"encoding/json"
	"io"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
)

func (a api) claimDaily(w http.ResponseWriter, r *http.Request, userID int64) error {
	if err := rest.Decode(r, &struct{}{}); err != nil {
		return err
	}
	return own(a.chests.ClaimDaily)(w, r, userID)
}

func (a api) playerOdds(w http.ResponseWriter, r *http.Request, userID int64) error {
	return rest.WriteStream(w, r, func(body io.Writer) error {
		return a.chests.WritePlayerOdds(r.Context(), userID, rest.Param(r, "chestId"), "", body)
	})
}

func (a api) offers(w http.ResponseWriter, r *http.Request, userID int64) error {
	offers, err := a.chests.Offers(r.Context(), userID, "")
	return rest.Reply(w, offers, err)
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

func (a api) collection(w http.ResponseWriter, r *http.Request, userID int64) error {
	rest.StepAside(r)
	return rest.WriteStream(w, r, func(body io.Writer) error { return a.chests.WriteCollection(r.Context(), userID, "", body) })
}

// writeWithCollection answers with an object of the player's collection and some other fields.
func (a api) writeWithCollection(w http.ResponseWriter, r *http.Request, userID int64, fields map[string]any) error {
	others, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	rest.StepAside(r)
	return rest.WriteStream(w, r, func(body io.Writer) error {
		_, err := io.WriteString(body, `{"collection":`)
		if err != nil {
			return err
		}
		err = a.chests.WriteCollection(r.Context(), userID, "", body)
		if err != nil {
			return err
		}
		_, err = io.WriteString(body, ","+string(others[1:]))
		return err
	})
}

func (a api) collectionOf(w http.ResponseWriter, r *http.Request, viewerID int64) error {
	owner, err := a.accounts.UserByNickname(r.Context(), rest.Param(r, "nickname"))
	if err != nil {
		return err
	}
	if err := owner.ShowCollectionTo(viewerID); err != nil {
		return err
	}
	return a.collection(w, r, owner.ID)
}
