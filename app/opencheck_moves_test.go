package app_test

import (
	"context"
	"encoding/json"
	"strconv"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// moveForger is a whole store that lets a test change the card moves that it lists.
type moveForger struct {
	ports.ChestStore
	ports.OperationStore
	forge func(newestFirst []ports.StoredMoves) []ports.StoredMoves
}

func (f *moveForger) CardMoves(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredMoves, error) {
	moves, err := f.OperationStore.CardMoves(ctx, userID, page)
	if f.forge != nil && len(moves) > 0 {
		moves = f.forge(moves)
	}
	return moves, err
}

func TestACheckFollowsTheCardsThatMoveBetweenOpens(t *testing.T) {
	// With one card, the seeds have no say: the chest gives it exactly when the player lacks it.
	spec := catalogfile.Default().Spec()
	spec.Rarities = spec.Rarities[:1]
	spec.Cards = []domain.Card{{ID: "ant", Name: "Ant", Rarity: spec.Rarities[0].ID}}
	weights := map[string]domain.Weight{spec.Rarities[0].ID: 1}
	spec.Chests = []domain.ChestSpec{{ID: "base", Name: "Base", CostGold: 100, CardsPerOpen: 1, Weights: weights}}

	db := memory.New()
	chests := memory.NewChests(db)
	store := &moveForger{ChestStore: chests, OperationStore: chests.(ports.OperationStore)}
	c := &collector{Service: app.New(app.Options{Store: store, AdminLog: memory.NewAccounts(db)})}
	expect.NoError(t, c.Start(ctx, nil, expect.Value(domain.NewCatalog(spec))(t)))
	expect.NoError(t, c.Game().Enrol(ctx, account.User{ID: 1}))
	for key, delta := range []int64{1, -1} {
		grant := app.BundleGrant{UserID: 1, Bundle: domain.Bundle{Cards: domain.Amount("ant", delta)}, Key: strconv.Itoa(key)}
		expect.Value(c.GrantBundle(ctx, grant))(t)
		c.play(t, 1)
	}
	expect.Equal(t, c.check(t, 0), app.OpenCheck{OK: true, Verified: 1, Moves: 1})
	expect.Equal(t, c.check(t, 1), app.OpenCheck{OK: true, Verified: 2, Moves: 2})

	store.forge = func(moves []ports.StoredMoves) []ports.StoredMoves { return moves[1:] }
	expect.Equal(t, c.check(t, 1).Difference, &app.OpenDifference{OpenID: c.opens[1].OpenID, Kind: "ITEMS"}, "without the taking")
	store.forge = func(moves []ports.StoredMoves) []ports.StoredMoves {
		moves[0].Moves = []domain.CardMove{{CardID: "ant", Delta: -2}}
		return moves
	}
	expect.Equal(t, c.check(t, 1).Difference, &app.OpenDifference{Kind: "MOVE"}, "taking more than was held")
}

func TestAnOpenOfUnknownRulesCannotBeChecked(t *testing.T) {
	c := newCollector(t)
	c.play(t, 2)
	later := c.opens[1]
	later.Roll.Rules = 3
	c.store.rewrite("1", expect.Must(json.Marshal(later)))

	expect.Equal(t, c.check(t, 0).OK, true, "the open before")
	_, err := c.CheckOpen(ctx, 1, later.OpenID)
	expect.Equal(t, fault.From(err).Code, "CANNOT_VERIFY")
}
