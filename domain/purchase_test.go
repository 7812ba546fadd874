package domain_test

import (
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// customer has bought 1,000 gems, and may spend 100 of them a month. COMMON cards sell for dust, and RARE ones do not sell.
func customer(t *testing.T, gives domain.Bundle) (*domain.Player, *domain.Purchase) {
	spec := shopSpec()
	spec.Currencies[0].Initial = 0
	spec.Rarities[0].CraftCost = domain.Amount("gems", 60)
	spec.Rarities[1].CraftCost = domain.Amount("gems", 60)
	spec.Chests[0].Bonus = domain.Amount("gems", 30)
	spec.Chests[0].Limit = domain.Limit{Count: 50, Per: domain.Day}
	spec.Chests = append(spec.Chests, domain.ChestSpec{
		ID: "gift", Name: "Gift", CardsPerOpen: 1, Weights: spec.Chests[0].Weights,
		Bonus: domain.Amount("gems", 7), Limit: domain.Limit{Count: 1, Per: domain.Day},
	})
	gives.Currencies = domain.Amount("gems", 1000)
	pack := domain.Offer{ID: "pack", Name: "Pack", Products: domain.Products{Studio: "pack"}, Gives: gives}
	rareCard := domain.Offer{ID: "rare", Name: "Rare", Cost: domain.Amount("gems", 150), Gives: domain.Bundle{Cards: domain.Amount("R0", 1)}}
	spec.Offers = append(spec.Offers, pack, rareCard)
	spec.Restrictions = []domain.Restriction{{PaidPerMonth: domain.Amount("gems", 100)}}
	catalog, _, player := build(t, spec)
	purchase := &domain.Purchase{ID: "first", Quantity: 1}
	expect.Value(player.ReceivePurchase(purchase, pack, monday))(t)
	expect.Equal(t, catalog.UsesMoney(), true)
	return player, purchase
}

func setRefunded(t *testing.T, player *domain.Player, purchase *domain.Purchase, refunded bool) string {
	purchase.SetRefunded(refunded, monday)
	return told(*expect.Value(player.ApplyRefund(purchase))(t), nil)
}

func TestOnlyNamedCardsThatCannotBeSoldAreExempt(t *testing.T) {
	player, _ := customer(t, domain.Bundle{})
	expect.Value(player.Buy("rare", order(1, nil)))(t)
	expect.Value(player.Craft("R1", order(1, nil)))(t)
	expect.Equal(t, player.Allowances(monday)[0].Left, 100)

	expect.Value(player.Craft("C1", order(1, nil)))(t)
	expect.Value(player.Buy("card", order(1, nil)))(t)
	expect.Equal(t, player.Allowances(monday)[0].Left, 30)
	before := player.Clone()
	expect.Equal(t, told(player.Craft("C1", order(1, nil))), "SPENDING_LIMIT")
	expect.Equal(t, *player, before, "a refusal changes nothing")
}

func TestARefusalOfSeveralOpensTellsNothingOfTheirRolls(t *testing.T) {
	player, _ := customer(t, domain.Bundle{})
	expect.Value(player.Grant(domain.Bundle{Currencies: domain.Amount("gems", 80)}, ""))(t)
	chest := player.Collection.Catalog().Chests()[0]
	rolls := 0
	next := func() domain.Source { rolls++; return lowest{} }
	// The first open's bonus would keep the two within the limit, but it cannot be counted on.
	expect.ErrorIs(t, expect.ErrorOf(player.OpenChests(chest, order(2, amounts{"gems": 100}), next)), domain.ErrSpendingLimit)
	expect.Equal(t, rolls, 0)

	expect.Value(player.Grant(domain.Bundle{Currencies: domain.Amount("gems", 20)}, ""))(t)
	expect.Value(player.OpenChests(chest, order(2, amounts{"gems": 100}), next))(t)
	expect.Equal(t, player.Allowances(monday)[0].Left, 30, "only what was really spent counts")
}

func TestAClockThatIsBehindDoesNotRenewAnAllowance(t *testing.T) {
	player, _ := customer(t, domain.Bundle{})
	nextMonth := monday.AddDate(0, 1, 0)
	expect.Value(player.Craft("C0", domain.Order{Count: 1, At: nextMonth}))(t)
	expect.Equal(t, told(player.Craft("C1", order(1, nil))), "SPENDING_LIMIT")
	expect.Value(player.Craft("C1", domain.Order{Count: 1, At: nextMonth.AddDate(0, 1, 0)}))(t)
}

func TestAFreeChestPaysOffADebt(t *testing.T) {
	player, purchase := customer(t, domain.Bundle{})
	expect.Value(player.Buy("rare", order(1, nil)))(t)
	setRefunded(t, player, purchase, true)
	free := player.Collection.Catalog().Chests()[1]
	change := expect.Value(player.OpenChests(free, order(1, nil), func() domain.Source { return lowest{} }))(t)[0].Change
	expect.Prints(t, []any{change.Spent(), change.Received(), change.Repaid, player.Standing.Debts()}, "[nothing 7 gems 7 gems 143 gems]")
}

func TestIncomeUnderACapPaysOffADebtFirst(t *testing.T) {
	player, purchase := customer(t, domain.Bundle{Cards: domain.Amount("C0", 2)})
	expect.Value(player.Grant(domain.Bundle{Cards: domain.Amount("C0", -2), Currencies: domain.Amount("dust", -86)}, ""))(t)
	expect.Equal(t, setRefunded(t, player, purchase, true), "-4 dust STORE_REFUND, -1000 gems STORE_REFUND, dropped nothing")
	expect.Prints(t, player.Standing.Debts(), "12 dust")
	income := told(player.Grant(domain.Bundle{Currencies: domain.Amount("dust", 120)}, ""))
	expect.Equal(t, income, "+112 dust ADMIN_GRANT, -12 dust DEBT_REPAYMENT, dropped 8 dust")
}

func TestACardThatConvertsInAReversalIsNotTakenTwice(t *testing.T) {
	player, purchase := customer(t, domain.Bundle{Cards: domain.Amount("R0", 1)})
	setRefunded(t, player, purchase, true)
	expect.Value(player.Grant(domain.Bundle{Cards: domain.Amount("R0", 1)}, ""))(t)
	expect.Equal(t, setRefunded(t, player, purchase, false), "+1000 gems REFUND_REVERSAL, +20 gold DUPLICATE_CONVERT, dropped nothing")
	expect.Equal(t, setRefunded(t, player, purchase, true), "-1000 gems STORE_REFUND, -20 gold STORE_REFUND, dropped nothing")
}

func TestABarredPlayerIsOfferedNoCardThatTurnsIntoCurrency(t *testing.T) {
	spec := shopSpec()
	spec.Offers = nil
	for _, cardID := range []string{"C0", "R0", "R1"} {
		gives := domain.Bundle{Cards: domain.Amount(cardID, 1)}
		spec.Offers = append(spec.Offers, domain.Offer{ID: cardID, Name: cardID, Products: domain.Products{Apple: cardID}, Gives: gives})
	}
	spec.Restrictions = []domain.Restriction{{Countries: domain.ListOf("BE"), UnderAge: 18, PaidPerMonth: amounts{"gems": 0}.frozen()}}
	_, _, player := build(t, spec)
	player.Collection.Restore("R0", 1)
	for region, offered := range map[domain.Region]int{
		{}: 1, {Country: "BE", BirthYear: 2020}: 1, {Country: "BE", BirthYear: 1980}: 3, {Country: "IT", BirthYear: 2020}: 3,
	} {
		player.Standing.Region = region
		expect.Equal(t, len(player.OffersFor(monday)), offered, region)
	}
}

// under moves the player to another catalog, without their cards.
func under(t *testing.T, player *domain.Player, spec domain.CatalogSpec) {
	catalog, _, _ := build(t, spec)
	player.Collection = catalog.NewCollection()
}

func TestACurrencyThatIsNoLongerSoldStaysRestricted(t *testing.T) {
	player, _ := customer(t, domain.Bundle{})
	spec := shopSpec()
	spec.Restrictions = []domain.Restriction{{PaidPerMonth: domain.Amount("gold", 9)}}
	under(t, player, spec)
	expect.Equal(t, told(player.Buy("card", order(1, nil))), "SPENDING_LIMIT")
}

func TestADebtInACurrencyThatHasLeftStopsNothing(t *testing.T) {
	player, purchase := customer(t, domain.Bundle{})
	expect.Value(player.Buy("rare", order(1, nil)))(t)
	setRefunded(t, player, purchase, true)
	expect.Equal(t, told(player.Buy("pouch", order(1, nil))), "IN_DEBT")
	under(t, player, specWith(2, 2, 2))
	play(t, player.Collection.Catalog().Chests()[0], player, lowest{})
	expect.Prints(t, player.Standing.Debts(), "150 gems")
}
