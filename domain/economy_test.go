package domain_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/dice"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// books adds up changes, knowing no rule.
type books struct {
	balances map[string]int64
	copies   map[string]int
}

func (b books) add(t *testing.T, change domain.Change) {
	for _, posting := range change.Postings {
		b.balances[posting.Currency] += posting.Amount
		balance := b.balances[posting.Currency]
		if posting.Amount == 0 || balance < 0 || (posting.Currency != domain.Gold && posting.Balance != balance) {
			t.Fatalf("%+v leaves %d", posting, balance)
		}
	}
	for _, move := range change.Moves {
		b.copies[move.CardID] += move.Delta
		if move.Delta == 0 || b.copies[move.CardID] < 0 {
			t.Fatalf("%+v leaves %d", move, b.copies[move.CardID])
		}
	}
}

// collection is the books' cards as a store would rebuild them.
func (b books) collection(catalog *domain.Catalog) domain.Collection {
	collection := catalog.NewCollection()
	for id, copies := range b.copies {
		collection.Restore(id, copies)
	}
	return collection
}

func (b books) hold(t *testing.T, player *domain.Player) {
	t.Helper()
	for _, currency := range dice.Currencies {
		expect.Equal(t, player.Wallet.Of(currency), b.balances[currency], currency)
	}
	for _, card := range player.Collection.Catalog().Spec().Cards {
		expect.Equal(t, player.Collection.Copies(card.ID), b.copies[card.ID], card.ID)
	}
}

// act tries one random action, and returns its name and its changes.
func act(d dice.Dice, player *domain.Player, now time.Time) (string, []domain.Change, error) {
	catalog := player.Collection.Catalog()
	cardID := d.CardID()
	order := domain.Order{Count: dice.OneOf(d, 1, 1, 1, 2, 10), At: now}
	action := dice.OneOf(d, "open", "open", "craft", "sell", "buy", "grant", "daily")
	var change domain.Change
	var err error
	switch action {
	case "open":
		chest := catalog.Chests()[0]
		order.Expected = new(chest.Price())
		openings, err := player.OpenChests(chest, order, func() domain.Source { return d })
		var changes []domain.Change
		for _, opening := range openings {
			changes = append(changes, opening.Change)
		}
		return action, changes, err
	case "craft":
		change, err = player.Craft(cardID, order)
	case "sell":
		change, err = player.Sell(cardID, order)
	case "buy":
		change, err = player.Buy(d.OfferID(), order)
	case "grant":
		change, err = player.Grant(d.Gift(cardID), dice.OneOf[domain.Reason](d, "", "QUEST"))
	default:
		var entry domain.Entry
		entry, err = player.ClaimDaily(catalog, now)
		change = domain.ChangeOf(entry)
	}
	return action, []domain.Change{change}, err
}

func TestBalancesAndCopiesEqualTheirLedgers(t *testing.T) {
	outcomes := map[string]bool{}
	for seed := range uint64(40) {
		d := dice.New(seed, 1)
		player, enrolment := expect.Value(d.Catalog())(t).Enrol()
		ledger := books{map[string]int64{}, map[string]int{}}
		ledger.add(t, enrolment)
		now := monday
		for range 120 {
			now = now.Add(time.Duration(d.IntN(10)) * time.Hour)
			if d.OneIn(40) {
				player.Collection = ledger.collection(expect.Value(d.Catalog())(t))
			}
			before := player.Clone()
			action, changes, err := act(d, &player, now)
			if err != nil {
				outcomes[fault.From(err).Code] = true
				expect.Equal(t, player, before, "a refused "+action+" changes nothing")
				continue
			}
			outcomes[action] = true
			for _, change := range changes {
				ledger.add(t, change)
			}
			ledger.hold(t, &player)
			holdBounds(t, &before, &player)
			holdPacking(t, player.Collection)
		}
	}
	expect.Equal(t, slices.Sorted(maps.Keys(outcomes)), []string{
		"CAP_REACHED", "CARD_NOT_FOUND", "DAILY_ALREADY_CLAIMED", "INSUFFICIENT_FUNDS", "INSUFFICIENT_GOLD", "INVALID_FIELD",
		"LIMIT_REACHED", "MAX_COPIES", "NOT_CRAFTABLE", "NOT_ENOUGH_COPIES", "NOT_SELLABLE", "buy", "craft", "daily", "grant", "open", "sell",
	}, "what the random actions reached")
}

// holdBounds allows a balance or a count past its bound only if it was there already, under an earlier catalog.
func holdBounds(t *testing.T, before, after *domain.Player) {
	spec := after.Collection.Catalog().Spec()
	ceiling := max(spec.Currencies[1].Cap, before.Wallet.Of("dust"))
	expect.Equal(t, after.Wallet.Of("dust") <= ceiling, true, "the cap holds")
	for _, card := range spec.Cards {
		most := max(spec.Rarities[slices.Index(rarityIDs, card.Rarity)].MostCopies(), before.Collection.Copies(card.ID))
		expect.Equal(t, after.Collection.Copies(card.ID) <= most, true, "max_copies holds")
	}
}

