package smuggling

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// action is one attempt by a locked player to change something.
type action struct {
	ports.SmugglerChange
	// before is the player as loaded.
	before *ports.Smuggler
}

// after is the player with the change so far.
func (a *action) after() *ports.Smuggler {
	after := *a.before
	after.Version, after.Player = after.Version+1, a.Player
	return &after
}

// decision fills in the action's change, and returns the answer to be encoded.
type decision func(ctx context.Context, a *action) (answer any, err error)

// act is the one path of every action. key is optional; request is what makes
// this call differ from another with the same key.
func (s *Service) act(ctx context.Context, userID int64, key string, request []any, decide decision) (ports.Answer, error) {
	receipt, err := once.Receipt(key, request...)
	if err != nil {
		return ports.Answer{}, err
	}
	var answer ports.Answer
	err = s.turns.Do(ctx, userID, func() (err error) {
		limited := s.spend(ctx, actionBudget, userID)
		if limited != nil {
			// A replay is never refused.
			answer, err = s.replay(ctx, userID, receipt)
			if err != nil || answer.Replayed {
				return err
			}
			return limited
		}
		return s.withLockedPlayer(ctx, userID, func(ctx context.Context, before *ports.Smuggler) (err error) {
			answer, err = s.attempt(ctx, before, receipt, decide)
			return err
		})
	})
	if err != nil {
		return ports.Answer{}, err
	}
	return answer, nil
}

// A player has two budgets of [Options.ActionRate], so that one who has used up
// their actions can still learn what became of them.
const (
	actionBudget = "smuggle:"
	orderBudget  = "smuggle-order:"
)

func (s *Service) spend(ctx context.Context, budget string, userID int64) error {
	return s.options.ActionRate.Spend(ctx, s.options.Limiter, budget+strconv.FormatInt(userID, 10))
}

// withLockedPlayer runs work in a unit that holds the user's player, whom it
// creates if this is their first use.
func (s *Service) withLockedPlayer(ctx context.Context, userID int64, work func(context.Context, *ports.Smuggler) error) error {
	unit := func(ctx context.Context) error {
		locked, err := s.store.LockSmuggler(ctx, userID)
		if err != nil {
			return err
		}
		return work(ctx, locked)
	}
	err := s.store.Do(ctx, unit)
	if !errors.Is(err, account.ErrUserNotFound) {
		return err
	}
	err = s.enrol(ctx, userID)
	if err != nil {
		return err
	}
	return s.store.Do(ctx, unit)
}

func (s *Service) attempt(ctx context.Context, before *ports.Smuggler, receipt *ports.Receipt, decide decision) (ports.Answer, error) {
	replayed, err := s.replay(ctx, before.UserID, receipt)
	if err != nil || replayed.Replayed {
		return replayed, err
	}
	if before.Suspended {
		return ports.Answer{}, account.ErrBanned
	}
	a := action{SmugglerChange: s.unchanged(before, receipt), before: before}
	a.Player.CityID = s.rules.CityOf(&a.Player).ID
	result, err := decide(ctx, &a)
	if err != nil {
		return ports.Answer{}, err
	}
	body, err := json.Marshal(result)
	if err != nil {
		return ports.Answer{}, err
	}
	if receipt != nil {
		receipt.Body = body
	}
	s.store.AfterCommit(ctx, func(context.Context) { s.announceAction(&a) })
	return ports.Answer{Body: body}, s.store.SaveSmuggler(ctx, &a.SmugglerChange)
}

// unchanged is a change that so far stores nothing but the receipt.
func (s *Service) unchanged(before *ports.Smuggler, receipt *ports.Receipt) ports.SmugglerChange {
	return ports.SmugglerChange{UserID: before.UserID, At: s.options.Clock.Now(), Player: before.Player.Clone(), Receipt: receipt}
}

// replay returns the zero answer if the request has no key, or a new one.
func (s *Service) replay(ctx context.Context, userID int64, request *ports.Receipt) (ports.Answer, error) {
	if request == nil {
		return ports.Answer{}, nil
	}
	stored, err := s.store.SmugglerReceipt(ctx, userID, request.Key)
	if err != nil || stored == nil {
		return ports.Answer{}, err
	}
	return stored.Replay(*request)
}
