package postgres

import (
	"cmp"
	"context"
	"database/sql"
	"math"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
	"github.com/uptrace/bun/schema"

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

// selectOne is [selectAll] for one row, without which it refuses with notFound.
func selectOne[Row, T any](ctx context.Context, db *DB, convert func(Row) T, query *bun.SelectQuery, notFound error) (item T, _ error) {
	items, err := selectAll(ctx, db, convert, query)
	if err != nil || len(items) == 0 {
		return item, cmp.Or(err, notFound)
	}
	return items[0], nil
}

// change runs a statement from bun's builder, and reports whether it wrote a row.
func (db *DB) change(ctx context.Context, statement func(context.Context, bun.IDB) (sql.Result, error)) (wrote bool, _ error) {
	err := db.query(ctx, func(ctx context.Context, q bun.IDB) error {
		result, err := statement(ctx, q)
		if err != nil {
			return err
		}
		rows, err := result.RowsAffected()
		wrote = rows > 0
		return err
	})
	return wrote, err
}

func convertAll[Row, T any](rows []Row, convert func(Row) T) []T {
	items := make([]T, len(rows))
	for i, row := range rows {
		items[i] = convert(row)
	}
	return items
}

// oneOf follows "column =". It hides from the planner how many the values are, so that each is
// looked up: for a long list, a table whose statistics are missing would be scanned.
func oneOf[T any](sqlType string, values []T) schema.QueryAppender {
	return bun.SafeQuery("ANY (ARRAY(SELECT unnest(?::?[])))", pgdialect.Array(values), bun.Safe(sqlType))
}

// before is the bound for "WHERE number < ?", also on the first page.
func before(page ports.Page) int64 { return cmp.Or(page.Before, math.MaxInt64) }

// pageBy narrows a query to one page of a list that a column numbers.
func pageBy(column string, page ports.Page, query *bun.SelectQuery) *bun.SelectQuery {
	return query.Where("? < ?", bun.Ident(column), before(page)).OrderExpr("? DESC", bun.Ident(column)).Limit(int64(page.Limit))
}
