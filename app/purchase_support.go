package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// This file has what players and support read of purchases, and what support does to them.

// Purchase is one transaction of a shop.
type Purchase struct {
	ID    string               `json:"purchase_id"`
	State domain.PurchaseState `json:"state"`
	// Problem says why it is held.
	Problem string `json:"problem,omitempty"`
	// UserID is 0 until the player is known.
	UserID        int64       `json:"user_id,omitzero"`
	Shop          domain.Shop `json:"store"`
	TransactionID string      `json:"transaction_id"`
	OrderID       string      `json:"order_id,omitempty"`
	// ProductID is empty, and Quantity 0, if only a refund has been heard of.
	ProductID string `json:"product_id"`
	Quantity  int    `json:"quantity"`
	Sandbox   bool   `json:"sandbox"`
	// OfferID and Given are set once it has been paid. Given has the conversions of excess cards.
	OfferID string        `json:"offer_id,omitempty"`
	Given   domain.Bundle `json:"given,omitzero"`

	PurchasedAt time.Time `json:"purchased_at,omitzero"`
	PaidAt      time.Time `json:"paid_at,omitzero"`
	RefundedAt  time.Time `json:"refunded_at,omitzero"`
	// Unconsumed reports that Google has yet to take the word that the goods were handed over.
	Unconsumed bool `json:"unconsumed,omitzero"`
}

func purchaseOf(stored ports.StoredPurchase) Purchase {
	purchase := Purchase{
		ID: stored.ID, State: stored.State(), UserID: stored.UserID, Shop: stored.Shop,
		TransactionID: stored.TransactionID, OrderID: stored.OrderID, ProductID: stored.ProductID,
		Quantity: stored.Quantity, Sandbox: stored.Sandbox, OfferID: stored.OfferID, Given: stored.Given,
		PurchasedAt: stored.PurchasedAt, PaidAt: stored.PaidAt, RefundedAt: stored.RefundedAt, Unconsumed: !stored.ConsumeAt.IsZero(),
	}
	if purchase.State == domain.PurchaseHeld {
		purchase.Problem = stored.Problem
	}
	return purchase
}

// Purchases lists the purchases that match, newest first. The filter's Reference may also be a purchase's ID.
func (s *Service) Purchases(ctx context.Context, filter ports.PurchaseFilter, page ports.Page) (ports.Paged[Purchase], error) {
	states := []domain.PurchaseState{"", domain.PurchaseWaiting, domain.PurchaseHeld, domain.PurchasePaid, domain.PurchaseRefunded}
	if !slices.Contains(states, filter.State) {
		return ports.Paged[Purchase]{}, fault.InvalidField("state", "must be waiting, held, paid or refunded")
	}
	if filter.Reference != "" {
		err := checkShopID("reference", filter.Reference, maxReferenceLength)
		if err != nil {
			return ports.Paged[Purchase]{}, err
		}
	}
	// The log names a purchase by Baule's own id.
	named, err := s.storedPurchase(ctx, filter.Reference)
	if err != nil && !errors.Is(err, ports.ErrPurchaseNotFound) {
		return ports.Paged[Purchase]{}, err
	}
	filter.Reference = cmp.Or(named.TransactionID, filter.Reference)
	stored, err := paging.List(page, s.readPurchases(ctx, filter), purchaseNumber)
	return ports.Paged[Purchase]{Items: paging.Map(stored.Items, purchaseOf), Next: stored.Next}, err
}

func (s *Service) readPurchases(ctx context.Context, filter ports.PurchaseFilter) func(ports.Page) ([]ports.StoredPurchase, error) {
	return func(page ports.Page) ([]ports.StoredPurchase, error) {
		store, keepsPurchases := s.store.(ports.PurchaseStore)
		if !keepsPurchases {
			return nil, nil
		}
		return store.Purchases(ctx, filter, page)
	}
}

func purchaseNumber(purchase ports.StoredPurchase) int64 { return purchase.Number }

