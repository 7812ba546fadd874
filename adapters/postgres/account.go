package postgres

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// accountStore implements [ports.AccountStore].
type accountStore struct {
	*DB
	accesses batcher[*accessRead]
}

// NewAccounts returns the accounts in db.
func NewAccounts(db *DB) ports.AccountStore {
	a := &accountStore{DB: db}
	a.accesses.run, a.accesses.maxWorkers = a.readAccesses, db.readWorkers()
	return a
}

type userRow struct {
	bun.BaseModel `bun:"table:users"`

	ID             int64     `bun:",pk,autoincrement"`
	Email          string    `bun:",nullzero"`
	EmailKey       string    `bun:",nullzero"`
	PasswordHash   string    `bun:",nullzero"`
	ResetHash      []byte    `bun:",nullzero"`
	ResetExpiresAt time.Time `bun:",nullzero"`
	BannedAt       time.Time `bun:",nullzero"`
	DeletedAt      time.Time `bun:",nullzero"`
	Stamp          int64
	CreatedAt      time.Time

	Nickname           string `bun:",scanonly"`
	NicknameKey        string `bun:",scanonly"`
	IsCollectionPublic bool   `bun:",scanonly"`
}

const selectUsers = `SELECT u.id, email, email_key, password_hash, reset_hash, reset_expires_at, banned_at, deleted_at, stamp,
	u.created_at, nickname, nickname_key, is_collection_public FROM users u LEFT JOIN user_profiles p ON p.user_id = u.id `

func newUserRow(u account.User) *userRow {
	return &userRow{
		ID: u.ID, Email: u.Email.Text, EmailKey: u.Email.Key, PasswordHash: u.PasswordHash, ResetHash: u.ResetHash,
		ResetExpiresAt: u.ResetExpiresAt, BannedAt: u.BannedAt, DeletedAt: u.DeletedAt, Stamp: u.Stamp, CreatedAt: u.CreatedAt,
	}
}

func (r userRow) user() account.User {
	return account.User{
		ID: r.ID, Email: account.Name{Text: r.Email, Key: r.EmailKey}, Nickname: account.Name{Text: r.Nickname, Key: r.NicknameKey},
		PasswordHash: r.PasswordHash, CollectionPublic: r.IsCollectionPublic, Stamp: r.Stamp, ResetHash: r.ResetHash,
		CreatedAt: r.CreatedAt.UTC(), BannedAt: r.BannedAt.UTC(), DeletedAt: r.DeletedAt.UTC(), ResetExpiresAt: r.ResetExpiresAt.UTC(),
	}
}

// CreateUser implements [ports.UserStore].
func (a *accountStore) CreateUser(ctx context.Context, user *account.User) error {
	return nameTaken(a.Do(ctx, func(ctx context.Context) error {
		err := a.query(ctx, func(ctx context.Context, q bun.IDB) error {
			return q.NewInsert().Model(newUserRow(*user)).ExcludeColumn("id").Returning("id").Scan(ctx, &user.ID)
		})
		if err != nil {
			return err
		}
		return a.putProfile(ctx, *user)
	}))
}

func (a *accountStore) putProfile(ctx context.Context, user account.User) error {
	if user.Deleted() {
		return a.exec(ctx, "DELETE FROM user_profiles WHERE user_id = ?", user.ID)
	}
	return a.exec(ctx, `
		INSERT INTO user_profiles (user_id, nickname, nickname_key, is_collection_public, created_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (user_id) DO UPDATE SET (nickname, nickname_key, is_collection_public) =
			(excluded.nickname, excluded.nickname_key, excluded.is_collection_public)`,
		user.ID, user.Nickname.Text, user.Nickname.Key, user.CollectionPublic, user.CreatedAt)
}

func nameTaken(err error) error {
	switch constraint := violatedUnique(err); {
	case strings.HasPrefix(constraint, "users_email"):
		return account.ErrEmailTaken
	case strings.HasPrefix(constraint, "user_profiles_nickname"):
		return account.ErrNicknameTaken
	}
	return err
}

