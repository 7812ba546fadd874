package domain_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/expect"
)

var monday = time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC)

type amounts map[string]int64

func (a amounts) frozen() domain.Amounts { return domain.AmountsOf(a) }

// shopSpec has two of each rarity's cards, and one of every new key.
func shopSpec() domain.CatalogSpec {
	spec := specWith(2, 2, 2)
	spec.Currencies = []domain.Currency{{ID: "gems", Name: "Gems", Initial: 300}, {ID: "dust", Name: "Dust", Initial: 90, Cap: 100}}
	spec.Rarities[0] = domain.Rarity{
		ID: "COMMON", MaxCopies: 2, Conversion: domain.Amount("dust", 6), CraftCost: domain.Amount("dust", 40), SellFor: domain.Amount("dust", 8),
	}
	chest := &spec.Chests[0]
	chest.CostGold, chest.Cost, chest.Bonus = 0, domain.Amount("gems", 100), amounts{"dust": 5, "gold": 1}.frozen()
	chest.Duplicates = domain.DuplicatesAllowed
	spec.Offers = []domain.Offer{
		{ID: "pouch", Name: "Pouch", Cost: domain.Amount("gold", 200), Gives: domain.Bundle{Currencies: domain.Amount("gems", 100)}},
		{ID: "card", Name: "Card", Cost: domain.Amount("gems", 10), Gives: domain.Bundle{Cards: domain.Amount("C0", 1)}},
		{ID: "gift", Name: "Gift", Gives: domain.Bundle{Currencies: domain.Amount("dust", 6)}, Limit: domain.Limit{Count: 2, Per: domain.Day}},
	}
	return spec
}

func order(count int, expected amounts) domain.Order {
	order := domain.Order{Count: count, At: monday}
	if expected != nil {
		order.Expected = new(expected.frozen())
	}
	return order
}

// told words a change, or the code that refused it.
func told(change domain.Change, err error) string {
	if err != nil {
		return fault.From(err).Code
	}
	text := ""
	for _, posting := range change.Postings {
		text += fmt.Sprintf("%+d %s %s, ", posting.Amount, posting.Currency, posting.Reason)
	}
	for _, move := range change.Moves {
		text += fmt.Sprintf("%+d %s %s, ", move.Delta, move.CardID, change.Reason)
	}
	return text + "dropped " + change.Dropped.String()
}

