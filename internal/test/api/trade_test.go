package api

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestWhatEachOrderAnswers(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		wantBody(t, p.Get("/me/wallet"), `{"balance":1000,"balances":{"dust":100,"gems":300,"gold":1000},"paid":{},"debts":{}}`)

		wantBody(t, order(p.Client, "/me/cards/bee/craft", `{"count":2,"expected_cost":{"dust":40}}`),
			`{"card_id":"bee","copies":2,"spent":{"dust":80},"received":{},"balances":{"dust":20,"gems":300,"gold":1000}}`)
		wantBody(t, order(p.Client, "/me/cards/bee/sell", `{"expected_gain":{"dust":5}}`),
			`{"card_id":"bee","copies":1,"spent":{},"received":{"dust":5},"balances":{"dust":25,"gems":300,"gold":1000}}`)
		wantBody(t, order(p.Client, "/offers/starter/buy", nil),
			`{"spent":{"gold":500},"received":{"gems":50},"balances":{"dust":25,"gems":350,"gold":500},`+
				`"cards":{"ant":2},"moves":[{"card_id":"ant","delta":2}]}`)
		wantBody(t, order(p.Client, "/offers/weekly/buy", `{"count":3,"expected_cost":{}}`),
			`{"spent":{},"received":{"gold":3},"balances":{"dust":25,"gems":350,"gold":503},"cards":{},"moves":[]}`)
		// The second dog has no room, and converts.
		wantBody(t, m.grant(p, `{"currencies":{"gems":-50},"cards":{"bee":-1,"dog":2},"reason":"QUEST","note":"n"}`),
			`{"spent":{"gems":50},"received":{"gold":7},"balances":{"dust":25,"gems":300,"gold":510},`+
				`"cards":{"bee":0,"dog":1},"moves":[{"card_id":"bee","delta":-1},{"card_id":"dog","delta":1}]}`)

		several := order(p.Client, "/chests/hill/opens", `{"count":2,"expected_cost":{"gems":10}}`)
		wantFields(t, several, `{"balances":{"dust":32,"gems":280,"gold":510},"opens":[
			{"spent_gold":0,"spent":{"gems":10},"received":{"dust":1},"balance":510,"balances":{"gems":290},"roll":{"nonce":0,"rules":2},
			 "items":[{"outcome_type":"COPY","card_id":"ant"}]},
			{"converted_gold":0,"received":{"dust":6},"balances":{"gems":280},"roll":{"nonce":1},
			 "items":[{"outcome_type":"CONVERTED","card_id":null,"drawn_card_id":"ant","converted":{"dust":5}}]}]}`)
		opens := apitest.As[app.OpensAnswer](several).Opens
		wantBody(t, p.Get("/me/opens"), fmt.Sprintf(`{"items":[%s,%s],"next_cursor":null}`, opens[1], opens[0]))

		expect.Equal(t, copiesOf(p), map[string]int{"ant": 3, "dog": 1})
		wantFields(t, m.Admin.Get(adminPath(p, "")), `{"wallet":{"balance":510,"balances":{"dust":32,"gems":280,"gold":510}},
			"collection":[{"card_id":"ant","copies":3},{"card_id":"dog","copies":1}]}`)
		wantFields(t, m.Admin.Get("/admin/changes?limit=1"), `{"items":[{"action":"GRANT","note":"n"}]}`)
	})
}

// refusal is a request that must change nothing. Its message has the text in says.
type refusal struct {
	name, path, body string
	status           int
	code, says       string
}

