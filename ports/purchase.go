package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
)

// ErrPurchaseNotFound refuses an unknown purchase id.
var ErrPurchaseNotFound = fault.New(fault.NotFound, "PURCHASE_NOT_FOUND", "there is no such purchase")

// PurchaseStore keeps what was bought with real money. An [OperationStore] may implement it.
// Without it, a catalog can have no products and no restrictions.
//
// A store that implements it also promises more of the older methods:
//   - Commit keeps the player's [domain.Standing], and each step's Paid and Debts as a ledger.
//   - ErasePlayer removes the standing's Region.
//   - Discrepancies has the three kinds below, and counts no [domain.DebtRepayment] as part of an open.
type PurchaseStore interface {
	// Purchase refuses with [ErrPurchaseNotFound]. id is a UUID in lower case.
	Purchase(ctx context.Context, id string) (StoredPurchase, error)
	// SavePurchase stores the purchase and raises its Version, which is 0 for a new one.
	// It fails with [ErrStale] if that is not the stored version.
	SavePurchase(ctx context.Context, purchase StoredPurchase) error
	// Purchases pages by Number.
	Purchases(ctx context.Context, filter PurchaseFilter, page Page) ([]StoredPurchase, error)
	// PurchasesToConsume lists up to limit purchases whose ConsumeAt is set and not after now, the earliest first.
	PurchasesToConsume(ctx context.Context, now time.Time, limit int) ([]StoredPurchase, error)
	// PaidBalances adds up the Paid of all steps up to a moment, by the bytes of the currency.
	// It leaves out a currency of which nobody had any then.
	PaidBalances(ctx context.Context, at time.Time) ([]PaidBalance, error)
}

// StoredPurchase is a purchase with what a store adds to it.
type StoredPurchase struct {
	domain.Purchase
	// Number is the store's to set. It rises in the order that purchases were first saved.
	Number, Version int64
	// ConsumeAt is when to tell Google next that the goods were handed over, or zero if there is no need.
	ConsumeAt time.Time
}

// PurchaseFilter narrows a list. An empty field matches everything.
type PurchaseFilter struct {
	UserID int64
	State  domain.PurchaseState
	// Reference is a TransactionID or an OrderID.
	Reference string
}

// PaidBalance is the unspent paid part of one currency, over all players.
type PaidBalance struct {
	Currency string `json:"currency"`
	Paid     int64  `json:"paid"`
	// Players counts those who hold some.
	Players int64 `json:"players"`
}

// What Found and Expected are, for each kind that a [PurchaseStore] adds.
const (
	// The paid part of a balance, and the sum of the steps' Paid.
	PaidMismatch DiscrepancyKind = "PAID_MISMATCH"
	// The debts in a currency, and the sum of the steps' Debts.
	DebtMismatch DiscrepancyKind = "DEBT_MISMATCH"
	// The postings for [domain.StorePurchase], and what the player's purchases say was Bought.
	PurchaseMismatch DiscrepancyKind = "PURCHASE_MISMATCH"
)
