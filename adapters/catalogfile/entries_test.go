package catalogfile_test

import (
	"strings"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const market = `gold_initial: 100
currencies:
  - {id: gems, name: Gems, initial: 10, cap: 900}
rarities:
  - id: COMMON
    max_copies: 2
    conversion: {gems: 1}
    craft_cost: {gems: 400}
    sell_for: {gold: 5}
cards:
  - {id: eel, name: Eel, rarity: COMMON, sets: [sea, lake], names: {de: Aal}, attributes: {attack: 7}}
chests:
  - id: booster
    name: Booster
    cost: {gems: 160}
    bonus: {gems: 2}
    duplicates: allowed
    cards_per_open: 1
    weights: {COMMON: 1}
offers:
  - id: pouch
    name: Pouch
    cost: {gold: 200}
    gives: {currencies: {gems: 160}}
  - id: gift
    name: Gift
    gives: {cards: {eel: 2}}
    limit: {count: 1, per: day}
`

func TestOneSlipInAnEconomyIsOneProblem(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"currencies:\n", "curencies:\n", `c:2: unknown key "curencies": did you mean "currencies"?`},
		{"{id: gems,", "{ib: gems,", `c:3: unknown key "ib"`},
		{"initial: 10,", "initiel: 10,", `c:3: unknown key "initiel": did you mean "initial"?`},
		{"cap: 900", "cap: 0", "c:3: cap is 0: leave it out"},
		{"cap: 900", "cap: lots", `c:3: cap: "lots" is not a whole number`},
		{"cap: 900", "cap: -1", "c:3: cap is -1, out of the range"},
		{"initial: 10,", "initial: 901,", "c:3: initial is 901, over the cap of 900"},
		{"max_copies: 2", "max_copies: 0", "c:6: max_copies is 0, out of the range 1 to 255"},
		{"max_copies: 2", "max_copies: 256", "c:6: max_copies is 256, out of the range 1 to 255"},
		{"max_copies: 2", "max_copies:", "c:6: max_copies has no value"},
		{"max_copies: 2", "max_copys: 2", `c:6: unknown key "max_copys": did you mean "max_copies"?`},
		{"{gems: 1}", "{gem: 1}", `c:7: unknown currency "gem": the catalog has`},
		{"{gems: 400}", "{gems: 400, gold: 1}", "c:8: craft_cost is 400 gems and 1 gold, but a cost is in one currency"},
		{"{gems: 400}", "{gems: 901}", "c:8: 901 gems is over that currency's cap of 900"},
		{"{gems: 400}", "{gems: 0}", "c:8: gems is 0, out of the range 1 to"},
		{"sell_for: {gold: 5}", "sell_for: 5", "c:9: sell_for needs a currency, as in {gold: 5}"},
		{"sets: [sea, lake]", "set: [sea, lake]", "c:11: set takes one set: write sets for a list"},
		{"[sea, lake]", "[sea, sea]", `c:11: the set "sea" is repeated`},
		{"{de: Aal}", "{German: Aal}", `c:11: "German" is not a language tag`},
		{"    cost: {gems: 160}\n", "", "c:13: cost_gold is missing from an item of chests: a chest needs cost_gold or cost"},
		{"cost: {gems: 160}", "cots: {gems: 160}", `c:15: unknown key "cots": did you mean "cost"?`},
		{"cost: {gems: 160}", "cost: {}", "c:15: cost is empty"},
		{"cost: {gems: 160}", "cost: {jems: 160}", `c:15: unknown currency "jems"`},
		{"cost: {gems: 160}", "cost: {gems: 160, gold: 5}", "c:15: cost is 160 gems and 5 gold, but a cost is in one currency"},
		{"cost: {gems: 160}", "cost: {gems: 160}\n    cost_gold: 5", "c:15: cost is 160 gems and cost_gold is 5"},
		{"duplicates: allowed", "duplicates: yes", `c:17: duplicates is "yes", and must be never or allowed`},
		{"    cost: {gold: 200}\n", "", `c:21: offer "pouch" is free, so it needs a limit`},
		{"{currencies: {gems: 160}}", "{gems: 160}", `c:24: unknown key "gems"`},
		{"{eel: 2}", "{eal: 2}", `c:27: unknown card "eal"`},
		{"{eel: 2}", "{eel: 3}", `c:27: the offer gives 3 of the card "eel"`},
		{"per: day", "per: daily", `c:28: per is "daily", and must be day, week, month or ever`},
		{", per: day", "", "c:28: per is missing from limit"},
		{"count: 1", "count: 0", "c:28: count is 0, out of the range 1 to"},
		{"limit:", "limits:", `c:28: unknown key "limits": did you mean "limit"?`},
		{"{gold: 5}", "{gold: 250}", `c:21: these steps print money when repeated: ` +
			`buying offer "pouch", then opening chest "booster", then selling cards of "COMMON". `},
	} {
		t.Run(c.from+" to "+c.to, func(t *testing.T) {
			expect.Contains(t, market, c.from)
			_, err := catalogfile.Parse("c", []byte(strings.Replace(market, c.from, c.to, 1)))
			wantProblems(t, err, c.want)
		})
	}
}

func TestALoopIsAcceptedWithALimitOrAllowProfit(t *testing.T) {
	loop := strings.Replace(market, "{gold: 5}", "{gold: 250}", 1)
	for after, added := range map[string]string{
		"name: Pouch": "allow_profit: true", "name: Booster": "limit: {count: 9, per: week}", "max_copies: 2": "allow_profit: true",
	} {
		_, err := catalogfile.Parse("c", []byte(strings.Replace(loop, after, after+"\n    "+added, 1)))
		expect.NoError(t, err)
	}
}

func TestAWrittenNullIsAnAbsentKey(t *testing.T) {
	want := expect.Value(catalogfile.Parse("c", []byte(strings.Replace(market, ", cap: 900", "", 1))))(t)
	for _, null := range []string{"null", "~"} {
		got := expect.Value(catalogfile.Parse("c", []byte(strings.Replace(market, "cap: 900", "cap: "+null, 1))))(t)
		expect.Equal(t, got.Version(), want.Version())
	}
	for _, costs := range []string{"cost: null", "cost_gold: null", "limit: null"} {
		_, err := catalogfile.Parse("c", []byte(strings.Replace(market, "cost: {gems: 160}", costs, 1)))
		wantProblems(t, err, "c:13: cost_gold is missing")
	}
	_, err := catalogfile.Parse("c", []byte(strings.Replace(market, "bonus: {gems: 2}", "cost_gold: null", 1)))
	expect.NoError(t, err)
}

func TestAnEconomyReadsBackFromJSON(t *testing.T) {
	expect.NoError(t, readsBack(expect.Value(catalogfile.Parse("c", []byte(market)))(t)))
	expect.NoError(t, readsBack(expect.Value(catalogfile.Load("../../examples/catalogs/bazaar.yaml"))(t)))
}
