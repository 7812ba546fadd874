package app

import (
	"context"
	"io"
	"math"
	"strings"
	"time"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

const (
	exportPageSize = 200
	// ordersPageSize is small, since the answer to one order can hold 1,000 slots.
	ordersPageSize = 10
)

// export lists the history up to the moment that it began, so that opens made
// during a long download do not part the ledger from the balance, or the keys from the opens.
func (s *Service) export(ctx context.Context, userID int64) (any, error) {
	var ledger func(ports.Page) ([]ports.Transaction, error)
	loaded, err := s.loadAround(ctx, userID, func() (err error) {
		ledger, err = paging.AsOfNow(s.readLedger(ctx, userID), transactionID)
		return err
	})
	if err != nil {
		return nil, err
	}
	opens := paging.Below(loaded.Version+1, s.readOpens(ctx, userID))
	seeds := paging.Below(loaded.Version+1, s.readSeeds(ctx, userID))
	moves := paging.Below(loaded.Version+1, func(page ports.Page) ([]ports.StoredMoves, error) {
		return s.store.CardMoves(ctx, userID, page)
	})
	collection := func(w io.Writer) error { return s.WriteCollection(ctx, userID, "", w) }
	export := map[string]any{
		"wallet":                balancesOf(&loaded.Player),
		"collection":            jsonstream.Part(collection),
		"transactions":          paging.Stream(ledger, transactionID, transactionOf),
		"opens":                 paging.Stream(opens, openNumber, answerOf),
		"idempotency_keys":      paging.StreamSome(opens, openNumber, requestKey),
		"currency_transactions": s.otherPostings(ctx, userID, loaded.Version),
		"card_moves":            paging.Stream(moves, func(m ports.StoredMoves) int64 { return m.Version }, timelineMoves),
		"limits":                append([]domain.LimitUse{}, loaded.Player.Limits...),
		"guarantee_counters":    append([]domain.Counter{}, loaded.Player.Counters...),
		"fairness":              fairnessOf(loaded.Seeds),
		"revealed_seeds":        paging.Stream(seeds, seedNumber, revealedOf),
	}
	receipts, hasReceipts := s.options.Store.(ports.ReceiptStore)
	if hasReceipts {
		export["other_orders"] = otherOrders(ctx, receipts, userID)
	}
	if !loaded.Player.Standing.IsZero() {
		export["standing"] = loaded.Player.Standing
	}
	export["purchases"] = paging.Stream(s.readPurchases(ctx, ports.PurchaseFilter{UserID: userID}), purchaseNumber, purchaseOf)
	asIs := func(mail ports.ReceivedMail) ports.ReceivedMail { return mail }
	export["mail"] = paging.Stream(s.readInbox(ctx, userID, time.Time{}), receivedMailID, asIs)
	if !loaded.Player.NextDaily.IsZero() {
		export["next_daily_at"] = loaded.Player.NextDaily
	}
	return jsonstream.Export(ctx, export)
}

// requestKey leaves out the opens of an order of several, whose key is among the other orders.
func requestKey(open ports.StoredOpen) (key string, sent bool) {
	return open.Key, !strings.HasPrefix(open.Key, innerKeyMark)
}

// otherPostings lists the ledgers of the currencies beside gold, as of a version.
func (s *Service) otherPostings(ctx context.Context, userID, version int64) jsonstream.Part {
	return jsonstream.List(func(yield func([]StatementLine, error) bool) {
		page := ports.LedgerPage{Before: ports.LedgerPlace{Version: version, ID: math.MaxInt64}, Limit: exportPageSize}
		for more := true; more; {
			postings, err := s.store.Postings(ctx, userID, page)
			more = len(postings) == page.Limit
			var lines []StatementLine
			for _, stored := range postings {
				page.Before = stored.Place
				if stored.Posting.Currency != domain.Gold {
					lines = append(lines, lineOf(stored))
				}
			}
			if !yield(lines, err) {
				return
			}
		}
	})
}

type exportedOrder struct {
	Key string `json:"key"`
	ports.Order
}

// otherOrders lists the keys that are not of a single open: of several, of crafts, sales and
// offers, of changes to the account, and voided ones.
func otherOrders(ctx context.Context, store ports.ReceiptStore, userID int64) jsonstream.Part {
	return jsonstream.List(func(yield func([]exportedOrder, error) bool) {
		for after, more := "", true; more; {
			receipts, err := store.Receipts(ctx, userID, after, ordersPageSize)
			more = len(receipts) == ordersPageSize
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
