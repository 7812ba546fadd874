package smuggling

import (
	"context"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// ErrBoardNotFound refuses the name of a leaderboard.
var ErrBoardNotFound = fault.New(fault.NotFound, "LEADERBOARD_NOT_FOUND", "the leaderboards are money and reputation")

// Rank is one row of a leaderboard.
type Rank struct {
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Value int64  `json:"value"`
}

// Leaderboard lists the best players. Of equals, the older account comes first.
func (s *Service) Leaderboard(ctx context.Context, board ports.Board, limit int) ([]Rank, error) {
	if board != ports.BoardMoney && board != ports.BoardReputation {
		return nil, ErrBoardNotFound
	}
	if limit < 1 || limit > ports.MaxBoardSize {
		return nil, fault.InvalidField("limit", "must be from 1 to %d", ports.MaxBoardSize)
	}
	top, err := s.top(ctx, board, limit)
	ranks := make([]Rank, len(top))
	for i, standing := range top {
		ranks[i] = Rank{i + 1, standing.Name, standing.Value(board)}
	}
	return ranks, err
}

func (s *Service) top(ctx context.Context, board ports.Board, limit int) ([]ports.Standing, error) {
	if cache := s.options.Leaderboards; cache != nil {
		if top, ok := cache.Top(ctx, board, limit); ok {
			return top, nil
		}
	}
	return s.store.TopStandings(ctx, board, limit)
}

func (s *Service) standingChanged(userID int64) {
	if cache := s.options.Leaderboards; cache != nil {
		cache.Changed(userID)
	}
	s.announceLeaderboards()
}
