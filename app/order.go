package app

import (
	"context"
	"strconv"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

var errCannotCancel = fault.New(fault.Conflict, "CANCEL_UNSUPPORTED",
	"this server's store cannot void a key, so the order is still carried out if its request arrives")

// Order tells what became of the player's request with this key, and carries nothing out.
func (s *Service) Order(ctx context.Context, userID int64, key string) (ports.Order, error) {
	return once.Look(ctx, s.receiptsOf(userID), key)
}

// CancelOrder voids the key for good, or returns the order if it is already done.
// Voiding needs a store that implements [ports.ReceiptStore].
func (s *Service) CancelOrder(ctx context.Context, userID int64, key string) (ports.Order, error) {
	return once.Cancel(ctx, s.receiptsOf(userID), key, func(void ports.Receipt) error {
		receipts, canVoid := s.options.Store.(ports.ReceiptStore)
		if !canVoid {
			return errCannotCancel
		}
		// A voided key is kept for good, so voiding is limited as opening is.
		err := s.options.OpenRate.Spend(ctx, s.options.Limiter, "cancel:"+strconv.FormatInt(userID, 10))
		if err != nil {
			return err
		}
		return s.turns.Do(ctx, userID, func() error {
			return receipts.SaveReceipt(ctx, userID, void, s.options.Clock.Now())
		})
	})
}

func (s *Service) receiptsOf(userID int64) once.Finder {
	return func(ctx context.Context, key string) (*ports.Receipt, error) {
		receipts, direct := s.options.Store.(ports.ReceiptStore)
		if direct {
			return receipts.Receipt(ctx, userID, key)
		}
		loaded, err := s.load(ctx, userID, key)
		if err != nil {
			return nil, err
		}
		return loaded.earlier, nil
	}
}
