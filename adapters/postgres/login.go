package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

type loginRow struct {
	bun.BaseModel `bun:"table:logins"`

	ID                                      []byte `bun:",pk"`
	UserID, Stamp                           int64
	Kind                                    account.LoginKind
	TagKey, CurrentHash, PreviousHash, Salt []byte
	CreatedAt, ExpiresAt                    time.Time
}

const selectLogins = "SELECT id, user_id, stamp, kind, tag_key, current_hash, previous_hash, salt, created_at, expires_at FROM logins "

func newLoginRow(l account.Login) *loginRow {
	return &loginRow{
		ID: l.ID, UserID: l.Identity.UserID, Stamp: l.Identity.Stamp, Kind: l.Kind, TagKey: l.TagKey,
		CurrentHash: l.Current, PreviousHash: l.Previous, Salt: l.Salt, CreatedAt: l.CreatedAt, ExpiresAt: l.ExpiresAt,
	}
}

func (r loginRow) login() account.Login {
	return account.Login{
		ID: r.ID, Kind: r.Kind, Identity: account.Identity{UserID: r.UserID, Stamp: r.Stamp}, TagKey: r.TagKey,
		Current: r.CurrentHash, Previous: r.PreviousHash, Salt: r.Salt, CreatedAt: r.CreatedAt.UTC(), ExpiresAt: r.ExpiresAt.UTC(),
	}
}

// CreateLogin implements [ports.LoginStore].
func (a *accountStore) CreateLogin(ctx context.Context, login account.Login) error {
	return a.query(ctx, func(ctx context.Context, q bun.IDB) error {
		prune := q.NewRaw(`DELETE FROM logins WHERE user_id = ?0 AND id NOT IN (
			SELECT id FROM logins WHERE user_id = ?0 AND expires_at > ?1 ORDER BY expires_at DESC LIMIT ?2)`,
			login.Identity.UserID, login.CreatedAt, ports.MaxLogins-1)
		_, err := q.NewInsert().With("pruned", prune).Model(newLoginRow(login)).Exec(ctx)
		return err
	})
}

func (a *accountStore) login(ctx context.Context, id []byte, lock string) (account.Login, error) {
	var row loginRow
	err := a.scan(ctx, &row, selectLogins+"WHERE id = ? "+lock, id)
	return row.login(), orNotFound(err, account.ErrBadToken)
}

// Login implements [ports.LoginStore].
func (a *accountStore) Login(ctx context.Context, id []byte) (account.Login, error) {
	return a.login(ctx, id, "")
}

// Logins implements [ports.LoginStore].
func (a *accountStore) Logins(ctx context.Context, userID int64) ([]account.Login, error) {
	return list(ctx, a.DB, loginRow.login, selectLogins+"WHERE user_id = ? ORDER BY created_at, id", userID)
}

// UpdateLogin implements [ports.LoginStore].
func (a *accountStore) UpdateLogin(ctx context.Context, id []byte, change func(*account.Login) error) error {
	return a.Do(ctx, func(ctx context.Context) error {
		login, err := a.login(ctx, id, "FOR UPDATE")
		if err != nil {
			return err
		}
		if err := change(&login); err != nil {
			return err
		}
		return a.query(ctx, func(ctx context.Context, q bun.IDB) error {
			_, err := q.NewUpdate().Model(newLoginRow(login)).WherePK().Exec(ctx)
			return err
		})
	})
}

// DeleteLogin implements [ports.LoginStore].
func (a *accountStore) DeleteLogin(ctx context.Context, id []byte) error {
	return a.exec(ctx, "DELETE FROM logins WHERE id = ?", id)
}

// DeleteLogins implements [ports.LoginStore].
func (a *accountStore) DeleteLogins(ctx context.Context, userID int64) error {
	return a.exec(ctx, "DELETE FROM logins WHERE user_id = ?", userID)
}