func TestWhatEachActionDoes(t *testing.T) {
	type action func(*domain.Player) (domain.Change, error)
	craft := func(id string, o domain.Order) action {
		return func(p *domain.Player) (domain.Change, error) { return p.Craft(id, o) }
	}
	sell := func(id string, o domain.Order) action {
		return func(p *domain.Player) (domain.Change, error) { return p.Sell(id, o) }
	}
	buy := func(id string, o domain.Order) action {
		return func(p *domain.Player) (domain.Change, error) { return p.Buy(id, o) }
	}
	grant := func(currencies, cards amounts, reason domain.Reason) action {
		return func(p *domain.Player) (domain.Change, error) {
			return p.Grant(domain.Bundle{Currencies: currencies.frozen(), Cards: cards.frozen()}, reason)
		}
	}
	open := func(o domain.Order) action {
		return func(p *domain.Player) (domain.Change, error) {
			openings, err := p.OpenChests(p.Collection.Catalog().Chests()[0], o, func() domain.Source { return lowest{} })
			if err != nil {
				return domain.Change{}, err
			}
			return openings[0].Change, nil
		}
	}
	// The player has 1000 gold, 300 gems, 90 of at most 100 dust, 7 of a currency that has left, and two of C1.
	for _, c := range []struct {
		name   string
		action action
		want   string
	}{
		{"craft two", craft("C0", order(2, amounts{"dust": 40})), "-80 dust CARD_CRAFT, +2 C0 CARD_CRAFT, dropped nothing"},
		{"craft past the copies", craft("C1", order(1, nil)), "MAX_COPIES"},
		{"craft at another cost", craft("C0", order(2, amounts{"dust": 80})), "COST_CHANGED"},
		{"craft expecting it free", craft("C0", order(1, amounts{})), "COST_CHANGED"},
		{"craft none", craft("C0", order(0, nil)), "INVALID_FIELD"},
		{"craft too many", craft("C0", order(256, nil)), "INVALID_FIELD"},
		{"craft a rarity with no cost", craft("R0", order(1, nil)), "NOT_CRAFTABLE"},
		{"craft an unknown card", craft("X", order(1, nil)), "CARD_NOT_FOUND"},
		{"sell one", sell("C1", order(1, amounts{"dust": 8, "gold": 0})), "+8 dust CARD_SALE, -1 C1 CARD_SALE, dropped nothing"},
		{"sell past the cap", sell("C1", order(2, nil)), "CAP_REACHED"},
		{"sell for another gain", sell("C1", order(1, amounts{"dust": 9})), "COST_CHANGED"},
		{"sell expecting a loss", sell("C1", order(1, amounts{"dust": -8})), "INVALID_FIELD"},
		{"sell what is not held", sell("C0", order(1, nil)), "NOT_ENOUGH_COPIES"},
		{"sell a rarity with no price", sell("R0", order(1, nil)), "NOT_SELLABLE"},
		{"exchange five times", buy("pouch", order(5, nil)), "-1000 gold OFFER_BUY, +500 gems OFFER_BUY, dropped nothing"},
		{"exchange six times", buy("pouch", order(6, nil)), "INSUFFICIENT_GOLD"},
		{"buy cards", buy("card", order(2, nil)), "-20 gems OFFER_BUY, +2 C0 OFFER_BUY, dropped nothing"},
		{"buy past the copies", buy("card", order(3, nil)), "MAX_COPIES"},
		{"take a gift", buy("gift", order(1, amounts{})), "+6 dust OFFER_BUY, dropped nothing"},
		{"take a gift past the cap", buy("gift", order(2, nil)), "CAP_REACHED"},
		{"take a gift past its limit", buy("gift", order(3, nil)), "LIMIT_REACHED"},
		{"buy an unknown offer", buy("X", order(1, nil)), "OFFER_NOT_FOUND"},
		{
			"open into copies and a cap", open(order(1, amounts{"gems": 100})),
			"-100 gems CHEST_OPEN, +6 dust DUPLICATE_CONVERT, +4 dust CHEST_BONUS, +1 gold CHEST_BONUS, " +
				"+1 C0 CHEST_OPEN, +1 C0 CHEST_OPEN, dropped 1 dust",
		},
		{"open for gems without saying so", open(order(1, nil)), "COST_CHANGED"},
		{"open more than can be paid at once", open(order(4, amounts{"gems": 100})), "INSUFFICIENT_FUNDS"},
		{"open 101", open(order(101, amounts{"gems": 100})), "INVALID_FIELD"},
		{
			"grant past a cap and the copies", grant(amounts{"dust": 7}, amounts{"C0": 3}, "QUEST"),
			"+7 dust QUEST, +3 dust DUPLICATE_CONVERT, +2 C0 QUEST, dropped 3 dust",
		},
		{"give and take", grant(amounts{"gems": -1, "gold": 1}, amounts{"C1": -2}, ""),
			"-1 gems ADMIN_TAKE, +1 gold ADMIN_GRANT, -2 C1 ADMIN_TAKE, dropped nothing"},
		{"take a currency that has left", grant(amounts{"shells": -7}, nil, ""), "-7 shells ADMIN_TAKE, dropped nothing"},
		{"give a currency that has left", grant(amounts{"shells": 7}, nil, ""), "INVALID_FIELD"},
		{"take too much", grant(amounts{"gems": -301}, nil, ""), "INSUFFICIENT_FUNDS"},
		{"take too many", grant(nil, amounts{"C1": -3}, ""), "NOT_ENOUGH_COPIES"},
		{"grant nothing", grant(nil, nil, ""), "INVALID_FIELD"},
		{"grant 0", grant(amounts{"gems": 0}, nil, ""), "INVALID_FIELD"},
		{"grant an unknown card", grant(nil, amounts{"X": 1}, ""), "INVALID_FIELD"},
		{"grant for a sentence", grant(amounts{"gems": 1}, nil, "a quest"), "INVALID_FIELD"},
		{"grant as if it were an open", grant(amounts{"gems": 1}, nil, domain.ChestOpen), "INVALID_FIELD"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, _, player := build(t, shopSpec())
			player.Wallet = expect.Must(domain.WalletOf(player.Wallet.Balances().Plus(domain.Amount("shells", 7))))
			player.Collection.Restore("C1", 2)
			expect.Equal(t, told(c.action(player)), c.want)
		})
	}
}

