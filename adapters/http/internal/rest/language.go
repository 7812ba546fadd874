package rest

import (
	"net/http"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// maxLanguageBytes bounds the work of parsing; a browser sends far less.
const maxLanguageBytes = 256

// acceptedLanguages reads Accept-Language, the preferred first.
func acceptedLanguages(r *http.Request) []language.Tag {
	header := strings.Join(r.Header.Values("Accept-Language"), ",")
	if len(header) > maxLanguageBytes {
		header = header[:strings.LastIndexByte(header[:maxLanguageBytes], ',')+1]
	}
	tags, _, _ := language.ParseAcceptLanguage(header) // a broken header prefers nothing
	return tags
}

// Languages lists the codes in Accept-Language, such as "it", the preferred first.
func Languages(r *http.Request) (codes []string) {
	for _, tag := range acceptedLanguages(r) {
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

// MatchLanguage picks the offered tag that suits Accept-Language best, or "" for the plain
// texts. Those count as English unless "en" is offered, and serve a caller whom nothing suits.
// It also tells caches that the answer depends on that header.
func MatchLanguage(w http.ResponseWriter, r *http.Request, offered []string) string {
	w.Header().Add("Vary", "Accept-Language")
	if len(offered) == 0 {
		return ""
	}
	var choices []string
	var tags []language.Tag
	if !slices.Contains(offered, "en") {
		choices = append(choices, "")
		tags = append(tags, language.English)
	}
	for _, choice := range offered {
		choices = append(choices, choice)
		tags = append(tags, language.Make(choice))
	}
	_, best, confidence := language.NewMatcher(tags).Match(acceptedLanguages(r)...)
	if confidence == language.No {
		return ""
	}
	return choices[best]
}
