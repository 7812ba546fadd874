package domain

import (
	"maps"
	"regexp"
	"slices"
)

// Limits of what a catalog says about its cards, and of a [Limit].
const (
	maxSetsOfCard      = 32
	maxLanguages       = 32
	maxAttributes      = 32
	maxAttributeLength = 1_000
	maxLimitCount      = 1_000_000
)

// languagePattern is a language tag as BCP 47 spells it: a language, a script, a region.
var languagePattern = regexp.MustCompile(`^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$`)

func (c *checker) checkCurrencies() {
	seen := map[string]bool{}
	for i, currency := range c.spec.Currencies {
		at := path{"currencies", i}
		c.id(at, currency.ID, seen)
		switch currency.ID {
		case Gold:
			c.report(at.to("id"), "gold always exists and is not listed: gold_initial is its starting balance")
		case "all":
			c.report(at.to("id"), `a currency cannot be called "all", which asks a ledger for every currency`)
		}
		c.text(at.to("name"), currency.Name, maxNameLength)
		c.checkNames(at, currency.Names)
		c.number(at.to("initial"), currency.Initial, 0, MaxAmount)
		c.number(at.to("cap"), currency.Cap, 0, MaxAmount)
		if currency.Cap > 0 && currency.Initial > currency.Cap {
			c.report(at.to("initial"), "initial is %d, over the cap of %d", currency.Initial, currency.Cap)
		}
		c.caps[currency.ID] = currency.Cap
	}
}

// amounts checks sums of currencies, each of which must be least or more.
func (c *checker) amounts(at path, amounts Amounts, least int64) {
	for currency, amount := range amounts.All() {
		_, known := c.caps[currency]
		if !known {
			c.report(at.to(currency), "unknown currency %.70q: the catalog has %s", currency, examples(slices.Sorted(maps.Keys(c.caps))))
			continue
		}
		c.number(at.to(currency), amount, least, MaxAmount)
	}
}

// dealt checks a sum that changes hands whole, which no player could do past a cap.
func (c *checker) dealt(at path, amounts Amounts, least int64) {
	c.amounts(at, amounts, least)
	for currency, amount := range amounts.All() {
		ceiling := c.caps[currency]
		if ceiling > 0 && amount > ceiling {
			c.report(at.to(currency), "%d %s is over that currency's cap of %d, so no wallet could hold it", amount, currency, ceiling)
		}
	}
}

func (c *checker) cost(at path, cost Amounts) {
	if cost.Len() > 1 {
		c.report(at, "%s is %.200s, but a cost is in one currency", at[len(at)-1], cost)
	}
	c.dealt(at, cost, 1)
}

func (c *checker) checkRarityHoldings(at path, rarity Rarity) {
	if rarity.MaxCopies != 0 {
		c.number(at.to("max_copies"), int64(rarity.MaxCopies), 1, MaxCopies)
	}
	gold := rarity.Conversion.Get(Gold)
	if gold != 0 {
		c.report(at.to("conversion", Gold), "conversion has %d gold, but conversion_gold is %d: keep one", gold, rarity.ConversionGold)
	}
	c.amounts(at.to("conversion"), rarity.Conversion, 0)
	c.cost(at.to("craft_cost"), rarity.CraftCost)
	c.dealt(at.to("sell_for"), rarity.SellFor, 1)
}

func (c *checker) checkCardDetails(at path, card Card) {
	c.checkNames(at, card.Names)
	attributes := 0
	for name, value := range card.Attributes.All() {
		attributes++
		if c.text(at.to("attributes"), name, maxIDLength) && value != "" {
			c.paragraph(at.to("attributes", name), value)
		}
	}
	if attributes > maxAttributes {
		c.report(at.to("attributes"), "the card has %d attributes, over the limit of %d", attributes, maxAttributes)
	}
	if card.Sets.IsZero() {
		return
	}
	sets := card.allSets()
	if len(sets) > maxSetsOfCard {
		c.report(at.to("sets"), "the card has %d sets, over the limit of %d", len(sets), maxSetsOfCard)
		return
	}
	if card.Set != sets[0] {
		c.report(at.to("set"), "set %.70q is not the first of the card's sets: write it there, and leave set out", card.Set)
	}
	for i, set := range sets {
		if c.text(at.to("sets"), set, maxIDLength) && slices.Contains(sets[:i], set) {
			c.report(at.to("sets"), "the set %q is repeated", set)
		}
	}
}

