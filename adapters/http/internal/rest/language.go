package rest

import (
	"net/http"
	"strings"

	"golang.org/x/text/language"
)

// maxLanguageBytes bounds the work of parsing; a browser sends far less.
const maxLanguageBytes = 256

// Language is "en" or "it", whichever Accept-Language prefers, and "en" if it
// has neither. It also tells caches that the answer depends on that header.
func Language(w http.ResponseWriter, r *http.Request) string {
	w.Header().Add("Vary", "Accept-Language")
	header := strings.Join(r.Header.Values("Accept-Language"), ",")
	if len(header) > maxLanguageBytes {
		header = header[:strings.LastIndexByte(header[:maxLanguageBytes], ',')+1]
	}
	tags, _, _ := language.ParseAcceptLanguage(header) // a broken header prefers nothing
	for _, tag := range tags {
		if base, _, _ := tag.Raw(); base.String() == "en" || base.String() == "it" {
			return base.String()
		}
	}
	return "en"
}
