package domain

import "slices"

// stock is the cards of one rarity in one set. The empty set stands for all cards.
type stock struct {
	set    string
	rarity int
}

// cardIndex is what the check of featured cards looks up.
type cardIndex struct {
	byID   map[string]*Card
	counts map[stock]int
}

// indexCards waits for the first chest that needs it.
func (c *checker) indexCards() *cardIndex {
	if c.cards == nil {
		c.cards = &cardIndex{map[string]*Card{}, map[stock]int{}}
		for i := range c.spec.Cards {
			card := &c.spec.Cards[i]
			c.cards.byID[card.ID] = card
			c.addStock(c.cards.counts, card)
		}
	}
	return c.cards
}

func (c *checker) addStock(counts map[stock]int, card *Card) {
	for _, set := range append(card.allSets(), "") {
		counts[stock{set, c.rarities[card.Rarity]}]++
	}
}

func (c *checker) checkFeatured(at path, chest ChestSpec) {
	seen := map[string]bool{}
	for i, featured := range chest.Featured {
		at := at.to(i)
		c.percent(at.to("chance"), featured.Chance)
		if featured.SureAfter != 0 {
			c.number(at.to("sure_after"), int64(featured.SureAfter), 1, MaxWithin)
		} else if featured.Chance == 0 {
			c.report(at.to("chance"), "chance is 0%% and there is no sure_after, so the featured cards never drop")
		}
		r, known := c.rarity(at.to("rarity"), featured.Rarity)
		switch {
		case !known:
		case seen[featured.Rarity]:
			c.report(at, "rarity %q is featured twice: list all its featured cards in one entry", featured.Rarity)
		default:
			c.checkFeaturedCards(at, chest, featured, r)
		}
		seen[featured.Rarity] = true
	}
}

func (c *checker) checkFeaturedCards(at path, chest ChestSpec, featured Featured, r int) {
	ids := slices.Collect(featured.Cards.All())
	if len(ids) < 1 || len(ids) > maxFeaturedCards {
		c.report(at.to("cards"), "cards has %d cards, out of the range 1 to %d", len(ids), maxFeaturedCards)
		return
	}
	index := c.indexCards()
	seen := map[string]bool{}
	featuredIn := map[stock]int{}
	for i, id := range ids {
		card := index.byID[id]
		switch {
		case card == nil:
			c.report(at.to("cards", i), "unknown card %.70q", id)
		case card.Rarity != featured.Rarity:
			c.report(at.to("cards", i), "card %q is %.70q, so it cannot be featured as %q", id, card.Rarity, featured.Rarity)
		case seen[id]:
			c.report(at.to("cards", i), "card %q is featured twice", id)
		default:
			c.addStock(featuredIn, card)
		}
		seen[id] = true
	}
	sets := chest.Sets
	if len(sets) == 0 {
		sets = []string{""}
	}
	hasOthers := func(set string) bool { return index.counts[stock{set, r}] > featuredIn[stock{set, r}] }
	if featured.Chance < hundredPercent && !slices.ContainsFunc(sets, hasOthers) {
		c.report(at, "a loss has no card to draw: chest %.70q has no other card of %q; add one, or say chance: 100%%", chest.ID, featured.Rarity)
	}
}
