package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/ports"
)

// misfortuneStore implements [ports.MisfortuneStore].
type misfortuneStore struct {
	*DB
}

// NewMisfortune returns the store of Gioco della Sfortuna in db.
func NewMisfortune(db *DB) ports.MisfortuneStore { return &misfortuneStore{db} }

// whereMisfortuneGame takes the player, or 0 for a demo, and then the game's id.
const whereMisfortuneGame = "WHERE coalesce(user_id, 0) = ?0 AND id = ?1"

// CreateMisfortuneGame implements [ports.MisfortuneStore].
func (m *misfortuneStore) CreateMisfortuneGame(ctx context.Context, game *misfortune.Game) error {
	err := m.exec(ctx, `WITH game AS (
			INSERT INTO misfortune_games (id, user_id, status, started_at) VALUES (?, nullif(?, 0), ?, ?) RETURNING id, user_id
		), initial AS (
			INSERT INTO misfortune_initial_cards (game_id, user_id, card_id)
			SELECT id, user_id, card_id FROM game, unnest(?::bigint[]) card_id
		)
		INSERT INTO misfortune_rounds (game_id, user_id, card_id, number)
		SELECT id, user_id, card_id, number FROM game, unnest(?::bigint[]) WITH ORDINALITY pile (card_id, number)`,
		game.ID, game.UserID, game.Score().Status, game.StartedAt, mishapIDs(game.Initial), mishapIDs(game.Pile))
	if violatedUnique(err) == "misfortune_games_pkey" {
		return ports.ErrStale
	}
	return err
}

func mishapIDs(cards []misfortune.Card) any {
	ids := make([]int64, len(cards))
	for i, card := range cards {
		ids[i] = card.ID
	}
	return pgdialect.Array(ids)
}

// MisfortuneGame implements [ports.MisfortuneStore].
func (m *misfortuneStore) MisfortuneGame(ctx context.Context, userID, id int64) (*misfortune.Game, error) {
	games, err := m.games(ctx, whereMisfortuneGame, userID, id)
	if err != nil {
		return nil, err
	}
	if len(games) == 0 {
		return nil, misfortune.ErrGameNotFound
	}
	return games[0], nil
}

// MisfortuneGames implements [ports.MisfortuneStore], in one statement.
func (m *misfortuneStore) MisfortuneGames(ctx context.Context, userID int64, filter ports.MisfortuneFilter) ([]*misfortune.Game, error) {
	return m.games(ctx, `WHERE user_id = ?0
		AND (?1 = 0 OR number < (SELECT number FROM misfortune_games `+whereMisfortuneGame+`))
		AND (NOT ?2 OR status <> 'ongoing')
		AND (NOT ?3 OR status = 'ongoing')
		ORDER BY number DESC LIMIT ?4`, userID, filter.Before, filter.FinishedOnly, filter.UnfinishedOnly, filter.Limit)
}

// games reads whole games in one statement, and so from one snapshot.
func (m *misfortuneStore) games(ctx context.Context, where string, args ...any) ([]*misfortune.Game, error) {
	var rows []struct {
		mishapRow
		GameID, UserID           int64
		GameStartedAt, StartedAt time.Time
		Number, Position         int
		Result                   misfortune.Result
	}
	err := m.scan(ctx, &rows, `SELECT g.id game_id, g.user_id, g.started_at game_started_at,
			p.number, p.position, p.result, p.started_at, c.id, c.names, c.image, c.badluck
		FROM (SELECT * FROM misfortune_games `+where+`) g, LATERAL (
			SELECT card_id, number, position, result, started_at FROM misfortune_rounds WHERE game_id = g.id
			UNION ALL SELECT card_id, 0, 0, NULL, NULL FROM misfortune_initial_cards WHERE game_id = g.id
		) p JOIN misfortune_cards c ON c.id = p.card_id
		ORDER BY g.number DESC, p.number, c.badluck`, args...)
	var games []*misfortune.Game
	for i, row := range rows {
		if i == 0 || row.GameID != rows[i-1].GameID {
			games = append(games, &misfortune.Game{ID: row.GameID, UserID: row.UserID, StartedAt: row.GameStartedAt.UTC()})
		}
		switch game := games[len(games)-1]; {
		case row.Number == 0:
			game.Initial = append(game.Initial, row.card())
		case row.Result == "":
			game.Pile = append(game.Pile, row.card())
		default:
			game.Rounds = append(game.Rounds, misfortune.Round{Card: row.card(), StartedAt: row.StartedAt.UTC(), Result: row.Result, Position: row.Position})
		}
	}
	return games, err
}

// UpdateMisfortuneGame implements [ports.MisfortuneStore].
func (m *misfortuneStore) UpdateMisfortuneGame(ctx context.Context, userID, id int64, play func(*misfortune.Game) error) error {
	return m.Do(ctx, func(ctx context.Context) error {
		// The lock is a statement of its own: one that had waited for it would still
		// see the rounds as they were before.
		if err := m.exec(ctx, "SELECT FROM misfortune_games "+whereMisfortuneGame+" FOR NO KEY UPDATE", userID, id); err != nil {
			return err
		}
		stored, err := m.MisfortuneGame(ctx, userID, id)
		if err != nil {
			return err
		}
		game := stored.Clone()
		if err := play(game); err != nil {
			return err
		}
		for i, round := range game.Rounds {
			if i < len(stored.Rounds) && round.Result == stored.Rounds[i].Result {
				continue
			}
			err := m.exec(ctx, `WITH game AS (UPDATE misfortune_games SET status = ?1 WHERE id = ?0 AND status <> ?1)
				UPDATE misfortune_rounds SET started_at = ?3, result = ?4, position = ?5 WHERE game_id = ?0 AND number = ?2`,
				id, game.Score().Status, i+1, round.StartedAt, round.Result, round.Position)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// DeleteMisfortuneGames implements [ports.MisfortuneStore].
func (m *misfortuneStore) DeleteMisfortuneGames(ctx context.Context, userID int64) error {
	return m.deleteGames(ctx, "user_id = ?", userID)
}

// DeleteMisfortuneDemos implements [ports.MisfortuneStore].
func (m *misfortuneStore) DeleteMisfortuneDemos(ctx context.Context, startedBefore time.Time) error {
	return m.deleteGames(ctx, "user_id IS NULL AND started_at < ?", startedBefore)
}

func (m *misfortuneStore) deleteGames(ctx context.Context, where string, arg any) error {
	return m.queryFor(ctx, bulkTimeout, func(ctx context.Context, q bun.IDB) error {
		_, err := q.NewDelete().Table("misfortune_games").Where(where, arg).Exec(ctx)
		return err
	})
}
