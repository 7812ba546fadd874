package postgres

import (
	"context"
	"database/sql"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

type purchaseRow struct {
	bun.BaseModel `bun:"table:purchases"`

	ID       string `bun:",pk"`
	Number   int64
	Version  int64
	UserID   int64  `bun:",nullzero"`
	OrderID  string `bun:",nullzero"`
	Store    domain.Shop
	State    domain.PurchaseState
	Quantity int
	Sandbox  bool
	Bought   domain.Amounts `bun:"type:jsonb"`
	Given    domain.Bundle  `bun:"type:jsonb"`

	TransactionID, ProductID, OfferID, CatalogVersion, Problem string

	CreatedAt                                           time.Time
	PurchasedAt, PaidAt, RefundedAt, HeardAt, ConsumeAt time.Time `bun:",nullzero"`
}

func newPurchaseRow(p ports.StoredPurchase) *purchaseRow {
	return &purchaseRow{
		ID: p.ID, Version: p.Version, UserID: p.UserID, OrderID: p.OrderID, Store: p.Shop, State: p.State(),
		Quantity: p.Quantity, Sandbox: p.Sandbox, Bought: p.Bought, Given: p.Given,
		TransactionID: p.TransactionID, ProductID: p.ProductID, OfferID: p.OfferID, CatalogVersion: p.CatalogVersion, Problem: p.Problem,
		CreatedAt: p.CreatedAt, PurchasedAt: p.PurchasedAt, PaidAt: p.PaidAt,
		RefundedAt: p.RefundedAt, HeardAt: p.HeardAt, ConsumeAt: p.ConsumeAt,
	}
}

func (r purchaseRow) purchase() ports.StoredPurchase {
	return ports.StoredPurchase{Number: r.Number, Version: r.Version, ConsumeAt: r.ConsumeAt.UTC(), Purchase: domain.Purchase{
		ID: r.ID, UserID: r.UserID, OrderID: r.OrderID, Shop: r.Store,
		Quantity: r.Quantity, Sandbox: r.Sandbox, Bought: r.Bought, Given: r.Given,
		TransactionID: r.TransactionID, ProductID: r.ProductID, OfferID: r.OfferID, CatalogVersion: r.CatalogVersion, Problem: r.Problem,
		CreatedAt: r.CreatedAt.UTC(), PurchasedAt: r.PurchasedAt.UTC(), PaidAt: r.PaidAt.UTC(),
		RefundedAt: r.RefundedAt.UTC(), HeardAt: r.HeardAt.UTC(),
	}}
}

func (c *chestStore) selectPurchases() *bun.SelectQuery {
	return c.bun.NewSelect().Model((*purchaseRow)(nil))
}

// Purchase implements [ports.PurchaseStore].
func (c *chestStore) Purchase(ctx context.Context, id string) (ports.StoredPurchase, error) {
	return selectOne(ctx, c.DB, purchaseRow.purchase, c.selectPurchases().Where("id = ?", id), ports.ErrPurchaseNotFound)
}

// SavePurchase implements [ports.PurchaseStore].
func (c *chestStore) SavePurchase(ctx context.Context, purchase ports.StoredPurchase) error {
	row := newPurchaseRow(purchase)
	row.Version++
	saved, err := c.change(ctx, func(ctx context.Context, q bun.IDB) (sql.Result, error) {
		if purchase.Version == 0 {
			return q.NewInsert().Model(row).ExcludeColumn("number").On("CONFLICT DO NOTHING").Returning("NULL").Exec(ctx)
		}
		return q.NewUpdate().Model(row).ExcludeColumn("number").WherePK().Where("version = ?", purchase.Version).Exec(ctx)
	})
	if err == nil && !saved {
		return ports.ErrStale
	}
	return err
}

// Purchases implements [ports.PurchaseStore].
func (c *chestStore) Purchases(ctx context.Context, filter ports.PurchaseFilter, page ports.Page) ([]ports.StoredPurchase, error) {
	query := c.selectPurchases()
	if filter.UserID != 0 {
		query = query.Where("user_id = ?", filter.UserID)
	}
	if filter.Reference != "" {
		query = query.Where("id = ANY (ARRAY(SELECT id FROM purchases WHERE ? IN (transaction_id, order_id)))", filter.Reference)
	}
	switch {
	case filter.State == "":
	case filter.State == domain.PurchasePaid || filter.UserID != 0 || filter.Reference != "":
		// Without statistics the planner takes every state for rare, and would start from it. CASE hides it.
		query = query.Where("CASE state WHEN ? THEN true END", filter.State)
	default:
		query = query.Where("state = ?", filter.State)
	}
	return selectAll(ctx, c.DB, purchaseRow.purchase, pageBy("number", page, query))
}

// PurchasesToConsume implements [ports.PurchaseStore].
func (c *chestStore) PurchasesToConsume(ctx context.Context, now time.Time, limit int) ([]ports.StoredPurchase, error) {
	query := c.selectPurchases().Where("consume_at <= ?", now).Order("consume_at").Limit(int64(limit))
	return selectAll(ctx, c.DB, purchaseRow.purchase, query)
}

// PaidBalances implements [ports.PurchaseStore].
func (c *chestStore) PaidBalances(ctx context.Context, at time.Time) (balances []ports.PaidBalance, _ error) {
	held := c.bun.NewSelect().Table("paid_ledger").ColumnExpr("currency, sum(paid) AS paid").
		Where("created_at <= ?", at).Group("user_id", "currency").Having("sum(paid) > 0")
	query := c.bun.NewSelect().TableExpr("(?) AS held", held).
		ColumnExpr("currency, least(sum(paid), 9e18)::bigint AS paid, count(*) AS players").Group("currency").Order("currency")
	err := c.queryInBulk(ctx, func(ctx context.Context, q bun.IDB) error { return query.Conn(q).Scan(ctx, &balances) })
	return balances, err
}
