package live

import (
	"net/http"
	"testing"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/proctest"
)

func TestMain(m *testing.M) { proctest.Main(m) }

type object = map[string]any

func buyTea(c *apitest.Client, quantity int) {
	c.Post("/api/v1/market/buy", object{"itemId": "tea", "quantity": quantity}).Want(http.StatusOK)
}

func travel(c *apitest.Client, cityID string) {
	c.Post("/api/v1/player/travel", object{"cityId": cityID}).Want(http.StatusOK)
}

// startIntel starts a mission that needs no goods, and returns its playerMissionId.
func startIntel(t *testing.T, c *apitest.Client) string {
	t.Helper()
	for _, mission := range apitest.As[[]struct{ ID, Type string }](c.Get("/api/v1/missions/available")) {
		if mission.Type == "INTEL" {
			var run struct{ ID string }
			c.Post("/api/v1/missions/"+mission.ID+"/start", nil).Want(http.StatusCreated).Into(&run)
			return run.ID
		}
	}
	t.Fatal("no INTEL mission is on the board")
	return ""
}