func TestTheWholePriceOfSeveralOpensComesFirst(t *testing.T) {
	spec := specWith(1)
	spec.Chests[0].Weights = map[string]domain.Weight{"COMMON": unit}
	spec.Chests[0].CardsPerOpen, spec.Chests[0].AllowProfit = 11, true
	_, chest, player := build(t, spec)
	next := func() domain.Source { return lowest{} }
	// Each open gives back more than it costs.
	expect.ErrorIs(t, expect.ErrorOf(player.OpenChests(chest, order(11, nil), next)), domain.ErrInsufficientGold)
	expect.Equal(t, len(expect.Value(player.OpenChests(chest, order(10, nil), next))(t)), 10)
	expect.Contains(t, expect.ErrorOf(player.OpenChests(chest, order(91, nil), next)).Error(), "count must be from 1 to 90")
}

func TestWhenALimitRenews(t *testing.T) {
	at := func(text string) time.Time { return expect.Must(time.Parse(time.RFC3339, text)) }
	for _, c := range []struct {
		name            string
		per, laterPer   domain.Period
		bought, renewed string
	}{
		{"a day in UTC", domain.Day, domain.Day, "2027-02-02T01:00:00+03:00", "2027-02-02T00:00:00Z"},
		{"a week, bought on Monday", domain.Week, domain.Week, "2027-02-01T00:00:00Z", "2027-02-08T00:00:00Z"},
		{"a week, bought on Sunday", domain.Week, domain.Week, "2027-02-07T23:59:59Z", "2027-02-08T00:00:00Z"},
		{"a month, bought on the 31st", domain.Month, domain.Month, "2027-01-31T12:00:00Z", "2027-02-01T00:00:00Z"},
		{"a month at the end of the year", domain.Month, domain.Month, "2027-12-01T00:00:00Z", "2028-01-01T00:00:00Z"},
		{"ever, changed to a day", domain.Ever, domain.Day, "2027-02-01T12:00:00Z", "2027-02-02T00:00:00Z"},
		{"a day, changed to a week", domain.Day, domain.Week, "2027-02-01T12:00:00Z", "2027-02-02T00:00:00Z"},
		{"ever", domain.Ever, domain.Ever, "2027-02-01T12:00:00Z", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			spec := shopSpec()
			spec.Offers[0].Limit = domain.Limit{Count: 1, Per: c.per}
			_, _, player := build(t, spec)
			buy := func(now time.Time) error { return expect.ErrorOf(player.Buy("pouch", domain.Order{Count: 1, At: now})) }
			expect.NoError(t, buy(at(c.bought)))
			spec.Offers[0].Limit.Per = c.laterPer
			later, _, _ := build(t, spec)
			player.Collection = later.NewCollection()
			status := later.Offers()[0].LimitFor(player, at(c.bought))
			expect.Equal(t, status.Left, 0)
			if c.renewed == "" {
				expect.Equal(t, status.RenewsAt, nil)
				expect.ErrorIs(t, buy(monday.AddDate(100, 0, 0)), domain.ErrLimitReached)
				return
			}
			renewed := at(c.renewed)
			expect.Equal(t, *status.RenewsAt, renewed)
			expect.ErrorIs(t, buy(renewed.Add(-time.Microsecond)), domain.ErrLimitReached)
			expect.NoError(t, buy(renewed))
			expect.ErrorIs(t, buy(renewed.Add(-time.Second)), domain.ErrLimitReached, "on an instance whose clock is behind")
		})
	}
}

