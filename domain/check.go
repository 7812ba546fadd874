package domain

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baule-game/baule/domain/fault"
)

// Lengths, in characters, of a catalog's texts.
const (
	maxIDLength    = 64
	maxNameLength  = 200
	maxImageLength = 2048
)

// maxProblems bounds the memory that a hopeless catalog can take.
const maxProblems = 1000

// CatalogError lists what is wrong with a [CatalogSpec], up to 1,000 problems.
type CatalogError struct {
	Problems fault.Problems
}

func (e *CatalogError) Error() string { return e.Problems.String() }

// path is a position in a spec, rendered only when there is a problem.
type path []any

func (p path) to(steps ...any) path { return append(slices.Clip(p), steps...) }

// checker collects problems, so that a designer sees all of them at once.
type checker struct {
	spec     CatalogSpec
	problems fault.Problems
	rarities map[string]int
	// raritiesInSet has one bit for each rarity with a card in the set.
	raritiesInSet map[string]uint64
	raritiesInAny uint64
	// tables has the chests' drop tables, so that equal ones are solved once.
	tables []*dropTable
}

func check(spec CatalogSpec) error {
	c := checker{spec: spec, rarities: map[string]int{}, raritiesInSet: map[string]uint64{}}
	c.number(path{"gold_initial"}, spec.GoldInitial, 0, MaxAmount)
	c.number(path{"daily_gold"}, spec.DailyGold, 0, MaxAmount)
	c.count("rarities", len(spec.Rarities), MaxRarities)
	c.count("cards", len(spec.Cards), MaxCards)
	c.count("chests", len(spec.Chests), MaxChests)
	if len(spec.Rarities) <= MaxRarities && len(spec.Cards) <= MaxCards && len(spec.Chests) <= MaxChests {
		c.checkRarities()
		c.checkCards()
		seen := map[string]bool{}
		for i, chest := range spec.Chests {
			c.checkChest(path{"chests", i}, chest, seen)
		}
	}
	if len(c.problems) > 0 {
		return &CatalogError{Problems: c.problems}
	}
	return nil
}

func (c *checker) report(at path, format string, args ...any) {
	if len(c.problems) == maxProblems {
		return
	}
	steps := make([]string, len(at))
	for i, step := range at {
		steps[i] = fmt.Sprint(step)
	}
	c.problems = append(c.problems, fault.Problem{Path: steps, Message: fmt.Sprintf(format, args...)})
}

func (c *checker) count(list string, n, limit int) {
	if n == 0 {
		c.report(path{list}, "the catalog has no %s", list)
	} else if n > limit {
		c.report(path{list}, "the catalog has %d %s, over the limit of %d", n, list, limit)
	}
}

func (c *checker) number(at path, value, least, most int64) {
	if value < least || value > most {
		c.report(at, "%s is %d, out of the range %d to %d", at[len(at)-1], value, least, most)
	}
}

func (c *checker) text(at path, value string, limit int) bool {
	field := at[len(at)-1]
	switch {
	case strings.TrimSpace(value) == "":
		c.report(at, "%s is missing", field)
	case !utf8.ValidString(value) || strings.ContainsFunc(value, unicode.IsControl):
		c.report(at, "%s %.70q has a control character or is not UTF-8", field, value)
	case utf8.RuneCountInString(value) > limit:
		c.report(at, "%s %.40q… is longer than %d characters", field, value, limit)
	default:
		return true
	}
	return false
}

func (c *checker) id(at path, id string, seen map[string]bool) {
	at = at.to("id")
	switch {
	case !c.text(at, id, maxIDLength):
	case id != strings.TrimSpace(id):
		c.report(at, "id %q starts or ends with a space", id)
	case seen[id]:
		c.report(at, "id %q is repeated", id)
	}
	seen[id] = true
}

func (c *checker) rarity(at path, id string) (index int, known bool) {
	if index, known = c.rarities[id]; !known {
		ids := make([]string, len(c.spec.Rarities))
		for i, r := range c.spec.Rarities {
			ids[i] = r.ID
		}
		c.report(at, "unknown rarity %.70q: the catalog has %.300s", id, strings.Join(ids, ", "))
	}
	return index, known
}

func (c *checker) checkRarities() {
	seen := map[string]bool{}
	for i, r := range c.spec.Rarities {
		if !seen[r.ID] {
			c.rarities[r.ID] = i
		}
		c.id(path{"rarities", i}, r.ID, seen)
		c.number(path{"rarities", i, "conversion_gold"}, r.ConversionGold, 0, MaxAmount)
	}
}

// checkCards gives a mistake that many cards share as one problem, which leaves room for the others.
func (c *checker) checkCards() {
	seen := make(map[string]bool, len(c.spec.Cards))
	cardsWith := map[string][]string{}
	first := len(c.problems)
	for i, card := range c.spec.Cards {
		before := len(c.problems)
		c.checkCard(path{"cards", i}, card, seen)
		kept := slices.DeleteFunc(c.problems[before:], func(p fault.Problem) bool {
			cardsWith[p.Message] = append(cardsWith[p.Message], card.ID)
			return len(cardsWith[p.Message]) > maxExamples
		})
		c.problems = c.problems[:before+len(kept)]
	}
	found, summed := slices.Clone(c.problems[first:]), map[string]bool{}
	c.problems = c.problems[:first]
	for _, p := range found {
		if summed[p.Message] {
			continue
		}
		if ids := cardsWith[p.Message]; len(ids) > maxExamples {
			summed[p.Message] = true
			p.Message += fmt.Sprintf(" (%d cards, such as %s)", len(ids), examples(ids))
		}
		c.problems = append(c.problems, p)
	}
}