// The player has 1,000 gold, 100 gems, 198 dust, two ants and a dog.
var refusedOrders = []refusal{
	{"an open without the cost in gems", "/chests/hill/open", ``, 409, "COST_CHANGED", "10 gems"},
	{"an open that an old client shows as free", "/chests/hill/open", `{"expected_cost_gold":0}`, 409, "COST_CHANGED", "10 gems"},
	{"an open at another cost", "/chests/hill/open", `{"expected_cost":{"gems":9}}`, 409, "COST_CHANGED", "10 gems"},
	{"an open that is shown as free", "/chests/base/open", `{"expected_cost":{}}`, 409, "COST_CHANGED", "20 gold"},
	{"a cost that is a number", "/chests/hill/open", `{"expected_cost":10}`, 400, "INVALID_FIELD", "expected_cost"},
	{"a cost below 0", "/chests/hill/open", `{"expected_cost":{"gems":-10}}`, 400, "INVALID_FIELD", "expected_cost"},

	{"opens without a count", "/chests/base/opens", `{}`, 400, "INVALID_FIELD", "count is required"},
	{"opens with a null count", "/chests/base/opens", `{"count":null}`, 400, "INVALID_FIELD", "count is required"},
	{"no opens", "/chests/base/opens", `{"count":0}`, 400, "INVALID_FIELD", "count"},
	{"too many opens", "/chests/base/opens", `{"count":101}`, 400, "INVALID_FIELD", "1 to 100"},
	{"too many slots", "/chests/crate/opens", `{"count":11}`, 400, "INVALID_FIELD", `1 to 10"`},
	{"opens at the cost of all", "/chests/base/opens", `{"count":2,"expected_cost_gold":40}`, 409, "COST_CHANGED", "20 gold"},
	{"opens at a gold below 0", "/chests/base/opens", `{"count":2,"expected_cost_gold":-1}`, 400, "INVALID_FIELD", "expected_cost_gold"},
	{"opens at two costs", "/chests/base/opens", `{"count":2,"expected_cost":{"gold":20},"expected_cost_gold":9}`, 400, "INVALID_FIELD", "gold"},
	{"opens that an old client shows as free", "/chests/hill/opens", `{"count":2,"expected_cost_gold":0}`, 409, "COST_CHANGED", "gems"},
	{"opens past the gold", "/chests/base/opens", `{"count":51}`, 403, "INSUFFICIENT_GOLD", ""},
	{"opens past the gems", "/chests/hill/opens", `{"count":11,"expected_cost":{"gems":10}}`, 403, "INSUFFICIENT_FUNDS", "gems"},
	{"opens past the limit", "/chests/sample/opens", `{"count":3}`, 409, "LIMIT_REACHED", "2 left"},
	{"opens of a hidden chest", "/chests/later/opens", `{"count":1}`, 404, "CHEST_NOT_FOUND", ""},
	{"opens with a misspelt field", "/chests/base/opens", `{"count":1,"expected":{}}`, 400, "INVALID_FIELD", "expected"},

	{"a craft of no card", "/me/cards/nothing/craft", ``, 404, "CARD_NOT_FOUND", "no such card"},
	{"a craft from a hidden chest", "/me/cards/egg/craft", ``, 404, "CARD_NOT_FOUND", "no such card"},
	{"a craft from a hidden offer", "/me/cards/fig/craft", ``, 404, "CARD_NOT_FOUND", "no such card"},
	{"a craft without a price", "/me/cards/dog/craft", ``, 409, "NOT_CRAFTABLE", ""},
	{"a craft past the copies", "/me/cards/ant/craft", `{"count":2}`, 409, "MAX_COPIES", "ant"},
	{"a craft past the gems", "/me/cards/cat/craft", `{"count":6}`, 403, "INSUFFICIENT_FUNDS", "gems"},
	{"a craft at another cost", "/me/cards/cat/craft", `{"expected_cost":{"dust":20}}`, 409, "COST_CHANGED", "20 gems"},
	{"no crafts", "/me/cards/cat/craft", `{"count":0}`, 400, "INVALID_FIELD", "count"},
	{"too many crafts", "/me/cards/cat/craft", `{"count":256}`, 400, "INVALID_FIELD", "1 to 255"},
	{"half a craft", "/me/cards/cat/craft", `{"count":0.5}`, 400, "INVALID_FIELD", "count"},
	{"a craft with a gain", "/me/cards/cat/craft", `{"expected_gain":{}}`, 400, "INVALID_FIELD", "expected_gain"},
	{"a cost in quotes", "/me/cards/cat/craft", `{"expected_cost":{"gems":"20"}}`, 400, "INVALID_FIELD", `expected_cost must give \"gems\"`},
	{"a cost of null", "/me/cards/cat/craft", `{"expected_cost":{"gems":null}}`, 400, "INVALID_FIELD", `expected_cost must give \"gems\"`},

	{"a sale of a hidden card", "/me/cards/egg/sell", ``, 404, "CARD_NOT_FOUND", "no such card"},
	{"a sale without a price", "/me/cards/dog/sell", ``, 409, "NOT_SELLABLE", ""},
	{"a sale of a card not held", "/me/cards/cat/sell", ``, 409, "NOT_ENOUGH_COPIES", "cat"},
	{"a sale past the copies", "/me/cards/ant/sell", `{"count":3}`, 409, "NOT_ENOUGH_COPIES", "ant"},
	{"a sale past the cap", "/me/cards/ant/sell", ``, 409, "CAP_REACHED", "3 dust"},
	{"a sale for another gain", "/me/cards/ant/sell", `{"expected_gain":{"dust":6}}`, 409, "COST_CHANGED", "5 dust"},
	{"no sales", "/me/cards/ant/sell", `{"count":0}`, 400, "INVALID_FIELD", "count"},
	{"a sale with a cost", "/me/cards/ant/sell", `{"expected_cost":{}}`, 400, "INVALID_FIELD", "expected_cost"},
	{"a gain with a fraction", "/me/cards/ant/sell", `{"expected_gain":{"dust":5.5}}`, 400, "INVALID_FIELD", "expected_gain"},

	{"no such offer", "/offers/nothing/buy", ``, 404, "OFFER_NOT_FOUND", "no such offer"},
	{"a hidden offer", "/offers/later/buy", ``, 404, "OFFER_NOT_FOUND", "no such offer"},
	{"an offer that is over", "/offers/over/buy", ``, 404, "OFFER_NOT_FOUND", "no such offer"},
	{"an offer past the gold", "/offers/pouch/buy", `{"count":11}`, 403, "INSUFFICIENT_GOLD", ""},
	{"an offer past the gems", "/offers/sack/buy", ``, 403, "INSUFFICIENT_FUNDS", "gems"},
	{"an offer past the limit", "/offers/weekly/buy", `{"count":8}`, 409, "LIMIT_REACHED", "7 left"},
	{"an offer past the copies", "/offers/starter/buy", ``, 409, "MAX_COPIES", "ant"},
	{"an offer that is shown as free", "/offers/pouch/buy", `{"expected_cost":{}}`, 409, "COST_CHANGED", "100 gold"},
	{"no offers", "/offers/pouch/buy", `{"count":0}`, 400, "INVALID_FIELD", "count"},
}

