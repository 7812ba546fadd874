package domain

import (
	"strings"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// Shop is a store that takes real money.
type Shop string

// The shops. Studio is any other, for which the studio's own server vouches.
const (
	Apple  Shop = "apple"
	Google Shop = "google"
	Studio Shop = "studio"
)

// MaxQuantity bounds [Notice.Quantity].
const MaxQuantity = 1_000

// CheckQuantity refuses a quantity that no shop sells.
func CheckQuantity(quantity int) error {
	if quantity < 1 || quantity > MaxQuantity {
		return fault.InvalidField("quantity", "must be from 1 to %d", MaxQuantity)
	}
	return nil
}

// IsShopID reports whether a product or a transaction could have this id: printable ASCII without spaces.
func IsShopID(id string) bool {
	return id != "" && !strings.ContainsFunc(id, func(r rune) bool { return r <= ' ' || r > '~' })
}

// NoticeKind is what has happened to a transaction.
type NoticeKind string

// The kinds of [Notice].
const (
	// The player has yet to pay, as with cash at a counter.
	Pending NoticeKind = "pending"
	Charged NoticeKind = "charged"
	// The money went back to the player, or the order was cancelled.
	Refunded NoticeKind = "refunded"
	// The shop has undone a refund.
	Reversed NoticeKind = "reversed"
)

// Notice is what a shop says about one transaction.
type Notice struct {
	Kind NoticeKind
	// At orders the refunds and reversals of one transaction, which may arrive in any order.
	At   time.Time
	Shop Shop
	// TransactionID is unique within the shop, and the same in every notice of the transaction.
	TransactionID string
	// OrderID is the number on the player's receipt, where that is not the TransactionID.
	OrderID     string
	ProductID   string
	Quantity    int
	PurchasedAt time.Time
	// Sandbox reports a test purchase, for which no money was taken.
	Sandbox bool
	// AccountToken is what the game gave the shop to name its player, or empty.
	AccountToken string
	// Consumed reports that the shop has been told already that the goods were handed over.
	Consumed bool
}
