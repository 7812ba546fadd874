package postgres

import (
	"context"
	"database/sql"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

type keyRow struct {
	bun.BaseModel `bun:"table:admin_keys"`

	ID                 int64 `bun:",pk,autoincrement"`
	Name, CreatedBy    string
	Scopes             []account.Scope `bun:",array"`
	SecretHash         []byte
	CreatedAt          time.Time
	ExpiresAt, EndedAt time.Time `bun:",nullzero"`
}

func (r keyRow) key() account.Key {
	return account.Key{
		ID: r.ID, Name: r.Name, Scopes: r.Scopes, CreatedBy: r.CreatedBy, SecretHash: r.SecretHash,
		CreatedAt: r.CreatedAt.UTC(), ExpiresAt: r.ExpiresAt.UTC(), EndedAt: r.EndedAt.UTC(),
	}
}

// CreateKey implements [ports.KeyStore].
func (a *accountStore) CreateKey(ctx context.Context, key *account.Key) error {
	row := &keyRow{
		Name: key.Name, Scopes: key.Scopes, CreatedBy: key.CreatedBy, SecretHash: key.SecretHash,
		CreatedAt: key.CreatedAt, ExpiresAt: key.ExpiresAt, EndedAt: key.EndedAt,
	}
	return a.query(ctx, func(ctx context.Context, q bun.IDB) error {
		return q.NewInsert().Model(row).ExcludeColumn("id").Returning("id").Scan(ctx, &key.ID)
	})
}

// Key implements [ports.KeyStore].
func (a *accountStore) Key(ctx context.Context, id int64) (account.Key, error) {
	return selectOne(ctx, a.DB, keyRow.key, a.bun.NewSelect().Model((*keyRow)(nil)).Where("id = ?", id), account.ErrKeyNotFound)
}

// Keys implements [ports.KeyStore].
func (a *accountStore) Keys(ctx context.Context, page ports.Page) ([]account.Key, error) {
	return selectAll(ctx, a.DB, keyRow.key, pageBy("id", page, a.bun.NewSelect().Model((*keyRow)(nil))))
}

// EndKey implements [ports.KeyStore].
func (a *accountStore) EndKey(ctx context.Context, id int64, at time.Time) (bool, error) {
	return a.change(ctx, func(ctx context.Context, q bun.IDB) (sql.Result, error) {
		return q.NewUpdate().Model((*keyRow)(nil)).Set("ended_at = ?", at).Where("id = ? AND ended_at IS NULL", id).Exec(ctx)
	})
}
