package porttest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

var today = epoch.Truncate(24 * time.Hour)

// chestFixture is a store with a published catalog of four cards.
type chestFixture struct {
	ports.ChestStore
	accounts ports.AccountStore
	catalog  *domain.Catalog
}

// newChestFixture takes empty stores.
func newChestFixture(t testing.TB, accounts ports.AccountStore, store ports.ChestStore) chestFixture {
	t.Helper()
	f := chestFixture{store, accounts, expect.Value(domain.NewCatalog(chestSpec()))(t)}
	expect.Equal(t, expect.Value(f.CatalogState(t.Context()))(t), ports.CatalogState{}, "an empty store's catalog")
	expect.NoError(t, f.publish(t.Context(), f.catalog, epoch))
	return f
}

func (f chestFixture) publish(ctx context.Context, catalog *domain.Catalog, at time.Time) error {
	return f.Do(ctx, func(ctx context.Context) error { return f.PublishCatalog(ctx, catalog, at) })
}

func chestSpec() domain.CatalogSpec {
	return domain.CatalogSpec{
		GoldInitial: 1000, DailyGold: 70,
		Rarities: []domain.Rarity{{ID: "COMMON", ConversionGold: 20}, {ID: "RARE"}, {ID: "EPIC"}},
		Cards: []domain.Card{
			{ID: awkward, Name: awkward, Rarity: "COMMON"}, {ID: "NULL", Name: "Null", Rarity: "COMMON"},
			{ID: "cat", Name: "Cat", Rarity: "RARE"}, {ID: "elk", Name: "Elk", Rarity: "EPIC", Set: "wild", Image: "elk.png"},
		},
		Chests: []domain.ChestSpec{{
			ID: "base", Name: awkward, CostGold: 100, CardsPerOpen: 3,
			Weights:    map[string]domain.Weight{"COMMON": 70 * domain.WeightUnit, "RARE": 30 * domain.WeightUnit, "EPIC": 1},
			Guarantees: []domain.Guarantee{{Rarity: "EPIC", Within: 4}}, AvailableFrom: epoch,
		}},
	}
}

