package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

type specEdit func(*domain.CatalogSpec)

// previewedSpec is small, and no edit below makes it print money.
func previewedSpec(edits ...specEdit) *domain.Catalog {
	spec := domain.CatalogSpec{
		Currencies: []domain.Currency{{ID: "gems", Name: "Gems", Initial: 10, Cap: 500}, {ID: "dust", Name: "Dust"}, {ID: "keys", Name: "Keys"}},
		Rarities:   []domain.Rarity{{ID: "plain", MaxCopies: 3}, {ID: "shiny"}},
		Cards: []domain.Card{
			{ID: "ant", Name: "Ant", Rarity: "plain"},
			{ID: "bee", Name: "Bee", Rarity: "plain", Set: "hive"},
			{ID: "moth", Name: "Moth", Rarity: "shiny", Set: "hive"},
		},
		Chests: []domain.ChestSpec{
			{ID: "jar", Name: "Jar", CostGold: 100, CardsPerOpen: 1, Weights: map[string]domain.Weight{"plain": 9, "shiny": 1}},
			{ID: "net", Name: "Net", Cost: domain.Amount("gems", 50), CardsPerOpen: 1, Weights: map[string]domain.Weight{"plain": 1}},
		},
		Offers: []domain.Offer{
			{ID: "pouch", Name: "Pouch", Cost: domain.Amount(domain.Gold, 200), Gives: domain.Bundle{Currencies: domain.Amount("gems", 5)}},
			{ID: "bag", Name: "Bag", Products: domain.Products{Apple: "bag"}, Gives: domain.Bundle{Currencies: domain.Amount(domain.Gold, 5)}},
		},
		Restrictions: []domain.Restriction{{UnderAge: 18, PaidPerMonth: domain.Amount(domain.Gold, 9)}},
	}
	for _, edit := range edits {
		edit(&spec)
	}
	return expect.Must(domain.NewCatalog(spec))
}

func previewOf(t *testing.T, current, next *domain.Catalog) app.Preview {
	t.Helper()
	db := memory.New()
	service := app.New(app.Options{Store: memory.NewChests(db), AdminLog: memory.NewAccounts(db)})
	expect.NoError(t, service.Start(ctx, current, nil))
	return expect.Value(service.Preview(ctx, next))(t)
}

// keysOf lists the keys of a struct's JSON form. For a list of structs, it lists those of the struct.
func keysOf(of reflect.Type, prefix string) (keys []string) {
	for field := range of.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if prefix == "" && field.Type.Kind() == reflect.Slice && field.Type.Elem().Kind() == reflect.Struct {
			keys = append(keys, keysOf(field.Type.Elem(), key+".")...)
		} else {
			keys = append(keys, prefix+key)
		}
	}
	return keys
}

// shownAt collects what one side of a preview says of a key, such as "chests.cost".
func shownAt(preview app.Preview, path, side string) (shown []any) {
	var answer map[string]any
	_ = json.Unmarshal(expect.Must(json.Marshal(preview)), &answer)
	section, key, isInList := strings.Cut(path, ".")
	for _, change := range listOf(answer[section]) {
		for _, value := range listOf(change.(map[string]any)[side]) {
			if isInList {
				value = value.(map[string]any)[key]
			}
			shown = append(shown, value)
		}
	}
	return shown
}

func listOf(value any) []any {
	list, isList := value.([]any)
	if isList || value == nil {
		return list
	}
	return []any{value}
}

