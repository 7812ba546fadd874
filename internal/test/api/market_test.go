package api

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// marketCatalog has every kind of holding. Only the chest base leaves anything to chance.
// Players cannot see the egg or the fig before 2031.
const marketCatalog = `gold_initial: 1000
currencies:
  - {id: gems, name: Gems, initial: 300}
  - {id: dust, name: Dust, initial: 100, cap: 200}
rarities:
  - {id: COMMON, max_copies: 3, conversion: {dust: 5}, craft_cost: {dust: 40}, sell_for: {dust: 5}}
  - {id: RARE, max_copies: 255, craft_cost: {gems: 20}, sell_for: {gold: 1}}
  - {id: EPIC, conversion_gold: 7}
cards:
  - {id: ant, name: Ant, rarity: COMMON, sets: [main, ants]}
  - {id: bee, name: Bee, rarity: COMMON, set: main}
  - {id: cat, name: Cat, rarity: RARE, set: main}
  - {id: dog, name: Dog, rarity: EPIC, set: main}
  - {id: egg, name: Egg, rarity: COMMON, set: later}
  - {id: fig, name: Fig, rarity: COMMON, set: promotion}
chests:
  - id: base
    name: Base
    cost_gold: 20
    cards_per_open: 3
    weights: {COMMON: 70, RARE: 25, EPIC: 5}
    guarantees: [{rarity: EPIC, within: 4}]
    sets: [main]
    duplicates: allowed
  - {id: hill, name: Hill, cost: {gems: 10}, bonus: {dust: 1}, cards_per_open: 1, weights: {COMMON: 1}, sets: [ants], duplicates: allowed}
  - {id: sample, name: Sample, cost_gold: 0, limit: {count: 2, per: day}, cards_per_open: 1, weights: {COMMON: 1}, sets: [ants]}
  - {id: crate, name: Crate, cost_gold: 1, cards_per_open: 100, weights: {COMMON: 1}, sets: [ants], limit: {count: 50, per: ever}}
  - {id: later, name: Later, cost_gold: 20, cards_per_open: 1, weights: {COMMON: 1}, sets: [later], available_from: 2031-01-01}
offers:
  - {id: pouch, name: Pouch, cost: {gold: 100}, gives: {currencies: {gems: 10}}}
  - {id: sack, name: Sack, cost: {gems: 200}, gives: {currencies: {dust: 60}}}
  - {id: starter, name: Starter, cost: {gold: 500}, gives: {currencies: {gems: 50}, cards: {ant: 2}}, limit: {count: 1, per: ever}}
  - {id: weekly, name: Weekly, gives: {currencies: {gold: 1}}, limit: {count: 7, per: week}}
  - {id: monthly, name: Monthly, gives: {currencies: {gold: 1}}, limit: {count: 1, per: month}}
  - {id: later, name: Later, cost: {gold: 50}, gives: {cards: {fig: 1}}, available_from: 2031-01-01}
  - {id: over, name: Over, cost: {gold: 50}, gives: {cards: {bee: 1}}, available_until: 2029-01-01}
`

// market is a server of marketCatalog, whose clock starts on Tuesday, 15 January 2030.
type market struct {
	*apitest.Server
	clock *apitest.Clock
}

func marketConfig(t *testing.T, config baule.Config) (baule.Config, *apitest.Clock) {
	clock := apitest.NewClock()
	config.Catalog = catalogFile(t, marketCatalog)
	config.Clock = clock.Now
	config.AccessTTL = 1000 * 24 * time.Hour
	return config, clock
}

func startMarket(t *testing.T, config baule.Config) market {
	config, clock := marketConfig(t, config)
	return market{apitest.Start(t, config), clock}
}

// onBothMarkets ends each test with an audit.
func onBothMarkets(t *testing.T, test func(t *testing.T, m market)) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		m := startMarket(t, config)
		test(t, m)
		m.Admin.WantCleanAudit()
	})
}

// order sends a request under a new key.
func order(c *apitest.Client, path string, body any) *apitest.Answer {
	return c.WithKey(rand.Text()).Post(path, body)
}

func (m market) grant(p *apitest.Player, body string) *apitest.Answer {
	return order(m.Admin, adminPath(p, "/grants"), body)
}

// publish makes marketCatalog current, with each old text replaced by the new one that follows it.
func (m market) publish(oldAndNew ...string) *apitest.Answer {
	return m.Admin.Do(http.MethodPut, "/admin/catalog", strings.NewReplacer(oldAndNew...).Replace(marketCatalog))
}

// advanceTo takes a time in RFC 3339.
func (m market) advanceTo(moment string) {
	m.clock.Advance(expect.Must(time.Parse(time.RFC3339, moment)).Sub(m.clock.Now()))
}

// stateOf is all that is stored about a player, and what the admin has done.
func (m market) stateOf(p *apitest.Player) string {
	return p.Get("/me/export").Want(http.StatusOK).String() + m.Admin.Get("/admin/changes").String()
}

// walletOf gives a text such as "100 dust and 300 gems and 1000 gold".
func walletOf(p *apitest.Player) string {
	return apitest.As[app.Balances](p.Get("/me/wallet")).Balances.String()
}

func copiesOf(p *apitest.Player) map[string]int {
	copies := map[string]int{}
	for _, card := range apitest.As[[]ports.HeldCard](p.Get("/me/collection")) {
		copies[card.CardID] = card.Copies
	}
	return copies
}
