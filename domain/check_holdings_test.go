package domain_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

type spec = domain.CatalogSpec

func problemsOf(change func(*spec)) string {
	written := shopSpec()
	change(&written)
	_, err := domain.NewCatalog(written)
	if err == nil {
		return ""
	}
	return err.Error()
}

func texts(key, text string) domain.Texts { return domain.TextsOf(map[string]string{key: text}) }

func TestProblemsOfTheNewKeys(t *testing.T) {
	for want, change := range map[string]func(*spec){
		"currencies.2.id: gold always exists":  func(s *spec) { s.Currencies = append(s.Currencies, domain.Currency{ID: "gold", Name: "G"}) },
		"currencies.2.id: a currency cannot":   func(s *spec) { s.Currencies = append(s.Currencies, domain.Currency{ID: "all", Name: "A"}) },
		`currencies.2.id: id "gems" is repeat`: func(s *spec) { s.Currencies = append(s.Currencies, s.Currencies[0]) },
		"currencies: the catalog has 66":       func(s *spec) { s.Currencies = slices.Repeat(s.Currencies, 33) },
		"currencies.1.initial: initial is 101": func(s *spec) { s.Currencies[1].Initial = 101 },
		"currencies.0.cap: cap is -1":          func(s *spec) { s.Currencies[0].Cap = -1 },
		"rarities.0.max_copies: max_copies is": func(s *spec) { s.Rarities[0].MaxCopies = 256 },
		"rarities.1.conversion.gold: conversi": func(s *spec) { s.Rarities[1].Conversion = domain.Amount("gold", 5) },
		"rarities.0.sell_for.dust: dust is 0":  func(s *spec) { s.Rarities[0].SellFor = domain.AmountsOf(map[string]int64{"dust": 0}) },
		"rarities.0.sell_for.gem: unknown cur": func(s *spec) { s.Rarities[0].SellFor = domain.Amount("gem", 5) },
		"rarities.0.craft_cost.dust: 101 dust": func(s *spec) { s.Rarities[0].CraftCost = domain.Amount("dust", 101) },
		"rarities.0.craft_cost.dust: dust is ": func(s *spec) { s.Rarities[0].CraftCost = amounts{"dust": 0}.frozen() },
		"rarities.0.craft_cost: craft_cost is": func(s *spec) { s.Rarities[0].CraftCost = amounts{"dust": 1, "gems": 1}.frozen() },
		`cards.0.set: set "set0" is not the f`: func(s *spec) { s.Cards[0].Sets = domain.ListOf("a", "set0") },
		`cards.0.sets: the set "set0" is repe`: func(s *spec) { s.Cards[0].Sets = domain.ListOf("set0", "set0") },
		`cards.0.names.JP: "JP" is not a lang`: func(s *spec) { s.Cards[0].Names = texts("JP", "x") },
		"cards.0.names.ja: ja is missing":      func(s *spec) { s.Cards[0].Names = texts("ja", " ") },
		"cards.0.attributes.text: text":        func(s *spec) { s.Cards[0].Attributes = texts("text", "a\x00") },
		"chests.0.cost: cost is 100 gems and ": func(s *spec) { s.Chests[0].CostGold = 5 },
		"chests.0.cost: cost is 1 gems and 1 ": func(s *spec) { s.Chests[0].Cost = amounts{"gems": 1, "gold": 1}.frozen() },
		"chests.0.bonus.dust: dust is -1":      func(s *spec) { s.Chests[0].Bonus = domain.Amount("dust", -1) },
		"chests.0.duplicates: duplicates is":   func(s *spec) { s.Chests[0].Duplicates = "yes" },
		`chests.0.limit.per: per is "daily"`:   func(s *spec) { s.Chests[0].Limit = domain.Limit{Count: 1, Per: "daily"} },
		"chests.0.limit.count: count is 0":     func(s *spec) { s.Chests[0].Limit = domain.Limit{Per: domain.Day} },
		`offers.2: offer "gift" is free, so i`: func(s *spec) { s.Offers[2].Limit = domain.Limit{} },
		`offers.0.gives: offer "pouch" gives `: func(s *spec) { s.Offers[0].Gives = domain.Bundle{} },
		`offers.0.id: id ".." cannot be part `: func(s *spec) { s.Offers[0].ID = ".." },
		"offers.1.gives.cards.X: unknown card": func(s *spec) { s.Offers[1].Gives.Cards = domain.Amount("X", 1) },
		"offers.1.gives.cards.C0: the offer g": func(s *spec) { s.Offers[1].Gives.Cards = domain.Amount("C0", 3) },
		"offers.2.gives.currencies.dust: 101 ": func(s *spec) { s.Offers[2].Gives.Currencies = domain.Amount("dust", 101) },
	} {
		problems := problemsOf(change)
		expect.Equal(t, strings.HasPrefix(problems, want) && !strings.Contains(problems, "\n"), true, want+" in: "+problems)
	}
}

