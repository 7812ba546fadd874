package domain

import "slices"

const (
	maxProductLength = 200
	maxAge           = 150
)

var shops = []Shop{Apple, Google, Studio}

// UsesMoney reports whether the catalog has products or restrictions.
func (c *Catalog) UsesMoney() bool {
	return len(c.spec.Restrictions) > 0 || slices.ContainsFunc(c.spec.Offers, Offer.IsForMoney)
}

// PaidCurrencies lists the currencies that are sold for money.
func (c *Catalog) PaidCurrencies() []string { return slices.Clone(c.paidCurrencies) }

// paidCurrencies lists the currencies that are sold for money, each once.
func (s *CatalogSpec) paidCurrencies() (currencies []string) {
	for _, offer := range s.Offers {
		if !offer.IsForMoney() {
			continue
		}
		for currency := range offer.Gives.Currencies.All() {
			if !slices.Contains(currencies, currency) {
				currencies = append(currencies, currency)
			}
		}
	}
	return currencies
}

func (c *checker) checkProducts() {
	type product struct {
		shop Shop
		id   string
	}
	soldAs := map[product]string{}
	for i, offer := range c.spec.Offers {
		if !offer.IsForMoney() {
			continue
		}
		at := path{"offers", i}
		if !offer.Cost.IsZero() {
			c.report(at.to("cost"), "offer %.70q has both a cost and products: keep one", offer.ID)
		}
		for currency := range offer.Gives.Currencies.All() {
			if c.caps[currency] > 0 {
				c.report(at.to("gives", "currencies", currency), "%s has a cap, so it cannot be sold for money", currency)
			}
		}
		for _, shop := range shops {
			id := offer.Products.of(shop)
			where := at.to("products", string(shop))
			other, isTaken := soldAs[product{shop, id}]
			switch {
			case id == "" || !c.text(where, id, maxProductLength):
			case !IsShopID(id):
				c.report(where, "the product id %q may have only printable ASCII characters, and no space", id)
			case isTaken:
				c.report(where, "the product %q is also that of the offer %.70q, and a purchase could be either", id, other)
			}
			soldAs[product{shop, id}] = offer.ID
		}
	}
}

func (c *checker) checkRestrictions() {
	sold := c.spec.paidCurrencies()
	for i, restriction := range c.spec.Restrictions {
		at := path{"restrictions", i}
		for country := range restriction.Countries.All() {
			if !slices.Contains(countries, country) {
				c.report(at.to("countries"), "%.70q is not a country: write its code of ISO 3166 in two capitals, such as GB or JP", country)
			}
		}
		if restriction.UnderAge != 0 {
			c.number(at.to("under_age"), int64(restriction.UnderAge), 1, maxAge)
		}
		c.amounts(at.to("paid_per_month"), restriction.PaidPerMonth, 0)
		unlisted := slices.Clone(sold)
		for currency := range restriction.PaidPerMonth.All() {
			unlisted = slices.DeleteFunc(unlisted, func(other string) bool { return other == currency })
		}
		if len(unlisted) > 0 {
			c.report(at.to("paid_per_month"), "paid_per_month lacks %s: it must list every currency that is sold for money", examples(unlisted))
		} else if restriction.PaidPerMonth.IsZero() {
			c.report(at, "paid_per_month is missing")
		}
	}
}
