package app

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// This file has the ways in which a shop's word arrives.

const (
	maxShopIDLength    = 255
	maxReferenceLength = 500
	maxTokenLength     = 1_000
)

var (
	errShopOff      = fault.New(fault.NotFound, "STORE_NOT_SET_UP", "this server has not been set up for that store")
	errOtherAccount = domain.ErrPurchaseTaken.Saying("the transaction was made with another account's store_account_token")
)

func checkShopID(field, id string, most int) error {
	if len(id) > most || !domain.IsShopID(id) {
		return fault.InvalidField(field, "must be 1 to %d printable ASCII characters, without spaces", most)
	}
	return nil
}

// RedeemApple pays the player for a StoreKit 2 transaction, once ever.
func (s *Service) RedeemApple(ctx context.Context, userID int64, signedTransaction string) (PurchaseAnswer, error) {
	if s.options.AppStore == nil {
		return PurchaseAnswer{}, errShopOff
	}
	if signedTransaction == "" {
		return PurchaseAnswer{}, fault.InvalidField("signed_transaction", "is required")
	}
	err := s.admitPurchase(ctx, userID)
	if err != nil {
		return PurchaseAnswer{}, err
	}
	notice, err := s.options.AppStore.Transaction(ctx, signedTransaction)
	if err != nil {
		return PurchaseAnswer{}, err
	}
	return s.redeem(ctx, userID, notice)
}

// RedeemGoogle asks Google about a purchase token, and pays the player once ever. [Service.Run] then consumes it.
func (s *Service) RedeemGoogle(ctx context.Context, userID int64, productID, token string) (PurchaseAnswer, error) {
	if s.options.PlayStore == nil {
		return PurchaseAnswer{}, errShopOff
	}
	err := cmp.Or(checkShopID("product_id", productID, maxShopIDLength), checkShopID("purchase_token", token, maxTokenLength))
	if err != nil {
		return PurchaseAnswer{}, err
	}
	// A purchase that has been paid needs no call to Google, which may be down.
	known, err := s.storedPurchase(ctx, purchaseID(domain.Google, token))
	if err != nil && !errors.Is(err, ports.ErrPurchaseNotFound) {
		return PurchaseAnswer{}, err
	}
	if !known.PaidAt.IsZero() && known.ProductID == productID {
		return s.updatePurchase(ctx, purchaseUpdate{id: known.ID, edit: bindTo(userID)})
	}
	err = s.admitPurchase(ctx, userID)
	if err != nil {
		return PurchaseAnswer{}, err
	}
	notice, err := s.options.PlayStore.Purchase(ctx, productID, token)
	if err != nil {
		return PurchaseAnswer{}, err
	}
	return s.redeem(ctx, userID, notice)
}

func (s *Service) admitPurchase(ctx context.Context, userID int64) error {
	return s.options.PurchaseRate.Spend(ctx, s.options.Limiter, "purchase:"+strconv.FormatInt(userID, 10))
}

func (s *Service) redeem(ctx context.Context, userID int64, notice domain.Notice) (PurchaseAnswer, error) {
	update := updateFrom(notice)
	isForAnother := notice.AccountToken != "" && s.options.StoreTokens.UserID(notice.AccountToken) != userID
	if notice.Kind == domain.Pending {
		balances, err := s.Balances(ctx, userID)
		pending := Purchase{
			ID: update.id, Shop: notice.Shop, TransactionID: notice.TransactionID, ProductID: notice.ProductID,
			Quantity: notice.Quantity, State: domain.PurchasePending,
		}
		return PurchaseAnswer{Purchase: pending, Balances: balances}, err
	}
	update.edit = func(purchase *domain.Purchase, _ time.Time) error {
		// Support may have given it to this player, whatever its token says.
		if isForAnother && purchase.UserID != userID {
			return errOtherAccount
		}
		return purchase.Bind(userID)
	}
	answer, err := s.updatePurchase(ctx, update)
	if isForAnother && errors.Is(err, errOtherAccount) {
		return PurchaseAnswer{}, s.refuseForAnother(ctx, notice)
	}
	return answer, err
}

// refuseForAnother keeps for support a purchase whose own account is gone, and so can never send it.
func (s *Service) refuseForAnother(ctx context.Context, notice domain.Notice) error {
	owner, err := s.load(ctx, s.options.StoreTokens.UserID(notice.AccountToken), "")
	if err == nil && !owner.erased {
		return errOtherAccount
	}
	if err == nil || errors.Is(err, account.ErrUserNotFound) {
		err = s.hear(ctx, notice)
	}
	if err != nil {
		return err
	}
	return errOtherAccount.Saying("the transaction's account token is that of no player of this server, so it is kept for support")
}

func bindTo(userID int64) func(*domain.Purchase, time.Time) error {
	return func(purchase *domain.Purchase, _ time.Time) error { return purchase.Bind(userID) }
}

// HearApple acts on a server notification. Apple sends it again unless this succeeds.
func (s *Service) HearApple(ctx context.Context, signedPayload string) error {
	if s.options.AppStore == nil {
		return errShopOff
	}
	notice, err := s.options.AppStore.Notification(ctx, signedPayload)
	if err != nil || notice == nil {
		return err
	}
	return s.hear(ctx, *notice)
}

// hear acts on a notice that no player has sent.
func (s *Service) hear(ctx context.Context, notice domain.Notice) error {
	forPlayer := func(userID int64) error {
		update := updateFrom(notice)
		update.edit = func(purchase *domain.Purchase, _ time.Time) error {
			purchase.UserID = cmp.Or(purchase.UserID, userID)
			if purchase.UserID == 0 && notice.AccountToken != "" {
				purchase.Problem = "its account token names no player of this server"
			}
			return nil
		}
		_, err := s.updatePurchase(ctx, update)
		return err
	}
	err := forPlayer(s.options.StoreTokens.UserID(notice.AccountToken))
	if errors.Is(err, account.ErrUserNotFound) {
		// A restore has lost the account.
		return forPlayer(0)
	}
	if errors.Is(err, domain.ErrNotATester) {
		return nil
	}
	return err
}

// StudioPurchase is a sale in any other shop, for which the studio's server vouches.
type StudioPurchase struct {
	UserID    int64  `json:"user_id"`
	ProductID string `json:"product_id"`
	// TransactionID is the idempotency key. It is one namespace over all players and all such shops.
	TransactionID string `json:"transaction_id"`
	// Quantity is 1 if nil.
	Quantity *int   `json:"quantity"`
	Note     string `json:"note"`
}

// RecordPurchase pays the player for a studio's purchase, once ever.
func (s *Service) RecordPurchase(ctx context.Context, sale StudioPurchase) (PurchaseAnswer, error) {
	notice := domain.Notice{
		Kind: domain.Charged, Shop: domain.Studio, TransactionID: sale.TransactionID, ProductID: sale.ProductID,
		Quantity: *cmp.Or(sale.Quantity, new(1)), PurchasedAt: s.options.Clock.Now(),
	}
	if sale.UserID < 1 {
		return PurchaseAnswer{}, fault.InvalidField("user_id", "is required")
	}
	err := cmp.Or(
		checkShopID("product_id", sale.ProductID, maxShopIDLength),
		checkShopID("transaction_id", sale.TransactionID, maxShopIDLength),
		domain.CheckQuantity(notice.Quantity),
	)
	if err != nil {
		return PurchaseAnswer{}, err
	}
	update := updateFrom(notice)
	update.edit = bindTo(sale.UserID)
	return s.updateAsAdmin(ctx, update, "PURCHASE", sale.Note)
}
