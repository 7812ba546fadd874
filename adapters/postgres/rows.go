package postgres

import (
	"cmp"
	"context"
	"math"

	"github.com/baule-game/baule/ports"
)

// list runs a statement and converts each of its rows. Times come back in the
// process's zone, so convert must put them in UTC.
func list[Row, T any](ctx context.Context, db *DB, convert func(Row) T, statement string, args ...any) ([]T, error) {
	var rows []Row
	if err := db.scan(ctx, &rows, statement, args...); err != nil {
		return nil, err
	}
	items := make([]T, len(rows))
	for i, row := range rows {
		items[i] = convert(row)
	}
	return items, nil
}

// before is the bound for "WHERE number < ?", also on the first page.
func before(page ports.Page) int64 { return cmp.Or(page.Before, math.MaxInt64) }
