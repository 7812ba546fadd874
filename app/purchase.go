package app

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/app/internal/retry"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// This file is the one path of every purchase: note what is new, bring the player into line, and commit both.

// purchaseNamespace must never change, or each stored transaction could pay once more.
var purchaseNamespace = uuid.MustParse("6f1d0c52-8a3e-4b7d-9c41-2e5b7a90d3f8")

func purchaseID(shop domain.Shop, transactionID string) string {
	return uuid.NewSHA1(purchaseNamespace, []byte(string(shop)+"/"+transactionID)).String()
}

// PurchaseAnswer is a purchase and its player's wallet, as they are now. The wallet is empty if it has no player.
type PurchaseAnswer struct {
	Purchase
	Balances
	// Replayed reports that the request changed nothing.
	Replayed bool `json:"-"`
}

// purchaseUpdate is news about one purchase.
type purchaseUpdate struct {
	id string
	// notice is what the shop says. Without one, the purchase must exist.
	notice *domain.Notice
	// edit, if set, runs after the notice has been heard.
	edit func(purchase *domain.Purchase, now time.Time) error
	// action and note go into the record of admin changes, unless action is empty.
	action, note string
}

func updateFrom(notice domain.Notice) purchaseUpdate {
	notice.At = asStored(notice.At)
	notice.PurchasedAt = asStored(notice.PurchasedAt)
	return purchaseUpdate{id: purchaseID(notice.Shop, notice.TransactionID), notice: &notice}
}

// purchaseAttempt is one try at an update.
type purchaseAttempt struct {
	purchaseUpdate
	store            ports.PurchaseStore
	before, purchase ports.StoredPurchase
	// try is nil if the purchase has no player.
	try *attempt
}

func (s *Service) updatePurchase(ctx context.Context, update purchaseUpdate) (answer PurchaseAnswer, err error) {
	store, err := s.purchases()
	if err != nil {
		return PurchaseAnswer{}, err
	}
	err = retry.OnStale(ctx, func() error {
		work := &purchaseAttempt{purchaseUpdate: update, store: store}
		err := work.read(ctx, s.options.Clock.Now())
		if err != nil {
			return err
		}
		if work.purchase.UserID == 0 {
			err = s.savePurchase(ctx, work)
		} else {
			err = s.changePlayerOf(ctx, work)
		}
		answer = work.answer()
		return err
	})
	if err != nil {
		return PurchaseAnswer{}, err
	}
	return answer, nil
}

func (w *purchaseAttempt) read(ctx context.Context, now time.Time) (err error) {
	w.before, err = w.store.Purchase(ctx, w.id)
	w.purchase = w.before
	if errors.Is(err, ports.ErrPurchaseNotFound) && w.notice != nil {
		w.purchase.Purchase = domain.Purchase{ID: w.id, Shop: w.notice.Shop, TransactionID: w.notice.TransactionID, CreatedAt: now}
	} else if err != nil {
		return err
	}
	if w.notice != nil {
		err = w.purchase.Hear(*w.notice, now)
	}
	if err != nil || w.edit == nil {
		return err
	}
	return w.edit(&w.purchase.Purchase, now)
}

func (s *Service) changePlayerOf(ctx context.Context, work *purchaseAttempt) error {
	terms, err := s.termsOf(ctx, &work.purchase.Purchase)
	if err != nil {
		return err
	}
	return s.turns.Do(ctx, work.purchase.UserID, func() (err error) {
		work.try, err = s.loadUnder(ctx, terms.rules, work.purchase.UserID, "")
		if err != nil {
			return err
		}
		if work.try.erased {
			// Nothing would ever erase it.
			work.note = ""
		}
		if work.purchase.IsDue() {
			err = work.pay(terms)
		} else {
			err = work.applyRefund()
		}
		if err != nil {
			return err
		}
		return s.savePurchase(ctx, work)
	})
}

