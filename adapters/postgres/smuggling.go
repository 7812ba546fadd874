package postgres

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// smugglingStore implements [ports.SmugglingStore].
type smugglingStore struct {
	*DB
}

// NewSmuggling returns the world of Contrabbandieri in db.
func NewSmuggling(db *DB) ports.SmugglingStore { return &smugglingStore{db} }

// CreateSmuggler implements [ports.SmugglerStore].
func (s *smugglingStore) CreateSmuggler(ctx context.Context, name string, change *ports.SmugglerChange) error {
	return s.Do(ctx, func(ctx context.Context) error {
		var created int64
		err := s.scan(ctx, &created, `
			INSERT INTO smuggling_players (user_id, version, name, money, level, xp, reputation, city_id, cargo, taken, created_at)
			VALUES (?, 0, ?, 0, 1, 0, 0, '', '{}', '{}', ?) ON CONFLICT DO NOTHING RETURNING user_id`, change.UserID, name, change.At)
		if err != nil {
			return orNotFound(err, nil)
		}
		return s.SaveSmuggler(ctx, change)
	})
}

// Smuggler implements [ports.SmugglerStore].
func (s *smugglingStore) Smuggler(ctx context.Context, userID int64) (*ports.Smuggler, error) {
	var row struct {
		Version, Money, Level, Reputation int64
		XP                                int64 `bun:"xp"`
		Name, CityID                      string
		Suspended                         bool
		Cargo                             smuggling.Goods
		Taken                             map[string]time.Time
		Runs                              []runRow
	}
	err := s.scan(ctx, &row, `
		SELECT version, name, suspended, money, level, xp, reputation, city_id, cargo, taken,
			(SELECT json_agg(r ORDER BY number) FROM smuggling_runs r WHERE user_id = ?0 AND outcome IS NULL) AS runs
		FROM smuggling_players WHERE user_id = ?0`, userID)
	if err != nil {
		return nil, orNotFound(err, account.ErrUserNotFound)
	}
	player := smuggling.Player{
		Money: row.Money, Level: row.Level, XP: row.XP, Reputation: row.Reputation, CityID: row.CityID, Cargo: row.Cargo, Taken: row.Taken,
	}
	for _, run := range row.Runs {
		player.Runs = append(player.Runs, run.stored().Run)
	}
	return &ports.Smuggler{UserID: userID, Version: row.Version, Name: row.Name, Suspended: row.Suspended, Player: player}, nil
}

// LockSmuggler implements [ports.SmugglerStore].
func (s *smugglingStore) LockSmuggler(ctx context.Context, userID int64) (*ports.Smuggler, error) {
	// Locking and reading apart: after a wait, a subquery would still see the old
	// runs. The lock must find the row, or the read could see one that it missed.
	var locked int64
	if err := s.scan(ctx, &locked, "SELECT user_id FROM smuggling_players WHERE user_id = ? FOR NO KEY UPDATE", userID); err != nil {
		return nil, orNotFound(err, account.ErrUserNotFound)
	}
	return s.Smuggler(ctx, userID)
}

// SaveSmuggler implements [ports.SmugglerStore], in one statement.
func (s *smugglingStore) SaveSmuggler(ctx context.Context, change *ports.SmugglerChange) error {
	var steps []string
	var args []any
	step := func(statement string, values ...any) {
		steps, args = append(steps, fmt.Sprintf("step%d AS (%s)", len(steps), statement)), append(args, values...)
	}
	id, p := change.UserID, &change.Player
	step(`UPDATE smuggling_players SET (version, money, level, xp, reputation, city_id, cargo, taken) =
		(version + 1, ?, ?, ?, ?, ?, ?, ?) WHERE user_id = ?`,
		p.Money, p.Level, p.XP, p.Reputation, p.CityID, jsonObject(p.Cargo), jsonObject(p.Taken), id)
	if entry := change.Entry; entry.Amount != 0 {
		step(`INSERT INTO smuggling_transactions (user_id, amount, reason, reference_id, quantity, balance, city_id, created_at)
			VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?, ?)`,
			id, entry.Amount, entry.Reason, entry.Reference, entry.Quantity, p.Money, p.CityID, change.At)
	}
	if run := change.Started; run != nil {
		step(`INSERT INTO smuggling_runs (id, user_id, mission, chance, fine, succeeds, started_at, completes_at)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, run.ID, id, run.Mission, run.Chance, run.Fine, run.Succeeds, run.StartedAt, run.CompletesAt)
	}
	if settled := change.Settled; settled != nil {
		step("UPDATE smuggling_runs SET (outcome, money, settled_at) = (?, ?, ?) WHERE id = ?",
			settled.Outcome, settled.Entry.Amount, change.At, settled.Run.ID)
	}
	if receipt := change.Receipt; receipt != nil {
		step("INSERT INTO smuggling_receipts (user_id, key, request_hash, response_body, created_at) VALUES (?, ?, ?, ?, ?)",
			id, receipt.Key, receipt.RequestHash, string(receipt.Body), change.At)
	}
	return s.exec(ctx, "WITH "+strings.Join(steps, ", ")+" SELECT", args...)
}

// jsonObject has bun write a map as JSON, and a nil one as {}.
func jsonObject[V any](m map[string]V) any {
	if m == nil {
		return json.RawMessage("{}")
	}
	return m
}

// SmugglerReceipt implements [ports.SmugglerStore].
func (s *smugglingStore) SmugglerReceipt(ctx context.Context, userID int64, key string) (*ports.Receipt, error) {
	var row struct{ RequestHash, ResponseBody string }
	err := s.scan(ctx, &row, "SELECT request_hash, response_body FROM smuggling_receipts WHERE user_id = ? AND key = ?", userID, key)
	if err != nil {
		return nil, orNotFound(err, nil)
	}
	return &ports.Receipt{Key: key, RequestHash: row.RequestHash, Body: []byte(row.ResponseBody)}, nil
}

// LabelSmuggler implements [ports.SmugglerStore].
func (s *smugglingStore) LabelSmuggler(ctx context.Context, userID int64, name string, suspended bool) error {
	return s.exec(ctx, "UPDATE smuggling_players SET name = ?, suspended = ? WHERE user_id = ?", name, suspended, userID)
}

// EraseSmugglerReceipts implements [ports.SmugglerStore].
func (s *smugglingStore) EraseSmugglerReceipts(ctx context.Context, userID int64) error {
	return s.exec(ctx, "DELETE FROM smuggling_receipts WHERE user_id = ?", userID)
}