var refusedGrants = []refusal{
	{"nothing", "", `{"currencies":{},"cards":null}`, 400, "INVALID_FIELD", "currencies or cards"},
	{"an unknown currency", "", `{"currencies":{"gold":5,"pearls":1}}`, 400, "INVALID_FIELD", "pearls"},
	{"an unknown card", "", `{"currencies":{"gold":5},"cards":{"yak":1}}`, 400, "INVALID_FIELD", "yak"},
	{"an amount of 0", "", `{"currencies":{"gems":0}}`, 400, "INVALID_FIELD", "currencies"},
	{"too large an amount", "", `{"currencies":{"gems":1000000000001}}`, 400, "INVALID_FIELD", "currencies"},
	{"an amount past 64 bits", "", `{"currencies":{"gems":9223372036854775808}}`, 400, "INVALID_FIELD", "currencies"},
	{"too many copies", "", `{"cards":{"cat":256}}`, 400, "INVALID_FIELD", "cards"},
	{"a list of cards", "", `{"cards":["cat"]}`, 400, "INVALID_FIELD", "cards"},
	{"a reason that is no word", "", `{"cards":{"cat":1},"reason":"my quest"}`, 400, "INVALID_FIELD", "reason"},
	{"a reason of the game's", "", `{"cards":{"cat":1},"reason":"CHEST_OPEN"}`, 400, "INVALID_FIELD", "reason"},
	{"a misspelt field", "", `{"cards":{"cat":1},"currency":{"gems":1}}`, 400, "INVALID_FIELD", "currency"},
	{"a take past the gold", "", `{"currencies":{"gems":5,"gold":-1001}}`, 409, "INSUFFICIENT_GOLD", ""},
	{"a take past the gems", "", `{"currencies":{"gems":-101}}`, 409, "INSUFFICIENT_FUNDS", "gems"},
	{"a take past the copies", "", `{"currencies":{"gems":5},"cards":{"ant":-3}}`, 409, "NOT_ENOUGH_COPIES", "ant"},
}

