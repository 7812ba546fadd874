package misfortune

import (
	"cmp"
	"context"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/ports"
)

const maxUnfinished = 100

// Unfinished lists the games that a player can go on with, newest first. page.Before
// is the id of the last game seen, and a page.Limit of 0 gives the most that one call may: 100.
func (s *Service) Unfinished(ctx context.Context, userID int64, page ports.Page) ([]misfortune.View, error) {
	if page.Limit < 0 || page.Limit > maxUnfinished {
		return nil, fault.InvalidField("limit", "must be from 1 to %d", maxUnfinished)
	}
	wanted := cmp.Or(page.Limit, maxUnfinished)
	filter := ports.MisfortuneFilter{UnfinishedOnly: true, Before: page.Before, Limit: wanted}
	var views []misfortune.View
	// A store that ignores UnfinishedOnly takes more than one read.
	for {
		games, err := s.store.MisfortuneGames(ctx, userID, filter)
		if err != nil {
			return nil, err
		}
		for _, game := range games {
			if game.Score().Status == misfortune.Ongoing && len(views) < wanted {
				views = append(views, game.View())
			}
		}
		if len(views) == wanted || len(games) < filter.Limit {
			return views, nil
		}
		filter.Before = games[len(games)-1].ID
		filter.Limit = maxUnfinished
	}
}
