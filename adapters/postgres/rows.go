package postgres

import (
	"cmp"
	"context"
	"math"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/ports"
)

// list runs a statement and converts each of its rows. Times come back in the
// process's zone, so convert must put them in UTC.
func list[Row, T any](ctx context.Context, db *DB, convert func(Row) T, statement string, args ...any) ([]T, error) {
	var rows []Row
	if err := db.scan(ctx, &rows, statement, args...); err != nil {
		return nil, err
	}
	return convertAll(rows, convert), nil
}

// selectAll is [list] for a query from bun's builder.
func selectAll[Row, T any](ctx context.Context, db *DB, convert func(Row) T, query *bun.SelectQuery) ([]T, error) {
	var rows []Row
	err := db.query(ctx, func(ctx context.Context, q bun.IDB) error { return query.Conn(q).Scan(ctx, &rows) })
	if err != nil {
		return nil, err
	}
	return convertAll(rows, convert), nil
}

func convertAll[Row, T any](rows []Row, convert func(Row) T) []T {
	items := make([]T, len(rows))
	for i, row := range rows {
		items[i] = convert(row)
	}
	return items
}

// before is the bound for "WHERE number < ?", also on the first page.
func before(page ports.Page) int64 { return cmp.Or(page.Before, math.MaxInt64) }
