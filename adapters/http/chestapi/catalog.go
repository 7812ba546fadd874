package chestapi

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
)

func (a api) catalog(w http.ResponseWriter, r *http.Request) error {
	return a.withCatalog(w, r, func(catalog app.PublicCatalog) any { return catalog })
}

func (a api) cards(w http.ResponseWriter, r *http.Request) error {
	return a.withCatalog(w, r, func(catalog app.PublicCatalog) any { return catalog.Cards })
}

// withCatalog spares a client that has the catalog from downloading it again.
func (a api) withCatalog(w http.ResponseWriter, r *http.Request, part func(app.PublicCatalog) any) error {
	catalog, err := a.chests.PublicCatalog(r.Context())
	if err != nil {
		return err
	}
	// Within one version, the answer changes only when a chest starts.
	tag := fmt.Sprintf(`"%s-%d"`, catalog.Version, len(catalog.Chests))
	w.Header().Set("ETag", tag)
	w.Header().Set("Cache-Control", "no-cache")
	if strings.Contains(r.Header.Get("If-None-Match"), tag) {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	return rest.Write(w, http.StatusOK, part(catalog))
}

func (a api) chestsOnSale(w http.ResponseWriter, r *http.Request) error {
	chests, err := a.chests.ChestsOnSale(r.Context())
	return rest.Reply(w, chests, err)
}

func (a api) chestOdds(w http.ResponseWriter, r *http.Request) error {
	odds, err := a.chests.ChestOdds(r.Context(), rest.Param(r, "chestId"))
	return rest.Reply(w, odds, err)
}

func (a api) catalogVersion(w http.ResponseWriter, r *http.Request) error {
	spec, err := a.chests.PublicCatalogAt(r.Context(), rest.Param(r, "version"))
	return rest.Reply(w, spec, err)
}
