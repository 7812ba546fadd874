package postgres

import (
	"context"

	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

var _ porttest.HoldingsTamperer = (*chestStore)(nil)

func (c *chestStore) TamperWithBalance(ctx context.Context, userID int64, currency string, balance int64) error {
	return c.exec(ctx, `
		INSERT INTO wallet_balances (user_id, currency, balance) VALUES (?, ?, ?)
		ON CONFLICT (user_id, currency) DO UPDATE SET balance = excluded.balance`, userID, currency, balance)
}

func (c *chestStore) TamperWithPosting(ctx context.Context, userID int64, place ports.LedgerPlace, amount int64) error {
	return c.exec(ctx, "UPDATE currency_transactions SET amount = abs(?) WHERE user_id = ? AND id = ?", amount, userID, place.ID)
}

func (c *chestStore) TamperWithCopies(ctx context.Context, userID int64, cardID string, copies int) error {
	return c.exec(ctx, "UPDATE user_cards SET copies = ? WHERE user_id = ? AND card_id = ?", copies, userID, cardID)
}