// storedPurchase takes any text as the id.
func (s *Service) storedPurchase(ctx context.Context, id string) (ports.StoredPurchase, error) {
	store, keepsPurchases := s.store.(ports.PurchaseStore)
	parsed, err := uuid.Parse(id)
	if !keepsPurchases || err != nil {
		return ports.StoredPurchase{}, ports.ErrPurchaseNotFound
	}
	return store.Purchase(ctx, parsed.String())
}

// purchaseOwner finds a player by a purchase's id, or by the shop's.
func (s *Service) purchaseOwner(ctx context.Context, reference string) (int64, error) {
	purchase, err := s.storedPurchase(ctx, reference)
	if !errors.Is(err, ports.ErrPurchaseNotFound) {
		return purchase.UserID, err
	}
	found, err := s.readPurchases(ctx, ports.PurchaseFilter{Reference: reference})(ports.Page{Limit: 1})
	if len(found) == 0 {
		return 0, err
	}
	return found[0].UserID, nil
}

// RefundPurchase takes back what a purchase gave. It moves no money in the shop. Repeating it changes nothing.
func (s *Service) RefundPurchase(ctx context.Context, id, note string) (PurchaseAnswer, error) {
	return s.editPurchase(ctx, id, "REFUND", note, func(purchase *domain.Purchase, now time.Time) error {
		purchase.SetRefunded(true, now)
		return nil
	})
}

// ReverseRefund undoes a refund, as after a chargeback that the studio has won. Repeating it changes nothing.
func (s *Service) ReverseRefund(ctx context.Context, id, note string) (PurchaseAnswer, error) {
	return s.editPurchase(ctx, id, "REVERSE_REFUND", note, func(purchase *domain.Purchase, now time.Time) error {
		purchase.SetRefunded(false, now)
		return nil
	})
}

// PayPurchase tries again to pay a purchase that is held or waiting. userID is its player from then on, unless it is 0.
func (s *Service) PayPurchase(ctx context.Context, id string, userID int64, note string) (PurchaseAnswer, error) {
	return s.editPurchase(ctx, id, "PAY_PURCHASE", note, func(purchase *domain.Purchase, _ time.Time) error {
		userID := cmp.Or(userID, purchase.UserID)
		if userID < 1 {
			return fault.InvalidField("user_id", "is required, since the purchase has no player")
		}
		if purchase.IsDue() {
			purchase.UserID = userID
		}
		return purchase.Bind(userID)
	})
}

func (s *Service) editPurchase(
	ctx context.Context, id, action, note string, edit func(*domain.Purchase, time.Time) error,
) (PurchaseAnswer, error) {
	parsed, err := uuid.Parse(id)
	if err != nil {
		return PurchaseAnswer{}, ports.ErrPurchaseNotFound
	}
	return s.updateAsAdmin(ctx, purchaseUpdate{id: parsed.String(), edit: edit}, action, note)
}

func (s *Service) updateAsAdmin(ctx context.Context, update purchaseUpdate, action, note string) (_ PurchaseAnswer, err error) {
	update.action = action
	update.note, err = account.ParseNote("note", note)
	if err != nil {
		return PurchaseAnswer{}, err
	}
	return s.updatePurchase(ctx, update)
}

// PaidReport is the paid currency that players had not spent at a moment.
type PaidReport struct {
	At         time.Time           `json:"at"`
	Currencies []ports.PaidBalance `json:"currencies"`
}

// PaidBalances reports on a moment, or on now for the zero time. It reads the whole ledger of paid currency.
func (s *Service) PaidBalances(ctx context.Context, at time.Time) (PaidReport, error) {
	if at.IsZero() {
		at = s.options.Clock.Now()
	}
	report := PaidReport{At: asStored(at), Currencies: []ports.PaidBalance{}}
	store, keepsPurchases := s.store.(ports.PurchaseStore)
	if !keepsPurchases {
		return report, nil
	}
	balances, err := store.PaidBalances(ctx, report.At)
	report.Currencies = append(report.Currencies, balances...)
	return report, err
}
