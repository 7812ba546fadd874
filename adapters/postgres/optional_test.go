package postgres

import (
	"context"

	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

// The suites skip the cases of an interface that a store lacks, so these must not get lost.
var (
	_ ports.LinkStore       = (*accountStore)(nil)
	_ ports.KeyStore        = (*accountStore)(nil)
	_ ports.PurchaseStore   = (*chestStore)(nil)
	_ ports.MailStore       = (*chestStore)(nil)
	_ ports.EventStore      = (*chestStore)(nil)
	_ ports.OperationStore  = (*chestStore)(nil)
	_ ports.ReceiptStore    = (*chestStore)(nil)
	_ porttest.CardTamperer = (*chestStore)(nil)
)

func (c *chestStore) TamperWithCard(ctx context.Context, userID int64, cardID string, owned bool) error {
	if owned {
		return c.exec(ctx, "INSERT INTO user_cards (user_id, card_id, obtained_at) VALUES (?, ?, now())", userID, cardID)
	}
	return c.exec(ctx, "DELETE FROM user_cards WHERE user_id = ? AND card_id = ?", userID, cardID)
}
