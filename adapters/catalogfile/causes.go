package catalogfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
)

// causes knows which parts of a catalog are already reported as unusable, so that
// one slip in a rarity is not repeated for each of its cards.
type causes struct {
	*reading
	rarityIDs   bool
	conversions bool
	// stock is about which rarities and sets have cards.
	stock       bool
	currencyIDs bool
	maxCopies   bool
	// anything is about the files as a whole.
	anything bool
}

func (r *reading) causes(problems []fault.Problem) causes {
	c := causes{reading: r, rarityIDs: len(r.spec.Rarities) == 0, stock: r.cardsLost || len(r.spec.Cards) == 0}
	c.anything = r.problems.Len() > 0
	_, c.currencyIDs = r.doc.Find("currencies")
	for _, currency := range r.spec.Currencies {
		c.currencyIDs = c.currencyIDs || currency.ID == ""
	}
	for i, rarity := range r.spec.Rarities {
		c.maxCopies = c.maxCopies || r.failed("rarities", i, "max_copies")
		c.rarityIDs = c.rarityIDs || rarity.ID == ""
		c.conversions = c.conversions || r.failed("rarities", i, "conversion_gold")
	}
	for _, p := range problems {
		c.conversions = c.conversions || p.Path[0] == "rarities"
		c.stock = c.stock || (p.Path[0] == "cards" && p.Path[len(p.Path)-1] == "rarity")
	}
	return c
}

// explain says whether p only follows from something else that is reported. The
// domain's problems have no codes, so this goes by their words; tests pin each one.
func (c causes) explain(p fault.Problem) bool {
	says := func(words string) bool { return strings.Contains(p.Message, words) }
	switch {
	case strings.HasPrefix(p.Message, "unknown rarity"):
		return c.rarityIDs
	case strings.HasPrefix(p.Message, "unknown currency"):
		return c.currencyIDs
	case strings.HasPrefix(p.Message, "these steps print money"):
		return c.anything
	case len(p.Path) == 1:
		return p.Path[0] == "cards" && c.cardsLost
	case p.Path[0] == "offers":
		return c.explainOffer(p)
	case p.Path[0] == "restrictions":
		// A slip in the amounts or in a currency's id also leaves that currency unlisted.
		index, _ := strconv.Atoi(p.Path[1])
		return says("paid_per_month lacks") && (c.currencyIDs || c.failed("restrictions", index, "paid_per_month"))
	case p.Path[0] != "chests":
		return false
	}
	index, _ := strconv.Atoi(p.Path[1])
	chest := c.spec.Chests[index]
	switch {
	case strings.HasPrefix(p.Message, "unknown set"), strings.HasPrefix(p.Message, "unknown card"):
		return c.cardsLost || len(c.spec.Cards) == 0
	case says("has a weight but no card"), says("has no card of that rarity"), says("a loss has no card"):
		return c.stock
	case says("cannot be met"):
		return c.rarityIDs || slices.ContainsFunc(allWeights(chest), c.isUnusable)
	case says("prints money"):
		return c.conversions || c.failed("chests", index, "allow_profit", "cost", "limit")
	case says("leave weights out"), says("a ramp is in per cent"):
		return slices.ContainsFunc(allWeights(chest), c.isUnusable)
	case says("share the counters"):
		return c.anything
	}
	return false
}

func (c causes) explainOffer(p fault.Problem) bool {
	index, _ := strconv.Atoi(p.Path[1])
	switch {
	case strings.HasPrefix(p.Message, "unknown card"):
		return c.cardsLost || len(c.spec.Cards) == 0
	case strings.HasPrefix(p.Message, "the offer gives"):
		return c.maxCopies
	case strings.HasSuffix(p.Message, "needs a limit"):
		return c.failed("offers", index, "cost", "limit", "products")
	}
	return false
}

// allWeights lists the weights of each slot of a chest and of its variants.
func allWeights(chest domain.ChestSpec) (all []map[string]domain.Weight) {
	slots := slices.Clone(chest.Slots)
	if len(slots) == 0 {
		all = append(all, chest.Weights)
	}
	for _, variant := range chest.Variants {
		slots = append(slots, variant.Slots...)
	}
	for _, slot := range slots {
		all = append(all, slot.Weights)
	}
	return all
}

// isUnusable reports weights that could not be read, or that name an unknown rarity.
func (c causes) isUnusable(weights map[string]domain.Weight) bool {
	for id := range weights {
		if !slices.ContainsFunc(c.spec.Rarities, func(r domain.Rarity) bool { return r.ID == id }) {
			return true
		}
	}
	return len(weights) == 0
}