func (f chestFixture) firstChange(userID int64) *ports.PlayerChange {
	change := &ports.PlayerChange{
		UserID: userID, At: epoch, Seeds: domain.Seeds{Server: domain.ServerSeed{1}, Next: domain.ServerSeed{2}, Client: `c'"?\`},
	}
	change.Player, change.Entries = f.catalog.NewPlayer()
	return change
}

func (f chestFixture) enrol(t testing.TB) int64 {
	t.Helper()
	user := createUser(t, f.accounts, "")
	expect.NoError(t, f.CreatePlayer(t.Context(), f.firstChange(user.ID)))
	return user.ID
}

func (f chestFixture) load(t testing.TB, userID int64) *ports.PlayerRecord {
	t.Helper()
	return expect.Value(f.LoadPlayer(t.Context(), userID, f.catalog, ""))(t)
}

// begin starts a change that changes nothing yet.
func (f chestFixture) begin(ctx context.Context, userID int64) (*ports.PlayerChange, error) {
	record, err := f.LoadPlayer(ctx, userID, f.catalog, "")
	if err != nil {
		return nil, err
	}
	return &ports.PlayerChange{UserID: userID, Version: record.Version, At: epoch, Player: record.Player, Seeds: record.Seeds}, nil
}

// decide loads the player and decides one open, without saving it.
func (f chestFixture) decide(ctx context.Context, userID int64, key string) (*ports.PlayerChange, error) {
	change, err := f.begin(ctx, userID)
	if err != nil {
		return nil, err
	}
	opening, err := f.catalog.Chests()[0].Open(&change.Player, change.Seeds.Draw())
	if err != nil {
		return nil, err
	}
	change.Player.Apply(opening)
	change.Entries, change.Open = opening.Entries(), &ports.OpenRecord{
		ID:      newOpenID(),
		ChestID: "base", CatalogVersion: f.catalog.Version(), SpentGold: opening.SpentGold, Slots: opening.Slots,
		Receipt: ports.Receipt{Key: key, RequestHash: "hash", Body: fmt.Appendf(nil, `{"z": %q,  "a":%d}`, awkward, change.Version)},
	}
	return change, nil
}

func newOpenID() string {
	var id [16]byte
	rand.Read(id[:])
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

// open decides and saves, again after a lost race.
func (f chestFixture) open(ctx context.Context, userID int64, key string) (*ports.PlayerChange, error) {
	for {
		change, err := f.decide(ctx, userID, key)
		if err == nil {
			err = f.SavePlayer(ctx, change)
		}
		if !errors.Is(err, ports.ErrStale) {
			return change, err
		}
	}
}

// collectAll opens six chests, which with the fixture's seeds give every card.
func (f chestFixture) collectAll(t testing.TB, userID int64) (changes []*ports.PlayerChange) {
	t.Helper()
	for i := range 6 {
		changes = append(changes, expect.Value(f.open(t.Context(), userID, fmt.Sprint("open ", i)))(t))
	}
	return changes
}

// grant saves a change that is no open.
func (f chestFixture) grant(t testing.TB, userID, gold int64, at time.Time) *ports.PlayerChange {
	t.Helper()
	change := expect.Value(f.begin(t.Context(), userID))(t)
	change.At = at
	change.Player.Wallet = expect.Value(domain.NewWallet(change.Player.Wallet.Balance() + gold))(t)
	change.Entries = []domain.Entry{{Amount: gold, Reason: domain.AdminGrant}}
	expect.NoError(t, f.SavePlayer(t.Context(), change))
	return change
}

func (f chestFixture) erase(t testing.TB, userID int64) {
	t.Helper()
	expect.NoError(t, f.SuspendPlayer(t.Context(), userID, true))
	expect.NoError(t, f.ErasePlayer(t.Context(), userID))
}

// eraseIn erases in one unit, as the deletion of an account does.
func (f chestFixture) eraseIn(ctx context.Context, userID int64) error {
	return f.Do(ctx, func(ctx context.Context) error {
		err := f.SuspendPlayer(ctx, userID, true)
		if err != nil {
			return err
		}
		return f.ErasePlayer(ctx, userID)
	})
}

func (f chestFixture) rotate(ctx context.Context, userID int64, renewed bool) (*ports.PlayerChange, error) {
	change, err := f.begin(ctx, userID)
	if err != nil {
		return nil, err
	}
	revealed, err := change.Seeds.Rotate("mine", domain.ServerSeed{3})
	if err != nil {
		return nil, err
	}
	change.Revealed, change.SeedsRenewed = &revealed, renewed
	return change, f.SavePlayer(ctx, change)
}

// books is what an erasure keeps, for comparing.
func (f chestFixture) books(t testing.TB, userID int64) []any {
	t.Helper()
	ctx := t.Context()
	return []any{
		f.load(t, userID).Player,
		expect.Value(f.Collection(ctx, userID))(t),
		expect.Value(f.Transactions(ctx, userID, wholeList))(t),
		expect.Value(f.Totals(ctx, today))(t),
	}
}

// snapshot is all that the store tells about a player, for comparing.
func (f chestFixture) snapshot(t testing.TB, userID int64) []any {
	t.Helper()
	return append(f.books(t, userID),
		f.load(t, userID),
		expect.Value(f.Opens(t.Context(), userID, wholeList))(t),
		expect.Value(f.RevealedSeeds(t.Context(), userID, wholeList))(t))
}

func (f chestFixture) booksAddUp(t testing.TB) {
	t.Helper()
	found := expect.Value(f.Discrepancies(t.Context(), ports.UserRange{}, 10))(t)
	if len(found) > 0 {
		t.Fatalf("the books do not add up: %+v", found)
	}
}
