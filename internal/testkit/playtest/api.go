package playtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

type object = map[string]any

func (s *Store) servePurchase(w http.ResponseWriter, r *http.Request) {
	bought := s.orders[r.PathValue("token")]
	if bought == nil {
		refuse(w, http.StatusBadRequest, "invalid")
		return
	}
	offer := object{"quantity": max(bought.Quantity, 1), "consumptionState": "CONSUMPTION_STATE_YET_TO_BE_CONSUMED"}
	body := object{
		"kind":                 "androidpublisher#productPurchaseV2",
		"orderId":              bought.id,
		"purchaseStateContext": object{"purchaseState": bought.state},
		"productLineItem":      []object{{"productId": bought.ProductID, "productOfferDetails": offer}},
		"acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING",
	}
	if bought.consumed {
		offer["consumptionState"] = "CONSUMPTION_STATE_CONSUMED"
		body["acknowledgementState"] = "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED"
	}
	if !bought.paidAt.IsZero() {
		body["purchaseCompletionTime"] = bought.paidAt.Truncate(time.Millisecond)
	}
	if bought.AccountToken != "" {
		body["obfuscatedExternalAccountId"] = bought.AccountToken
	}
	if bought.Tester {
		body["testPurchaseContext"] = object{"fopType": "TEST"}
	}
	answer(w, http.StatusOK, body)
}

func (s *Store) serveConsume(w http.ResponseWriter, r *http.Request) {
	token, isConsume := strings.CutSuffix(r.PathValue("call"), ":consume")
	bought := s.orders[token]
	if !isConsume || bought == nil {
		refuse(w, http.StatusBadRequest, "invalid")
		return
	}
	bought.consumeCalls++
	switch {
	case bought.ProductID != r.PathValue("product"):
		refuse(w, http.StatusBadRequest, "purchaseTokenDoesNotMatchProductId")
	case bought.state != purchased:
		refuse(w, http.StatusBadRequest, "invalidPurchaseState")
	case bought.consumed:
		refuse(w, http.StatusBadRequest, "productNotOwnedByUser")
	default:
		bought.consumed = true
		w.WriteHeader(http.StatusNoContent)
	}
}

func (s *Store) serveVoided(w http.ResponseWriter, r *http.Request) {
	since, first, ok := s.readVoidedQuery(r)
	if !ok {
		refuse(w, http.StatusBadRequest, "invalid")
		return
	}
	body := object{}
	var page []object
	for position, refunded := range s.voided {
		if position < first || refunded.voidedAt.UnixMilli() < since {
			continue
		}
		if len(page) == PageSize {
			body["tokenPagination"] = object{"nextPageToken": fmt.Sprintf("%d+%d", since, position)}
			break
		}
		page = append(page, object{
			"kind":               "androidpublisher#voidedPurchase",
			"purchaseToken":      refunded.Token,
			"orderId":            refunded.id,
			"purchaseTimeMillis": strconv.FormatInt(refunded.paidAt.UnixMilli(), 10),
			"voidedTimeMillis":   strconv.FormatInt(refunded.voidedAt.UnixMilli(), 10),
			"voidedSource":       0,
			"voidedReason":       1,
		})
		body["voidedPurchases"] = page
	}
	answer(w, http.StatusOK, body)
}

// readVoidedQuery lets a page's token override the start time, as Google does.
func (s *Store) readVoidedQuery(r *http.Request) (since int64, first int, ok bool) {
	query := r.URL.Query()
	if query.Has("token") {
		_, err := fmt.Sscanf(query.Get("token"), "%d+%d", &since, &first)
		return since, first, err == nil
	}
	now := s.clock.Now()
	oldest := now.AddDate(0, 0, -30).UnixMilli()
	if !query.Has("startTime") {
		return oldest, 0, true
	}
	since, err := strconv.ParseInt(query.Get("startTime"), 10, 64)
	return since, 0, err == nil && since >= oldest && since <= now.UnixMilli()
}

func refuse(w http.ResponseWriter, status int, reason string) {
	message := http.StatusText(status)
	detail := object{"domain": "androidpublisher", "reason": reason, "message": message}
	answer(w, status, object{"error": object{"code": status, "message": message, "errors": []object{detail}}})
}

func answer(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}
