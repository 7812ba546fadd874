package postgres

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

// The suites' races may or may not share a statement. These operations always do.
func TestASharedStatementStoresOnlyTheEventsOfItsWinners(t *testing.T) {
	ctx := t.Context()
	url := pgtest.URL(t)
	db := expect.Value(Open(ctx, Options{URL: url}))(t)
	defer db.Close()
	store := NewChests(db).(*chestStore)
	pgtest.Exec(t, url, `
		INSERT INTO users (stamp, created_at) SELECT 1, now() FROM generate_series(1, 6);
		INSERT INTO wallets (user_id, version) SELECT id, 1 FROM users`)
	catalog := expect.Value(domain.NewCatalog(domain.CatalogSpec{
		Rarities: []domain.Rarity{{ID: "COMMON"}},
		Cards:    []domain.Card{{ID: "fox", Name: "Fox", Rarity: "COMMON"}},
		Chests: []domain.ChestSpec{
			{ID: "base", Name: "Base", CostGold: 1, CardsPerOpen: 1, Weights: map[string]domain.Weight{"COMMON": domain.WeightUnit}},
		},
	}))(t)
	now := time.Now()
	callOf := func(userID, version int64, steps ...ports.Step) *commitCall {
		event := ports.Event{ID: uuid.Must(uuid.NewV7()).String(), UserID: userID, CreatedAt: now}
		return &commitCall{value: &commit{Operation: &ports.Operation{
			UserID: userID, Version: version, At: now, Player: domain.Player{Collection: catalog.NewCollection()},
			Steps: steps, Events: []ports.Event{event},
		}}}
	}
	expectEventsOf := func(bundles int, winners ...*commitCall) {
		t.Helper()
		var stored, want []string
		for _, winner := range winners {
			expect.NoError(t, winner.err)
			want = append(want, winner.value.Events[0].ID)
		}
		claim := expect.Value(store.ClaimEvents(ctx, 100, now, now.Add(time.Minute)))(t)
		for _, event := range claim.Events {
			stored = append(stored, event.ID)
		}
		expect.Equal(t, stored, want, "the events")
		expect.Equal(t, len(claim.Handles), bundles, "bundles")
	}

	stale, first, rival, second := callOf(1, 7), callOf(2, 1), callOf(2, 1), callOf(3, 1)
	store.commitAll(ctx, []*commitCall{stale, first, rival, second})
	expect.ErrorIs(t, stale.err, ports.ErrStale, "another version")
	expect.ErrorIs(t, rival.err, ports.ErrStale, "a player's second operation")
	expectEventsOf(1, first, second)

	overdraft := ports.Step{Change: domain.Change{Postings: []domain.Posting{{Currency: "gems", Amount: -1, Reason: domain.AdminTake}}}}
	before, refused, after := callOf(4, 1), callOf(5, 1, overdraft), callOf(6, 1)
	store.commitAll(ctx, []*commitCall{before, refused, after})
	expect.Equal(t, refused.err != nil && !errors.Is(refused.err, ports.ErrStale), true, "the overdraft is refused")
	expectEventsOf(2, before, after)
}
