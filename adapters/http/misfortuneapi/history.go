package misfortuneapi

import (
	"net/http"
	"time"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/ports"
)

type pastGame struct {
	GameID    int64             `json:"gameId"`
	Status    misfortune.Status `json:"status"`
	StartedAt time.Time         `json:"startedAt"`
	Collected int               `json:"totalCardsCollected"`
	Cards     []pastCard        `json:"cards"`
}

type pastCard struct {
	ID          int64  `json:"id"`
	Name        string `json:"name"`
	RoundNumber *int   `json:"roundNumber"`
	IsWon       bool   `json:"isWon"`
	IsInitial   bool   `json:"isInitial"`
}

type unfinishedGame struct {
	GameID    int64     `json:"gameId"`
	StartedAt time.Time `json:"startedAt"`
	Collected int       `json:"totalCardsCollected"`
	Misses    int       `json:"wrongGuesses"`
}

// pageOf reads ?limit= and ?before=. A bare list has no room for a cursor, so a game's id is one.
func pageOf(r *http.Request) (ports.Page, error) {
	page, err := rest.PageOf(r)
	if err != nil {
		return page, err
	}
	page.Before, err = rest.PositiveQuery(r, "before")
	return page, err
}

func (a api) unfinished(w http.ResponseWriter, r *http.Request, userID int64) error {
	page, err := pageOf(r)
	if err != nil {
		return err
	}
	games, err := a.Games.Unfinished(r.Context(), userID, page)
	list := make([]unfinishedGame, len(games))
	for i, game := range games {
		list[i] = unfinishedGame{game.ID, game.StartedAt, game.Cards, game.Misses}
	}
	return rest.Reply(w, list, err)
}

func (a api) history(w http.ResponseWriter, r *http.Request, userID int64) error {
	page, err := pageOf(r)
	if err != nil {
		return err
	}
	games, err := a.Games.History(r.Context(), userID, page)
	languages, list := languagesOf(r), make([]pastGame, len(games))
	for i, game := range games {
		var cards []pastCard
		for _, card := range game.Initial {
			cards = append(cards, pastCard{card.ID, card.Name(languages...), nil, true, true})
		}
		for n, round := range game.Rounds {
			cards = append(cards, pastCard{round.Card.ID, round.Card.Name(languages...), new(n + 1), round.Result == misfortune.Correct, false})
		}
		list[i] = pastGame{game.ID, game.Status, game.StartedAt, game.Cards, cards}
	}
	return rest.Reply(w, list, err)
}
