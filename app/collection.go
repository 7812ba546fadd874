package app

import (
	"context"

	"github.com/baule-game/baule/ports"
)

// Collection lists the player's cards, oldest first. It is never nil.
func (s *Service) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	cards, err := s.store.Collection(ctx, userID)
	if cards == nil {
		cards = []ports.OwnedCard{}
	}
	return cards, err
}
