package memory

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// smugglingStore implements [ports.SmugglingStore].
type smugglingStore struct {
	*DB
	smugglers map[int64]*smuggler
	// runs has every run by id, and due the active ones by the time they complete.
	runs       map[string]*ports.StoredRun
	due        ranking[string]
	lastNumber int64
	// The rankings of the players who are not suspended.
	byID, byMoney, byReputation ranking[int64]

	stocks   map[string]map[smuggling.Stall]smuggling.Stock
	missions []smuggling.Mission
	events   []smuggling.Event
}

type smuggler struct {
	state    ports.Smuggler
	ledger   []ports.SmugglerEntry
	runs     []*ports.StoredRun
	receipts map[string]ports.Receipt
}

// NewSmuggling returns a world in db with no players.
func NewSmuggling(db *DB) ports.SmugglingStore {
	return &smugglingStore{
		DB: db, smugglers: map[int64]*smuggler{}, runs: map[string]*ports.StoredRun{},
		stocks: map[string]map[smuggling.Stall]smuggling.Stock{},
	}
}

// CreateSmuggler implements [ports.SmugglerStore].
func (s *smugglingStore) CreateSmuggler(ctx context.Context, name string, change *ports.SmugglerChange) error {
	return s.write(ctx, func(u *unit) error {
		if s.smugglers[change.UserID] != nil {
			return nil
		}
		p := &smuggler{state: ports.Smuggler{UserID: change.UserID, Name: name}, receipts: map[string]ports.Receipt{}}
		put(u, s.smugglers, change.UserID, p)
		return s.apply(u, p, change)
	})
}

// Smuggler implements [ports.SmugglerStore].
func (s *smugglingStore) Smuggler(ctx context.Context, userID int64) (*ports.Smuggler, error) {
	defer s.read(ctx)()
	p := s.smugglers[userID]
	if p == nil {
		return nil, account.ErrUserNotFound
	}
	loaded := p.state
	loaded.Player = loaded.Player.Clone()
	return &loaded, nil
}

// LockSmuggler implements [ports.SmugglerStore]. A unit already holds everything.
func (s *smugglingStore) LockSmuggler(ctx context.Context, userID int64) (*ports.Smuggler, error) {
	return s.Smuggler(ctx, userID)
}

// SaveSmuggler implements [ports.SmugglerStore].
func (s *smugglingStore) SaveSmuggler(ctx context.Context, change *ports.SmugglerChange) error {
	return s.write(ctx, func(u *unit) error { return s.apply(u, s.smugglers[change.UserID], change) })
}

func (s *smugglingStore) apply(u *unit, p *smuggler, change *ports.SmugglerChange) error {
	state := p.state
	state.Version, state.Player = state.Version+1, change.Player.Clone()
	if state.Player.Money < 0 || slices.ContainsFunc(slices.Collect(maps.Values(state.Player.Cargo)), func(n int64) bool { return n <= 0 }) {
		return fmt.Errorf("player %d would have negative money or goods", change.UserID)
	}
	s.restate(u, p, state)
	if receipt := change.Receipt; receipt != nil {
		if _, used := p.receipts[receipt.Key]; used {
			return fmt.Errorf("player %d would use a key twice", change.UserID)
		}
		put(u, p.receipts, receipt.Key, cloneReceipt(*receipt))
	}
	s.lastNumber++
	if change.Entry.Amount != 0 {
		push(u, &p.ledger, ports.SmugglerEntry{
			ID: s.lastNumber, Entry: change.Entry, Balance: state.Player.Money, CityID: state.Player.CityID, CreatedAt: change.At,
		})
	}
	if run := change.Started; run != nil {
		stored := &ports.StoredRun{Number: s.lastNumber, UserID: change.UserID, Run: *run}
		push(u, &p.runs, stored)
		put(u, s.runs, run.ID, stored)
		s.due.add(u, run.CompletesAt.UnixMicro(), run.ID)
	}
	if settled := change.Settled; settled != nil {
		stored := *s.runs[settled.Run.ID]
		stored.Outcome, stored.Money, stored.SettledAt = settled.Outcome, settled.Entry.Amount, change.At
		set(u, s.runs[settled.Run.ID], stored)
		s.due.drop(u, stored.Run.CompletesAt.UnixMicro(), stored.Run.ID)
	}
	return nil
}

// restate replaces the player's state, and their places in the rankings.
func (s *smugglingStore) restate(u *unit, p *smuggler, state ports.Smuggler) {
	rank := func(move func(*ranking[int64], *unit, int64, int64)) {
		if !p.state.Suspended {
			move(&s.byID, u, p.state.UserID, p.state.UserID)
			move(&s.byMoney, u, -p.state.Player.Money, p.state.UserID)
			move(&s.byReputation, u, -p.state.Player.Reputation, p.state.UserID)
		}
	}
	rank((*ranking[int64]).drop)
	set(u, &p.state, state)
	rank((*ranking[int64]).add)
}

// SmugglerReceipt implements [ports.SmugglerStore].
func (s *smugglingStore) SmugglerReceipt(ctx context.Context, userID int64, key string) (*ports.Receipt, error) {
	defer s.read(ctx)()
	return findReceipt(s.history(userID).receipts, key), nil
}

// LabelSmuggler implements [ports.SmugglerStore].
func (s *smugglingStore) LabelSmuggler(ctx context.Context, userID int64, name string, suspended bool) error {
	return s.write(ctx, func(u *unit) error {
		if p := s.smugglers[userID]; p != nil {
			state := p.state
			state.Name, state.Suspended = name, suspended
			s.restate(u, p, state)
		}
		return nil
	})
}

// EraseSmugglerReceipts implements [ports.SmugglerStore].
func (s *smugglingStore) EraseSmugglerReceipts(ctx context.Context, userID int64) error {
	return s.write(ctx, func(u *unit) error {
		set(u, &s.history(userID).receipts, map[string]ports.Receipt{})
		return nil
	})
}
