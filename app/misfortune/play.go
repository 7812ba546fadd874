package misfortune

import (
	"context"
	"strconv"
	"time"

	"github.com/baule-game/baule/app/internal/hold"
	"github.com/baule-game/baule/app/internal/retry"
	"github.com/baule-game/baule/domain/misfortune"
)

// StartGame deals a player a new game. Its clock waits for [Service.Next].
func (s *Service) StartGame(ctx context.Context, userID int64) (misfortune.View, error) {
	if err := s.options.GameRate.Spend(ctx, s.options.Limiter, "misfortune-game:"+strconv.FormatInt(userID, 10)); err != nil {
		return misfortune.View{}, err
	}
	return s.start(ctx, userID, func(ctx context.Context, game *misfortune.Game) error {
		return s.store.Do(ctx, func(ctx context.Context) error {
			// A deletion either refuses this game or erases it.
			if _, err := hold.Account(ctx, s.options.Users, userID); err != nil {
				return err
			}
			return s.store.CreateMisfortuneGame(ctx, game)
		})
	})
}

// StartDemo deals a demo to the visitor at a network address.
func (s *Service) StartDemo(ctx context.Context, address string) (misfortune.View, error) {
	if err := s.options.DemoRate.Spend(ctx, s.options.Limiter, "misfortune-demo:"+address); err != nil {
		return misfortune.View{}, err
	}
	return s.start(ctx, 0, s.store.CreateMisfortuneGame)
}

func (s *Service) start(ctx context.Context, userID int64, create func(context.Context, *misfortune.Game) error) (misfortune.View, error) {
	var game *misfortune.Game
	err := retry.OnStale(ctx, func() error {
		game = s.deck.NewGame(newID(), userID, s.options.Clock.Now(), random)
		return create(ctx, game)
	})
	if err != nil {
		return misfortune.View{}, err
	}
	return game.View(), nil
}

// State reads a game, and changes nothing.
func (s *Service) State(ctx context.Context, userID, gameID int64) (misfortune.View, error) {
	game, err := s.store.MisfortuneGame(ctx, userID, gameID)
	if err != nil {
		return misfortune.View{}, err
	}
	return game.View(), nil
}

// Next is [misfortune.Game.Next]. It refuses with [misfortune.ErrGameOver].
func (s *Service) Next(ctx context.Context, userID, gameID int64) (turn misfortune.Turn, err error) {
	var ongoing bool
	err = s.update(ctx, userID, gameID, func(game *misfortune.Game) error {
		turn, ongoing = game.Next(s.options.Clock.Now())
		return nil
	})
	if err == nil && !ongoing {
		err = misfortune.ErrGameOver
	}
	return turn, err
}

// Deal is [misfortune.Game.Deal].
func (s *Service) Deal(ctx context.Context, userID, gameID, number int64) (turn misfortune.Turn, err error) {
	err = s.update(ctx, userID, gameID, func(game *misfortune.Game) (err error) {
		turn, err = game.Deal(number, s.options.Clock.Now())
		return err
	})
	return turn, err
}

// TimeLeft is [misfortune.RoundView.Left] on the service's clock.
func (s *Service) TimeLeft(round misfortune.RoundView) time.Duration {
	return round.Left(s.options.Clock.Now())
}

// Guess is [misfortune.Game.Guess].
func (s *Service) Guess(ctx context.Context, userID, gameID, cardID int64, position int) (outcome misfortune.Outcome, err error) {
	// A wait for the store is not the player's time.
	arrived := s.options.Clock.Now()
	err = s.update(ctx, userID, gameID, func(game *misfortune.Game) (err error) {
		outcome, err = game.Guess(cardID, position, arrived)
		return err
	})
	return outcome, err
}

// TimeOut is [misfortune.Game.TimeOut].
func (s *Service) TimeOut(ctx context.Context, userID, gameID, cardID int64) (outcome misfortune.Outcome, err error) {
	err = s.update(ctx, userID, gameID, func(game *misfortune.Game) (err error) {
		outcome, err = game.TimeOut(cardID, s.options.Clock.Now())
		return err
	})
	return outcome, err
}

// update queues by game, since visitors have no id of their own.
func (s *Service) update(ctx context.Context, userID, gameID int64, play func(*misfortune.Game) error) error {
	return s.turns.Do(ctx, gameID, func() error {
		return retry.OnStale(ctx, func() error { return s.store.UpdateMisfortuneGame(ctx, userID, gameID, play) })
	})
}
