package memory

import (
	"context"
	"slices"

	"github.com/baule-game/baule/ports"
)

// RecordChange implements [ports.AdminLog].
func (a *accountStore) RecordChange(ctx context.Context, change ports.AdminChange, receipt *ports.Receipt) error {
	return a.write(ctx, func(u *unit) error {
		if receipt != nil {
			if _, used := a.receipts[receipt.Key]; used {
				return ports.ErrStale
			}
			put(u, a.receipts, receipt.Key, cloneReceipt(*receipt))
		}
		change.ID = int64(len(a.changes)) + 1
		push(u, &a.changes, change)
		return nil
	})
}

// AdminReceipt implements [ports.AdminLog].
func (a *accountStore) AdminReceipt(ctx context.Context, key string) (*ports.Receipt, error) {
	defer a.read(ctx)()
	return findReceipt(a.receipts, key), nil
}

// AdminChanges implements [ports.AdminLog].
func (a *accountStore) AdminChanges(ctx context.Context, userID int64, page ports.Page) ([]ports.AdminChange, error) {
	defer a.read(ctx)()
	changes := a.changes
	if userID != 0 {
		changes = slices.DeleteFunc(slices.Clone(changes), func(c ports.AdminChange) bool { return c.UserID != userID })
	}
	return pageOf(changes, page, func(c ports.AdminChange) int64 { return c.ID }), nil
}

// EraseNotes implements [ports.AdminLog].
func (a *accountStore) EraseNotes(ctx context.Context, userID int64) error {
	return a.write(ctx, func(u *unit) error {
		changes := slices.Clone(a.changes)
		for i := range changes {
			if changes[i].UserID == userID {
				changes[i].Note = ""
			}
		}
		set(u, &a.changes, changes)
		return nil
	})
}

func findReceipt(receipts map[string]ports.Receipt, key string) *ports.Receipt {
	if receipt, ok := receipts[key]; ok {
		return new(cloneReceipt(receipt))
	}
	return nil
}

func cloneReceipt(receipt ports.Receipt) ports.Receipt {
	receipt.Body = slices.Clone(receipt.Body)
	return receipt
}