func TestARefusedOrderNamesItsCauseAndChangesNothing(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		m.grant(p, `{"currencies":{"gems":-200,"dust":98},"cards":{"ant":2,"dog":1}}`).Want(http.StatusOK)
		before := m.stateOf(p)

		// All have one key, which no refusal uses up.
		send := func(c *apitest.Client, path string, refused refusal) {
			answer := c.WithKey("key").Post(path, refused.body)
			named := strings.Contains(answer.String(), `"`+refused.code+`"`) && strings.Contains(answer.String(), refused.says)
			if answer.Status != refused.status || !named {
				t.Errorf("%s: got %d %s, want %d %s saying %s", refused.name, answer.Status, answer, refused.status, refused.code, refused.says)
			}
		}
		for _, refused := range refusedOrders {
			send(p.Client, refused.path, refused)
		}
		for _, refused := range refusedGrants {
			send(m.Admin, adminPath(p, "/grants"), refused)
		}
		for _, kind := range playerOrders {
			p.Post(kind.path, kind.body).WantError(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")
		}
		const gift = `{"currencies":{"gems":1}}`
		m.Admin.Post(adminPath(p, "/grants"), gift).WantError(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")
		order(m.Admin, "/admin/players/999/grants", gift).WantError(http.StatusNotFound, "USER_NOT_FOUND")
		order(p.Client, adminPath(p, "/grants"), gift).Want(http.StatusUnauthorized)
		p.Get(adminPath(p, "/timeline")).Want(http.StatusUnauthorized)

		expect.Equal(t, m.stateOf(p), before)
		p.WithKey("key").Post("/offers/pouch/buy", nil).Want(http.StatusOK)
	})
}

func TestIncomePastACapIsDroppedUnlessItIsPaidFor(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		wantFields(t, m.grant(p, `{"currencies":{"dust":130},"cards":{"ant":3}}`),
			`{"received":{"dust":130},"dropped":{"dust":30},"balances":{"dust":200}}`)
		order(p.Client, "/offers/sack/buy", nil).WantError(http.StatusConflict, "CAP_REACHED")

		m.grant(p, `{"currencies":{"dust":-2}}`).Want(http.StatusOK)
		wantFields(t, order(p.Client, "/chests/hill/open", `{"expected_cost":{"gems":10}}`),
			`{"received":{"dust":6},"dropped":{"dust":4},"balances":{"dust":200,"gems":290}}`)
		wantFields(t, p.Get("/me/transactions?currency=dust&limit=1"), `{"items":[{"amount":2,"balance_after":200}]}`)
	})
}

func TestLimitsRenewAtMidnightInUTC(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		limits := []struct{ path, all, renews string }{
			{"/chests/sample/opens", `{"count":2}`, "2030-01-16T00:00:00Z"},
			{"/offers/weekly/buy", `{"count":7}`, "2030-01-21T00:00:00Z"},
			{"/offers/monthly/buy", `{"count":1}`, "2030-02-01T00:00:00Z"},
		}
		order(p.Client, "/offers/starter/buy", nil).Want(http.StatusOK)
		order(p.Client, "/offers/weekly/buy", `{"count":2}`).Want(http.StatusOK)
		wantFields(t, p.Get("/me/offers"), `[{"id":"pouch","cost":{"gold":100},"gives":{"currencies":{"gems":10}}},{"id":"sack"},
			{"id":"starter","limit":{"count":1,"per":"ever","left":0,"renews_at":null}},
			{"id":"weekly","limit":{"count":7,"per":"week","left":5,"renews_at":"2030-01-21T00:00:00Z"}},
			{"id":"monthly","limit":{"count":1,"per":"month","left":1,"renews_at":"2030-02-01T00:00:00Z"}}]`)
		order(p.Client, "/offers/weekly/buy", `{"count":5}`).Want(http.StatusOK)
		order(p.Client, "/offers/monthly/buy", nil).Want(http.StatusOK)
		order(p.Client, "/chests/sample/opens", `{"count":2}`).Want(http.StatusOK)
		order(p.Client, "/chests/sample/open", nil).WantError(http.StatusConflict, "LIMIT_REACHED")
		wantFields(t, p.Get("/me/chests/sample/odds"), `{"cost":{},"limit":{"count":2,"per":"day","left":0,"renews_at":"2030-01-16T00:00:00Z"}}`)

		for _, limit := range limits {
			m.advanceTo(limit.renews)
			m.clock.Advance(-time.Microsecond)
			refused := order(p.Client, limit.path, `{"count":1}`).WantError(http.StatusConflict, "LIMIT_REACHED")
			expect.Contains(t, refused.String(), limit.renews)
			m.advanceTo(limit.renews)
			order(p.Client, limit.path, limit.all).Want(http.StatusOK)
			order(p.Client, limit.path, `{"count":1}`).WantError(http.StatusConflict, "LIMIT_REACHED")
		}
		m.advanceTo("2032-01-01T00:00:00Z")
		order(p.Client, "/offers/starter/buy", nil).WantError(http.StatusConflict, "LIMIT_REACHED")
	})
}

