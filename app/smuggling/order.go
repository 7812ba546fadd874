package smuggling

import (
	"context"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Order says what became of the action that was sent with key, and carries nothing out.
func (s *Service) Order(ctx context.Context, userID int64, key string) (ports.Order, error) {
	err := s.spend(ctx, orderBudget, userID)
	if err != nil {
		return ports.Order{}, err
	}
	return once.Look(ctx, s.receiptsOf(userID), key)
}

// CancelOrder voids key, so that an action which is still on its way is refused
// with [ports.ErrOrderCancelled]. If the action came first, it returns its result.
func (s *Service) CancelOrder(ctx context.Context, userID int64, key string) (ports.Order, error) {
	err := s.spend(ctx, orderBudget, userID)
	if err != nil {
		return ports.Order{}, err
	}
	return once.Cancel(ctx, s.receiptsOf(userID), key, func(void ports.Receipt) error {
		return s.turns.Do(ctx, userID, func() error {
			return s.withLockedPlayer(ctx, userID, func(ctx context.Context, player *ports.Smuggler) error {
				return s.saveVoid(ctx, player, void)
			})
		})
	})
}

// saveVoid needs the player locked. An action takes the same lock, so only one
// of the two finds the key unused.
func (s *Service) saveVoid(ctx context.Context, player *ports.Smuggler, void ports.Receipt) error {
	stored, err := s.store.SmugglerReceipt(ctx, player.UserID, void.Key)
	if err != nil {
		return err
	}
	if stored != nil {
		return ports.ErrStale
	}
	// A deleted account's keys are erased, and it must get no new one.
	if player.Suspended {
		return account.ErrBanned
	}
	change := s.unchanged(player, &void)
	return s.store.SaveSmuggler(ctx, &change)
}

func (s *Service) receiptsOf(userID int64) once.Finder {
	return func(ctx context.Context, key string) (*ports.Receipt, error) {
		return s.store.SmugglerReceipt(ctx, userID, key)
	}
}
