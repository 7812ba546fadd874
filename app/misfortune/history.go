package misfortune

import (
	"cmp"
	"context"
	"time"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/ports"
)

// maxHistory is also the default, so that a client that does not page sees it all.
const maxHistory = 2000

// History lists a player's finished games, newest first. page.Before is the id of
// the last game seen, and a page.Limit of 0 gives the most that one call may: 2,000.
func (s *Service) History(ctx context.Context, userID int64, page ports.Page) ([]misfortune.View, error) {
	if page.Limit < 0 || page.Limit > maxHistory {
		return nil, fault.InvalidField("limit", "must be from 1 to %d", maxHistory)
	}
	filter := ports.MisfortuneFilter{FinishedOnly: true, Before: page.Before, Limit: cmp.Or(page.Limit, maxHistory)}
	games, err := s.store.MisfortuneGames(ctx, userID, filter)
	return paging.Map(games, (*misfortune.Game).View), err
}

// Game is this game's part in an account's export and deletion. It keeps no
// money, so it has none in the audit.
func (s *Service) Game() ports.Game {
	return ports.Game{Name: "misfortune", Export: s.export, Erase: s.store.DeleteMisfortuneGames}
}

type exportedGame struct {
	ID        int64             `json:"id"`
	Status    misfortune.Status `json:"status"`
	StartedAt time.Time         `json:"started_at"`
	Hand      []exportedCard    `json:"hand"`
	Rounds    []exportedRound   `json:"rounds"`
}

type exportedCard struct {
	ID      int64   `json:"id"`
	Name    string  `json:"name"`
	Badluck float64 `json:"badluck,omitempty"`
}

type exportedRound struct {
	Card      exportedCard      `json:"card"`
	StartedAt time.Time         `json:"started_at"`
	Result    misfortune.Result `json:"result"`
	Position  *int              `json:"position"`
}

// export goes through each game's view, or it would be a way to read the open round's index.
func (s *Service) export(ctx context.Context, userID int64) (any, error) {
	read := func(page ports.Page) ([]*misfortune.Game, error) {
		return s.store.MisfortuneGames(ctx, userID, ports.MisfortuneFilter{Before: page.Before, Limit: page.Limit})
	}
	id := func(game *misfortune.Game) int64 { return game.View().ID }
	exported := func(game *misfortune.Game) exportedGame { return exportGame(game.View()) }
	return jsonstream.Export(ctx, map[string]any{"games": paging.Stream(read, id, exported)})
}

func exportGame(view misfortune.View) exportedGame {
	return exportedGame{
		ID: view.ID, Status: view.Status, StartedAt: view.StartedAt,
		Hand: paging.Map(view.Hand, func(card misfortune.Card) exportedCard { return exportedCard{card.ID, card.Name(), card.Badluck} }),
		Rounds: paging.Map(view.Rounds, func(round misfortune.RoundView) exportedRound {
			exported := exportedRound{Card: exportedCard{ID: round.Card.ID, Name: round.Card.Name()}, StartedAt: round.StartedAt, Result: round.Result}
			if round.Result != misfortune.Open && round.Result != misfortune.TimedOut {
				exported.Position = &round.Position
			}
			return exported
		}),
	}
}
