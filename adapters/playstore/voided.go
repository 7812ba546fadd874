package playstore

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// maxVoidedAge stays a day clear of the 30 days beyond which Google refuses the request.
const maxVoidedAge = 29 * 24 * time.Hour

type voidedPage struct {
	Purchases []struct {
		Token       string `json:"purchaseToken"`
		OrderID     string `json:"orderId"`
		PurchasedAt int64  `json:"purchaseTimeMillis,string"`
		VoidedAt    int64  `json:"voidedTimeMillis,string"`
	} `json:"voidedPurchases"`
	Pagination struct {
		Next string `json:"nextPageToken"`
	} `json:"tokenPagination"`
}

func (s *store) Voided(ctx context.Context, since time.Time, page string) ([]domain.Notice, string, error) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	var answer voidedPage
	err := s.call(ctx, http.MethodGet, "/voidedpurchases?"+s.voidedQuery(since, page).Encode(), &answer)
	if err != nil {
		return nil, "", ports.ErrShopDown.Because(err)
	}
	var notices []domain.Notice
	for _, voided := range answer.Purchases {
		if voided.Token == "" {
			// It matches no purchase, and must not hold up the refunds after it.
			continue
		}
		notices = append(notices, domain.Notice{
			Kind:          domain.Refunded,
			At:            time.UnixMilli(voided.VoidedAt).UTC(),
			Shop:          domain.Google,
			TransactionID: voided.Token,
			OrderID:       voided.OrderID,
			Quantity:      1,
			PurchasedAt:   time.UnixMilli(voided.PurchasedAt).UTC(),
		})
	}
	return notices, answer.Pagination.Next, nil
}

func (s *store) voidedQuery(since time.Time, page string) url.Values {
	if page != "" {
		return url.Values{"token": {page}}
	}
	now := s.clock.Now()
	start := max(since.UnixMilli(), now.Add(-maxVoidedAge).UnixMilli())
	start = min(start, now.UnixMilli())
	return url.Values{"startTime": {strconv.FormatInt(start, 10)}}
}