func TestLoopsThatPrintMoney(t *testing.T) {
	exchange := func(id string, cost domain.Amounts, gives amounts) func(*spec) {
		return func(s *spec) {
			s.Offers = append(s.Offers, domain.Offer{ID: id, Name: id, Cost: cost, Gives: domain.Bundle{Currencies: gives.frozen()}})
		}
	}
	// 200 gold buy an open, which has 2.1 commons, and gives 19 gold back.
	commonsSellFor := func(gold int64, also func(*spec)) func(*spec) {
		return func(s *spec) {
			s.Offers = s.Offers[:1]
			s.Rarities[0].CraftCost, s.Rarities[0].SellFor = domain.Amounts{}, domain.Amount("gold", gold)
			s.Rarities[1].Conversion, s.Rarities[1].ConversionGold = domain.Amounts{}, 20
			also(s)
		}
	}
	// Every slot converts for 1 gem, and the chest gives nothing else.
	refundsOnly := func(gems int64, change func(*domain.ChestSpec)) func(*spec) {
		return func(s *spec) {
			s.Offers = nil
			for r, id := range rarityIDs {
				s.Rarities[r] = domain.Rarity{ID: id, Conversion: domain.Amount("gems", 1)}
			}
			s.Chests[0].Cost, s.Chests[0].Bonus = domain.Amount("gems", gems), domain.Amounts{}
			change(&s.Chests[0])
		}
	}
	nothing := func(*spec) {}
	daily := domain.Limit{Count: 1, Per: domain.Day}
	const (
		viaChest = `buying offer "pouch", then opening chest "base", then `
		andBack  = `buying offer "pouch", then buying offer "back".`
	)
	for _, c := range []struct {
		name   string
		change func(*spec)
		want   string
	}{
		{"gold buys gems, gems a chest, and its cards sell for more", commonsSellFor(87, nothing),
			viaChest + `converting cards of "RARE" and "LEGENDARY", then selling cards of "COMMON".`},
		{"its cards sell for a little less", commonsSellFor(86, nothing), ""},
		{"the offer has a limit", commonsSellFor(87, func(s *spec) { s.Offers[0].Limit = daily }), ""},
		{"the chest has a limit", commonsSellFor(87, func(s *spec) { s.Chests[0].Limit = daily }), ""},
		{"the offer may profit", commonsSellFor(87, func(s *spec) { s.Offers[0].AllowProfit = true }), ""},
		{"the chest may profit", commonsSellFor(87, func(s *spec) { s.Chests[0].AllowProfit = true }), ""},
		{"the rarity may profit", commonsSellFor(87, func(s *spec) { s.Rarities[0].AllowProfit = true }), ""},
		{"only a guarantee makes it pay", commonsSellFor(1, func(s *spec) {
			s.Rarities[2].ConversionGold = 300
			s.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "LEGENDARY", Within: 1}}
		}), viaChest},
		{"a chest that exactly repays itself", refundsOnly(3, func(chest *domain.ChestSpec) {
			chest.Weights = map[string]domain.Weight{"COMMON": unit}
		}), `opening chest "base", then converting cards of "COMMON".`},
		// The quick bound counts the forced slot twice.
		{"a forced slot that leaves it short", refundsOnly(4, func(chest *domain.ChestSpec) {
			chest.CardsPerOpen = 3
			chest.Weights = map[string]domain.Weight{"COMMON": 1e6 * unit, "RARE": 1}
			chest.Guarantees = []domain.Guarantee{{Rarity: "RARE", Within: 1}}
		}), ""},
		{"an even exchange", exchange("back", domain.Amount("gems", 1), amounts{"gold": 2}), ""},
		{"an exchange that gains 1 in 10^12", exchange("back", domain.Amount("gems", 499_999_999_999), amounts{"gold": 999_999_999_999}), andBack},
		{"an even exchange with something on top", exchange("back", domain.Amount("gems", 1e11), amounts{"gold": 2e11, "dust": 1}), andBack},
		{"crafting and selling at one price", func(s *spec) { s.Rarities[0].SellFor = s.Rarities[0].CraftCost }, ""},
		{"selling for more than crafting", func(s *spec) { s.Rarities[0].SellFor = domain.Amount("dust", 41) },
			`crafting cards of "COMMON", then selling cards of "COMMON".`},
		{"an offered card that sells for more", func(s *spec) { s.Rarities[0].SellFor = domain.Amount("gems", 11) },
			`buying offer "card", then selling cards of "COMMON".`},
		{"a free chest with a limit", func(s *spec) { s.Chests[0].Cost, s.Chests[0].Limit = domain.Amounts{}, daily }, ""},
		{"a free chest without one", func(s *spec) { s.Chests[0].Cost = domain.Amounts{} }, `chest "base" prints money: it is free`},
	} {
		t.Run(c.name, func(t *testing.T) {
			problems := problemsOf(c.change)
			expect.Contains(t, problems, c.want)
			expect.Equal(t, problems == "", c.want == "", problems)
		})
	}
}