func (a *accountStore) userWhere(ctx context.Context, condition string, value any) (account.User, error) {
	var row userRow
	err := a.scan(ctx, &row, selectUsers+"WHERE "+condition, value)
	return row.user(), orNotFound(err, account.ErrUserNotFound)
}

// User implements [ports.UserStore].
func (a *accountStore) User(ctx context.Context, id int64) (account.User, error) {
	return a.userWhere(ctx, "u.id = ?", id)
}

// UserByEmail implements [ports.UserStore].
func (a *accountStore) UserByEmail(ctx context.Context, key string) (account.User, error) {
	return a.userWhere(ctx, "email_key = ?", key)
}

// UserByNickname implements [ports.UserStore].
func (a *accountStore) UserByNickname(ctx context.Context, key string) (account.User, error) {
	return a.userWhere(ctx, "nickname_key = ?", key)
}

// SearchUsers implements [ports.UserStore].
func (a *accountStore) SearchUsers(ctx context.Context, prefix string, limit int) ([]account.User, error) {
	// A range in place of LIKE: it needs no escaping, and always uses the index.
	return list(ctx, a.DB, userRow.user, `
		(`+selectUsers+`WHERE nickname_key >= ?0 AND nickname_key < ?1 ORDER BY nickname_key LIMIT ?2)
		UNION ALL (`+selectUsers+`WHERE email_key >= ?0 AND email_key < ?1 ORDER BY email_key LIMIT ?2)`,
		prefix, prefix+"\U0010FFFF", limit)
}

// LockUser implements [ports.UserStore].
func (a *accountStore) LockUser(ctx context.Context, id int64) (account.User, error) {
	// Locking and reading apart: after a wait, a join would still see the old profile.
	if err := a.exec(ctx, "SELECT FROM users WHERE id = ? FOR NO KEY UPDATE", id); err != nil {
		return account.User{}, err
	}
	return a.User(ctx, id)
}

// UpdateUser implements [ports.UserStore].
func (a *accountStore) UpdateUser(ctx context.Context, id int64, change func(*account.User) error) (user account.User, err error) {
	err = a.Do(ctx, func(ctx context.Context) error {
		if user, err = a.LockUser(ctx, id); err != nil {
			return err
		}
		stamp := user.Stamp
		if err := change(&user); err != nil {
			return err
		}
		if err := a.updateRow(ctx, user, user.Stamp != stamp); err != nil {
			return err
		}
		return a.putProfile(ctx, user)
	})
	return user, nameTaken(err)
}

func (a *accountStore) updateRow(ctx context.Context, user account.User, stamped bool) error {
	return a.query(ctx, func(ctx context.Context, q bun.IDB) error {
		update := q.NewUpdate().Model(newUserRow(user)).WherePK()
		if _, err := update.Exec(ctx); err != nil || !stamped {
			return err
		}
		_, err := q.ExecContext(ctx, "UPDATE users SET stamped_at = clock_timestamp() WHERE id = ?", user.ID)
		return err
	})
}

// RecentStamps implements [ports.UserStore].
func (a *accountStore) RecentStamps(ctx context.Context) (recent []account.Identity, err error) {
	err = a.scan(ctx, &recent, "SELECT id AS user_id, stamp FROM users WHERE stamped_at > now() - make_interval(secs => ?)",
		ports.StampWindow.Seconds())
	return recent, err
}

// Secret implements [ports.AccountStore].
func (a *accountStore) Secret(ctx context.Context, name, candidate string) (secret string, err error) {
	// Parameters keep the secret out of the statement's text, which the server may log.
	err = a.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, `INSERT INTO secrets (name, value) VALUES ($1, $2)
			ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value`, name, candidate).Scan(&secret)
	})
	return secret, err
}
