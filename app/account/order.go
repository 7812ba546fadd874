package account

import (
	"context"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/ports"
)

// noContent is the stored answer of a change that has none.
var noContent = []byte("null")

// AdminOrder tells what became of the admin's request with this key, and carries nothing out.
func (s *Service) AdminOrder(ctx context.Context, key string) (ports.Order, error) {
	return once.Look(ctx, s.store.AdminReceipt, key)
}

// CancelAdminOrder voids an admin's key for good, and records that. If the order
// is already done, it returns that instead.
func (s *Service) CancelAdminOrder(ctx context.Context, key string) (ports.Order, error) {
	return once.Cancel(ctx, s.store.AdminReceipt, key, func(void ports.Receipt) error {
		change := ports.AdminChange{Action: "CANCEL_ORDER", Detail: key, CreatedAt: s.options.Clock.Now()}
		return once.Record(ctx, s.store, change, true, &void)
	})
}

// playerReceipt starts the receipt of a player's change. It is nil without a key,
// or without a store to keep it in.
func (s *Service) playerReceipt(key string, request ...any) (*ports.Receipt, error) {
	if s.options.Receipts == nil {
		return nil, nil
	}
	return once.Receipt(key, request...)
}

func (s *Service) receiptsOf(userID int64) once.Finder {
	return func(ctx context.Context, key string) (*ports.Receipt, error) {
		return s.options.Receipts.Receipt(ctx, userID, key)
	}
}

// keepReceipt stores a player's receipt, if there is one, with its answer.
func (s *Service) keepReceipt(ctx context.Context, userID int64, receipt *ports.Receipt, answer []byte) error {
	if receipt == nil {
		return nil
	}
	receipt.Body = answer
	return s.options.Receipts.SaveReceipt(ctx, userID, *receipt, s.options.Clock.Now())
}
