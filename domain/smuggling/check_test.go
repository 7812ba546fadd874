package smuggling_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
)

func TestABadBalanceIsRefusedWithItsCause(t *testing.T) {
	type balance = *smuggling.Balance
	for want, edit := range map[string]func(balance){
		`start.city: unknown city "moon": the balance has port, hill`: func(b balance) { b.Start.City = "moon" },
		"market.sell_factor: sell_factor is above buy_factor":         func(b balance) { b.Market.SellFactor = 1.13 },
		"market.recovery: recovery is NaN":                            func(b balance) { b.Market.Recovery = math.NaN() },
		"market.min_supply: min_supply is 0":                          func(b balance) { b.Market.MinSupply = 0 },
		"success.max: max is 0.01, out of the range 0.05 to 1":        func(b balance) { b.Success.Max = 0.01 },
		"board.max_lifetime_seconds:":                                 func(b balance) { b.Board.MaxLifetimeSeconds = 599 },
		"schedule.tick_seconds:":                                      func(b balance) { b.Schedule.TickSeconds = 0 },
		"levels.base_xp:":                                             func(b balance) { b.Levels.BaseXP = 0 },
		`items.2.id: id "tea" is repeated`:                            func(b balance) { b.Items = append(b.Items, b.Items[0]) },
		`events.0.id: id "a/b" must be`:                               func(b balance) { b.Events[0].ID = "a/b" },
		"items.0.weight:":                                             func(b balance) { b.Items[0].Weight = 0 },
		"items.0.name: name has no English text":                      func(b balance) { b.Items[0].Name.EN = " " },
		`cities.0.name: name "a\x00" has a line break or another`:     func(b balance) { b.Cities[0].Name.IT = "a\x00" },
		`cities.1.prices.rum: unknown item "rum"`:                     func(b balance) { b.Cities[1].Prices["rum"] = 1 },
		`missions.0.type: unknown type "HEIST"`:                       func(b balance) { b.Missions[0].Type = "HEIST" },
		"missions.0.requires.tea: tea is -1":                          func(b balance) { b.Missions[0].Requires["tea"] = -1 },
		`events.0.scope: scope is "near"`:                             func(b balance) { b.Events[0].Scope = "near" },
		"events.1.cities: a global event cannot":                      func(b balance) { b.Events[1].Cities = []string{"port"} },
		"missions: missions has 0 entries":                            func(b balance) { b.Missions = nil },
		"cities.1: a player with no money and no goods would be stuck": func(b balance) {
			for i := range b.Missions[1:] {
				b.Missions[i+1].Cities = []string{"port"}
			}
		},
	} {
		b := smugglingtest.Balance()
		edit(&b)
		_, err := smuggling.NewRules(b)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, want) || strings.Contains(got, "\n") {
			t.Errorf("got %q, want one problem: %q", got, want)
		}
	}
}

func TestRulesKeepTheirOwnCopy(t *testing.T) {
	b := smugglingtest.Balance()
	rules := expect.Must(smuggling.NewRules(b))
	b.Cities[1].Prices["tea"] = 9
	expect.Equal(t, expect.Must(rules.City("hill")).Prices["tea"], 2, "factor")
}
