package app

import (
	"maps"
	"slices"

	"github.com/baule-game/baule/domain"
)

// Caution is something that follows from publishing, and that the catalog file does not show.
type Caution struct {
	// Code is such as CAP_LOWERED. Later releases may add more.
	Code string `json:"code"`
	// Kind is what IDs name: currency, rarity, chest or offer. It is empty for the whole catalog.
	Kind    string   `json:"kind,omitempty"`
	IDs     []string `json:"ids"`
	Message string   `json:"message"`
}

var (
	firstNewKeys = Caution{
		Code: "FIRST_NEW_KEYS",
		Message: "version 1.0.0 does not know this catalog's keys, so the database will refuse the writes of its instances: " +
			"upgrade them all first",
	}
	newStateStays = Caution{
		Code: "NEW_STATE_STAYS",
		Message: "version 1.0.0 can read this catalog, but the database still refuses its writes for players " +
			"who have other currencies, copies, used limits, counters of the new drop rules or cards from outside a chest",
	}
	currencyRemoved = Caution{
		Code:    "CURRENCY_REMOVED",
		Message: "a currency that leaves the catalog stays in wallets, with nothing to spend it on",
	}
	initialForNewPlayers = Caution{
		Code:    "INITIAL_FOR_NEW_PLAYERS",
		Message: "only new players get a currency's initial balance; those who have an account get none of it",
	}
	capLowered = Caution{
		Code:    "CAP_LOWERED",
		Message: "a lower cap takes nothing away: players above it keep their balance, and earn no more until they are below it",
	}
	maxCopiesLowered = Caution{
		Code:    "MAX_COPIES_LOWERED",
		Message: "a lower max_copies takes nothing away: players keep the copies that they have",
	}
	notPricedInGold = Caution{
		Code:    "NOT_PRICED_IN_GOLD",
		Message: "a chest that is not priced in gold is refused to older clients, which send no expected_cost in its currency",
	}
	limitStartsNow = Caution{
		Code:    "LIMIT_STARTS_NOW",
		Message: "a new limit does not count what players bought while there was none",
	}
	countersChange = Caution{
		Code:    "COUNTERS_CHANGE",
		Message: "counters are kept by group, so under another counter_group players lose their progress towards this chest's guarantees",
	}
	restrictionsStart = Caution{
		Code:    "RESTRICTIONS_START",
		Message: "every restriction holds for a player who has not stated a region, so the game must ask for it",
	}
	noLongerSold = Caution{
		Code: "NO_LONGER_SOLD",
		Message: "players keep what they bought of a currency, whatever its cap, and its old products still pay; " +
			"a restriction that does not list it lets them spend none of its paid part",
	}
	profitAllowed = Caution{
		Code:    "PROFIT_ALLOWED",
		Message: "allow_profit leaves these out of the search for loops that print money, so players may earn from them without end",
	}
)

// cautions has one element for each code and kind, in the order that they were first added.
type cautions []Caution

func (c *cautions) add(caution Caution, kind string, ids ...string) {
	at := slices.IndexFunc(*c, func(other Caution) bool { return other.Code == caution.Code && other.Kind == kind })
	if at < 0 {
		at = len(*c)
		*c = append(*c, Caution{Code: caution.Code, Kind: kind, IDs: []string{}, Message: caution.Message})
	}
	(*c)[at].IDs = append((*c)[at].IDs, ids...)
}

func cautionsOf(current, next *domain.Catalog) []Caution {
	found := cautions{}
	if current.IsPlain() && !next.IsPlain() {
		found.add(firstNewKeys, "")
	}
	if !current.IsPlain() && next.IsPlain() {
		found.add(newStateStays, "")
	}
	if len(current.Restrictions()) == 0 && len(next.Restrictions()) > 0 {
		found.add(restrictionsStart, "")
	}
	stillSold := next.PaidCurrencies()
	for _, currency := range current.PaidCurrencies() {
		if !slices.Contains(stillSold, currency) {
			found.add(noLongerSold, "currency", currency)
		}
	}
	for _, currency := range pairByID(current.Currencies(), next.Currencies(), func(c domain.Currency) string { return c.ID }) {
		found.addForCurrency(currency.Before, currency.After)
	}
	for _, rarity := range pairByID(current.Rarities(), next.Rarities(), func(r domain.Rarity) string { return r.ID }) {
		found.addForRarity(rarity.Before, rarity.After)
	}
	for _, chest := range next.Chests() {
		before, _ := current.Chest(chest.ID())
		found.addForChest(before, chest)
	}
	for _, offer := range pairOffers(current, next) {
		found.addForOffer(offer.Before, offer.After)
	}
	return found
}

func (c *cautions) addForCurrency(before, after *domain.Currency) {
	const kind = "currency"
	if after == nil {
		c.add(currencyRemoved, kind, before.ID)
		return
	}
	if after.Initial > 0 && (before == nil || before.Initial != after.Initial) {
		c.add(initialForNewPlayers, kind, after.ID)
	}
	// A cap of 0 is none, so any cap is lower.
	if before != nil && after.Cap > 0 && (before.Cap == 0 || after.Cap < before.Cap) {
		c.add(capLowered, kind, after.ID)
	}
}

func (c *cautions) addForRarity(before, after *domain.Rarity) {
	const kind = "rarity"
	if after == nil {
		return
	}
	if before != nil && after.MostCopies() < before.MostCopies() {
		c.add(maxCopiesLowered, kind, after.ID)
	}
	if after.AllowProfit {
		c.add(profitAllowed, kind, after.ID)
	}
}

func (c *cautions) addForChest(before, after *domain.Chest) {
	const kind = "chest"
	spec := after.Spec()
	if !spec.Cost.IsZero() && (before == nil || !sameCurrencies(before.Price(), after.Price())) {
		c.add(notPricedInGold, kind, spec.ID)
	}
	if before != nil && isNewLimit(before.Spec().Limit, spec.Limit) {
		c.add(limitStartsNow, kind, spec.ID)
	}
	if before != nil && before.CounterGroup() != after.CounterGroup() && len(before.Guarantees(nil))+len(before.Featured(nil)) > 0 {
		c.add(countersChange, kind, spec.ID)
	}
	if spec.AllowProfit {
		c.add(profitAllowed, kind, spec.ID)
	}
}

func (c *cautions) addForOffer(before, after *domain.Offer) {
	const kind = "offer"
	if after == nil {
		return
	}
	if before != nil && isNewLimit(before.Limit, after.Limit) {
		c.add(limitStartsNow, kind, after.ID)
	}
	if after.AllowProfit {
		c.add(profitAllowed, kind, after.ID)
	}
}

func sameCurrencies(a, b domain.Amounts) bool {
	anyAmounts := func(int64, int64) bool { return true }
	return maps.EqualFunc(maps.Collect(a.All()), maps.Collect(b.All()), anyAmounts)
}

func isNewLimit(before, after domain.Limit) bool {
	return before == domain.Limit{} && after != domain.Limit{}
}
