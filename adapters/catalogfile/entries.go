package catalogfile

import (
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/datafile"
)

// addReaders lets a file be decoded straight into a [domain.CatalogSpec], whose JSON tags are its keys.
// The readers see what the domain cannot: whether a zero was written or left out.
func addReaders(doc *datafile.Value) {
	datafile.ReadWith(doc, listOf[domain.Currency]("currencies", domain.MaxCurrencies))
	datafile.ReadWith(doc, listOf[domain.Rarity]("rarities", domain.MaxRarities))
	datafile.ReadWith(doc, listOf[domain.ChestSpec]("chests", domain.MaxChests))
	datafile.ReadWith(doc, listOf[domain.Offer]("offers", domain.MaxOffers))
	datafile.ReadWith(doc, listOf[domain.Restriction]("restrictions", domain.MaxRestrictions))
	datafile.ReadWith(doc, decodeCurrency)
	datafile.ReadWith(doc, decodeRarity)
	datafile.ReadWith(doc, decodeCard)
	datafile.ReadWith(doc, decodeChest)
	datafile.ReadWith(doc, decodeOffer)
	datafile.ReadWith(doc, decodeProducts)
	datafile.ReadWith(doc, decodeRestriction)
	datafile.ReadWith(doc, decodeBundle)
	datafile.ReadWith(doc, decodeLimit)
	datafile.ReadWith(doc, decodeWeights)
	datafile.ReadWith(doc, decodeAmounts)
	datafile.ReadWith(doc, decodeTexts)
	datafile.ReadWith(doc, decodeTextList)
	addDropReaders(doc)
}

// listOf reads a list of up to limit items.
func listOf[T any](of string, limit int) func(datafile.Value) []T {
	return func(list datafile.Value) (items []T) {
		if list.Len() > limit {
			list.Fail("the catalog has %d %s, over the limit of %d", list.Len(), of, limit)
			return nil
		}
		list.Decode(&items)
		return items
	}
}

func decodeCurrency(value datafile.Value) (currency domain.Currency) {
	value.Decode(&currency)
	value.RefuseBlank("initial", "cap")
	refuseZero(value.Get("cap"), currency.Cap, "is 0: leave it out for a currency without a cap")
	return currency
}

func decodeRarity(value datafile.Value) (rarity domain.Rarity) {
	value.DecodeFields(&rarity, "conversion_gold")
	value.RefuseBlank("max_copies", "conversion", "craft_cost", "sell_for")
	refuseZero(value.Get("max_copies"), rarity.MaxCopies, "is 0, out of the range 1 to 255")
	return rarity
}

func decodeCard(value datafile.Value) (card domain.Card) {
	set := value.Get("set")
	if set.Len() > 0 {
		set.Fail("set takes one set: write sets for a list")
	}
	value.Decode(&card)
	return card
}

func decodeChest(value datafile.Value) (chest domain.ChestSpec) {
	given := value.DecodeFields(&chest, "cost_gold", "cards_per_open", "weights")
	if given == nil {
		return chest
	}
	requireSlots(value, given)
	if !given["cost_gold"] && !given["cost"] && !given["limit"] {
		value.FailMissing("cost_gold is missing from %s: a chest needs cost_gold or cost, or a limit if it is free", value.Label())
	}
	value.RefuseBlank("cost", "bonus", "limit", "duplicates", "slots", "variants", "featured", "counter_group")
	refuseZero(value.Get("counter_group"), chest.CounterGroup, "is empty: name a group, or leave it out")
	refuseZero(value.Get("duplicates"), chest.Duplicates, "is empty, and must be never or allowed")
	return chest
}

func decodeOffer(value datafile.Value) (offer domain.Offer) {
	value.Decode(&offer)
	value.RefuseBlank("cost", "limit", "products")
	return offer
}

func decodeProducts(value datafile.Value) (products domain.Products) {
	if !value.Decode(&products) {
		return products
	}
	const isEmpty = "is empty: give its product id, or leave it out"
	refuseZero(value.Get("apple"), products.Apple, isEmpty)
	refuseZero(value.Get("google"), products.Google, isEmpty)
	refuseZero(value.Get("studio"), products.Studio, isEmpty)
	if products == (domain.Products{}) {
		value.Fail("products needs a product id for apple, google or studio")
	}
	return products
}

// decodeRestriction refuses an empty condition, which would match every player.
func decodeRestriction(value datafile.Value) (restriction domain.Restriction) {
	if !value.Decode(&restriction) {
		return restriction
	}
	value.RefuseBlank("countries", "under_age")
	refuseZero(value.Get("under_age"), restriction.UnderAge, "is 0: leave it out to match every age")
	countries := value.Get("countries")
	if countries.IsList() && restriction.Countries.IsZero() {
		countries.Fail("countries is empty: leave it out to match every country")
	}
	return restriction
}

func decodeBundle(value datafile.Value) (bundle domain.Bundle) {
	value.RefuseBlank("currencies", "cards")
	value.DecodeWhole(&bundle)
	return bundle
}

func decodeLimit(value datafile.Value) (limit domain.Limit) {
	if value.Decode(&limit) && limit == (domain.Limit{}) {
		value.Fail("limit needs a count of 1 or more and a per, as in {count: 1, per: day}")
	}
	return limit
}

// refuseZero reports a zero that was written, which the domain would take for an absent key.
func refuseZero[T comparable](value datafile.Value, decoded T, complaint string) {
	var zero T
	_, isWritten := value.Text()
	if isWritten && decoded == zero {
		value.Fail("%s %s", value.Label(), complaint)
	}
}

func decodeAmounts(value datafile.Value) domain.Amounts {
	var amounts map[string]int64
	number, isSingle := value.Text()
	switch {
	case isSingle && value.Label() != "cards" && isDigits(number):
		value.Fail("%s needs a currency, as in {gold: %.20s}", value.Label(), number)
	case !value.Decode(&amounts):
	case len(amounts) == 0:
		value.Fail("%s is empty: give it an amount, or leave it out", value.Label())
	case len(amounts) > domain.MaxBundleCards:
		value.Fail("%s has %d amounts, over the limit of %d", value.Label(), len(amounts), domain.MaxBundleCards)
	default:
		return domain.AmountsOf(amounts)
	}
	return domain.Amounts{}
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func decodeTexts(value datafile.Value) domain.Texts {
	var texts map[string]string
	value.Decode(&texts)
	return domain.TextsOf(texts)
}

func decodeTextList(value datafile.Value) domain.List {
	var items []string
	value.DecodeWhole(&items)
	return domain.ListOf(items...)
}