func TestLimitsAreKeptApartAndDroppedOnceOver(t *testing.T) {
	spec := shopSpec()
	spec.Offers[0].ID = "base"
	spec.Offers[0].Limit = domain.Limit{Count: 1, Per: domain.Week}
	spec.Chests[0].Limit = domain.Limit{Count: 1, Per: domain.Day}
	_, chest, player := build(t, spec)
	expect.Value(player.OpenChests(chest, order(1, amounts{"gems": 100}), func() domain.Source { return lowest{} }))(t)
	expect.Equal(t, chest.LimitFor(player, monday).Left, 0)
	expect.Equal(t, chest.LimitFor(player, monday.AddDate(0, 0, 1)).Left, 1)
	clone := player.Clone()
	expect.Value(clone.Buy("base", order(1, nil)))(t)
	expect.Equal(t, len(clone.Limits), 2, "an offer with a chest's id")

	tuesday := monday.AddDate(0, 0, 1).Add(time.Hour)
	expect.Value(player.Buy("base", domain.Order{Count: 1, At: tuesday}))(t)
	expect.Equal(t, player.Limits, []domain.LimitUse{{OfferID: "base", Count: 1, Last: tuesday, Per: domain.Week}})
}

func TestWhatHasNotStartedIsHidden(t *testing.T) {
	spec := shopSpec()
	tuesday := monday.AddDate(0, 0, 1)
	for _, id := range []string{"secret", "teaser"} {
		spec.Cards = append(spec.Cards, domain.Card{ID: id, Name: id, Rarity: "COMMON"})
	}
	spec.Chests[0].Sets = []string{"set0"}
	spec.Offers[0].Gives.Cards = domain.Amount("teaser", 1)
	spec.Offers[1].Gives.Cards = amounts{"secret": 1, "teaser": 1}.frozen()
	spec.Offers[1].AvailableFrom, spec.Offers[1].AvailableUntil = tuesday, tuesday.Add(time.Hour)
	catalog, _, player := build(t, spec)
	player.Collection.Restore("secret", 1)

	public := expect.Value(domain.NewCatalog(catalog.PublicSpec(monday)))(t)
	_, hasSecret := public.Card("secret")
	_, hasTeaser := public.Card("teaser")
	expect.Equal(t, []any{hasSecret, hasTeaser, len(public.Offers())}, []any{false, true, 2})
	expect.Equal(t, told(player.Craft("secret", order(1, nil))), "CARD_NOT_FOUND")
	expect.Equal(t, told(player.Sell("secret", order(1, nil))), "CARD_NOT_FOUND")
	expect.Equal(t, told(player.Buy("card", order(1, nil))), "OFFER_NOT_FOUND")

	expect.Equal(t, catalog.PublicSpec(tuesday), catalog.Spec())
	expect.Value(player.Sell("secret", domain.Order{Count: 1, At: tuesday}))(t)
	expect.Value(player.Buy("card", domain.Order{Count: 1, At: tuesday}))(t)
	expect.Equal(t, told(player.Buy("card", domain.Order{Count: 1, At: tuesday.Add(time.Hour)})), "OFFER_NOT_FOUND")
}

