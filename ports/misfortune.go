package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/misfortune"
)

// MisfortuneStore keeps Gioco della Sfortuna. Cards and pictures never change
// and are never removed, so games outlive the deck that they were drawn from.
//
// A game is found by its player and its id, with userID 0 for a demo. Any other
// pair is refused with [misfortune.ErrGameNotFound].
type MisfortuneStore interface {
	UnitOfWork
	// KeepMisfortuneDeck stores what it lacks of the deck, and returns its cards in
	// order. A card whose fingerprint is already there comes back with the id that it
	// was first kept under.
	KeepMisfortuneDeck(ctx context.Context, deck *misfortune.Deck) ([]misfortune.Card, error)
	// MisfortunePicture refuses with [misfortune.ErrPictureNotFound]. The data is read only.
	MisfortunePicture(ctx context.Context, path string) (misfortune.Picture, error)

	// CreateMisfortuneGame stores a game that has no round yet, and whose cards have
	// been kept. An id that is taken is [ErrStale].
	CreateMisfortuneGame(ctx context.Context, game *misfortune.Game) error
	MisfortuneGame(ctx context.Context, userID, id int64) (*misfortune.Game, error)
	// UpdateMisfortuneGame stores the rounds that play deals or settles, unless play
	// fails. Updates of one game run one after the other.
	UpdateMisfortuneGame(ctx context.Context, userID, id int64, play func(*misfortune.Game) error) error
	// MisfortuneGames lists a player's games, the last created first, in a number of
	// queries that does not grow with the list.
	MisfortuneGames(ctx context.Context, userID int64, filter MisfortuneFilter) ([]*misfortune.Game, error)
	// DeleteMisfortuneGames removes all of a player's games.
	DeleteMisfortuneGames(ctx context.Context, userID int64) error
	// DeleteMisfortuneDemos removes the demos that started before the time.
	DeleteMisfortuneDemos(ctx context.Context, startedBefore time.Time) error
}

// MisfortuneFilter picks part of a player's games.
type MisfortuneFilter struct {
	FinishedOnly bool
	// Before, unless 0, keeps the games created before the player's game of this id,
	// and none if they have no such game.
	Before int64
	Limit  int
	// UnfinishedOnly lets the store leave out the games that are won or lost, which
	// spares reading them. A store may ignore it.
	UnfinishedOnly bool
}