func TestOlderSpellingsKeepTheVersion(t *testing.T) {
	plain, _, _ := build(t, specWith(2, 2, 2))
	written := specWith(2, 2, 2)
	written.Rarities[0] = domain.Rarity{ID: "COMMON", MaxCopies: 1, Conversion: domain.Amount("gold", 20)}
	written.Rarities[1].Conversion = domain.Amount("gold", 20)
	written.Chests[0].CostGold, written.Chests[0].Cost = 0, domain.Amount("gold", 100)
	written.Chests[0].Duplicates = domain.DuplicatesNever
	written.Offers = []domain.Offer{}
	same, _, _ := build(t, written)
	expect.Equal(t, same.Version(), plain.Version())
	expect.Equal(t, same.IsPlain(), true)
}

func TestACatalogComesBackFromItsJSON(t *testing.T) {
	written := shopSpec()
	written.Cards[1].Set, written.Cards[1].Sets = "", domain.ListOf("b", "a")
	written.Cards[1].Names = domain.TextsOf(map[string]string{"pt": "Raposa", "ja": "狐"})
	written.Cards[1].Attributes = texts("text", "two\nlines")
	catalog, _, _ := build(t, written)
	encoded := expect.Must(json.Marshal(catalog.Spec()))
	expect.Contains(t, string(encoded), `"set":"b","sets":["b","a"],"names":{"ja":"狐","pt":"Raposa"}`, `"cost_gold":0`, `"conversion_gold":0`)
	var decoded spec
	expect.NoError(t, json.Unmarshal(encoded, &decoded))
	again, _, _ := build(t, decoded)
	expect.Equal(t, again.Version(), catalog.Version())
	expect.Equal(t, decoded.Cards[1] == catalog.Spec().Cards[1], true, "cards compare by content")
	expect.Equal(t, again.Languages(), []string{"ja", "pt"})
	names := decoded.Cards[1].Names
	expect.Equal(t, []string{names.In("pt-BR", "Fox"), names.In("it", "Fox"), names.In("", "Fox")}, []string{"Raposa", "Fox", "Fox"})
}