func TestThePreviewListsAChangeOfAnyKey(t *testing.T) {
	type spec = domain.CatalogSpec
	italian := domain.TextsOf(map[string]string{"it": "Nome"})
	dust := domain.Amount("dust", 7)
	daily := domain.Limit{Count: 2, Per: domain.Day}
	someday := time.Date(2040, 1, 1, 0, 0, 0, 0, time.UTC)
	edits := map[string]specEdit{
		"gold_initial": func(s *spec) { s.GoldInitial = 5 },
		"daily_gold":   func(s *spec) { s.DailyGold = 5 },

		"currencies.id":      func(s *spec) { s.Currencies[2].ID = "locks" },
		"currencies.name":    func(s *spec) { s.Currencies[0].Name = "Jewels" },
		"currencies.names":   func(s *spec) { s.Currencies[0].Names = italian },
		"currencies.initial": func(s *spec) { s.Currencies[0].Initial = 5 },
		"currencies.cap":     func(s *spec) { s.Currencies[0].Cap = 0 },

		"rarities.id": func(s *spec) {
			s.Rarities[1].ID = "bright"
			s.Cards[2].Rarity = "bright"
			s.Chests[0].Weights = map[string]domain.Weight{"plain": 9, "bright": 1}
		},
		"rarities.conversion_gold": func(s *spec) { s.Rarities[0].ConversionGold = 1 },
		"rarities.max_copies":      func(s *spec) { s.Rarities[0].MaxCopies = 2 },
		"rarities.conversion":      func(s *spec) { s.Rarities[0].Conversion = dust },
		"rarities.craft_cost":      func(s *spec) { s.Rarities[0].CraftCost = dust },
		"rarities.sell_for":        func(s *spec) { s.Rarities[0].SellFor = dust },
		"rarities.allow_profit":    func(s *spec) { s.Rarities[0].AllowProfit = true },

		"cards.id":         func(s *spec) { s.Cards[0].ID = "aphid" },
		"cards.name":       func(s *spec) { s.Cards[0].Name = "Aphid" },
		"cards.rarity":     func(s *spec) { s.Cards[0].Rarity = "shiny" },
		"cards.set":        func(s *spec) { s.Cards[0].Set = "hill" },
		"cards.image":      func(s *spec) { s.Cards[0].Image = "https://example.com/ant.png" },
		"cards.sets":       func(s *spec) { s.Cards[1].Sets = domain.ListOf("hive", "meadow") },
		"cards.names":      func(s *spec) { s.Cards[0].Names = italian },
		"cards.attributes": func(s *spec) { s.Cards[0].Attributes = domain.TextsOf(map[string]string{"legs": "6"}) },

		"chests.id":              func(s *spec) { s.Chests[0].ID = "pot" },
		"chests.name":            func(s *spec) { s.Chests[0].Name = "Pot" },
		"chests.cost_gold":       func(s *spec) { s.Chests[0].CostGold = 90 },
		"chests.cards_per_open":  func(s *spec) { s.Chests[0].CardsPerOpen = 2 },
		"chests.weights":         func(s *spec) { s.Chests[0].Weights["shiny"] = 2 },
		"chests.sets":            func(s *spec) { s.Chests[0].Sets = []string{"hive"} },
		"chests.guarantees":      func(s *spec) { s.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "shiny", Within: 5}} },
		"chests.available_from":  func(s *spec) { s.Chests[0].AvailableFrom = someday },
		"chests.available_until": func(s *spec) { s.Chests[0].AvailableUntil = someday },
		"chests.allow_profit":    func(s *spec) { s.Chests[0].AllowProfit = true },
		"chests.names":           func(s *spec) { s.Chests[0].Names = italian },
		"chests.cost":            func(s *spec) { s.Chests[1].Cost = dust },
		"chests.bonus":           func(s *spec) { s.Chests[0].Bonus = dust },
		"chests.limit":           func(s *spec) { s.Chests[0].Limit = daily },
		"chests.duplicates":      func(s *spec) { s.Chests[0].Duplicates = domain.DuplicatesAllowed },

		"offers.id":    func(s *spec) { s.Offers[0].ID = "sack" },
		"offers.name":  func(s *spec) { s.Offers[0].Name = "Sack" },
		"chests.slots": func(s *spec) { s.Chests[0].Slots = []domain.SlotSpec{{Weights: s.Chests[0].Weights}} },
		"chests.variants": func(s *spec) {
			s.Chests[0].Variants = []domain.Variant{{ID: "big", Chance: 1, Slots: []domain.SlotSpec{{Weights: s.Chests[0].Weights}}}}
		},
		"chests.featured": func(s *spec) {
			s.Chests[0].Featured = []domain.Featured{{Rarity: "plain", Cards: domain.ListOf("ant"), Chance: 50 * domain.WeightUnit}}
		},
		"chests.counter_group":   func(s *spec) { s.Chests[0].CounterGroup = "jars" },
		"offers.names":           func(s *spec) { s.Offers[0].Names = italian },
		"offers.cost":            func(s *spec) { s.Offers[0].Cost = dust },
		"offers.gives":           func(s *spec) { s.Offers[0].Gives.Cards = domain.Amount("ant", 1) },
		"offers.limit":           func(s *spec) { s.Offers[0].Limit = daily },
		"offers.available_from":  func(s *spec) { s.Offers[0].AvailableFrom = someday },
		"offers.available_until": func(s *spec) { s.Offers[0].AvailableUntil = someday },
		"offers.allow_profit":    func(s *spec) { s.Offers[0].AllowProfit = true },
		"offers.products":        func(s *spec) { s.Offers[1].Products.Google = "bag" },

		"restrictions.countries":      func(s *spec) { s.Restrictions[0].Countries = domain.ListOf("BE") },
		"restrictions.under_age":      func(s *spec) { s.Restrictions[0].UnderAge = 16 },
		"restrictions.paid_per_month": func(s *spec) { s.Restrictions[0].PaidPerMonth = domain.Amount(domain.Gold, 1) },
	}
	keys := keysOf(reflect.TypeFor[domain.CatalogSpec](), "")
	slices.Sort(keys)
	expect.Equal(t, slices.Sorted(maps.Keys(edits)), keys, "each key of a catalog needs an edit here, and a place in the preview")

	unchanged := previewOf(t, previewedSpec(), previewedSpec())
	expect.Equal(t, len(unchanged.Cards)+len(unchanged.Chests)+len(unchanged.Offers)+len(unchanged.Cautions), 0)
	for key, edit := range edits {
		t.Run(key, func(t *testing.T) {
			preview := previewOf(t, previewedSpec(), previewedSpec(edit))
			before := shownAt(preview, key, "before")
			after := shownAt(preview, key, "after")
			if len(before) == 0 || len(after) == 0 || reflect.DeepEqual(before, after) {
				t.Errorf("the preview has %v before, and %v after", before, after)
			}
		})
	}
}

