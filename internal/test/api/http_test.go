package api

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/apitest"
)

func TestRouting(t *testing.T) {
	s := apitest.Start(t, apitest.Memory())
	for _, path := range []string{"/nowhere", "//health", "/health/", "/admin/nowhere", "/metrics", "/debug/pprof/", "/media/a.png"} {
		s.Get(path).WantError(http.StatusNotFound, "NOT_FOUND")
	}
	if wrong := s.Post("/me/profile", nil).WantError(http.StatusMethodNotAllowed, "METHOD_NOT_ALLOWED"); wrong.Header.Get("Allow") != "GET, PATCH, HEAD" {
		t.Fatal(wrong.Header)
	}
	s.Do(http.MethodHead, "/health", nil).Want(http.StatusOK)
	s.Post("/auth/login", strings.Repeat(" ", 64<<10+1)).WantError(http.StatusRequestEntityTooLarge, "BODY_TOO_LARGE")
	for given, kept := range map[string]bool{"proxy-1": true, `"}{`: false} {
		if id := s.With("X-Request-Id", given).Get("/nowhere").Header.Get("X-Request-Id"); id == "" || (id == given) != kept {
			t.Errorf("the id %q became %q", given, id)
		}
	}
}

func TestCORS(t *testing.T) {
	s := apitest.Start(t, apitest.Memory())
	preflight := s.With("Access-Control-Request-Method", "POST")
	header := preflight.With("Origin", "http://localhost:5173").Do(http.MethodOptions, "/chests/base/open", nil).Want(http.StatusNoContent).Header
	if header.Get("Access-Control-Allow-Credentials") != "true" || !strings.Contains(header.Get("Access-Control-Allow-Headers"), "Idempotency-Key") {
		t.Fatal(header)
	}
	preflight.With("Origin", "https://foreign.example").Do(http.MethodOptions, "/chests/base/open", nil).Want(http.StatusForbidden)
	for origin, want := range map[string]string{"http://localhost:5173": "http://localhost:5173", "https://foreign.example": ""} {
		if have := s.With("Origin", origin).Get("/nowhere").Header.Get("Access-Control-Allow-Origin"); have != want {
			t.Errorf("%s is allowed as %q", origin, have)
		}
	}
}

func TestAdminRoutesNeedATokenToExist(t *testing.T) {
	config := apitest.Postgres(t)
	config.Env, config.JWTSecret = "production", strings.Repeat("s", 32)
	s := apitest.Start(t, config)
	s.Admin.Get("/admin/audit").Want(http.StatusNotFound)
	wantBody(t, s.Get("/db-check"), `{"db":"ok"}`)
}

func TestOnlyImagesAreServedFromTheAssetsFolder(t *testing.T) {
	config := apitest.Memory()
	outside := t.TempDir()
	config.AssetsDir = filepath.Join(outside, "assets")
	_ = os.Mkdir(config.AssetsDir, 0o700)
	for _, name := range []string{"assets/fox.svg", "assets/catalog.yaml", "secret.png"} {
		if err := os.WriteFile(filepath.Join(outside, name), []byte("<svg/>"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := apitest.Start(t, config)
	wantBody(t, s.Get("/media/fox.svg"), "<svg/>")
	for _, path := range []string{"/media/", "/media/catalog.yaml", "/media/../secret.png", "/media/%2e%2e/secret.png", "/media/%00.png"} {
		s.Get(path).Want(http.StatusNotFound)
	}
}
