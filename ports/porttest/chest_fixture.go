package porttest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// chestFixture is a store with a published catalog of four cards.
type chestFixture struct {
	ports.ChestStore
	accounts ports.AccountStore
	catalog  *domain.Catalog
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

func (f chestFixture) enrol(t *testing.T) int64 {
	t.Helper()
	user := createUser(t, f.accounts, "")
	expect.NoError(t, f.CreatePlayer(t.Context(), f.firstChange(user.ID)))
	return user.ID
}

func (f chestFixture) load(t *testing.T, userID int64) *ports.PlayerRecord {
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
	var id [16]byte
	rand.Read(id[:])
	change.Entries, change.Open = opening.Entries(), &ports.OpenRecord{
		ID:      fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:]),
		ChestID: "base", CatalogVersion: f.catalog.Version(), SpentGold: opening.SpentGold, Slots: opening.Slots,
		Receipt: ports.Receipt{Key: key, RequestHash: "hash", Body: fmt.Appendf(nil, `{"z": %q,  "a":%d}`, awkward, change.Version)},
	}
	return change, nil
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

// snapshot is all that the store tells about a player, for comparing.
func (f chestFixture) snapshot(t *testing.T, userID int64) []any {
	t.Helper()
	ctx, all := t.Context(), ports.Page{Limit: 1000}
	return []any{
		f.load(t, userID), expect.Value(f.Collection(ctx, userID))(t), expect.Value(f.Transactions(ctx, userID, all))(t),
		expect.Value(f.Opens(ctx, userID, all))(t), expect.Value(f.RevealedSeeds(ctx, userID, all))(t), expect.Value(f.Totals(ctx, epoch.AddDate(-1, 0, 0)))(t),
	}
}

func (f chestFixture) booksAddUp(t *testing.T) {
	t.Helper()
	if found := expect.Value(f.Discrepancies(t.Context(), ports.UserRange{}, 10))(t); len(found) > 0 {
		t.Fatalf("the books do not add up: %+v", found)
	}
}
