package app

import (
	"context"
	"io"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// export lists the history up to the moment that it began, so that opens made
// during a long download do not part the ledger from the balance, or the keys from the opens.
func (s *Service) export(ctx context.Context, userID int64) (any, error) {
	var ledger func(ports.Page) ([]ports.Transaction, error)
	step, err := s.loadAround(ctx, userID, func() (err error) {
		ledger, err = paging.AsOfNow(s.readLedger(ctx, userID), transactionID)
		return err
	})
	if err != nil {
		return nil, err
	}
	opens := paging.Below(step.Version+1, s.readOpens(ctx, userID))
	seeds := paging.Below(step.Version+1, s.readSeeds(ctx, userID))
	collection := func(w io.Writer) error { return s.WriteCollection(ctx, userID, w) }
	export := map[string]any{
		"wallet":             Wallet{step.Player.Wallet.Balance()},
		"collection":         jsonstream.Part(collection),
		"transactions":       paging.Stream(ledger, transactionID, transactionOf),
		"opens":              paging.Stream(opens, openNumber, answerOf),
		"idempotency_keys":   paging.Stream(opens, openNumber, func(open ports.StoredOpen) string { return open.Key }),
		"guarantee_counters": append([]domain.Counter{}, step.Player.Counters...),
		"fairness":           fairnessOf(step.Seeds),
		"revealed_seeds":     paging.Stream(seeds, seedNumber, revealedOf),
	}
	receipts, hasReceipts := s.store.(ports.ReceiptStore)
	if hasReceipts {
		export["other_orders"] = otherOrders(ctx, receipts, userID)
	}
	if !step.Player.NextDaily.IsZero() {
		export["next_daily_at"] = step.Player.NextDaily
	}
	return jsonstream.Export(ctx, export)
}

type exportedOrder struct {
	Key string `json:"key"`
	ports.Order
}

// otherOrders lists the keys that opened no chest: voided ones, and those of changes to the account.
func otherOrders(ctx context.Context, store ports.ReceiptStore, userID int64) jsonstream.Part {
	const pageSize = 200
	return jsonstream.List(func(yield func([]exportedOrder, error) bool) {
		for after, more := "", true; more; {
			receipts, err := store.Receipts(ctx, userID, after, pageSize)
			more = len(receipts) == pageSize
			var orders []exportedOrder
			for _, receipt := range receipts {
				after = receipt.Key
				orders = append(orders, exportedOrder{receipt.Key, ports.OrderOf(&receipt)})
			}
			if !yield(orders, err) {
				return
			}
		}
	})
}