func TestWhichRulesAndStateAPlayerHas(t *testing.T) {
	_, chest, player := build(t, specWith(2, 2, 2))
	play(t, chest, player, lowest{})
	expect.Value(player.Grant(domain.Bundle{Currencies: domain.Amount("gold", 5), Cards: domain.Amount("C0", 1)}, "QUEST"))(t)
	expect.Equal(t, []any{player.Rules(), player.IsPlain()}, []any{1, true}, "a granted card that converted")
	expect.Value(player.Grant(domain.Bundle{Cards: domain.Amount("L0", 1)}, ""))(t)
	expect.Equal(t, []any{player.Rules(), player.IsPlain()}, []any{2, false}, "a granted card")

	for name, change := range map[string]func(*domain.Player){
		"gems":    func(p *domain.Player) { p.Wallet = expect.Must(domain.WalletOf(domain.Amount("gems", 1))) },
		"copies":  func(p *domain.Player) { p.Collection.Restore("C0", 2) },
		"a limit": func(p *domain.Player) { p.Limits = []domain.LimitUse{{OfferID: "gift"}} },
	} {
		_, _, player = build(t, specWith(2, 2, 2))
		change(player)
		expect.Equal(t, player.IsPlain(), false, name)
	}
	_, _, player = build(t, shopSpec())
	expect.Equal(t, player.Rules(), 2)
}

func TestPackedCopiesThatDoNotFitAreRefused(t *testing.T) {
	catalog, _, player := build(t, shopSpec())
	_, owned := player.Collection.Pack()
	for _, copies := range [][]byte{{0}, {6, 1}, {5, 1, 1, 1}, {0x80}} {
		expect.Contains(t, expect.ErrorOf(catalog.UnpackWithCopies(owned, copies)).Error(), "does not fit")
	}
}

func TestALoweredCapTakesNothing(t *testing.T) {
	_, _, player := build(t, shopSpec())
	player.Wallet = expect.Must(domain.WalletOf(domain.Amount("dust", 150)))
	expect.Equal(t, told(player.Grant(domain.Bundle{Currencies: domain.Amount("dust", 5)}, "")), "dropped 5 dust")
	expect.Equal(t, player.Wallet.Of("dust"), 150)
}

func TestAClockThatIsBehindDoesNotRenewALimitAgain(t *testing.T) {
	spec := shopSpec()
	spec.Offers[0].Limit = domain.Limit{Count: 2, Per: domain.Day}
	_, _, player := build(t, spec)
	expect.Value(player.Buy("pouch", order(1, nil)))(t)
	expect.Value(player.Buy("pouch", domain.Order{Count: 1, At: monday.Add(-time.Second)}))(t)
	expect.Equal(t, told(player.Buy("pouch", order(1, nil))), "LIMIT_REACHED")
}

func TestAClockThatIsAheadLeavesTheOtherLimitsOfYesterday(t *testing.T) {
	spec := shopSpec()
	spec.Offers[0].Limit = domain.Limit{Count: 1, Per: domain.Day}
	spec.Offers[1].Limit = spec.Offers[0].Limit
	_, _, player := build(t, spec)
	sunday := domain.Order{Count: 1, At: monday.Add(-time.Second)}
	expect.Value(player.Buy(spec.Offers[0].ID, sunday))(t)
	expect.Value(player.Buy(spec.Offers[1].ID, order(1, nil)))(t)
	expect.Equal(t, told(player.Buy(spec.Offers[0].ID, sunday)), "LIMIT_REACHED")
}

func TestAGrantCannotNameTheReasonsOfTheStudioItself(t *testing.T) {
	_, _, player := build(t, shopSpec())
	for _, reason := range []domain.Reason{domain.AdminGrant, domain.AdminTake} {
		_, err := player.Grant(domain.Bundle{Currencies: domain.Amount("gems", 1)}, reason)
		expect.Equal(t, err != nil, true, string(reason))
	}
}

func TestARefusalWordsItsLimit(t *testing.T) {
	spec := shopSpec()
	spec.Offers[0].Limit = domain.Limit{Count: 1, Per: domain.Day}
	_, _, player := build(t, spec)
	expect.Value(player.Buy("pouch", order(1, nil)))(t)
	spec.Offers[0].Limit.Per = domain.Ever
	later, _, _ := build(t, spec)
	player.Collection = later.NewCollection()
	refusal := expect.ErrorOf(player.Buy("pouch", order(1, nil)))
	expect.Equal(t, refusal.Error(), "the limit is 1 in all, with 0 left until 2027-02-02T00:00:00Z")
}
