package playstore

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

var noticeKinds = map[string]domain.NoticeKind{
	"PENDING":   domain.Pending,
	"PURCHASED": domain.Charged,
	"CANCELLED": domain.Refunded,
}

var errMalformed = ports.ErrBadTransaction.Saying("the product id or the purchase token is malformed")

// purchase is an answer of purchases.productsv2. The older purchases.products.get may leave out the product's id.
type purchase struct {
	OrderID      string    `json:"orderId"`
	AccountToken string    `json:"obfuscatedExternalAccountId"`
	CompletedAt  time.Time `json:"purchaseCompletionTime"`
	Test         *struct{} `json:"testPurchaseContext"`
	Context      struct {
		State string `json:"purchaseState"`
	} `json:"purchaseStateContext"`
	Items []struct {
		ProductID string `json:"productId"`
		Offer     struct {
			Quantity    int    `json:"quantity"`
			Consumption string `json:"consumptionState"`
		} `json:"productOfferDetails"`
	} `json:"productLineItem"`
}

func (s *store) Purchase(ctx context.Context, productID, token string) (domain.Notice, error) {
	if !isPathPart(productID) || !isPathPart(token) {
		return domain.Notice{}, errMalformed
	}
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	var bought purchase
	err := s.call(ctx, http.MethodGet, "/productsv2/tokens/"+escape(token), &bought)
	refusal, refused := errors.AsType[*apiError](err)
	if refused && refusal.blamesPurchase() {
		return domain.Notice{}, ports.ErrBadTransaction.Saying("Google Play does not know this purchase token").Because(err)
	}
	if err != nil {
		return domain.Notice{}, shopDown(err, token)
	}
	return bought.notice(productID, token, s.clock.Now())
}

func (p purchase) notice(productID, token string, now time.Time) (domain.Notice, error) {
	kind, isKnownState := noticeKinds[p.Context.State]
	if !isKnownState || len(p.Items) == 0 || p.Items[0].ProductID == "" {
		return domain.Notice{}, ports.ErrShopDown.Because(errors.New("the answer names no product, or no known state"))
	}
	if len(p.Items) > 1 {
		// A token pays once, so the other products would be lost. Left unconsumed, the order is refunded.
		return domain.Notice{}, ports.ErrBadTransaction.Saying("the purchase holds several products")
	}
	item := p.Items[0]
	if item.ProductID != productID {
		return domain.Notice{}, ports.ErrBadTransaction.Saying("the purchase token is of another product")
	}
	if item.Offer.Quantity > domain.MaxQuantity {
		return domain.Notice{}, ports.ErrBadTransaction.Saying("the purchase's quantity is over %d", domain.MaxQuantity)
	}
	return domain.Notice{
		Kind:          kind,
		At:            now,
		Shop:          domain.Google,
		TransactionID: token,
		OrderID:       p.OrderID,
		ProductID:     productID,
		Quantity:      max(item.Offer.Quantity, 1),
		// Google gives no time until the player has paid.
		PurchasedAt:  cmp.Or(p.CompletedAt, now).UTC().Truncate(time.Microsecond),
		Sandbox:      p.Test != nil,
		AccountToken: p.AccountToken,
		Consumed:     item.Offer.Consumption == "CONSUMPTION_STATE_CONSUMED",
	}, nil
}

func (s *store) Consume(ctx context.Context, productID, token string) error {
	if !isPathPart(productID) || !isPathPart(token) {
		return errMalformed
	}
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	failure := s.call(ctx, http.MethodPost, "/products/"+escape(productID)+"/tokens/"+escape(token)+":consume", nil)
	if failure == nil {
		return nil
	}
	refusal, refused := errors.AsType[*apiError](failure)
	if !refused || !refusal.blamesPurchase() {
		return shopDown(failure, token)
	}

	// Google does not document how it refuses a repeat, so the purchase's state decides.
	notice, err := s.Purchase(ctx, productID, token)
	switch {
	case err != nil:
		return err
	case notice.Consumed:
		return nil
	case notice.Kind == domain.Refunded:
		return ports.ErrBadTransaction.Saying("the purchase was cancelled")
	default:
		return shopDown(failure, token)
	}
}

// shopDown hides the token, which net/http may quote from a broken answer.
func shopDown(cause error, token string) error {
	hidden := strings.NewReplacer(token, "…", escape(token), "…").Replace(cause.Error())
	if hidden != cause.Error() {
		cause = errors.New(hidden)
	}
	return ports.ErrShopDown.Because(cause)
}
