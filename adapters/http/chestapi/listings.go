package chestapi

import (
	"io"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain/fault"
)

// language picks the one that a listing's names are in. It is empty, for the plain
// names, or one of the catalog's own, so a caller cannot invent keys for a cache.
func (a api) language(w http.ResponseWriter, r *http.Request) (string, error) {
	offered, err := a.chests.Languages(r.Context())
	if err != nil {
		return "", err
	}
	return rest.MatchLanguage(w, r, offered), nil
}

func (a api) cards(w http.ResponseWriter, r *http.Request) error {
	language, err := a.language(w, r)
	if err != nil {
		return err
	}
	public, err := a.chests.PublicCatalog(r.Context())
	if err != nil {
		return err
	}
	tag := public.Tag()
	if language != "" {
		tag += "-" + language
	}
	return a.writePublic(w, r, "cards", tag, func(body io.Writer) error {
		a.encodings.listingCards.Lock()
		defer a.encodings.listingCards.Unlock()
		return public.WriteCards(body, language)
	})
}

func (a api) currencies(w http.ResponseWriter, r *http.Request) error {
	language, err := a.language(w, r)
	if err != nil {
		return err
	}
	currencies, err := a.chests.Currencies(r.Context(), language)
	if err != nil {
		return err
	}
	return rest.WriteList(w, r, currencies)
}

func (a api) chestsOnSale(w http.ResponseWriter, r *http.Request) error {
	language, err := a.language(w, r)
	if err != nil {
		return err
	}
	return rest.WriteStream(w, r, func(body io.Writer) error { return a.chests.WriteChestsOnSale(r.Context(), language, body) })
}

func (a api) offers(w http.ResponseWriter, r *http.Request, userID int64) error {
	language, err := a.language(w, r)
	if err != nil {
		return err
	}
	offers, err := a.chests.Offers(r.Context(), userID, language)
	if err != nil {
		return err
	}
	return rest.WriteList(w, r, offers)
}

func (a api) playerOdds(w http.ResponseWriter, r *http.Request, userID int64) error {
	language, err := a.language(w, r)
	if err != nil {
		return err
	}
	cards := r.URL.Query().Get("cards")
	if cards != "" && cards != "true" && cards != "false" {
		return fault.InvalidField("cards", "must be true or false")
	}
	query := app.PlayerOddsQuery{ChestID: rest.Param(r, "chestId"), Language: language, WithoutCards: cards == "false"}
	return rest.WriteStream(w, r, func(body io.Writer) error { return a.chests.WritePlayerOdds(r.Context(), userID, query, body) })
}

func (a api) disclosure(w http.ResponseWriter, r *http.Request) error {
	language, err := a.language(w, r)
	if err != nil {
		return err
	}
	return rest.WriteStream(w, r, func(body io.Writer) error {
		return a.chests.WriteDisclosure(r.Context(), rest.Param(r, "chestId"), language, body)
	})
}

func (a api) collection(w http.ResponseWriter, r *http.Request, userID int64) error {
	language, err := a.language(w, r)
	if err != nil {
		return err
	}
	rest.StepAside(r)
	return rest.WriteStream(w, r, func(body io.Writer) error { return a.chests.WriteCollection(r.Context(), userID, language, body) })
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
