package smuggling

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baule-game/baule/domain/fault"
)

// Limits of a balance. Within them no total can overflow.
const (
	maxPlaces  = 100 // cities, items, types and difficulties, each
	maxRecipes = 1_000
	maxText    = 300
	maxAmount  = 1_000_000
	minFactor  = 0.01
	maxFactor  = 100
	maxSeconds = 30 * 24 * 60 * 60
)

// validID keeps ids fit for addresses, and for the names of styles and pictures.
var validID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)

// BalanceError lists everything wrong with a [Balance].
type BalanceError struct {
	Problems fault.Problems
}

func (e *BalanceError) Error() string { return e.Problems.String() }

// section is a place in the balance, at which problems can be reported.
type section struct {
	path     []string
	problems *fault.Problems
}

func (s section) at(key any) section {
	return section{append(slices.Clip(s.path), fmt.Sprint(key)), s.problems}
}

func (s section) report(format string, args ...any) {
	*s.problems = append(*s.problems, fault.Problem{Path: s.path, Message: fmt.Sprintf(format, args...)})
}

func (s section) number(key string, value, least, most float64) {
	if inRange := value >= least && value <= most; !inRange { // NaN is in no range
		plain := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
		s.at(key).report("%.70s is %.30s, out of the range %s to %s", key, plain(value), plain(least), plain(most))
	}
}

func (s section) whole(key string, value, least, most int64) {
	s.number(key, float64(value), float64(least), float64(most))
}

func (s section) text(key string, text Text, required bool) {
	if strings.TrimSpace(text.EN) == "" && (required || text.IT != "") {
		s.at(key).report("%s has no English text (en)", key)
	}
	for _, version := range []string{text.EN, text.IT} {
		if !utf8.ValidString(version) || strings.ContainsFunc(version, unicode.IsControl) {
			s.at(key).report("%s %.40q has a line break or another control character, or is not UTF-8", key, version)
		} else if utf8.RuneCountInString(version) > maxText {
			s.at(key).report("%s %.40q… is longer than %d characters", key, version, maxText)
		}
	}
}

// known is the ids of one list of the balance.
type known struct {
	noun string
	ids  []string
}

func (s section) refer(to known, id string) {
	if !slices.Contains(to.ids, id) {
		s.report("unknown %s %.70q: the balance has %.300s", to.noun, id, strings.Join(to.ids, ", "))
	}
}

func (s section) referAll(to known, ids []string) {
	for i, id := range ids {
		s.at(i).refer(to, id)
	}
}

// each checks the size of a list and its ids. For every element it calls check,
// which returns the id.
func each[T any](list section, noun string, elements []T, least, most int, check func(section, T) string) known {
	found := known{noun: noun}
	if len(elements) < least || len(elements) > most {
		list.report("%s has %d entries, out of the range %d to %d", list.path[0], len(elements), least, most)
	}
	for i, element := range elements[:min(len(elements), most)] {
		id := check(list.at(i), element)
		if at := list.at(i).at("id"); !validID.MatchString(id) {
			at.report("id %.70q must be 1 to 64 ASCII letters, digits, _ or -, and start with a letter or digit", id)
		} else if slices.Contains(found.ids, id) {
			at.report("id %q is repeated", id)
		}
		found.ids = append(found.ids, id)
	}
	return found
}

func perItem[N int64 | float64](s section, items known, values map[string]N, least, most float64) {
	for _, id := range slices.Sorted(maps.Keys(values)) {
		s.at(id).refer(items, id)
		s.number(id, float64(values[id]), least, most)
	}
}

func check(b Balance) error {
	var problems fault.Problems
	root := section{problems: &problems}
	checkEconomy(root, &b)
	checkMissionRules(root, &b)
	checkSchedule(root.at("schedule"), b.Schedule)
	items, cities := checkMap(root, &b)
	checkMissions(root, &b, items, cities)
	checkEvents(root, &b, items, cities)
	if len(problems) == 0 {
		checkLifelines(root, &b)
	}
	if len(problems) > 0 {
		return &BalanceError{problems}
	}
	return nil
}

