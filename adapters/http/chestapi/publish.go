package chestapi

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// maxFormBytes holds a catalog, its card table and the form's own lines.
const maxFormBytes = 2*catalogfile.MaxBytes + 64<<10

var errBadForm = fault.New(fault.Invalid, "INVALID_FORM", `the form must have one file called "catalog", and at most one called "cards"`)

func (a api) wholeCatalog(w http.ResponseWriter, r *http.Request) error {
	catalog, err := a.chests.Catalog(r.Context())
	if err != nil {
		return err
	}
	return rest.Write(w, http.StatusOK, catalog.Spec())
}

func (a api) wholeVersion(w http.ResponseWriter, r *http.Request) error {
	catalog, err := a.chests.CatalogAt(r.Context(), rest.Param(r, "version"))
	if err != nil {
		return err
	}
	return rest.Write(w, http.StatusOK, catalog.Spec())
}

func (a api) versions(w http.ResponseWriter, r *http.Request) error {
	return rest.ReplyPage(w, r, func(page ports.Page) (ports.Paged[ports.CatalogVersion], error) {
		return a.chests.CatalogVersions(r.Context(), page)
	})
}

func (a api) upload(w http.ResponseWriter, r *http.Request) error {
	rest.AllowTime(w)
	catalog, err := readUpload(w, r)
	if invalid, ok := errors.AsType[*catalogfile.Error](err); ok {
		return rest.Write(w, http.StatusBadRequest, map[string]any{
			"code": "INVALID_CATALOG", "message": invalid.Error(), "problems": invalid.Problems,
		})
	} else if err != nil {
		return err
	}
	return a.publish(w, r, catalog, "")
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

func (a api) publish(w http.ResponseWriter, r *http.Request, catalog *domain.Catalog, note string) error {
	dryRun, queryNote, err := publishQuery(r.URL.RawQuery)
	if err != nil {
		return err
	}
	preview, err := a.chests.Preview(r.Context(), catalog)
	if err == nil && !dryRun {
		err = a.chests.Publish(r.Context(), catalog, cmp.Or(note, queryNote))
	}
	return rest.Reply(w, struct {
		app.Preview
		Published bool `json:"published"`
	}{preview, !dryRun}, err)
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

// readUpload takes the file as the body, or a form that also has its card table.
func readUpload(w http.ResponseWriter, r *http.Request) (*domain.Catalog, error) {
	mediaType, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if mediaType != "multipart/form-data" {
		body, err := rest.ReadBody(w, r, catalogfile.MaxBytes)
		if err != nil {
			return nil, err
		}
		return catalogfile.Parse("catalog", body)
	}
	body, err := rest.ReadBody(w, r, maxFormBytes)
	if err != nil {
		return nil, err
	}
	files, err := readForm(multipart.NewReader(bytes.NewReader(body), params["boundary"]))
	if err != nil {
		return nil, err
	}
	var tables []catalogfile.File
	if table, ok := files["cards"]; ok {
		tables = append(tables, table)
	}
	return catalogfile.Parse(files["catalog"].Name, files["catalog"].Data, tables...)
}

func readForm(form *multipart.Reader) (map[string]catalogfile.File, error) {
	files := map[string]catalogfile.File{}
	for {
		part, err := form.NextPart()
		if _, whole := files["catalog"]; whole && err == io.EOF { //nolint:errorlint // a wrapped EOF is a truncated form
			return files, nil
		} else if err != nil {
			return nil, errBadForm
		}
		name := part.FormName()
		data, err := io.ReadAll(part)
		if _, repeated := files[name]; err != nil || repeated || name != "catalog" && name != "cards" {
			return nil, errBadForm
		}
		files[name] = catalogfile.File{Name: cmp.Or(part.FileName(), name), Data: data}
	}
}