func TestThePreviewCautionsOfWhatTheFileDoesNotShow(t *testing.T) {
	type spec = domain.CatalogSpec
	once := domain.Limit{Count: 1, Per: domain.Ever}
	cases := map[string]struct {
		edit specEdit
		want []string
	}{
		"a currency leaves": {func(s *spec) { s.Currencies = s.Currencies[:1] }, []string{"CURRENCY_REMOVED currency [dust keys]"}},
		"a currency comes with a balance": {
			func(s *spec) { s.Currencies[2] = domain.Currency{ID: "locks", Name: "Locks", Initial: 3, Cap: 9} },
			[]string{"INITIAL_FOR_NEW_PLAYERS currency [locks]", "CURRENCY_REMOVED currency [keys]"},
		},
		"a currency comes empty": {func(s *spec) { s.Currencies = append(s.Currencies, domain.Currency{ID: "locks", Name: "Locks"}) }, nil},
		"initial rises":          {func(s *spec) { s.Currencies[0].Initial++ }, []string{"INITIAL_FOR_NEW_PLAYERS currency [gems]"}},
		"a cap falls":            {func(s *spec) { s.Currencies[0].Cap-- }, []string{"CAP_LOWERED currency [gems]"}},
		"a first cap":            {func(s *spec) { s.Currencies[1].Cap = 900 }, []string{"CAP_LOWERED currency [dust]"}},
		"a cap rises":            {func(s *spec) { s.Currencies[0].Cap++ }, nil},
		"a cap goes":             {func(s *spec) { s.Currencies[0].Cap = 0 }, nil},
		"max_copies goes":        {func(s *spec) { s.Rarities[0].MaxCopies = 0 }, []string{"MAX_COPIES_LOWERED rarity [plain]"}},
		"max_copies rises":       {func(s *spec) { s.Rarities[1].MaxCopies = 2 }, nil},
		"a chest leaves gold": {
			func(s *spec) { s.Chests[0].CostGold, s.Chests[0].Cost = 0, domain.Amount("gems", 9) },
			[]string{"NOT_PRICED_IN_GOLD chest [jar]"},
		},
		"a new chest in gems":   {func(s *spec) { s.Chests[1].ID = "web" }, []string{"NOT_PRICED_IN_GOLD chest [web]"}},
		"a price in gems rises": {func(s *spec) { s.Chests[1].Cost = domain.Amount("gems", 60) }, nil},
		"a chest moves to gold": {func(s *spec) { s.Chests[1].Cost = domain.Amount(domain.Gold, 60) }, nil},
		"first limits": {
			func(s *spec) { s.Chests[0].Limit, s.Offers[0].Limit = once, once },
			[]string{"LIMIT_STARTS_NOW chest [jar]", "LIMIT_STARTS_NOW offer [pouch]"},
		},
		"allow_profit": {
			func(s *spec) {
				s.Rarities[1].AllowProfit, s.Chests[0].AllowProfit, s.Offers[0].AllowProfit = true, true, true
			},
			[]string{"PROFIT_ALLOWED rarity [shiny]", "PROFIT_ALLOWED chest [jar]", "PROFIT_ALLOWED offer [pouch]"},
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, caution := range previewOf(t, previewedSpec(), previewedSpec(c.edit)).Cautions {
				got = append(got, fmt.Sprint(caution.Code, " ", caution.Kind, " ", caution.IDs))
			}
			expect.Equal(t, got, c.want)
		})
	}
}

