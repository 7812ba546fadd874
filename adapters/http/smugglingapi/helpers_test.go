package smugglingapi_test

import (
	"fmt"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app/smuggling"
	rules "github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const v1 = "/api/v1"

type object = map[string]any

// balanceFile writes the test world, without events unless an edit brings them back.
func balanceFile(t *testing.T, edits ...func(*rules.Balance)) string {
	t.Helper()
	return smugglingtest.File(t, append([]func(*rules.Balance){smugglingtest.Calm}, edits...)...)
}

// start serves the test world, on a clock that stands still.
func start(t *testing.T, config baule.Config, edits ...func(*rules.Balance)) (*apitest.Server, *apitest.Clock) {
	t.Helper()
	clock := apitest.NewClock()
	config.Clock, config.SmugglingBalance, config.AccessTTL = clock.Now, balanceFile(t, edits...), 1<<60
	return apitest.Start(t, config), clock
}

func me(p *apitest.Player) smuggling.Player {
	return apitest.As[smuggling.Player](p.Get(v1 + "/player/me"))
}

func market(p *apitest.Player) smuggling.Market {
	return apitest.As[smuggling.Market](p.Get(v1 + "/market/current"))
}

// board has the ids of the available missions by English title.
func board(p *apitest.Player) map[string]string {
	ids := map[string]string{}
	for _, m := range apitest.As[[]smuggling.Mission](p.Get(v1 + "/missions/available")) {
		ids[m.Title] = m.ID
	}
	return ids
}

func begin(p *apitest.Player, title string) (run smuggling.ActiveMission) {
	p.Post(v1+"/missions/"+board(p)[title]+"/start", nil).Want(201).Into(&run)
	return run
}

func tea(quantity any) object { return object{"itemId": "tea", "quantity": quantity} }

func support(p *apitest.Player, rest string) string {
	return fmt.Sprintf("/admin/players/%d%s", p.UserID, rest)
}
