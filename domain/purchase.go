package domain

import (
	"cmp"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// Refusals of a purchase.
var (
	ErrPurchaseTaken = fault.New(fault.Conflict, "PURCHASE_TAKEN", "this transaction belongs to another account")
	ErrNotATester    = fault.New(fault.Forbidden, "SANDBOX_PURCHASE", "a sandbox purchase pays only a player who is marked as a tester")
	ErrOtherPurchase = fault.New(fault.Unprocessable, "TRANSACTION_REUSED", "this transaction id was used for another product or quantity")
)

// PurchaseState is how far a [Purchase] has come. Later releases may add more.
type PurchaseState string

// The states of a purchase.
const (
	// The shop has not been paid yet. Such a purchase is not stored.
	PurchasePending PurchaseState = "pending"
	// The shop has named no player, and none has sent the transaction.
	PurchaseWaiting PurchaseState = "waiting"
	// It cannot be paid, and is kept for support.
	PurchaseHeld     PurchaseState = "held"
	PurchasePaid     PurchaseState = "paid"
	PurchaseRefunded PurchaseState = "refunded"
)

// Purchase is one transaction of a shop: what the shop has said of it, and what it gave.
// [Purchase.Hear] notes the first, and [Player.ReceivePurchase] or [Player.ApplyRefund] then brings
// the player into line, so notices can come in any order and any number of times.
type Purchase struct {
	// ID is a UUID that follows from Shop and TransactionID.
	ID                                string
	Shop                              Shop
	TransactionID, OrderID, ProductID string
	Quantity                          int
	Sandbox                           bool
	// UserID is 0 until the player is known.
	UserID                 int64
	PurchasedAt, CreatedAt time.Time
	// RefundedAt is zero unless a refund stands. HeardAt is the time of the shop's last refund or reversal.
	RefundedAt, HeardAt time.Time
	// Problem says why the purchase is held.
	Problem string

	// PaidAt is zero until the player has been paid, and the rest with it.
	PaidAt                  time.Time
	OfferID, CatalogVersion string
	// Bought is the paid currency. Given is all that a refund takes back, with the conversions of excess cards.
	Bought Amounts
	Given  Bundle
}

// State follows from the purchase's times.
func (p *Purchase) State() PurchaseState {
	switch {
	case !p.RefundedAt.IsZero():
		return PurchaseRefunded
	case !p.PaidAt.IsZero():
		return PurchasePaid
	case p.Problem != "":
		return PurchaseHeld
	default:
		return PurchaseWaiting
	}
}

// IsDue reports that the shop has the money, and that nobody has been paid for it.
func (p *Purchase) IsDue() bool { return p.RefundedAt.IsZero() && p.PaidAt.IsZero() }

// Hear notes what the shop says. Of a refund and a reversal, the one that it said last stands.
func (p *Purchase) Hear(notice Notice, now time.Time) error {
	// A refund that came first may have named no product, and a studio can mend one that it mistyped.
	if p.ProductID == "" || notice.Shop == Studio && p.State() == PurchaseHeld {
		p.ProductID = notice.ProductID
		p.Quantity = notice.Quantity
		p.Sandbox = notice.Sandbox
		p.PurchasedAt = notice.PurchasedAt
	}
	if notice.Shop == Studio && (notice.ProductID != p.ProductID || notice.Quantity != p.Quantity) {
		return ErrOtherPurchase
	}
	p.OrderID = cmp.Or(p.OrderID, notice.OrderID)
	// A reversal follows a refund, so it wins a tie.
	isNewRefund := notice.Kind == Refunded && (p.HeardAt.IsZero() || notice.At.After(p.HeardAt))
	isNewReversal := notice.Kind == Reversed && !notice.At.Before(p.HeardAt)
	if isNewRefund || isNewReversal {
		p.HeardAt = notice.At
		p.SetRefunded(isNewRefund, now)
	}
	return nil
}

// SetRefunded has a refund stand, or not.
func (p *Purchase) SetRefunded(refunded bool, now time.Time) {
	switch {
	case !refunded:
		p.RefundedAt = time.Time{}
	case p.RefundedAt.IsZero():
		p.RefundedAt = now
	}
}

// Bind makes the purchase a player's, unless it is another's.
func (p *Purchase) Bind(userID int64) error {
	if p.UserID != 0 && p.UserID != userID {
		return ErrPurchaseTaken
	}
	p.UserID = userID
	return nil
}

// OfferOf finds the offer that a shop sells under a product id, on sale or not.
func OfferOf(offers []Offer, shop Shop, productID string) (Offer, bool) {
	at := slices.IndexFunc(offers, func(offer Offer) bool { return offer.Products.of(shop) == productID })
	if at < 0 || productID == "" {
		return Offer{}, false
	}
	return offers[at], true
}

// HasCards reports whether the catalog has each of these cards.
func (c *Catalog) HasCards(cards Amounts) bool {
	for cardID := range cards.All() {
		_, known := c.positions[cardID]
		if !known {
			return false
		}
	}
	return true
}

// CheckSandbox refuses a sandbox purchase unless the player is a tester. No money was taken for it, so it need not be kept.
func (p *Player) CheckSandbox(purchase *Purchase) error {
	if purchase.Sandbox && !p.Standing.Tester {
		return ErrNotATester
	}
	return nil
}

// ReceivePurchase pays the player for a purchase that is due. The shop has taken the money, so no window,
// limit, cap or restriction refuses it. The offer may be of an older catalog, if the player's has its cards.
func (p *Player) ReceivePurchase(purchase *Purchase, offer Offer, now time.Time) (Change, error) {
	err := cmp.Or(p.CheckSandbox(purchase), CheckQuantity(purchase.Quantity))
	if err != nil {
		return Change{}, err
	}
	goods := Bundle{offer.Gives.Currencies.times(purchase.Quantity), offer.Gives.Cards.times(purchase.Quantity)}
	draft := p.draft(StorePurchase)
	draft.changeStanding().Customer = true
	err = draft.handOver(goods, goods.Currencies)
	if err != nil {
		return Change{}, err
	}
	if offer.Limit != (Limit{}) {
		p.Limits = offer.limited().count(p.Limits, purchase.Quantity, now)
	}
	purchase.PaidAt = now
	purchase.Problem = ""
	purchase.OfferID = offer.ID
	purchase.Bought = goods.Currencies
	purchase.Given = Bundle{draft.Credited(), copiesOf(draft.Moves)}
	return draft.commit(), nil
}

// handOver credits goods whatever the caps, of whose currencies paid is the paid part. Excess cards convert.
func (d *draft) handOver(goods Bundle, paid Amounts) error {
	for currency, amount := range goods.Currencies.All() {
		err := d.postParts(currency, amount, paid.Get(currency), d.Reason)
		if err != nil {
			return err
		}
	}
	for cardID, copies := range goods.Cards.All() {
		position, known := d.player.Collection.catalog.positions[cardID]
		if !known {
			return ErrCardNotFound.Saying("the catalog has no card %q", cardID)
		}
		err := d.keepOrConvert(position, int(copies))
		if err != nil {
			return err
		}
	}
	return nil
}

func copiesOf(moves []CardMove) (copies Amounts) {
	for _, move := range moves {
		copies = copies.plus(move.CardID, int64(move.Delta))
	}
	return copies
}
