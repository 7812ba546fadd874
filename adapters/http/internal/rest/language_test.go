package rest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestMatchLanguage(t *testing.T) {
	for _, c := range []struct{ name, offered, header, want string }{
		{"no header", "ja", "", ""},
		{"no translations", "", "ja", ""},
		{"English first", "ja", "en, ja;q=0.5", ""},
		{"a kind of English first", "ja", "en-GB, ja;q=0.5", ""},
		{"a second choice", "ja", "fr, ja;q=0.5", "ja"},
		{"weights over order", "it ja", "it;q=0.1, ja", "ja"},
		{"a refused language", "ja", "ja;q=0", ""},
		{"a region implies a script", "zh-Hans zh-Hant", "zh-TW", "zh-Hant"},
		{"the exact region", "pt pt-PT", "pt-PT", "pt-PT"},
		{"another region", "pt-BR", "pt-PT", "pt-BR"},
		{"only the script in common", "ru", "bg", ""},
		{"English is a translation", "en ja", "en-US", "en"},
		{"English is a translation, and nothing suits", "en ja", "it", ""},
		{"English is a translation, and no header", "en ja", "", ""},
		{"any language", "ja", "*", ""},
		{"a code that no standard has", "ja xx", "fr", ""},
		{"a broken header", "ja", "ja;q=high", ""},
		{"an endless header", "ja", "ja," + strings.Repeat("fr;q=0.1,", 3000), "ja"},
	} {
		t.Run(c.name, func(t *testing.T) {
			request := httptest.NewRequest(http.MethodGet, "/", nil)
			request.Header.Set("Accept-Language", c.header)
			answer := httptest.NewRecorder()
			expect.Equal(t, MatchLanguage(answer, request, strings.Fields(c.offered)), c.want)
			expect.Equal(t, answer.Header().Get("Vary"), "Accept-Language")
		})
	}
}