func TestThePreviewCautionsOfTheFirstRelease(t *testing.T) {
	plain := catalogfile.Default()
	expect.Equal(t, previewOf(t, plain, previewedSpec()).Cautions[0].Code, "FIRST_NEW_KEYS")
	expect.Equal(t, previewOf(t, previewedSpec(), plain).Cautions[0].Code, "NEW_STATE_STAYS")
	expect.Equal(t, previewOf(t, plain, withCost(110)).Cautions, []app.Caution{})
}

func TestThePreviewPricesAFeaturedCardAndCautionsOfAnotherGroup(t *testing.T) {
	featuring := func(percent domain.Weight, group string) *domain.Catalog {
		return previewedSpec(func(s *domain.CatalogSpec) {
			s.Chests[1].Duplicates = domain.DuplicatesAllowed
			s.Chests[1].CounterGroup = group
			s.Chests[1].Featured = []domain.Featured{{Rarity: "plain", Cards: domain.ListOf("ant"), Chance: percent * domain.WeightUnit, SureAfter: 1}}
		})
	}
	preview := previewOf(t, featuring(50, ""), featuring(25, "nets"))
	// The first open wins, or else the second.
	expect.Equal(t, preview.Chests[0].Before.FeaturedWaits, []app.FeaturedWait{{Rarity: "plain", MeanOpens: 1.5, P50Opens: 1, P90Opens: 2, P99Opens: 2}})
	expect.Equal(t, preview.Chests[0].After.FeaturedWaits, []app.FeaturedWait{{Rarity: "plain", MeanOpens: 1.75, P50Opens: 2, P90Opens: 2, P99Opens: 2}})
	expect.Equal(t, len(preview.Cautions), 1)
	expect.Equal(t, preview.Cautions[0].Code, "COUNTERS_CHANGE")
	expect.Equal(t, len(previewOf(t, featuring(50, ""), featuring(50, "net")).Cautions), 0, "a chest's id is its group")
}

func TestThePreviewCautionsAboutMoney(t *testing.T) {
	without := previewedSpec(func(s *domain.CatalogSpec) { s.Restrictions = nil })
	expect.Equal(t, previewOf(t, without, previewedSpec()).Cautions[0].Code, "RESTRICTIONS_START")
	unsold := previewedSpec(func(s *domain.CatalogSpec) { s.Offers = s.Offers[:1] })
	expect.Equal(t, previewOf(t, previewedSpec(), unsold).Cautions[0].Code, "NO_LONGER_SOLD")
}
