package api

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/internal/testkit/apitest"
)

func chestsOnly(db *memory.DB) *baule.Stores {
	return &baule.Stores{Accounts: memory.NewAccounts(db), Chests: memory.NewChests(db), Ping: func(context.Context) error { return nil }}
}

func TestProductionNeedsADatabaseOrStores(t *testing.T) {
	settings := map[string]string{"APP_ENV": "production", "JWT_SECRET": strings.Repeat("s", 32)}
	config, err := baule.ConfigFromEnv(func(name string) string { return settings[name] })
	if err != nil {
		t.Fatal(err)
	}
	if _, err := baule.New(t.Context(), config); !strings.Contains(fmt.Sprint(err), "DATABASE_URL") {
		t.Fatal(err)
	}
	config.Stores = chestsOnly(memory.New())
	if open := openBase(apitest.Start(t, config).Register("")); open.Balance != 900 {
		t.Fatalf("%+v", open)
	}
}

func TestAGameWithoutItsStoreIsLeftOut(t *testing.T) {
	config := apitest.Memory()
	config.Stores, config.DemoAccounts = chestsOnly(memory.New()), new(true)
	without, whole := apitest.Start(t, config), apitest.Start(t, apitest.Memory())
	// apitest's client would hold these answers to the whole server's OpenAPI file.
	status := func(server http.Handler, path string) int {
		recorder := httptest.NewRecorder()
		server.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, path, nil))
		return recorder.Code
	}
	for _, path := range []string{"/sfortuna/", "/contrabbandieri/", "/api/v1/player/me", "/api/sessions/current"} {
		if status(without, path) != http.StatusNotFound || status(whole, path) == http.StatusNotFound {
			t.Errorf("%s gives %d without its game, and %d with it", path, status(without, path), status(whole, path))
		}
	}
	for _, path := range []string{"/", "/play/", "/admin", "/admin/"} {
		if page := without.Get(path).Want(http.StatusOK).Body; !strings.Contains(string(page), `data-served="play console"`) {
			t.Errorf("%s offers other games: %.200s", path, page)
		}
	}
	login(without.Client, "bob@example.com", "password").Want(http.StatusOK)
}

func TestAMissingStoreIsNamed(t *testing.T) {
	db := memory.New()
	for name, change := range map[string]func(*baule.Stores){
		"Ping": func(s *baule.Stores) { s.Ping = nil },
		"Jobs": func(s *baule.Stores) { s.Smuggling = memory.NewSmuggling(db) },
	} {
		stores := chestsOnly(db)
		change(stores)
		if _, err := baule.New(t.Context(), baule.Config{Stores: stores}); !strings.Contains(fmt.Sprint(err), name) {
			t.Errorf("without %s: %v", name, err)
		}
	}
}