func (c *checker) checkCard(at path, card Card, seen map[string]bool) {
	c.id(at, card.ID, seen)
	c.text(at.to("name"), card.Name, maxNameLength)
	if card.Set != "" {
		c.text(at.to("set"), card.Set, maxIDLength)
	}
	if card.Image != "" {
		c.text(at.to("image"), card.Image, maxImageLength)
	}
	var bit uint64
	if card.Rarity == "" {
		c.report(at.to("rarity"), "rarity is missing")
	} else if r, known := c.rarity(at.to("rarity"), card.Rarity); known {
		bit = 1 << r
	}
	c.raritiesInAny |= bit
	if card.Set != "" {
		c.raritiesInSet[card.Set] |= bit
	}
}

func (c *checker) checkChest(at path, chest ChestSpec, seen map[string]bool) {
	c.id(at, chest.ID, seen)
	if chest.ID == "." || chest.ID == ".." {
		c.report(at.to("id"), "id %q cannot be part of an address", chest.ID)
	}
	c.text(at.to("name"), chest.Name, maxNameLength)
	c.checkWindow(at, chest)

	before := len(c.problems)
	c.number(at.to("cost_gold"), chest.CostGold, 0, MaxAmount)
	c.number(at.to("cards_per_open"), int64(chest.CardsPerOpen), 1, MaxSlots)
	weighted := c.checkWeights(at.to("weights"), chest, c.checkSets(at.to("sets"), chest))
	c.checkGuarantees(at.to("guarantees"), chest, weighted)
	if len(c.problems) == before && before < maxProblems && !chest.AllowProfit {
		c.checkProfit(at, chest)
	}
}

func (c *checker) checkWindow(at path, chest ChestSpec) {
	from, until := chest.AvailableFrom.UTC(), chest.AvailableUntil.UTC()
	if !from.IsZero() && !until.IsZero() && !until.After(from) {
		c.report(at.to("available_until"), "available_until is not after available_from")
	}
	if !from.IsZero() {
		c.number(at.to("available_from"), int64(from.Year()), 1970, 9999)
	}
	if !until.IsZero() {
		c.number(at.to("available_until"), int64(until.Year()), 1970, 9999)
	}
}

// checkSets returns the rarities that have a card in the chest.
func (c *checker) checkSets(at path, chest ChestSpec) (stocked uint64) {
	if len(chest.Sets) == 0 {
		return c.raritiesInAny
	}
	for i, set := range chest.Sets {
		rarities, known := c.raritiesInSet[set]
		if !known {
			c.report(at.to(i), "unknown set %.70q: no card has it", set)
			rarities = c.raritiesInAny // spares the designer the errors that would follow
		}
		stocked |= rarities
	}
	return stocked
}

// checkWeights returns the rarities that can drop.
func (c *checker) checkWeights(at path, chest ChestSpec, stocked uint64) (weighted uint64) {
	before := len(c.problems)
	for _, id := range slices.Sorted(maps.Keys(chest.Weights)) {
		weight := chest.Weights[id]
		r, known := c.rarity(at.to(id), id)
		switch {
		case weight < 0 || weight > MaxWeight:
			c.report(at.to(id), "the weight %s is out of the range 0 to %s", weight, MaxWeight)
		case known && weight > 0:
			weighted |= 1 << r
			if stocked&(1<<r) == 0 && len(c.spec.Cards) > 0 {
				c.report(at.to(id), "rarity %q has a weight but no card in chest %.70q", id, chest.ID)
			}
		}
	}
	if weighted == 0 && len(c.problems) == before {
		c.report(at, "chest %.70q has no weight above 0", chest.ID)
	}
	return weighted
}

func (c *checker) checkGuarantees(at path, chest ChestSpec, weighted uint64) {
	seen := map[string]bool{}
	for i, g := range chest.Guarantees {
		c.number(at.to(i, "within"), int64(g.Within), 1, MaxWithin)
		r, known := c.rarity(at.to(i, "rarity"), g.Rarity)
		switch {
		case !known:
		case seen[g.Rarity]:
			c.report(at.to(i), "the guarantee of %q is repeated", g.Rarity)
		case weighted>>r == 0:
			c.report(at.to(i), "the guarantee of %q cannot be met: neither it nor a rarer rarity has a weight", g.Rarity)
		}
		seen[g.Rarity] = true
	}
}

func (c *checker) checkProfit(at path, chest ChestSpec) {
	table := newDropTable(chest, c.spec.Rarities)
	// Most chests are far from the line, and a bound is much cheaper than the long run.
	if c.refund(chest, table.longRunBounds()) < float64(chest.CostGold)*(1-1e-9) {
		return
	}
	table = table.orEqual(c.tables)
	c.tables = append(c.tables, table)
	refund := c.refund(chest, table.longRun())
	// The margin makes an exact tie an error, whichever way the floats rounded.
	if refund >= float64(chest.CostGold)*(1-1e-12) {
		c.report(at.to("cost_gold"), "chest %.70q prints money: it costs %d and pays a finished collector %.2f on average; "+
			"raise the cost, or say allow_profit: true", chest.ID, chest.CostGold, refund)
	}
}

// refund is what an open pays a finished collector, if its slots have these shares of each rarity.
func (c *checker) refund(chest ChestSpec, shares []float64) (gold float64) {
	for r, share := range shares {
		gold += share * float64(chest.CardsPerOpen) * float64(c.spec.Rarities[r].ConversionGold)
	}
	return gold
}
