package account

import (
	"context"
	"encoding/json"
	"io"
	"strconv"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Export writes everything stored about the player, secrets aside, as JSON. Each
// game's part stands under its name. An export holds a whole history in memory, so
// one runs at a time: give w a deadline.
func (s *Service) Export(ctx context.Context, userID int64, w io.Writer) error {
	if err := s.options.ExportRate.Spend(ctx, s.options.Limiter, "export:"+strconv.FormatInt(userID, 10)); err != nil {
		return err
	}
	return s.exports.Do(ctx, 0, func() error {
		export, err := s.gather(ctx, userID)
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(export)
	})
}

func (s *Service) gather(ctx context.Context, userID int64) (map[string]any, error) {
	user, err := s.store.User(ctx, userID)
	if err != nil {
		return nil, err
	}
	logins, err := s.store.Logins(ctx, userID)
	if err != nil {
		return nil, err
	}
	changes, err := paging.All(s.readChanges(ctx, userID), changeID)
	if err != nil {
		return nil, err
	}
	export := map[string]any{
		"exported_at":   s.options.Clock.Now(),
		"profile":       ProfileOf(user),
		"admin_changes": changes,
		"logins": paging.Map(logins, func(login account.Login) map[string]any {
			return map[string]any{"kind": login.Kind, "created_at": login.CreatedAt, "expires_at": login.ExpiresAt}
		}),
	}
	for _, game := range s.games {
		if game.Export != nil {
			if export[game.Name], err = game.Export(ctx, userID); err != nil {
				return nil, err
			}
		}
	}
	return export, nil
}

func (s *Service) readChanges(ctx context.Context, userID int64) func(ports.Page) ([]ports.AdminChange, error) {
	return func(page ports.Page) ([]ports.AdminChange, error) { return s.store.AdminChanges(ctx, userID, page) }
}

func changeID(change ports.AdminChange) int64 { return change.ID }
