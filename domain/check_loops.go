package domain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain/internal/loops"
)

// tieMargin makes a chest that exactly repays its cost an error, whichever way the floats rounded.
const tieMargin = 1e-12

// checkProfit refuses a chest that prints gold by itself. In a plain catalog no other loop can exist.
func (c *checker) checkProfit(at path, chest ChestSpec) {
	if chest.CostGold == 0 {
		c.report(at.to("cost_gold"), "chest %.70q prints money: it is free, and can be opened without end; "+
			"give it a cost or a limit, or say allow_profit: true", chest.ID)
		return
	}
	table := c.tables.byChest[chest.ID]
	bonus := float64(chest.Bonus.Get(Gold))
	tie := float64(chest.CostGold) * (1 - tieMargin)
	var conversions []float64
	for _, rarity := range c.spec.Rarities {
		conversions = append(conversions, float64(rarity.ConversionGold))
	}
	if table.WorthBound(conversions)+bonus < tie {
		return
	}
	// A catalog that is refused already is not worth seconds more of solving.
	if len(c.problems) > 0 && table.IsSimple() && table.Solve(c.tables.afterRefusal) != nil {
		return
	}
	refund := table.Worth(conversions) + bonus
	if refund >= tie {
		c.report(at.to("cost_gold"), "chest %.70q prints money: it costs %d and pays a finished collector %.2f on average; "+
			"raise the cost, or say allow_profit: true", chest.ID, chest.CostGold, refund)
	}
}

// slots is the mean number of each rarity in an open, in the long run.
func (c *checker) slots(chest ChestSpec) []float64 {
	return c.tables.byChest[chest.ID].LongRun().PerOpen
}

// slotBounds is at least slots. It can be much cheaper, and is enough for most chests, which are far from printing money.
func (c *checker) slotBounds(chest ChestSpec) []float64 {
	return c.tables.byChest[chest.ID].PerOpenBounds()
}

// checkLoops refuses steps that, repeated together, lower nothing and yet open a chest or raise something.
func (c *checker) checkLoops() {
	const maxReported = 5
	if loops.Find(c.economy(c.slotBounds).steps) == nil {
		return
	}
	if !c.canSolveAll() {
		c.report(path{"chests"}, "some steps come close to printing money, and the guarantees of these chests are too large to solve exactly: "+
			"use fewer or shorter ones, or give more chests the same")
		return
	}
	economy := c.economy(c.slots)
	for range maxReported {
		loop := loops.Find(economy.steps)
		if loop == nil {
			return
		}
		first := loop[0]
		c.report(economy.labels[first].at, "these steps print money when repeated: %s. "+
			"Raise a cost, lower a gain, add a limit, or say allow_profit: true on one of them", economy.describe(loop))
		economy.steps[first].Gives = nil
	}
}

// canSolveAll charges for the simple tables, which have waited so far.
func (c *checker) canSolveAll() bool {
	for _, table := range c.tables.byRules {
		if table.IsSimple() && table.Solve(c.tables.budget) != nil {
			return false
		}
	}
	return true
}

// economy is all that a player can repeat without limit. Its goods are the currencies and, for
// each rarity, a drop and a card: what can be done with a card depends on its rarity alone.
type economy struct {
	steps  []loops.Step
	labels []stepLabel
	goods  map[good]int
}

type good struct{ kind, id string }

// stepLabel names a step, as in: selling cards of "RARE". A step that needs no name has no verb.
type stepLabel struct {
	at       path
	verb, id string
}

func (c *checker) economy(slotsOf func(ChestSpec) []float64) *economy {
	e := &economy{goods: map[good]int{}}
	e.amount("currency", Gold, 0) // The lowest good starts the telling of a loop.
	for _, currency := range c.spec.Currencies {
		e.amount("currency", currency.ID, 0)
	}
	for i, rarity := range c.spec.Rarities {
		e.addRarity(path{"rarities", i}, rarity)
	}
	for i, chest := range c.spec.Chests {
		if !chest.AllowProfit && chest.Limit == (Limit{}) {
			e.addChest(path{"chests", i}, chest, c.spec.Rarities, slotsOf(chest))
		}
	}
	rarityOf := c.rarityOfCards()
	for i, offer := range c.spec.Offers {
		if offer.AllowProfit || offer.Limit != (Limit{}) || offer.IsForMoney() {
			continue
		}
		copiesOf := make([]float64, len(c.spec.Rarities))
		for id, copies := range offer.Gives.Cards.All() {
			copiesOf[rarityOf[id]] += float64(copies)
		}
		gives := e.money(offer.Gives.Currencies)
		for r, copies := range copiesOf {
			gives = append(gives, e.amount("card", c.spec.Rarities[r].ID, copies))
		}
		e.add(stepLabel{path{"offers", i}, "buying offer", offer.ID}, e.money(offer.Cost)[0], gives...)
	}
	return e
}

// addRarity lets a drop convert or be kept, since a player can arrange either for each rarity.
func (e *economy) addRarity(at path, rarity Rarity) {
	drop := e.amount("drop", rarity.ID, 1)
	card := e.amount("card", rarity.ID, 1)
	e.add(stepLabel{at, "converting cards of", rarity.ID}, drop, e.money(rarity.Refund())...)
	e.add(stepLabel{at: at}, drop, card)
	if rarity.AllowProfit {
		return
	}
	if !rarity.CraftCost.IsZero() {
		e.add(stepLabel{at, "crafting cards of", rarity.ID}, e.money(rarity.CraftCost)[0], card)
	}
	e.add(stepLabel{at, "selling cards of", rarity.ID}, card, e.money(rarity.SellFor)...)
}

// addChest needs a chest with a price: checkProfit has refused a free one.
func (e *economy) addChest(at path, chest ChestSpec, rarities []Rarity, slots []float64) {
	gives := e.money(chest.Bonus)
	for r, count := range slots {
		gives = append(gives, e.amount("drop", rarities[r].ID, count))
	}
	price := e.money(chest.price())[0]
	price.Count *= 1 - tieMargin
	e.add(stepLabel{at, "opening chest", chest.ID}, price, gives...)
}

func (e *economy) add(label stepLabel, takes loops.Amount, gives ...loops.Amount) {
	e.steps = append(e.steps, loops.Step{Takes: takes, Gives: gives})
	e.labels = append(e.labels, label)
}

func (e *economy) amount(kind, id string, count float64) loops.Amount {
	number, known := e.goods[good{kind, id}]
	if !known {
		number = len(e.goods)
		e.goods[good{kind, id}] = number
	}
	return loops.Amount{Good: number, Count: count}
}

func (e *economy) money(amounts Amounts) (money []loops.Amount) {
	for currency, amount := range amounts.All() {
		money = append(money, e.amount("currency", currency, float64(amount)))
	}
	return money
}

// describe names the steps in order, with the rarities that are treated alike as one.
func (e *economy) describe(loop []int) string {
	loop = slices.DeleteFunc(slices.Clone(loop), func(step int) bool { return e.labels[step].verb == "" })
	var parts []string
	for i, step := range loop {
		label := e.labels[step]
		if i > 0 && label.at[0] == "rarities" && e.labels[loop[i-1]].verb == label.verb {
			parts[len(parts)-1] += fmt.Sprintf(" and %q", label.id)
		} else {
			parts = append(parts, fmt.Sprintf("%s %q", label.verb, label.id))
		}
	}
	return strings.Join(parts, ", then ")
}
