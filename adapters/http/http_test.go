package httpapi_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	httpapi "github.com/baule-game/baule/adapters/http"
	"github.com/baule-game/baule/adapters/http/internal/rest"
)

func TestLoadIsShedAndAPanicIsContained(t *testing.T) {
	var handler http.Handler
	get := func(path string) *httptest.ResponseRecorder {
		recorder := httptest.NewRecorder()
		handler.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, path, nil))
		return recorder
	}
	handler = httpapi.New(httpapi.Options{MaxInFlight: 1, Logger: slog.New(slog.DiscardHandler)}, rest.Routes(func(router *rest.Router) {
		router.Public("GET /full", func(http.ResponseWriter, *http.Request) error {
			if shed := get("/db-check"); shed.Code != 503 || shed.Header().Get("Retry-After") != "1" || get("/health").Code != 200 {
				t.Errorf("past capacity: %d %v", shed.Code, shed.Header())
			}
			panic("a secret cause")
		})
	}))
	if failed := get("/full"); failed.Code != 500 || strings.Contains(failed.Body.String(), "secret") {
		t.Fatal(failed.Code, failed.Body)
	}
	if after := get("/db-check"); after.Code != 200 {
		t.Fatal("it did not recover:", after.Code)
	}
}
