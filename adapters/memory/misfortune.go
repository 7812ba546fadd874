package memory

import (
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/ports"
)

// misfortuneStore implements [ports.MisfortuneStore].
type misfortuneStore struct {
	*DB
	// cards is by fingerprint.
	cards    map[string]misfortune.Card
	pictures map[string]misfortune.Picture
	games    map[int64]*misfortune.Game
	// played has each player's game ids, oldest first.
	played map[int64][]int64
}

// NewMisfortune returns an empty store of Gioco della Sfortuna in db.
func NewMisfortune(db *DB) ports.MisfortuneStore {
	return &misfortuneStore{db, map[string]misfortune.Card{}, map[string]misfortune.Picture{}, map[int64]*misfortune.Game{}, map[int64][]int64{}}
}

// KeepMisfortuneDeck implements [ports.MisfortuneStore].
func (m *misfortuneStore) KeepMisfortuneDeck(ctx context.Context, deck *misfortune.Deck) ([]misfortune.Card, error) {
	cards := deck.Cards()
	return cards, m.write(ctx, func(u *unit) error {
		for _, picture := range deck.Pictures() {
			put(u, m.pictures, picture.Path, picture)
		}
		for i, card := range cards {
			fingerprint := card.Fingerprint()
			if _, kept := m.cards[fingerprint]; !kept {
				put(u, m.cards, fingerprint, card)
			}
			cards[i] = m.cards[fingerprint]
		}
		return nil
	})
}

// MisfortunePicture implements [ports.MisfortuneStore].
func (m *misfortuneStore) MisfortunePicture(ctx context.Context, path string) (misfortune.Picture, error) {
	defer m.read(ctx)()
	picture, ok := m.pictures[path]
	if !ok {
		return picture, misfortune.ErrPictureNotFound
	}
	return picture, nil
}

// CreateMisfortuneGame implements [ports.MisfortuneStore].
func (m *misfortuneStore) CreateMisfortuneGame(ctx context.Context, game *misfortune.Game) error {
	return m.write(ctx, func(u *unit) error {
		if m.games[game.ID] != nil {
			return ports.ErrStale
		}
		put(u, m.games, game.ID, game.Clone())
		if !game.IsDemo() {
			put(u, m.played, game.UserID, append(m.played[game.UserID], game.ID))
		}
		return nil
	})
}

// MisfortuneGame implements [ports.MisfortuneStore].
func (m *misfortuneStore) MisfortuneGame(ctx context.Context, userID, id int64) (*misfortune.Game, error) {
	defer m.read(ctx)()
	return m.copyOf(userID, id)
}

func (m *misfortuneStore) copyOf(userID, id int64) (*misfortune.Game, error) {
	if game := m.games[id]; game != nil && game.UserID == userID {
		return game.Clone(), nil
	}
	return nil, misfortune.ErrGameNotFound
}

// UpdateMisfortuneGame implements [ports.MisfortuneStore].
func (m *misfortuneStore) UpdateMisfortuneGame(ctx context.Context, userID, id int64, play func(*misfortune.Game) error) error {
	return m.write(ctx, func(u *unit) error {
		game, err := m.copyOf(userID, id)
		if err != nil {
			return err
		}
		if err := play(game); err != nil {
			return err
		}
		put(u, m.games, id, game.Clone())
		return nil
	})
}

// MisfortuneGames implements [ports.MisfortuneStore].
func (m *misfortuneStore) MisfortuneGames(ctx context.Context, userID int64, filter ports.MisfortuneFilter) ([]*misfortune.Game, error) {
	defer m.read(ctx)()
	ids := m.played[userID]
	if filter.Before != 0 {
		ids = ids[:max(0, slices.Index(ids, filter.Before))]
	}
	var games []*misfortune.Game
	for i := len(ids) - 1; i >= 0 && len(games) < filter.Limit; i-- {
		game := m.games[ids[i]]
		ongoing := game.Score().Status == misfortune.Ongoing
		if (filter.FinishedOnly && ongoing) || (filter.UnfinishedOnly && !ongoing) {
			continue
		}
		games = append(games, game.Clone())
	}
	return games, nil
}

// DeleteMisfortuneGames implements [ports.MisfortuneStore].
func (m *misfortuneStore) DeleteMisfortuneGames(ctx context.Context, userID int64) error {
	return m.write(ctx, func(u *unit) error {
		for _, id := range m.played[userID] {
			remove(u, m.games, id)
		}
		remove(u, m.played, userID)
		return nil
	})
}

// DeleteMisfortuneDemos implements [ports.MisfortuneStore].
func (m *misfortuneStore) DeleteMisfortuneDemos(ctx context.Context, startedBefore time.Time) error {
	return m.write(ctx, func(u *unit) error {
		for id, game := range m.games {
			if game.IsDemo() && game.StartedAt.Before(startedBefore) {
				remove(u, m.games, id)
			}
		}
		return nil
	})
}
