package smuggling

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"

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

// act is the one path of every write. key is optional; request is what makes
// this call differ from another with the same key.
func (s *Service) act(ctx context.Context, userID int64, key string, request []any, decide decision) (answer ports.Answer, err error) {
	var receipt *ports.Receipt
	if key != "" {
		started, err := ports.NewReceipt(key, request...)
		if err != nil {
			return answer, err
		}
		receipt = &started
	}
	attempt := func(ctx context.Context) (err error) {
		answer, err = s.attempt(ctx, userID, receipt, decide)
		return err
	}
	err = s.turns.Do(ctx, userID, func() (err error) {
		if limited := s.options.ActionRate.Spend(ctx, s.options.Limiter, "smuggle:"+strconv.FormatInt(userID, 10)); limited != nil {
			// A replay is never refused.
			if answer, err = s.replay(ctx, userID, receipt); err != nil || answer.Replayed {
				return err
			}
			return limited
		}
		if err := s.store.Do(ctx, attempt); !errors.Is(err, account.ErrUserNotFound) {
			return err
		}
		if err := s.enrol(ctx, userID); err != nil {
			return err
		}
		return s.store.Do(ctx, attempt)
	})
	if err != nil {
		return ports.Answer{}, err
	}
	return answer, nil
}

func (s *Service) attempt(ctx context.Context, userID int64, receipt *ports.Receipt, decide decision) (ports.Answer, error) {
	before, err := s.store.LockSmuggler(ctx, userID)
	if err != nil {
		return ports.Answer{}, err
	}
	if answer, err := s.replay(ctx, userID, receipt); err != nil || answer.Replayed {
		return answer, err
	}
	if before.Suspended {
		return ports.Answer{}, account.ErrBanned
	}
	a := action{ports.SmugglerChange{UserID: userID, At: s.options.Clock.Now(), Player: before.Player.Clone(), Receipt: receipt}, before}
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