func (c *checker) checkNames(at path, names Texts) {
	for language, name := range names.All() {
		if !c.languages[language] && !c.addLanguage(at.to("names", language), language) {
			continue
		}
		c.text(at.to("names", language), name, maxNameLength)
	}
}

func (c *checker) addLanguage(at path, language string) bool {
	switch {
	case !languagePattern.MatchString(language):
		c.report(at, "%.70q is not a language tag, such as ja, pt-BR or zh-Hant", language)
	case len(c.languages) == maxLanguages:
		c.report(at, "with %s, the catalog is over the limit of %d languages", language, maxLanguages)
	default:
		c.languages[language] = true
	}
	return c.languages[language]
}

func (c *checker) checkChestHoldings(at path, chest ChestSpec) {
	if !chest.Cost.IsZero() && chest.CostGold != 0 {
		c.report(at.to("cost"), "cost is %.200s and cost_gold is %d, but a cost is in one currency: keep one", chest.Cost, chest.CostGold)
	} else {
		c.cost(at.to("cost"), chest.Cost)
	}
	c.amounts(at.to("bonus"), chest.Bonus, 0)
	c.checkLimit(at.to("limit"), chest.Limit)
	if chest.Duplicates != "" && chest.Duplicates != DuplicatesAllowed {
		c.report(at.to("duplicates"), "duplicates is %.70q, and must be never or allowed", chest.Duplicates)
	}
}

func (c *checker) checkLimit(at path, limit Limit) {
	if limit == (Limit{}) {
		return
	}
	c.number(at.to("count"), int64(limit.Count), 1, maxLimitCount)
	if !slices.Contains([]Period{Day, Week, Month, Ever}, limit.Per) {
		c.report(at.to("per"), "per is %.70q, and must be day, week, month or ever", limit.Per)
	}
}

func (c *checker) checkOffers() {
	if len(c.spec.Offers) == 0 {
		return
	}
	rarityOf := c.rarityOfCards()
	seen := map[string]bool{}
	for i, offer := range c.spec.Offers {
		at := path{"offers", i}
		c.addressID(at, offer.ID, seen)
		c.text(at.to("name"), offer.Name, maxNameLength)
		c.checkNames(at, offer.Names)
		c.checkWindow(at, offer.AvailableFrom, offer.AvailableUntil)
		c.cost(at.to("cost"), offer.Cost)
		c.checkLimit(at.to("limit"), offer.Limit)
		if offer.Cost.IsZero() && !offer.IsForMoney() && offer.Limit == (Limit{}) {
			c.report(at, "offer %.70q is free, so it needs a limit", offer.ID)
		}
		if offer.Gives == (Bundle{}) {
			c.report(at.to("gives"), "offer %.70q gives nothing", offer.ID)
		}
		c.dealt(at.to("gives", "currencies"), offer.Gives.Currencies, 1)
		c.checkOfferedCards(at.to("gives", "cards"), offer.Gives.Cards, rarityOf)
	}
}

// rarityOfCards gives the index of each card's rarity, or -1 if that is unknown.
func (c *checker) rarityOfCards() map[string]int {
	rarityOf := make(map[string]int, len(c.spec.Cards))
	for _, card := range c.spec.Cards {
		r, known := c.rarities[card.Rarity]
		if !known {
			r = -1
		}
		rarityOf[card.ID] = r
	}
	return rarityOf
}

func (c *checker) checkOfferedCards(at path, cards Amounts, rarityOf map[string]int) {
	if cards.Len() > MaxBundleCards {
		c.report(at, "the offer has %d cards, over the limit of %d", cards.Len(), MaxBundleCards)
		return
	}
	for id, copies := range cards.All() {
		r, known := rarityOf[id]
		if !known {
			c.report(at.to(id), "unknown card %.70q", id)
		}
		if !known || r < 0 {
			continue
		}
		most := c.spec.Rarities[r].MostCopies()
		if copies < 1 || copies > int64(most) {
			c.report(at.to(id), "the offer gives %d of the card %q, and must give from 1 to its rarity's max_copies of %d", copies, id, most)
		}
	}
}