func holdPacking(t *testing.T, collection domain.Collection) {
	_, owned := collection.Pack()
	unpacked := expect.Value(collection.Catalog().UnpackWithCopies(owned, collection.PackCopies()))(t)
	expect.Equal(t, unpacked.PackCopies(), collection.PackCopies())
	// Only an open shows which cards count as full.
	chest := collection.Catalog().Chests()[0]
	var rolled [2][]domain.Slot
	for i, held := range []domain.Collection{collection, unpacked} {
		player := domain.Player{Wallet: expect.Must(domain.WalletOf(chest.Price())), Collection: held}
		rolled[i] = expect.Value(chest.Open(&player, rand.New(rand.NewPCG(1, 1))))(t).Slots
	}
	expect.Equal(t, rolled[1], rolled[0], "an unpacked collection opens as the packed one did")
}

// plainRoll opens a chest without guarantees as docs/fairness.md words it, with lists and no tricks.
func plainRoll(spec domain.CatalogSpec, copies map[string]int, source domain.Source) (slots []string) {
	chest := spec.Chests[0]
	for range chest.CardsPerOpen {
		point := domain.Weight(source.Uint64N(uint64(100 * unit)))
		r := 0
		for ; point >= chest.Weights[rarityIDs[r]]; r++ {
			point -= chest.Weights[rarityIDs[r]]
		}
		most := spec.Rarities[r].MostCopies()
		var eligible []string
		for _, card := range spec.Cards {
			inChest := chest.Sets == nil || card.Set == "set0" || slices.Contains(slices.Collect(card.Sets.All()), "set0")
			if card.Rarity == rarityIDs[r] && inChest && (chest.Duplicates == domain.DuplicatesAllowed || copies[card.ID] < most) {
				eligible = append(eligible, card.ID)
			}
		}
		if len(eligible) == 0 {
			slots = append(slots, "CONVERTED "+rarityIDs[r])
			continue
		}
		slices.Sort(eligible)
		id := eligible[source.Uint64N(uint64(len(eligible)))]
		switch {
		case copies[id] >= most:
			slots = append(slots, "CONVERTED "+id)
			continue
		case copies[id] > 0:
			slots = append(slots, "COPY "+id)
		default:
			slots = append(slots, "NEW "+id)
		}
		copies[id]++
	}
	return slots
}

func TestOpensFollowTheWrittenRules(t *testing.T) {
	for seed := range uint64(60) {
		catalog := expect.Value(dice.New(seed, 2).Catalog())(t)
		chest := catalog.Chests()[0]
		player, _ := catalog.Enrol()
		copies := map[string]int{}
		source, sameSource := rand.New(rand.NewPCG(seed, 3)), rand.New(rand.NewPCG(seed, 3))
		for range 25 {
			player.Wallet = expect.Must(domain.WalletOf(chest.Price()))
			var slots []string
			for _, slot := range play(t, chest, &player, source).Slots {
				what := slot.Rarity
				if slot.Card != nil {
					what = slot.Card.ID
				} else if slot.Drawn != nil {
					what = slot.Drawn.ID
				}
				slots = append(slots, slot.Outcome()+" "+what)
			}
			expect.Equal(t, slots, plainRoll(catalog.Spec(), copies, sameSource), fmt.Sprint("seed ", seed))
		}
	}
}

func TestTenAtOnceEqualTenSingleOpens(t *testing.T) {
	for seed := range uint64(20) {
		spec := expect.Value(dice.New(seed, 4).Catalog())(t).Spec()
		spec.Chests[0].Limit = domain.Limit{Count: 10, Per: domain.Day}
		spec.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "LEGENDARY", Within: 4}}
		_, chest, together := build(t, spec)
		together.Wallet = expect.Must(domain.WalletOf(amounts{"gold": 300, "gems": 300, "dust": 300}.frozen()))
		alone := together.Clone()
		seeds, sameSeeds := domain.Seeds{Client: "c"}, domain.Seeds{Client: "c"}
		order := domain.Order{Count: 10, Expected: new(chest.Price()), At: monday}
		openings := expect.Value(together.OpenChests(chest, order, seeds.Draw))(t)
		order.Count = 1
		for _, opening := range openings {
			expect.Equal(t, expect.Value(alone.OpenChests(chest, order, sameSeeds.Draw))(t)[0], opening)
		}
		expect.Equal(t, *together, alone)
		expect.Equal(t, seeds.Nonce, 10)
	}
}
