package memory

import (
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Receipt implements [ports.ReceiptStore].
func (c *chestStore) Receipt(ctx context.Context, userID int64, key string) (*ports.Receipt, error) {
	defer c.read(ctx)()
	return findReceipt(c.history(userID).receipts, key), nil
}

// Receipts implements [ports.ReceiptStore].
func (c *chestStore) Receipts(ctx context.Context, userID int64, after string, limit int) (page []ports.Receipt, _ error) {
	defer c.read(ctx)()
	p := c.history(userID)
	for _, key := range slices.Sorted(slices.Values(p.otherKeys)) {
		if key > after && len(page) < limit {
			page = append(page, cloneReceipt(p.receipts[key]))
		}
	}
	return page, nil
}

// SaveReceipt implements [ports.ReceiptStore].
func (c *chestStore) SaveReceipt(ctx context.Context, userID int64, receipt ports.Receipt, _ time.Time) error {
	return c.write(ctx, func(u *unit) error {
		p := c.players[userID]
		if p == nil {
			return account.ErrUserNotFound
		}
		err := p.addReceipt(u, receipt)
		if err == nil {
			set(u, &p.version, p.version+1)
		}
		return err
	})
}

// addReceipt stores a receipt that answers no single open.
func (p *player) addReceipt(u *unit, receipt ports.Receipt) error {
	if p.erased {
		return account.ErrUserNotFound
	}
	if p.hasKey(receipt.Key) {
		return ports.ErrStale
	}
	put(u, p.receipts, receipt.Key, cloneReceipt(receipt))
	push(u, &p.otherKeys, receipt.Key)
	return nil
}

func (p *player) hasKey(key string) bool {
	_, used := p.receipts[key]
	return used
}
