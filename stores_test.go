package baule_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

const catalogWithNewKeys = "examples/catalogs/bazaar.yaml"

// onReleasedPorts has a chest store with only the first release's interfaces.
func onReleasedPorts() baule.Config {
	db := memory.New()
	config := apitest.Memory()
	config.Stores = &baule.Stores{
		Accounts: memory.NewAccounts(db), Chests: struct{ ports.ChestStore }{memory.NewChests(db)},
		Ping: func(context.Context) error { return nil },
	}
	return config
}

func TestAServerOnTheReleasedPortsServesAPlainCatalog(t *testing.T) {
	server := apitest.Start(t, onReleasedPorts())
	player := server.Register("")
	player.WithKey("one").Post("/chests/base/open", nil).Want(http.StatusOK)
	player.WithKey("nine").Post("/chests/base/opens", map[string]int{"count": 9}).Want(http.StatusOK)
	grants := fmt.Sprintf("/admin/players/%d/grants", player.UserID)
	server.Admin.WithKey("gold").Post(grants, map[string]any{"currencies": map[string]int{"gold": 5}}).Want(http.StatusOK)

	timeline := apitest.As[struct{ Items []any }](player.Get("/me/timeline").Want(http.StatusOK))
	expect.Equal(t, len(timeline.Items), 10, "opens")
	for _, path := range []string{"/me/wallet", "/me/transactions?currency=all", "/me/offers", "/me/export"} {
		player.Get(path).Want(http.StatusOK)
	}

	cards := apitest.As[[]struct {
		CardID string `json:"card_id"`
		Copies int
	}](player.Get("/me/collection").Want(http.StatusOK))
	expect.Equal(t, cards[0].Copies, 1, "copies")
	taken := map[string]any{"cards": map[string]int{cards[0].CardID: -1}}
	server.Admin.WithKey("card").Post(grants, taken).WantError(http.StatusConflict, "STORE_UNSUPPORTED")

	upload := server.Admin.With("Content-Type", "application/yaml")
	refusal := upload.Do(http.MethodPut, "/admin/catalog", string(expect.Value(os.ReadFile(catalogWithNewKeys))(t)))
	expect.Contains(t, refusal.WantError(http.StatusConflict, "STORE_UNSUPPORTED").String(), "the catalog uses the key", "ports.OperationStore")
}

func TestAServerOnTheReleasedPortsDoesNotStartWithNewKeys(t *testing.T) {
	config := onReleasedPorts()
	config.Catalog = catalogWithNewKeys
	config.Logger = slog.New(slog.DiscardHandler)
	_, err := baule.New(t.Context(), config)
	expect.Contains(t, fmt.Sprint(err), "the catalog uses the key", "ports.OperationStore")
}
