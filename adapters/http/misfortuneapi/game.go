package misfortuneapi

import (
	"encoding/json"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/domain/misfortune"
)

// gameHandler answers for one game, of a player or with userID 0 of a visitor.
type gameHandler func(r *http.Request, userID, gameID int64) (any, error)

func inGame(handler gameHandler) rest.PlayerHandler {
	return func(w http.ResponseWriter, r *http.Request, userID int64) error {
		gameID, err := rest.IDParam(r, "gameId", misfortune.ErrGameNotFound)
		if err != nil {
			return err
		}
		answer, err := handler(r, userID, gameID)
		return rest.Reply(w, answer, err)
	}
}

func (a api) startGame(w http.ResponseWriter, r *http.Request, userID int64) error {
	game, err := a.Games.StartGame(r.Context(), userID)
	return writeNewGame(w, r, game, err)
}

func (a api) startDemo(w http.ResponseWriter, r *http.Request) error {
	game, err := a.Games.StartDemo(r.Context(), rest.ClientAddress(r))
	return writeNewGame(w, r, game, err)
}

func writeNewGame(w http.ResponseWriter, r *http.Request, game misfortune.View, err error) error {
	if err != nil {
		return err
	}
	return rest.Write(w, http.StatusCreated, map[string]any{"gameId": game.ID, "initialCards": languagesOf(r).hand(game.Hand)})
}

// lastRound tells a client that missed an answer how the round stands. A move's
// own answer calls every miss "wrong"; Result tells them apart.
type lastRound struct {
	Card        face              `json:"card"`
	Result      misfortune.Result `json:"result"`
	SecondsLeft int               `json:"secondsLeft"`
}

func (a api) state(r *http.Request, userID, gameID int64) (any, error) {
	game, err := a.Games.State(r.Context(), userID, gameID)
	if err != nil {
		return nil, err
	}
	languages := languagesOf(r)
	state := map[string]any{
		"playerCards": languages.hand(game.Hand), "roundNumber": len(game.Rounds) + 1,
		"wrongGuesses": game.Misses, "gameStatus": game.Status,
	}
	if len(game.Rounds) > 0 {
		round := game.Rounds[len(game.Rounds)-1]
		state["lastRound"] = lastRound{languages.face(round.Card), round.Result, wholeSeconds(a.Games.TimeLeft(round))}
	}
	return state, nil
}

func (a api) next(r *http.Request, userID, gameID int64) (any, error) {
	number, err := rest.PositiveQuery(r, "round")
	if err != nil {
		return nil, err
	}
	var turn misfortune.Turn
	if number == 0 {
		turn, err = a.Games.Next(r.Context(), userID, gameID)
	} else {
		turn, err = a.Games.Deal(r.Context(), userID, gameID, number)
	}
	return struct {
		face
		SecondsLeft int `json:"secondsLeft"`
	}{languagesOf(r).face(turn.Card), wholeSeconds(turn.Left)}, err
}

func wholeSeconds(left time.Duration) int { return int(math.Ceil(left.Seconds())) }

func (a api) guess(r *http.Request, userID, gameID int64) (any, error) {
	cardID, err := wholeField(r, "cardId", 1, maxID)
	if err != nil {
		return nil, err
	}
	position, err := wholeField(r, "position", 0, misfortune.CardsToWin)
	if err != nil {
		return nil, errBadField.Saying("position must be a whole number from 0 to the size of the hand")
	}
	outcome, err := a.Games.Guess(r.Context(), userID, gameID, cardID, int(position))
	return outcomeBody(r, outcome), err
}

func (a api) timeOut(r *http.Request, userID, gameID int64) (any, error) {
	cardID, err := wholeField(r, "cardId", 1, maxID)
	if err != nil {
		return nil, err
	}
	outcome, err := a.Games.TimeOut(r.Context(), userID, gameID, cardID)
	return outcomeBody(r, outcome), err
}

func outcomeBody(r *http.Request, outcome misfortune.Outcome) any {
	if outcome.Card == nil {
		return map[string]any{"result": "wrong", "gameStatus": outcome.Status, "wrongGuesses": outcome.Misses}
	}
	won := languagesOf(r).card(*outcome.Card)
	return map[string]any{"result": "correct", "card": won, "numPlayerCards": outcome.Cards, "gameStatus": outcome.Status}
}

const maxID = 1<<53 - 1

var errBadField = fault.New(fault.Unprocessable, "INVALID_FIELD", "")

// wholeField reads a number of the body as JavaScript does, for which 2.0 is whole.
func wholeField(r *http.Request, name string, least, most int64) (int64, error) {
	var body map[string]json.RawMessage
	if err := rest.Decode(r, &body); err != nil {
		return 0, err
	}
	number, err := strconv.ParseFloat(string(body[name]), 64)
	if err != nil || number != math.Trunc(number) || number < float64(least) || number > float64(most) {
		return 0, errBadField.Saying("%s must be a whole number from %d to %d", name, least, most)
	}
	return int64(number), nil
}
