package postgres

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

type mailRow struct {
	bun.BaseModel `bun:"table:mail,alias:mail"`

	ID                   int64 `bun:",pk,autoincrement"`
	LastUserID           *int64
	Recipients           int
	Title, Text          string
	Gives                domain.Bundle `bun:"type:jsonb"`
	CreatedAt, ExpiresAt time.Time
	WithdrawnAt          time.Time `bun:",nullzero"`

	ClaimedAt time.Time `bun:",scanonly"`
	Answer    string    `bun:",scanonly"`
}

func (r mailRow) sent() ports.SentMail {
	return ports.SentMail{Recipients: r.Recipients, Mail: domain.Mail{
		ID: r.ID, Title: r.Title, Text: r.Text, Gives: r.Gives,
		CreatedAt: r.CreatedAt.UTC(), ExpiresAt: r.ExpiresAt.UTC(), WithdrawnAt: r.WithdrawnAt.UTC(),
	}}
}

func (r mailRow) received() ports.ReceivedMail {
	received := ports.ReceivedMail{Mail: r.sent().Mail, ClaimedAt: r.ClaimedAt.UTC()}
	if r.Answer != "" {
		received.Answer = []byte(r.Answer)
	}
	return received
}

// SendMail implements [ports.MailStore].
func (c *chestStore) SendMail(ctx context.Context, mail domain.Mail, to []int64) (id int64, _ error) {
	row := &mailRow{
		Recipients: len(to), Title: mail.Title, Text: mail.Text, Gives: mail.Gives, CreatedAt: mail.CreatedAt, ExpiresAt: mail.ExpiresAt,
	}
	err := c.Do(ctx, func(ctx context.Context) (err error) {
		if to == nil {
			row.LastUserID = new(int64)
			err = c.scan(ctx, row.LastUserID, "SELECT coalesce(max(id), 0) FROM users")
		} else {
			// This waits for an erasure of these players that has begun, and makes a later one wait.
			err = c.exec(ctx, "SELECT FROM users WHERE id = ? FOR SHARE", oneOf("bigint", to))
		}
		if err != nil {
			return err
		}
		err = c.query(ctx, func(ctx context.Context, q bun.IDB) error {
			return q.NewInsert().Model(row).ExcludeColumn("id").Returning("id").Scan(ctx, &id)
		})
		if err != nil || to == nil {
			return err
		}
		return c.addRecipients(ctx, id, to)
	})
	return id, err
}

func (c *chestStore) addRecipients(ctx context.Context, mailID int64, to []int64) error {
	// An erased player is suspended and has no seeds. One who has only lost them gets new ones.
	var added []int64
	err := c.scan(ctx, &added, `
		INSERT INTO mail_recipients (user_id, mail_id) SELECT user_id, ? FROM wallets
		WHERE user_id = ? AND (NOT suspended OR (SELECT true FROM roll_seeds WHERE user_id = wallets.user_id))
		RETURNING user_id`, mailID, oneOf("bigint", to))
	for _, userID := range to {
		if err == nil && !slices.Contains(added, userID) {
			return account.ErrUserNotFound.Saying("there is no player %d", userID)
		}
	}
	return err
}

// eraseInbox also blanks the mail that only this player had.
func eraseInbox(ctx context.Context, q bun.IDB, userID int64) error {
	var mailIDs []int64
	err := q.NewRaw("DELETE FROM mail_recipients WHERE user_id = ? RETURNING mail_id", userID).Scan(ctx, &mailIDs)
	if err != nil || len(mailIDs) == 0 {
		return err
	}
	_, err = q.ExecContext(ctx, "UPDATE mail SET title = '', text = '' WHERE recipients = 1 AND id = ?", oneOf("bigint", mailIDs))
	return err
}

// WithdrawMail implements [ports.MailStore].
func (c *chestStore) WithdrawMail(ctx context.Context, id int64, at time.Time) (bool, error) {
	_, err := selectOne(ctx, c.DB, mailRow.sent, c.bun.NewSelect().Model((*mailRow)(nil)).Where("id = ?", id), domain.ErrMailNotFound)
	if err != nil {
		return false, err
	}
	return c.change(ctx, func(ctx context.Context, q bun.IDB) (sql.Result, error) {
		return q.NewUpdate().Model((*mailRow)(nil)).Set("withdrawn_at = ?", at).Where("id = ? AND withdrawn_at IS NULL", id).Exec(ctx)
	})
}

// SentMail implements [ports.MailStore].
func (c *chestStore) SentMail(ctx context.Context, page ports.Page) ([]ports.SentMail, error) {
	return selectAll(ctx, c.DB, mailRow.sent, pageBy("id", page, c.bun.NewSelect().Model((*mailRow)(nil))))
}

// Inbox implements [ports.MailStore].
func (c *chestStore) Inbox(ctx context.Context, userID int64, liveAt time.Time, page ports.Page) ([]ports.ReceivedMail, error) {
	selectMail := func() *bun.SelectQuery {
		query := c.bun.NewSelect().Model((*mailRow)(nil))
		if liveAt.IsZero() {
			return query
		}
		return query.Where("expires_at > ? AND withdrawn_at IS NULL", liveAt)
	}
	toAll := pageBy("id", page, selectMail().Where("? BETWEEN 1 AND last_user_id", userID))
	// LIMIT keeps each mail a lookup. A join could be planned as a walk over all mail.
	toPlayer := pageBy("mail_id", page, c.bun.NewSelect().ColumnExpr("own.*").Table("mail_recipients").Where("user_id = ?", userID)).
		Join("CROSS JOIN LATERAL (?) AS own", selectMail().Where("id = mail_id").Limit(1))
	query := c.bun.NewSelect().ColumnExpr("inbox.*, claimed_at, answer").TableExpr("(?) AS inbox", toAll.UnionAll(toPlayer)).
		Join("LEFT JOIN mail_claims ON mail_claims.user_id = ? AND mail_claims.mail_id = inbox.id", userID)
	return selectAll(ctx, c.DB, mailRow.received, pageBy("id", page, query))
}

// SaveClaim implements [ports.MailStore].
func (c *chestStore) SaveClaim(ctx context.Context, userID, mailID int64, at time.Time, answer []byte) error {
	err := c.exec(ctx, "INSERT INTO mail_claims (user_id, mail_id, claimed_at, answer) VALUES (?, ?, ?, ?)", userID, mailID, at, string(answer))
	if isDuplicate(err) {
		return ports.ErrStale
	}
	return err
}
