package memory

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// history returns an empty player for an unknown id, whose lists are empty.
func (s *smugglingStore) history(userID int64) *smuggler {
	return cmp.Or(s.smugglers[userID], &smuggler{})
}

// SmugglerLedger implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) SmugglerLedger(ctx context.Context, userID int64, page ports.Page) ([]ports.SmugglerEntry, error) {
	defer s.read(ctx)()
	return pageOf(s.history(userID).ledger, page, func(e ports.SmugglerEntry) int64 { return e.ID }), nil
}

// SmugglerRuns implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) SmugglerRuns(ctx context.Context, userID int64, page ports.Page) (runs []ports.StoredRun, _ error) {
	defer s.read(ctx)()
	for _, run := range pageOf(s.history(userID).runs, page, func(r *ports.StoredRun) int64 { return r.Number }) {
		runs = append(runs, *run)
	}
	return runs, nil
}

// RunOwner implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) RunOwner(ctx context.Context, runID string) (int64, error) {
	defer s.read(ctx)()
	return cmp.Or(s.runs[runID], &ports.StoredRun{}).UserID, nil
}

// RunsCompleting implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) RunsCompleting(ctx context.Context, from, until time.Time) (runs []ports.StoredRun, _ error) {
	defer s.read(ctx)()
	for _, due := range s.due.from(from.UnixMicro() + 1) {
		if due.score > until.UnixMicro() {
			break
		}
		runs = append(runs, *s.runs[due.id])
	}
	return runs, nil
}

// SmugglingDiscrepancies implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) SmugglingDiscrepancies(ctx context.Context, users ports.UserRange, limit int) (found []ports.Discrepancy, _ error) {
	defer s.read(ctx)()
	listed := map[ports.DiscrepancyKind]int{}
	compare := func(d ports.Discrepancy) {
		if d.Found != d.Expected && listed[d.Kind] < limit {
			found = append(found, d)
			listed[d.Kind]++
		}
	}
	for _, userID := range slices.Sorted(maps.Keys(s.smugglers)) {
		if !users.Has(userID) {
			continue
		}
		p := s.smugglers[userID]
		total, moved, settled := int64(0), map[string]int64{}, map[string]int64{}
		for _, stored := range p.ledger {
			entry := stored.Entry
			if total += entry.Amount; entry.Reason == smuggling.MissionReward || entry.Reason == smuggling.MissionFine {
				moved[entry.Reference] += entry.Amount
				settled[entry.Reference] = 0
			}
		}
		for _, run := range p.runs {
			settled[run.Run.ID] = run.Money
		}
		compare(ports.Discrepancy{Kind: ports.BalanceMismatch, UserID: userID, Found: p.state.Player.Money, Expected: total})
		for _, id := range slices.Sorted(maps.Keys(settled)) {
			compare(ports.Discrepancy{Kind: ports.SettlementMismatch, UserID: userID, Subject: id, Found: moved[id], Expected: settled[id]})
		}
	}
	return found, nil
}

// TopStandings implements [ports.StandingSource].
func (s *smugglingStore) TopStandings(ctx context.Context, board ports.Board, limit int) ([]ports.Standing, error) {
	defer s.read(ctx)()
	if board == ports.BoardReputation {
		return s.standings(s.byReputation, limit), nil
	}
	return s.standings(s.byMoney, limit), nil
}

// StandingsAfter implements [ports.StandingSource].
func (s *smugglingStore) StandingsAfter(ctx context.Context, playerID int64, limit int) ([]ports.Standing, error) {
	defer s.read(ctx)()
	return s.standings(s.byID.from(playerID+1), limit), nil
}

// StandingsOf implements [ports.StandingSource].
func (s *smugglingStore) StandingsOf(ctx context.Context, playerIDs []int64) (standings []ports.Standing, _ error) {
	defer s.read(ctx)()
	for _, id := range slices.Compact(slices.Sorted(slices.Values(playerIDs))) {
		if p := s.smugglers[id]; p != nil && !p.state.Suspended {
			standings = append(standings, p.standing())
		}
	}
	return standings, nil
}

func (s *smugglingStore) standings(order ranking[int64], limit int) (standings []ports.Standing) {
	for _, place := range order[:min(limit, len(order))] {
		standings = append(standings, s.smugglers[place.id].standing())
	}
	return standings
}

func (p *smuggler) standing() ports.Standing {
	return ports.Standing{PlayerID: p.state.UserID, Name: p.state.Name, Money: p.state.Player.Money, Reputation: p.state.Player.Reputation}
}
