package account

import (
	"context"
	"io"
	"strconv"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Export writes everything stored about the player, secrets aside, as JSON. Each
// game's part stands under its name. Histories are read as they are written, so
// after an error w may hold a part, which is never valid JSON.
func (s *Service) Export(ctx context.Context, userID int64, w io.Writer) error {
	err := s.options.ExportRate.Spend(ctx, s.options.Limiter, "export:"+strconv.FormatInt(userID, 10))
	if err != nil {
		return err
	}
	export, err := s.gather(jsonstream.WrittenAtOnce(ctx), userID)
	if err != nil {
		return err
	}
	err = jsonstream.Write(w, export)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, "\n")
	return err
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
	identities, err := s.Identities(ctx, userID)
	if err != nil {
		return nil, err
	}
	asStored := func(change ports.AdminChange) ports.AdminChange { return change }
	export := map[string]any{
		"exported_at":   s.options.Clock.Now(),
		"profile":       s.FullProfileOf(user),
		"identities":    identities,
		"admin_changes": paging.Stream(s.readChanges(ctx, userID), changeID, asStored),
		"logins": paging.Map(logins, func(login account.Login) map[string]any {
			return map[string]any{"kind": login.Kind, "created_at": login.CreatedAt, "expires_at": login.ExpiresAt}
		}),
	}
	for _, game := range s.games {
		if game.Export == nil {
			continue
		}
		export[game.Name], err = game.Export(ctx, userID)
		if err != nil {
			return nil, err
		}
	}
	return export, nil
}

func (s *Service) readChanges(ctx context.Context, userID int64) func(ports.Page) ([]ports.AdminChange, error) {
	return func(page ports.Page) ([]ports.AdminChange, error) { return s.store.AdminChanges(ctx, userID, page) }
}

func changeID(change ports.AdminChange) int64 { return change.ID }
