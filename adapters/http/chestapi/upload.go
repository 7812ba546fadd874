package chestapi

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
)

// maxFormBytes holds a catalog, its card table and the form's own lines.
const maxFormBytes = 2*catalogfile.MaxBytes + 64<<10

var errBadForm = fault.New(fault.Invalid, "INVALID_FORM", `the form must have one file called "catalog", and at most one called "cards"`)

func (a api) upload(w http.ResponseWriter, r *http.Request) error {
	rest.AllowTime(w)
	rest.StepAside(r)
	endTurn, err := uploads.takeTurn(r.Context())
	if err != nil {
		return err
	}
	defer endTurn()
	rest.AllowTime(w) // the wait does not count
	catalog, warnings, err := readUpload(w, r)
	invalid, listed := errors.AsType[*catalogfile.Error](err)
	if listed {
		return rest.Write(w, http.StatusBadRequest, map[string]any{
			"code": "INVALID_CATALOG", "message": invalid.Error(), "problems": invalid.Problems,
			"warnings": append([]string{}, warnings...),
		})
	}
	if err != nil {
		return err
	}
	return a.publish(w, r, catalog, "", warnings...)
}

// readUpload takes the file as the body, or a form that also has its card table.
func readUpload(w http.ResponseWriter, r *http.Request) (_ *domain.Catalog, warnings []string, _ error) {
	mediaType, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if mediaType != "multipart/form-data" {
		body, err := rest.ReadBody(w, r, catalogfile.MaxBytes)
		if err != nil {
			return nil, nil, err
		}
		return catalogfile.ParseUpload(catalogfile.File{Name: "catalog", Data: body})
	}
	body, err := rest.ReadBody(w, r, maxFormBytes)
	if err != nil {
		return nil, nil, err
	}
	files, err := readForm(multipart.NewReader(bytes.NewReader(body), params["boundary"]))
	if err != nil {
		return nil, nil, err
	}
	// A browser sends an empty part for a file that was not chosen.
	if len(files["cards"].Data) == 0 && cmp.Or(files["cards"].Name, "cards") == "cards" {
		return catalogfile.ParseUpload(files["catalog"])
	}
	return catalogfile.ParseUpload(files["catalog"], files["cards"])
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
