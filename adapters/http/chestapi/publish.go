package chestapi

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

func (a api) wholeCatalog(w http.ResponseWriter, r *http.Request) error {
	catalog, err := a.chests.Catalog(r.Context())
	if err != nil {
		return err
	}
	return a.writeWhole(w, r, catalog)
}

func (a api) wholeVersion(w http.ResponseWriter, r *http.Request) error {
	catalog, err := a.chests.CatalogAt(r.Context(), rest.Param(r, "version"))
	if err != nil {
		return err
	}
	return a.writeWhole(w, r, catalog)
}

func (a api) versions(w http.ResponseWriter, r *http.Request) error {
	return rest.ReplyPage(w, r, func(page ports.Page) (ports.Paged[ports.CatalogVersion], error) {
		return a.chests.CatalogVersions(r.Context(), page)
	})
}

func (a api) republish(w http.ResponseWriter, r *http.Request) error {
	note, err := rest.Note(r)
	if err != nil {
		return err
	}
	catalog, err := a.chests.CatalogAt(r.Context(), rest.Param(r, "version"))
	if err != nil {
		return err
	}
	return a.publish(w, r, catalog, note)
}

func (a api) publish(w http.ResponseWriter, r *http.Request, catalog *domain.Catalog, note string, warnings ...string) error {
	dryRun, queryNote, err := publishQuery(r.URL.RawQuery)
	if err != nil {
		return err
	}
	key, err := rest.IdempotencyKey(r)
	if err != nil {
		return err
	}
	answer, err := a.chests.Submit(r.Context(), app.Submission{
		Catalog: catalog, Warnings: warnings, Note: cmp.Or(note, queryNote), DryRun: dryRun, Key: key,
	})
	if err != nil {
		return err
	}
	return rest.WriteAnswer(w, http.StatusOK, answer)
}

// publishQuery is strict, because a misspelt dry_run would publish.
func publishQuery(raw string) (dryRun bool, note string, err error) {
	query, err := url.ParseQuery(raw)
	if err != nil {
		return false, "", fault.InvalidField("the query", "is not well formed")
	}
	for name, values := range query {
		switch {
		case len(values) > 1:
			return false, "", fault.InvalidField("the parameter", "%.40q is repeated", name)
		case name == "note":
			note = values[0]
		case name != "dry_run":
			return false, "", fault.InvalidField("the parameter", "%.40q is unknown: there are dry_run and note", name)
		default:
			if dryRun, err = strconv.ParseBool(values[0]); err != nil {
				return false, "", fault.InvalidField("dry_run", "must be true or false")
			}
		}
	}
	return dryRun, note, nil
}
