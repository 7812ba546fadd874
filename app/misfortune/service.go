// Package misfortune has the use cases of Gioco della Sfortuna. In each of them,
// a userID of 0 stands for a visitor, who plays demos.
package misfortune

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/baule-game/baule/app/internal/entropy"
	"github.com/baule-game/baule/app/internal/turn"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/ports"
)

const (
	// maxID is the largest integer that JavaScript holds exactly.
	maxID = 1<<53 - 1

	demoLifetime = 24 * time.Hour
)

// Options is what a [Service] needs. Deck, Store and Users are required, and the
// two stores must share their units of work.
type Options struct {
	Deck  *misfortune.Deck
	Store ports.MisfortuneStore
	Users ports.UserStore
	Clock ports.Clock

	Limiter ports.Limiter
	// GameRate limits new games for each player, and DemoRate demos for each address.
	GameRate, DemoRate ports.Rate
}

// Service runs the use cases.
type Service struct {
	options Options
	store   ports.MisfortuneStore
	// deck has the ids that the store keeps its cards under.
	deck     *misfortune.Deck
	pictures map[string]misfortune.Picture
	turns    turn.Queue
}

// New stores the deck, and returns a service that draws new games from it.
func New(ctx context.Context, options Options) (*Service, error) {
	cards, pictures := options.Deck.Cards(), options.Deck.Pictures()
	for i := range cards {
		cards[i].ID = newID()
	}
	proposed, err := misfortune.NewDeck(cards, pictures)
	if err != nil {
		return nil, err
	}
	if cards, err = options.Store.KeepMisfortuneDeck(ctx, proposed); err != nil {
		return nil, err
	}
	s := &Service{options: options, store: options.Store, pictures: map[string]misfortune.Picture{}}
	if s.deck, err = misfortune.NewDeck(cards, pictures); err != nil {
		return nil, err
	}
	for _, picture := range pictures {
		s.pictures[picture.Path] = picture
	}
	return s, nil
}

// Picture finds a picture of this deck or of an earlier one.
func (s *Service) Picture(ctx context.Context, path string) (misfortune.Picture, error) {
	if picture, ok := s.pictures[path]; ok {
		return picture, nil
	}
	return s.store.MisfortunePicture(ctx, path)
}

// InDeck reports whether a picture is the current deck's, of which all readers share one copy.
func (s *Service) InDeck(path string) bool {
	_, found := s.pictures[path]
	return found
}

// Jobs returns the periodic work: removing demos that are a day old.
func (s *Service) Jobs() []ports.Job {
	return []ports.Job{{Name: "misfortune.demos", Every: time.Hour, Run: func(ctx context.Context, period, _ time.Time) error {
		return s.store.DeleteMisfortuneDemos(ctx, period.Add(-demoLifetime))
	}}}
}

var random = rand.New(entropy.Source{})

func newID() int64 { return 1 + random.Int64N(maxID) }
