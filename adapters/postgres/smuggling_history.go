package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// SmugglerLedger implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) SmugglerLedger(ctx context.Context, userID int64, page ports.Page) ([]ports.SmugglerEntry, error) {
	type row struct {
		smuggling.Entry
		ID, Balance int64
		CityID      string
		CreatedAt   time.Time
	}
	return list(ctx, s.DB, func(r row) ports.SmugglerEntry {
		return ports.SmugglerEntry{ID: r.ID, Entry: r.Entry, Balance: r.Balance, CityID: r.CityID, CreatedAt: r.CreatedAt.UTC()}
	}, `SELECT id, amount, reason, reference_id AS reference, quantity, balance, city_id, created_at
		FROM smuggling_transactions WHERE user_id = ? AND id < ? ORDER BY id DESC LIMIT ?`, userID, before(page), page.Limit)
}

// runRow is a row of smuggling_runs, read as columns or as JSON.
type runRow struct {
	ID                  string
	Number, Fine, Money int64
	UserID              int64 `json:"user_id"`
	Mission             smuggling.Mission
	Chance              float64
	Succeeds            bool
	Outcome             smuggling.Outcome
	StartedAt           time.Time `json:"started_at"`
	CompletesAt         time.Time `json:"completes_at"`
	SettledAt           time.Time `json:"settled_at"`
}

const selectRuns = `SELECT id, number, user_id, mission, chance, fine, succeeds, started_at, completes_at, outcome, money, settled_at
	FROM smuggling_runs `

func (r runRow) stored() ports.StoredRun {
	return ports.StoredRun{
		Number: r.Number, UserID: r.UserID, Outcome: r.Outcome, Money: r.Money, SettledAt: r.SettledAt.UTC(),
		Run: smuggling.Run{
			ID: r.ID, Offer: smuggling.Offer{Mission: r.Mission, Chance: r.Chance, Fine: r.Fine},
			StartedAt: r.StartedAt.UTC(), CompletesAt: r.CompletesAt.UTC(), Succeeds: r.Succeeds,
		},
	}
}

// SmugglerRuns implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) SmugglerRuns(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredRun, error) {
	return list(ctx, s.DB, runRow.stored, selectRuns+"WHERE user_id = ? AND number < ? ORDER BY number DESC LIMIT ?",
		userID, before(page), page.Limit)
}

// RunOwner implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) RunOwner(ctx context.Context, runID string) (userID int64, err error) {
	err = s.scan(ctx, &userID, "SELECT user_id FROM smuggling_runs WHERE id = ?", runID)
	return userID, orNotFound(err, nil)
}

// RunsCompleting implements [ports.SmugglingHistoryStore].
func (s *smugglingStore) RunsCompleting(ctx context.Context, from, until time.Time) ([]ports.StoredRun, error) {
	return list(ctx, s.DB, runRow.stored, selectRuns+"WHERE outcome IS NULL AND completes_at > ? AND completes_at <= ?", from, until)
}

// SmugglingDiscrepancies implements [ports.SmugglingHistoryStore]. It is one
// statement, so that it sees one instant while play goes on.
func (s *smugglingStore) SmugglingDiscrepancies(ctx context.Context, users ports.UserRange, limit int) ([]ports.Discrepancy, error) {
	return s.audit(ctx, `
		SELECT kind, user_id, subject, found, expected FROM (
			SELECT *, row_number() OVER (PARTITION BY kind ORDER BY user_id, subject) AS place FROM (
				SELECT kind, user_id, subject, sum(found)::bigint AS found, sum(expected)::bigint AS expected FROM (
					SELECT ?2 AS kind, user_id, '' COLLATE "C" AS subject, money AS found, 0 AS expected FROM smuggling_players WHERE ?0
					UNION ALL SELECT ?2, user_id, '', 0, amount FROM smuggling_transactions WHERE ?0
					UNION ALL SELECT ?3, user_id, reference_id, amount, 0 FROM smuggling_transactions WHERE ?0 AND reason IN (?4, ?5)
					UNION ALL SELECT ?3, user_id, id, 0, money FROM smuggling_runs WHERE ?0 AND money <> 0
				) side GROUP BY kind, user_id, subject HAVING sum(found) <> sum(expected)
			) problems
		) placed WHERE place <= ?1 ORDER BY user_id, kind, subject`,
		users, limit, ports.BalanceMismatch, ports.SettlementMismatch, smuggling.MissionReward, smuggling.MissionFine)
}

const selectStandings = "SELECT user_id AS player_id, name, money, reputation FROM smuggling_players WHERE NOT suspended "

// TopStandings implements [ports.StandingSource].
func (s *smugglingStore) TopStandings(ctx context.Context, board ports.Board, limit int) (top []ports.Standing, err error) {
	column := bun.Ident("money")
	if board == ports.BoardReputation {
		column = "reputation"
	}
	err = s.scan(ctx, &top, selectStandings+"ORDER BY ? DESC, user_id LIMIT ?", column, limit)
	return top, err
}

// StandingsOf implements [ports.StandingSource].
func (s *smugglingStore) StandingsOf(ctx context.Context, playerIDs []int64) (standings []ports.Standing, err error) {
	err = s.scan(ctx, &standings, selectStandings+"AND user_id = ANY(?::bigint[])", pgdialect.Array(playerIDs))
	return standings, err
}

// StandingsAfter implements [ports.StandingSource].
func (s *smugglingStore) StandingsAfter(ctx context.Context, playerID int64, limit int) (standings []ports.Standing, err error) {
	err = s.scan(ctx, &standings, selectStandings+"AND user_id > ? ORDER BY user_id LIMIT ?", playerID, limit)
	return standings, err
}
