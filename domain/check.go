package domain

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/domain/internal/drop"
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
	// caps has every currency, with 0 for one that has no cap.
	caps      map[string]int64
	languages map[string]bool
	// raritiesInSet has one bit for each rarity with a card in the set.
	raritiesInSet map[string]uint64
	raritiesInAny uint64
	cards         *cardIndex
	tables        tableCheck
}

// check takes a normalised spec. It returns the languages of its names, and each chest's drop table.
func check(spec CatalogSpec) (languages []string, tables map[string]*drop.Table, _ error) {
	c := checker{
		spec: spec, rarities: map[string]int{}, raritiesInSet: map[string]uint64{},
		caps: map[string]int64{Gold: 0}, languages: map[string]bool{}, tables: newTableCheck(),
	}
	c.number(path{"gold_initial"}, spec.GoldInitial, 0, MaxAmount)
	c.number(path{"daily_gold"}, spec.DailyGold, 0, MaxAmount)
	fits := []bool{
		c.count("currencies", len(spec.Currencies), 0, MaxCurrencies),
		c.count("rarities", len(spec.Rarities), 1, MaxRarities),
		c.count("cards", len(spec.Cards), 1, MaxCards),
		c.count("chests", len(spec.Chests), 1, MaxChests),
		c.count("offers", len(spec.Offers), 0, MaxOffers),
		c.count("restrictions", len(spec.Restrictions), 0, MaxRestrictions),
	}
	if !slices.Contains(fits, false) {
		c.checkCurrencies()
		c.checkRarities()
		c.checkCards()
		seen := map[string]bool{}
		for i, chest := range spec.Chests {
			c.checkChest(path{"chests", i}, chest, seen)
		}
		c.checkOffers()
		c.checkProducts()
		c.checkRestrictions()
	}
	// The search needs every id and amount to be sound.
	if len(c.problems) == 0 && spec.newKey() != "" {
		c.checkLoops()
	}
	if len(c.problems) > 0 {
		return nil, nil, &CatalogError{Problems: c.problems}
	}
	return slices.Sorted(maps.Keys(c.languages)), c.tables.byChest, nil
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

// count reports whether the list is short enough to be checked further.
func (c *checker) count(list string, n, least, most int) bool {
	if n < least {
		c.report(path{list}, "the catalog has no %s", list)
	} else if n > most {
		c.report(path{list}, "the catalog has %d %s, over the limit of %d", n, list, most)
	}
	return n <= most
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

// IsID reports whether a catalog could have text as an id.
func IsID(text string) bool {
	var c checker
	c.id(nil, text, map[string]bool{})
	return len(c.problems) == 0
}

// paragraph is text that may run over several lines.
func (c *checker) paragraph(at path, value string) {
	c.text(at, strings.ReplaceAll(value, "\n", " "), maxAttributeLength)
}

// addressID checks an id that becomes part of a route.
func (c *checker) addressID(at path, id string, seen map[string]bool) {
	c.id(at, id, seen)
	if id == "." || id == ".." {
		c.report(at.to("id"), "id %q cannot be part of an address", id)
	}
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
		c.checkRarityHoldings(path{"rarities", i}, r)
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
	for _, set := range card.allSets() {
		c.raritiesInSet[set] |= bit
	}
	c.checkCardDetails(at, card)
}

func (c *checker) checkChest(at path, chest ChestSpec, seen map[string]bool) {
	isRepeated := seen[chest.ID]
	c.addressID(at, chest.ID, seen)
	c.text(at.to("name"), chest.Name, maxNameLength)
	c.checkNames(at, chest.Names)
	c.checkWindow(at, chest.AvailableFrom, chest.AvailableUntil)

	before := len(c.problems)
	c.number(at.to("cost_gold"), chest.CostGold, 0, MaxAmount)
	c.checkDrops(at, chest)
	c.checkChestHoldings(at, chest)
	isSound := len(c.problems) == before && before < maxProblems && !isRepeated
	if !isSound || !c.checkTable(at, chest) {
		return
	}
	if !chest.AllowProfit && chest.Cost.IsZero() && chest.Limit == (Limit{}) {
		c.checkProfit(at, chest)
	}
}

func (c *checker) checkWindow(at path, from, until time.Time) {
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
