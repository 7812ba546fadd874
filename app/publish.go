package app

import (
	"context"
	"errors"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Start readies the catalog. It publishes file, which may be nil, if that differs
// from the file of the last start, and fallback only into an empty store. So a
// restart undoes no publication, and an upgrade replaces no live catalog.
func (s *Service) Start(ctx context.Context, file, fallback *domain.Catalog) error {
	err := s.store.Do(ctx, func(ctx context.Context) error {
		state, err := s.store.LockCatalogs(ctx)
		switch {
		case err != nil:
			return err
		case file != nil && file.Version() != state.File:
			if err := s.store.SetCatalogFile(ctx, file.Version()); err != nil {
				return err
			}
			return s.publish(ctx, state, file, "the catalog file, at start")
		case state.Current == "" && fallback == nil:
			return errors.New("the store has no catalog, and none was given")
		case state.Current == "":
			return s.publish(ctx, state, fallback, "the default catalog, at first start")
		}
		return nil
	})
	if err != nil {
		return err
	}
	_, err = s.Catalog(ctx)
	return err
}

// Publish makes catalog the current one, and records that with note.
func (s *Service) Publish(ctx context.Context, catalog *domain.Catalog, note string) error {
	note, err := account.ParseNote("note", note)
	if err != nil {
		return err
	}
	return s.store.Do(ctx, func(ctx context.Context) error {
		state, err := s.store.LockCatalogs(ctx)
		if err != nil {
			return err
		}
		return s.publish(ctx, state, catalog, note)
	})
}

func (s *Service) publish(ctx context.Context, state ports.CatalogState, catalog *domain.Catalog, note string) error {
	s.store.AfterCommit(ctx, func(context.Context) { s.catalogs.current.Store(catalog) })
	if state.Current == catalog.Version() {
		return nil
	}
	if err := s.store.PublishCatalog(ctx, catalog, s.options.Clock.Now()); err != nil {
		return err
	}
	return s.record(ctx, "PUBLISH_CATALOG", catalog.Version(), note)
}

func (s *Service) record(ctx context.Context, action, detail, note string) error {
	change := ports.AdminChange{Action: action, Detail: detail, Note: note, CreatedAt: s.options.Clock.Now()}
	return s.options.AdminLog.RecordChange(ctx, change, nil)
}
