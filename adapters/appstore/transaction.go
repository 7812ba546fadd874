package appstore

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

const (
	consumable    = "Consumable"
	nonConsumable = "Non-Consumable"
)

type transaction struct {
	envelope
	TransactionID         string `json:"transactionId"`
	OriginalTransactionID string `json:"originalTransactionId"`
	BundleID              string `json:"bundleId"`
	Environment           string `json:"environment"`
	ProductID             string `json:"productId"`
	Type                  string `json:"type"`
	Ownership             string `json:"inAppOwnershipType"`
	Quantity              int    `json:"quantity"`
	AccountToken          string `json:"appAccountToken"`
	PurchaseDate          int64  `json:"purchaseDate"`
	OriginalPurchaseDate  int64  `json:"originalPurchaseDate"`
	RevocationDate        int64  `json:"revocationDate"`
}

func (s *store) Transaction(_ context.Context, signed string) (domain.Notice, error) {
	bought, err := s.readTransaction(signed)
	if err != nil {
		return domain.Notice{}, err
	}
	if !bought.isOneTime() {
		return domain.Notice{}, ports.ErrBadTransaction.Saying("the transaction's type is %.100q, not a one-time purchase", bought.Type)
	}
	if bought.isShared() {
		return domain.Notice{}, ports.ErrBadTransaction.Saying("the transaction was shared by a family member, not bought")
	}
	kind := domain.Charged
	if bought.RevocationDate != 0 {
		kind = domain.Refunded
	}
	return bought.notice(kind, bought.signedAt(s.options.Clock))
}

func (s *store) readTransaction(signed string) (transaction, error) {
	var bought transaction
	err := s.verify(signed, &bought)
	if err != nil {
		return transaction{}, err
	}
	return bought, s.checkApp(bought.BundleID, bought.Environment)
}

func (t transaction) isOneTime() bool { return t.Type == consumable || t.Type == nonConsumable }

func (t transaction) isShared() bool { return t.Ownership == "FAMILY_SHARED" }

func (t transaction) notice(kind domain.NoticeKind, at time.Time) (domain.Notice, error) {
	id, purchaseDate := t.TransactionID, t.PurchaseDate
	if t.Type == nonConsumable {
		// A restore may come under a new id, and must not pay again.
		id = t.OriginalTransactionID
		purchaseDate = cmp.Or(t.OriginalPurchaseDate, t.PurchaseDate)
	}
	if id == "" || t.ProductID == "" || purchaseDate == 0 {
		return domain.Notice{}, ports.ErrBadTransaction.Saying("the transaction lacks its id, product or date")
	}
	if t.Quantity > domain.MaxQuantity {
		return domain.Notice{}, ports.ErrBadTransaction.Saying("the transaction's quantity is over %d", domain.MaxQuantity)
	}
	if t.Environment == sandbox {
		// The sandbox may use a number that production uses too.
		id = "sandbox-" + id
	}
	return domain.Notice{
		Kind:          kind,
		At:            at,
		Shop:          domain.Apple,
		TransactionID: id,
		ProductID:     t.ProductID,
		Quantity:      max(t.Quantity, 1),
		PurchasedAt:   time.UnixMilli(purchaseDate).UTC(),
		Sandbox:       t.Environment == sandbox,
		AccountToken:  strings.ToLower(t.AccountToken),
	}, nil
}
