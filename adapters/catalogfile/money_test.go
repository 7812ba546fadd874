package catalogfile_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const forMoney = `gold_initial: 100
currencies: [{id: gems, name: Gems}, {id: dust, name: Dust, cap: 90}]
rarities: [{id: COMMON}]
cards: [{id: eel, name: Eel, rarity: COMMON}]
chests: [{id: base, name: Base, cost_gold: 5, cards_per_open: 1, weights: {COMMON: 1}}]
offers:
  - id: pouch
    name: Pouch
    products: {apple: com.example.pouch, studio: 1001}
    gives: {currencies: {gems: 160}}
  - {id: eel, name: Eel, products: {google: eel, studio: eel}, gives: {cards: {eel: 1}}}
restrictions:
  - countries: [BE, NO]
    paid_per_month: {gems: 0}
  - under_age: 18
    paid_per_month: {gems: 5000}
`

func TestProductsAndRestrictionsAreReadAsWritten(t *testing.T) {
	catalog := expect.Value(catalogfile.Parse("c", []byte(forMoney)))(t)
	expect.Equal(t, catalog.Offers()[0].Products, domain.Products{Apple: "com.example.pouch", Studio: "1001"})
	expect.Equal(t, string(expect.Must(json.Marshal(catalog.Restrictions()))),
		`[{"countries":["BE","NO"],"paid_per_month":{"gems":0}},{"under_age":18,"paid_per_month":{"gems":5000}}]`)
	again := expect.Value(catalogfile.Parse("c.json", expect.Must(json.Marshal(catalog.Spec()))))(t)
	expect.Equal(t, again.Version(), catalog.Version())
}

func TestOneSlipAboutMoneyIsOneProblem(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"{apple: com", "{aple: com", `c:9: unknown key "aple": did you mean "apple"?`},
		{"{apple: com.example.pouch, studio: 1001}", "{}", "c:9: products needs a product id"},
		{"{apple: com.example.pouch, studio: 1001}", "", "c:9: products"},
		{"studio: 1001", `studio: ""`, "c:9: studio is empty"},
		{"studio: 1001", "studio: two words", "c:9: the product id"},
		{"studio: eel", "studio: 1001", `c:11: the product "1001" is also that of the offer "pouch"`},
		{"name: Pouch", "name: Pouch\n    cost: {gold: 1}", "c:9: offer \"pouch\" has both a cost and products"},
		{"name: Gems}", "name: Gems, cap: 900}", "c:10: gems has a cap, so it cannot be sold for money"},
		{"[BE, NO]", "[UK]", `c:13: "UK" is not a country`},
		{"[BE, NO]", "[be]", `c:13: "be" is not a country`},
		{"[BE, NO]", "[]", "c:13: countries is empty"},
		{"[BE, NO]", "", "c:13: countries"},
		{"under_age: 18", "under_age: 0", "c:15: under_age is 0"},
		{"under_age: 18", "under_age: -1", "c:15: under_age is -1"},
		{"under_age: 18", "underage: 18", `c:15: unknown key "underage"`},
		{"{gems: 5000}", "{gold: 5000}", `c:16: paid_per_month lacks "gems"`},
		{"{gems: 5000}", "5000", "c:16: paid_per_month needs a currency"},
		{"{gems: 5000}", "{gems: -1}", "c:16: gems is -1"},
		{"    paid_per_month: {gems: 5000}\n", "", "c:15: paid_per_month is missing"},
	} {
		t.Run(c.from+" to "+c.to, func(t *testing.T) {
			expect.Contains(t, forMoney, c.from)
			_, err := catalogfile.Parse("c", []byte(strings.Replace(forMoney, c.from, c.to, 1)))
			wantProblems(t, err, c.want)
		})
	}
}
