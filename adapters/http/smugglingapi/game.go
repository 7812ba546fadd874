package smugglingapi

import (
	"cmp"
	"context"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app/smuggling"
	rules "github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

const defaultBoardSize = 10

func callerOf(w http.ResponseWriter, r *http.Request, userID int64) smuggling.Caller {
	return smuggling.Caller{UserID: userID, Language: rest.Language(w, r)}
}

// read serves a use case that takes no input.
func read[T any](useCase func(context.Context, smuggling.Caller) (T, error)) rest.PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, userID int64) error {
		value, err := useCase(r.Context(), callerOf(w, r, userID))
		return rest.Reply(w, value, err)
	}
}

// action takes its input from the request. key is empty if none was sent.
type action func(r *http.Request, caller smuggling.Caller, key string) (ports.Answer, error)

func act(status int, do action) rest.PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, userID int64) error {
		key, err := rest.IdempotencyKey(r)
		if err != nil {
			return err
		}
		answer, err := do(r, callerOf(w, r, userID), key)
		if err != nil {
			return err
		}
		return rest.WriteAnswer(w, status, answer)
	}
}

func withParam(name string, useCase func(context.Context, smuggling.Caller, string, string) (ports.Answer, error)) action {
	return func(r *http.Request, caller smuggling.Caller, key string) (ports.Answer, error) {
		return useCase(r.Context(), caller, key, rest.Param(r, name))
	}
}

func withOrder(useCase func(context.Context, smuggling.Caller, string, rules.Order) (ports.Answer, error)) action {
	return func(r *http.Request, caller smuggling.Caller, key string) (ports.Answer, error) {
		var body struct {
			ItemID   string `json:"itemId"`
			Quantity int64  `json:"quantity"`
			Limit    *int64 `json:"limit"`
		}
		if err := rest.DecodeGuarding(r, &body, "limit"); err != nil {
			return ports.Answer{}, err
		}
		return useCase(r.Context(), caller, key, rules.Order(body))
	}
}

func (a api) travel(r *http.Request, caller smuggling.Caller, key string) (ports.Answer, error) {
	var body struct {
		CityID string `json:"cityId"`
	}
	if err := rest.Decode(r, &body); err != nil {
		return ports.Answer{}, err
	}
	return a.Game.Travel(r.Context(), caller, key, body.CityID)
}

func (a api) city(w http.ResponseWriter, r *http.Request, userID int64) error {
	city, err := a.Game.City(r.Context(), callerOf(w, r, userID), rest.Param(r, "cityId"))
	return rest.Reply(w, city, err)
}

func (a api) quote(w http.ResponseWriter, r *http.Request, userID int64) error {
	quantity, err := rest.PositiveQuery(r, "quantity")
	if err != nil {
		return err
	}
	quote, err := a.Game.Quote(r.Context(), smuggling.Caller{UserID: userID}, r.URL.Query().Get("itemId"), quantity)
	return rest.Reply(w, quote, err)
}

func (a api) leaderboard(board ports.Board) rest.PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, _ int64) error {
		limit, err := rest.PositiveQuery(r, "limit")
		if err != nil {
			return err
		}
		ranks, err := a.Game.Leaderboard(r.Context(), board, cmp.Or(int(min(limit, 1<<30)), defaultBoardSize))
		return rest.Reply(w, ranks, err)
	}
}