// A key that is added to a spec, and not to what makes a catalog plain, would be ignored by the first release.
func TestEveryKeyPastTheFirstReleaseEndsPlainness(t *testing.T) {
	released := map[reflect.Type]int{
		reflect.TypeFor[spec](): 5, reflect.TypeFor[domain.Rarity](): 2, reflect.TypeFor[domain.Card](): 5,
		reflect.TypeFor[domain.ChestSpec](): 10, reflect.TypeFor[domain.Guarantee](): 2,
	}
	five := domain.Amount("gold", 5)
	guaranteed := func(g domain.Guarantee) func(*spec) {
		g.Rarity, g.Within = "RARE", 5
		return func(s *spec) { s.Chests[0].Guarantees = []domain.Guarantee{g} }
	}
	uses := map[string]func(*spec){
		"CatalogSpec.Currencies": func(s *spec) { s.Currencies = shopSpec().Currencies },
		"CatalogSpec.Offers": func(s *spec) {
			s.Offers = []domain.Offer{{ID: "o", Name: "O", Cost: five, Gives: domain.Bundle{Currencies: five}}}
		},
		"CatalogSpec.Restrictions": func(s *spec) { s.Restrictions = []domain.Restriction{{PaidPerMonth: five}} },
		"Rarity.MaxCopies":         func(s *spec) { s.Rarities[2].MaxCopies = 2 },
		"Rarity.Conversion":        nil, // It needs another currency, and so does a chest's cost.
		"ChestSpec.Cost":           nil,
		"Rarity.CraftCost":         func(s *spec) { s.Rarities[2].CraftCost = five },
		"Rarity.SellFor":           func(s *spec) { s.Rarities[2].SellFor = five },
		"Rarity.AllowProfit":       func(s *spec) { s.Rarities[2].AllowProfit = true },
		"Card.Sets":                func(s *spec) { s.Cards[0].Sets = domain.ListOf("set0") },
		"Card.Names":               func(s *spec) { s.Cards[0].Names = texts("ja", "x") },
		"Card.Attributes":          func(s *spec) { s.Cards[0].Attributes = texts("attack", "7") },
		"ChestSpec.Names":          func(s *spec) { s.Chests[0].Names = texts("ja", "x") },
		"ChestSpec.Bonus":          func(s *spec) { s.Chests[0].Bonus = five },
		"ChestSpec.Limit":          func(s *spec) { s.Chests[0].Limit = domain.Limit{Count: 1, Per: domain.Day} },
		"ChestSpec.Duplicates":     func(s *spec) { s.Chests[0].Duplicates = domain.DuplicatesAllowed },
		"ChestSpec.Slots":          func(s *spec) { s.Chests[0].Slots = []domain.SlotSpec{{Count: 3, Weights: s.Chests[0].Weights}} },
		"ChestSpec.Variants":       func(s *spec) { s.Chests[0].Variants = ruledSpec().Chests[0].Variants },
		"ChestSpec.Featured":       func(s *spec) { s.Chests[0].Featured = ruledSpec().Chests[0].Featured },
		"ChestSpec.CounterGroup":   func(s *spec) { s.Chests[0].CounterGroup = "all" },
		"Guarantee.FirstWithin":    guaranteed(domain.Guarantee{FirstWithin: 2}),
		"Guarantee.Ramp":           guaranteed(domain.Guarantee{Ramp: ramp(2, 5)}),
		"Guarantee.KeepRarer":      guaranteed(domain.Guarantee{KeepRarer: true}),
		"Guarantee.Reset":          guaranteed(domain.Guarantee{Reset: domain.ResetByRarer(false)}),
	}
	for kind, fields := range released {
		for i := fields; i < kind.NumField(); i++ {
			name := fmt.Sprint(kind.Name(), ".", kind.Field(i).Name)
			use, listed := uses[name]
			expect.Equal(t, listed, true, name+" has a case")
			if use != nil {
				written := specWith(2, 2, 2)
				use(&written)
				catalog, _, _ := build(t, written)
				expect.Equal(t, catalog.NewerKey(), strings.Split(kind.Field(i).Tag.Get("json"), ",")[0])
			}
		}
	}
}
