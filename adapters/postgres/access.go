package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/domain/account"
)

type accessRead struct {
	userID int64
	found  bool
	access account.Access
}

// Access implements ports.UserStore. A rush of arriving players shares statements.
func (a *accountStore) Access(ctx context.Context, id int64) (account.Access, error) {
	read := &accessRead{userID: id}
	err := serve(ctx, a.DB, &a.accesses, read)
	if err == nil && !read.found {
		err = account.ErrUserNotFound
	}
	return read.access, err
}

func (a *accountStore) readAccesses(ctx context.Context, calls []*call[*accessRead]) {
	ids := make([]int64, len(calls))
	for i, call := range calls {
		ids[i] = call.value.userID
	}
	err := a.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		rows, err := conn.Query(ctx, "SELECT id, stamp, banned_at IS NOT NULL, deleted_at IS NOT NULL FROM users WHERE id = ANY ($1)",
			pgx.QueryExecModeCacheDescribe, ids)
		if err != nil {
			return err
		}
		row := accessRead{found: true}
		_, err = pgx.ForEachRow(rows, []any{&row.userID, &row.access.Stamp, &row.access.Banned, &row.access.Deleted}, func() error {
			for _, call := range calls {
				if call.value.userID == row.userID {
					*call.value = row
				}
			}
			return nil
		})
		return err
	})
	retryAloneIfRefused(ctx, calls, err, a.readAccesses)
}