func TestWhatHasNotStartedIsShownNowhere(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		version := apitest.As[struct{ Version string }](p.Get("/catalog")).Version
		shown := func() (all string) {
			for _, path := range []string{"/catalog", "/catalog/versions/" + version, "/catalog/cards", "/catalog/chests", "/me/offers"} {
				all += p.Get(path).Want(http.StatusOK).String()
			}
			return all
		}
		secrets := []string{`"egg"`, `"fig"`, `"Later"`}
		before := shown()
		for _, secret := range secrets {
			expect.Equal(t, strings.Contains(before, secret), false, secret)
		}

		m.advanceTo("2031-01-01T00:00:00Z")
		expect.Contains(t, shown(), secrets...)
		order(p.Client, "/offers/later/buy", nil).Want(http.StatusOK)
		order(p.Client, "/me/cards/egg/craft", nil).Want(http.StatusOK)
	})
}

func TestANewCatalogTakesNothingAway(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		m.grant(p, `{"cards":{"ant":3}}`).Want(http.StatusOK)

		// Pearls come and gems go, and the cap and the copies are lowered.
		m.publish("gems", "pearls", "initial: 100, cap: 200", "cap: 70", "max_copies: 3", "max_copies: 2").Want(http.StatusOK)
		wantBody(t, p.Get("/me/wallet"), `{"balance":1000,"balances":{"dust":100,"gems":300,"gold":1000,"pearls":0},"paid":{},"debts":{}}`)
		wantBody(t, m.Register("").Get("/me/wallet"), `{"balance":1000,"balances":{"dust":0,"gold":1000,"pearls":300},"paid":{},"debts":{}}`)
		wantFields(t, p.Get("/me/transactions?currency=gems"), `{"items":[{"reason":"REGISTER_BONUS","balance_after":300}]}`)
		expect.Equal(t, copiesOf(p), map[string]int{"ant": 3})

		m.grant(p, `{"currencies":{"gems":1}}`).WantError(http.StatusBadRequest, "INVALID_FIELD")
		wantFields(t, m.grant(p, `{"currencies":{"gems":-1,"dust":1}}`), `{"dropped":{"dust":1},"balances":{"dust":100,"gems":299}}`)
		order(p.Client, "/me/cards/ant/craft", nil).WantError(http.StatusConflict, "MAX_COPIES")
		order(p.Client, "/me/cards/ant/sell", nil).WantError(http.StatusConflict, "CAP_REACHED")
		order(p.Client, "/me/cards/bee/craft", nil).Want(http.StatusOK)
		wantFields(t, order(p.Client, "/me/cards/ant/sell", nil), `{"copies":2,"balances":{"dust":65}}`)

		m.publish().Want(http.StatusOK)
		expect.Equal(t, walletOf(p), "65 dust and 299 gems and 1000 gold")
		wantFields(t, order(p.Client, "/me/cards/ant/craft", nil), `{"copies":3}`)
	})
}

func TestACatalogThatPrintsMoneyIsRefusedWithItsSteps(t *testing.T) {
	const loop = `gold_initial: 100
currencies: [{id: gems, name: Gems}]
rarities: [{id: COMMON, max_copies: 9, sell_for: {gold: 101}}]
cards: [{id: ant, name: Ant, rarity: COMMON}]
chests: [{id: booster, name: Booster, cost: {gems: 10}, cards_per_open: 1, weights: {COMMON: 1}}]
offers: [{id: exchange, name: Exchange, cost: {gold: 100}, gives: {currencies: {gems: 10}}}]
`
	s := apitest.Start(t, apitest.Memory())
	before := s.Get("/catalog").String()
	refused := s.Admin.Do(http.MethodPut, "/admin/catalog", loop).WantError(http.StatusBadRequest, "INVALID_CATALOG")
	expect.Contains(t, refused.String(), `buying offer \"exchange\", then opening chest \"booster\", then selling cards of \"COMMON\"`)
	wantBody(t, s.Get("/catalog"), before)

	s.Admin.Do(http.MethodPut, "/admin/catalog", strings.Replace(loop, "101", "99", 1)).Want(http.StatusOK)
}
