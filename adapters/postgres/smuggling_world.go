package postgres

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain/smuggling"
)

type stockRow struct {
	ItemID   string
	Pressure int64
	TradedAt time.Time
}

func (r stockRow) stock() smuggling.Stock {
	return smuggling.Stock{Pressure: r.Pressure, At: r.TradedAt.UTC()}
}

// Stocks implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Stocks(ctx context.Context, cityID string) (map[smuggling.Stall]smuggling.Stock, error) {
	var rows []stockRow
	err := s.scan(ctx, &rows, "SELECT item_id, pressure, traded_at FROM smuggling_stocks WHERE city_id = ?", cityID)
	stocks := make(map[smuggling.Stall]smuggling.Stock, len(rows))
	for _, row := range rows {
		stocks[smuggling.Stall{CityID: cityID, ItemID: row.ItemID}] = row.stock()
	}
	return stocks, err
}

// LockStock implements [ports.SmugglingWorldStore].
func (s *smugglingStore) LockStock(ctx context.Context, stall smuggling.Stall) (smuggling.Stock, error) {
	var row stockRow
	err := s.scan(ctx, &row, "SELECT pressure, traded_at FROM smuggling_stocks WHERE city_id = ? AND item_id = ? FOR NO KEY UPDATE",
		stall.CityID, stall.ItemID)
	if errors.Is(err, sql.ErrNoRows) {
		// The update changes nothing. It locks the row of whoever was first.
		err = s.scan(ctx, &row, `INSERT INTO smuggling_stocks AS s (city_id, item_id) VALUES (?, ?)
			ON CONFLICT (city_id, item_id) DO UPDATE SET pressure = s.pressure RETURNING pressure, traded_at`, stall.CityID, stall.ItemID)
	}
	return row.stock(), err
}

// SaveStock implements [ports.SmugglingWorldStore].
func (s *smugglingStore) SaveStock(ctx context.Context, stall smuggling.Stall, stock smuggling.Stock) error {
	return s.exec(ctx, "UPDATE smuggling_stocks SET pressure = ?, traded_at = ? WHERE city_id = ? AND item_id = ?",
		stock.Pressure, stock.At, stall.CityID, stall.ItemID)
}

// Missions implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Missions(ctx context.Context, cityID string) ([]smuggling.Mission, error) {
	return documents[smuggling.Mission](ctx, s.DB,
		"SELECT document FROM smuggling_missions WHERE ? IN ('', document->>'city_id') ORDER BY number", cityID)
}

// Mission implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Mission(ctx context.Context, id string) (smuggling.Mission, error) {
	var row struct{ Document smuggling.Mission }
	err := s.scan(ctx, &row, "SELECT document FROM smuggling_missions WHERE id = ?", id)
	return row.Document, orNotFound(err, smuggling.ErrMissionNotFound)
}

// ChangeMissions implements [ports.SmugglingWorldStore].
func (s *smugglingStore) ChangeMissions(ctx context.Context, posted, removed []smuggling.Mission) error {
	return exchange(ctx, s.DB, "smuggling_missions", posted, removed)
}

// Events implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Events(ctx context.Context) ([]smuggling.Event, error) {
	return documents[smuggling.Event](ctx, s.DB, "SELECT document FROM smuggling_events ORDER BY number")
}

// ChangeEvents implements [ports.SmugglingWorldStore].
func (s *smugglingStore) ChangeEvents(ctx context.Context, started, ended []smuggling.Event) error {
	return exchange(ctx, s.DB, "smuggling_events", started, ended)
}

func documents[T any](ctx context.Context, db *DB, statement string, args ...any) ([]T, error) {
	type row struct{ Document T }
	return list(ctx, db, func(r row) T { return r.Document }, statement, args...)
}

// exchange adds documents to a table and removes others, by their JSON field id.
func exchange[T any](ctx context.Context, db *DB, table bun.Ident, added, removed []T) error {
	if len(added)+len(removed) == 0 {
		return nil
	}
	return db.exec(ctx, `
		WITH removed AS (DELETE FROM ?0 WHERE id IN (SELECT value->>'id' FROM jsonb_array_elements(?2)))
		INSERT INTO ?0 (id, document) SELECT value->>'id', value FROM jsonb_array_elements(?1) WITH ORDINALITY ORDER BY ordinality`,
		table, append([]T{}, added...), append([]T{}, removed...))
}
