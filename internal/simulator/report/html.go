package report

import (
	_ "embed"
	"html/template"
	"io"
	"sync"
)

//go:embed report.html
var pageSource string

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("report").
		Funcs(template.FuncMap{"draw": draw, "color": colorOf}).Parse(pageSource))
})

// WriteHTML writes the report as one file that loads nothing and runs no script.
func (r *Report) WriteHTML(w io.Writer) error { return page().Execute(w, r) }
