package memory

import (
	"context"
	"slices"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// These methods are not in a test file because the tests of package porttest use them too.

// TamperWithCard implements porttest.CardTamperer.
func (c *chestStore) TamperWithCard(ctx context.Context, userID int64, cardID string, owned bool) error {
	return c.tamper(ctx, userID, func(u *unit, p *player) {
		if owned {
			put(u, p.cards, cardID, heldCard{copies: 1})
		} else {
			remove(u, p.cards, cardID)
		}
	})
}

// TamperWithCopies implements porttest.HoldingsTamperer.
func (c *chestStore) TamperWithCopies(ctx context.Context, userID int64, cardID string, copies int) error {
	return c.tamper(ctx, userID, func(u *unit, p *player) {
		put(u, p.cards, cardID, heldCard{copies: copies, obtainedAt: p.cards[cardID].obtainedAt})
	})
}

// TamperWithBalance implements porttest.HoldingsTamperer.
func (c *chestStore) TamperWithBalance(ctx context.Context, userID int64, currency string, balance int64) error {
	return c.tamper(ctx, userID, func(u *unit, p *player) { put(u, p.balances, currency, balance) })
}

// TamperWithPosting implements porttest.HoldingsTamperer.
func (c *chestStore) TamperWithPosting(ctx context.Context, userID int64, place ports.LedgerPlace, amount int64) error {
	return c.tamper(ctx, userID, func(u *unit, p *player) {
		position := slices.IndexFunc(p.ledger, func(stored ports.StoredPosting) bool { return stored.Place == place })
		if position >= 0 {
			set(u, &p.ledger[position].Posting.Amount, amount)
		}
	})
}

func (c *chestStore) tamper(ctx context.Context, userID int64, change func(*unit, *player)) error {
	return c.write(ctx, func(u *unit) error {
		p := c.players[userID]
		if p == nil {
			return account.ErrUserNotFound
		}
		change(u, p)
		return nil
	})
}
