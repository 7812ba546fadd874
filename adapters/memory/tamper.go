package memory

import (
	"context"

	"github.com/baule-game/baule/domain/account"
)

// TamperWithCard implements porttest.CardTamperer. It is not in a test file because
// the tests of package porttest use it too.
func (c *chestStore) TamperWithCard(ctx context.Context, userID int64, cardID string, owned bool) error {
	return c.write(ctx, func(u *unit) error {
		p := c.players[userID]
		switch {
		case p == nil:
			return account.ErrUserNotFound
		case owned:
			put(u, p.cards, cardID, heldCard{copies: 1})
		default:
			remove(u, p.cards, cardID)
		}
		return nil
	})
}
