package ports

import (
	"context"
	"encoding/json"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrOrderCancelled refuses a request whose key was voided before it arrived.
var ErrOrderCancelled = fault.New(fault.Conflict, "ORDER_CANCELLED", "this order was cancelled, and nothing was done")

// voidHash is no request's hash, so even a release that knows nothing of voided
// keys refuses a request that comes with one.
const voidHash = "void"

// VoidReceipt checks key, and returns the receipt that voids it. Once that is
// stored, no request with the key is carried out.
func VoidReceipt(key string) (Receipt, error) {
	receipt, err := NewReceipt(key)
	receipt.RequestHash = voidHash
	receipt.Body = []byte("null")
	return receipt, err
}

// OrderState says what became of a request that had an idempotency key.
type OrderState string

// The states of an order. Only an unknown one can still change.
const (
	// The request was refused, was lost, or is still on its way.
	OrderUnknown OrderState = "unknown"
	// The request was carried out.
	OrderDone OrderState = "done"
	// The key was voided.
	OrderCancelled OrderState = "cancelled"
)

// Order is what became of a request that had an idempotency key.
type Order struct {
	State OrderState `json:"state"`
	// Result is the answer of an order that is done.
	Result json.RawMessage `json:"result,omitempty"`
}

// OrderOf reads the receipt that is stored under a key, which is nil if there is none.
func OrderOf(receipt *Receipt) Order {
	switch {
	case receipt == nil:
		return Order{State: OrderUnknown}
	case receipt.RequestHash == voidHash:
		return Order{State: OrderCancelled}
	default:
		return Order{State: OrderDone, Result: receipt.Body}
	}
}

// ReceiptStore keeps a player's receipts that answer no open: those of changes to
// the account, and voided keys. A [ChestStore] may implement it. Without it, no
// order can be cancelled.
//
// These receipts and those of opens are one namespace. [PlayerStore.LoadPlayer]
// finds both, and [PlayerStore.ErasePlayer] removes both.
type ReceiptStore interface {
	// Receipt returns nil for an unknown key.
	Receipt(ctx context.Context, userID int64, key string) (*Receipt, error)
	// SaveReceipt raises the player's version, so that a change which was decided
	// before it is stale. It fails with [ErrStale] if the player has the key, and
	// refuses a player who is unknown or erased with account.ErrUserNotFound.
	SaveReceipt(ctx context.Context, userID int64, receipt Receipt, at time.Time) error
	// Receipts lists up to limit of the receipts that SaveReceipt stored for the player,
	// by the bytes of their keys, from the first key above after.
	Receipts(ctx context.Context, userID int64, after string, limit int) ([]Receipt, error)
}
