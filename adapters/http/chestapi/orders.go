package chestapi

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// orderUseCase carries out a player's order of one or more of a thing.
type orderUseCase func(context.Context, app.OrderRequest) (ports.Answer, error)

func (a api) open(w http.ResponseWriter, r *http.Request, userID int64) error {
	var body struct {
		ExpectedGold *int64          `json:"expected_cost_gold"`
		Expected     json.RawMessage `json:"expected_cost"`
	}
	key, err := readOrder(r, &body)
	if err != nil {
		return err
	}
	expected, err := parseAmounts("expected_cost", body.Expected)
	if err != nil {
		return err
	}
	result, err := a.chests.Open(r.Context(), app.OpenRequest{
		UserID: userID, ChestID: rest.Param(r, "chestId"), Key: key, ExpectedCost: body.ExpectedGold, Expected: expected,
	})
	if err != nil {
		return err
	}
	if !result.Replayed {
		rest.Annotate(r, slog.String("open_id", result.OpenID))
	}
	return writeOrderAnswer(w, r, result.Answer)
}

func (a api) openMany(w http.ResponseWriter, r *http.Request, userID int64) error {
	var body struct {
		Count        *int            `json:"count"`
		ExpectedGold *int64          `json:"expected_cost_gold"`
		Expected     json.RawMessage `json:"expected_cost"`
	}
	key, err := readOrder(r, &body)
	if err != nil {
		return err
	}
	if body.Count == nil {
		return fault.InvalidField("count", "is required")
	}
	expected, err := parseExpectedCost(body.Expected, body.ExpectedGold)
	if err != nil {
		return err
	}
	answer, err := a.chests.OpenMany(r.Context(), app.OrderRequest{
		UserID: userID, ID: rest.Param(r, "chestId"), Count: *body.Count, Expected: expected, Key: key,
	})
	if err != nil {
		return err
	}
	if !answer.Replayed {
		rest.Annotate(r, slog.Any("open_ids", openIDs(answer.Body)))
	}
	return writeOrderAnswer(w, r, answer)
}

// openIDs reads an [app.OpensAnswer], so that a search of the log finds each of its opens. Decoding
// it would cost as much as rolling them. No text in it can pass for the field, since its quotes are escaped.
func openIDs(body []byte) (ids []string) {
	for _, afterName := range bytes.Split(body, []byte(`{"open_id":"`))[1:] {
		id, _, _ := bytes.Cut(afterName, []byte(`"`))
		ids = append(ids, string(id))
	}
	return ids
}

// purchase serves a craft or an offer. param names its id in the path.
func purchase(param string, useCase orderUseCase) rest.PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, userID int64) error {
		var body struct {
			Count    *int            `json:"count"`
			Expected json.RawMessage `json:"expected_cost"`
		}
		key, err := readOrder(r, &body)
		if err != nil {
			return err
		}
		expected, err := parseAmounts("expected_cost", body.Expected)
		if err != nil {
			return err
		}
		request := app.OrderRequest{UserID: userID, ID: rest.Param(r, param), Count: valueOr(body.Count, 1), Expected: expected, Key: key}
		return useCase.reply(w, r, request)
	}
}

// sale serves the sale of a card.
func sale(useCase orderUseCase) rest.PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, userID int64) error {
		var body struct {
			Count    *int            `json:"count"`
			Expected json.RawMessage `json:"expected_gain"`
		}
		key, err := readOrder(r, &body)
		if err != nil {
			return err
		}
		expected, err := parseAmounts("expected_gain", body.Expected)
		if err != nil {
			return err
		}
		request := app.OrderRequest{UserID: userID, ID: rest.Param(r, "cardId"), Count: valueOr(body.Count, 1), Expected: expected, Key: key}
		return useCase.reply(w, r, request)
	}
}

func (carryOut orderUseCase) reply(w http.ResponseWriter, r *http.Request, request app.OrderRequest) error {
	answer, err := carryOut(r.Context(), request)
	if err != nil {
		return err
	}
	return writeOrderAnswer(w, r, answer)
}

func writeOrderAnswer(w http.ResponseWriter, r *http.Request, answer ports.Answer) error {
	if answer.Replayed {
		rest.Annotate(r, slog.Bool("replayed", true))
	}
	return rest.WriteAnswer(w, http.StatusOK, answer)
}
