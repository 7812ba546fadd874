package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func get(h http.Handler, method, path string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestEachPathGetsItsAppUnlessItIsLeftOut(t *testing.T) {
	s, err := newSite(fstest.MapFS{
		"assets/shell/icon.svg":    {},
		"assets/play/main.js":      {},
		"assets/console/main.js":   {},
		"assets/console/extra.css": {},
	}, Options{WithoutMisfortune: true})
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"/":                       `src="/assets/play/main.js"`,
		"/play/players/a.b":       `src="/assets/play/main.js"`,
		"/reset-password":         `src="/assets/play/main.js"`,
		"/admin":                  `href="/assets/console/extra.css"`,
		"/contrabbandieri":        `data-served="play console contrabbandieri"`,
		"/sfortuna/regole":        `"NOT_FOUND"`,
		"/playground":             `"NOT_FOUND"`,
		"/assets/":                `"NOT_FOUND"`,
		"/assets/play":            `"NOT_FOUND"`,
		"/assets/../web.go":       `"NOT_FOUND"`,
		"/assets/play/missing.js": `"NOT_FOUND"`,
	} {
		w := get(s, "GET", path)
		if !strings.Contains(w.Body.String(), want) || (w.Code == 404) != (want == `"NOT_FOUND"`) {
			t.Errorf("%s: %d %s, want %s", path, w.Code, w.Body, want)
		}
	}
}

func TestPagesNameOnlyASupportAddressThatIsSafeToLink(t *testing.T) {
	for _, c := range []struct{ name, address, want string }{
		{"none", "", ""},
		{"a page", `https://example.com/?a=1&b="2"`, "https://example.com/?a=1&amp;b=&#34;2&#34;"},
		{"a mailbox", "mailto:help@example.com", "mailto:help@example.com"},
		{"a script", "javascript:alert(1)", ""},
	} {
		page := get(Handler(Options{SupportURL: c.address}), "GET", "/play").Body.String()
		if !strings.Contains(page, `data-support="`+c.want+`">`) {
			t.Errorf("%s: want %q in %s", c.name, c.want, page)
		}
	}
}

func TestEveryAnswerHasTheStrictPolicy(t *testing.T) {
	for _, path := range []string{"/", "/favicon.ico", "/assets/shell/dom.js", "/assets/nothing"} {
		header := get(Handler(Options{}), "GET", path).Header()
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") ||
			header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: %v", path, header)
		}
	}
	if w := get(Handler(Options{}), "POST", "/"); w.Code != 405 || w.Header().Get("Allow") != "GET, HEAD" {
		t.Errorf("POST: %d %v", w.Code, w.Header())
	}
}

func TestEveryEmbeddedFileHasAType(t *testing.T) {
	for path, f := range Handler(Options{}).(*site).files {
		if f.contentType == "application/octet-stream" {
			t.Errorf("%s: add its extension to contentTypes", path)
		}
	}
}

func TestCompressionAndRevalidation(t *testing.T) {
	const path = "/assets/shell/dom.js"
	plain := get(Handler(Options{}), "GET", path, "Accept-Encoding", "br, gzip;q=0")
	packed := get(Handler(Options{}), "GET", path, "Accept-Encoding", "br, GZIP; q=0.5")
	reader, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, _ := io.ReadAll(reader); string(unpacked) != plain.Body.String() {
		t.Error("the two encodings differ")
	}
	tag := packed.Header().Get("ETag")
	if w := get(Handler(Options{}), "GET", path, "Accept-Encoding", "gzip", "If-None-Match", tag); w.Code != 304 {
		t.Errorf("with its own tag: %d", w.Code)
	}
	if w := get(Handler(Options{}), "GET", path, "If-None-Match", tag); w.Code != 200 {
		t.Errorf("with the other encoding's tag: %d", w.Code)
	}
	if w := get(Handler(Options{}), "HEAD", path); w.Code != 200 || w.Body.Len() != 0 {
		t.Errorf("HEAD: %d with %d bytes", w.Code, w.Body.Len())
	}
}
