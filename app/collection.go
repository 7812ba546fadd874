package app

import (
	"bytes"
	"context"
	"slices"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/ports"
)

// collectionLines is how many collections are encoded at once. A store gives each
// one whole, and the largest take tens of megabytes.
const collectionLines = 2

// Collection lists the player's cards, oldest first. It is never nil.
func (s *Service) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	cards, err := s.store.Collection(ctx, userID)
	if cards == nil {
		cards = []ports.OwnedCard{}
	}
	return cards, err
}

// CollectionJSON is [Service.Collection] as JSON. Callers wait in line, so that
// any number of them take bounded memory.
func (s *Service) CollectionJSON(ctx context.Context, userID int64) ([]byte, error) {
	var encoded bytes.Buffer
	err := s.collections.Do(ctx, userID%collectionLines, func() error {
		cards, err := s.store.Collection(ctx, userID)
		if err != nil {
			return err
		}
		encoded.Grow(encodedSize(cards))
		return jsonstream.List(jsonstream.InPages(slices.Values(cards)))(&encoded)
	})
	return encoded.Bytes(), err
}

// encodedSize is a close guess, which spares a large buffer from doubling.
func encodedSize(cards []ports.OwnedCard) (size int) {
	const frame = len(`{"card_id":"","name":"","rarity":"","obtained_at":"2030-01-15T12:00:00.000000Z"},`)
	for _, card := range cards {
		size += frame + len(card.CardID) + len(card.Name) + len(card.Rarity)
	}
	return size + len("[]")
}
