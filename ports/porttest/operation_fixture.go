package porttest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// The fixture's currencies. Only tickets have no initial balance, and only dust has a cap.
const (
	gems    = "gems"
	dust    = "dust"
	tickets = "tickets"
)

// operationFixture is a store with a published catalog of currencies, copies, limits and offers.
type operationFixture struct {
	chestFixture
	ports.OperationStore
}

// newOperationFixture takes empty stores.
func newOperationFixture(t testing.TB, accounts ports.AccountStore, store ports.ChestStore) operationFixture {
	t.Helper()
	operations, implements := store.(ports.OperationStore)
	expect.Equal(t, implements, true, "the chest store is a ports.OperationStore")
	f := operationFixture{chestFixture{ChestStore: store, accounts: accounts}, operations}
	return f.under(t, operationSpec())
}

// under publishes spec, and returns the fixture that plays by it.
func (f operationFixture) under(t testing.TB, spec domain.CatalogSpec) operationFixture {
	t.Helper()
	f.catalog = expect.Value(domain.NewCatalog(spec))(t)
	expect.NoError(t, f.publish(t.Context(), f.catalog, epoch))
	return f
}

// operationSpec lets a player hold 3 of the cards awkward and "NULL", 255 of "cat" and 1 of "elk".
func operationSpec() domain.CatalogSpec {
	spec := chestSpec()
	spec.Currencies = []domain.Currency{
		{ID: gems, Name: "Gems", Initial: 500}, {ID: dust, Name: "Dust", Initial: 10, Cap: 60}, {ID: tickets, Name: "Tickets"},
	}
	spec.Rarities = []domain.Rarity{
		{ID: "COMMON", MaxCopies: 3, ConversionGold: 20, Conversion: domain.Amount(dust, 5), CraftCost: domain.Amount(gems, 200)},
		{ID: "RARE", MaxCopies: domain.MaxCopies, CraftCost: domain.Amount(gems, 1), SellFor: domain.Amount(tickets, 2)},
		{ID: "EPIC", Conversion: domain.Amount(tickets, 1)},
	}
	chest := &spec.Chests[0]
	chest.CostGold = 0
	chest.Cost = domain.Amount(gems, 10)
	chest.Bonus = domain.AmountsOf(map[string]int64{domain.Gold: 1, dust: 1})
	chest.Duplicates = domain.DuplicatesAllowed
	chest.Limit = domain.Limit{Count: 40, Per: domain.Day}
	spec.Offers = []domain.Offer{{
		ID: "bundle", Name: awkward, Cost: domain.Amount(domain.Gold, 100), Limit: domain.Limit{Count: 2, Per: domain.Ever},
		Gives: domain.Bundle{Currencies: domain.Amount(gems, 30), Cards: domain.Amount("cat", 2)},
	}}
	return spec
}

// action lets the rules decide something for an operation's player, and adds its steps.
type action func(*ports.Operation) error

func oneStep(decide func(*domain.Player, time.Time) (domain.Change, error)) action {
	return func(operation *ports.Operation) error {
		change, err := decide(&operation.Player, operation.At)
		operation.Steps = append(operation.Steps, ports.Step{Change: change})
		return err
	}
}

func crafts(cardID string, count int) action {
	return oneStep(func(player *domain.Player, at time.Time) (domain.Change, error) {
		return player.Craft(cardID, domain.Order{Count: count, At: at})
	})
}

func sells(cardID string, count int) action {
	return oneStep(func(player *domain.Player, at time.Time) (domain.Change, error) {
		return player.Sell(cardID, domain.Order{Count: count, At: at})
	})
}

func buysBundle() action {
	return oneStep(func(player *domain.Player, at time.Time) (domain.Change, error) {
		return player.Buy("bundle", domain.Order{Count: 1, At: at})
	})
}

type amounts = map[string]int64

func isGranted(currencies, cards amounts) action {
	gift := domain.Bundle{Currencies: domain.AmountsOf(currencies), Cards: domain.AmountsOf(cards)}
	return oneStep(func(player *domain.Player, _ time.Time) (domain.Change, error) { return player.Grant(gift, "QUEST") })
}

// opens gives each open a key that no request can have, as the use cases do.
func opens(count int) action {
	return func(operation *ports.Operation) error {
		catalog := operation.Player.Collection.Catalog()
		chest := catalog.Chests()[0]
		order := domain.Order{Count: count, Expected: new(chest.Price()), At: operation.At}
		openings, err := operation.Player.OpenChests(chest, order, operation.Seeds.Draw)
		for i, opening := range openings {
			id := newOpenID()
			operation.Steps = append(operation.Steps, ports.Step{Change: opening.Change, Open: &ports.OpenRecord{
				ID: id, ChestID: chest.ID(), CatalogVersion: catalog.Version(), SpentGold: opening.SpentGold, Slots: opening.Slots,
				Receipt: ports.Receipt{Key: "\t" + id, RequestHash: "hash", Body: fmt.Appendf(nil, `{"z": %q,  "a":%d}`, awkward, i)},
			}})
		}
		return err
	}
}

func rotates(renewed bool) action {
	return func(operation *ports.Operation) error {
		revealed, err := operation.Seeds.Rotate("mine", domain.ServerSeed{3})
		operation.Revealed = &revealed
		operation.SeedsRenewed = renewed
		return err
	}
}

