package baule

import (
	"context"
	"fmt"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/http/chestapi"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

func (s *Server) wireChests(ctx context.Context) (err error) {
	var file *domain.Catalog
	if s.config.Catalog != "" {
		if file, err = catalogfile.Load(s.config.Catalog); err != nil {
			return fmt.Errorf("CATALOG cannot be used:\n%w", err)
		}
	}
	s.chests = app.New(app.Options{
		Store: s.stores.Chests, AdminLog: s.stores.Accounts, Clock: s.config.Clock, Limiter: s.limiter,
		OpenRate: s.config.rate("OPEN"), RotateRate: s.config.rate("ROTATE"), Committed: s.metrics.Change,
	})
	if err := s.chests.Start(ctx, file, catalogfile.Default()); err != nil {
		return fmt.Errorf("publish the catalog: %w", err)
	}
	s.accounts.Join(s.chests.Game())
	s.apis = append(s.apis, chestapi.New(s.chests, s.accounts))
	return nil
}
