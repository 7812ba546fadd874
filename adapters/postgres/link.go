package postgres

import (
	"context"
	"database/sql"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain/account"
)

type linkRow struct {
	bun.BaseModel `bun:"table:identities"`

	Issuer, Subject, Provider string
	UserID                    int64
	CreatedAt                 time.Time
}

func (r linkRow) link() account.Link {
	return account.Link{Issuer: r.Issuer, Subject: r.Subject, Provider: r.Provider, UserID: r.UserID, CreatedAt: r.CreatedAt.UTC()}
}

// AddLink implements [ports.LinkStore].
func (a *accountStore) AddLink(ctx context.Context, link account.Link) error {
	row := &linkRow{Issuer: link.Issuer, Subject: link.Subject, Provider: link.Provider, UserID: link.UserID, CreatedAt: link.CreatedAt}
	_, err := a.change(ctx, func(ctx context.Context, q bun.IDB) (sql.Result, error) { return q.NewInsert().Model(row).Exec(ctx) })
	if isDuplicate(err) {
		return account.ErrIdentityTaken
	}
	return err
}

// LinkOwner implements [ports.LinkStore].
func (a *accountStore) LinkOwner(ctx context.Context, issuer, subject string) (int64, error) {
	query := a.bun.NewSelect().Model((*linkRow)(nil)).Where("issuer = ? AND subject = ?", issuer, subject)
	link, err := selectOne(ctx, a.DB, linkRow.link, query, nil)
	return link.UserID, err
}

// Links implements [ports.LinkStore].
func (a *accountStore) Links(ctx context.Context, userID int64) ([]account.Link, error) {
	query := a.bun.NewSelect().Model((*linkRow)(nil)).Where("user_id = ?", userID).Order("created_at", "issuer", "subject")
	return selectAll(ctx, a.DB, linkRow.link, query)
}

// DeleteLinks implements [ports.LinkStore].
func (a *accountStore) DeleteLinks(ctx context.Context, userID int64, provider string) error {
	return a.exec(ctx, "DELETE FROM identities WHERE user_id = ? AND ? IN ('', provider)", userID, provider)
}
