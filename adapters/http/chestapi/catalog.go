package chestapi

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

// encodings keeps the last few catalog answers. They need no token and may be
// megabytes, so each is encoded once and shared.
type encodings = lru.Cache[string, func() ([]byte, error)]

func newEncodings() *encodings {
	cache, _ := lru.New[string, func() ([]byte, error)](8) // fails only for a size below 1
	return cache
}

func (a api) catalog(w http.ResponseWriter, r *http.Request) error {
	public, err := a.chests.PublicCatalog(r.Context())
	if err != nil {
		return err
	}
	return a.writeCatalog(w, r, "current", public, func(spec domain.CatalogSpec) any {
		return struct {
			Version string `json:"version"`
			domain.CatalogSpec
		}{public.Version(), spec}
	})
}

func (a api) cards(w http.ResponseWriter, r *http.Request) error {
	public, err := a.chests.PublicCatalog(r.Context())
	if err != nil {
		return err
	}
	return a.writeCatalog(w, r, "cards", public, func(spec domain.CatalogSpec) any { return spec.Cards })
}

func (a api) catalogVersion(w http.ResponseWriter, r *http.Request) error {
	public, err := a.chests.PublicCatalogAt(r.Context(), rest.Param(r, "version"))
	if err != nil {
		return err
	}
	return a.writeCatalog(w, r, "file", public, func(spec domain.CatalogSpec) any { return spec })
}

func (a api) writeCatalog(w http.ResponseWriter, r *http.Request, view string, public app.PublicCatalog, shape func(domain.CatalogSpec) any) error {
	tag := `"` + public.Tag() + `"`
	w.Header().Set("ETag", tag)
	w.Header().Set("Cache-Control", "no-cache")
	if strings.Contains(r.Header.Get("If-None-Match"), tag) {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	encode := sync.OnceValues(func() ([]byte, error) { return json.Marshal(shape(public.Spec())) })
	if shared, known, _ := a.encodings.PeekOrAdd(view+tag, encode); known {
		encode = shared
	}
	body, err := encode()
	if err != nil {
		return err
	}
	return rest.WriteRaw(w, http.StatusOK, body)
}

func (a api) chestsOnSale(w http.ResponseWriter, r *http.Request) error {
	chests, err := a.chests.ChestsOnSale(r.Context())
	return rest.Reply(w, chests, err)
}

func (a api) chestOdds(w http.ResponseWriter, r *http.Request) error {
	odds, err := a.chests.ChestOdds(r.Context(), rest.Param(r, "chestId"))
	return rest.Reply(w, odds, err)
}
