package chestapi

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
)

// readOrder reads the key and the body of a request that moves money or cards.
func readOrder(r *http.Request, body any) (key string, err error) {
	key, err = rest.IdempotencyKey(r)
	if err != nil {
		return "", err
	}
	return key, rest.DecodeStrict(r, body)
}

// parseExpectedCost reads the two ways to write a cost as one.
func parseExpectedCost(raw json.RawMessage, gold *int64) (*domain.Amounts, error) {
	expected, err := parseAmounts("expected_cost", raw)
	switch {
	case err != nil || gold == nil:
		return expected, err
	case *gold < 0:
		return nil, fault.InvalidField("expected_cost_gold", "must not be negative")
	case expected == nil:
		return new(domain.Amount(domain.Gold, *gold)), nil
	case expected.Get(domain.Gold) != *gold:
		return nil, fault.InvalidField("expected_cost_gold", "must be the gold in expected_cost, or be left out")
	}
	return expected, nil
}

// parseAmounts reads a field such as {"gems":160}. It gives nil for one that is absent or null.
func parseAmounts(field string, raw json.RawMessage) (*domain.Amounts, error) {
	if raw == nil || string(raw) == "null" {
		return nil, nil
	}
	var parts map[string]json.RawMessage
	err := json.Unmarshal(raw, &parts)
	if err != nil {
		return nil, fault.InvalidField(field, "must be an object with a whole number for each id")
	}
	amounts := map[string]int64{}
	for _, id := range slices.Sorted(maps.Keys(parts)) {
		amounts[id], err = strconv.ParseInt(string(parts[id]), 10, 64)
		if err != nil {
			return nil, fault.InvalidField(field, "must give %.70q %s", id, rest.WholeNumber)
		}
	}
	return new(domain.AmountsOf(amounts)), nil
}

// rawBundle is a [domain.Bundle] whose mistakes can be named.
type rawBundle struct {
	Currencies json.RawMessage `json:"currencies"`
	Cards      json.RawMessage `json:"cards"`
}

func (b rawBundle) parse() (domain.Bundle, error) {
	currencies, err := parseAmounts("currencies", b.Currencies)
	if err != nil {
		return domain.Bundle{}, err
	}
	cards, err := parseAmounts("cards", b.Cards)
	return domain.Bundle{Currencies: valueOr(currencies, domain.Amounts{}), Cards: valueOr(cards, domain.Amounts{})}, err
}

func valueOr[T any](optional *T, fallback T) T {
	if optional == nil {
		return fallback
	}
	return *optional
}