// pay holds a purchase that it cannot pay, since the shop has the money.
func (w *purchaseAttempt) pay(terms purchaseTerms) error {
	purchase := &w.purchase.Purchase
	err := w.try.Player.CheckSandbox(purchase)
	switch {
	case err != nil:
		return err
	case w.try.erased:
		purchase.Problem = "the account has been deleted"
		return nil
	case w.notice != nil && w.notice.Consumed:
		purchase.Problem = "it was consumed before this server heard of it, so it may have been paid elsewhere"
		return nil
	case terms.version == "":
		purchase.Problem = "no catalog has had this product"
		return nil
	}
	change, err := w.try.Player.ReceivePurchase(purchase, terms.offer, w.try.At)
	refusal := fault.From(err)
	switch {
	case refusal != nil:
		purchase.Problem = refusal.Message
	case err != nil:
		return err
	default:
		purchase.CatalogVersion = terms.version
		w.record(event.PurchasePaid, change)
	}
	return nil
}

func (w *purchaseAttempt) applyRefund() error {
	change, err := w.try.Player.ApplyRefund(&w.purchase.Purchase)
	if change == nil {
		return err
	}
	if w.purchase.State() == domain.PurchaseRefunded {
		w.record(event.PurchaseRefunded, *change)
	} else {
		w.record(event.RefundReversed, *change)
	}
	return nil
}

func (w *purchaseAttempt) record(eventType string, change domain.Change) {
	purchase := &w.purchase
	// Also after a reversal, since a refund stops the consuming.
	if purchase.Shop == domain.Google && purchase.State() == domain.PurchasePaid {
		purchase.ConsumeAt = realTime.Now()
	}
	w.try.record(change)
	w.try.emitChange(eventType, change, facts{
		"purchase_id": purchase.ID, "store": purchase.Shop, "reference": cmp.Or(purchase.OrderID, purchase.TransactionID),
		"product_id": purchase.ProductID, "offer_id": purchase.OfferID,
		"quantity": purchase.Quantity, "sandbox": purchase.Sandbox, "debts": w.try.Player.Standing.Debts(),
	})
}

func (w *purchaseAttempt) changesPlayer() bool { return w.try != nil && len(w.try.Steps) > 0 }

func (w *purchaseAttempt) changesNothing() bool { return w.purchase == w.before && !w.changesPlayer() }

// savePurchase always saves both the purchase and the player, so that their versions refuse a decision that
// was made on one older than the other. On Citus, a reader can see the purchase's half of a commit first.
func (s *Service) savePurchase(ctx context.Context, work *purchaseAttempt) error {
	if work.changesNothing() {
		return nil
	}
	return s.store.Do(context.WithoutCancel(ctx), func(ctx context.Context) error {
		err := work.store.SavePurchase(ctx, work.purchase)
		if err != nil {
			return err
		}
		if work.try != nil {
			err = s.commit(ctx, work.try)
		}
		if err != nil {
			return err
		}
		s.store.AfterCommit(ctx, func(ctx context.Context) { s.afterPurchase(ctx, work.purchase) })
		change := ports.AdminChange{
			Action: work.action, UserID: work.purchase.UserID, Detail: work.id, Note: work.note, CreatedAt: s.options.Clock.Now(),
		}
		return once.Record(ctx, s.options.AdminLog, change, work.action != "", nil)
	})
}

func (s *Service) afterPurchase(ctx context.Context, purchase ports.StoredPurchase) {
	if purchase.State() == domain.PurchaseHeld {
		s.warn(ctx, "a purchase cannot be paid, and is held for support", errors.New(purchase.Problem), "purchase_id", purchase.ID)
	}
	if !purchase.ConsumeAt.IsZero() {
		select {
		case s.toConsume <- struct{}{}:
		default:
		}
	}
}

func (w *purchaseAttempt) answer() PurchaseAnswer {
	answer := PurchaseAnswer{Purchase: purchaseOf(w.purchase), Replayed: w.changesNothing()}
	if w.try != nil {
		answer.Balances = balancesOf(&w.try.Player)
	}
	if w.changesPlayer() {
		answer.Repaid = w.try.Steps[0].Repaid
	}
	return answer
}
