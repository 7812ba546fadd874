package rest

import (
	"net/http"
	"strings"

	"golang.org/x/text/language"
)

// maxLanguageBytes bounds the work of parsing; a browser sends far less.
const maxLanguageBytes = 256

// Languages lists the codes in Accept-Language, such as "it", the preferred first.
func Languages(r *http.Request) (codes []string) {
	header := strings.Join(r.Header.Values("Accept-Language"), ",")
	if len(header) > maxLanguageBytes {
		header = header[:strings.LastIndexByte(header[:maxLanguageBytes], ',')+1]
	}
	tags, _, _ := language.ParseAcceptLanguage(header) // a broken header prefers nothing
	for _, tag := range tags {
		base, _, _ := tag.Raw()
		codes = append(codes, base.String())
	}
	return codes
}

// Language is "en" or "it", whichever Accept-Language prefers, and "en" if it
// has neither. It also tells caches that the answer depends on that header.
func Language(w http.ResponseWriter, r *http.Request) string {
	w.Header().Add("Vary", "Accept-Language")
	for _, code := range Languages(r) {
		if code == "en" || code == "it" {
			return code
		}
	}
	return "en"
}