// withKey makes the action an order, whose receipt is awkwardReceipt(key).
func (a action) withKey(key string) action {
	return func(operation *ports.Operation) error {
		operation.Receipt = new(awkwardReceipt(key))
		return a(operation)
	}
}

func (a action) at(when time.Time) action {
	return func(operation *ports.Operation) error {
		operation.At = when
		return a(operation)
	}
}

// varied has every kind of step. With the fixture's seeds its opens give new cards, copies
// and conversions, and fill the dust to its cap.
func varied() []action {
	return []action{
		opens(1),
		crafts("cat", 5).withKey("craft"),
		opens(10).withKey("ten opens"),
		sells("cat", 2).withKey("sale"),
		// Order follows the commits, not the clock: this has an earlier time, and the rest share one.
		buysBundle().withKey("offer").at(epoch.Add(-time.Hour)),
		isGranted(amounts{domain.Gold: -7, dust: -60, tickets: domain.MaxAmount}, amounts{awkward: -3, "NULL": -1, "cat": 1}),
		rotates(false),
		isGranted(amounts{gems: 5}, nil),
		opens(2).withKey("two opens"),
	}
}

func (f operationFixture) firstOperation(userID int64) *ports.Operation {
	player, change := f.catalog.Enrol()
	return &ports.Operation{UserID: userID, At: epoch, Player: player, Seeds: f.firstChange(userID).Seeds, Steps: []ports.Step{{Change: change}}}
}

func (f operationFixture) register(t testing.TB) int64 {
	t.Helper()
	user := createUser(t, f.accounts, "")
	expect.NoError(t, f.Commit(t.Context(), f.firstOperation(user.ID)))
	return user.ID
}

// prepare loads the player and decides an operation, without committing it.
func (f operationFixture) prepare(ctx context.Context, userID int64, act action) (*ports.Operation, error) {
	record, err := f.LoadPlayer(ctx, userID, f.catalog, "")
	if err != nil {
		return nil, err
	}
	operation := &ports.Operation{UserID: userID, Version: record.Version, At: epoch, Player: record.Player, Seeds: record.Seeds}
	return operation, act(operation)
}

// carryOut prepares and commits, again after a lost race.
func (f operationFixture) carryOut(ctx context.Context, userID int64, act action) (*ports.Operation, error) {
	for {
		operation, err := f.prepare(ctx, userID, act)
		if err == nil {
			err = f.Commit(ctx, operation)
		}
		if !errors.Is(err, ports.ErrStale) {
			return operation, err
		}
	}
}

// play carries out actions that must succeed, with nobody else changing the player.
func (f operationFixture) play(t testing.TB, userID int64, actions ...action) (committed []*ports.Operation) {
	t.Helper()
	for _, act := range actions {
		operation := expect.Value(f.prepare(t.Context(), userID, act))(t)
		expect.NoError(t, f.Commit(t.Context(), operation))
		committed = append(committed, operation)
	}
	return committed
}

// veteran registers a player who does all of varied, and returns every operation from the first.
func (f operationFixture) veteran(t testing.TB) (userID int64, history []*ports.Operation) {
	t.Helper()
	userID = f.register(t)
	return userID, slices.Insert(f.play(t, userID, varied()...), 0, f.firstOperation(userID))
}

// receiptUnder is what a load finds under the key of awkwardReceipt(key).
func (f operationFixture) receiptUnder(t testing.TB, userID int64, key string) *ports.Receipt {
	t.Helper()
	return expect.Value(f.LoadPlayer(t.Context(), userID, f.catalog, awkwardReceipt(key).Key))(t).Receipt
}

// ledgers is what an erasure keeps of one player, for comparing.
func (f operationFixture) ledgers(t testing.TB, userID int64) []any {
	t.Helper()
	ctx := t.Context()
	return []any{
		f.load(t, userID).Player,
		expect.Value(f.Holdings(ctx, userID))(t),
		expect.Value(f.Postings(ctx, userID, ports.LedgerPage{Limit: wholeList.Limit}))(t),
		expect.Value(f.CardMoves(ctx, userID, wholeList))(t),
	}
}

// everything is all that the store tells about one player, for comparing.
func (f operationFixture) everything(t testing.TB, userID int64) []any {
	t.Helper()
	return append(f.ledgers(t, userID),
		f.load(t, userID),
		expect.Value(f.Opens(t.Context(), userID, wholeList))(t),
		expect.Value(f.RevealedSeeds(t.Context(), userID, wholeList))(t))
}

// recordAfter is what a load must give once the operation is committed.
func recordAfter(operation *ports.Operation) *ports.PlayerRecord {
	return withNilLists(&ports.PlayerRecord{Version: operation.VersionAfter(), Player: operation.Player, Seeds: operation.Seeds})
}

func (f operationFixture) load(t testing.TB, userID int64) *ports.PlayerRecord {
	t.Helper()
	return withNilLists(f.chestFixture.load(t, userID))
}

// withNilLists makes records comparable, since a store may give an empty list as nil or not.
func withNilLists(record *ports.PlayerRecord) *ports.PlayerRecord {
	player := &record.Player
	player.Counters = nilIfEmpty(player.Counters)
	player.Limits = nilIfEmpty(player.Limits)
	player.Standing.Refunds = nilIfEmpty(player.Standing.Refunds)
	return record
}