func checkEconomy(root section, b *Balance) {
	root.at("start").whole("money", b.Start.Money, 0, maxAmount)
	root.at("cargo").whole("capacity", b.Cargo.Capacity, 1, maxAmount)
	root.at("cargo").whole("per_level", b.Cargo.PerLevel, 0, maxAmount)
	root.at("travel").whole("base_cost", b.Travel.BaseCost, 0, maxAmount)
	root.at("travel").whole("cost_per_risk", b.Travel.CostPerRisk, 0, maxAmount)
	root.at("levels").whole("base_xp", b.Levels.BaseXP, 1, maxAmount)
	root.at("levels").number("exponent", b.Levels.Exponent, 1, 4)

	s, m := root.at("market"), b.Market
	s.number("buy_factor", m.BuyFactor, minFactor, maxFactor)
	s.number("sell_factor", m.SellFactor, minFactor, maxFactor)
	if m.SellFactor > m.BuyFactor {
		s.at("sell_factor").report("sell_factor is above buy_factor, so buying and selling back would print money")
	}
	s.number("min_price", m.MinPrice, minFactor, 1)
	s.number("max_price", m.MaxPrice, 1, maxFactor)
	s.number("min_supply", m.MinSupply, minFactor, 1)
	s.number("demand_step", m.DemandStep, 0, 1)
	s.number("supply_step", m.SupplyStep, 0, 1)
	s.number("recovery", m.Recovery, 0, 1)
	s.number("trend_band", m.TrendBand, 0, 1)
}

func checkMissionRules(root section, b *Balance) {
	s := root.at("success")
	s.number("base", b.Success.Base, 0, 1)
	s.number("per_risk", b.Success.PerRisk, 0, 1)
	s.number("per_level", b.Success.PerLevel, 0, 1)
	s.number("per_reputation", b.Success.PerReputation, 0, 1)
	s.number("per_police", b.Success.PerPolice, 0, 1)
	s.number("min", b.Success.Min, minFactor, 1)
	s.number("max", b.Success.Max, b.Success.Min, 1)

	s = root.at("board")
	s.whole("size", int64(b.Board.Size), 1, 20)
	s.whole("max_active", int64(b.Board.MaxActive), 1, 20)
	s.whole("min_lifetime_seconds", b.Board.MinLifetimeSeconds, 1, maxSeconds)
	s.whole("max_lifetime_seconds", b.Board.MaxLifetimeSeconds, b.Board.MinLifetimeSeconds, maxSeconds)
	s.number("reward_spread", b.Board.RewardSpread, 0, 1)
	s.number("goods_payback", b.Board.GoodsPayback, 0, maxFactor)

	s = root.at("penalties")
	s.number("fine_rate", b.Penalties.FineRate, 0, maxFactor)
	s.whole("failure_reputation", b.Penalties.FailureReputation, 0, maxAmount)
	s.whole("abandon_reputation", b.Penalties.AbandonReputation, 0, maxAmount)
}

func checkSchedule(s section, schedule Schedule) {
	s.whole("tick_seconds", schedule.TickSeconds, 1, maxSeconds)
	s.whole("leaderboard_seconds", schedule.LeaderboardSeconds, 1, maxSeconds)
	s.whole("local_event_seconds", schedule.LocalEventSeconds, 1, maxSeconds)
	s.whole("global_event_seconds", schedule.GlobalEventSeconds, 1, maxSeconds)
	s.number("local_event_chance", schedule.LocalEventChance, 0, 1)
	s.number("global_event_chance", schedule.GlobalEventChance, 0, 1)
}

