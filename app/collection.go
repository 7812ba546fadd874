package app

import (
	"context"
	"io"
	"slices"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/ports"
)

const (
	// collectionLines is how many large collections are read at once. A store gives each
	// one whole, and the largest take tens of megabytes.
	collectionLines = 2
	// largeCollection is the number of cards from which a collection waits in line, and is compressed.
	largeCollection = 2000
)

// Collection lists the player's cards, oldest first. It is never nil.
func (s *Service) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	cards, err := s.store.Collection(ctx, userID)
	if cards == nil {
		cards = []ports.OwnedCard{}
	}
	return cards, err
}

// Holdings is [Service.Collection] with the copies, and with the names in a language.
func (s *Service) Holdings(ctx context.Context, userID int64, language string) ([]ports.HeldCard, error) {
	cards, err := s.store.Holdings(ctx, userID)
	if cards == nil {
		cards = []ports.HeldCard{}
	}
	if err != nil || language == "" {
		return cards, err
	}
	catalog, err := s.catalogOrStandIn(ctx)
	if err != nil {
		return nil, err
	}
	for i, held := range cards {
		card, _ := catalog.Card(held.CardID) // One that has left the catalog keeps its last name.
		cards[i].Name = card.Names.In(language, held.Name)
	}
	return cards, nil
}

// WriteCollection writes [Service.Holdings] as JSON. Callers wait in line for the
// store, and have left the line before they write, so a slow w holds up nobody.
func (s *Service) WriteCollection(ctx context.Context, userID int64, language string, w io.Writer) error {
	var encoded jsonstream.Part
	err := s.inCollectionLine(ctx, userID, func() error {
		cards, err := s.Holdings(ctx, userID, language)
		if err != nil {
			return err
		}
		list := jsonstream.List(jsonstream.InPages(slices.Values(cards)))
		if len(cards) < largeCollection {
			encoded, err = list.Encoded()
		} else {
			encoded, err = list.Compressed()
		}
		return err
	})
	if err != nil {
		return err
	}
	return encoded(w)
}

// inCollectionLine queues by owner first, so that however often one collection is
// asked for, the others wait for one read of it at most. A small one waits for no other.
func (s *Service) inCollectionLine(ctx context.Context, ownerID int64, read func() error) error {
	return s.collections.Do(ctx, ownerID, func() error {
		owner, err := s.load(ctx, ownerID, "")
		if err != nil {
			return err
		}
		// The stand-in has none of the owner's cards, so it says nothing of their number.
		if owner.catalog != standIn() && owner.Player.Collection.Len() < largeCollection {
			return read()
		}
		sharedLine := -1 - ownerID%collectionLines // below 0, it is no owner's
		return s.collections.Do(ctx, sharedLine, read)
	})
}
