package chestapi

import (
	"context"
	"io"
	"net/http"
	"runtime"
	"strings"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/domain"
)

func (a api) catalog(w http.ResponseWriter, r *http.Request) error {
	public, err := a.chests.PublicCatalog(r.Context())
	if err != nil {
		return err
	}
	return a.writePublic(w, r, "current", public.Tag(), func(body io.Writer) error {
		return public.Spec().WriteJSON(&withOpening{Writer: body, opening: `{"version":"` + public.Version() + `",`})
	})
}

// withOpening replaces the brace that begins an object, to give it a first field.
type withOpening struct {
	io.Writer
	opening string
}

func (o *withOpening) Write(data []byte) (int, error) {
	if o.opening == "" {
		return o.Writer.Write(data)
	}
	_, err := io.WriteString(o.Writer, o.opening+string(data[1:]))
	o.opening = ""
	return len(data), err
}

func (a api) catalogVersion(w http.ResponseWriter, r *http.Request) error {
	version := rest.Param(r, "version")
	finalSince, err := a.chests.PublicCatalogFinalSince(r.Context(), version)
	if err != nil {
		return err
	}
	rest.StepAside(r)
	if finalSince.IsZero() {
		public, err := a.chests.PublicCatalogAt(r.Context(), version)
		if err != nil {
			return err
		}
		return a.writePublic(w, r, "file", public.Tag(), func(body io.Writer) error { return public.Spec().WriteJSON(body) })
	}
	// This key needs no catalog, so an answer that is kept rebuilds nothing.
	answer, err := a.encodings.get(r.Context(), version+" as of "+finalSince.String(), func() (encoding, error) {
		// Others may be waiting for the same answer, so one who hangs up does not stop it.
		return a.encodeRetired(context.WithoutCancel(r.Context()), version)
	})
	if err != nil || answerUnchanged(w, r, answer.tag) {
		return err
	}
	return answer.send(w, r)
}

// encodeRetired has one old catalog in memory at a time.
func (a api) encodeRetired(ctx context.Context, version string) (encoding, error) {
	const largeBytes = 256 << 10
	a.encodings.rebuilding.Lock()
	defer a.encodings.rebuilding.Unlock()
	public, err := a.chests.PublicCatalogAt(ctx, version)
	if err != nil {
		return encoding{}, err
	}
	answer, err := compress(public.Tag(), public.Spec().WriteJSON)
	if len(answer.compressed) > largeBytes {
		// The collector saw the rebuild at its largest, and would let the next ones pile up to twice that.
		runtime.GC()
	}
	return answer, err
}

func (a api) writePublic(w http.ResponseWriter, r *http.Request, view, tag string, write func(io.Writer) error) error {
	if answerUnchanged(w, r, tag) {
		return nil
	}
	return a.writeEncoded(w, r, view+" "+tag, write)
}

// writeWhole answers with a catalog as the admin sees it.
func (a api) writeWhole(w http.ResponseWriter, r *http.Request, catalog *domain.Catalog) error {
	return a.writeEncoded(w, r, "whole "+catalog.Version(), func(body io.Writer) error { return catalog.Spec().WriteJSON(body) })
}

func (a api) writeEncoded(w http.ResponseWriter, r *http.Request, key string, write func(io.Writer) error) error {
	rest.StepAside(r)
	answer, err := a.encodings.get(r.Context(), key, func() (encoding, error) { return compress("", write) })
	if err != nil {
		return err
	}
	return answer.send(w, r)
}

// answerUnchanged sets the ETag, and answers 304 if the client has that already.
func answerUnchanged(w http.ResponseWriter, r *http.Request, tag string) bool {
	quoted := `"` + tag + `"`
	w.Header().Set("ETag", quoted)
	w.Header().Set("Cache-Control", "no-cache")
	unchanged := strings.Contains(r.Header.Get("If-None-Match"), quoted)
	if unchanged {
		w.WriteHeader(http.StatusNotModified)
	}
	return unchanged
}

func (a api) chestOdds(w http.ResponseWriter, r *http.Request) error {
	odds, err := a.chests.ChestOdds(r.Context(), rest.Param(r, "chestId"))
	return rest.Reply(w, odds, err)
}