func checkMap(root section, b *Balance) (items, cities known) {
	items = each(root.at("items"), "item", b.Items, 1, maxPlaces, func(s section, item Item) string {
		s.text("name", item.Name, true)
		s.whole("base_price", item.BasePrice, 1, maxAmount)
		s.whole("weight", item.Weight, 1, 1_000)
		return item.ID
	})
	cities = each(root.at("cities"), "city", b.Cities, 1, maxPlaces, func(s section, city City) string {
		s.text("name", city.Name, true)
		s.text("description", city.Description, false)
		s.whole("risk_level", city.RiskLevel, 0, 100)
		s.number("police_pressure", city.PolicePressure, 0, maxFactor)
		s.number("economy_modifier", city.EconomyModifier, minFactor, maxFactor)
		s.number("x", city.X, 0, 100)
		s.number("y", city.Y, 0, 100)
		perItem(s.at("prices"), items, city.Prices, minFactor, maxFactor)
		return city.ID
	})
	root.at("start").at("city").refer(cities, b.Start.City)
	return items, cities
}

func checkMissions(root section, b *Balance, items, cities known) {
	types := each(root.at("mission_types"), "type", b.MissionTypes, 1, maxPlaces, func(s section, t MissionType) string {
		s.number("money_factor", t.MoneyFactor, 0, maxFactor)
		s.number("xp_factor", t.XPFactor, 0, maxFactor)
		s.number("reputation_factor", t.ReputationFactor, 0, maxFactor)
		s.number("extra_risk", t.ExtraRisk, 0, 1)
		return t.ID
	})
	tiers := each(root.at("difficulties"), "difficulty", b.Difficulties, 1, maxPlaces, func(s section, d Difficulty) string {
		s.number("weight", d.Weight, minFactor, maxAmount)
		s.whole("min_level", d.MinLevel, 1, 1_000)
		s.number("risk", d.Risk, 0, 1)
		s.whole("duration_seconds", d.DurationSeconds, 1, maxSeconds)
		s.whole("money", d.Money, 0, maxAmount)
		s.whole("xp", d.XP, 0, maxAmount)
		s.whole("reputation", d.Reputation, 0, maxAmount)
		return d.ID
	})
	each(root.at("missions"), "mission", b.Missions, 1, maxRecipes, func(s section, m MissionRecipe) string {
		s.text("title", m.Title, true)
		s.at("type").refer(types, m.Type)
		s.at("difficulty").refer(tiers, m.Difficulty)
		perItem(s.at("requires"), items, m.Requires, 1, MaxQuantity)
		perItem(s.at("loot"), items, m.Loot, 1, MaxQuantity)
		s.at("cities").referAll(cities, m.Cities)
		return m.ID
	})
}

func checkEvents(root section, b *Balance, items, cities known) {
	each(root.at("events"), "event", b.Events, 0, maxRecipes, func(s section, e EventRecipe) string {
		s.text("name", e.Name, true)
		s.text("description", e.Description, false)
		if e.Scope != Local && e.Scope != Global {
			s.at("scope").report("scope is %.70q, and must be %s or %s", e.Scope, Local, Global)
		} else if e.Scope == Global && len(e.Cities) > 0 {
			s.at("cities").report("a global event cannot have cities")
		}
		s.at("cities").referAll(cities, e.Cities)
		s.whole("duration_seconds", e.DurationSeconds, 1, maxSeconds)
		s.at("effects").number("all_prices", e.Effects.AllPrices, minFactor, maxFactor)
		s.at("effects").number("police", e.Effects.Police, minFactor, maxFactor)
		perItem(s.at("effects").at("prices"), items, e.Effects.Prices, minFactor, maxFactor)
		return e.ID
	})
}

func checkLifelines(root section, b *Balance) {
	for i, city := range b.Cities {
		if !slices.ContainsFunc(postingsOf(b, city.ID), func(p posting) bool { return p.mission.lifeline() }) {
			root.at("cities").at(i).report("a player with no money and no goods would be stuck in %q: "+
				"it needs a mission of level 1 that pays money and requires no goods", city.ID)
		}
	}
}
