package memory

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// paidEntry is how far one step moved the paid parts and the debts.
type paidEntry struct {
	paid, debts domain.Amounts
	at          time.Time
}

// Purchase implements [ports.PurchaseStore].
func (c *chestStore) Purchase(ctx context.Context, id string) (ports.StoredPurchase, error) {
	defer c.read(ctx)()
	stored := numbered(c.purchases, c.purchaseNumbers[id])
	if stored == nil {
		return ports.StoredPurchase{}, ports.ErrPurchaseNotFound
	}
	return *stored, nil
}

// SavePurchase implements [ports.PurchaseStore].
func (c *chestStore) SavePurchase(ctx context.Context, purchase ports.StoredPurchase) error {
	return c.write(ctx, func(u *unit) error {
		stored := numbered(c.purchases, c.purchaseNumbers[purchase.ID])
		loadedVersion := purchase.Version
		purchase.Version++
		switch {
		case stored == nil && loadedVersion == 0:
			purchase.Number = int64(len(c.purchases)) + 1
			put(u, c.purchaseNumbers, purchase.ID, purchase.Number)
			push(u, &c.purchases, purchase)
		case stored == nil || stored.Version != loadedVersion:
			return ports.ErrStale
		default:
			purchase.Number = stored.Number
			set(u, stored, purchase)
		}
		return nil
	})
}

// Purchases implements [ports.PurchaseStore].
func (c *chestStore) Purchases(ctx context.Context, filter ports.PurchaseFilter, page ports.Page) ([]ports.StoredPurchase, error) {
	defer c.read(ctx)()
	matching := where(c.purchases, func(p ports.StoredPurchase) bool {
		hasReference := slices.Contains([]string{"", p.TransactionID, p.OrderID}, filter.Reference)
		return hasReference && (filter.UserID == 0 || filter.UserID == p.UserID) && (filter.State == "" || filter.State == p.State())
	})
	return pageOf(matching, page, func(p ports.StoredPurchase) int64 { return p.Number }), nil
}

// PurchasesToConsume implements [ports.PurchaseStore].
func (c *chestStore) PurchasesToConsume(ctx context.Context, now time.Time, limit int) ([]ports.StoredPurchase, error) {
	defer c.read(ctx)()
	due := where(c.purchases, func(p ports.StoredPurchase) bool { return !p.ConsumeAt.IsZero() && !p.ConsumeAt.After(now) })
	slices.SortFunc(due, func(a, b ports.StoredPurchase) int { return a.ConsumeAt.Compare(b.ConsumeAt) })
	return due[:min(limit, len(due))], nil
}

// PaidBalances implements [ports.PurchaseStore].
func (c *chestStore) PaidBalances(ctx context.Context, at time.Time) (balances []ports.PaidBalance, _ error) {
	defer c.read(ctx)()
	totals := map[string]ports.PaidBalance{}
	for _, p := range c.players {
		var held domain.Amounts
		for _, entry := range where(p.paidLedger, func(entry paidEntry) bool { return !entry.at.After(at) }) {
			held = held.Plus(entry.paid)
		}
		for currency, paid := range held.All() {
			if paid > 0 {
				totals[currency] = ports.PaidBalance{Currency: currency, Paid: totals[currency].Paid + paid, Players: totals[currency].Players + 1}
			}
		}
	}
	for _, currency := range slices.Sorted(maps.Keys(totals)) {
		balances = append(balances, totals[currency])
	}
	return balances, nil
}
