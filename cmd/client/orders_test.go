package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// newBazaar has player 1 logged in, with 1000 gold, 1800 gems and 100 dust.
func newBazaar(t *testing.T) rig {
	config := apitest.Memory()
	config.Catalog = "../../examples/catalogs/bazaar.yaml"
	config.Clock = apitest.NewClock().Now
	return newRig(t, config).register("ada")
}

func (r rig) grant(bundle string) {
	r.t.Helper()
	r.server.Admin.WithKey(bundle).Post("/admin/players/1/grants", bundle).Want(http.StatusOK)
}

// says holds a command's whole output to lines, in which any run of spaces counts as one.
func (r rig) says(line string, lines ...string) {
	r.t.Helper()
	var printed []string
	for text := range strings.Lines(r.run(0, line)) {
		printed = append(printed, strings.Join(strings.Fields(text), " "))
	}
	expect.Equal(r.t, printed, lines, line)
}

func TestTrading(t *testing.T) {
	r := newBazaar(t)
	r.says("wallet", "1000 gold", "100 dust", "1800 gems")
	r.says("chests", "3 chests on sale",
		"basket Market basket 100 gold 2 cards",
		"booster Caravan booster 160 gems 3 cards bonus 5 dust",
		"sample Free sample 0 gold 1 card 2 a day")
	r.says("craft pack-mule -n 2", "Crafted pack-mule x2 for 80 dust.", "-80 dust you have 20", "+2 pack-mule you have 2")
	r.want(0, "collection", "x2")
	r.says("sell pack-mule --expect dust=5", "Sold pack-mule x1 for 5 dust.", "+5 dust you have 25", "-1 pack-mule you have 1")
	r.want(0, "offers", "1 left of 1 in all")
	r.says("buy starter", "Bought starter x1 for 500 gold.", "+480 gems you have 2280", "-500 gold you have 500", "+1 star-reader you have 1")
	r.want(0, "offers", "0 left of 1 in all")
	r.want(0, "buy weekly-gift --expect gold=0", "+50 dust")
	r.want(0, "cards", "1 of 3  craft for 40 dust   sell for 5 dust")
	r.want(0, "ledger dust -n 2", "CARD_SALE  +5 dust   leaves 25")

	expect.Contains(t, r.run(0, "open booster"), "Opened booster for 160 gems: 2120 left.", "Received")
	expect.Contains(t, r.run(0, "timeline"), "4 events", "opened booster", "OFFER_BUY", "-1 pack-mule", "+2 pack-mule")
	newest := decode[[]entry](t, r.run(0, "--json timeline -n 2"))
	expect.Equal(t, len(newest), 2)
	expect.Equal(t, newest[0].Open.ChestID, "booster")
	expect.Equal(t, newest[1].Reason, "OFFER_BUY")
}

func TestARefusedOrderChangesNothingAndIsForgotten(t *testing.T) {
	r := newBazaar(t)
	for line, code := range map[string]string{
		"open booster -n 12 --at-once":   "INSUFFICIENT_FUNDS",
		"open basket -n 101 --at-once":   "INVALID_FIELD",
		"open booster --expect gems=150": "COST_CHANGED",
		"buy gem-pouch --expect gold=0":  "COST_CHANGED",
		"buy starter -n 2":               "LIMIT_REACHED",
		"craft no/such":                  "CARD_NOT_FOUND",
		"sell pack-mule":                 "NOT_ENOUGH_COPIES",
	} {
		r.want(exitFailure, line, code)
		expect.Equal(t, strings.Contains(readFile(t, r.loginFile), "pending"), false, line)
	}
	for _, line := range []string{"craft", "sell pack-mule -n 0", "buy starter --expect gold=-1", "timeline -n 0"} {
		r.run(exitUsage, line)
	}
	r.says("wallet", "1000 gold", "100 dust", "1800 gems")
}

func TestAnOpenShowsCopiesConversionsAndWhatPassedACap(t *testing.T) {
	r := newRig(t, apitest.Memory())
	r.publish(`
gold_initial: 0
currencies: [{id: gems, name: Gems, initial: 50}, {id: dust, name: Dust, cap: 4}]
rarities: [{id: C, max_copies: 2, conversion: {dust: 5}}]
cards: [{id: ant, name: Ant, rarity: C}]
chests: [{id: box, name: Box, cost: {gems: 20}, bonus: {dust: 1}, duplicates: allowed, cards_per_open: 3, weights: {C: 1}}]`)
	r.register("ada").says("open", "Opened box for 20 gems: 30 left.",
		"C Ant", "C Ant (copy)", "C no room for ant: +5 dust", "Received 6 dust.", "Lost to a cap: 2 dust.")
}

func TestEveryOrderIsChargedOnceWhenItsAnswerIsLost(t *testing.T) {
	const tenBoosters = "open booster -n 10 --at-once"
	for _, test := range []struct{ name, lost, next, says, left string }{
		{"ten opens", tenBoosters, tenBoosters, "finishing an interrupted order of opens", "\n200 gems"},
		{"a craft", "craft rug-weaver", "craft rug-weaver", "finishing an interrupted craft", "\n60 dust"},
		{"a sale", "sell pack-mule", "sell pack-mule", "finishing an interrupted sale", "\n105 dust"},
		{"an offer", "buy gem-pouch", "buy gem-pouch", "finishing an interrupted purchase", "\n1960 gems"},
		{"a craft, then a sale", "craft rug-weaver", "sell pack-mule", "Crafted rug-weaver x1", "\n65 dust"},
		{"an offer, then more of it", "buy gem-pouch", "buy gem-pouch -n 2", "went through", "\n2280 gems"},
		{"ten opens, then one", tenBoosters, "open booster", "went through", "\n40 gems"},
		{"a refused craft, then an offer", "craft glass-camel", "buy gem-pouch", "cancelled an interrupted craft", "\n100 dust"},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := newBazaar(t)
			r.grant(`{"cards":{"pack-mule":2}}`)
			r.meddle(func(request *http.Request, _ *httptest.ResponseRecorder) bool {
				return request.Header.Get("Idempotency-Key") == ""
			})
			r.want(exitFailure, test.lost+" --retry-for 0s", "which is charged only once")
			r.meddle(nil)
			r.want(0, test.next, test.says)
			r.want(0, "wallet", test.left)
		})
	}
}

func TestDemoTradesWhereTheCatalogAllows(t *testing.T) {
	r := newBazaar(t)
	demo := decode[client.Demo](t, r.run(0, "--json demo"))
	var actions []client.Action
	for _, trade := range demo.Trades {
		actions = append(actions, trade.Action)
	}
	expect.Equal(t, actions, []client.Action{client.Buy, client.Sell, client.Craft})
	expect.Equal(t, demo.Verdict.Verified, 3)
	expect.Equal(t, len(demo.Verdict.Moves), 2)

	rewrite(r, "/users/", func(cards *[]map[string]any) { (*cards)[0]["copies"] = 9 })
	r.want(exitFailure, "demo", "but the collection has")
}

func TestOpensAtOncePrintALineEach(t *testing.T) {
	var nonces []int64
	for line := range strings.Lines(newBazaar(t).run(0, "--json open booster -n 3 --at-once")) {
		nonces = append(nonces, decode[app.Open](t, line).Roll.Nonce)
	}
	expect.Equal(t, nonces, []int64{0, 1, 2})
}
