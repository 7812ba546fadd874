package domain

import (
	"maps"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrSpendingLimit refuses to spend more paid currency than a [Restriction] leaves.
var ErrSpendingLimit = fault.New(fault.Forbidden, "SPENDING_LIMIT", "this would pass the month's limit on paid currency")

// Restriction bounds the paid currency that some players spend. It matches those who meet all of its conditions.
type Restriction struct {
	// Countries are codes of ISO 3166. Without any, every country matches.
	Countries List `json:"countries,omitzero"`
	// UnderAge is 0 to match every age.
	UnderAge int `json:"under_age,omitzero"`
	// PaidPerMonth is for a UTC month, and has every currency that is sold for money.
	PaidPerMonth Amounts `json:"paid_per_month"`
}

func (r Restriction) matches(region Region, now time.Time) bool {
	if region == (Region{}) {
		return true
	}
	inCountry := r.Countries.IsZero() || slices.Contains(slices.Collect(r.Countries.All()), region.Country)
	// Only the year is known, so this year's birthday may be still to come.
	leastAge := now.UTC().Year() - region.BirthYear - 1
	return inCountry && (r.UnderAge == 0 || leastAge < r.UnderAge)
}

// boundsFor has 0 for a paid currency that the restriction does not list, which an earlier catalog sold.
func (r Restriction) boundsFor(paid Amounts) map[string]int64 {
	bounds := map[string]int64{}
	for currency := range paid.All() {
		bounds[currency] = 0
	}
	maps.Insert(bounds, r.PaidPerMonth.All())
	return bounds
}

// Restrictions lists the catalog's restrictions.
func (c *Catalog) Restrictions() []Restriction { return slices.Clone(c.spec.Restrictions) }

// Allowance is how much of one currency's paid part a player may spend this month.
type Allowance struct {
	Currency     string    `json:"currency"`
	PaidPerMonth int64     `json:"paid_per_month"`
	Left         int64     `json:"left"`
	RenewsAt     time.Time `json:"renews_at"`
}

// Allowances has the strictest restriction that matches the player, for each currency that has one.
func (p *Player) Allowances(now time.Time) []Allowance {
	bounds := map[string]int64{}
	for _, restriction := range p.Collection.catalog.spec.Restrictions {
		if !restriction.matches(p.Standing.Region, now) {
			continue
		}
		for currency, bound := range restriction.boundsFor(p.Standing.Paid) {
			strictest, isBounded := bounds[currency]
			if !isBounded || bound < strictest {
				bounds[currency] = bound
			}
		}
	}
	month, spent := p.Standing.spentInMonth(now)
	allowances := []Allowance{}
	for _, currency := range slices.Sorted(maps.Keys(bounds)) {
		left := max(0, bounds[currency]-spent.Get(currency))
		allowances = append(allowances, Allowance{currency, bounds[currency], left, month.AddDate(0, 1, 0)})
	}
	return allowances
}

// spentInMonth never goes back a month, so an instance whose clock is behind renews nothing.
func (s *Standing) spentInMonth(now time.Time) (month time.Time, spent Amounts) {
	month, _ = Month.around(now)
	if month.After(s.Month) {
		return month, Amounts{}
	}
	return s.Month, s.Spent
}

func (s *Standing) countSpending(paid Amounts, now time.Time) {
	if paid.IsZero() {
		return
	}
	month, spent := s.spentInMonth(now)
	s.Month = month
	s.Spent = spent.Plus(paid)
}

func (p *Player) requireAllowance(paid Amounts, now time.Time) error {
	if paid.IsZero() {
		return nil
	}
	for _, allowance := range p.Allowances(now) {
		amount := paid.Get(allowance.Currency)
		if amount <= allowance.Left {
			continue
		}
		hint := ""
		if p.Standing.Region == (Region{}) {
			hint = "; every restriction holds until the player has stated a region"
		}
		return ErrSpendingLimit.Saying("this takes %d paid %s, and the limit is %d a month, with %d left%s",
			amount, allowance.Currency, allowance.PaidPerMonth, allowance.Left, hint)
	}
	return nil
}

// payFor pays for an order of known goods, within the restrictions unless the goods are exempt.
func (d *draft) payFor(goods Bundle, cost Amounts, order Order) error {
	err := d.pay(cost, order.Count, d.Reason)
	if err != nil || d.Paid.IsZero() || d.player.Collection.catalog.isExempt(goods) {
		return err
	}
	d.changeStanding().countSpending(d.PaidSpent(), order.At)
	return d.player.requireAllowance(d.PaidSpent(), order.At)
}

// isExempt reports goods that cannot be turned into a chest: named cards that cannot be sold.
func (c *Catalog) isExempt(goods Bundle) bool {
	for cardID := range goods.Cards.All() {
		if !c.rarityOf(cardID).SellFor.IsZero() {
			return false
		}
	}
	return goods.Currencies.IsZero()
}

func (c *Catalog) rarityOf(cardID string) Rarity {
	return c.spec.Rarities[c.cards[c.positions[cardID]].rarity]
}

// isBarredFrom reports an offer for money that gives a currency of which the player may spend nothing paid.
// Such a player is not offered cards that would turn into free currency either, by a sale or a conversion.
func (p *Player) isBarredFrom(offer Offer, allowances []Allowance) bool {
	catalog := p.Collection.catalog
	givesFreeCurrency := !catalog.isExempt(Bundle{Cards: offer.Gives.Cards})
	for cardID, copies := range offer.Gives.Cards.All() {
		givesFreeCurrency = givesFreeCurrency || int(copies) > p.Collection.roomAt(catalog.positions[cardID])
	}
	return slices.ContainsFunc(allowances, func(allowance Allowance) bool {
		return allowance.PaidPerMonth == 0 && (givesFreeCurrency || offer.Gives.Currencies.Get(allowance.Currency) > 0)
	})
}
